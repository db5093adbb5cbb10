import type { Bounds, Junction, Lane, Polyline, RoadNetwork, RoadObject } from "../network.js";
import { boundsOf } from "../polyline.js";
import { DETAIL_TILE_SIZE } from "./builder.js";

/** Few wide squares keep the draw calls down where the view is wide. In metres. */
const SURFACE_TILE_SIZE = 4 * DETAIL_TILE_SIZE;
/** Borders, poles and banks reach this far beyond a centre line or an outline, and masts this high. In metres. */
const MARGIN_M = 20;

/** What belongs to one square of the map. Nothing is cut at its sides, so two squares have no seam. */
export interface Square {
  readonly isDetail: boolean;
  readonly bounds: Bounds;
  readonly lanes: Lane[];
  readonly junctions: Junction[];
  readonly objects: RoadObject[];
}

export const isDetailObject = ({ kind }: RoadObject): boolean => kind === "facility";

function linesOf(object: RoadObject): Polyline[] {
  if ("outline" in object) return [object.outline];
  if ("points" in object) return [object.points];
  if ("borders" in object) return [object.borders.left];
  if ("facility" in object) {
    const { spans, exits = [], bays = [] } = object.facility;
    const centres = bays.map(({ centre: { x, y, z } }) => Float64Array.of(x, y, z));
    return [...[...spans, ...exits].map(({ lane }) => lane.points), ...centres];
  }
  const { x, y, z } = "at" in object ? object.at : object.head;
  return [Float64Array.of(x, y, z)];
}

function include(bounds: Bounds, other: Bounds): void {
  bounds.minX = Math.min(bounds.minX, Math.floor(other.minX - MARGIN_M));
  bounds.minY = Math.min(bounds.minY, Math.floor(other.minY - MARGIN_M));
  bounds.minZ = Math.min(bounds.minZ, Math.floor(other.minZ - MARGIN_M));
  bounds.maxX = Math.max(bounds.maxX, Math.ceil(other.maxX + MARGIN_M));
  bounds.maxY = Math.max(bounds.maxY, Math.ceil(other.maxY + MARGIN_M));
  bounds.maxZ = Math.max(bounds.maxZ, Math.ceil(other.maxZ + MARGIN_M));
}

/**
 * Gives each lane and junction to a small square for its detail and to a wide one for its surface, and each object to
 * one of the two. The ground's covers are in neither. The same road always gives the same squares in the same order.
 */
export function divide(
  { lanes, junctions }: RoadNetwork,
  objects: readonly RoadObject[],
  groundAt: (x: number, y: number) => number,
): Square[] {
  const squares = new Map<string, Square>();
  const squareOf = (box: Bounds, isDetail: boolean) => {
    const size = isDetail ? DETAIL_TILE_SIZE : SURFACE_TILE_SIZE;
    const key = `${size} ${Math.floor((box.minX + box.maxX) / 2 / size)} ${Math.floor((box.minY + box.maxY) / 2 / size)}`;
    let square = squares.get(key);
    if (!square) {
      square = { isDetail, bounds: { ...box }, lanes: [], junctions: [], objects: [] };
      squares.set(key, square);
    }
    include(square.bounds, box);
    return square;
  };
  // The lanes of one edge share their stop line and their mast, so they stay together.
  for (let first = 0, end = 0; first < lanes.length; first = end) {
    while (lanes[end]?.road === lanes[first]!.road) end++;
    const edge = lanes.slice(first, end);
    const box = boundsOf(edge.map(({ points }) => points));
    squareOf(box, false).lanes.push(...edge);
    squareOf(box, true).lanes.push(...edge);
  }
  for (const junction of junctions) {
    if (junction.outline.length === 0) continue;
    const box = boundsOf([junction.outline]);
    squareOf(box, false).junctions.push(junction);
    squareOf(box, true).junctions.push(junction);
  }
  for (const object of objects) {
    if (object.kind === "area") continue;
    const box = boundsOf(linesOf(object));
    if (Number.isNaN(box.minZ)) box.minZ = box.maxZ = groundAt(box.minX, box.minY);
    if ("height" in object) box.maxZ += object.height;
    squareOf(box, isDetailObject(object)).objects.push(object);
  }
  return [...squares.values()];
}
