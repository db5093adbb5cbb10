import { Box, boxCountOf, depthOf, impactOf, meetingOf, reachOf, writeBoxes } from "./boxes.js";
import type { Pose, Track } from "./track.js";

const CELL_M = 24;
/** No vehicle sweeps more cells. One that claims to is left out, since it would stall the work. */
const MOST_CELLS = 40_000;

function withRoom<Numbers extends Float64Array | Int32Array>(numbers: Numbers, length: number): Numbers {
  if (length <= numbers.length) return numbers;
  const larger = new (numbers.constructor as new (length: number) => Numbers)(Math.ceil(1.3 * length));
  larger.set(numbers);
  return larger;
}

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
  /** For each entry of the grid: its member, its cell's column and row, and the next entry of its bucket. */
  private entries = new Int32Array(64);
  private buckets = new Int32Array(0);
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
    const size = 2 ** Math.ceil(Math.log2(4 * tracks.length + 1));
    if (this.buckets.length !== size) this.buckets = new Int32Array(size);
    const buckets = this.buckets.fill(-1);
    let end = 0;
    for (let member = 0; member < tracks.length; member++) {
      const [minX, minY] = [bounds[4 * member]!, bounds[4 * member + 1]!];
      const [maxX, maxY] = [bounds[4 * member + 2]!, bounds[4 * member + 3]!];
      const [left, right] = [Math.floor(minX / CELL_M), Math.floor(maxX / CELL_M)];
      const [low, high] = [Math.floor(minY / CELL_M), Math.floor(maxY / CELL_M)];
      const cells = (right - left + 1) * (high - low + 1);
      if (!(cells <= MOST_CELLS)) continue;
      this.entries = withRoom(this.entries, end + 4 * cells);
      const { entries } = this;
      for (let column = left; column <= right; column++) {
        for (let row = low; row <= high; row++) {
          const bucket = (Math.imul(column, 73_856_093) ^ Math.imul(row, 19_349_663)) & (size - 1);
          for (let entry = buckets[bucket]!; entry >= 0; entry = entries[entry + 3]!) {
            if (entries[entry + 1] !== column || entries[entry + 2] !== row) continue;
            const at = 4 * entries[entry]!;
            if (bounds[at]! > maxX || bounds[at + 1]! > maxY || bounds[at + 2]! < minX || bounds[at + 3]! < minY)
              continue;
            // Of the cells that the two share, only the first counts.
            const isFirstColumn = column === left || Math.floor(bounds[at]! / CELL_M) === column;
            if (isFirstColumn && (row === low || Math.floor(bounds[at + 1]! / CELL_M) === row))
              onPair(entries[entry]!, member);
          }
          entries[end] = member;
          entries[end + 1] = column;
          entries[end + 2] = row;
          entries[end + 3] = buckets[bucket]!;
          buckets[bucket] = end;
          end += 4;
        }
      }
    }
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
