import type { AxleData } from "../build.js";
import { clamp, GRAVITY } from "../vector.js";

/** Times the spring's stiffness; and times the load at rest, which bounds what any impact can do to the body. */
const [BUMP_STOP, MAX_LOAD] = [8, 6];

/** A spring and a damper, preloaded so that the body rests at its drawn height under any mass. */
export class Suspension {
  /** N/m. */
  readonly stiffness: number;
  readonly travel: number;
  private readonly damping: number;

  constructor(
    data: AxleData["suspension"],
    readonly restingLoad: number,
  ) {
    const [mass, rate] = [restingLoad / GRAVITY, 2 * Math.PI * data.frequency];
    this.stiffness = mass * rate ** 2;
    this.damping = 2 * data.damping * mass * rate;
    this.travel = data.travel;
  }

  /** Newtons, from the metres and m/s of compression beyond rest, and what an anti-roll bar adds. */
  force(compression: number, rate: number, added: number): number {
    const spring = this.restingLoad + this.stiffness * compression;
    if (spring <= 0) return 0;
    const isBottomed = compression > this.travel;
    // The bump stop absorbs most of an impact, so that it does not launch the vehicle.
    const stop = isBottomed && rate > -0.3 ? BUMP_STOP * this.stiffness * (compression - this.travel) : 0;
    const held = Math.min(spring, this.restingLoad + this.stiffness * this.travel);
    return clamp(held + stop + this.damping * rate + added, 0, MAX_LOAD * this.restingLoad);
  }
}
