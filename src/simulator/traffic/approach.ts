import { USE } from "../map/access.js";
import type { TrafficMap } from "../map/traffic-map.js";
import type { Crossings } from "./crossings.js";
import type { Passages } from "./passages.js";
import type { Queues } from "./queues.js";
import { Room } from "./room.js";
import type { Routing } from "./routing.js";
import { ASPECT } from "./signals.js";
import { LONGEST_PLAN, NEVER, NONE, type Vehicles } from "./vehicles.js";

/** How long an announcement holds without being made again. */
const HOLDS_S = 1.6;
const LONG_WAIT_S = 50;
/** For how long after a driver who was owed a turn goes, people and foes let those behind it go too. */
const PLATOON_S = 6;
/** The wait that the next in line is credited with. It is fixed, so that a slow queue never outranks all others. */
const HANDED_ON_S = 40;

/** What a driver who is first in line sees of the junction ahead, and what others see of that driver. */
export class Approach {
  /** The connectors of the passage that was last traced. */
  private readonly connectors = new Int32Array(LONGEST_PLAN / 2);
  private count = 0;
  private metres = 0.5;
  private readonly room: Room;
  /** Of connectors: who has announced itself, until when that holds, when it is due, and since when it has been owed a turn. */
  private readonly announcer: Int32Array;
  private readonly untilS: Float64Array;
  private readonly dueS: Float64Array;
  private readonly owedSinceS: Float64Array;
  /** Of connectors: until when nobody gives way to it, since a foe has just begun its turn. */
  private readonly passedOverUntilS: Float64Array;

  constructor(
    private readonly map: TrafficMap,
    private readonly vehicles: Vehicles,
    private readonly queues: Queues,
    private readonly passages: Passages,
    private readonly routing: Routing,
    private readonly crossings: Crossings,
  ) {
    this.room = new Room(map, vehicles, queues, passages);
    this.announcer = new Int32Array(map.ways.count).fill(NONE);
    this.untilS = new Float64Array(map.ways.count).fill(-NEVER);
    this.passedOverUntilS = new Float64Array(map.ways.count).fill(-NEVER);
    this.dueS = new Float64Array(map.ways.count);
    this.owedSinceS = new Float64Array(map.ways.count);
  }

  /** Whether all who are ahead of it have passage out of its last lane. */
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

  /** Traces the passage from its next connector on, and tells whether there is room at the end of it. */
  trace(i: number, nowS: number): boolean {
    const hasRoom = this.follow(i, nowS);
    this.vehicles.traced[i] = hasRoom ? this.count : 0;
    return hasRoom;
  }

  private follow(i: number, nowS: number): boolean {
    const { vehicles, passages } = this;
    const { ways } = this.map;
    const length = vehicles.length[i]!;
    const most = (LONGEST_PLAN - (vehicles.lastStep[i]! - vehicles.step[i]!)) >> 1;
    let connector = vehicles.nextConnector[i]!;
    this.metres = ways.length[connector]!;
    for (this.count = 0; this.count < most && connector !== NONE; ) {
      vehicles.setWayAt(i, vehicles.lastStep[i]! + 1 + this.count, connector);
      this.connectors[this.count++] = connector;
      const lane = ways.to[connector]!;
      if (passages.holds(lane, length))
        return this.room.isThereFor(i, lane, nowS, this.count === 1 && this.map.isPlain[connector] === 1);
      if (passages.load[lane]! > 0.01) return false;
      if (vehicles.kinds[i]!.access.use[lane] === USE.DEAD_END) return true;
      const before =
        this.count < vehicles.traced[i]! ? vehicles.wayAt(i, vehicles.lastStep[i]! + 1 + this.count) : NONE;
      connector = before !== NONE && ways.from[before] === lane ? before : this.routing.choose(i, lane, 0);
    }
    return false;
  }

  /** Whether a signal further along the traced passage would stop it, in everyone's way. */
  meetsALaterRed(aspect: Uint8Array): boolean {
    for (let k = 1; k < this.count; k++) if (aspect[this.connectors[k]!]! > ASPECT.GREEN) return true;
    return false;
  }

  /** Whether no foe and nobody on foot holds any part of the traced passage. */
  isFree(i: number): boolean {
    const { conflicts, footways } = this.map;
    const { isLarge } = this.vehicles.kinds[i]!.access;
    for (let k = 0; k < this.count; k++) {
      const connector = this.connectors[k]!;
      if (!this.passages.areClear(conflicts.foes, connector, isLarge)) return false;
      for (const crossing of footways.crossings[connector]!) if (this.passages.walkers[crossing]! > 0) return false;
    }
    return true;
  }

