import type { Point } from "../../road/index.js";

/** m/s². */
export const GRAVITY = 9.81;
export const clamp = (value: number, low: number, high: number): number => Math.max(low, Math.min(high, value));
/** Moves a value toward another, by no more than `maxStep`. */
export const toward = (value: number, goal: number, maxStep: number): number =>
  value + clamp(goal - value, -maxStep, maxStep);

export const vector = (x: number, y: number, z: number) => ({ x, y, z });
export const dot = (a: Point, b: Point): number => a.x * b.x + a.y * b.y + a.z * b.z;
export const cross = (a: Point, b: Point) =>
  vector(a.y * b.z - a.z * b.y, a.z * b.x - a.x * b.z, a.x * b.y - a.y * b.x);
export const scaled = (a: Point, by: number) => vector(a.x * by, a.y * by, a.z * by);
/** a + b · by */
export const plus = (a: Point, b: Point, by = 1) => vector(a.x + b.x * by, a.y + b.y * by, a.z + b.z * by);
export const magnitude = (a: Point): number => Math.sqrt(dot(a, a));
export const unit = (a: Point) => scaled(a, 1 / (magnitude(a) || 1));
export const ZERO: Point = vector(0, 0, 0);
export const UP: Point = vector(0, 0, 1);

/** As `plus`, in place. */
export function addTo(to: { x: number; y: number; z: number }, { x, y, z }: Point, by: number): void {
  to.x += x * by;
  to.y += y * by;
  to.z += z * by;
}

/** As in a frame: the middle of the box's underside, in the road's coordinates. */
export interface Pose {
  x: number;
  y: number;
  z: number;
  heading: number;
  pitch: number;
  roll: number;
}

export const POSE_KEYS = ["x", "y", "z", "heading", "pitch", "roll"] as const;

/** As a quaternion. */
export function rotationOf({ heading, pitch, roll }: Pose) {
  const [ch, cp, cr] = [Math.cos(heading / 2), Math.cos(pitch / 2), Math.cos(roll / 2)];
  const [sh, sp, sr] = [Math.sin(heading / 2), Math.sin(pitch / 2), Math.sin(roll / 2)];
  return {
    x: sr * cp * ch - cr * sp * sh,
    y: cr * sp * ch + sr * cp * sh,
    z: cr * cp * sh - sr * sp * ch,
    w: cr * cp * ch + sr * sp * sh,
  };
}

/** A body's forward, left and up, from its quaternion. */
export function axesOf({ x, y, z, w }: Point & { w: number }): [Point, Point, Point] {
  return [
    vector(1 - 2 * (y * y + z * z), 2 * (x * y + z * w), 2 * (x * z - y * w)),
    vector(2 * (x * y - z * w), 1 - 2 * (x * x + z * z), 2 * (y * z + x * w)),
    vector(2 * (x * z + y * w), 2 * (y * z - x * w), 1 - 2 * (x * x + y * y)),
  ];
}
