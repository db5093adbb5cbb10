import { USE } from "../map/access.js";
import type { TrafficMap } from "../map/traffic-map.js";
import type { Crossings } from "./crossings.js";
import { ExitCapacity } from "./exit-capacity.js";
import type { JunctionReservations } from "./junction-reservations.js";
import type { Queues } from "./queues.js";
import type { Routing } from "./routing.js";
import { ASPECT } from "./signals.js";
import { MAX_PLAN, NEVER, NONE, type Vehicles } from "./vehicles.js";

/** An announcement expires after this long unless it is renewed. */
const ANNOUNCEMENT_S = 1.6;
const LONG_WAIT_S = 50;
/** After a driver with waiting priority enters, pedestrians and foes let its followers go for this long. */
const PLATOON_S = 6;
/** The waiting time that the follower inherits. It is fixed, so that a slow queue never outranks all others. */
const INHERITED_WAIT_S = 40;

/** Right of way at a junction: the first driver in each queue traces a path, announces it, and reserves it. */
export class JunctionApproach {
  /** The connectors of the path that was last traced. */
  private readonly connectors = new Int32Array(MAX_PLAN / 2);
  private count = 0;
  private metres = 0.5;
  private readonly exitCapacity: ExitCapacity;
  /**
   * By connector: the announced vehicle, the announcement's expiry, its arrival time, and the start of its wait if that
   * has earned it priority.
   */
  private readonly announcer: Int32Array;
  private readonly untilS: Float64Array;
  private readonly arrivalS: Float64Array;
  private readonly prioritySinceS: Float64Array;
  /** By connector: until when its announcements are ignored, because a conflicting platoon has just started. */
  private readonly ignoredUntilS: Float64Array;

  constructor(
    private readonly map: TrafficMap,
    private readonly vehicles: Vehicles,
    private readonly queues: Queues,
    private readonly reservations: JunctionReservations,
    private readonly routing: Routing,
    private readonly crossings: Crossings,
  ) {
    this.exitCapacity = new ExitCapacity(map, vehicles, queues, reservations);
    this.announcer = new Int32Array(map.ways.count).fill(NONE);
    this.untilS = new Float64Array(map.ways.count).fill(-NEVER);
    this.ignoredUntilS = new Float64Array(map.ways.count).fill(-NEVER);
    this.arrivalS = new Float64Array(map.ways.count);
    this.prioritySinceS = new Float64Array(map.ways.count);
  }

  /** Whether every vehicle ahead already has a reservation out of this vehicle's last planned lane. */
  isFirstInLine(i: number): boolean {
    const { vehicles, queues } = this;
    const lane = vehicles.lastLane(i);
    for (let step = vehicles.step[i]!; step <= vehicles.lastStep[i]!; step++) {
      const way = vehicles.wayAt(i, step);
      let node = step === vehicles.step[i] ? queues.ahead[i]! : queues.rear[way]!;
      for (; node !== NONE; node = queues.ahead[node]!) {
        if (node >= vehicles.capacity || vehicles.step[node] === vehicles.lastStep[node]) return false;
        if (way !== lane && vehicles.lastLane(node) === lane) return false;
      }
    }
    return true;
  }

  /**
   * Traces the path from the vehicle's next connector to a lane that can store it. Returns whether that lane has space.
   */
  trace(i: number, nowS: number): boolean {
    const hasRoom = this.tracePath(i, nowS);
    this.vehicles.traced[i] = hasRoom ? this.count : 0;
    return hasRoom;
  }

