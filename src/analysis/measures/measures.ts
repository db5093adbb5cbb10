import type { Edge, Edges } from "../../road/index.js";
import { type Interval, Sum } from "./sums.js";

/** With the names, meanings and units of SUMO's edgeData, but for `timeLoss`, which is against the speed limit. */
export interface Measures {
  sampledSeconds: number;
  /** m/s: the distance driven over the time spent. NaN with no time. */
  speed: number;
  /** veh/km, of all lanes together. */
  density: number;
  /** veh/h. A vehicle that drives a part of the edge counts in part. */
  flow: number;
  waitingTime: number;
  entered: number;
  departed: number;
  speedRelative: number;
  laneDensity: number;
  timeLoss: number;
}

export const MEASURE_NAMES = [
  "sampledSeconds",
  "speed",
  "density",
  "flow",
  "waitingTime",
  "entered",
  "departed",
  "speedRelative",
  "laneDensity",
  "timeLoss",
] as const;

export interface MeasuredPlace {
  edge: Edge;
  /** An index into the network's lanes, where lanes are measured apart. */
  lane?: number;
  measures: Measures;
}

function measuresOf(
  sums: ArrayLike<number>,
  periodS: number,
  metres: number,
  laneMetres: number,
  limit = Number.NaN,
): Measures {
  const seconds = sums[Sum.seconds]!;
  const speed = sums[Sum.metres]! / seconds;
  return {
    sampledSeconds: seconds,
    speed,
    density: (1000 * seconds) / periodS / metres,
    flow: (3600 * sums[Sum.frontMetres]!) / periodS / metres,
    waitingTime: sums[Sum.waiting]!,
    entered: sums[Sum.entered]!,
    departed: sums[Sum.departed]!,
    speedRelative: speed / limit,
    laneDensity: (1000 * seconds) / periodS / laneMetres,
    timeLoss: Number.isNaN(limit) ? Number.NaN : sums[Sum.lostSeconds]!,
  };
}

/** Each edge, or each lane, that had a vehicle in the interval, in the network's order. */
export function measuredIn({ begin, end, lanes, sums }: Interval, edges: Edges, byLane: boolean): MeasuredPlace[] {
  const { network, ofLane, all } = edges;
  const sumsAt = (index: number) => sums.subarray(index * Sum.COUNT, (index + 1) * Sum.COUNT);
  if (byLane)
    return Array.from(lanes, (lane, index) => {
      const { length, speedLimit } = network.lanes[lane]!;
      return {
        edge: all[ofLane[lane]!]!,
        lane,
        measures: measuresOf(sumsAt(index), end - begin, length, length, speedLimit),
      };
    });
  const totals = new Map<Edge, number[]>();
  for (const [index, lane] of lanes.entries()) {
    const edge = all[ofLane[lane]!]!;
    const before = totals.get(edge);
    totals.set(
      edge,
      Array.from(sumsAt(index), (value, sum) => value + (before?.[sum] ?? 0)),
    );
  }
  return [...totals].map(([edge, total]) => {
    const laneMetres = edge.lanes.reduce((sum, lane) => sum + network.lanes[lane]!.length, 0);
    return { edge, measures: measuresOf(total, end - begin, edge.length, laneMetres, edge.speedLimit) };
  });
}
