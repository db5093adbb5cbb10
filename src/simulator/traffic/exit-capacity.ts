import type { TrafficMap } from "../map/traffic-map.js";
import type { JunctionReservations } from "./junction-reservations.js";
import { PriorityClaims } from "./priority-claims.js";
import type { Queues } from "./queues.js";
import { NONE, type Vehicles } from "./vehicles.js";

/** Checks that the lane beyond a junction has space for a vehicle, so that none blocks the junction. */
export class ExitCapacity {
  private readonly claims: PriorityClaims;

  constructor(
    private readonly map: TrafficMap,
    private readonly vehicles: Vehicles,
    private readonly queues: Queues,
    private readonly reservations: JunctionReservations,
  ) {
    this.claims = new PriorityClaims(map.ways.laneCount, vehicles);
  }

  /**
   * Space claimed by a driver who has waited longer is kept free, and a driver who has waited long claims its own.
   * `isUncontrolled` means that the connector has no conflicts, so stopping on it blocks nobody.
   */
  hasSpaceFor(i: number, lane: number, nowS: number, isUncontrolled: boolean): boolean {
    const { length, types, waitingSinceS } = this.vehicles;
    const holder = this.claims.holderOf(lane, nowS, waitingSinceS[i]);
    const keptFreeM = holder === NONE || holder === i ? 0 : this.reservations.queueLengthOf(holder);
    if (
      this.reservations.hasSpace(lane, length[i]! + keptFreeM) &&
      (isUncontrolled || this.fitsBehindQueue(lane, length[i]!))
    )
      return true;
    if (nowS - waitingSinceS[i]! > types[i]!.tree.thresholds.patienceS) this.claims.claim(i, lane, nowS);
    return false;
  }

  /** Bookings assume a closed-up queue. One that has stopped short of its line takes more space, which this checks. */
  private fitsBehindQueue(lane: number, metres: number): boolean {
    const { vehicles, queues, reservations, map } = this;
    let booked = reservations.bookedM[lane]!;
    let standing = NONE;
    for (let node = queues.rear[lane]!; node !== NONE; node = queues.ahead[node]!) {
      if (standing === NONE && vehicles.speed[vehicles.ownerOf(node)]! < 0.1) standing = node;
      if (standing !== NONE && node < vehicles.capacity && vehicles.lastLane(node) === lane)
        booked -= reservations.queueLengthOf(node);
    }
    return standing === NONE || booked + metres <= queues.tailOf(standing) - map.clearances.start[lane]!;
  }
}
