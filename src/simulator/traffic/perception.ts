import { STATE } from "../behavior/blackboard.js";
import { USE } from "../map/access.js";
import type { LaneChanges } from "./lane-changes.js";
import { ASPECT } from "./signals.js";
import type { TrafficState } from "./traffic-state.js";
import { NEVER, NONE } from "./vehicles.js";

/** m/s²: the hardest that a driver brakes for a yellow light, and for a red one. */
export const YELLOW_BRAKING = 3.5;
const RED_BRAKING = 9;
/** A driver who halts at a signal stays this far short of its stop line. */
export const STOP_LINE_MARGIN_M = 0.3;
/** A driver announces itself to a junction this long before it arrives. */
const ANNOUNCE_AHEAD_S = 9;
const INDICATOR_DISTANCE_M = 35;
/** After this long without space ahead, a driver with no route chooses another exit. */
const RECHOOSE_AFTER_S = 4;
/** People need this long to get over a wide road. */
const CROSSING_CLEARANCE_S = 20;
/** The longest time between two decisions of a driver with nothing ahead. */
const MAX_DECISION_INTERVAL_S = 2;

/** What one driver perceives. The fields are further results of the last call to `perceive`. */
export class Perception {
  /** A signal on the reserved path that says stop: its step of the plan, or `NONE`, and the odometer at its line. */
  signalStep = NONE;
  signalAt = NEVER;
  /** Whether a path was traced, and the vehicle is near enough to reserve it. */
  mayReserve = false;
  /** Seconds until the driver's next decision. */
  nextDecisionInS = 0.5;

  /** `reactionS` is the shortest time between two decisions of one driver. */
  constructor(
    private readonly state: TrafficState,
    private readonly laneChanges: LaneChanges,
    private readonly reactionS: number,
  ) {}

  /** Returns the `STATE` bits. */
  perceive(i: number, nowS: number): number {
    const { step, lastStep } = this.state.vehicles;
    this.mayReserve = false;
    this.nextDecisionInS = MAX_DECISION_INTERVAL_S;
    const ahead = lastStep[i] === step[i] ? 0 : this.perceivePlan(i, nowS);
    if (ahead === 0) this.signalStep = NONE;
    return ahead | this.perceiveRoad(i, nowS) | this.perceiveJunction(i, nowS, ahead !== 0);
  }

  private perceiveRoad(i: number, nowS: number): number {
    const { vehicles, routing, map } = this.state;
    const { tree, hasSiren } = vehicles.types[i]!;
    const way = vehicles.way[i]!;
    if (hasSiren) this.soundSiren(i, nowS);
    const hearsOne = vehicles.sirenUntilS[i]! > nowS && !hasSiren;
    let facts = hearsOne ? (vehicles.sirenLane[i] === way ? STATE.sirenBehind : STATE.sirenBeside) : 0;
    if (way < map.ways.laneCount && routing.obstacles[way]! > 0) {
      if (this.state.metresToObstacle(way, vehicles.position[i]!) < tree.thresholds.obstacleDistanceM)
        facts |= STATE.obstacleAhead;
    }
    const isNear = vehicles.gap[i]! < 15 + 4 * vehicles.speed[i]!;
    const desired = Math.min(vehicles.desiredSpeed[i]!, map.ways.speedLimit[way]! * vehicles.speedFactor[i]!);
    return isNear && vehicles.leaderSpeed[i]! < desired - tree.thresholds.overtakeDeficit
      ? facts | STATE.slowLeader
      : facts;
  }

  private soundSiren(i: number, nowS: number): void {
    const { vehicles, queues, map } = this.state;
    const audibleUntil = vehicles.position[i]! + vehicles.types[i]!.tree.thresholds.sirenDistanceM;
    for (const lane of map.ways.parallelLanes[vehicles.way[i]!] ?? []) {
      for (
        let node = queues.after(lane, queues.tailOf(i));
        node !== NONE && vehicles.position[node]! < audibleUntil;
        node = queues.ahead[node]!
      ) {
        vehicles.sirenUntilS[vehicles.ownerOf(node)] = nowS + MAX_DECISION_INTERVAL_S + 1;
        vehicles.sirenLane[vehicles.ownerOf(node)] = vehicles.way[i]!;
      }
    }
  }

