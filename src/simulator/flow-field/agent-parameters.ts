import type { VehicleDescription } from "../../frame/index.js";
import type { FlowSettings } from "./schema.js";

/** How agents move, in cells and seconds. */
export interface AgentParameters {
  readonly speed: number;
  readonly acceleration: number;
  /** Centres never come nearer than `minDistance`. Within `separationDistance`, agents steer apart. */
  readonly minDistance: number;
  readonly separationDistance: number;
  /** An agent this near to a target has arrived. */
  readonly arrivalDistance: number;
}

/** In metres and seconds. The walking speed is Weidmann's (1993). */
const DEFAULTS = {
  drones: { speed: 10, acceleration: 8, space: 2.8, arrival: 5 },
  crowd: { speed: 1.34, acceleration: 3, space: 0.6, arrival: 1.5 },
};

/** The description must have a bounding box. */
export function agentParametersOf(
  settings: FlowSettings,
  { boundingBox }: VehicleDescription,
  cellM: number,
): AgentParameters {
  const { speed, acceleration, space, arrival } = DEFAULTS[settings.kind];
  const { length, width, height } = boundingBox!;
  // Boxes this far apart cannot overlap, however they are turned.
  const minDistance = Math.hypot(length, width, settings.kind === "crowd" ? 0 : height) + 0.02;
  return {
    speed: (settings.speed ?? speed) / cellM,
    acceleration: acceleration / cellM,
    minDistance: minDistance / cellM,
    separationDistance: (minDistance + space) / cellM,
    arrivalDistance: Math.max(1, arrival / cellM),
  };
}