  /** Right of way goes by the rules, until someone has waited too long. Those then go in the order that they came. */
  mustGiveWay(i: number, nowS: number, arrivesInS: number): boolean {
    const { vehicles } = this;
    const { foes } = this.map.conflicts;
    const { footways } = this.map;
    const { tree, access } = vehicles.kinds[i]!;
    const owedSinceS = this.owedSince(i, nowS);
    const speed = Math.min(vehicles.speed[i]!, 8);
    const acceleration = vehicles.maxAcceleration[i]!;
    const crossingS =
      (Math.sqrt(speed * speed + 2 * acceleration * (this.metres + vehicles.length[i]!)) - speed) / acceleration;
    const needsUntilS = nowS + arrivesInS + crossingS + tree.thresholds.acceptedGapS;
    for (let k = 0; k < this.count; k++) {
      const connector = this.connectors[k]!;
      for (let row = foes.first[connector]!; row < foes.first[connector + 1]!; row++) {
        const foe = foes.way[row]!;
        if (this.untilS[foe]! < nowS || this.announcer[foe] === i || this.passedOverUntilS[foe]! > nowS) continue;
        if (this.owedSinceS[foe]! < owedSinceS) return true;
        const isInTheWay = foes.goesFirst[row] && (access.isLarge || foes.clearAt[row]! > -NEVER);
        if (isInTheWay && owedSinceS === NEVER && this.dueS[foe]! < needsUntilS) return true;
      }
      if (owedSinceS !== NEVER) continue;
      for (const crossing of footways.crossings[connector]!)
        if (this.crossings.walkerWaitsUntilS[crossing]! >= nowS) return true;
    }
    return false;
  }

  /** Has people keep off the traced passage, and tells whether some are still on it. */
  private clearsCrossings(i: number, nowS: number): boolean {
    // One who has missed a whole green has them held through the red as well.
    const waitedS = nowS - this.vehicles.waitingSinceS[i]!;
    let isWalkedOn = false;
    for (let k = 0; k < this.count; k++) {
      this.crossings.hold(this.connectors[k]!, nowS + HOLDS_S);
      for (const crossing of this.map.footways.crossings[this.connectors[k]!]!) {
        if (waitedS > LONG_WAIT_S) this.crossings.claims.make(i, crossing, nowS);
        isWalkedOn ||= this.passages.walkers[crossing]! > 0;
      }
    }
    return isWalkedOn;
  }

  private owedSince(i: number, nowS: number): number {
    const { hasSiren, tree } = this.vehicles.kinds[i]!;
    const sinceS = this.vehicles.waitingSinceS[i]!;
    return hasSiren ? -NEVER : nowS - sinceS > tree.thresholds.patienceS ? sinceS : NEVER;
  }

  /** Lets others know that it means to take the traced passage. */
  announce(i: number, nowS: number, arrivesInS: number): void {
    const owedSinceS = this.owedSince(i, nowS);
    // While it waits for people, it would only waste the others' green, unless it has missed two of its own.
    if (owedSinceS !== NEVER && this.clearsCrossings(i, nowS) && nowS - owedSinceS < 3 * LONG_WAIT_S) return;
    for (let k = 0; k < this.count; k++) {
      const way = this.connectors[k]!;
      const isTaken = this.untilS[way]! >= nowS && this.announcer[way] !== i;
      if (
        isTaken &&
        owedSinceS >= this.owedSinceS[way]! &&
        (this.owedSinceS[way] !== NEVER || nowS + arrivesInS > this.dueS[way]!)
      )
        continue;
      this.announcer[way] = i;
      this.untilS[way] = nowS + HOLDS_S;
      this.dueS[way] = nowS + arrivesInS;
      this.owedSinceS[way] = owedSinceS;
    }
  }

  /** Takes the traced passage. */
  take(i: number, nowS: number): void {
    for (let k = 0; k < this.count; k++) {
      const way = this.connectors[k]!;
      if (this.announcer[way] === i) this.untilS[way] = -NEVER;
      if (this.owedSince(i, nowS) !== NEVER) this.crossings.hold(way, nowS + PLATOON_S);
    }
    this.handOnTheTurn(i, nowS);
    if (this.owedSince(i, nowS) !== NEVER) this.leadAPlatoon(nowS);
    this.passages.grant(i, this.connectors, this.count);
  }

  /**
   * After a red light everyone is owed a turn, and one at a time they would use up the green. So while one crosses,
   * others may go along, past those whom it holds up anyway.
   */
  private leadAPlatoon(nowS: number): void {
    const { ways, conflicts } = this.map;
    const { first, way } = conflicts.foes;
    if (ways.link(this.connectors[0]!).signal === undefined) return;
    for (const exit of ways.exits[ways.from[this.connectors[0]!]!]!) this.crossings.hold(exit, nowS + PLATOON_S);
    for (const connector of this.connectors.subarray(0, this.count)) {
      for (const foe of way.subarray(first[connector], first[connector + 1]))
        if (this.passedOverUntilS[foe]! < nowS - 2 * PLATOON_S) this.passedOverUntilS[foe] = nowS + PLATOON_S;
    }
  }

  /** Where a turn that gives way has waited long, a few go together: one in each cycle would starve its queue. */
  private handOnTheTurn(i: number, nowS: number): void {
    const { waitingSinceS, nextConnector, capacity } = this.vehicles;
    const { foes } = this.map.conflicts;
    const connector = this.connectors[0]!;
    const next = this.queues.behind[i]!;
    if (nowS - waitingSinceS[i]! < LONG_WAIT_S || next === NONE || next >= capacity) return;
    const givesWay = foes.goesFirst.subarray(foes.first[connector], foes.first[connector + 1]).includes(1);
    if (givesWay && nextConnector[next] === connector && !this.map.hasStopSign[connector])
      waitingSinceS[next] = nowS - HANDED_ON_S;
  }
}