  /** Looks along the ways that the vehicle has reserved. */
  private perceivePlan(i: number, nowS: number): number {
    const { vehicles, queues, reservations, signals, map } = this.state;
    const { ways } = map;
    const odometer = vehicles.odometer[i]!;
    const speedSquared = vehicles.speed[i]! ** 2;
    let startAt = odometer - vehicles.position[i]!;
    let indicator = 0;
    let facts = 0;
    for (let step = vehicles.step[i]!; step < vehicles.lastStep[i]! && !facts; step++) {
      const way = vehicles.wayAt(i, step);
      if (way < ways.laneCount) {
        // A reservation is useless behind a vehicle that has none, and would keep others waiting.
        const node = step === vehicles.step[i] ? queues.ahead[i]! : queues.rear[way]!;
        const isHeldUp =
          node !== NONE && (node >= vehicles.capacity || vehicles.step[node] === vehicles.lastStep[node]);
        this.nextDecisionInS = Math.min(this.nextDecisionInS, 1);
        if (isHeldUp && startAt + map.clearances.stopLine[way]! > odometer) reservations.releaseAfter(i, step);
      } else {
        if (startAt - odometer < INDICATOR_DISTANCE_M) indicator ||= map.indicator[way]!;
        const aspect = signals.aspect[way]!;
        if (aspect !== ASPECT.NONE && step > vehicles.step[i]!)
          this.nextDecisionInS = Math.min(
            this.nextDecisionInS,
            aspect === ASPECT.GREEN ? signals.lastsUntilS[way]! - nowS - this.reactionS : 0,
          );
        if (aspect > ASPECT.GREEN && step > vehicles.step[i]!) {
          this.signalStep = step;
          this.signalAt = startAt - ways.link(way).stopOffset - STOP_LINE_MARGIN_M;
          // For a yellow it stops only where it can wait out of everyone's way.
          const lane = ways.from[way]!;
          const toLine = startAt - ways.length[lane]! + map.clearances.stopLine[lane]! - odometer;
          const canStop =
            aspect === ASPECT.RED ? RED_BRAKING * (this.signalAt + 0.25 - odometer) : YELLOW_BRAKING * (toLine + 0.01);
          if (speedSquared <= 2 * canStop) facts = STATE.signalSaysStop;
        }
      }
      startAt += ways.length[way]!;
    }
    vehicles.turnIndicator[i] = indicator;
    return facts;
  }

  /** Looks at what lies past the line of its last lane. */
  private perceiveJunction(i: number, nowS: number, isHalting: boolean): number {
    const { vehicles, routing, approach, map, mergeStopAt, mergeStopUntilS } = this.state;
    const isOnLastLane = vehicles.step[i] === vehicles.lastStep[i];
    if (isOnLastLane) vehicles.turnIndicator[i] = 0;
    const toLine = vehicles.lineAt[i]! - vehicles.odometer[i]!;
    const speed = vehicles.speed[i]!;
    const lane = vehicles.lastLane(i);
    const toGate =
      mergeStopUntilS[lane]! > nowS ? toLine - map.clearances.stopLine[lane]! + mergeStopAt[lane]! : -NEVER;
    if (speed * speed <= 6 * (toGate + 0.2) && toGate !== NEVER) vehicles.haltAt[i] = vehicles.odometer[i]! + toGate;
    const vehicleType = vehicles.types[i]!;
    if (toLine === NEVER || isHalting || vehicleType.access.use[lane] === USE.ENDS) return 0;
    if (vehicles.nextConnector[i] === NONE)
      vehicles.nextConnector[i] = routing.choose(i, lane, Math.min(toLine, map.storageM[lane]!));
    const decidesAt = (speed * speed) / (2 * vehicles.braking[i]!) + speed * (this.reactionS + 0.6) + 6;
    const untilDecisionS = (toLine - decidesAt) / (speed + 2);
    this.nextDecisionInS = Math.min(this.nextDecisionInS, Math.max(untilDecisionS, speed < 0.1 ? 1 : 0));
    if (
      toLine > Math.max(decidesAt, speed * ANNOUNCE_AHEAD_S, INDICATOR_DISTANCE_M) ||
      vehicles.changesFrom[i] !== NONE
    )
      return 0;
    let connector = vehicles.nextConnector[i]!;
    if (connector !== NONE && map.ways.from[connector] !== lane) {
      if (toLine > this.laneChanges.giveUpDistance(i) || (isOnLastLane && this.laneChanges.waitsToChange(i, nowS)))
        return 0;
      connector = vehicles.nextConnector[i] = routing.choose(i, lane, 0);
    }
    if (connector === NONE) return 0;
    if (toLine < INDICATOR_DISTANCE_M) vehicles.turnIndicator[i] ||= map.indicator[connector]!;
    if (vehicles.haltAt[i] !== NEVER || !approach.isFirstInLine(i)) {
      if (speed < 3) this.nextDecisionInS = toLine > 25 ? MAX_DECISION_INTERVAL_S : 1;
      return 0;
    }
    this.nextDecisionInS = Math.min(this.nextDecisionInS, 1);
    return this.perceiveAsFirstInLine(i, nowS, toLine < decidesAt);
  }

