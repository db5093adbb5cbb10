import { withRoom } from "./numbers.js";

/** A rectangle that covers more cells than this is compared with every other in place of being sorted. */
const MOST_CELLS = 40_000;

/** Whether the rectangles that begin at two places of `bounds` touch or overlap. */
const meet = (bounds: Float64Array, a: number, b: number) =>
  bounds[a]! <= bounds[b + 2]! &&
  bounds[b]! <= bounds[a + 2]! &&
  bounds[a + 1]! <= bounds[b + 3]! &&
  bounds[b + 1]! <= bounds[a + 3]!;

/**
 * Finds the rectangles that touch or overlap, in a time that grows with their number. Each is entered in the square
 * cells that it covers. The cells are hashed, so a scene's extent costs nothing.
 */
export class NearPairs {
  /** By bucket: its latest entry, or -1. */
  private latest = new Int32Array(0);
  /** By entry: its rectangle, its cell's column and row, and the entry before it in the bucket. */
  private entries = new Int32Array(0);

  /**
   * Visits each pair once, with the lower index first. `bounds` has four numbers for each rectangle: its least x and y,
   * and its greatest, in metres. One with NaN among them meets nothing.
   */
  each(bounds: Float64Array, count: number, cellM: number, visit: (a: number, b: number) => void): void {
    const cellsPerMetre = 1 / cellM;
    const buckets = 1 << (32 - Math.clz32(4 * count));
    if (this.latest.length !== buckets) this.latest = new Int32Array(buckets);
    const latest = this.latest.fill(-1);
    let used = 0;
    const wide: number[] = [];
    for (let b = 0; b < count; b++) {
      const left = Math.floor(bounds[4 * b]! * cellsPerMetre);
      const bottom = Math.floor(bounds[4 * b + 1]! * cellsPerMetre);
      const columns = Math.floor(bounds[4 * b + 2]! * cellsPerMetre) - left + 1;
      const rows = Math.floor(bounds[4 * b + 3]! * cellsPerMetre) - bottom + 1;
      if (columns * rows > MOST_CELLS) wide.push(b);
      if (!(columns * rows <= MOST_CELLS)) continue;
      this.entries = withRoom(this.entries, used + 4 * columns * rows);
      const { entries } = this;
      for (let across = 0; across < columns; across++) {
        for (let up = 0; up < rows; up++) {
          const column = (left + across) | 0;
          const row = (bottom + up) | 0;
          const bucket = (Math.imul(row, 0x9e3779b1) + column) & (buckets - 1);
          for (let entry = latest[bucket]!; entry >= 0; entry = entries[entry + 3]!) {
            const a = entries[entry]!;
            if (entries[entry + 1] !== column || entries[entry + 2] !== row || !meet(bounds, 4 * a, 4 * b)) continue;
            // Of the cells that two share, only the lowest on the left reports them.
            const isLeftmost = across === 0 || (Math.floor(bounds[4 * a]! * cellsPerMetre) | 0) === column;
            const isLowest = up === 0 || (Math.floor(bounds[4 * a + 1]! * cellsPerMetre) | 0) === row;
            if (isLeftmost && isLowest) visit(a, b);
          }
          entries[used] = b;
          entries[used + 1] = column;
          entries[used + 2] = row;
          entries[used + 3] = latest[bucket]!;
          latest[bucket] = used;
          used += 4;
        }
      }
    }
    const compared = new Set<number>();
    for (const a of wide) {
      compared.add(a);
      for (let b = 0; b < count; b++)
        if (meet(bounds, 4 * a, 4 * b) && !compared.has(b)) visit(Math.min(a, b), Math.max(a, b));
    }
  }
}
