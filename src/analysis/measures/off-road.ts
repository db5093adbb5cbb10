import { firstFew } from "../../text/index.js";
import type { TrafficFold } from "./traffic-fold.js";

/** Tells of the vehicles that matched no lane, if there were any. */
export function offRoadText({ tally: { samples, offRoad, strays } }: TrafficFold, road: string): string | undefined {
  if (offRoad === 0) return undefined;
  const vehicles = strays.size === 1 ? "1 vehicle" : `${strays.size}${strays.size >= 1000 ? " or more" : ""} vehicles`;
  const share = `${offRoad.toLocaleString("en")} of ${samples.toLocaleString("en")} samples`;
  return `${vehicles} matched no lane of ${road} in ${share}, which count for no edge: ${firstFew([...strays])}`;
}
