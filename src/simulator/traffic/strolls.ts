import FlatQueue from "flatqueue";
import type { Footways } from "../map/footways.js";
import { NONE } from "./vehicles.js";

export const SHORTEST_STROLL_M = 15;
/** The metres of pavement that someone would rather walk than step into the road once. */
const CROSSING_M = 20;

/** Whether it is a pavement that takes people away from a corner. */
export const isForStrolling = (footways: Footways, footway: number): boolean =>
  !footways.foes.has(footway) && footways.length[footway]! > SHORTEST_STROLL_M;

/**
 * The shortest ways over a junction to the `most` nearest pavements, from any of the footway ends `starts`, keeping off
 * the footway `shunned`. Each lists the ends to go in by, from the last to the first. Without such a plan, people
 * would wander about in the road.
 */
export function waysAcross(footways: Footways, starts: readonly number[], most: number, shunned: number): number[][] {
  const reached = new Map<number, number>();
  const open = new FlatQueue<[end: number, before: number]>();
  const found: number[][] = [];
  for (const end of starts) open.push([end, NONE], 0);
  while (open.length > 0 && found.length < most) {
    const metres = open.peekValue()!;
    const [end, before] = open.pop()!;
    const footway = end >> 1;
    if (footway === shunned || reached.has(end) || reached.has(end ^ 1)) continue;
    reached.set(end, before);
    if (isForStrolling(footways, footway)) {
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
