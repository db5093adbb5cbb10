import type { Point, RoadNetwork, RoadObject } from "../network.js";
import { areaOf, contains, lengthOf, moved, polylineOf, rectangle, walker } from "../polyline.js";
import { RoadSurface } from "../surface.js";
import { BoxIndex, boxOf } from "../triangles.js";
import { middleOf, pairedBorders, type Strip } from "./strip.js";

// All in metres.
const PITCH = 1;
const WIDEST = 12;
const MARGIN = 0.3;
/** A stripe is painted in pieces no longer than this, so that it follows a road that is not flat. */
const PIECE = 0.6;

/**
 * The stripes of crossings, whose borders run the way people walk. A map's crossings reach onto the pavement and into
 * each other, and get no stripes there.
 */
export function zebrasOf(
  crossings: readonly Pick<Strip, "left" | "right">[],
  { lanes, pavedAreas }: Pick<RoadNetwork, "lanes" | "pavedAreas">,
): RoadObject[] {
  const carriageway = new RoadSurface({
    lanes: lanes.filter(({ material, type }) => material !== "pavement" && type !== "crossing"),
    junctions: [],
    pavedAreas: pavedAreas?.filter(({ material }) => material === "asphalt"),
  });
  const shapes = crossings
    .map(({ left, right }) => {
      const [ring, line] = [[...right, ...left.toReversed()], middleOf(pairedBorders(left, right))];
      return { ring, outline: polylineOf(ring), line, length: lengthOf(line) };
    })
    .sort((a, b) => b.length - a.length);
  const index = new BoxIndex([...shapes.keys()], (at) => boxOf(shapes[at]!.ring));
  return shapes.flatMap(({ ring, line, length }, own) => {
    const isFree = ({ x, y }: Point) =>
      carriageway.sample(x, y) !== undefined &&
      !index.near(x, y).some((other) => other < own && contains(shapes[other]!.outline, x, y));
    const [walk, stripes] = [walker(line), Math.floor(length / PITCH)];
    const width = Math.min(WIDEST, Math.max(1, Math.abs(areaOf(ring)) / length - 2 * MARGIN));
    const pieces = Math.ceil(width / PIECE);
    return Array.from({ length: stripes }, (_, stripe) => {
      const middle = walk(length / 2 + (stripe - (stripes - 1) / 2) * PITCH);
      const parts = Array.from({ length: pieces }, (_, piece) =>
        rectangle(moved(middle, 0, (width * (piece + 0.5)) / pieces - width / 2), PITCH / 2, width / pieces),
      ).filter((corners) => corners.every(isFree));
      return parts.length < pieces / 2
        ? []
        : parts.map((corners): RoadObject => ({ kind: "patch", outline: polylineOf(corners) }));
    }).flat();
  });
}
