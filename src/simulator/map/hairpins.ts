import { MutablePoint } from "./paths.js";
import type { Ways } from "./ways.js";

/**
 * The ways that have a hairpin, and those within `afterM` past one, each with the position up to which that holds. At a
 * hairpin, the ends of a stretch of `lengthM` are closer than `apartM`.
 */
export function nearHairpins(ways: Ways, lengthM: number, apartM: number, afterM: number): Map<number, number> {
  const until = new Map<number, number>();
  const open: [way: number, position: number][] = [];
  const [ahead, behind] = [new MutablePoint(), new MutablePoint()];
  for (let way = 0; way < ways.count; way++) {
    for (let at = ways.first[way]!; at < ways.first[way + 1]!; at++) {
      ways.locateAround(way, ways.along[at]! + lengthM / 2, ahead);
      ways.locateAround(way, ways.along[at]! - lengthM / 2, behind);
      if ((ahead.x - behind.x) ** 2 + (ahead.y - behind.y) ** 2 < apartM ** 2)
        open.push([way, ways.along[at]! + afterM]);
    }
  }
  for (const [way, position] of open) {
    if (position <= (until.get(way) ?? 0)) continue;
    until.set(way, position);
    for (const next of way < ways.laneCount ? ways.exits[way]! : [ways.to[way]!])
      open.push([next, position - ways.length[way]!]);
  }
  return until;
}
