import { USE } from "../map/access.js";
import { COMFORTABLE_BRAKING } from "../map/curve-speeds.js";
import type { FoeTable } from "../map/foe-table.js";
import type { TrafficMap } from "../map/traffic-map.js";
import { NEVER, NONE, type Vehicles } from "./vehicles.js";

/** Vehicles in a queue stand a little further apart than their minimum gap. */
export const QUEUE_MARGIN_M = 0.3;

/**
 * Junction reservations. A vehicle passes a stop line only with a reservation of every connector up to the next lane
 * that has space for it. It is granted whole, and only while no foe has one. So a vehicle that enters a junction can
 * always leave it.
 */
export class JunctionReservations {
  /** By lane: the metres booked by the vehicles whose plans end there. */
  readonly bookedM: Float64Array;
  /** By footway: the number of pedestrians on it. */
  readonly pedestrianCount: Uint16Array;
  /**
   * Two entries for each connector, one for all vehicles and one for large ones: how many have reserved it and not yet
   * entered, the last to enter, and its odometer then. Vehicles pass in single file, so the last one tells when it is
   * clear.
   */
  private readonly pendingCount: Uint16Array;
  private readonly lastEntered: Int32Array;
  private readonly lastEnteredAt: Float64Array;

  constructor(
    private readonly map: TrafficMap,
    private readonly vehicles: Vehicles,
  ) {
    const { count, laneCount } = map.ways;
    this.bookedM = new Float64Array(laneCount);
    this.pedestrianCount = new Uint16Array(map.footways.count);
    this.pendingCount = new Uint16Array(2 * count);
    this.lastEntered = new Int32Array(2 * count).fill(NONE);
    this.lastEnteredAt = new Float64Array(2 * count);
  }

  /** Whether the lane is long enough for a vehicle to wait on. */
  canStore(lane: number, length: number): boolean {
    return this.map.storageM[lane]! >= length + QUEUE_MARGIN_M;
  }

  hasSpace(lane: number, length: number): boolean {
    return this.bookedM[lane]! + length + QUEUE_MARGIN_M <= this.map.storageM[lane]! + 1e-6;
  }

  /** `sign` is 1 to book space on the vehicle's last planned lane, and -1 to release it. */
  book(i: number, sign: number): void {
    this.bookedM[this.vehicles.lastLane(i)]! += sign * this.queueLengthOf(i);
  }

  /** The metres that a vehicle takes up in a queue. */
  queueLengthOf(i: number): number {
    return this.vehicles.length[i]! + this.vehicles.minGap[i]! + QUEUE_MARGIN_M;
  }

  /** Whether every vehicle that is on a foe of this path, or has reserved one, is past the conflict point. */
  areClear({ first, way, clearAt, clearAtLarge }: FoeTable, path: number, forLarge: boolean): boolean {
    for (let row = first[path]!; row < first[path + 1]!; row++) {
      const entry = 2 * way[row]!;
      if (!this.hasPassed(forLarge ? entry : entry + 1, clearAtLarge[row]!)) return false;
      if (!forLarge && clearAt[row] !== -NEVER && !this.hasPassed(entry, clearAt[row]!)) return false;
    }
    return true;
  }

  /** Whether a vehicle is standing still in the conflict area of one of a path's foes. */
  isBlocked({ first, way, clearAt, clearAtLarge }: FoeTable, path: number, forLarge: boolean): boolean {
    const isStanding = (entry: number, position: number) => {
      const last = this.lastEntered[entry]!;
      return last !== NONE && this.vehicles.speed[last] === 0 && !this.isPast(entry, last, position);
    };
    for (let row = first[path]!; row < first[path + 1]!; row++) {
      const entry = 2 * way[row]!;
      if (
        isStanding(forLarge ? entry : entry + 1, clearAtLarge[row]!) ||
        (!forLarge && isStanding(entry, clearAt[row]!))
      )
        return true;
    }
    return false;
  }

  private isPast(entry: number, i: number, position: number): boolean {
    return this.vehicles.odometer[i]! - this.lastEnteredAt[entry]! - this.vehicles.length[i]! >= position;
  }

  private hasPassed(entry: number, position: number): boolean {
    if (this.pendingCount[entry]! > 0) return false;
    const last = this.lastEntered[entry]!;
    return last === NONE || this.isPast(entry, last, position);
  }

  /** Adds connectors, and the lanes after them, to a vehicle's plan. */
  grant(i: number, connectors: Int32Array, count: number): void {
    const { vehicles } = this;
    this.book(i, -1);
    for (let k = 0; k < count; k++) {
      const connector = connectors[k]!;
      vehicles.setWayAt(i, ++vehicles.lastStep[i]!, connector);
      vehicles.setWayAt(i, ++vehicles.lastStep[i]!, this.map.ways.to[connector]!);
      this.countPending(i, connector, 1);
    }
    this.book(i, 1);
    this.planChanged(i);
  }

  /** Releases the reservations beyond the lane at this step of the plan. */
  releaseAfter(i: number, step: number): void {
    const { vehicles } = this;
    if (step === vehicles.lastStep[i]) return;
    this.book(i, -1);
    const connector = vehicles.wayAt(i, step + 1);
    for (let k = step + 1; k < vehicles.lastStep[i]!; k += 2) this.countPending(i, vehicles.wayAt(i, k), -1);
    vehicles.lastStep[i] = step;
    this.book(i, 1);
    this.planChanged(i);
    vehicles.nextConnector[i] = connector;
  }

  /** Call when a vehicle's front has entered a connector. */
  entered(i: number, connector: number): void {
    this.countPending(i, connector, -1);
    const last = 2 * connector + Number(this.vehicles.types[i]!.access.isLarge);
    for (let entry = 2 * connector; entry <= last; entry++) {
      this.lastEntered[entry] = i;
      this.lastEnteredAt[entry] = this.vehicles.odometer[i]! - this.vehicles.position[i]!;
    }
  }

  private countPending(i: number, connector: number, change: number): void {
    this.pendingCount[2 * connector]! += change;
    if (this.vehicles.types[i]!.access.isLarge) this.pendingCount[2 * connector + 1]! += change;
  }

  planChanged(i: number): void {
    this.vehicles.nextConnector[i] = NONE;
    this.vehicles.traced[i] = 0;
    this.vehicles.waitingSinceS[i] = NEVER;
    this.updateLookahead(i);
  }

  /** Updates the plan's final stop line, and the speed at which its ways can be entered. */
  updateLookahead(i: number): void {
    const { vehicles } = this;
    const { ways, clearances, curveSpeedsSquared } = this.map;
    let way = vehicles.way[i]!;
    let startAt = vehicles.odometer[i]! - vehicles.position[i]!;
    let budget = NEVER;
    for (let step = vehicles.step[i]! + 1; step <= vehicles.lastStep[i]!; step++) {
      startAt += ways.length[way]!;
      way = vehicles.wayAt(i, step);
      const limit = 1.1 * ways.speedLimit[way]! * vehicles.speedFactor[i]!;
      budget = Math.min(
        budget,
        Math.min(limit * limit, curveSpeedsSquared[ways.first[way]!]!) + 2 * COMFORTABLE_BRAKING * startAt,
      );
    }
    vehicles.speedBudget[i] = budget;
    vehicles.lineAt[i] =
      vehicles.types[i]!.access.use[way] === USE.DEAD_END ? NEVER : startAt + clearances.stopLine[way]!;
  }
}
