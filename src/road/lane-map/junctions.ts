import type { Lane } from "../network.js";
import { pointsOf } from "../polyline.js";
import { crossingPairs } from "./crossing-pairs.js";
import type { Strip } from "./strip.js";

/** In metres. A longer lane is a road that something crosses, and its traffic is to be counted. */
const LONGEST_IN_JUNCTION = 60;

/**
 * The lanes of each junction, as indexes. A junction is made of lanes that cross, and of those that part from them or
 * merge with them. `next` has each lane's successors.
 */
export function findJunctions(
  strips: readonly Strip[],
  lanes: readonly Lane[],
  next: readonly (readonly number[])[],
): number[][] {
  const candidates = [...lanes.keys()].filter((index) => {
    const { length, material, type } = lanes[index]!;
    return (
      strips[index]!.isInJunction ?? (length < LONGEST_IN_JUNCTION && material === "asphalt" && type !== "crossing")
    );
  });
  const before = lanes.map((): number[] => []);
  for (const [from, all] of next.entries()) for (const to of all) before[to]!.push(from);
  const crossed = crossingPairs(candidates, (index) => pointsOf(lanes[index]!.points));
  const ties = new Map(candidates.map((index) => [index, new Set<number>()]));
  const tie = (group: readonly number[]) => {
    for (const a of group) for (const b of group) if (ties.has(b)) ties.get(a)?.add(b);
  };
  for (const group of [...crossed, ...next, ...before]) tie(group);
  const seeds = [...crossed.flat(), ...candidates.filter((index) => strips[index]!.isInJunction)];
  const spread = (from: Iterable<number>) => {
    const reached = new Set(from);
    for (const index of reached) for (const other of ties.get(index)!) reached.add(other);
    return reached;
  };
  const inside = spread(seeds);
  for (const index of inside)
    for (const other of [...next[index]!, lanes[index]!.left ?? -1]) if (inside.has(other)) tie([index, other]);
  const junctions: number[][] = [];
  for (const index of inside) {
    const members = [...spread([index])].sort((a, b) => a - b);
    junctions.push(members);
    for (const member of members) inside.delete(member);
  }
  return junctions;
}
