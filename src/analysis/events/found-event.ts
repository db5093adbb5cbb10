import type { RunEvent } from "../../frame/index.js";

/** Its times are on its episode's own clock, and its position is in the episode's own road's coordinates. */
export interface FoundEvent extends RunEvent {
  time: number;
  /** The player said so. Otherwise it was worked out from poses. */
  isReported?: boolean;
  /** The id of a note that the user can change. */
  note?: number;
}
