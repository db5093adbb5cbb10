import * as z from "zod";
import type { PlaceRef } from "../road/index.js";

/** Those that are worked out from a run. An edgeData file that is open brings its own. */
export const ROAD_MEASURES = ["speed", "speedRelative", "density", "flow", "waitingTime", "timeLoss"] as const;

export const measuresRequestSchema = z.object({
  measure: z.string(),
  /** The interval that holds this time of the scene's clock is meant. */
  at: z.number(),
  /** Seconds, or 0 for the whole run. By default an edgeData file's own intervals, and else the whole run. */
  period: z.number().min(0).optional(),
  /** The controllers of each side that is wanted. With none, the whole run's. */
  sides: z.array(z.array(z.string())).max(2).default([]),
  /** The second side less the first, in place of both. */
  isDifference: z.boolean().optional(),
});
export type MeasuresRequest = z.output<typeof measuresRequestSchema>;

/** An edge or a lane, in the measure's unit. */
export interface RankedPlace {
  place: PlaceRef;
  id: string;
  street?: string;
  value: number;
  /** Seconds, where that is what it is ranked by. */
  timeLoss?: number;
}

export interface MeasuredSide {
  /** Indexes into the network's lanes, and a value for each. A lane without data is left out. */
  lanes: number[];
  values: number[];
  /** The worst first. */
  worst: RankedPlace[];
}

export interface RoadMeasures {
  /** From 0 to 1. Until it is 1, the values are of what has been read so far. */
  progress: number;
  /** The interval, on the scene's clock. Undefined with no data for that time. */
  span?: { begin: number; end: number };
  /** They are an edgeData file's. */
  isRead: boolean;
  /** Only one of two sides has an edgeData file with the measure, and so it is not used. */
  isOneSided: boolean;
  /** Of nearly all values of the whole run, so that one scale serves at every time. `isClipped` if some lie beyond. */
  range: { min: number; max: number; isClipped: boolean };
  sides: MeasuredSide[];
}

/** One side's traffic, without people. */
export interface Totals {
  /** Of its whole run. */
  durationS: number;
  vehicles: number;
  /** Those that left before the end of the time that is counted. */
  finished: number;
  /** m/s: all distance over all time. Null with none. */
  meanSpeed: number | null;
  /** Seconds below 0.1 m/s, of all vehicles together. */
  waitingS: number;
}

export interface ComparedTotals {
  progress: number;
  /** The time that all sides have, which is all that is counted. With none in common, each side's whole run is. */
  span?: { begin: number; end: number };
  sides: Totals[];
}
