import { Spot } from "./paths.js";
import type { Ways } from "./ways.js";

/** m/s², with which drivers slow for a bend or a lower limit. */
export const EASY_BRAKING = 1.5;
/** m/s. */
const SLOWEST_BEND = 2.5;

/** For each point of each way, the square of the speed at which it and the rest of that way can be taken. */
export function bendSpeedsSquared(ways: Ways, lateralAcceleration: number): Float64Array {
  const squares = new Float64Array(ways.x.length);
  const [ahead, behind] = [new Spot(), new Spot()];
  for (let way = 0; way < ways.count; way++) {
    // Maps draw bends as corners. A driver rounds them off, the more so the faster the road.
    const reach = Math.max(3, Math.min(20, ways.speedLimit[way]! ** 2 / 50));
    for (let at = ways.first[way + 1]! - 1; at >= ways.first[way]!; at--) {
      ways.locateAround(way, ways.along[at]! + reach, ahead);
      ways.locateAround(way, ways.along[at]! - reach, behind);
      const cut = Math.hypot((ahead.x + behind.x) / 2 - ways.x[at]!, (ahead.y + behind.y) / 2 - ways.y[at]!);
      const radius = (reach * reach) / (2 * cut + 1e-6);
      squares[at] = Math.max(SLOWEST_BEND ** 2, lateralAcceleration * radius);
      if (at + 1 === ways.first[way + 1]) continue;
      const run = ways.along[at + 1]! - ways.along[at]!;
      squares[at] = Math.min(squares[at]!, squares[at + 1]! + 2 * EASY_BRAKING * run);
    }
  }
  return squares;
}
