import type { SimulatorCommand, SimulatorStatus } from "../../protocol/index.js";
import type { Inheritance, Scenario } from "../../simulator/index.js";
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
}

/** The host asks for one frame at a time, so no queue can grow. */
export type ToWorker = { kind: "next" } | { kind: "command"; command: SimulatorCommand };

export type FromWorker =
  | { kind: "frame"; bytes: Uint8Array }
  | { kind: "status"; status: SimulatorStatus }
  | { kind: "report"; level: "info" | "warning"; text: string }
  /** The job cannot be done, and the worker ends. */
  | { kind: "fault"; text: string };
