import { Blackboard, LANE_WISHES } from "../behavior/blackboard.js";
import { LaneChanges } from "./lane-changes.js";
import { Perception, STOP_LINE_MARGIN_M, YELLOW_BRAKING } from "./perception.js";
import type { TrafficState } from "./traffic-state.js";
import { NEVER, NONE } from "./vehicles.js";

/**
 * Runs each driver's decision: perception sets the state, the behaviour tree sets the controls, and the vehicle applies
 * them.
 */
export class Drivers {
  private readonly blackboard = new Blackboard();
  private readonly laneChanges: LaneChanges;
  private readonly perception: Perception;

  constructor(
    private readonly state: TrafficState,
    reactionS: number,
  ) {
    this.laneChanges = new LaneChanges(state);
    this.perception = new Perception(state, this.laneChanges, reactionS);
  }

  /** Decides for every `stride`th slot, starting at `first`. */
  decide(first: number, stride: number, nowS: number): void {
    const { vehicles } = this.state;
    const { nextDecisionS, way, slotCount } = vehicles;
    for (let i = first; i < slotCount; i += stride) {
      if (nextDecisionS[i]! <= nowS && way[i] !== NONE && !vehicles.isObstacle(i)) this.decideFor(i, nowS);
    }
  }

  private decideFor(i: number, nowS: number): void {
    const { vehicles, approach } = this.state;
    const { perception } = this;
    vehicles.haltAt[i] = NEVER;
    const facts = perception.perceive(i, nowS);
    if (facts !== vehicles.state[i]) this.tick(i, facts);
    let { nextDecisionInS } = perception;
    if (perception.signalStep !== NONE && vehicles.halt[i]) this.haltAtSignal(i);
    else if (perception.mayReserve && vehicles.enter[i] && approach.isFree(i)) {
      approach.reserve(i, nowS);
      nextDecisionInS = 0;
    }
    this.laneChanges.consider(i, nowS);
    const seeksAGap = vehicles.laneIndicator[i] && vehicles.changesFrom[i] === NONE;
    vehicles.nextDecisionS[i] = nowS + (seeksAGap ? Math.min(nextDecisionInS, 1) : nextDecisionInS) - 0.01;
  }

  private tick(i: number, facts: number): void {
    const { vehicles } = this.state;
    const { tree } = vehicles.types[i]!;
    const { control } = this.blackboard;
    this.blackboard.open(facts, tree.thresholds);
    tree.tick(this.blackboard);
    vehicles.state[i] = facts;
    vehicles.pace[i] = control.pace;
    vehicles.laneWish[i] = LANE_WISHES.indexOf(control.lane);
    vehicles.enter[i] = Number(control.enter);
    vehicles.halt[i] = Number(control.halt);
    vehicles.keepBack[i] = Number(control.keepBack);
  }

  /** Releases the reservation if the vehicle can still stop at the line, so that cross traffic can go. */
  private haltAtSignal(i: number): void {
    const { vehicles, reservations, map } = this.state;
    const step = this.perception.signalStep - 1;
    const lane = vehicles.wayAt(i, step);
    const stopLine =
      map.ways.length[lane]! - map.ways.link(vehicles.wayAt(i, step + 1)).stopOffset - STOP_LINE_MARGIN_M;
    const toLine = this.perception.signalAt - stopLine + map.clearances.stopLine[lane]! - vehicles.odometer[i]!;
    const canWait = vehicles.speed[i]! ** 2 <= 2.4 * YELLOW_BRAKING * (toLine + 0.01);
    if (canWait) reservations.releaseAfter(i, step);
    else vehicles.haltAt[i] = this.perception.signalAt;
  }
}
