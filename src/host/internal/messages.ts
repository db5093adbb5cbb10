import type { SimulatorCommand, SimulatorStatus } from "../../api/index.js";
import type { Inheritance, KinematicCollider, Scenario } from "../../simulator/index.js";
import type { Definition } from "../../vehicle-manager/index.js";

/** What the worker is started with. */
export interface Job {
  road: Uint8Array;
  scenario: Scenario;
  scenery?: readonly string[];
  definitions: readonly Definition[];
  inheritance?: Inheritance;
  /** Simulated before the first frame, so that the traffic is already flowing in it. */
  warmUpS: number;
  /** The time of the first frame. */
  startS: number;
  mostByDensity?: number;
  /** For physics: the table beside which builds are looked for. */
  table?: string;
}

/** The host asks for one frame at a time, so no queue can grow. */
export type ToWorker =
  | { kind: "next" }
  /** While paused: asks for the last frame again, with what commands have changed since. */
  | { kind: "revise" }
  | { kind: "command"; command: SimulatorCommand }
  /** Another player's vehicles, for the driven one to hit. */
  | { kind: "others"; others: KinematicCollider[] };

export type FromWorker =
  /** With `nextTime`, the next frame is to be asked for only when it is due, so that it has the newest controls. */
  | { kind: "frame"; bytes: Uint8Array; nextTime?: number }
  /** The answer to `revise`. It has the time and the sequence number of the last frame. */
  | { kind: "revision"; bytes: Uint8Array }
  | { kind: "status"; status: SimulatorStatus }
  | { kind: "report"; level: "info" | "warning"; text: string }
  /** The job cannot be done, and the worker ends. */
  | { kind: "fault"; text: string };
