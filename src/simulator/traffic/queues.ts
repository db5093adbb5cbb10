import type { Ways } from "../map/ways.js";
import { NEVER, NONE, type Vehicles } from "./vehicles.js";

/**
 * The vehicles on each way, in order, as a doubly linked list. There is no overtaking within a way, so it needs no
 * sorting.
 */
export class Queues {
  /** By way. */
  readonly front: Int32Array;
  readonly rear: Int32Array;
  /** By node. */
  readonly ahead: Int32Array;
  readonly behind: Int32Array;
  /** By way: the last vehicle to have left it, and that vehicle's odometer at the way's start. */
  readonly lastOut: Int32Array;
  private readonly lastOutStart: Float64Array;
  /** The result of `findFollower`: a vehicle, and its position, which is negative upstream of the lane. */
  follower = NONE;
  followerPosition = 0.5;

  constructor(
    private readonly ways: Ways,
    private readonly vehicles: Vehicles,
  ) {
    this.front = new Int32Array(ways.count).fill(NONE);
    this.rear = new Int32Array(ways.count).fill(NONE);
    this.lastOut = new Int32Array(ways.count).fill(NONE);
    this.lastOutStart = new Float64Array(ways.count);
    this.ahead = new Int32Array(2 * vehicles.capacity);
    this.behind = new Int32Array(2 * vehicles.capacity);
  }

  /** The first node past a position, or `NONE`. */
  after(way: number, position: number): number {
    let node = this.rear[way]!;
    while (node !== NONE && this.vehicles.position[node]! <= position) node = this.ahead[node]!;
    return node;
  }

  insert(node: number, way: number, leader: number): void {
    const follower = leader === NONE ? this.front[way]! : this.behind[leader]!;
    this.join(way, follower, node);
    this.join(way, node, leader);
  }

  remove(node: number, way: number): void {
    this.join(way, this.behind[node]!, this.ahead[node]!);
  }

  /** For a vehicle whose front has passed the way's end. */
  leave(i: number, way: number): void {
    this.remove(i, way);
    this.lastOut[way] = i;
    this.lastOutStart[way] = this.vehicles.odometer[i]! - this.vehicles.position[i]!;
  }

  /** Where along a way the tail of the last vehicle to leave it is, however far past the end. */
  tailOfLastOut(way: number): number {
    const last = this.lastOut[way]!;
    return last === NONE
      ? NEVER
      : this.vehicles.odometer[last]! - this.lastOutStart[way]! - this.vehicles.length[last]!;
  }

  tailOf(node: number): number {
    return this.vehicles.position[node]! - this.vehicles.length[this.vehicles.ownerOf(node)]!;
  }

  /** The tail position of a node from `after`. For `NONE`, that of the last vehicle to have left the way. */
  tailAhead(way: number, node: number): number {
    return node === NONE ? this.tailOfLastOut(way) : this.tailOf(node);
  }

  /** Finds the next vehicle behind `leader`, on the lane or upstream of it. */
  findFollower(lane: number, leader: number): void {
    const node = leader === NONE ? this.front[lane]! : this.behind[leader]!;
    this.follower = node === NONE ? NONE : this.vehicles.ownerOf(node);
    this.followerPosition = node === NONE ? -150 : this.vehicles.position[node]!;
    if (node === NONE) this.searchUpstream(lane, 0, 4);
  }

  private searchUpstream(lane: number, start: number, depth: number): void {
    const { ways, vehicles } = this;
    for (const connector of ways.entries[lane]!) {
      const before = ways.from[connector]!;
      const way = this.front[connector] === NONE ? before : connector;
      const wayStart = start - ways.length[connector]! - (way === before ? ways.length[before]! : 0);
      const i = this.front[way]!;
      if (i === NONE) {
        if (depth > 0 && wayStart > this.followerPosition) this.searchUpstream(before, wayStart, depth - 1);
        continue;
      }
      const isComing = i < vehicles.capacity && vehicles.lastStep[i] !== vehicles.step[i];
      if (!isComing || wayStart + vehicles.position[i]! < this.followerPosition) continue;
      this.follower = i;
      this.followerPosition = wayStart + vehicles.position[i]!;
    }
  }

  private join(way: number, follower: number, leader: number): void {
    if (follower === NONE) this.rear[way] = leader;
    else this.ahead[follower] = leader;
    if (leader === NONE) this.front[way] = follower;
    else this.behind[leader] = follower;
  }
}
