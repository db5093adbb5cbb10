import { clamp } from "../vector.js";

/** Below this many m/s, ABS lets a wheel lock, so that the vehicle can come to rest. */
const ABS_FROM = 1.5;
const ABS_RESPONSE_S = 0.02;

/** What a wheel's sensors tell. */
export interface WheelReading {
  /** m/s of the ground under it, and of its tread. */
  readonly groundSpeed: number;
  readonly treadSpeed: number;
  /** Newtons along the ground in the last step, and the most that there could be. */
  readonly force: number;
  readonly grip: number;
  readonly peakSlip: number;
  readonly radius: number;
  readonly inertia: number;
}

export class Brake {
  /** N·m, fully applied. */
  constructor(
    private readonly pedalTorque: number,
    private readonly handbrakeTorque: number,
  ) {}

  /** ABS allows what the road turns the wheel with, and as much more as brings it to the slip of best grip. */
  torque(pedal: number, handbrake: number, hasAbs: boolean, wheel: WheelReading): number {
    const { groundSpeed, treadSpeed, radius } = wheel;
    let torque = pedal * this.pedalTorque;
    if (hasAbs && Math.abs(groundSpeed) > ABS_FROM) {
      const way = Math.sign(groundSpeed);
      const spare = (way * (treadSpeed - groundSpeed * (1 - 0.9 * wheel.peakSlip))) / radius;
      torque = clamp(-way * wheel.force * radius + (wheel.inertia * spare) / ABS_RESPONSE_S, 0, torque);
    }
    return Math.max(torque, handbrake * this.handbrakeTorque);
  }
}

/** Traction control: the N·m that a driven wheel may get. It is less, the further it spins past its best slip. */
export function tractionLimit({ groundSpeed, treadSpeed, grip, peakSlip, radius }: WheelReading): number {
  const spin = (Math.abs(treadSpeed) - Math.abs(groundSpeed)) / Math.max(4, Math.abs(groundSpeed));
  return grip * radius * clamp(1.15 - (0.15 * spin) / peakSlip, 0.1, 1.05);
}
