import { wrapAngle } from "../../frame/index.js";
import { type DynamicsModel, FULL_BRAKING } from "./controls.js";
import { Pid } from "./pid.js";
import { clamp } from "./vector.js";

/** It keeps this point on its path: a share of the wheelbase ahead of the rear axle. */
const REFERENCE_POINT_SHARE = 0.6;

/** Sets the controls of either dynamics model, with one PID controller for speed and one for steering. */
export class Autopilot {
  private readonly speed = new Pid({ p: 2, i: 0.8, d: 0.02, maxIntegral: 2.5 });
  private readonly steering = new Pid({ p: 1, i: 0.15, d: 0.04, maxIntegral: 0.01 });

  /** Aims at `speed`, which itself changes by `acceleration`. */
  controlSpeed(
    { controls, speed: now, thrust }: DynamicsModel,
    speed: number,
    acceleration: number,
    dtS: number,
  ): void {
    const stands = speed < 0.05 && acceleration <= 0;
    if (stands) this.speed.reset();
    const wanted = stands ? Math.min(-4, acceleration) : acceleration + this.speed.step(speed - now, dtS);
    controls.throttle = clamp(wanted / Math.max(0.1, thrust), 0, 1);
    controls.brake = clamp(-wanted / FULL_BRAKING, 0, 1);
  }

  /** The point of its path to steer for is this many metres ahead of the box's middle. */
  static lookaheadM({ design: { wheelbase, pivotAt }, speed }: DynamicsModel): number {
    return pivotAt + 1.1 * wheelbase + 1 + 0.45 * Math.abs(speed);
  }

  steer({ controls, design, poses }: DynamicsModel, target: { x: number; y: number }, dtS: number): void {
    const { wheelbase, pivotAt, lock } = design;
    const { x, y, heading } = poses[0]!;
    const guided = pivotAt + REFERENCE_POINT_SHARE * wheelbase;
    const [dx, dy] = [target.x - x - guided * Math.cos(heading), target.y - y - guided * Math.sin(heading)];
    // On a circle, the target's bearing is (the guided point's lead + half its distance) / the radius.
    const curvature =
      wrapAngle(Math.atan2(dy, dx) - heading) / (REFERENCE_POINT_SHARE * wheelbase + Math.hypot(dx, dy) / 2);
    controls.steer = clamp(this.steering.step(Math.atan(curvature * wheelbase), dtS) / lock, -1, 1);
  }
}