  private tracePath(i: number, nowS: number): boolean {
    const { vehicles, reservations } = this;
    const { ways } = this.map;
    const length = vehicles.length[i]!;
    const maxConnectors = (MAX_PLAN - (vehicles.lastStep[i]! - vehicles.step[i]!)) >> 1;
    let connector = vehicles.nextConnector[i]!;
    this.metres = ways.length[connector]!;
    for (this.count = 0; this.count < maxConnectors && connector !== NONE; ) {
      vehicles.setWayAt(i, vehicles.lastStep[i]! + 1 + this.count, connector);
      this.connectors[this.count++] = connector;
      const lane = ways.to[connector]!;
      if (reservations.canStore(lane, length))
        return this.exitCapacity.hasSpaceFor(
          i,
          lane,
          nowS,
          this.count === 1 && this.map.isUncontrolled[connector] === 1,
        );
      if (reservations.bookedM[lane]! > 0.01) return false;
      if (vehicles.types[i]!.access.use[lane] === USE.DEAD_END) return true;
      const before =
        this.count < vehicles.traced[i]! ? vehicles.wayAt(i, vehicles.lastStep[i]! + 1 + this.count) : NONE;
      connector = before !== NONE && ways.from[before] === lane ? before : this.routing.choose(i, lane, 0);
    }
    return false;
  }

  /** Whether a later signal on the traced path would stop the vehicle inside the junction. */
  hasRedSignalAhead(aspect: Uint8Array): boolean {
    for (let k = 1; k < this.count; k++) if (aspect[this.connectors[k]!]! > ASPECT.GREEN) return true;
    return false;
  }

  /** Whether no conflicting vehicle or pedestrian has reserved any part of the traced path. */
  isFree(i: number): boolean {
    const { conflicts, footways } = this.map;
    const { isLarge } = this.vehicles.types[i]!.access;
    for (let k = 0; k < this.count; k++) {
      const connector = this.connectors[k]!;
      if (!this.reservations.areClear(conflicts.foes, connector, isLarge)) return false;
      for (const crossing of footways.crossings[connector]!)
        if (this.reservations.pedestrianCount[crossing]! > 0) return false;
    }
    return true;
  }

  /** Whether a driver who has waited long is blocked by a vehicle that stands on the traced path. */
  isBlocked(i: number, nowS: number): boolean {
    const { types, waitingSinceS } = this.vehicles;
    if (nowS - waitingSinceS[i]! < LONG_WAIT_S) return false;
    for (let k = 0; k < this.count; k++)
      if (this.reservations.isBlocked(this.map.conflicts.foes, this.connectors[k]!, types[i]!.access.isLarge))
        return true;
    return false;
  }

  /** Applies the priority rules. Drivers who have waited longer than `patienceS` go first, in order of arrival. */
  mustGiveWay(i: number, nowS: number, arrivesInS: number): boolean {
    const { vehicles } = this;
    const { foes } = this.map.conflicts;
    const { footways } = this.map;
    const { tree, access } = vehicles.types[i]!;
    const prioritySinceS = this.prioritySince(i, nowS);
    const speed = Math.min(vehicles.speed[i]!, 8);
    const acceleration = vehicles.maxAcceleration[i]!;
    const crossingS =
      (Math.sqrt(speed * speed + 2 * acceleration * (this.metres + vehicles.length[i]!)) - speed) / acceleration;
    const needsUntilS = nowS + arrivesInS + crossingS + tree.thresholds.acceptedGapS;
    for (let k = 0; k < this.count; k++) {
      const connector = this.connectors[k]!;
      for (let row = foes.first[connector]!; row < foes.first[connector + 1]!; row++) {
        const foe = foes.way[row]!;
        if (this.untilS[foe]! < nowS || this.announcer[foe] === i || this.ignoredUntilS[foe]! > nowS) continue;
        if (this.prioritySinceS[foe]! < prioritySinceS) return true;
        const isInTheWay = foes.hasPriority[row] && (access.isLarge || foes.clearAt[row]! > -NEVER);
        if (isInTheWay && prioritySinceS === NEVER && this.arrivalS[foe]! < needsUntilS) return true;
      }
      if (prioritySinceS !== NEVER) continue;
      for (const crossing of footways.crossings[connector]!)
        if (this.crossings.pedestrianWaitsUntilS[crossing]! >= nowS) return true;
    }
    return false;
  }

