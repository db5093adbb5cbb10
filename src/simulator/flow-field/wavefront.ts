import type { Octree } from "./octree.js";
import { Cell, type Triple } from "./volume.js";

/** How far the search looks for a straight line: so many cells, and so many widths of the leaf. */
enum LineOfSight {
  Cells = 4,
  Leaves = 8,
}

/**
 * Dijkstra's search outward from the targets, over leaves that touch. No step costs less than 1, so leaves whose costs
 * share their whole part can be settled in any order, and buckets do the work of a heap (Dial 1969).
 */
export class Wavefront {
  /** By leaf: the cost to the nearest target, in cells; and the next leaf on that way, which for a target is itself. */
  readonly best: Float32Array;
  readonly next: Int32Array;
  private readonly isSettled: Uint8Array;
  private readonly buckets = new Map<number, number[]>();
  private current = 0;

  constructor(
    private readonly tree: Octree,
    targets: readonly Triple[],
  ) {
    this.best = new Float32Array(tree.count).fill(Number.POSITIVE_INFINITY);
    this.next = new Int32Array(tree.count);
    this.isSettled = new Uint8Array(tree.count);
    const leaves = targets.filter((place) => tree.volume.at(...place) < Cell.Solid).map((at) => tree.leafAt(...at));
    for (const leaf of leaves) {
      this.best[leaf] = 0;
      this.next[leaf] = leaf;
    }
    this.buckets.set(0, leaves);
  }

  /** Settles up to `most` leaves, and returns whether any are left. */
  advance(most: number): boolean {
    const { buckets, isSettled } = this;
    for (let left = most; buckets.size > 0; buckets.delete(this.current++)) {
      const bucket = buckets.get(this.current);
      while (bucket !== undefined && bucket.length > 0) {
        const leaf = bucket.pop()!;
        if (isSettled[leaf]) continue;
        isSettled[leaf] = 1;
        // Among single cells, the steps are as good as those of a search on the full grid.
        if (this.tree.size[leaf]! > 1) this.straighten(leaf);
        this.relaxNeighbors(leaf);
        if (--left === 0) return true;
      }
    }
    return false;
  }

  /** Skips the next leaf where the one after is in sight, as Theta* does (Nash et al. 2007). */
  private straighten(leaf: number): void {
    const { best, next, tree } = this;
    const { doubled } = tree;
    const to = next[next[leaf]!]!;
    if (to === next[leaf]) return;
    const ax = doubled[3 * leaf]! / 2;
    const ay = doubled[3 * leaf + 1]! / 2;
    const az = doubled[3 * leaf + 2]! / 2;
    const bx = doubled[3 * to]! / 2;
    const by = doubled[3 * to + 1]! / 2;
    const bz = doubled[3 * to + 2]! / 2;
    if (
      Math.abs(bx - ax) + Math.abs(by - ay) + Math.abs(bz - az) >
      LineOfSight.Cells + LineOfSight.Leaves * tree.size[leaf]!
    )
      return;
    const cost = tree.volume.lineCost(ax, ay, az, bx, by, bz, best[leaf]! - best[to]! + 1e-3);
    if (cost === Number.POSITIVE_INFINITY) return;
    best[leaf] = best[to]! + cost;
    next[leaf] = to;
  }

  private relaxNeighbors(leaf: number): void {
    const { tree, best, next, isSettled, buckets } = this;
    const { volume, doubled, groups, groupsX, groupsY } = tree;
    const { nx, ny, nz, cells } = volume;
    const size = tree.size[leaf]!;
    const mx = doubled[3 * leaf]!;
    const my = doubled[3 * leaf + 1]!;
    const mz = doubled[3 * leaf + 2]!;
    const x0 = (mx >> 1) & -size;
    const y0 = (my >> 1) & -size;
    const z0 = (mz >> 1) & -size;
    const own = (z0 * ny + y0) * nx + x0;
    const from = best[leaf]!;
    const ownCost = 2 + cells[own]!;
    // A neighbour is at least half as wide.
    const stride = size >> 1 || 1;
    for (let z = z0 > 0 ? z0 - stride : 0; z <= z0 + size && z < nz; z += stride) {
      for (let y = y0 > 0 ? y0 - stride : 0; y <= y0 + size && y < ny; y += stride) {
        // `leafAt`, with what a row shares taken out.
        const row = ((z >> 1) * groupsY + (y >> 1)) * groupsX;
        const inGroup = 2 * (y & 1) + 4 * (z & 1);
        for (let x = x0 > 0 ? x0 - stride : 0; x <= x0 + size && x < nx; x += stride) {
          const group = groups[row + (x >> 1)]!;
          const other = group >= 0 ? group : inGroup + (x & 1) - group;
          const before = best[other]!;
          // No step costs less than 1.
          if (before <= from + 1 || isSettled[other]) continue;
          const extra = cells[(z * ny + y) * nx + x]!;
          if (extra >= Cell.Solid) continue;
          const dx = doubled[3 * other]! - mx;
          const dy = doubled[3 * other + 1]! - my;
          const dz = doubled[3 * other + 2]! - mz;
          const cost = Math.fround(from + (Math.sqrt(dx * dx + dy * dy + dz * dz) * (ownCost + extra)) / 4);
          if (cost >= before) continue;
          if (size === 1 && volume.cutsACorner(own, x - x0, (y - y0) * nx, (z - z0) * nx * ny)) continue;
          best[other] = cost;
          next[other] = leaf;
          const whole = Math.max(this.current, cost | 0);
          if (whole === Math.floor(before)) continue;
          const bucket = buckets.get(whole);
          if (bucket) bucket.push(other);
          else buckets.set(whole, [other]);
        }
      }
    }
  }
}
