import { wrapAngle } from "../../frame/index.js";
import type { Point } from "../../road/index.js";
import { type DynamicsModel, FULL_BRAKING, type MotionState, releasedControls, STEERING_RATE } from "./controls.js";
import type { Design } from "./design.js";
import { type Ground, levelGround } from "./ground.js";
import { clamp, GRAVITY, type Pose, toward, vector } from "./vector.js";

/** The m/s² that tyres give, and the share of the motor's power that reaches them. */
const [GRIP, EFFICIENCY] = [9, 0.8];

/** The body's damped oscillation on its springs, about one axis. */
class BodyOscillator {
  private rate = 0;
  constructor(public angle: number) {}

  step(rest: number, frequency: number, dtS: number): number {
    const stiffness = (2 * Math.PI * frequency) ** 2;
    // Implicit, and so stable at any step.
    this.rate =
      (this.rate + stiffness * (rest - this.angle) * dtS) / (1 + Math.sqrt(stiffness) * dtS + stiffness * dtS ** 2);
    this.angle += this.rate * dtS;
    return this.angle;
  }
}

const slopeAlong = ({ x, y, z }: Point, heading: number) =>
  Math.atan2(x * Math.cos(heading) + y * Math.sin(heading), z);

/** The middle level of detail: a bicycle model whose body pitches and rolls on its suspension. It hits nothing. */
export class LightVehicle implements DynamicsModel {
  readonly controls = releasedControls();
  readonly poses: Pose[];
  ground: Ground = levelGround;
  speed: number;
  acceleration: number;
  steering: number;
  private readonly pitch: BodyOscillator;
  private readonly roll: BodyOscillator;

  constructor(
    readonly design: Design,
    state: MotionState,
  ) {
    this.poses = state.poses.map(({ x, y, z, heading, pitch, roll }) => ({ x, y, z, heading, pitch, roll }));
    ({ speed: this.speed, acceleration: this.acceleration, steering: this.steering } = state);
    this.pitch = new BodyOscillator(this.poses[0]!.pitch);
    this.roll = new BodyOscillator(this.poses[0]!.roll);
  }

  get thrust(): number {
    const { powerW, massKg } = this.design;
    return Math.min(GRIP / 2, (EFFICIENCY * powerW) / massKg / Math.max(1, this.speed));
  }

  step(dtS: number): void {
    const { controls, design } = this;
    const { wheelbase, pivotAt, lock, build } = design;
    const pose = this.poses[0]!;
    const before = this.speed;
    const pull = controls.throttle * this.thrust - Math.min(GRIP, controls.brake * FULL_BRAKING);
    this.speed = Math.max(0, before + pull * dtS);
    this.acceleration = (this.speed - before) / dtS;
    this.steering = toward(this.steering, controls.steer * lock, STEERING_RATE * dtS);
    const metres = ((before + this.speed) / 2) * dtS;
    const sharpest = GRIP / Math.max(1, this.speed ** 2);
    const curvature = clamp(Math.tan(this.steering) / wheelbase, -sharpest, sharpest);
    const turn = curvature * metres;
    const middle = pose.heading + turn / 2;
    pose.x += metres * Math.cos(middle) + pivotAt * turn * Math.sin(middle);
    pose.y += metres * Math.sin(middle) - pivotAt * turn * Math.cos(middle);
    pose.heading = wrapAngle(pose.heading + turn);

    const { z, normal } = this.ground(pose);
    const { box, centreOfMass } = design.bodies[0]!;
    const { frequency } = build.axles[0]!.suspension;
    // The angle at which springs of this frequency, a span apart, balance an acceleration at the centre of mass.
    const give = (span: number) => (centreOfMass.height * box.height) / (Math.PI * frequency * span) ** 2;
    const lateral = curvature * this.speed ** 2;
    pose.z += (z - pose.z) * Math.min(1, 20 * dtS);
    pose.pitch = this.pitch.step(
      slopeAlong(normal, pose.heading) - this.acceleration * give(wheelbase),
      frequency,
      dtS,
    );
    const rest = build.leans ? -Math.atan(lateral / GRAVITY) : lateral * give(1.15 * box.width);
    pose.roll = this.roll.step(rest, frequency, dtS);
    if (this.poses[1]) this.tow(pose, this.poses[1], dtS);
  }

  /** A trailer's axles move only along it. */
  private tow(pose: Pose, trailer: Pose, dtS: number): void {
    const [towing, towed] = this.design.bodies;
    const ahead = ({ x, y, heading }: Pose, metres: number) =>
      vector(x + metres * Math.cos(heading), y + metres * Math.sin(heading), 0);
    const hitch = ahead(pose, towing!.hitchAt);
    const axle = ahead(trailer, towed!.box.length * towed!.axles[towed!.axles.length >> 1]!.at);
    trailer.heading = Math.atan2(hitch.y - axle.y, hitch.x - axle.x);
    trailer.x = hitch.x - towed!.hitchAt * Math.cos(trailer.heading);
    trailer.y = hitch.y - towed!.hitchAt * Math.sin(trailer.heading);
    const { z, normal } = this.ground(trailer);
    trailer.z += (z - trailer.z) * Math.min(1, 20 * dtS);
    trailer.pitch = toward(trailer.pitch, slopeAlong(normal, trailer.heading), dtS);
    trailer.roll = toward(trailer.roll, 0, 0.2 * dtS);
  }
}
