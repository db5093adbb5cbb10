import type { AxleData, Build } from "../build.js";
import type { Chassis } from "../chassis.js";
import type { Controls } from "../controls.js";
import type { Design } from "../design.js";
import type { Ground } from "../ground.js";
import { clamp, vector } from "../vector.js";
import { AntiRollBar } from "./anti-roll-bar.js";
import { Brake } from "./brake.js";
import { Suspension } from "./suspension.js";
import { Tyre } from "./tyre.js";
import { Wheel } from "./wheel.js";

/** The track, as a share of the body's width. */
const TRACK = 0.86;

/** One wheel, or a left and a right one with a bar between them. */
export class Axle {
  readonly wheels: Wheel[];
  private readonly bar: AntiRollBar;

  /** `load` is the newtons on it at rest. */
  constructor(
    chassis: Chassis,
    readonly data: AxleData,
    tyres: Build["tyres"],
    load: number,
  ) {
    const { length, width } = chassis.design.box;
    const each = load / data.wheels.count;
    const suspension = new Suspension(data.suspension, each);
    const brake = new Brake(data.brake * each * data.wheels.radius, data.handbrake * each * data.wheels.radius);
    this.bar = new AntiRollBar(data.antiRollBar * suspension.stiffness);
    this.wheels = (data.wheels.count === 2 ? [1, -1] : [0]).map((side) => {
      const place = vector(data.at * length, (side * TRACK * width) / 2, 0);
      return new Wheel(chassis, place, data.wheels, new Tyre(tyres[data.wheels.tyre]!), brake, suspension);
    });
  }

  findGround(ground: Ground): void {
    for (const wheel of this.wheels) wheel.findGround(ground);
  }

  applySuspension(dtS: number): void {
    const { wheels, bar } = this;
    const travel = ({ contact, suspension }: Wheel) =>
      clamp(contact.compression, -suspension.travel, suspension.travel);
    wheels.forEach(
      (wheel, at) => void wheel.applySuspension(bar.force(travel(wheel), travel(wheels.at(at - 1)!)), dtS),
    );
  }

  /** Each wheel points along its own circle about the turn's centre, as Ackermann's linkage has it. */
  begin(steering: number, { wheelbase, lock }: Design, controls: Controls, hasAbs: boolean, dtS: number): void {
    const tangent = Math.tan((steering * this.data.steering) / lock);
    for (const wheel of this.wheels) {
      const angle = Math.atan2(tangent, 1 - (tangent * wheel.place.y) / wheelbase);
      wheel.begin(angle, wheel.brake.torque(controls.brake, controls.handbrake, hasAbs, wheel), dtS);
    }
  }
}
