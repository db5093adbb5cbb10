import { clamp } from "../vector.js";

/** A rotating part. Drivetrain parts know each other only through this interface. */
export interface Shaft {
  /** Radians a second. */
  readonly speed: number;
  /** The change in speed for each N·m·s. */
  readonly inverseInertia: number;
  applyImpulse(impulse: number): void;
}

/**
 * A friction coupling that drives two shafts toward the same speed. It is warm-started from the last step's impulse.
 */
export class Coupling {
  /** N·m·s from the first shaft to the second, in this step. */
  impulse = 0;
  private limit = 0;

  constructor(
    private readonly from: Shaft,
    private readonly to: Shaft,
  ) {}

  begin(limit: number): void {
    const last = this.impulse;
    this.limit = limit;
    this.impulse = 0;
    this.pass(last);
  }

  solve(): void {
    const { from, to } = this;
    if (this.limit > 0) this.pass(this.impulse + (from.speed - to.speed) / (from.inverseInertia + to.inverseInertia));
  }

  private pass(wanted: number): void {
    const impulse = clamp(wanted, -this.limit, this.limit);
    this.from.applyImpulse(this.impulse - impulse);
    this.to.applyImpulse(impulse - this.impulse);
    this.impulse = impulse;
  }
}
