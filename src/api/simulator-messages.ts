import * as z from "zod";
import { DRIVING_COMMANDS, type PhysicsStatus } from "./driving-messages.js";
import { FLOW_COMMANDS, type FlowStatus } from "./flow-messages.js";

/** The controller under which our own simulator plays. */
export const INTERNAL = "internal";

/** Our simulator's trailer is a vehicle of its own in a frame, named after what tows it. */
export const trailerName = (towing: string): string => `${towing}:trailer`;
/** The name of the vehicle that tows this trailer. Any other name is returned unchanged. */
export const towingName = (name: string): string => name.replace(/:trailer$/, "");

/** From the page, through the host, to each part of the simulation. Points are in the road's coordinates. */
export const simulatorCommandSchema = z.discriminatedUnion("command", [
  /** Vehicles for each kilometre of driving lane. */
  z.object({ command: z.literal("density"), perKm: z.number().min(0).max(200) }),
  z.object({ command: z.literal("obstacle"), x: z.number(), y: z.number() }),
  z.object({ command: z.literal("clear-obstacles") }),
  z.object({ command: z.literal("send"), name: z.string(), x: z.number(), y: z.number() }),
  /** The vehicle whose behaviour tree the status is to show. With no name, none. */
  z.object({ command: z.literal("watch"), name: z.string().optional() }),
  ...DRIVING_COMMANDS,
  ...FLOW_COMMANDS,
]);
export type SimulatorCommand = z.output<typeof simulatorCommandSchema>;

/** One node of a behaviour tree, in depth-first order, and what it did in the last tick. */
export interface TreeLine {
  label: string;
  depth: number;
  status: "idle" | "success" | "failure";
}

export interface DriverTrace {
  name: string;
  tree: string;
  lines: TreeLine[];
  blackboard: Record<"state" | "control" | "threshold", Record<string, number | boolean | string>>;
}

/** From the simulation back to the page. Each part fills in its own field. */
export interface SimulatorStatus {
  physics?: PhysicsStatus;
  flow?: FlowStatus;
  traffic?: { vehicles: number; perKm: number; maxPerKm: number; obstacles: number; watched?: DriverTrace };
}

/** Why it runs: the user opened a scenario, there is no player, or it drives the `adopted` players' vehicles on. */
export type InternalRole = "scenario" | "fallback" | "adopted";

export interface InternalState {
  running: { role: InternalRole; adopted: string[]; status: SimulatorStatus } | undefined;
  /** Of the user's own vehicle, in another player's run. */
  driver?: SimulatorStatus;
  /** A player that sends no more frames, from whose last scene it could go on. */
  offer: { controller: string; cause: "paused" | "ended" | "lost" | "silent" } | undefined;
}
