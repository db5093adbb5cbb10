import type { RoadNetwork } from "./network.js";
import { pointsOf } from "./polyline.js";

export interface RoadJson {
  readonly lanes: { id: string; road: string; lane: number; type: string; points: number[][] }[];
}

const round = (metres: number) => Math.round(metres * 1e4) / 1e4;

/** The centre lines as drawn, in the driving direction, to a tenth of a millimetre. */
export function roadToJson(network: RoadNetwork): RoadJson {
  return {
    lanes: network.lanes.map(({ id, road, lane, type, points }) => {
      return { id, road, lane, type, points: pointsOf(points).map(({ x, y, z }) => [x, y, z].map(round)) };
    }),
  };
}
