/** Circles are sorted into square cells this many times as wide as the mean circle. */
const CELL_IN_DIAMETERS = 3;
/** A circle that spans more cells than this along an axis is compared with every other in place of being sorted. */
const WIDEST_IN_CELLS = 16;

/**
 * Finds the circles whose bounding squares overlap, in a time that grows with their number. Each is entered in the cells
 * that it touches. The cells are hashed, so a scene's extent costs nothing.
 */
export class NearPairs {
  /** By bucket: its latest entry, or -1. */
  private latest = new Int32Array(0);
  /** By entry: its circle, its cell's column and row, and the entry before it in the bucket. */
  private entries = new Int32Array(0);

  /** Visits each pair once, with the lower index first. */
  each(
    x: ArrayLike<number>,
    y: ArrayLike<number>,
    radii: Float64Array,
    count: number,
    visit: (a: number, b: number) => void,
  ): void {
    let sum = 0;
    for (let i = 0; i < count; i++) sum += radii[i]!;
    const cellsPerMetre = 1 / Math.max(1, (2 * CELL_IN_DIAMETERS * sum) / count);
    const buckets = 1 << (32 - Math.clz32(4 * count));
    if (this.latest.length !== buckets) this.latest = new Int32Array(buckets);
    const latest = this.latest.fill(-1);
    let { entries } = this;
    let used = 0;
    const wide: number[] = [];
    for (let b = 0; b < count; b++) {
      const radius = radii[b]!;
      if (!(2 * radius * cellsPerMetre <= WIDEST_IN_CELLS)) {
        wide.push(b);
        continue;
      }
      if (used + 4 * (WIDEST_IN_CELLS + 2) ** 2 > entries.length) entries = this.grow();
      const left = Math.floor((x[b]! - radius) * cellsPerMetre) | 0;
      const bottom = Math.floor((y[b]! - radius) * cellsPerMetre) | 0;
      const columns = (Math.floor((x[b]! + radius) * cellsPerMetre) - left) | 0;
      const rows = (Math.floor((y[b]! + radius) * cellsPerMetre) - bottom) | 0;
      for (let across = 0; across <= columns; across++) {
        for (let up = 0; up <= rows; up++) {
          const column = (left + across) | 0;
          const row = (bottom + up) | 0;
          const bucket = (Math.imul(row, 0x9e3779b1) + column) & (buckets - 1);
          for (let entry = latest[bucket]!; entry >= 0; entry = entries[entry + 3]!) {
            const a = entries[entry]!;
            const reach = radii[a]! + radius;
            if (!(Math.abs(x[a]! - x[b]!) < reach && Math.abs(y[a]! - y[b]!) < reach)) continue;
            if (entries[entry + 1] !== column || entries[entry + 2] !== row) continue;
            // Of the cells that two share, only the lowest on the left reports them.
            const isLeftmost = across === 0 || (Math.floor((x[a]! - radii[a]!) * cellsPerMetre) | 0) === column;
            const isLowest = up === 0 || (Math.floor((y[a]! - radii[a]!) * cellsPerMetre) | 0) === row;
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
      for (let b = 0; b < count; b++) {
        const reach = radii[a]! + radii[b]!;
        if (Math.abs(x[a]! - x[b]!) < reach && Math.abs(y[a]! - y[b]!) < reach && !compared.has(b))
          visit(Math.min(a, b), Math.max(a, b));
      }
    }
  }

  private grow(): Int32Array<ArrayBuffer> {
    const larger = new Int32Array(Math.max(4096, 2 * this.entries.length));
    larger.set(this.entries);
    this.entries = larger;
    return larger;
  }
}
