import { wrapAngle } from "../../frame/index.js";
import type { Ways } from "./ways.js";

/** No car turns on a smaller radius, in metres. */
const TIGHTEST_RADIUS_M = 2.5;

/**
 * Whether a connector turns so sharply that a vehicle swings back into a follower that keeps a safe gap along the path.
 */
export function hasSharpTurn(ways: Ways, way: number): boolean {
  const { heading, along, first, from, to, length } = ways;
  // A segment of next to no length has no heading that means anything.
  const hasLength = (_: number, k: number) => along[first[way]! + k + 1]! - along[first[way]! + k]! > 0.2;
  const own = heading.subarray(first[way], first[way + 1]! - 1).filter(hasLength);
  const headings = [ways.endHeading(from[way]!), ...own, ways.startHeading(to[way]!)];
  const turned = headings.slice(1).reduce((sum, next, k) => sum + Math.abs(wrapAngle(next - headings[k]!)), 0);
  return ways.link(way).turn !== "u-turn" && turned > Math.max(1, length[way]! / TIGHTEST_RADIUS_M);
}
