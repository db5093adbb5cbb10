import { Cell, type Triple, type Volume } from "./volume.js";

/** Work that pauses after each slice of some milliseconds. */
export type Work<Result> = Generator<void, Result>;

export function finish<Result>(work: Work<Result>): Result {
  for (;;) {
    const { done, value } = work.next();
    if (done) return value;
  }
}

/** The largest leaf is 2⁴ cells wide. */
const LEVELS = 4;
/** In cubes of the finer level. */
const TARGET_MARGIN = 5;
const CELLS_IN_A_SLICE = 500_000;

/** Which cubes of one size are split. */
class Level {
  readonly nx: number;
  readonly ny: number;
  readonly nz: number;
  readonly isSplit: Uint8Array;

  constructor(finer: { nx: number; ny: number; nz: number }) {
    this.nx = (finer.nx + 1) >> 1;
    this.ny = (finer.ny + 1) >> 1;
    this.nz = (finer.nz + 1) >> 1;
    this.isSplit = new Uint8Array(this.nx * this.ny * this.nz);
  }

  /** Splits all that holds or touches a cube of the finer level, so that neighbours differ by one level at most. */
  splitAround(x: number, y: number, z: number, margin = 1): void {
    const { nx, ny, nz, isSplit } = this;
    for (let k = Math.max(0, z - margin) >> 1; k <= Math.min(nz - 1, (z + margin) >> 1); k++)
      for (let j = Math.max(0, y - margin) >> 1; j <= Math.min(ny - 1, (y + margin) >> 1); j++)
        for (let i = Math.max(0, x - margin) >> 1; i <= Math.min(nx - 1, (x + margin) >> 1); i++)
          isSplit[(k * ny + j) * nx + i] = 1;
  }

  /** Splits around each cell of a layer that has a cheaper and passable neighbour. */
  splitAtEdges(volume: Volume, z: number): void {
    const { nx, ny, nz, cells } = volume;
    const layer = nx * ny;
    for (let y = 0, cell = z * layer; y < ny; y++) {
      const isInside = y > 0 && y < ny - 1 && z > 0 && z < nz - 1;
      for (let x = 0; x < nx; x++, cell++) {
        const own = cells[cell]!;
        if (own === Cell.Free) continue;
        // Most of what is not free lies deep inside a building.
        const isLevel = isInside && cells[cell - 1] === own && cells[cell + 1] === own;
        if (
          isLevel &&
          cells[cell - nx] === own &&
          cells[cell + nx] === own &&
          cells[cell - layer] === own &&
          cells[cell + layer] === own
        )
          continue;
        const beside = Math.min(volume.at(x - 1, y, z), volume.at(x + 1, y, z), volume.at(x, y - 1, z));
        const least = Math.min(beside, volume.at(x, y + 1, z), volume.at(x, y, z - 1), volume.at(x, y, z + 1));
        if (least < own && least < Cell.Solid) this.splitAround(x, y, z);
      }
    }
  }

  coarser(): Level {
    const { nx, ny, nz, isSplit } = this;
    const level = new Level(this);
    for (let z = 0, cube = 0; z < nz; z++)
      for (let y = 0; y < ny; y++) for (let x = 0; x < nx; x++) if (isSplit[cube++]) level.splitAround(x, y, z);
    return level;
  }
}

/**
 * A volume as **leaves**: single cells beside targets and wherever the cost changes, and ever larger cubes away from
 * there. All that touches a larger leaf costs the same as it does. Leaf 0 stands for everything solid.
 */
export class Octree {
  count = 1;
  /** By leaf: twice the coordinates of its centre, as x, y and z; and its side length in cells. */
  readonly doubled: Uint16Array;
  readonly size: Uint8Array;
  /** For each group of 2 × 2 × 2 cells: its leaf, or minus the first of its eight. */
  readonly groups: Int32Array;
  readonly groupsX: number;
  readonly groupsY: number;

