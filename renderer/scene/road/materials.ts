import * as THREE from "three";
import type { TileKind } from "../../../src/road/index.js";
import { facadeTexture, meadowTexture } from "./textures.js";

/** Metres after which the meadow repeats. */
export const MEADOW_SIZE = 700;
/** Paint has faded into the asphalt where the view is this many metres high. */
export const PAINT_REACH = 900;
/** Each layer lies this many metres below the last, plus this share of the view's height: about a tenth of a pixel. */
const LAYER_GAP = 0.0005;
const LAYER_SHARE = 1.2e-4;

/**
 * Surfaces in one plane would fight for the depth buffer, and no fixed gap suits both 2 m and 5 km. So each layer
 * sinks in proportion to the view's height at its depth. That is linear in depth, so planes stay planes.
 */
const PROJECT_VERTEX = /* glsl */ `
  vec4 mvPosition = modelViewMatrix * vec4(transformed, 1.0);
  float viewHeight = 2.0 * (isOrthographic ? 1.0 : -mvPosition.z) / projectionMatrix[1][1];
  float depthStep = isOrthographic ? -4e-7 / projectionMatrix[2][2] : 0.0;
  mvPosition.xyz -= viewMatrix[2].xyz * layer * (${LAYER_GAP} + depthStep + ${LAYER_SHARE} * viewHeight);
  gl_Position = projectionMatrix * mvPosition;
`;

const FADE_PAINT = /* glsl */ `
  vColor.rgb = mix(vColor.rgb, vec3(0.125, 0.127, 0.133), smoothstep(0.1, 1.0, viewHeight / ${PAINT_REACH}.0));
`;

function layered(kind: TileKind, map: THREE.Texture | null = null): THREE.MeshLambertMaterial {
  const material = new THREE.MeshLambertMaterial({ vertexColors: true, map });
  const project = PROJECT_VERTEX + (kind === "paint" ? FADE_PAINT : "");
  material.onBeforeCompile = (shader) => {
    shader.vertexShader = `attribute float layer;\n${shader.vertexShader.replace("#include <project_vertex>", project)}`;
  };
  material.customProgramCacheKey = () => project;
  return material;
}

export function roadMaterials(): Record<TileKind, THREE.MeshLambertMaterial> {
  return {
    ground: layered("ground", meadowTexture()),
    road: layered("road"),
    paint: layered("paint"),
    furniture: layered("furniture"),
    structure: layered("structure"),
    facade: layered("facade", facadeTexture()),
  };
}
