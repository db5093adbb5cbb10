import { USE } from "../map/access.js";
import { EASY_BRAKING } from "../map/bends.js";
import type { FoeTable } from "../map/foe-table.js";
import type { TrafficMap } from "../map/traffic-map.js";
import { NEVER, NONE, type Vehicles } from "./vehicles.js";

/** Queues stand a little looser than their drivers' least gap. */
export const SLACK_M = 0.3;

/**
 * Who may be where. A vehicle passes a line only with a passage: all the connectors up to the next lane that has room
 * for it, granted at once, and only while no foe holds one. So whoever enters a junction can leave it.
 */
export class Passages {
  /** Of lanes: the metres booked by the vehicles whose plans end there. */
  readonly load: Float64Array;
  /** Of footways: the people on each. */
  readonly walkers: Uint16Array;
  /**
   * Two entries for each connector, for all vehicles and for large ones: how many hold a passage and have not entered,
   * who entered last, and its odometer then. They go in single file, so the last one tells when the way is clear.
   */
  private readonly coming: Uint16Array;
  private readonly lastIn: Int32Array;
  private readonly lastInAt: Float64Array;

  constructor(
    private readonly map: TrafficMap,
    private readonly vehicles: Vehicles,
  ) {
    const { count, laneCount } = map.ways;
    this.load = new Float64Array(laneCount);
    this.walkers = new Uint16Array(map.footways.count);
    this.coming = new Uint16Array(2 * count);
    this.lastIn = new Int32Array(2 * count).fill(NONE);
    this.lastInAt = new Float64Array(2 * count);
  }

  /** Whether the lane is long enough for a vehicle to wait on. */
  holds(lane: number, length: number): boolean {
    return this.map.room[lane]! >= length + SLACK_M;
  }

  hasRoom(lane: number, length: number): boolean {
    return this.load[lane]! + length + SLACK_M <= this.map.room[lane]! + 1e-6;
  }

  /** `sign` is 1 to book the vehicle's last lane, and -1 to give it up. */
  book(i: number, sign: number): void {
    this.load[this.vehicles.lastLane(i)]! += sign * this.metresOf(i);
  }

  /** What it takes up in a queue. */
  metresOf(i: number): number {
    return this.vehicles.length[i]! + this.vehicles.minGap[i]! + SLACK_M;
  }

  /** Whether nobody on any of a path's foes, or with passage for one, is still to pass. */
  areClear({ first, way, clearAt, clearAtLarge }: FoeTable, path: number, forLarge: boolean): boolean {
    for (let row = first[path]!; row < first[path + 1]!; row++) {
      const entry = 2 * way[row]!;
      if (!this.hasPassed(forLarge ? entry : entry + 1, clearAtLarge[row]!)) return false;
      if (!forLarge && clearAt[row] !== -NEVER && !this.hasPassed(entry, clearAt[row]!)) return false;
    }
    return true;
  }

  private hasPassed(entry: number, position: number): boolean {
    if (this.coming[entry]! > 0) return false;
    const last = this.lastIn[entry]!;
    return (
      last === NONE || this.vehicles.odometer[last]! - this.lastInAt[entry]! - this.vehicles.length[last]! >= position
    );
  }

  /** Adds connectors, and the lanes after them, to a vehicle's plan. */
  grant(i: number, connectors: Int32Array, count: number): void {
    const { vehicles } = this;
    this.book(i, -1);
    for (let k = 0; k < count; k++) {
      const connector = connectors[k]!;
      vehicles.setWayAt(i, ++vehicles.lastStep[i]!, connector);
      vehicles.setWayAt(i, ++vehicles.lastStep[i]!, this.map.ways.to[connector]!);
      this.expect(i, connector, 1);
    }
    this.book(i, 1);
    this.planChanged(i);
  }

  /** Gives up all that lies beyond the lane at this step of the plan. */
  cutBack(i: number, step: number): void {
    const { vehicles } = this;
    if (step === vehicles.lastStep[i]) return;
    this.book(i, -1);
    const connector = vehicles.wayAt(i, step + 1);
    for (let k = step + 1; k < vehicles.lastStep[i]!; k += 2) this.expect(i, vehicles.wayAt(i, k), -1);
    vehicles.lastStep[i] = step;
    this.book(i, 1);
    this.planChanged(i);
    vehicles.nextConnector[i] = connector;
  }

  /** For a vehicle whose front has just come onto a connector. */
  entered(i: number, connector: number): void {
    this.expect(i, connector, -1);
    const last = 2 * connector + Number(this.vehicles.kinds[i]!.access.isLarge);
    for (let entry = 2 * connector; entry <= last; entry++) {
      this.lastIn[entry] = i;
      this.lastInAt[entry] = this.vehicles.odometer[i]! - this.vehicles.position[i]!;
    }
  }

  private expect(i: number, connector: number, change: number): void {
    this.coming[2 * connector]! += change;
    if (this.vehicles.kinds[i]!.access.isLarge) this.coming[2 * connector + 1]! += change;
  }

  planChanged(i: number): void {
    this.vehicles.nextConnector[i] = NONE;
    this.vehicles.traced[i] = 0;
    this.vehicles.waitingSinceS[i] = NEVER;
    this.lookAhead(i);
  }

  /** Works out where the plan's line is, and how fast its ways can be entered. */
  lookAhead(i: number): void {
    const { vehicles } = this;
    const { ways, clearances, bendSpeedsSquared } = this.map;
    let way = vehicles.way[i]!;
    let startAt = vehicles.odometer[i]! - vehicles.position[i]!;
    let budget = NEVER;
    for (let step = vehicles.step[i]! + 1; step <= vehicles.lastStep[i]!; step++) {
      startAt += ways.length[way]!;
      way = vehicles.wayAt(i, step);
      const limit = 1.1 * ways.speedLimit[way]! * vehicles.speedFactor[i]!;
      budget = Math.min(
        budget,
        Math.min(limit * limit, bendSpeedsSquared[ways.first[way]!]!) + 2 * EASY_BRAKING * startAt,
      );
    }
    vehicles.speedBudget[i] = budget;
    vehicles.lineAt[i] = vehicles.kinds[i]!.access.use[way] === USE.DEAD_END ? NEVER : startAt + clearances.line[way]!;
  }
}
