import type { Columns } from "./columns.js";
import { wrapAngle } from "./pose.js";
import { FLAG } from "./vehicle.js";

/** Offsets into one vehicle's numbers. X and Y are cubics; most others are a start and a change. */
enum At {
  START = 0,
  RATE = 1,
  EASE = 2,
  X = 3,
  Y = 7,
  Z = 11,
  HEADING = 13,
  SWING = 15,
  PITCH = 16,
  ROLL = 18,
  SPEED = 20,
  STEERING = 22,
  ACCELERATION = 24,
  FLAGS = 25,
  STRIDE = 26,
}

/** With samples closer than this, a turn toward the path would show as jitter. */
const MIN_SWING_STEP_S = 0.3;
const MAX_SWING_RAD = 0.22;
/** Assumed where a player gives no speed. */
const FASTEST_MPS = 100;

/** True when the distance is far more than the speed allows. The constant leaves room for SUMO's lane-change hop. */
export function isJump(distanceM: number, fromSpeed: number, toSpeed: number, dtS: number): boolean {
  const speed = Math.max(Math.abs(fromSpeed), Math.abs(toSpeed));
  return distanceM > 1.5 * (Number.isNaN(speed) ? FASTEST_MPS : speed) * dtS + dtS * dtS + 10;
}

/**
 * The paths of many vehicles between two samples each: a cubic tangent to both headings, travelled with constant
 * acceleration. The host and the page both use it, so `dump --at` prints what the viewer shows.
 */
export class Motion {
  private numbers = new Float64Array(64 * At.STRIDE);
  private count = 0;

  clear(): void {
    this.count = 0;
  }

  /** Adds a vehicle that stays at its sample. */
  hold(from: Columns<unknown>, slot: number): void {
    const at = this.count++ * At.STRIDE;
    if (at === this.numbers.length) {
      const larger = new Float64Array(at * 2);
      larger.set(this.numbers);
      this.numbers = larger;
    }
    const n = this.numbers;
    // For so few, a call of `fill` costs more than all the rest.
    for (let offset = 0; offset < At.STRIDE; offset++) n[at + offset] = 0;
    n[at + At.X] = from.x[slot]!;
    n[at + At.Y] = from.y[slot]!;
    n[at + At.Z] = from.z[slot]!;
    n[at + At.HEADING] = from.heading[slot]!;
    n[at + At.PITCH] = from.pitch[slot]!;
    n[at + At.ROLL] = from.roll[slot]!;
    n[at + At.SPEED] = from.speed[slot]!;
    n[at + At.STEERING] = from.steering[slot]!;
    n[at + At.ACCELERATION] = from.acceleration[slot]!;
    n[at + At.FLAGS] = from.flags[slot]!;
  }

  /** Adds a vehicle that moves between two samples. One that teleports waits at the first. */
  move(from: Columns<unknown>, slot: number, fromS: number, to: Columns<unknown>, toSlot: number, toS: number): void {
    this.hold(from, slot);
    const n = this.numbers;
    const at = (this.count - 1) * At.STRIDE;
    const dtS = toS - fromS;
    const dx = to.x[toSlot]! - from.x[slot]!;
    const dy = to.y[toSlot]! - from.y[slot]!;
    const distance = Math.sqrt(dx * dx + dy * dy);
    const fromSpeed = from.speed[slot]!;
    const toSpeed = to.speed[toSlot]!;
    if (!(dtS > 0) || to.flags[toSlot]! & FLAG.teleported || isJump(distance, fromSpeed, toSpeed, dtS)) return;

    n[at + At.START] = fromS;
    n[at + At.RATE] = 1 / dtS;
    const speedSum = Math.abs(fromSpeed) + Math.abs(toSpeed);
    n[at + At.EASE] = speedSum > 0 ? (Math.abs(toSpeed) - Math.abs(fromSpeed)) / speedSum : 0;
    const heading = from.heading[slot]!;
    const turn = wrapAngle(to.heading[toSlot]! - heading);
    if (distance > 0) this.fitCurve(at, dx, dy, heading, turn, dtS >= MIN_SWING_STEP_S);
    n[at + At.Z + 1] = to.z[toSlot]! - from.z[slot]!;
    n[at + At.HEADING + 1] = turn;
    n[at + At.PITCH + 1] = wrapAngle(to.pitch[toSlot]! - from.pitch[slot]!);
    n[at + At.ROLL + 1] = wrapAngle(to.roll[toSlot]! - from.roll[slot]!);
    n[at + At.SPEED + 1] = toSpeed - fromSpeed || 0;
    // What the player does not say follows from the two samples.
    if (Number.isNaN(fromSpeed)) n[at + At.SPEED] = distance / dtS;
    if (Number.isNaN(n[at + At.ACCELERATION])) n[at + At.ACCELERATION] = (toSpeed - fromSpeed) / dtS;
    n[at + At.STEERING + 1] = to.steering[toSlot]! - from.steering[slot]! || 0;
  }

