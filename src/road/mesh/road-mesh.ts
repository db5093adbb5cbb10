import type { Bounds, Placement, Point, SignalHead } from "../network.js";
import { moved } from "../polyline.js";

/**
 * `paint` and `furniture` (kerbs, poles, signs) are too small to see from afar.
 * `structure` (bridges, roofs, trees), `facade` and `furniture` cast shadows.
 * `far` is a thread along each road, whose normals point the way in which it is widened.
 */
export type TileKind = "ground" | "road" | "paint" | "furniture" | "structure" | "facade" | "far";

/** The triangles of one kind in one square of the map. */
export interface MeshTile {
  readonly kind: TileKind;
  /** Positions are relative to this, so that float32 is enough for roads in UTM. */
  readonly origin: Point;
  readonly positions: Float32Array;
  /** Three for each vertex, with 127 for 1. */
  readonly normals: Int8Array;
  /** Linear RGB, with 65535 for 1. */
  readonly colors: Uint16Array;
  /** One for each vertex. Of surfaces that lie in one plane, the lowest layer shows. */
  readonly layers: Uint8Array;
  /** Facades only: two for each vertex, counted in window bays and storeys. */
  readonly uvs: Float32Array;
  readonly indices: Uint32Array;
}

export interface RoadMesh {
  /** Of the lanes. The ground reaches far beyond. */
  readonly bounds: Bounds;
  /** The height of the ground toward the horizon. */
  readonly groundZ: number;
  readonly tiles: readonly MeshTile[];
  /** Their housings and dark lamps are in the tiles; whoever draws the mesh lights them. */
  readonly signalHeads: readonly SignalHead[];
  /** What was left undrawn. */
  readonly warnings: readonly string[];
}

export const LAMP_RADIUS = 0.125;
export const LAMP_SPACING = 0.32;

/** Lamp 0 is the top one, which is red. */
export function lampPlacement(head: SignalHead, lamp: number): Placement {
  return moved(head, 0.01, 0, ((head.lamps - 1) / 2 - lamp) * LAMP_SPACING);
}
