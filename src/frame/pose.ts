import type { Columns } from "./columns.js";

export const RADIANS_PER_DEGREE = Math.PI / 180;

/** The same direction in (-π, π]. */
export function wrapAngle(radians: number): number {
  if (radians > -Math.PI && radians <= Math.PI) return radians;
  const wrapped = radians - 2 * Math.PI * Math.round(radians / (2 * Math.PI));
  return wrapped <= -Math.PI ? Math.PI : wrapped;
}

/** SUMO's angle is in degrees, clockwise from north. */
export function headingFromSumoAngle(degrees: number): number {
  return wrapAngle((90 - degrees) * RADIANS_PER_DEGREE);
}

/** Moves a slot's position along the vehicle's own pitched and rolled axes (ISO 8855), in metres. */
export function shiftAlongAxes(
  columns: Columns<unknown>,
  slot: number,
  forward: number,
  left: number,
  up: number,
): void {
  const heading = columns.heading[slot]!;
  const pitch = columns.pitch[slot]!;
  const roll = columns.roll[slot]!;
  let side = left;
  let height = up;
  if (roll !== 0) {
    side = left * Math.cos(roll) - up * Math.sin(roll);
    height = left * Math.sin(roll) + up * Math.cos(roll);
  }
  let ahead = forward;
  if (pitch !== 0) {
    ahead = forward * Math.cos(pitch) + height * Math.sin(pitch);
    height = height * Math.cos(pitch) - forward * Math.sin(pitch);
  }
  const cos = Math.cos(heading);
  const sin = Math.sin(heading);
  columns.x[slot]! += ahead * cos - side * sin;
  columns.y[slot]! += ahead * sin + side * cos;
  columns.z[slot]! += height;
}
