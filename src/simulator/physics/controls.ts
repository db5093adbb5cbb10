import type { Design } from "./design.js";
import { type Pose, vector } from "./vector.js";

/** Pedals go from 0 to 1, and `steer` from -1, full lock to the right, to 1. */
export interface Controls {
  throttle: number;
  brake: number;
  handbrake: number;
  clutch: number;
  steer: number;
}

export const releasedControls = (): Controls => ({ throttle: 0, brake: 0, handbrake: 0, clutch: 0, steer: 0 });

/** The state that is handed over when the level of detail changes. */
export interface MotionState {
  /** Of the towing body, and then of its trailer. */
  readonly poses: readonly Pose[];
  /** m/s forward. */
  readonly speed: number;
  readonly acceleration: number;
  /** Radians of the front wheels. */
  readonly steering: number;
}

/** A vehicle that is moved by its controls. */
export interface DynamicsModel extends MotionState {
  readonly design: Design;
  readonly controls: Controls;
  /** The m/s² that full throttle gives just now. */
  readonly thrust: number;
}

/** The m/s² that a full brake pedal asks for, on a build whose brakes average 1.5. */
export const FULL_BRAKING = 14;
/** Radians a second. */
export const STEERING_RATE = 2;

/** A vehicle and its trailer in a straight line. */
export function straightState(
  { bodies }: Design,
  speed = 0,
  { x, y, z } = vector(0, 0, 0),
  heading = 0,
  pitch = 0,
): MotionState {
  const poses = bodies.map(({ hitchAt }) => {
    const ahead = bodies[0]!.hitchAt - hitchAt;
    const level = ahead * Math.cos(pitch);
    const place = vector(x + level * Math.cos(heading), y + level * Math.sin(heading), z - ahead * Math.sin(pitch));
    return { ...place, heading, pitch, roll: 0 };
  });
  return { poses, speed, acceleration: 0, steering: 0 };
}
