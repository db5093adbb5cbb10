import { MutablePoint } from "./paths.js";
import type { Ways } from "./ways.js";

/** m/s², with which drivers slow for a bend or a lower limit. */
export const COMFORTABLE_BRAKING = 1.5;
/** m/s. */
const MIN_CURVE_SPEED = 2.5;

/** For each point of each way, the square of the highest speed at which the rest of the way can be driven. */
export function curveSpeedsSquared(ways: Ways, lateralAcceleration: number): Float64Array {
  const squares = new Float64Array(ways.x.length);
  const [ahead, behind] = [new MutablePoint(), new MutablePoint()];
  for (let way = 0; way < ways.count; way++) {
    // Maps draw curves as polylines. A driver smooths the corners, over a longer distance on a faster road.
    const smoothingM = Math.max(3, Math.min(20, ways.speedLimit[way]! ** 2 / 50));
    for (let at = ways.first[way + 1]! - 1; at >= ways.first[way]!; at--) {
      ways.locateAround(way, ways.along[at]! + smoothingM, ahead);
      ways.locateAround(way, ways.along[at]! - smoothingM, behind);
      const cut = Math.hypot((ahead.x + behind.x) / 2 - ways.x[at]!, (ahead.y + behind.y) / 2 - ways.y[at]!);
      const radius = (smoothingM * smoothingM) / (2 * cut + 1e-6);
      squares[at] = Math.max(MIN_CURVE_SPEED ** 2, lateralAcceleration * radius);
      if (at + 1 === ways.first[way + 1]) continue;
      const run = ways.along[at + 1]! - ways.along[at]!;
      squares[at] = Math.min(squares[at]!, squares[at + 1]! + 2 * COMFORTABLE_BRAKING * run);
    }
  }
  return squares;
}