  private fitCurve(at: number, dx: number, dy: number, heading: number, turn: number, swings: boolean): void {
    const n = this.numbers;
    const cos = Math.cos(heading + turn / 2);
    const sin = Math.sin(heading + turn / 2);
    // Negative when reversing. Only the forward part of the step sets the tangents, so a hop at a standstill slides.
    const forward = dx * cos + dy * sin;
    const sideways = dy * cos - dx * sin;
    const halfCos = Math.cos(turn / 2);
    const halfSin = Math.sin(turn / 2);
    // This length makes the cubic follow a circular arc.
    const tangent = (2 * forward) / (1 + halfCos);
    const fromX = tangent * (cos * halfCos + sin * halfSin);
    const fromY = tangent * (sin * halfCos - cos * halfSin);
    const toX = tangent * (cos * halfCos - sin * halfSin);
    const toY = tangent * (sin * halfCos + cos * halfSin);
    n[at + At.X + 1] = fromX;
    n[at + At.X + 2] = 3 * dx - 2 * fromX - toX;
    n[at + At.X + 3] = fromX + toX - 2 * dx;
    n[at + At.Y + 1] = fromY;
    n[at + At.Y + 2] = 3 * dy - 2 * fromY - toY;
    n[at + At.Y + 3] = fromY + toY - 2 * dy;
    if (!swings) return;
    // The nose turns into a lane change, but less than the steep path of a one-step hop would have it.
    const slope = (1.5 * sideways * forward) / (forward * forward + 4);
    n[at + At.SWING] = 4 * MAX_SWING_RAD * Math.tanh(slope / MAX_SWING_RAD);
  }

  /** Writes every vehicle's state at this time into the slots of `out`, in the order of adding. */
  evaluate(timeS: number, out: Columns<unknown>): void {
    const n = this.numbers;
    const { x, y, z, heading, pitch, roll, speed, steering, acceleration, flags } = out;
    for (let slot = 0, at = 0; slot < this.count; slot++, at += At.STRIDE) {
      const u = Math.min(1, Math.max(0, (timeS - n[at + At.START]!) * n[at + At.RATE]!));
      const s = u + n[at + At.EASE]! * u * (u - 1);
      x[slot] = n[at + At.X]! + s * (n[at + At.X + 1]! + s * (n[at + At.X + 2]! + s * n[at + At.X + 3]!));
      y[slot] = n[at + At.Y]! + s * (n[at + At.Y + 1]! + s * (n[at + At.Y + 2]! + s * n[at + At.Y + 3]!));
      z[slot] = n[at + At.Z]! + s * n[at + At.Z + 1]!;
      heading[slot] = n[at + At.HEADING]! + s * (n[at + At.HEADING + 1]! + (1 - s) * n[at + At.SWING]!);
      pitch[slot] = n[at + At.PITCH]! + s * n[at + At.PITCH + 1]!;
      roll[slot] = n[at + At.ROLL]! + s * n[at + At.ROLL + 1]!;
      speed[slot] = n[at + At.SPEED]! + u * n[at + At.SPEED + 1]!;
      steering[slot] = n[at + At.STEERING]! + u * n[at + At.STEERING + 1]!;
      acceleration[slot] = n[at + At.ACCELERATION]!;
      flags[slot] = u > 0 ? n[at + At.FLAGS]! & ~FLAG.teleported : n[at + At.FLAGS]!;
    }
  }
}