  /** For the driver who is first in line. */
  private perceiveAsFirstInLine(i: number, nowS: number, mustDecide: boolean): number {
    const { vehicles, routing, approach, signals, map } = this.state;
    const vehicleType = vehicles.types[i]!;
    const connector = vehicles.nextConnector[i]!;
    const toLine = vehicles.lineAt[i]! - vehicles.odometer[i]!;
    const speed = vehicles.speed[i]!;
    if (speed < 0.1 && toLine < 1.5 && vehicles.waitingSinceS[i] === NEVER) vehicles.waitingSinceS[i] = nowS;
    const waitedS = nowS - vehicles.waitingSinceS[i]!;
    const facts = map.isUncontrolled[connector] || mustDecide ? STATE.junctionAhead : 0;
    const saysStop = signals.aspect[connector]! > ASPECT.GREEN ? STATE.signalSaysStop : 0;
    const hasSign = map.hasStopSign[connector] && waitedS < vehicleType.tree.thresholds.stopS ? STATE.stopSignAhead : 0;
    const seen = facts | saysStop | hasSign;
    // A driver who is already stopping for this signal or sign need not trace a path.
    if ((saysStop || hasSign) && !vehicles.enter[i] && (vehicles.state[i]! & seen) === seen) {
      const changesInS = signals.lastsUntilS[connector]! - nowS;
      if (saysStop) this.nextDecisionInS = Math.min(MAX_DECISION_INTERVAL_S, changesInS);
      if (saysStop && changesInS < CROSSING_CLEARANCE_S && waitedS > vehicleType.tree.thresholds.patienceS)
        this.state.crossings.holdUnlessGreen(connector, signals, nowS + MAX_DECISION_INTERVAL_S + 1);
      return seen;
    }
    // A blocked driver does not announce itself: that would stop the very traffic that must move to clear its path.
    if (!approach.trace(i, nowS) || approach.isBlocked(i, nowS)) {
      if (waitedS > RECHOOSE_AFTER_S) vehicles.nextConnector[i] = routing.choose(i, vehicles.lastLane(i), 0);
      return seen;
    }
    // Two signals may never be green together, so the wait for that is limited.
    if (waitedS < 2 * vehicleType.tree.thresholds.patienceS && approach.hasRedSignalAhead(signals.aspect)) return seen;
    const arrivesInS = toLine / Math.max(speed, 3);
    const givesWay = (facts !== 0 || speed < 1) && approach.mustGiveWay(i, nowS, arrivesInS);
    if (!saysStop && !hasSign && !(givesWay && speed < 1 && waitedS < vehicleType.tree.thresholds.patienceS))
      approach.announce(i, nowS, arrivesInS);
    this.mayReserve = facts !== 0;
    return givesWay ? seen | STATE.priorityTraffic : seen;
  }
}
