import { MathUtils } from "three";
import { FLAG, type Scene, wrapAngle } from "../../../src/frame/index.js";

const BLINKS_PER_S = 1.5;
const WHEELBASE_PER_LENGTH = 0.6;
const MAX_STEERING_RAD = 0.6;
/** Poses further apart in time than this are not used to estimate motion. */
const MAX_STEP_S = 1.5;
const SECTOR_RAD = Math.PI / 4;
/** A whole number of strides and pedal turns, small enough for a float. */
const TRAVEL_WRAP_M = 800;

/** The `FLAG` bits that may show at this time. Indicators are on at whole seconds, where stills are mostly taken. */
export function lampMaskAt(timeS: number): number {
  return MathUtils.euclideanModulo(timeS * BLINKS_PER_S, 1) < 0.55 ? 0xff : 0xff & ~(FLAG.left | FLAG.right);
}

/**
 * Metres travelled, for wheels and legs, from the pose alone: a picture must not depend on which were drawn before.
 * It is measured along the nearest of eight compass directions, since along the heading itself the least turn far
 * from the origin would count as a long way.
 */
export function travelAt(x: number, y: number, heading: number): number {
  const direction = Math.round(heading / SECTOR_RAD) * SECTOR_RAD;
  return (x * Math.cos(direction) + y * Math.sin(direction)) % TRAVEL_WRAP_M;
}

interface Motion {
  time: number;
  x: number;
  y: number;
  heading: number;
  speed: number;
  steering: number;
}

/** Estimates speed and steering from successive poses, for players that send neither. Only for close vehicles. */
export class MotionEstimator {
  private readonly motions = new Map<string, Motion>();
  private sweptAt = 0;

  of(scene: Scene, slot: number, lengthM: number): Readonly<Motion> {
    const { time } = scene;
    const x = scene.x[slot]!;
    const y = scene.y[slot]!;
    const heading = scene.heading[slot]!;
    let motion = this.motions.get(scene.names[slot]!);
    if (!motion) {
      motion = { time, x, y, heading, speed: 0, steering: 0 };
      this.motions.set(scene.names[slot]!, motion);
    }
    const stepS = time - motion.time;
    if (stepS < 0 || stepS > MAX_STEP_S) motion.speed = motion.steering = 0;
    else if (stepS > 0) {
      const aheadM = (x - motion.x) * Math.cos(heading) + (y - motion.y) * Math.sin(heading);
      motion.speed = aheadM / stepS;
      if (Math.abs(aheadM) > 1e-3) {
        // The bicycle model, smoothed over about a metre.
        const angle = Math.atan((wrapAngle(heading - motion.heading) / aheadM) * lengthM * WHEELBASE_PER_LENGTH);
        const wanted = MathUtils.clamp(angle, -MAX_STEERING_RAD, MAX_STEERING_RAD);
        motion.steering += (wanted - motion.steering) * Math.min(1, Math.abs(aheadM));
      }
    }
    motion.time = time;
    motion.x = x;
    motion.y = y;
    motion.heading = heading;
    return motion;
  }

  /** Forgets vehicles that have not been asked about lately. */
  sweep(time: number): void {
    if (Math.abs(time - this.sweptAt) < MAX_STEP_S) return;
    this.sweptAt = time;
    for (const [key, motion] of this.motions) if (Math.abs(time - motion.time) > MAX_STEP_S) this.motions.delete(key);
  }
}
