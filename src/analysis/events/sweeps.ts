import { NearPairs, withRoom } from "../../frame/index.js";
import { Box, boxCountOf, depthOf, impactOf, meetingOf, reachOf, writeBoxes } from "./boxes.js";
import type { Pose, Track } from "./track.js";

const CELL_M = 24;
/** No vehicle sweeps more square metres. One that claims to is left out, since it would stall the work. */
const LARGEST_SWEEP_M2 = 20e6;

/** Every vehicle's boxes at a few moments in a row, the knots, and the pairs that come near each other on the way. */
export class Sweeps {
  /** The members, by their numbers. */
  readonly tracks: Track[] = [];
  private boxes = new Float64Array(1024);
  private used = 0;
  /** For each member: where its boxes begin, and the numbers from one knot to the next. 0 for one that stands. */
  private layout = new Int32Array(64);
  /** For each member: least x and y, and greatest. */
  private bounds = new Float64Array(64);
  private readonly nearPairs = new NearPairs();
  /** The two boxes that `depth` or `impact` last found. */
  private metA = 0;
  private metB = 0;

  constructor(private readonly knots: number) {}

  clear(): void {
    this.tracks.length = this.used = 0;
  }

  /** Gives its number. One that `moves` needs `set` for each further knot. */
  add(track: Track, pose: Pose, moves: boolean): number {
    const member = this.tracks.push(track) - 1;
    const stride = boxCountOf(track) * Box.STRIDE;
    this.layout = withRoom(this.layout, 2 * member + 2);
    this.bounds = withRoom(this.bounds, 4 * member + 4);
    this.layout[2 * member] = this.used;
    this.layout[2 * member + 1] = moves ? stride : 0;
    this.used += moves ? this.knots * stride : stride;
    this.boxes = withRoom(this.boxes, this.used);
    this.bounds[4 * member] = this.bounds[4 * member + 1] = Number.POSITIVE_INFINITY;
    this.bounds[4 * member + 2] = this.bounds[4 * member + 3] = Number.NEGATIVE_INFINITY;
    this.set(member, 0, pose);
    return member;
  }

  moves(member: number): boolean {
    return this.layout[2 * member + 1]! > 0;
  }

  private startOf(member: number, knot: number): number {
    return this.layout[2 * member]! + knot * this.layout[2 * member + 1]!;
  }

  set(member: number, knot: number, pose: Pose): void {
    const { boxes, bounds } = this;
    const [track, start, to] = [this.tracks[member]!, this.startOf(member, knot), 4 * member];
    writeBoxes(track, pose, boxes, start);
    for (let at = start, left = boxCountOf(track); left > 0; left--, at += Box.STRIDE) {
      const [x, y] = [boxes[at + Box.x]!, boxes[at + Box.y]!];
      const [reachX, reachY] = [reachOf(boxes, at, 1, 0), reachOf(boxes, at, 0, 1)];
      if (x - reachX < bounds[to]!) bounds[to] = x - reachX;
      if (y - reachY < bounds[to + 1]!) bounds[to + 1] = y - reachY;
      if (x + reachX > bounds[to + 2]!) bounds[to + 2] = x + reachX;
      if (y + reachY > bounds[to + 3]!) bounds[to + 3] = y + reachY;
    }
  }

  /** Has it paired also with those that come within so many metres of a place. */
  reachAround(member: number, { x, y }: Pose, metres: number): void {
    const [{ bounds }, to] = [this, 4 * member];
    bounds[to] = Math.min(bounds[to]!, x - metres);
    bounds[to + 1] = Math.min(bounds[to + 1]!, y - metres);
    bounds[to + 2] = Math.max(bounds[to + 2]!, x + metres);
    bounds[to + 3] = Math.max(bounds[to + 3]!, y + metres);
  }

  /** Calls back once for each two members whose bounds meet. */
  forPairs(onPair: (a: number, b: number) => void): void {
    const { bounds, tracks } = this;
    for (let at = 0; at < 4 * tracks.length; at += 4) {
      const area = (bounds[at + 2]! - bounds[at]! + CELL_M) * (bounds[at + 3]! - bounds[at + 1]! + CELL_M);
      if (area > LARGEST_SWEEP_M2) bounds[at] = Number.NaN;
    }
    this.nearPairs.each(bounds, tracks.length, CELL_M, onPair);
  }

  /** Metres by which the two are inside each other at a knot. Negative if they are apart. */
  depth(a: number, b: number, knot: number): number {
    let deepest = -1;
    for (let partA = 0; partA < boxCountOf(this.tracks[a]!); partA++) {
      for (let partB = 0; partB < boxCountOf(this.tracks[b]!); partB++) {
        const [atA, atB] = [this.startOf(a, knot) + partA * Box.STRIDE, this.startOf(b, knot) + partB * Box.STRIDE];
        const depth = depthOf(this.boxes, atA, atB);
        if (depth <= deepest) continue;
        deepest = depth;
        this.metA = atA;
        this.metB = atB;
      }
    }
    return deepest;
  }

  /** When the two first touch, in knots from the first. Infinity if they never do. `widthShare` narrows both. */
  impact(a: number, b: number, widthShare = 1): number {
    const [strideA, strideB] = [this.layout[2 * a + 1]!, this.layout[2 * b + 1]!];
    let first = Number.POSITIVE_INFINITY;
    for (let partA = 0; partA < boxCountOf(this.tracks[a]!); partA++) {
      for (let partB = 0; partB < boxCountOf(this.tracks[b]!); partB++) {
        let atA = this.startOf(a, 0) + partA * Box.STRIDE;
        let atB = this.startOf(b, 0) + partB * Box.STRIDE;
        for (let knot = 0; knot + 1 < this.knots && knot < first; knot++, atA += strideA, atB += strideB) {
          const share = impactOf(this.boxes, atA, atA + strideA, atB, atB + strideB, widthShare);
          if (!(knot + share < first)) continue;
          first = knot + share;
          this.metA = share > 0.5 ? atA + strideA : atA;
          this.metB = share > 0.5 ? atB + strideB : atB;
        }
      }
    }
    return first;
  }

  /** Where the last `depth` or `impact` found the two to touch. */
  get meeting(): number[] {
    return meetingOf(this.boxes, this.metA, this.metB);
  }
}
