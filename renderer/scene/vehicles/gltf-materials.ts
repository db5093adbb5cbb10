import {
  type Material,
  MeshBasicMaterial,
  MeshLambertMaterial,
  MeshPhysicalMaterial,
  MeshStandardMaterial,
  type Texture,
} from "three";
import { MOTION, type Model } from "../../models/index.js";
import { createEnvironment } from "../lighting.js";
import { COAT_GLSL, GHOST_OPACITY, instance, PAINT_SHINE } from "./materials.js";

const isPaint = (material: Material | undefined) => /(?<!un)paint/i.test(material?.name ?? "");

let environment: Texture | undefined;

/** The file's material, for instances. Paint takes the vehicle's colour. */
export function fullMaterial(own: Material, ghost: boolean): Material {
  const material = own.clone();
  if (material instanceof MeshStandardMaterial) {
    environment ??= createEnvironment();
    material.envMap = environment;
    material.envMapIntensity = 0.35 + 0.5 * material.metalness;
  }
  if (material instanceof MeshPhysicalMaterial) material.transmission = 0;
  return tinted(Object.assign(material, blendingOf(own, ghost)), isPaint(own) ? "1.0" : "0.0");
}

/**
 * The file's colours, lit as the built-in models are. That is cheap, and it is the only way in which a legend's colour
 * looks the same on both: metal and a glow would change it. The legend's colour goes on the paint or, where the model
 * names none, on all but its wheels and what is translucent.
 */
export function plainMaterial(own: Material, model: Model, ghost: boolean): Material {
  const material = new MeshLambertMaterial({ ...blendingOf(own, ghost), side: own.side, alphaTest: own.alphaTest });
  if (own instanceof MeshStandardMaterial || own instanceof MeshBasicMaterial)
    material.setValues({ color: own.color, map: own.map, vertexColors: own.vertexColors });
  if (own instanceof MeshStandardMaterial) material.flatShading = own.flatShading;
  const hasPaint = model.parts.some((part) => isPaint(part.material));
  const isBody = !hasPaint && blendingOf(own, false).opacity === 1;
  const asBody = `recoloured * float(int(pivot.w + 0.5) == ${MOTION.rigid})`;
  const shine = own instanceof MeshStandardMaterial ? 2 * PAINT_SHINE * (1 - own.roughness) : 0;
  return tinted(material, isPaint(own) ? "1.0" : isBody ? asBody : "0.0", shine);
}

/** Glass is blended, since refraction would draw the whole scene a second time. */
function blendingOf(own: Material, ghost: boolean): { transparent: boolean; opacity: number; depthWrite: boolean } {
  const transmission = own instanceof MeshPhysicalMaterial ? own.transmission : 0;
  const opacity = (transmission > 0 ? 1 - transmission * 0.6 : own.opacity) * (ghost ? GHOST_OPACITY : 1);
  return { transparent: own.transparent || transmission > 0 || ghost, opacity, depthWrite: own.depthWrite };
}

/** `share` is GLSL: how much of the instance's colour a vertex takes, from 0 to 1. `shine` adds a clear coat. */
function tinted(material: Material, share: string, shine?: number): Material {
  const isCoated = shine !== undefined;
  material.customProgramCacheKey = () => `${share} ${isCoated}`;
  material.onBeforeCompile = (shader) => {
    instance(shader, "varying vec4 vTint;", `vTint = vec4(paint, ${share});`);
    shader.fragmentShader = `varying vec4 vTint;\n${isCoated ? COAT_GLSL : ""}\n${shader.fragmentShader}`.replace(
      "#include <color_fragment>",
      "$&\ndiffuseColor.rgb = mix(diffuseColor.rgb, vTint.rgb, vTint.a);",
    );
    if (!isCoated) return;
    shader.uniforms.ownShine = { value: shine };
    shader.fragmentShader = `uniform float ownShine;\n${shader.fragmentShader}`.replace(
      "#include <envmap_fragment>",
      `float shine = mix(ownShine, ${PAINT_SHINE}, vTint.a);
       outgoingLight = coated(outgoingLight, shine, normal, normalize(vViewPosition), reflectedLight.directDiffuse);`,
    );
  };
  return material;
}
