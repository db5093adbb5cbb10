import { px } from "../../../../src/analysis/index.js";
import type { Stage } from "../../../scene/index.js";

export type Dot = readonly [x: number, y: number];

/** In CSS pixels: how far outside the picture a thing still counts as in it. */
const MARGIN_PX = 30;
/** Points that are closer than this, in CSS pixels, are one. */
const RESOLUTION_PX = 0.3;

/** The top view as a sheet of paper: from road coordinates to CSS pixels, with y down. */
export class Plan {
  readonly width: number;
  readonly height: number;
  /** Metres to a pixel. */
  readonly pixelM: number;
  private readonly centre: readonly number[];

  constructor(stage: Stage) {
    ({ width: this.width, height: this.height } = stage.size);
    this.pixelM = stage.metresPerPixel();
    this.centre = stage.getView().target;
  }

  dot(x: number, y: number): Dot {
    const { width, height, pixelM, centre } = this;
    return [width / 2 + (x - centre[0]!) / pixelM, height / 2 - (y - centre[1]!) / pixelM];
  }

  /** A point so many pixels ahead of another, along a heading of the road's, and to the left of that. */
  static beside([x, y]: Dot, heading: number, ahead: number, left: number): Dot {
    const [cos, sin] = [Math.cos(heading), Math.sin(heading)];
    return [x + ahead * cos - left * sin, y - ahead * sin - left * cos];
  }

  /** Whether the box around the points reaches into the picture. */
  shows(dots: readonly Dot[]): boolean {
    const reaches = (axis: 0 | 1, side: number) =>
      dots.some((dot) => dot[axis] > -MARGIN_PX) && dots.some((dot) => dot[axis] < side + MARGIN_PX);
    return reaches(0, this.width) && reaches(1, this.height);
  }

  /** Path data through the points. Empty where they are out of the picture. */
  path(dots: readonly Dot[], isClosed: boolean): string {
    if (!this.shows(dots)) return "";
    let [data, last] = ["", undefined as Dot | undefined];
    for (const dot of dots) {
      if (last && Math.hypot(dot[0] - last[0], dot[1] - last[1]) < RESOLUTION_PX) continue;
      data += `${last ? " " : "M"}${px(dot[0])} ${px(dot[1])}`;
      last = dot;
    }
    return isClosed ? `${data}z` : data;
  }
}
