import type { Cover, Material } from "../network.js";
import type { TileKind } from "./road-mesh.js";

export interface Style {
  readonly kind: TileKind;
  /** sRGB, as 0xrrggbb. */
  readonly color: number;
  /** See `MeshTile.layers`. */
  readonly layer: number;
}

const style = (kind: TileKind, color: number, layer = 0): Style => ({ kind, color, layer });
export const furniture = (color: number): Style => style("furniture", color);
export const structure = (color: number): Style => style("structure", color);
export const building = (color: number): Style => style("building", color);
export const foliage = (color: number): Style => style("tree", color);
export const facade = (color: number): Style => style("facade", color);
export const paint = (color = 0xecece6): Style => style("paint", color);

const GRASS = 0x93ab76;
const WATER = 0x5d9cbd;

export const LANE_STYLES: Readonly<Record<Material, Style>> = {
  cycleway: style("road", 0xa26e62, 1),
  asphalt: style("road", 0x636466, 2),
  pavement: style("road", 0xbab6ad, 3),
  concrete: style("road", 0x94948f, 4),
  ballast: style("road", 0x8a8177, 6),
  verge: style("ground", GRASS, 7),
  water: style("road", WATER, 8),
};

/** A junction's outline takes in its pavements, so it lies beneath them. */
export const JUNCTION_LAYER = 5;
export const GROUND = style("ground", GRASS, 14);

const COVER_STYLES: Readonly<Record<Cover, Style>> = {
  parking: style("road", 0x7f8082, 7),
  zone: style("road", 0xb0aca2, 7),
  water: style("road", WATER, 8),
  wood: style("ground", 0x6f8f5a, 9),
  grass: style("ground", 0x86aa68, 10),
  paved: style("road", 0xb0aca2, 11),
  field: style("ground", 0xb9b477, 12),
  land: style("ground", 0xa3b088, 13),
};

export function coverStyle({ cover, color }: { cover: Cover; color?: number }): Style {
  return color === undefined ? COVER_STYLES[cover] : { ...COVER_STYLES[cover], color };
}

export const KERB = furniture(0xd0cec8);
/** In metres. */
export const KERB_WIDTH = 0.2;
export const STEEL = furniture(0x8e949a);
export const CONCRETE = structure(0xc4c1b9);

/** A number in [0, 1) that depends only on a place, so that a scene looks the same each time. */
export function chance(x: number, y: number, salt = 0): number {
  let hash = Math.imul(Math.round(x * 16) ^ 0x9e3779b9, 0x85ebca6b) ^ Math.imul(Math.round(y * 16), 0xc2b2ae35);
  hash = Math.imul(hash ^ (hash >>> 15) ^ Math.imul(salt, 0x27d4eb2f), 0x2c1b3c6d);
  hash = Math.imul(hash ^ (hash >>> 13), 0x297a2d39);
  return ((hash ^ (hash >>> 16)) >>> 0) / 2 ** 32;
}

export const pick = <T>(choices: readonly T[], share: number): T => choices[Math.floor(share * choices.length)]!;
