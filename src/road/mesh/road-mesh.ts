import type { Shape } from "../../frame/index.js";
import type { Bounds, Placement, Point, SignalHead, Turn } from "../network.js";
import { moved } from "../polyline.js";

/**
 * `paint` and `furniture` (kerbs, poles, signs) are too small to see from afar.
 * `structure` (bridges, walls), `tree`, `furniture`, `facade` and `building` (a house's other parts) cast shadows.
 * `glass` is see-through.
 * `far` is a line along each road, whose normals point the way in which it is widened, and whose layer is its `RANK`.
 * `shade` is the contact shadow around a building, whose colour is its depth: white at the wall, black where it ends.
 */
export const TILE_KINDS = [
  "ground",
  "road",
  "paint",
  "furniture",
  "structure",
  "facade",
  "building",
  "glass",
  "tree",
  "far",
  "shade",
] as const;
export type TileKind = (typeof TILE_KINDS)[number];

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
  /** Two for each vertex. Of a facade, counted in window bays and storeys; of a far line, its half width in metres, and 0. */
  readonly uvs: Float32Array;
  readonly indices: Uint32Array;
}

/** One signalled link, at the middle of its share of the stop line, heading the way that it is entered. */
export interface Movement extends Placement {
  readonly signal: string;
  readonly linkIndex: number;
  /** Absent for a pedestrian crossing, which has a movement at each kerb. */
  readonly turn?: Turn;
  /** Of its share of the stop line, in metres. */
  readonly width: number;
  /** Its arrow's size, with 1 for a lane of the usual width. */
  readonly scale: number;
  /** Metres that its arrow, at a scale of 1, runs straight before it bends or ends. */
  readonly stem: number;
  /** The road's rise for each metre ahead. */
  readonly slope: number;
}

/** A movement's part of its junction's ring, in radians anticlockwise from east. */
export interface Sector {
  readonly bearing: number;
  readonly angle: number;
  /** The same for the movements of one approach or crossing, within one of the two rings. */
  readonly approach: number;
  /** Crossings lie on a ring of their own, inside the vehicles'. */
  readonly isInner: boolean;
}

/** A junction with signals, or several that lie close together. Lengths are in metres. */
export interface SignalJunction extends Point {
  readonly movements: readonly (Movement & Sector)[];
  /** The mean distance to its stop lines. */
  readonly radius: number;
  /** The distances to the nearest, the second nearest and the eighth nearest other one. */
  readonly neighbours: readonly [number, number, number];
  /** The heading away from the nearest. */
  readonly away: number;
}

/** A stretch of road that has one name. */
export interface Street {
  readonly name: string;
  /** A `RANK`. */
  readonly rank: number;
  /** x, y and z of each point along it. */
  readonly points: readonly number[];
}

/** The surfaces of so many lanes, junctions and objects are drawn at once. A road with more has them in parts. */
export const MOST_SURFACES = 80_000;

/** A piece of a large road, which has a mesh of its own. */
export interface RoadPart {
  /** Paint, kerbs and signals. Otherwise it has the surfaces and the buildings of a wider square. */
  readonly isDetail: boolean;
  /** Around all that it holds. */
  readonly bounds: Bounds;
  /** Its lanes, junctions and objects, which is a measure of its mesh's size. */
  readonly items: number;
}

export interface RoadMesh {
  /** Of the lanes. The ground reaches far beyond. */
  readonly bounds: Bounds;
  /** The height of the ground toward the horizon. */
  readonly groundZ: number;
  readonly tiles: readonly MeshTile[];
  /** The scenery's, which the renderer paints over the tiles. */
  readonly shapes: readonly Shape[];
  /** They are not in the tiles. `signalHousings` builds them, and the renderer lights them. */
  readonly signalHeads: readonly SignalHead[];
  /** The renderer colours their movements, for the view from above. */
  readonly signalJunctions: readonly SignalJunction[];
  readonly streets: readonly Street[];
  /** Whether the ground that no polygon covers is built-up land, or unknown, and so is no lawn. */
  readonly isUrban: boolean;
  /** Whether U-turns go to the right. */
  readonly leftHand: boolean;
  /** Warnings about what was not drawn. */
  readonly warnings: readonly string[];
  /** Only an overview has them. They hold what it lacks of the whole mesh. */
  readonly parts?: readonly RoadPart[];
}

const TURN_ANGLES: Readonly<Record<Turn, number>> = {
  "u-turn": Math.PI,
  left: Math.PI / 2,
  "slight-left": Math.PI / 4,
  straight: 0,
  "slight-right": -Math.PI / 4,
  right: -Math.PI / 2,
};

/** How far an arrow for this turn bends to the left, in radians. */
export function turnAngle(turn: Turn, leftHand: boolean): number {
  return turn === "u-turn" && leftHand ? -Math.PI : TURN_ANGLES[turn];
}

export const LAMP_RADIUS = 0.125;
export const LAMP_SPACING = 0.32;

/** Lamp 0 is the top one, which is red. */
export function lampPlacement(head: SignalHead, lamp: number): Placement {
  return moved(head, 0.01, 0, ((head.lamps - 1) / 2 - lamp) * LAMP_SPACING);
}
