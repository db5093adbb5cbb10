const SWEEPS = 24;

/** Heights at the corners of square cells, row by row. NaN is a height not yet known. */
export class HeightGrid {
  readonly heights: Float64Array;

  constructor(
    readonly minX: number,
    readonly minY: number,
    readonly cell: number,
    readonly columns: number,
    readonly rows: number,
  ) {
    this.heights = new Float64Array(columns * rows).fill(Number.NaN);
  }

  /** Clamped to the grid. */
  at(column: number, row: number): number {
    const clamp = (value: number, count: number) => Math.max(0, Math.min(count - 1, value));
    return this.heights[clamp(row, this.rows) * this.columns + clamp(column, this.columns)]!;
  }

  /** Lowers the corners of the cell around (x, y) to at most z. */
  press(x: number, y: number, z: number): void {
    const column = Math.floor((x - this.minX) / this.cell);
    const row = Math.floor((y - this.minY) / this.cell);
    if (column < 0 || row < 0 || column >= this.columns - 1 || row >= this.rows - 1) return;
    const first = row * this.columns + column;
    for (const i of [first, first + 1, first + this.columns, first + this.columns + 1]) {
      if (!(this.heights[i]! <= z)) this.heights[i] = z;
    }
  }

  /** Stretches a membrane over the known heights: Laplace's equation, solved from coarse to fine. */
  fill(): void {
    const { columns, rows, heights } = this;
    const unknown = [...heights.keys()].filter((i) => Number.isNaN(heights[i]));
    if (unknown.length === 0) return;
    const coarse = new HeightGrid(0, 0, 1, Math.ceil(columns / 2), Math.ceil(rows / 2));
    const parent = (i: number) => (Math.floor(i / columns) >> 1) * coarse.columns + ((i % columns) >> 1);
    heights.forEach((z, i) => {
      if (!Number.isNaN(z)) coarse.heights[parent(i)] = z;
    });
    coarse.fill();
    for (const i of unknown) heights[i] = coarse.heights[parent(i)]!;
    for (let sweep = 0; sweep < SWEEPS; sweep++) {
      for (const i of unknown) {
        heights[i] = (heights[i - 1]! + heights[i + 1]! + heights[i - columns]! + heights[i + columns]!) / 4;
      }
    }
  }

  /** Sets the outermost heights, which `fill` needs to be known. */
  frame(z: number): void {
    const { columns, rows, heights } = this;
    heights.fill(z, 0, columns).fill(z, (rows - 1) * columns);
    for (let row = 0; row < rows; row++) heights[row * columns] = heights[(row + 1) * columns - 1] = z;
  }
}
