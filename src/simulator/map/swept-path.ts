import type { PathIndex } from "./path-index.js";
import { MutablePoint, planarDistance } from "./paths.js";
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
/** More than the rounding of a heading can move a point of a straight stretch. */
const ROUNDING_M = 0.001;
/** Where a bend begins or ends, it is not the middle of the body that cuts deepest. */
const CHORD_SHARES = [0.25, 0.5, 0.75];
/** Things that differ by more in height pass over each other. */
const HEADROOM_M = 4;
/** Less than this is within the gap that a follower keeps anyway. */
const POSITION_TOLERANCE_M = 2;
/** Offsets into one disc's numbers. */
enum Disc {
  X,
  Y,
  Z,
  RADIUS,
  POSITION,
  SIZE,
}

const [here, ahead, behind] = [new MutablePoint(), new MutablePoint(), new MutablePoint()];

export const sizeOn = (ways: Ways, way: number, size: Size): Size => (ways.isForBicyclesOnly(way) ? BICYCLE : size);

/** The area that a vehicle's body sweeps along a stretch of a path, as discs at most a metre apart. */
export class SweptPath {
  /** Not a typed array: a map has tens of thousands of these, and a typed one is slow to allocate. */
  private readonly discs: number[] = [];
  minX = Number.POSITIVE_INFINITY;
  minY = Number.POSITIVE_INFINITY;
  maxX = Number.NEGATIVE_INFINITY;
  maxY = Number.NEGATIVE_INFINITY;

