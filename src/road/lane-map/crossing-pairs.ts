import type { Point } from "../network.js";
import { headingOf, leftOf } from "../polyline.js";
import { BoxIndex, boxOf } from "../triangles.js";

/** The sine of 15°. Lines that meet at less are merging, or are the two directions of one lane. */
const LEAST_CROSSING = 0.26;
const HEADROOM_M = 2.5;

function cross([a, b]: readonly [Point, Point], [c, d]: readonly [Point, Point]): boolean {
  return (
    leftOf(a, b, c.x, c.y) * leftOf(a, b, d.x, d.y) < 0 &&
    leftOf(c, d, a.x, a.y) * leftOf(c, d, b.x, b.y) < 0 &&
    Math.abs(a.z - c.z) < HEADROOM_M &&
    Math.abs(Math.sin(headingOf(a, b) - headingOf(c, d))) > LEAST_CROSSING
  );
}

/** The pairs of items whose lines cross on one level. */
export function crossingPairs<Item>(items: readonly Item[], lineOf: (item: Item) => readonly Point[]): Item[][] {
  const segments = items.flatMap((item, order) =>
    lineOf(item).flatMap((to, i, points) => (i > 0 ? [{ item, order, ends: [points[i - 1]!, to] as const }] : [])),
  );
  const index = new BoxIndex(segments, ({ ends }) => boxOf(ends));
  return segments.flatMap(({ item, order, ends }) =>
    index
      .within(...boxOf(ends))
      .flatMap((other) => (other.order > order && cross(ends, other.ends) ? [[item, other.item]] : [])),
  );
}
