import type { Point } from "../../road/index.js";
import type { Chassis } from "./chassis.js";
import { addTo, cross, dot, plus, ZERO } from "./vector.js";

/** One linear or angular constraint axis on a chassis, with the impulse accumulated in this step. */
export class ConstraintAxis {
  impulse = 0;
  /** The change in `speed` for each unit of impulse. */
  inverseMass = 1;
  private direction: Point = ZERO;
  private arm: Point = ZERO;
  private twist: Point = ZERO;

  constructor(private readonly chassis: Chassis) {}

  /** Without a point, the axis is angular. */
  setAxis(direction: Point, at?: Point): void {
    const { chassis } = this;
    this.direction = at ? direction : ZERO;
    this.arm = at ? cross(plus(at, chassis.centre, -1), direction) : direction;
    this.twist = chassis.angularVelocityFrom(this.arm);
    this.inverseMass = Math.max(1e-12, (at ? 1 / chassis.design.massKg : 0) + dot(this.arm, this.twist));
  }

  get speed(): number {
    return dot(this.chassis.velocity, this.direction) + dot(this.chassis.angularVelocity, this.arm);
  }

  set(impulse: number): void {
    const { chassis } = this;
    addTo(chassis.velocity, this.direction, (impulse - this.impulse) / chassis.design.massKg);
    addTo(chassis.angularVelocity, this.twist, impulse - this.impulse);
    this.impulse = impulse;
  }

  /** Applies the last step's impulse, as the first guess for this step's. */
  warmStart(): void {
    const { impulse } = this;
    this.impulse = 0;
    this.set(impulse);
  }
}
