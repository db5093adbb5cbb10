import { clamp } from "../vector.js";
import { Coupling, type Shaft } from "./shaft.js";

/** It passes torque up to what its engagement allows, and slips beyond that. */
export class Clutch extends Coupling {
  constructor(
    from: Shaft,
    to: Shaft,
    private readonly capacityNm: number,
  ) {
    super(from, to);
  }

  /** `engagement` goes from 0, open, to 1. */
  engage(engagement: number, maxTorque: number, dtS: number): void {
    this.begin(Math.min(engagement * this.capacityNm, maxTorque) * dtS);
  }
}

/** How far an automatic clutch closes: not at all at idle, and fully at `engagementSpeed`. So it never stalls an engine. */
export function automaticEngagement(motorSpeed: number, idle: number, engagementSpeed: number): number {
  return idle > 0 ? clamp((motorSpeed - 1.05 * idle) / (engagementSpeed - 1.05 * idle), 0, 1) : 1;
}
