import * as THREE from "three";
import { RANK, type TileKind } from "../../../src/road/index.js";
import { addBackground, BACKGROUND } from "../background/shader.js";
import type { MapColors } from "../themes.js";
import { FRAME_GLSL, FRAME_UNIFORMS } from "../vehicles/shaders.js";
import {
  BARE_GROUND,
  FIRST_COVER,
  JUNCTION,
  LEAST_ROAD_PX,
  layerColors,
  PAVEMENT,
  PAVEMENT_LUMINANCE,
  THINNING,
} from "./map-colors.js";
import { LEVEL_LIGHT, shadePlainly } from "./plain-shading.js";
import { facadeTexture, meadowTexture } from "./textures.js";

/** Metres after which the meadow repeats. */
export const MEADOW_SIZE = 700;
const SLAB_M = 4;
/** Paint has faded into the asphalt where the view is this many metres high. */
export const PAINT_MAX_VIEW_HEIGHT_M = 900;
/** Where the view is this many metres high, a lane is about half a pixel wide, and its road's line stands for it. */
export const SURFACES_MAX_VIEW_HEIGHT_M = 4000;
/** Each layer lies this many metres below the last, plus this share of the view's height: about a tenth of a pixel. */
const LAYER_GAP = 0.0005;
const LAYER_SHARE = 1.2e-4;
/** Linear: worn paving, before the meadow's patches tint it. */
const URBAN_GROUND = "vec3(0.56, 0.555, 0.525)";

/** How the scenery is drawn. Shared by all its materials. */
export const SCENERY_UNIFORMS = {
  /** From 0 to 1: how far its own colours give way to a map's. */
  mapShare: { value: 0 },
  /** From 0 to 1: how far off the view is, so that ranks show in place of surfaces. */
  farShare: { value: 0 },
  /** 1 where bare ground is built-up land, and 0 where it is a meadow. */
  urban: { value: 0 },
  /**
   * Bare ground is drawn as if at this share of its distance. Level ground has huge triangles, whose depth near the
   * camera is too coarse to stay under a road without it.
   */
  groundDepth: { value: 1 },
  /** 0 leaves the bare ground out. */
  bareGround: { value: 1 },
  /** 1 where lanes and buildings end at `SURFACES_MAX_VIEW_HEIGHT_M`, and so fade into the ground before that. */
  surfacesEnd: { value: 0 },
  /** 1 while the far lines stand for lanes that are still to come, however near they are. */
  linesStandIn: { value: 0 },
  /** Linear light is seen this much darker in a map's shade. */
  relief: { value: 0.3 },
};

/**
 * Surfaces in one plane would fight for the depth buffer, and no fixed gap suits both 2 m and 5 km. So each layer
 * sinks in proportion to the view's height at its depth. That is linear in depth, so planes stay planes.
 */
export const SINK_GLSL = /* glsl */ `
  float viewHeight = viewHeightAt(mvPosition.z);
  mvPosition.xyz -= viewMatrix[2].xyz * layer * (${LAYER_GAP} + ${LAYER_SHARE} * viewHeight);
`;

const PROJECT = /* glsl */ `
  vec4 mvPosition = modelViewMatrix * vec4(transformed, 1.0);
  ${SINK_GLSL}
  gl_Position = projectionMatrix * mvPosition;
`;

const VARYINGS = "varying vec3 mapColor; varying float calm, paved, isLeftOut;";
const mapColorOf = (layer: string) => `mapColor = mix(nearColors[${layer}], farColors[${layer}], farShare);`;
const MAP_COLOR = mapColorOf("int(layer + 0.5)");

const FADED = /* glsl */ `
  mapColor = mix(mapColor, land, surfacesEnd * smoothstep(0.6, 1.0, viewHeight / ${SURFACES_MAX_VIEW_HEIGHT_M}.0));`;

const ROAD = /* glsl */ `
  int material = int(layer + 0.5);
  if (material == ${JUNCTION} && vColor.g > ${PAVEMENT_LUMINANCE}) material = ${PAVEMENT};
  ${mapColorOf("material")}
  if (material < ${FIRST_COVER}) {${FADED}}`;

const PAINT = /* glsl */ `
  float faded = smoothstep(0.1, 1.0, viewHeight / ${PAINT_MAX_VIEW_HEIGHT_M}.0);
  vColor.rgb = mix(vColor.rgb, vec3(0.125, 0.127, 0.133), faded);
  mapColor = mix(mapColor, asphalt, faded);`;

