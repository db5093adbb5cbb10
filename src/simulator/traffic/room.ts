import type { TrafficMap } from "../map/traffic-map.js";
import { Claims } from "./claims.js";
import type { Passages } from "./passages.js";
import type { Queues } from "./queues.js";
import { NONE, type Vehicles } from "./vehicles.js";

/** Whether a driver would find a place on the lane beyond a junction. */
export class Room {
  private readonly claims: Claims;

  constructor(
    private readonly map: TrafficMap,
    private readonly vehicles: Vehicles,
    private readonly queues: Queues,
    private readonly passages: Passages,
  ) {
    this.claims = new Claims(map.ways.laneCount, vehicles);
  }

  /**
   * It must leave enough for one who has waited longer, and claims some itself once it has waited long. `isPlain`: the
   * lane just goes on, so one who has to stop on the way there blocks nobody.
   */
  isThereFor(i: number, lane: number, nowS: number, isPlain: boolean): boolean {
    const { length, kinds, waitingSinceS } = this.vehicles;
    const holder = this.claims.holderOf(lane, nowS, waitingSinceS[i]);
    const kept = holder === NONE || holder === i ? 0 : this.passages.metresOf(holder);
    if (this.passages.hasRoom(lane, length[i]! + kept) && (isPlain || this.queueLeaves(lane, length[i]!))) return true;
    if (nowS - waitingSinceS[i]! > kinds[i]!.tree.thresholds.patienceS) this.claims.make(i, lane, nowS);
    return false;
  }

  /** Bookings count on a queue that is closed up, and one that has stopped short of its line is longer than that. */
  private queueLeaves(lane: number, metres: number): boolean {
    const { vehicles, queues, passages, map } = this;
    let booked = passages.load[lane]!;
    let standing = NONE;
    for (let node = queues.rear[lane]!; node !== NONE; node = queues.ahead[node]!) {
      if (standing === NONE && vehicles.speed[vehicles.ownerOf(node)]! < 0.1) standing = node;
      if (standing !== NONE && node < vehicles.capacity && vehicles.lastLane(node) === lane)
        booked -= passages.metresOf(node);
    }
    return standing === NONE || booked + metres <= queues.tailOf(standing) - map.clearances.start[lane]!;
  }
}
