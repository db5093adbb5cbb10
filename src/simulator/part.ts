import type { SimulatorCommand, SimulatorStatus } from "../api/index.js";
import type { Frame } from "../frame/index.js";

/** Tells the user something, in a plain sentence. */
export type Report = (level: "info" | "warning", text: string) => void;

/** A subsystem of a simulation, such as lane traffic. Parts step in order, and each adds its vehicles to the frame. */
export interface Part {
  /** From `nowS` to `nowS + dtS`. */
  step(nowS: number, dtS: number): void;
  /** Appends its vehicles. It must set every column, because the frame is reused. */
  write(frame: Frame): void;
  /** Every part sees every command, and acts on those that it knows. */
  command?(command: SimulatorCommand): void;
  /** Finishes the work that commands began and that steps would otherwise carry on. Nothing moves. */
  settle?(): void;
  status?(): SimulatorStatus;
}
