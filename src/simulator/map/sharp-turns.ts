import { wrapAngle } from "../../frame/index.js";
import type { Ways } from "./ways.js";

/** No car turns on a smaller radius, in metres. */
const TIGHTEST_RADIUS_M = 2.5;

/**
 * Whether a connector turns so sharply that a vehicle swings back into a follower that keeps a safe gap along the path.
 */
export function hasSharpTurn(ways: Ways, way: number): boolean {
  const { heading, along, first, from, to, length } = ways;
  let before = ways.endHeading(from[way]!);
  let turned = 0;
  for (let at = first[way]!; at < first[way + 1]! - 1; at++) {
    // A segment of next to no length has no heading that means anything.
    if (along[at + 1]! - along[at]! <= 0.2) continue;
    turned += Math.abs(wrapAngle(heading[at]! - before));
    before = heading[at]!;
  }
  turned += Math.abs(wrapAngle(ways.startHeading(to[way]!) - before));
  return ways.link(way).turn !== "u-turn" && turned > Math.max(1, length[way]! / TIGHTEST_RADIUS_M);
}
