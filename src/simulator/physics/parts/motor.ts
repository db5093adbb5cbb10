import type { Build } from "../build.js";
import { peakOf, valueAt } from "../curve.js";
import { RPM } from "../design.js";
import { clamp } from "../vector.js";
import type { Shaft } from "./shaft.js";

/** Shares of the idle speed: below which an engine dies, and over which its governor fades. */
const [STALL_SHARE, GOVERNOR_SHARE] = [0.45, 0.25];
/** The share of its peak torque with which it drags at the red line, with the throttle shut. */
const DRAG = 0.2;

/** A combustion engine, which idles and can stall, or an electric motor, which does neither. */
export class Motor implements Shaft {
  speed: number;
  isStalled = false;
  readonly inverseInertia: number;
  /** Radians a second. */
  readonly idle: number;
  readonly redLine: number;
  readonly peakTorque: number;

  constructor(
    private readonly data: Build["motor"],
    private readonly scale: number,
  ) {
    this.idle = data.kind === "electric" ? 0 : data.idleRpm * RPM;
    this.redLine = data.torque.at(-1)![0] * RPM;
    this.peakTorque = peakOf(data.torque)[1] * scale;
    this.inverseInertia = 1 / (data.inertia * scale);
    this.speed = this.idle;
  }

  applyImpulse(impulse: number): void {
    this.speed += impulse * this.inverseInertia;
  }

  /** N·m at full throttle. */
  torqueAt(speed: number): number {
    const limiter = clamp((this.redLine - speed) / (0.02 * this.redLine), 0, 1);
    return this.scale * valueAt(this.data.torque, speed / RPM) * limiter;
  }

  start(): void {
    this.isStalled = false;
    this.speed = Math.max(this.speed, this.idle);
  }

  /** `maxTorque` is what traction control allows. */
  step(throttle: number, maxTorque: number, dtS: number): void {
    const { idle, speed } = this;
    this.isStalled ||= idle > 0 && speed < STALL_SHARE * idle;
    const governor = idle > 0 ? 0.5 * clamp((idle - speed) / (GOVERNOR_SHARE * idle), 0, 1) : 0;
    const full = this.isStalled ? 0 : this.torqueAt(speed);
    const drag = DRAG * this.peakTorque * (this.isStalled ? 1 : Math.max(0, Math.abs(speed) - idle) / this.redLine);
    const braking = Math.min((this.isStalled ? 1 : 1 - throttle) * drag * dtS, Math.abs(speed) / this.inverseInertia);
    this.applyImpulse(
      Math.max(governor * full, Math.min(throttle * full, maxTorque)) * dtS - Math.sign(speed) * braking,
    );
  }
}
