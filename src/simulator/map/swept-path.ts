import type { PathIndex } from "./path-index.js";
import { headingOf, MutablePoint } from "./paths.js";
import type { Ways } from "./ways.js";

/** A body keeps two points on its way, this share of its length from either end. Between them it cuts the bend. */
export const OVERHANG = 0.1;

export interface Size {
  readonly length: number;
  readonly width: number;
}
/** Junctions are laid out for these sizes. What exceeds `SMALL` counts as `LARGE`. */
export const SMALL: Size = { length: 6, width: 2.05 };
export const LARGE: Size = { length: 13.6, width: 2.55 };
const BICYCLE: Size = { length: 1.9, width: 0.7 };
const MARGIN_M = 0.08;
/** Where a bend begins or ends, it is not the middle of the body that cuts deepest. */
const CHORD_SHARES = [0.25, 0.5, 0.75];
/** Things that differ by more in height pass over each other. */
const HEADROOM_M = 4;
/** Less than this is within the gap that a follower keeps anyway. */
const POSITION_TOLERANCE_M = 2;
const [X, Y, Z, RADIUS, POSITION, STRIDE] = [0, 1, 2, 3, 4, 5];

const [here, ahead, behind] = [new MutablePoint(), new MutablePoint(), new MutablePoint()];

export const sizeOn = (ways: Ways, way: number, size: Size): Size => (ways.isForBicyclesOnly(way) ? BICYCLE : size);

/** The area that a vehicle's body sweeps along a stretch of a path, as discs at most a metre apart. */
export class SweptPath {
  private readonly discs: number[] = [];
  minX = Number.POSITIVE_INFINITY;
  minY = Number.POSITIVE_INFINITY;
  maxX = Number.NEGATIVE_INFINITY;
  maxY = Number.NEGATIVE_INFINITY;

  constructor(
    locate: (position: number, spot: MutablePoint) => void,
    from: number,
    to: number,
    { length, width }: Size,
  ) {
    const pieces = Math.max(1, Math.ceil(to - from));
    const chord = (1 - 2 * OVERHANG) * length;
    for (let i = 0; i <= pieces; i++) {
      const position = from + ((to - from) * i) / pieces;
      locate(position, here);
      let [cutX, cutY, shortest] = [0, 0, chord];

      for (const share of chord > 0 ? CHORD_SHARES : []) {
        locate(position + (1 - share) * chord, ahead);
        locate(position - share * chord, behind);
        shortest = Math.min(shortest, Math.sqrt((ahead.x - behind.x) ** 2 + (ahead.y - behind.y) ** 2));
        const x = behind.x + (ahead.x - behind.x) * share - here.x;
        const y = behind.y + (ahead.y - behind.y) * share - here.y;
        if (x * x + y * y > cutX * cutX + cutY * cutY) [cutX, cutY] = [x, y];
      }
      // The middle cuts inside the bend, and the overhangs swing out by over half as much.
      // In a hairpin the two points come close together, and the body reaches past both.
      const surplus = 1.5 * Math.max(0, 0.92 * chord - shortest);
      const radius = width / 2 + MARGIN_M + 0.75 * Math.sqrt(cutX * cutX + cutY * cutY) + surplus;
      const x = here.x + 0.25 * cutX;
      const y = here.y + 0.25 * cutY;
      this.discs.push(x, y, here.z, radius, position);
      this.minX = Math.min(this.minX, x - radius);
      this.minY = Math.min(this.minY, y - radius);
      this.maxX = Math.max(this.maxX, x + radius);
      this.maxY = Math.max(this.maxY, y + radius);
    }
  }

  static of(ways: Ways, way: number, from: number, to: number, size: Size): SweptPath {
    return new SweptPath((position, spot) => ways.locateAround(way, position, spot), from, to, sizeOn(ways, way, size));
  }

  /** The track of a large vehicle's rear corner, which swings out in a turn. `side` is 1 for the left one, or -1. */
  static ofRearCorner(ways: Ways, way: number, from: number, to: number, side: number): SweptPath {
    const { length, width } = sizeOn(ways, way, LARGE);
    const [front, rear] = [new MutablePoint(), new MutablePoint()];
    const locateCorner = (position: number, spot: MutablePoint) => {
      ways.locateAround(way, position, front);
      ways.locateAround(way, position - (1 - 2 * OVERHANG) * length, rear);
      const heading = headingOf(rear, front);
      const [back, left] = [(1 - OVERHANG) * length, (side * width) / 2];
      spot.x = front.x - back * Math.cos(heading) - left * Math.sin(heading);
      spot.y = front.y - back * Math.sin(heading) + left * Math.cos(heading);
      spot.z = rear.z;
    };
    return new SweptPath(locateCorner, from, to, { length: 0, width: 0 });
  }

  /** The last position on this sweep that touches the other, or -Infinity. */
  lastTouch(other: SweptPath): number {
    const [own, theirs] = [this.discs, other.discs];
    for (let i = own.length - STRIDE; i >= 0; i -= STRIDE) {
      for (let j = 0; j < theirs.length; j += STRIDE) {
        const dx = own[i + X]! - theirs[j + X]!;
        const dy = own[i + Y]! - theirs[j + Y]!;
        const clearance = Math.sqrt(dx * dx + dy * dy) - own[i + RADIUS]! - theirs[j + RADIUS]!;
        if (clearance < 0 && Math.abs(own[i + Z]! - theirs[j + Z]!) < HEADROOM_M) return own[i + POSITION]!;
        if (clearance > 3) j += STRIDE * Math.floor(clearance / 1.5 - 1);
      }
    }
    return Number.NEGATIVE_INFINITY;
  }

  /** Whether the two touch at places that lie at quite different positions along them. */
  touchesAtDifferentPositions(other: SweptPath): boolean {
    const [own, theirs] = [this.discs, other.discs];
    for (let i = 0; i < own.length; i += STRIDE) {
      for (let j = 0; j < theirs.length; j += STRIDE) {
        const radiusSum = own[i + RADIUS]! + theirs[j + RADIUS]!;
        if (Math.abs(own[i + POSITION]! - theirs[j + POSITION]!) < radiusSum + POSITION_TOLERANCE_M) continue;
        if ((own[i + X]! - theirs[j + X]!) ** 2 + (own[i + Y]! - theirs[j + Y]!) ** 2 < radiusSum * radiusSum)
          return true;
      }
    }
    return false;
  }

  /** Visits each place where it touches a strip along one of the index's paths. A half-width of 0 skips that path. */
  touches(index: PathIndex, halfWidthOf: (path: number) => number, visit: (path: number, position: number) => void) {
    const { discs } = this;
    const pad = LARGE.width / 2;
    index.within(this.minX - pad, this.minY - pad, this.maxX + pad, this.maxY + pad, (path, segment) => {
      const halfWidth = halfWidthOf(path);
      for (let i = 0; i < discs.length && halfWidth > 0; i += STRIDE) {
        const position = index.paths.project(segment, discs[i + X]!, discs[i + Y]!);
        index.paths.onSegment(segment, position, here);
        const isNear =
          (here.x - discs[i + X]!) ** 2 + (here.y - discs[i + Y]!) ** 2 < (discs[i + RADIUS]! + halfWidth) ** 2;
        if (isNear && Math.abs(here.z - discs[i + Z]!) < HEADROOM_M) visit(path, position);
      }
    });
  }
}