  /** Closes the crossings on the traced path to pedestrians. Returns whether any are still on them. */
  private holdCrossings(i: number, nowS: number): boolean {
    // For a driver who has missed a whole green, the crossings stay closed through the red too.
    const waitedS = nowS - this.vehicles.waitingSinceS[i]!;
    let hasPedestrians = false;
    for (let k = 0; k < this.count; k++) {
      this.crossings.hold(this.connectors[k]!, nowS + ANNOUNCEMENT_S);
      for (const crossing of this.map.footways.crossings[this.connectors[k]!]!) {
        if (waitedS > LONG_WAIT_S) this.crossings.claims.claim(i, crossing, nowS);
        hasPedestrians ||= this.reservations.pedestrianCount[crossing]! > 0;
      }
    }
    return hasPedestrians;
  }

  private prioritySince(i: number, nowS: number): number {
    const { hasSiren, tree } = this.vehicles.types[i]!;
    const sinceS = this.vehicles.waitingSinceS[i]!;
    return hasSiren ? -NEVER : nowS - sinceS > tree.thresholds.patienceS ? sinceS : NEVER;
  }

  /** Announces the traced path, so that conflicting drivers can give way. */
  announce(i: number, nowS: number, arrivesInS: number): void {
    const prioritySinceS = this.prioritySince(i, nowS);
    // Announcing while pedestrians block it would waste the other approaches' green. After two missed greens it does so
    // anyway.
    if (prioritySinceS !== NEVER && this.holdCrossings(i, nowS) && nowS - prioritySinceS < 3 * LONG_WAIT_S) return;
    for (let k = 0; k < this.count; k++) {
      const way = this.connectors[k]!;
      const isTaken = this.untilS[way]! >= nowS && this.announcer[way] !== i;
      if (
        isTaken &&
        prioritySinceS >= this.prioritySinceS[way]! &&
        (this.prioritySinceS[way] !== NEVER || nowS + arrivesInS > this.arrivalS[way]!)
      )
        continue;
      this.announcer[way] = i;
      this.untilS[way] = nowS + ANNOUNCEMENT_S;
      this.arrivalS[way] = nowS + arrivesInS;
      this.prioritySinceS[way] = prioritySinceS;
    }
  }

  /** Reserves the traced path. */
  reserve(i: number, nowS: number): void {
    for (let k = 0; k < this.count; k++) {
      const way = this.connectors[k]!;
      if (this.announcer[way] === i) this.untilS[way] = -NEVER;
      if (this.prioritySince(i, nowS) !== NEVER) this.crossings.hold(way, nowS + PLATOON_S);
    }
    this.passPriorityToFollower(i, nowS);
    if (this.prioritySince(i, nowS) !== NEVER) this.startPlatoon(nowS);
    this.reservations.grant(i, this.connectors, this.count);
  }

  /**
   * After a red light every driver has waiting priority, and going one at a time would waste the green. So the
   * movements that conflict with this one lose their priority for a moment, and its followers cross as a platoon.
   */
  private startPlatoon(nowS: number): void {
    const { ways, conflicts } = this.map;
    const { first, way } = conflicts.foes;
    if (ways.link(this.connectors[0]!).signal === undefined) return;
    for (const exit of ways.exits[ways.from[this.connectors[0]!]!]!) this.crossings.hold(exit, nowS + PLATOON_S);
    for (const connector of this.connectors.subarray(0, this.count)) {
      for (const foe of way.subarray(first[connector], first[connector + 1]))
        if (this.ignoredUntilS[foe]! < nowS - 2 * PLATOON_S) this.ignoredUntilS[foe] = nowS + PLATOON_S;
    }
  }

  /**
   * A minor movement that has waited long passes its priority to the next vehicle. One vehicle a cycle would starve the
   * queue.
   */
  private passPriorityToFollower(i: number, nowS: number): void {
    const { waitingSinceS, nextConnector, capacity } = this.vehicles;
    const { foes } = this.map.conflicts;
    const connector = this.connectors[0]!;
    const next = this.queues.behind[i]!;
    if (nowS - waitingSinceS[i]! < LONG_WAIT_S || next === NONE || next >= capacity) return;
    const givesWay = foes.hasPriority.subarray(foes.first[connector], foes.first[connector + 1]).includes(1);
    if (givesWay && nextConnector[next] === connector && !this.map.hasStopSign[connector])
      waitingSinceS[next] = nowS - INHERITED_WAIT_S;
  }
}
