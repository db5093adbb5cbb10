import { InputError } from "../../frame/index.js";

export type Triple = [x: number, y: number, z: number];

/** What a cell holds. A value below `Solid` is what a metre there costs on top of 1. */
export enum Cell {
  Free = 0,
  Solid = 254,
  /** Solid too, and not worth showing. */
  Ground = 255,
}

const [MAX_CELLS, MAX_ALONG_AN_AXIS] = [100_000_000, 32_000];

/**
 * A box of cubic cells. `origin` is its lowest corner, in road coordinates. A **place** is measured from there, in
 * cells. Free cells are zeros, so open sky takes no memory until something is written there.
 */
export class Volume {
  constructor(
    readonly origin: Triple,
    readonly cellM: number,
    readonly nx: number,
    readonly ny: number,
    readonly nz: number,
    readonly cells: Uint8Array = new Uint8Array(nx * ny * nz),
  ) {}

  /** An empty one from corner to corner. It has at least one layer. */
  static between(from: Triple, to: Triple, cellM: number): Volume {
    const countsAt = (size: number) => to.map((end, k) => Math.max(1, Math.ceil((end - from[k]!) / size))) as Triple;
    const fits = ([x, y, z]: Triple) => x * y * z <= MAX_CELLS && Math.max(x, y, z) <= MAX_ALONG_AN_AXIS;
    const counts = countsAt(cellM);
    if (fits(counts)) return new Volume(from, cellM, ...counts);
    let fitting = cellM;
    while (!fits(countsAt(fitting))) fitting = Math.ceil(fitting * 10.1 + 1e-6) / 10;
    const limit = `${MAX_CELLS / 1e6} million in all, and ${MAX_ALONG_AN_AXIS} along a side`;
    throw new InputError(
      `flow.cell: ${cellM} m makes ${counts.join(" × ")} cells, and the limit is ${limit}. A cell of ${fitting} m would fit`,
    );
  }

  /** The same box, with other contents. */
  withCells(cells: Uint8Array): Volume {
    return new Volume(this.origin, this.cellM, this.nx, this.ny, this.nz, cells);
  }

  placeOf(point: Triple): Triple {
    return point.map((metres, k) => (metres - this.origin[k]!) / this.cellM) as Triple;
  }

  pointOf(place: Triple): Triple {
    return place.map((cells, k) => this.origin[k]! + cells * this.cellM) as Triple;
  }

  /** All that lies outside is solid. */
  at(x: number, y: number, z: number): number {
    const { nx, ny, nz } = this;
    if (!(x >= 0 && y >= 0 && z >= 0 && x < nx && y < ny && z < nz)) return Cell.Solid;
    return this.cells[((z | 0) * ny + (y | 0)) * nx + (x | 0)]!;
  }

  /** Raises the cells of a column that lie between two places in height to at least `value`. */
  raiseColumn(x: number, y: number, fromZ: number, toZ: number, value: number): void {
    const { nx, ny, nz, cells } = this;
    for (let z = Math.max(0, Math.floor(fromZ)); z < Math.min(nz, toZ); z++) {
      const cell = (z * ny + y) * nx + x;
      if (cells[cell]! < value) cells[cell] = value;
    }
  }

  /** The same for every cell that a box touches. */
  raiseBox(from: Triple, to: Triple, value: number): void {
    for (let y = Math.max(0, Math.floor(from[1])); y < Math.min(this.ny, to[1]); y++)
      for (let x = Math.max(0, Math.floor(from[0])); x < Math.min(this.nx, to[0]); x++)
        this.raiseColumn(x, y, from[2], to[2], value);
  }

  /** The middle of the free cell that is nearest to a place's own. */
  nearestFree(place: Triple): Triple | undefined {
    const { nx, ny, nz } = this;
    const [cx, cy, cz] = [nx, ny, nz].map((n, k) => Math.max(0, Math.min(n - 1, Math.floor(place[k]!)))) as Triple;
    let best: Triple | undefined;
    let least = Number.POSITIVE_INFINITY;
    for (let r = 0; r * r < least && r < Math.max(nx, ny, nz); r++) {
      for (let z = Math.max(0, cz - r); z <= Math.min(nz - 1, cz + r); z++) {
        for (let y = Math.max(0, cy - r); y <= Math.min(ny - 1, cy + r); y++) {
          const stride = Math.abs(z - cz) === r || Math.abs(y - cy) === r ? 1 : 2 * r;
          for (let x = cx - r; x <= cx + r; x += stride) {
            const squared = (x - cx) ** 2 + (y - cy) ** 2 + (z - cz) ** 2;
            if (squared >= least || this.at(x, y, z) >= Cell.Solid) continue;
            least = squared;
            best = [x + 0.5, y + 0.5, z + 0.5];
          }
        }
      }
    }
    return best;
  }

  /**
   * The cost of the straight line between two places inside. Infinite if that is over `budget`, or if it touches a
   * solid, even at an edge. It walks the cells as Amanatides and Woo (1987) do.
   */
  lineCost(ax: number, ay: number, az: number, bx: number, by: number, bz: number, budget: number): number {
    const { nx, ny, cells } = this;
    const dx = bx - ax;
    const dy = by - ay;
    const dz = bz - az;
    const length = Math.sqrt(dx * dx + dy * dy + dz * dz);
    let cost = length;
    const strideX = dx > 0 ? 1 : -1;
    const strideY = dy > 0 ? nx : -nx;
    const strideZ = dz > 0 ? nx * ny : -nx * ny;
    const perX = 1 / Math.abs(dx);
    const perY = 1 / Math.abs(dy);
    const perZ = 1 / Math.abs(dz);
    let nextX = (dx < 0 ? ax % 1 : 1 - (ax % 1)) * perX;
    let nextY = (dy < 0 ? ay % 1 : 1 - (ay % 1)) * perY;
    let nextZ = (dz < 0 ? az % 1 : 1 - (az % 1)) * perZ;
    let cell = ((az | 0) * ny + (ay | 0)) * nx + (ax | 0);
    for (let share = 0; ; ) {
      const next = Math.min(nextX, nextY, nextZ, 1);
      const extra = cells[cell]!;
      cost += extra * (next - share) * length;
      if (extra >= Cell.Solid || cost > budget) return Number.POSITIVE_INFINITY;
      if (next > 1 - 1e-9) return cost;
      share = next;
      const x = nextX - next < 1e-9 ? strideX : 0;
      const y = nextY - next < 1e-9 ? strideY : 0;
      const z = nextZ - next < 1e-9 ? strideZ : 0;
      if ((x !== 0 ? y !== 0 || z !== 0 : y !== 0 && z !== 0) && this.cutsACorner(cell, x, y, z))
        return Number.POSITIVE_INFINITY;
      if (x !== 0) nextX += perX;
      if (y !== 0) nextY += perY;
      if (z !== 0) nextZ += perZ;
      cell += x + y + z;
    }
  }

  /** For a diagonal step, given as its three strides through `cells`. */
  cutsACorner(cell: number, x: number, y: number, z: number): boolean {
    const { cells } = this;
    const sides = Math.max(cells[cell + x]!, cells[cell + y]!, cells[cell + z]!);
    return Math.max(sides, cells[cell + x + y]!, cells[cell + x + z]!, cells[cell + y + z]!) >= Cell.Solid;
  }

  /** @deprecated Use `withCells`. */
  holding(...given: Parameters<Volume["withCells"]>) {
    return this.withCells(...given);
  }
}
