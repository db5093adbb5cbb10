import type { Lane, PavedArea, Point, Polyline } from "../network.js";
import { between, bordersOf, distance, offset, pointsOf, polylineOf, subdivided } from "../polyline.js";
import { castRay, segmentsOf } from "../rays.js";
import type { RoadSurface } from "../surface.js";

// In metres.
const STEP = 0.7;
const BESIDE = 0.03;

/**
 * Lanelets leave gaps in a junction, where no path leads. Nothing ends the road at an `open` line, such as a virtual
 * one, so it is paved from there to the next lane or `edge`, if one is near.
 */
export function pavedGaps(
  open: readonly Polyline[],
  edges: readonly Polyline[],
  lanes: readonly Lane[],
  surface: RoadSurface,
): PavedArea[] {
  const ends = segmentsOf([...edges, ...lanes.flatMap((lane) => Object.values(bordersOf(lane)))]);
  return open.flatMap((line) => {
    const spine = subdivided(line, STEP);
    return [1, -1].flatMap((side) => {
      const outward = pointsOf(offset(polylineOf(spine), side));
      const isBare = spine.map((point, i) => !surface.at(between(point, outward[i]!, BESIDE)));
      const across = (i: number): Point | undefined =>
        isBare[i] ? castRay(ends, spine[i]!, outward[i]!, BESIDE) : spine[i];
      return spine.flatMap((to, i): PavedArea[] => {
        if (i === 0 || !(isBare[i] || isBare[i - 1])) return [];
        const [a, b] = [across(i - 1), across(i)];
        if (!a || !b) return [];
        // A gap begins as a wedge. Where it is wide at once, the line has only run past a kerb.
        const isGap = (isBare[i] && isBare[i - 1]) || distance(a, b) < 2 * STEP;
        return isGap ? [{ outline: polylineOf([spine[i - 1]!, to, b, a]), material: "asphalt" }] : [];
      });
    });
  });
}
