import { resizedColumn } from "./attributes.js";
import { type Columns, createColumns, NUMBER_COLUMNS } from "./columns.js";
import type { RunEvent } from "./schemas.js";
import type { ShapeChanges } from "./shapes.js";
import type { VehicleDescription } from "./vehicle.js";

/** Signal id to state: one of SUMO's letters `ruyYgGoOs` for each link or head that the signal controls. */
export type SignalStates = Readonly<Record<string, string>>;

/** One player's vehicles and signals at one time step. In memory a frame stands alone; only the codecs leave out what is known. */
export interface Frame extends Columns<VehicleDescription> {
  controller: string;
  /** Seconds on the player's own clock. */
  time: number;
  /** True when a vehicle that is missing here is gone. */
  complete: boolean;
  removed: string[];
  /** A state holds until a later frame names the same signal. */
  signals?: SignalStates;
  events?: RunEvent[];
  shapes?: ShapeChanges;
  run?: string;
  /** What tells this episode from the others, such as the values of a scenario's variant. */
  runLabel?: string;
  sequence?: number;
  /** Set on the empty frame with which a live run lets go of a player that has ended. */
  endsEpisode?: boolean;
  /** Frames before it were lost, though no `sequence` tells so. */
  followsGap?: boolean;
}

export function createFrame(controller: string, time: number, complete: boolean, capacity = 1): Frame {
  return Object.assign(createColumns<VehicleDescription>(capacity), { controller, time, complete, removed: [] });
}

/** A deep copy, for a frame whose producer reuses its arrays. */
export function copyFrame(frame: Frame): Frame {
  const { count } = frame;
  const columns = createColumns<VehicleDescription>(count);
  for (const column of NUMBER_COLUMNS) columns[column].set(frame[column].subarray(0, count));
  const [names, descriptions] = [frame.names.slice(0, count), frame.descriptions.slice(0, count)];
  const attributes =
    frame.attributes && new Map([...frame.attributes].map(([name, column]) => [name, resizedColumn(column, count)]));
  return { ...frame, ...columns, count, names, descriptions, attributes, removed: [...frame.removed] };
}
