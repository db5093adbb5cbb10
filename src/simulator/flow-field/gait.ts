import type { VehicleDescription } from "../../frame/index.js";
import type { FlowSettings } from "./schema.js";

/** How agents move, in cells and seconds. */
export interface Gait {
  readonly speed: number;
  readonly acceleration: number;
  /** Middles never come nearer than `body`. Within `comfort`, they steer apart. */
  readonly body: number;
  readonly comfort: number;
  /** One who is this near to a target has arrived. */
  readonly arrival: number;
}

/** In metres and seconds. The walking speed is Weidmann's (1993). */
const HABITS = {
  drones: { speed: 10, acceleration: 8, space: 2.8, arrival: 5 },
  crowd: { speed: 1.34, acceleration: 3, space: 0.6, arrival: 1.5 },
};

/** The description has a box. */
export function gaitOf(settings: FlowSettings, { boundingBox }: VehicleDescription, cellM: number): Gait {
  const { speed, acceleration, space, arrival } = HABITS[settings.kind];
  const { length, width, height } = boundingBox!;
  // Boxes this far apart cannot overlap, however they are turned.
  const body = Math.hypot(length, width, settings.kind === "crowd" ? 0 : height) + 0.02;
  return {
    speed: (settings.speed ?? speed) / cellM,
    acceleration: acceleration / cellM,
    body: body / cellM,
    comfort: (body + space) / cellM,
    arrival: Math.max(1, arrival / cellM),
  };
}
