import { type Columns, createColumns } from "./columns.js";
import type { VehicleDescription } from "./vehicle.js";

/** Signal id to state: one of SUMO's letters `ruyYgGoOs` for each link or head that the signal controls. */
export type SignalStates = Readonly<Record<string, string>>;

/** What one player said for one instant. In memory a frame stands alone; only the codecs leave out what is known. */
export interface Frame extends Columns<VehicleDescription> {
  controller: string;
  /** Seconds on the player's own clock. */
  time: number;
  /** True when a vehicle that is missing here is gone. */
  complete: boolean;
  removed: string[];
  /** A state holds until a later frame names the same signal. */
  signals?: SignalStates;
  run?: string;
  sequence?: number;
}

export function createFrame(controller: string, time: number, complete: boolean, capacity = 1): Frame {
  return Object.assign(createColumns<VehicleDescription>(capacity), { controller, time, complete, removed: [] });
}
