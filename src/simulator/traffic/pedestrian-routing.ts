import FlatQueue from "flatqueue";
import type { Footways } from "../map/footways.js";
import { NONE } from "./vehicles.js";

export const MIN_PAVEMENT_M = 15;
/** The cost of one crossing, in metres of pavement. */
const CROSSING_M = 20;

/** Whether a footway is a pavement that leads away from a junction, and not a crossing or a corner. */
export const isLongPavement = (footways: Footways, footway: number): boolean =>
  !footways.foes.has(footway) && footways.length[footway]! > MIN_PAVEMENT_M;

/**
 * The shortest routes across a junction from any of the footway ends `starts` to the `maxRoutes` nearest pavements,
 * avoiding one footway. Each lists the ends by which its footways are entered, last first. Without a route, pedestrians
 * would wander in the road.
 */
export function routesAcrossJunction(
  footways: Footways,
  starts: readonly number[],
  maxRoutes: number,
  avoided: number,
): number[][] {
  const reached = new Map<number, number>();
  const open = new FlatQueue<[end: number, before: number]>();
  const found: number[][] = [];
  for (const end of starts) open.push([end, NONE], 0);
  while (open.length > 0 && found.length < maxRoutes) {
    const metres = open.peekValue()!;
    const [end, before] = open.pop()!;
    const footway = end >> 1;
    if (footway === avoided || reached.has(end) || reached.has(end ^ 1)) continue;
    reached.set(end, before);
    if (isLongPavement(footways, footway)) {
      const ends: number[] = [];
      for (let at = end; at !== NONE; at = reached.get(at)!) ends.push(at);
      found.push(ends);
      continue;
    }
    const further = metres + footways.length[footway]! + (footways.foes.has(footway) ? CROSSING_M : 0);
    for (const next of footways.onward[end ^ 1]!) open.push([next, end], further);
  }
  return found;
}
