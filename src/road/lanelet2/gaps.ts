import type { Lane, PavedArea, Point, Polyline } from "../network.js";
import { between, bordersOf, distance, nearestBetween, offset, pointsOf, polylineOf, subdivided } from "../polyline.js";
import { castRay, segmentsOf } from "../rays.js";
import type { RoadSurface } from "../surface.js";

// In metres.
const STEP = 0.7;
/** A strip that reaches this far to both sides lies under each open line, and closes hairline cracks. */
const SEAM = 0.1;

/**
 * Lanelets leave gaps in a junction, and beside an edge line. Nothing ends the road at an `open` line, virtual or
 * painted, so it is paved from there to the next lane or `edge`, if one is near.
 */
export function pavedGaps(
  open: readonly Polyline[],
  edges: readonly Polyline[],
  lanes: readonly Lane[],
  surface: RoadSurface,
): PavedArea[] {
  const ends = segmentsOf([...edges, ...lanes.flatMap((lane) => Object.values(bordersOf(lane)))]);
  const rims = segmentsOf(edges);
  const isOnRim = (at: Point) =>
    rims.near(at.x, at.y, SEAM).some(([a, b]) => distance(nearestBetween(a, b, at), at) < SEAM);
  const asphalt = (corners: readonly Point[]): PavedArea => ({ outline: polylineOf(corners), material: "asphalt" });
  return open.flatMap((line) => {
    const spine = subdivided(line, STEP);
    const beside = (left: number) => pointsOf(offset(polylineOf(spine), left));
    const gaps = [1, -1].flatMap((side) => {
      const outward = beside(side);
      // From a kerb, a ray might start on its far side.
      const across = spine.map((at, i) =>
        surface.at(between(at, outward[i]!, SEAM / 2)) || isOnRim(at) ? at : castRay(ends, at, outward[i]!, SEAM / 2),
      );
      return spine.slice(1).flatMap((to, i) => {
        const [from, a, b] = [spine[i]!, across[i], across[i + 1]];
        return a && b && (a !== from || b !== to) ? [asphalt([from, to, b, a])] : [];
      });
    });
    const [left, right] = [pointsOf(offset(line, SEAM)), pointsOf(offset(line, -SEAM))];
    return [...gaps, ...left.slice(1).map((to, i) => asphalt([left[i]!, to, right[i + 1]!, right[i]!]))];
  });
}
