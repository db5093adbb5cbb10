import { finish, Octree, type Work } from "./octree.js";
import { Cell, type Triple, type Volume } from "./volume.js";
import { Wavefront } from "./wavefront.js";

const LEAVES_IN_A_SLICE = 8192;

/**
 * The least cost and the best direction from every cell to the nearest target, in cell coordinates. The search goes
 * from leaf to leaf, so its paths zigzag. A direction therefore points at a **waypoint**: the furthest leaf of the path
 * that a straight line reaches at no extra cost. Waypoints are computed on first use.
 */
export class FlowField {
  readonly volume: Volume;
  /** What `aim` last found, of unit length. */
  readonly direction = new Float64Array(3);
  private readonly waypoints: Int32Array;
  private readonly ahead: number[] = [];

  private constructor(
    readonly tree: Octree,
    readonly targets: readonly Triple[],
    private readonly best: Float32Array,
    private readonly next: Int32Array,
  ) {
    this.volume = tree.volume;
    this.waypoints = new Int32Array(tree.count);
  }

  /** The volume must not change afterwards. A target in a solid counts for nothing. */
  static *solving(volume: Volume, targets: readonly Triple[]): Work<FlowField> {
    const inside = targets.filter((place) => volume.at(...place) < Cell.Solid);
    const tree = yield* Octree.of(volume, inside);
    const front = new Wavefront(tree, inside);
    while (front.advance(LEAVES_IN_A_SLICE)) yield;
    return new FlowField(tree, inside, front.best, front.next);
  }

  static solve(volume: Volume, targets: readonly Triple[]): FlowField {
    return finish(FlowField.solving(volume, targets));
  }

  /** Of the leaf around a place, in cells. Infinite in a solid, and where there is no way. */
  bestCost(x: number, y: number, z: number): number {
    return this.volume.at(x, y, z) >= Cell.Solid ? Number.POSITIVE_INFINITY : this.best[this.tree.leafAt(x, y, z)]!;
  }

  /** Sets `direction`. False in a solid, and where there is no way. */
  aim(x: number, y: number, z: number): boolean {
    if (this.bestCost(x, y, z) === Number.POSITIVE_INFINITY) return false;
    const { doubled, size } = this.tree;
    const leaf = this.tree.leafAt(x, y, z);
    const to = this.waypointFrom(leaf, x, y, z);
    // Beside a solid, only the line from the cell's middle is known to be clear.
    const isFromMiddle = size[leaf] === 1 && to !== leaf;
    const dx = doubled[3 * to]! / 2 - (isFromMiddle ? (x | 0) + 0.5 : x);
    const dy = doubled[3 * to + 1]! / 2 - (isFromMiddle ? (y | 0) + 0.5 : y);
    const dz = doubled[3 * to + 2]! / 2 - (isFromMiddle ? (z | 0) + 0.5 : z);
    const length = Math.sqrt(dx * dx + dy * dy + dz * dz) || 1;
    this.direction[0] = dx / length;
    this.direction[1] = dy / length;
    this.direction[2] = dz / length;
    return true;
  }

  /** The corners of the way that the directions lead from a cell's middle to a target's. Undefined where there is none. */
  pathFrom(x: number, y: number, z: number): Triple[] | undefined {
    if (this.bestCost(x, y, z) === Number.POSITIVE_INFINITY) return undefined;
    const path: Triple[] = [[(x | 0) + 0.5, (y | 0) + 0.5, (z | 0) + 0.5]];
    for (let leaf = this.waypointFrom(this.tree.leafAt(x, y, z), ...path[0]!); ; leaf = this.waypointOf(leaf)) {
      path.push(this.tree.middleOf(leaf));
      if (this.next[leaf] === leaf) return path;
    }
  }

  /** The best way from a corner of a large leaf may not be its middle's, so the leaves on that side are asked too. */
  private waypointFrom(leaf: number, x: number, y: number, z: number): number {
    const { tree, best, next, volume } = this;
    const half = tree.size[leaf]! / 2;
    if (half < 1) return this.waypointOf(leaf);
    const beside = (at: number, axis: number, end: number) =>
      Math.max(0, Math.min(end - 1, at + (2 * at < tree.doubled[3 * leaf + axis]! ? -half : half)));
    const otherX = beside(x, 0, volume.nx);
    const otherY = beside(y, 1, volume.ny);
    const otherZ = beside(z, 2, volume.nz);
    let chosen = leaf;
    let least = Number.POSITIVE_INFINITY;
    for (let k = 0; k < (volume.nz > 1 ? 8 : 4); k++) {
      const near = tree.leafAt(k & 1 ? otherX : x, k & 2 ? otherY : y, k & 4 ? otherZ : z);
      if (best[near] === Number.POSITIVE_INFINITY) continue;
      for (let n = 0; n < 3; n++) {
        const to = n === 0 ? this.waypointOf(near) : n === 1 ? next[near]! : near;
        const cost = to === chosen && least < Number.POSITIVE_INFINITY ? least : this.costBy(to, x, y, z, least - 0.01);
        if (cost >= least) continue;
        least = cost;
        chosen = to;
      }
    }
    return chosen;
  }

  /** From a place straight to a leaf, and on from there. Infinite if that is over `budget`. */
  private costBy(leaf: number, x: number, y: number, z: number, budget: number): number {
    const { doubled } = this.tree;
    const onward = this.best[leaf]!;
    const toX = doubled[3 * leaf]! / 2;
    const toY = doubled[3 * leaf + 1]! / 2;
    const toZ = doubled[3 * leaf + 2]! / 2;
    if (onward + Math.sqrt((toX - x) ** 2 + (toY - y) ** 2 + (toZ - z) ** 2) > budget) return Number.POSITIVE_INFINITY;
    return onward + this.volume.lineCost(x, y, z, toX, toY, toZ, budget - onward);
  }

  private waypointOf(leaf: number): number {
    this.waypoints[leaf] ||= this.lookAhead(leaf);
    return this.waypoints[leaf]!;
  }

  /** The target if it is in sight, and else a far leaf of the way, by doubling and halving. */
  private lookAhead(leaf: number): number {
    const { ahead, best, next } = this;
    let count = 0;
    for (let at = leaf; next[at] !== at; at = next[at]!) ahead[count++] = next[at]!;
    if (count < 2) return next[leaf]!;
    const [x, y, z] = this.tree.middleOf(leaf);
    const sees = (k: number) => this.costBy(ahead[k]!, x, y, z, 1.0001 * best[leaf]!) < Number.POSITIVE_INFINITY;
    if (sees(count - 1)) return ahead[count - 1]!;
    let seen = 0;
    let hidden = 1;
    for (; hidden < count - 1 && sees(hidden); hidden *= 2) seen = hidden;
    for (hidden = Math.min(hidden, count - 1); hidden - seen > 1; ) {
      const middle = (seen + hidden) >> 1;
      if (sees(middle)) seen = middle;
      else hidden = middle;
    }
    return ahead[seen]!;
  }
}
