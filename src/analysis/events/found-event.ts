import type { RunEvent } from "../../frame/index.js";

/** Its times are on its episode's own clock, and its position is in the episode's own road's coordinates. */
export interface FoundEvent extends RunEvent {
  time: number;
  /** The player said so. Otherwise it was worked out from poses. */
  isReported?: boolean;
  /** The id of a note that the user can change. */
  note?: number;
}

/** Seconds. A value under its threshold is a conflict. */
export interface Thresholds {
  ttc: number;
  pet: number;
}

/** Those of SUMO's SSM device. */
export const DEFAULT_THRESHOLDS: Thresholds = { ttc: 3, pet: 2 };