  /** `isStraight` says that the path has no bend within a body's length of the stretch, which saves looking for one. */
  constructor(
    locate: (position: number, spot: MutablePoint) => void,
    from: number,
    to: number,
    { length, width }: Size,
    isStraight = false,
  ) {
    const pieces = Math.max(1, Math.ceil(to - from));
    const chord = isStraight ? 0 : (1 - 2 * OVERHANG) * length;
    for (let i = 0; i <= pieces; i++) {
      const position = from + ((to - from) * i) / pieces;
      locate(position, here);
      let cutX = 0;
      let cutY = 0;
      let shortest = chord;
      for (let k = 0; chord > 0 && k < CHORD_SHARES.length; k++) {
        const share = CHORD_SHARES[k]!;
        locate(position + (1 - share) * chord, ahead);
        locate(position - share * chord, behind);
        shortest = Math.min(shortest, Math.sqrt((ahead.x - behind.x) ** 2 + (ahead.y - behind.y) ** 2));
        const x = behind.x + (ahead.x - behind.x) * share - here.x;
        const y = behind.y + (ahead.y - behind.y) * share - here.y;
        if (x * x + y * y <= cutX * cutX + cutY * cutY) continue;
        cutX = x;
        cutY = y;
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
    const body = sizeOn(ways, way, size);
    const isStraight = ways.isStraight(way, from - body.length, to + body.length);
    return new SweptPath((position, spot) => ways.locateAround(way, position, spot), from, to, body, isStraight);
  }

  /**
   * True only where the sweep of a stretch would touch none of the strips that `touches` takes. It knows that of a
   * straight stretch that has them all to one side or the other, as most of a lane does, without making the discs.
   */
  static staysClear(
    ways: Ways,
    way: number,
    from: number,
    to: number,
    size: Size,
    index: PathIndex,
    halfWidthOf: (path: number) => number,
  ): boolean {
    const { length, width } = sizeOn(ways, way, size);
    if (!ways.isStraight(way, from - length, to + length)) return false;
    ways.locateAround(way, from, behind);
    ways.locateAround(way, to, ahead);
    const { x, y } = index.paths;
    const run = planarDistance(behind, ahead);
    const east = (ahead.x - behind.x) / run;
    const north = (ahead.y - behind.y) / run;
    const radius = width / 2 + MARGIN_M + ROUNDING_M;
    const pad = radius + LARGE.width / 2;
    let isClear = true;
    index.within(
      Math.min(ahead.x, behind.x) - pad,
      Math.min(ahead.y, behind.y) - pad,
      Math.max(ahead.x, behind.x) + pad,
      Math.max(ahead.y, behind.y) + pad,
      (path, at) => {
        const halfWidth = halfWidthOf(path);
        const startLeft = (y[at]! - behind.y) * east - (x[at]! - behind.x) * north;
        const endLeft = (y[at + 1]! - behind.y) * east - (x[at + 1]! - behind.x) * north;
        isClear &&=
          halfWidth === 0 || Math.max(Math.min(startLeft, endLeft), -Math.max(startLeft, endLeft)) > radius + halfWidth;
      },
    );
    return isClear;
  }

  /** The track of a large vehicle's rear corner, which swings out in a turn. `side` is 1 for the left one, or -1. */
  static ofRearCorner(ways: Ways, way: number, from: number, to: number, side: number): SweptPath {
    const { length, width } = sizeOn(ways, way, LARGE);
    const [front, rear] = [new MutablePoint(), new MutablePoint()];
    const back = (1 - OVERHANG) * length;
    const left = (side * width) / 2;
    const locateCorner = (position: number, spot: MutablePoint) => {
      ways.locateAround(way, position, front);
      ways.locateAround(way, position - (1 - 2 * OVERHANG) * length, rear);
      const apart = Math.sqrt((front.x - rear.x) ** 2 + (front.y - rear.y) ** 2);
      const east = apart > 0 ? (front.x - rear.x) / apart : 1;
      const north = apart > 0 ? (front.y - rear.y) / apart : 0;
      spot.x = front.x - back * east - left * north;
      spot.y = front.y - back * north + left * east;
      spot.z = rear.z;
    };
    return new SweptPath(locateCorner, from, to, { length: 0, width: 0 });
  }

  /** The last position on this sweep that touches the other, or -Infinity. */
  lastTouch(other: SweptPath): number {
    const own = this.discs;
    const theirs = other.discs;
    for (let i = own.length - Disc.SIZE; i >= 0; i -= Disc.SIZE) {
      const x = own[i + Disc.X]!;
      const y = own[i + Disc.Y]!;
      const radius = own[i + Disc.RADIUS]!;
      if (x + radius < other.minX || x - radius > other.maxX || y + radius < other.minY || y - radius > other.maxY)
        continue;
      for (let j = 0; j < theirs.length; j += Disc.SIZE) {
        const dx = x - theirs[j + Disc.X]!;
        const dy = y - theirs[j + Disc.Y]!;
        const clearance = Math.sqrt(dx * dx + dy * dy) - radius - theirs[j + Disc.RADIUS]!;
        if (clearance < 0 && Math.abs(own[i + Disc.Z]! - theirs[j + Disc.Z]!) < HEADROOM_M)
          return own[i + Disc.POSITION]!;
        if (clearance > 3) j += Disc.SIZE * Math.floor(clearance / 1.5 - 1);
      }
    }
    return Number.NEGATIVE_INFINITY;
  }

  /** Whether the two touch at places that lie at quite different positions along them. */
  touchesAtDifferentPositions(other: SweptPath): boolean {
    const own = this.discs;
    const theirs = other.discs;
    for (let i = 0; i < own.length; i += Disc.SIZE) {
      for (let j = 0; j < theirs.length; j += Disc.SIZE) {
        const radiusSum = own[i + Disc.RADIUS]! + theirs[j + Disc.RADIUS]!;
        if (Math.abs(own[i + Disc.POSITION]! - theirs[j + Disc.POSITION]!) < radiusSum + POSITION_TOLERANCE_M) continue;
        if (
          (own[i + Disc.X]! - theirs[j + Disc.X]!) ** 2 + (own[i + Disc.Y]! - theirs[j + Disc.Y]!) ** 2 <
          radiusSum * radiusSum
        )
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
      for (let i = 0; i < discs.length && halfWidth > 0; i += Disc.SIZE) {
        const position = index.paths.project(segment, discs[i + Disc.X]!, discs[i + Disc.Y]!);
        index.paths.onSegment(segment, position, here);
        const isNear =
          (here.x - discs[i + Disc.X]!) ** 2 + (here.y - discs[i + Disc.Y]!) ** 2 <
          (discs[i + Disc.RADIUS]! + halfWidth) ** 2;
        if (isNear && Math.abs(here.z - discs[i + Disc.Z]!) < HEADROOM_M) visit(path, position);
      }
    });
  }
}
