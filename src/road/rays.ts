import type { Point, Polyline } from "./network.js";
import { between, distance, leftOf, subdivided } from "./polyline.js";
import { BoxIndex, boxOf } from "./triangles.js";

// In metres.
/** The widest lane. */
const REACH = 6;
const LONGEST_SEGMENT = 16;

type Segment = readonly [Point, Point];

/** Where a ray from `from` through `toward`, a metre off, first meets a segment on the same level, `least` or more away. */
export function castRay(segments: BoxIndex<Segment>, from: Point, toward: Point, least: number): Point | undefined {
  let nearest: Point | undefined;
  for (const [a, b] of segments.near(from.x, from.y, REACH)) {
    const [here, there] = [leftOf(from, toward, a.x, a.y), leftOf(from, toward, b.x, b.y)];
    // Lines that end side by side must still find each other.
    const share = here / (here - there);
    if (!(share > -0.05 && share < 1.05)) continue;
    const point = between(a, b, share);
    const ahead = (point.x - from.x) * (toward.x - from.x) + (point.y - from.y) * (toward.y - from.y);
    const limit = nearest ? distance(from, nearest) : REACH;
    if (ahead > least && distance(from, point) < limit && Math.abs(point.z - from.z) < 1.5) nearest = point;
  }
  return nearest;
}

export function segmentsOf(lines: readonly Polyline[]): BoxIndex<Segment> {
  const pieces = lines.flatMap((line) => {
    const corners = subdivided(line, LONGEST_SEGMENT);
    return corners.slice(1).map((b, i): Segment => [corners[i]!, b]);
  });
  return new BoxIndex(pieces, boxOf);
}