/** From where the meadow would be seen to repeat, it fades to its mean. Paving has only a trace of its patches. */
const GROUND = /* glsl */ `
  calm = viewHeight / ${MEADOW_SIZE}.0 - 0.8;
  paved = isLeftOut = 0.0;
  if (layer > ${BARE_GROUND - 0.5}) {
    vColor.rgb = mix(vColor.rgb, ${URBAN_GROUND} / MEADOW_MEAN, urban);
    calm = max(calm, 0.6 * urban);
    paved = urban;
    gl_Position = projectNearer(mvPosition.xyz, groundDepth);
    #ifndef HAS_BACKGROUND
    if (bareGround == 0.0) gl_Position = vec4(2.0, 2.0, 2.0, 1.0);
    #endif
    isLeftOut = 1.0 - bareGround;
  }`;
/** Slabs give built-up ground a scale. Each has a tone of its own, and they fade before they would flicker. */
const CALM_MAP = /* glsl */ `
  diffuseColor.rgb *= mix(texture2D(map, vMapUv).rgb, MEADOW_MEAN, clamp(calm, 0.0, 1.0));
  vec2 slab = vMapUv * ${MEADOW_SIZE / SLAB_M}.0, perPixel = fwidth(slab);
  if (paved > 0.5) {
    vec2 joint = 1.0 - min(abs(fract(slab + 0.5) - 0.5) / (perPixel + 0.008), 1.0);
    float tone = fract(dot(floor(slab), vec2(0.7548777, 0.5698403)) * (3.0 + fract(floor(slab.y) * 0.618034)));
    float shown = 1.0 - smoothstep(0.015, 0.14, max(perPixel.x, perPixel.y));
    diffuseColor.rgb *= 1.0 + shown * (0.045 * (tone - 0.5) - 0.1 * max(joint.x, joint.y));
  }`;

/** Widens a road's line to what its rank asks, and lays it over the lesser ones. `uv.x` is its own half width. */
const FAR = /* glsl */ `
  float leastPx = float[](${LEAST_ROAD_PX.map((px) => px.toFixed(2))})[int(layer + 0.5)];
  float pixelM = metresPerCssPixel((modelMatrix * vec4(transformed, 1.0)).xyz);
  leastPx *= 1.0 - ${THINNING.share} * smoothstep(${THINNING.fromM}.0, ${THINNING.toM}.0, pixelM);
  transformed += normal * (max(uv.x, 0.5 * leastPx * pixelM) * max(linesStandIn, smoothstep(0.3, 0.7, pixelM)) - uv.x);
  vec4 mvPosition = modelViewMatrix * vec4(transformed, 1.0);
  gl_Position = projectNearer(mvPosition.xyz, 1.0 - 1e-4 * (${RANK.rail + 1}.0 - layer));
  vNormal = viewMatrix[2].xyz;`;

const VERTEX: Partial<Record<TileKind, string>> = {
  road: PROJECT + ROAD,
  paint: PROJECT + MAP_COLOR + PAINT,
  ground: PROJECT + MAP_COLOR + GROUND,
  far: FAR + MAP_COLOR,
  building: PROJECT + MAP_COLOR + FADED,
  facade: PROJECT + MAP_COLOR + FADED,
};

/** Where a background shows in place of a surface's own colour. Roofs and trees take it too, so as not to hide it. */
const UNDER_BACKGROUND: Partial<Record<TileKind, string>> = {
  ground: "true",
  road: `layer > ${FIRST_COVER - 0.5}`,
  building: "normal.z > 0.3",
  tree: "true",
};
/** A transparent picture keeps the bare ground where the background covers it. */
const ONLY_COVERED =
  "if (isLeftOut > 0.5) { if (picture.a < 0.5) discard; gl_FragColor.rgb = picture.rgb / picture.a; }";

/** A wall darkens toward the ground. Its texture is counted in storeys. */
const FACADE_FOOT = "outgoingLight *= 0.7 + 0.3 * smoothstep(0.0, 0.7, vMapUv.y);\n$&";

/** After tone mapping, so that a map's white is white. Its colours keep a part of the light and shade. */
const AS_MAP = /* glsl */ `
  float light = dot(outgoingLight, LUMINANCE) / max(1e-4, dot(diffuseColor.rgb, LUMINANCE)) / ${LEVEL_LIGHT};
  gl_FragColor.rgb = mix(gl_FragColor.rgb, mapColor * mix(1.0, min(light, 1.0), relief), mapShare);
  $&`;

const CONSTANTS = /* glsl */ `
  const vec3 MEADOW_MEAN = vec3(0.82, 0.897, 0.859), LUMINANCE = vec3(0.2126, 0.7152, 0.0722);
  uniform float mapShare, farShare, urban, bareGround, groundDepth, relief, surfacesEnd, linesStandIn;
  ${VARYINGS}
`;

