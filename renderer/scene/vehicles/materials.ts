import {
  type Material,
  MeshDepthMaterial,
  MeshLambertMaterial,
  MeshPhysicalMaterial,
  MeshStandardMaterial,
  type Texture,
  type WebGLProgramParametersWithUniforms,
} from "three";
import { FLAG } from "../../../src/frame/index.js";
import { FINISH } from "../../models/index.js";
import { createEnvironment, SKY_GLSL, SUN, vec3Of } from "../lighting.js";
import { FRAME_UNIFORMS, PLACE_GLSL } from "./shaders.js";

type Shader = WebGLProgramParametersWithUniforms;

const GHOST_OPACITY = 0.4;

/** Makes one of three's materials draw instances. `declarations` and `main` are added to its vertex shader. */
function instance(shader: Shader, declarations = "", main = ""): void {
  Object.assign(shader.uniforms, FRAME_UNIFORMS);
  shader.vertexShader = shader.vertexShader
    .replace(
      "void main() {",
      `${PLACE_GLSL}\n${declarations}\n$&
       vec3 placed = position;
       vec3 placedNormal = normal;
       placeVertex(placed, placedNormal);
       vec3 paint = pow(unpackColor(shape.w), vec3(2.2));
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
if (finish == ${FINISH.paint} || finish == ${FINISH.gloss}) vSurface.a = 0.32;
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
const SURFACE_FRAGMENT = /* glsl */ `
vec3 toEye = normalize(vViewPosition);
if (vHead.w > 0.5) {
  // A body has no inside, so its glass shows the driver as three balls: shoulders, face and hair.
  vec3 up = mat3(viewMatrix)[2];
  vec3 miss = cross(vHead.xyz, toEye);
  vec3 lower = cross(up, toEye);
  outgoingLight = mix(vec3(0.09, 0.12, 0.17), outgoingLight, smoothstep(0.22, 0.25, length(miss - 0.34 * lower)));
  outgoingLight = mix(vec3(0.05, 0.035, 0.03), outgoingLight, smoothstep(0.1, 0.115, length(miss + 0.03 * lower)));
  outgoingLight = mix(vec3(0.3, 0.2, 0.15), outgoingLight, smoothstep(0.08, 0.095, length(miss - 0.025 * lower)));
}
vec3 mirrored = reflect(-toEye, normal) * mat3(viewMatrix);
vec3 seen = mix(vec3(0.16, 0.17, 0.17), skyColor(mirrored), smoothstep(-0.25, 0.1, mirrored.z));
float fresnel = 0.13 + 0.6 * pow(clamp(1.0 - dot(normal, toEye), 0.0, 1.0), 3.0);
float sunlit = step(1e-5, reflectedLight.directDiffuse.r + reflectedLight.directDiffuse.b);
float glint = 0.35 * sunlit * pow(clamp(dot(mirrored, ${vec3Of(SUN)}), 0.0, 1.0), 40.0);
outgoingLight += vSurface.a * (fresnel * (seen - outgoingLight * 0.5) + glint) + vGlow;`;

function builtInMaterial(ghost: boolean): Material {
  const material = new MeshLambertMaterial(ghost ? { transparent: true, opacity: GHOST_OPACITY } : {});
  material.onBeforeCompile = (shader) => {
    instance(shader, `attribute vec4 surface; ${SURFACE_VARYINGS}`, SURFACE_VERTEX);
    shader.fragmentShader = `${SURFACE_VARYINGS}\n${SKY_GLSL}\n${shader.fragmentShader}`
      .replace("#include <color_fragment>", "diffuseColor.rgb = vSurface.rgb;")
      .replace("#include <envmap_fragment>", SURFACE_FRAGMENT);
  };
  return material;
}

const SOLID = builtInMaterial(false);
const GHOST = builtInMaterial(true);
let environment: Texture | undefined;

export const SHADOW_MATERIAL = new MeshDepthMaterial();
SHADOW_MATERIAL.onBeforeCompile = (shader) => instance(shader);

/** The material that draws instances of a model's part: `own` is a glTF file's, and is left as it is. */
export function instancedMaterial(own: Material | undefined, ghost: boolean): Material {
  if (!own) return ghost ? GHOST : SOLID;
  const material = own.clone();
  if (material instanceof MeshStandardMaterial) {
    environment ??= createEnvironment();
    material.envMap = environment;
    material.envMapIntensity = 0.35 + 0.5 * material.metalness;
  }
  // Refraction would draw the whole scene a second time.
  if (material instanceof MeshPhysicalMaterial && material.transmission > 0) {
    Object.assign(material, { transparent: true, opacity: 1 - material.transmission * 0.6, transmission: 0 });
  }
  if (ghost) Object.assign(material, { transparent: true, opacity: material.opacity * GHOST_OPACITY });
  material.onBeforeCompile = (shader) => {
    instance(shader, "varying vec4 vTint;", "vTint = vec4(paint, recoloured * 0.9);");
    shader.fragmentShader = `varying vec4 vTint;\n${shader.fragmentShader}`.replace(
      "#include <color_fragment>",
      "$&\ndiffuseColor.rgb = mix(diffuseColor.rgb, vTint.rgb, vTint.a);",
    );
  };
  return material;
}