  private constructor(
    readonly volume: Volume,
    levels: readonly Level[],
  ) {
    let most = 1 + levels.at(-1)!.isSplit.length;
    for (const { isSplit } of levels) for (let cube = 0; cube < isSplit.length; cube++) most += 8 * isSplit[cube]!;
    this.doubled = new Uint16Array(3 * most);
    this.size = new Uint8Array(most);
    this.groups = new Int32Array(levels[0]!.isSplit.length);
    this.groupsX = levels[0]!.nx;
    this.groupsY = levels[0]!.ny;
  }

  static *of(volume: Volume, targets: readonly Triple[]): Work<Octree> {
    const levels = [new Level(volume)];
    const layersInASlice = Math.ceil(CELLS_IN_A_SLICE / (volume.nx * volume.ny));
    for (let z = 0; z < volume.nz; z++) {
      levels[0]!.splitAtEdges(volume, z);
      if ((z + 1) % layersInASlice === 0) yield;
    }
    for (let depth = 0; depth < LEVELS; depth++) {
      levels[depth] ??= levels[depth - 1]!.coarser();
      // Near a target, a leaf must be small compared with the remaining distance.
      for (const [x, y, z] of targets) levels[depth]!.splitAround(x >> depth, y >> depth, z >> depth, TARGET_MARGIN);
      if (volume.cells.length >> (3 * depth) > CELLS_IN_A_SLICE) yield;
    }
    const tree = new Octree(volume, levels);
    const side = 2 ** LEVELS;
    for (let z = 0, cubes = 0; z < volume.nz; z += side) {
      for (let y = 0; y < volume.ny; y += side) {
        for (let x = 0; x < volume.nx; x += side) {
          tree.fill(levels, LEVELS, x, y, z);
          if (++cubes % 256 === 0) yield;
        }
      }
    }
    return tree;
  }

  private fill(levels: readonly Level[], depth: number, x: number, y: number, z: number): void {
    const { volume, groups, groupsX, groupsY } = this;
    if (x >= volume.nx || y >= volume.ny || z >= volume.nz) return;
    const { nx, ny, isSplit } = levels[depth - 1]!;
    const size = 1 << depth;
    const half = size >> 1;
    const cube = ((z >> depth) * ny + (y >> depth)) * nx + (x >> depth);
    if (isSplit[cube]) {
      if (depth === 1) groups[cube] = -this.count;
      for (let k = 0; k < 8; k++) {
        const cx = x + half * (k & 1);
        const cy = y + half * ((k >> 1) & 1);
        const cz = z + half * (k >> 2);
        if (depth === 1) this.add(2 * cx + 1, 2 * cy + 1, 2 * cz + 1, 1);
        else this.fill(levels, depth - 1, cx, cy, cz);
      }
    } else if (volume.at(x, y, z) < Cell.Solid) {
      const endX = Math.min(volume.nx, x + size);
      const endY = Math.min(volume.ny, y + size);
      const endZ = Math.min(volume.nz, z + size);
      for (let k = z; k < endZ; k += 2)
        for (let j = y; j < endY; j += 2)
          for (let i = x; i < endX; i += 2) groups[((k >> 1) * groupsY + (j >> 1)) * groupsX + (i >> 1)] = this.count;
      this.add(x + endX, y + endY, z + endZ, size);
    }
  }

  private add(x: number, y: number, z: number, size: number): void {
    this.doubled[3 * this.count] = x;
    this.doubled[3 * this.count + 1] = y;
    this.doubled[3 * this.count + 2] = z;
    this.size[this.count++] = size;
  }

  /** For a place inside the volume. */
  leafAt(x: number, y: number, z: number): number {
    const group = this.groups[((z >> 1) * this.groupsY + (y >> 1)) * this.groupsX + (x >> 1)]!;
    return group >= 0 ? group : (x & 1) + 2 * (y & 1) + 4 * (z & 1) - group;
  }

  middleOf(leaf: number): Triple {
    const { doubled } = this;
    return [doubled[3 * leaf]! / 2, doubled[3 * leaf + 1]! / 2, doubled[3 * leaf + 2]! / 2];
  }
}
