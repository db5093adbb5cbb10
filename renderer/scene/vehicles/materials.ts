import { type Material, MeshDepthMaterial, MeshLambertMaterial, type WebGLProgramParametersWithUniforms } from "three";
import { FLAG } from "../../../src/frame/index.js";
import { FINISH } from "../../models/index.js";
import { SKY_GLSL, SUN, vec3Of } from "../lighting.js";
import { FRAME_UNIFORMS, PLACE_GLSL } from "./shaders.js";

type Shader = WebGLProgramParametersWithUniforms;

export const GHOST_OPACITY = 0.4;
/** How much of the sky paint mirrors, where glass mirrors 1. */
export const PAINT_SHINE = 0.32;

/** Makes one of three's materials draw instances. `declarations` and `main` are added to its vertex shader. */
export function instance(shader: Shader, declarations = "", main = ""): void {
  Object.assign(shader.uniforms, FRAME_UNIFORMS);
  shader.vertexShader = shader.vertexShader
    .replace(
      "void main() {",
      `${PLACE_GLSL}\n${declarations}\n$&
       vec3 placed = position;
       vec3 placedNormal = normal;
       placeVertex(placed, placedNormal);
       vec3 paint = unpackColor(shape.w);
       // The sRGB transfer function.
       paint = mix(paint / 12.92, pow((paint + 0.055) / 1.055, vec3(2.4)), step(0.04045, paint));
       ${main}`,
    )
    .replace("#include <beginnormal_vertex>", "vec3 objectNormal = placedNormal;")
    .replace("#include <begin_vertex>", "vec3 transformed = placed;");
}

const SURFACE_VARYINGS = "varying vec4 vSurface; varying vec3 vGlow; varying vec4 vHead;";

/** `vSurface` is the colour and the shine. */
const SURFACE_VERTEX = /* glsl */ `
int finish = int(surface.w + 0.5);
vSurface = vec4(surface.rgb, 0.0);
vGlow = vec3(0.0);
if (finish == ${FINISH.paint} || finish == ${FINISH.cloth}) vSurface.rgb *= paint;
if (finish == ${FINISH.panel}) vSurface.rgb = mix(surface.rgb, paint, recoloured);
if (finish == ${FINISH.paint} || finish == ${FINISH.gloss}) vSurface.a = ${PAINT_SHINE};
if (finish == ${FINISH.glass}) vSurface.a = 1.0;
vHead = viewMatrix * vec4(orientation() * (pivot.xyz * shape.xyz) + place.xyz, 1.0);
vHead.w = finish == ${FINISH.glass} && pivot.z > 0.5 ? 1.0 : 0.0;
if (isDamaged()) vSurface *= 1.0 - 0.7 * smoothstep(0.0, 0.9, crumple(position).x) * smoothstep(0.5, 1.6, abs(position.x));
if (finish > ${FINISH.lamp}) {
  int lamp = finish - ${FINISH.lamp};
  int flags = int(state.x + 0.5);
  float lit = (flags & lamp) != 0 ? 1.0 : 0.0;
  if (lamp == ${FLAG.brake} && (flags & ${FLAG.head}) != 0) lit = max(lit, 0.25);
  if (lamp == ${FLAG.beacon}) lit *= step(fract(timeS * 2.0 + 0.1 + step(0.0, position.y) * 0.5), 0.5);
  vec3 hue = surface.rgb / max(surface.r, max(surface.g, surface.b));
  vGlow = hue * lit * 1.05;
  vSurface.a = 0.3;
}`;

/** A clear coat that mirrors the sky and glints in the sun, for a small part of a physical material's cost. */
export const COAT_GLSL = /* glsl */ `
${SKY_GLSL}
vec3 coated(vec3 light, float shine, vec3 normal, vec3 toEye, vec3 sunlight) {
  vec3 mirrored = reflect(-toEye, normal) * mat3(viewMatrix);
  vec3 seen = mix(vec3(0.13, 0.16, 0.19), skyColor(mirrored), smoothstep(-0.5, 0.1, mirrored.z));
  float fresnel = 0.13 + 0.6 * pow(clamp(1.0 - dot(normal, toEye), 0.0, 1.0), 3.0);
  float sunlit = step(1e-5, sunlight.r + sunlight.b);
  float glint = 0.35 * sunlit * pow(clamp(dot(mirrored, ${vec3Of(SUN)}), 0.0, 1.0), 40.0);
  return light + shine * (fresnel * (seen - light * 0.5) + glint);
}`;

const SURFACE_FRAGMENT = /* glsl */ `
vec3 toEye = normalize(vViewPosition);
if (vHead.w > 0.5) {
  // A body has no inside, so its glass shows the driver as the silhouette of two balls: shoulders and head.
  vec3 up = mat3(viewMatrix)[2];
  vec3 miss = cross(vHead.xyz, toEye);
  vec3 lower = cross(up, toEye);
  float body = smoothstep(0.19, 0.21, length(miss - 0.3 * lower));
  outgoingLight *= mix(0.3, 1.0, min(body, smoothstep(0.095, 0.11, length(miss))));
}
outgoingLight = coated(outgoingLight, vSurface.a, normal, toEye, reflectedLight.directDiffuse) + vGlow;`;

function builtInMaterial(ghost: boolean): Material {
  const material = new MeshLambertMaterial(ghost ? { transparent: true, opacity: GHOST_OPACITY } : {});
  material.onBeforeCompile = (shader) => {
    instance(shader, `attribute vec4 surface; ${SURFACE_VARYINGS}`, SURFACE_VERTEX);
    shader.fragmentShader = `${SURFACE_VARYINGS}\n${COAT_GLSL}\n${shader.fragmentShader}`
      .replace("#include <color_fragment>", "diffuseColor.rgb = vSurface.rgb;")
      .replace("#include <envmap_fragment>", SURFACE_FRAGMENT);
  };
  return material;
}

export const SOLID_MATERIAL = builtInMaterial(false);
export const GHOST_MATERIAL = builtInMaterial(true);

export const SHADOW_MATERIAL = new MeshDepthMaterial();
SHADOW_MATERIAL.onBeforeCompile = (shader) => instance(shader);
