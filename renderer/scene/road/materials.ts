import * as THREE from "three";
import type { TileKind } from "../../../src/road/index.js";
import { FRAME_UNIFORMS } from "../vehicles/shaders.js";
import { facadeTexture, meadowTexture } from "./textures.js";

/** Metres after which the meadow repeats. */
export const MEADOW_SIZE = 700;
/** Paint has faded into the asphalt where the view is this many metres high. */
export const PAINT_MAX_VIEW_HEIGHT_M = 900;
/** Each layer lies this many metres below the last, plus this share of the view's height: about a tenth of a pixel. */
const LAYER_GAP = 0.0005;
const LAYER_SHARE = 1.2e-4;

/**
 * Surfaces in one plane would fight for the depth buffer, and no fixed gap suits both 2 m and 5 km. So each layer
 * sinks in proportion to the view's height at its depth. That is linear in depth, so planes stay planes.
 */
export const SINK_GLSL = /* glsl */ `
  float viewHeight = -2.0 * mvPosition.z / projectionMatrix[1][1];
  mvPosition.xyz -= viewMatrix[2].xyz * layer * (${LAYER_GAP} + ${LAYER_SHARE} * viewHeight);
`;

const PROJECT_VERTEX = /* glsl */ `
  vec4 mvPosition = modelViewMatrix * vec4(transformed, 1.0);
  ${SINK_GLSL}
  gl_Position = projectionMatrix * mvPosition;
`;

const FADE_PAINT = /* glsl */ `
  vColor.rgb = mix(vColor.rgb, vec3(0.125, 0.127, 0.133), smoothstep(0.1, 1.0, viewHeight / ${PAINT_MAX_VIEW_HEIGHT_M}.0));
`;

/** Widens a road's thread to 1.5 px, once a lane is no more than that. */
const WIDEN = /* glsl */ `
  float pixelM = max(0.0, -(modelViewMatrix * vec4(transformed, 1.0)).z) * 2.0 * cssPixel / (projectionMatrix[1][1] * viewportPx.y);
  transformed += normal * 0.75 * pixelM * smoothstep(1.0, 2.0, pixelM);
`;

/** From where the meadow would be seen to repeat, it fades to its mean. */
const CALM_VERTEX = `calm = viewHeight / ${MEADOW_SIZE}.0 - 0.8;`;
const CALM_MAP =
  "diffuseColor.rgb *= mix(texture2D(map, vMapUv).rgb, vec3(0.82, 0.897, 0.859), clamp(calm, 0.0, 1.0));";

const VERTEX: Partial<Record<TileKind, string>> = {
  paint: PROJECT_VERTEX + FADE_PAINT,
  ground: PROJECT_VERTEX + CALM_VERTEX,
  far: `${WIDEN}${PROJECT_VERTEX} vNormal = viewMatrix[2].xyz;`,
};

/** From 0 to 1: how far the scenery steps back, into pale greys, for data that is drawn on it. */
export const SCENERY_FADE = { value: 0 };
const FADE =
  "gl_FragColor.rgb = mix(gl_FragColor.rgb, vec3(0.6, 0.61, 0.62) + 0.5 * min(0.68, dot(gl_FragColor.rgb, vec3(0.2, 0.7, 0.1))), fade);";

function layered(kind: TileKind, map: THREE.Texture | null = null): THREE.MeshLambertMaterial {
  const material = new THREE.MeshLambertMaterial({ vertexColors: true, map });
  const project = VERTEX[kind] ?? PROJECT_VERTEX;
  const calm = kind === "ground" ? "varying float calm;\n" : "";
  material.onBeforeCompile = (shader) => {
    const { cssPixel, viewportPx } = FRAME_UNIFORMS;
    Object.assign(shader.uniforms, { cssPixel, viewportPx, fade: SCENERY_FADE });
    const head = `attribute float layer;\nuniform float cssPixel;\nuniform vec2 viewportPx;\n${calm}`;
    shader.vertexShader = head + shader.vertexShader.replace("#include <project_vertex>", project);
    shader.fragmentShader = `uniform float fade;\n${shader.fragmentShader.replace("#include <dithering_fragment>", FADE)}`;
    if (calm) shader.fragmentShader = calm + shader.fragmentShader.replace("#include <map_fragment>", CALM_MAP);
  };
  material.customProgramCacheKey = () => project;
  return material;
}

const GLASS = { transparent: true, opacity: 0.3, depthWrite: false, side: THREE.DoubleSide, forceSinglePass: true };

export function roadMaterials(): Record<TileKind, THREE.MeshLambertMaterial> {
  return {
    ground: layered("ground", meadowTexture()),
    road: layered("road"),
    far: layered("far"),
    paint: layered("paint"),
    furniture: layered("furniture"),
    structure: layered("structure"),
    building: layered("building"),
    tree: layered("tree"),
    glass: Object.assign(layered("glass"), GLASS),
    facade: layered("facade", facadeTexture()),
  };
}
