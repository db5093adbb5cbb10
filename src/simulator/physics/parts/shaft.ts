import { clamp } from "../vector.js";

/** Something that turns. This is all that the parts of a drivetrain know of each other. */
export interface Shaft {
  /** Radians a second. */
  readonly speed: number;
  /** The change in speed for each N·m·s. */
  readonly mobility: number;
  push(impulse: number): void;
}

/** Friction that tries to make two shafts turn alike. It starts each step from the last one's impulse. */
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
    if (this.limit > 0) this.pass(this.impulse + (from.speed - to.speed) / (from.mobility + to.mobility));
  }

  private pass(wanted: number): void {
    const impulse = clamp(wanted, -this.limit, this.limit);
    this.from.push(this.impulse - impulse);
    this.to.push(impulse - this.impulse);
    this.impulse = impulse;
  }
}
