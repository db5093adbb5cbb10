import { lengthOf, type Polyline } from "../../road/index.js";

/** Metres. */
const CELL = 32;
/** A vehicle's position is up to so many metres behind its front. */
const LONGEST_TO_FRONT = 16;
const OTHER_LEVEL_M = 3;

/** A line with a width, along which distance is counted from `from` to `to`. */
export interface Strip {
  points: Polyline;
  from: number;
  to: number;
  /** Metres to each side. */
  reach: number;
}

interface Segment<One> {
  strip: One;
  at: number;
  from: number;
  to: number;
}

export interface Front {
  x: number;
  y: number;
  z: number;
  /** NaN if it is not known. */
  heading: number;
}

export interface StripPlace<One> {
  strip: One;
  distance: number;
}

const cellOf = (column: number, row: number) => ((column & 0x7fff) << 15) | (row & 0x7fff);

/** Finds how far along some strips a vehicle is. A vehicle that is far from all of them costs one look-up. */
export class Strips<One extends Strip = Strip> {
  private readonly cells = new Map<number, Segment<One>[]>();

  /** `leastAlignment` is the cosine of the angle by which a vehicle may face off a strip. */
  constructor(
    strips: readonly One[],
    private readonly leastAlignment: number,
  ) {
    for (const strip of strips) {
      const { points } = strip;
      const scale = (strip.to - strip.from) / (lengthOf(points) || 1);
      for (let at = 0, from = strip.from; at + 3 < points.length; at += 3) {
        const to = from + scale * Math.hypot(points[at + 3]! - points[at]!, points[at + 4]! - points[at + 1]!);
        this.add({ strip, at, from, to });
        from = to;
      }
    }
  }

  private add(segment: Segment<One>): void {
    const [ax = 0, ay = 0, , bx = 0, by = 0] = segment.strip.points.subarray(segment.at);
    const margin = segment.strip.reach + LONGEST_TO_FRONT;
    // In pieces, since a long slanting segment would fill a whole square.
    const pieces = Math.ceil(Math.hypot(bx - ax, by - ay) / CELL);
    const cellsOf = (a: number, b: number, piece: number) => {
      const ends = [piece, piece + 1].map((end) => a + ((b - a) * end) / pieces);
      return [
        Math.floor((Math.min(...ends) - margin) / CELL),
        Math.floor((Math.max(...ends) + margin) / CELL),
      ] as const;
    };
    for (let piece = 0; piece < pieces; piece++) {
      const [[west, east], [south, north]] = [cellsOf(ax, bx, piece), cellsOf(ay, by, piece)];
      for (let column = west; column <= east; column++)
        for (let row = south; row <= north; row++) {
          const known = this.cells.get(cellOf(column, row));
          if (!known) this.cells.set(cellOf(column, row), [segment]);
          else if (known.at(-1) !== segment) known.push(segment);
        }
    }
  }

  private near(x: number, y: number): Segment<One>[] | undefined {
    return this.cells.get(cellOf(Math.floor(x / CELL), Math.floor(y / CELL)));
  }

  /** False only if a vehicle whose position is here cannot be on a strip. */
  isNear(x: number, y: number): boolean {
    return this.near(x, y) !== undefined;
  }

  /** Where strips overlap, as those of a loop do, the one whose distance is nearest to `expected` wins. */
  placeOf({ x, y, z, heading }: Front, expected = 0, accepts?: (strip: One) => boolean): StripPlace<One> | undefined {
    const [cos, sin] = [Math.cos(heading), Math.sin(heading)];
    let [least, found] = [Number.POSITIVE_INFINITY, undefined as StripPlace<One> | undefined];
    for (const { strip, at, from, to } of this.near(x, y) ?? []) {
      const { points, reach } = strip;
      const [dx, dy] = [points[at + 3]! - points[at]!, points[at + 4]! - points[at + 1]!];
      const [px, py, length] = [x - points[at]!, y - points[at + 1]!, Math.sqrt(dx * dx + dy * dy)];
      const along = (px * dx + py * dy) / length;
      const share = Math.min(1, Math.max(0, along / length));
      const aside = Math.sqrt((px - share * dx) ** 2 + (py - share * dy) ** 2);
      const isPastEnd = (at === 0 && along < -0.1) || (at + 6 === points.length && along > length + 0.1);
      if (!(aside <= reach) || isPastEnd || (cos * dx + sin * dy) / length < this.leastAlignment) continue;
      // A log without heights has zeros.
      if (z !== 0 && Math.abs(z - points[at + 2]! - share * (points[at + 5]! - points[at + 2]!)) > OTHER_LEVEL_M)
        continue;
      const distance = from + share * (to - from);
      const cost = aside + Math.abs(distance - expected) / 100;
      if (cost < least && accepts?.(strip) !== false) [least, found] = [cost, { strip, distance }];
    }
    return found;
  }
}
