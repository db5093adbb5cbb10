/** A connector that cannot be used at the same time as some other path. */
export interface Foe {
  readonly way: number;
  /** A vehicle on it is out of the way once its tail is past this position. -Infinity: it never was in the way. */
  readonly clearAt: number;
  /** The same, when either of the two is large. */
  readonly clearAtLarge: number;
  /** Its traffic has the right of way. */
  readonly hasPriority: boolean;
}

/** The foes of many paths, in columns. A path's rows run from `first[path]` up to `first[path + 1]`. */
export class FoeTable {
  readonly first: Int32Array;
  readonly way: Int32Array;
  readonly clearAt: Float64Array;
  readonly clearAtLarge: Float64Array;
  readonly hasPriority: Uint8Array;

  constructor(byPath: readonly (readonly Foe[])[]) {
    const rows = byPath.reduce((sum, foes) => sum + foes.length, 0);
    this.first = new Int32Array(byPath.length + 1);
    this.way = new Int32Array(rows);
    this.clearAt = new Float64Array(rows);
    this.clearAtLarge = new Float64Array(rows);
    this.hasPriority = new Uint8Array(rows);
    let row = 0;
    byPath.forEach((foes, path) => {
      for (const { way, clearAt, clearAtLarge, hasPriority } of foes) {
        this.way[row] = way;
        this.clearAt[row] = clearAt;
        this.clearAtLarge[row] = clearAtLarge;
        this.hasPriority[row++] = Number(hasPriority);
      }
      this.first[path + 1] = row;
    });
  }

  has(path: number): boolean {
    return this.first[path + 1]! > this.first[path]!;
  }
}
