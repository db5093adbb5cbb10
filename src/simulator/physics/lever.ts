import type { Point } from "../../road/index.js";
import type { Chassis } from "./chassis.js";
import { addTo, cross, dot, plus, ZERO } from "./vector.js";

/** One direction in which a part pushes or twists a chassis, with the impulse that it has given in this step. */
export class Lever {
  impulse = 0;
  /** The change in `speed` for each unit of impulse. */
  mobility = 1;
  private direction: Point = ZERO;
  private arm: Point = ZERO;
  private twist: Point = ZERO;

  constructor(private readonly chassis: Chassis) {}

  /** With no point, it twists about the direction. */
  aim(direction: Point, at?: Point): void {
    const { chassis } = this;
    this.direction = at ? direction : ZERO;
    this.arm = at ? cross(plus(at, chassis.centre, -1), direction) : direction;
    this.twist = chassis.spinFrom(this.arm);
    this.mobility = Math.max(1e-12, (at ? 1 / chassis.design.massKg : 0) + dot(this.arm, this.twist));
  }

  get speed(): number {
    return dot(this.chassis.velocity, this.direction) + dot(this.chassis.spin, this.arm);
  }

  set(impulse: number): void {
    const { chassis } = this;
    addTo(chassis.velocity, this.direction, (impulse - this.impulse) / chassis.design.massKg);
    addTo(chassis.spin, this.twist, impulse - this.impulse);
    this.impulse = impulse;
  }

  /** Gives the last step's impulse again, which is the best first guess for this one's. */
  repeat(): void {
    const { impulse } = this;
    this.impulse = 0;
    this.set(impulse);
  }
}
