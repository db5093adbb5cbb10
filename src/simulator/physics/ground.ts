import type { Point } from "../../road/index.js";
import { UP } from "./vector.js";

export interface GroundSample {
  readonly z: number;
  readonly normal: Point;
  /** A factor on the tyre's friction: 1 on dry asphalt. */
  readonly grip: number;
}

/** What lies under a point. Where there are several levels, it gives the one near the point's height. */
export type Ground = (point: Point) => GroundSample;

const LEVEL: GroundSample = { z: 0, normal: UP, grip: 1 };
export const levelGround: Ground = () => LEVEL;

export const heightOfPlane = (through: Point, normal: Point, at: Point): number =>
  through.z - (normal.x * (at.x - through.x) + normal.y * (at.y - through.y)) / normal.z;

export const plane =
  (through: Point, normal: Point): Ground =>
  (at) => ({ z: heightOfPlane(through, normal, at), normal, grip: 1 });