/** As it is written, since it is used after the conversion to sRGB. */
const asWritten = (color: string) => new THREE.Color().setStyle(color, THREE.LinearSRGBColorSpace);

/** The materials of one road. */
export class RoadMaterials {
  readonly of: Record<TileKind, THREE.Material>;
  private readonly textures = { ground: meadowTexture(), facade: facadeTexture() };
  private readonly palettes = new Map<TileKind, Record<"nearColors" | "farColors", THREE.IUniform<THREE.Color[]>>>();
  private readonly asphalt = { value: new THREE.Color() };
  private readonly land = { value: new THREE.Color() };

  private isPlain = false;

  constructor() {
    const glass = { transparent: true, opacity: 0.3, depthWrite: false, side: THREE.DoubleSide, forceSinglePass: true };
    this.of = {
      ground: this.layered("ground", this.textures.ground),
      road: this.layered("road"),
      far: this.layered("far"),
      paint: this.layered("paint"),
      furniture: this.layered("furniture"),
      structure: this.layered("structure"),
      building: this.layered("building"),
      tree: this.layered("tree"),
      glass: Object.assign(this.layered("glass"), glass),
      facade: this.layered("facade", this.textures.facade),
      shade: shadeMaterial(),
    };
  }

  setColors(map: MapColors, isUrban: boolean): void {
    SCENERY_UNIFORMS.urban.value = Number(isUrban);
    this.asphalt.value = asWritten(map.asphalt);
    this.land.value = asWritten(isUrban ? map.urbanGround : map.ruralGround);
    for (const [kind, { nearColors, farColors }] of this.palettes) {
      nearColors.value = layerColors(kind, map, isUrban, false).map(asWritten);
      farColors.value = layerColors(kind, map, isUrban, true).map(asWritten);
    }
  }

  setPlain(isPlain: boolean): void {
    if (isPlain === this.isPlain) return;
    this.isPlain = isPlain;
    this.of.shade.visible = !isPlain;
    for (const material of Object.values(this.of)) material.needsUpdate = true;
  }

  dispose(): void {
    for (const part of [...Object.values(this.of), ...Object.values(this.textures)]) part.dispose();
  }

  private layered(kind: TileKind, map: THREE.Texture | null = null): THREE.MeshLambertMaterial {
    const material = new THREE.MeshLambertMaterial({ vertexColors: true, map });
    const palette = { nearColors: { value: [] as THREE.Color[] }, farColors: { value: [] as THREE.Color[] } };
    this.palettes.set(kind, palette);
    material.onBeforeCompile = (shader) => {
      Object.assign(shader.uniforms, FRAME_UNIFORMS, SCENERY_UNIFORMS, palette, {
        asphalt: this.asphalt,
        land: this.land,
      });
      shader.vertexShader = /* glsl */ `${CONSTANTS}${FRAME_GLSL}
        attribute float layer;
        uniform vec3 nearColors[${BARE_GROUND + 1}], farColors[${BARE_GROUND + 1}], asphalt, land;
        ${shader.vertexShader.replace("#include <project_vertex>", VERTEX[kind] ?? PROJECT + MAP_COLOR)}`;
      let fragment = shader.fragmentShader.replace("#include <fog_fragment>", AS_MAP);
      if (kind === "ground") fragment = fragment.replace("#include <map_fragment>", CALM_MAP);
      if (kind === "facade") fragment = fragment.replace("#include <opaque_fragment>", FACADE_FOOT);
      shader.fragmentShader = CONSTANTS + fragment;
      const covers = UNDER_BACKGROUND[kind];
      if (covers && BACKGROUND.isOn) addBackground(shader, covers, kind === "ground" ? ONLY_COVERED : "");
      else if (this.isPlain) shadePlainly(shader, kind);
    };
    material.customProgramCacheKey = () => `${kind} ${BACKGROUND.isOn && kind in UNDER_BACKGROUND} ${this.isPlain}`;
    return material;
  }
}

/** The contact shadows of buildings. */
function shadeMaterial(): THREE.ShaderMaterial {
  return new THREE.ShaderMaterial({
    uniforms: { ...FRAME_UNIFORMS, ...SCENERY_UNIFORMS },
    ...{ vertexColors: true, transparent: true, depthWrite: false },
    vertexShader: /* glsl */ `
      ${FRAME_GLSL}
      varying float depth;
      void main() {
        depth = color.r;
        gl_Position = projectNearer((modelViewMatrix * vec4(position, 1.0)).xyz, 0.9995);
      }`,
    fragmentShader: /* glsl */ `
      uniform float mapShare;
      varying float depth;
      void main() {
        gl_FragColor = vec4(0.03, 0.04, 0.07, depth * depth * mix(0.42, 0.16, mapShare));
      }`,
  });
}
