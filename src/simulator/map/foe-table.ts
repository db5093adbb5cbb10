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
    const rows = byPath.flat();
    this.first = new Int32Array(byPath.length + 1);
    for (const [path, foes] of byPath.entries()) this.first[path + 1] = this.first[path]! + foes.length;
    this.way = Int32Array.from(rows, ({ way }) => way);
    this.clearAt = Float64Array.from(rows, ({ clearAt }) => clearAt);
    this.clearAtLarge = Float64Array.from(rows, ({ clearAtLarge }) => clearAtLarge);
    this.hasPriority = Uint8Array.from(rows, ({ hasPriority }) => Number(hasPriority));
  }

  has(path: number): boolean {
    return this.first[path + 1]! > this.first[path]!;
  }
}
