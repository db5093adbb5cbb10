import type { Point } from "../../road/index.js";

/**
 * A reusable point, so that lookups allocate nothing. Throughout the simulator, a field that starts at 0.5 does so to
 * make V8 store it as a double from the start.
 */
export class MutablePoint {
  x = 0.5;
  y = 0.5;
  z = 0.5;
}

/** Many polylines in shared columns. Positions along them are metres, seen from above. */
export class Paths {
  /** Each path's first point; the next path's follows its last. */
  readonly first: Int32Array;
  readonly length: Float64Array;
  readonly x: Float64Array;
  readonly y: Float64Array;
  readonly z: Float64Array;
  readonly along: Float64Array;
  /** Of the segment that starts at each point. */
  readonly heading: Float32Array;
  readonly pitch: Float32Array;

  /** Each line has two points or more. */
  constructor(lines: readonly (readonly Point[])[]) {
    const total = lines.reduce((sum, line) => sum + line.length, 0);
    this.first = new Int32Array(lines.length + 1);
    this.length = new Float64Array(lines.length);
    this.x = new Float64Array(total);
    this.y = new Float64Array(total);
    this.z = new Float64Array(total);
    this.along = new Float64Array(total);
    this.heading = new Float32Array(total);
    this.pitch = new Float32Array(total);
    let at = 0;
    lines.forEach((line, path) => {
      line.forEach(({ x, y, z }, i) => {
        this.x[at] = x;
        this.y[at] = y;
        this.z[at] = z;
        this.along[at] = this.length[path]!;
        const next = line[i + 1];
        if (next) {
          const run = Math.max(1e-3, Math.hypot(next.x - x, next.y - y));
          this.heading[at] = Math.atan2(next.y - y, next.x - x);
          this.pitch[at] = Math.atan2(z - next.z, run);
          this.length[path]! += run;
        }
        at++;
      });
      this.first[path + 1] = at;
    });
  }

  /** The point at which the segment that holds this position starts. */
  segmentAt(path: number, position: number): number {
    let low = this.first[path]!;
    let high = this.first[path + 1]! - 2;
    while (low < high) {
      const middle = (low + high + 1) >> 1;
      if (this.along[middle]! <= position) low = middle;
      else high = middle - 1;
    }
    return low;
  }

  /** Past either end, the path goes straight on. */
  locate(path: number, position: number, spot: MutablePoint): void {
    this.onSegment(this.segmentAt(path, position), position, spot);
  }

  onSegment(at: number, position: number, spot: MutablePoint): void {
    const { x, y, z, along } = this;
    const share = (position - along[at]!) / (along[at + 1]! - along[at]!);
    spot.x = x[at]! + (x[at + 1]! - x[at]!) * share;
    spot.y = y[at]! + (y[at + 1]! - y[at]!) * share;
    spot.z = z[at]! + (z[at + 1]! - z[at]!) * share;
  }

  /** The position on a segment that is nearest to a point. */
  project(at: number, pointX: number, pointY: number): number {
    const { x, y, along } = this;
    const run = along[at + 1]! - along[at]!;
    const ahead = ((pointX - x[at]!) * (x[at + 1]! - x[at]!) + (pointY - y[at]!) * (y[at + 1]! - y[at]!)) / run;
    return along[at]! + Math.max(0, Math.min(run, ahead));
  }
}

/** In metres, seen from above. */
export const planarDistance = (a: Point, b: Point): number => Math.hypot(b.x - a.x, b.y - a.y);

/** A smooth join from one place and heading to another, ends included. */
export function joiningCurve(from: Point, fromHeading: number, to: Point, toHeading: number): Point[] {
  const span = planarDistance(from, to);
  // With handles of this length, a cubic Bézier between symmetric ends is close to a circle's arc.
  const handle = span / (3 * Math.cos(Math.acos(Math.cos(toHeading - fromHeading)) / 4) ** 2);
  const pieces = Math.max(2, Math.min(16, Math.ceil(span)));
  return Array.from({ length: pieces + 1 }, (_, i) => {
    const t = i / pieces;
    const [out, back, share] = [3 * t * (1 - t) ** 2 * handle, 3 * t * t * (1 - t) * handle, t * t * (3 - 2 * t)];
    return {
      x: from.x + (to.x - from.x) * share + out * Math.cos(fromHeading) - back * Math.cos(toHeading),
      y: from.y + (to.y - from.y) * share + out * Math.sin(fromHeading) - back * Math.sin(toHeading),
      z: from.z + (to.z - from.z) * share,
    };
  });
}
