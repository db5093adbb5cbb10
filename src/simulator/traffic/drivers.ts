import { Blackboard, LANE_WISHES } from "../behavior/blackboard.js";
import { LaneChanges } from "./lane-changes.js";
import { Perception, SHORT_OF_SIGNAL_M, YELLOW_BRAKING } from "./perception.js";
import type { TrafficState } from "./traffic-state.js";
import { NEVER, NONE } from "./vehicles.js";

/** Each driver's turn: perception writes the state, the tree makes controls of it, and the vehicle applies them. */
export class Drivers {
  private readonly board = new Blackboard();
  private readonly laneChanges: LaneChanges;
  private readonly perception: Perception;

  constructor(
    private readonly state: TrafficState,
    reactionS: number,
  ) {
    this.laneChanges = new LaneChanges(state);
    this.perception = new Perception(state, this.laneChanges, reactionS);
  }

  /** For the vehicles from slot `first` on, in strides. */
  decide(first: number, stride: number, nowS: number): void {
    const { vehicles } = this.state;
    const { restsUntilS, way, span } = vehicles;
    for (let i = first; i < span; i += stride) {
      if (restsUntilS[i]! <= nowS && way[i] !== NONE && !vehicles.isObstacle(i)) this.takeTurn(i, nowS);
    }
  }

  private takeTurn(i: number, nowS: number): void {
    const { vehicles, approach } = this.state;
    const { perception } = this;
    vehicles.haltAt[i] = NEVER;
    const facts = perception.perceive(i, nowS);
    if (facts !== vehicles.state[i]) this.tick(i, facts);
    let { restS } = perception;
    if (perception.signalStep !== NONE && vehicles.halt[i]) this.haltAtSignal(i);
    else if (perception.mayPass && vehicles.enter[i] && approach.isFree(i)) {
      approach.take(i, nowS);
      restS = 0;
    }
    this.laneChanges.consider(i, nowS);
    const seeksAGap = vehicles.laneIndicator[i] && vehicles.changesFrom[i] === NONE;
    vehicles.restsUntilS[i] = nowS + (seeksAGap ? Math.min(restS, 1) : restS) - 0.01;
  }

  private tick(i: number, facts: number): void {
    const { vehicles } = this.state;
    const { tree } = vehicles.kinds[i]!;
    const { control } = this.board;
    this.board.open(facts, tree.thresholds);
    tree.tick(this.board);
    vehicles.state[i] = facts;
    vehicles.pace[i] = control.pace;
    vehicles.laneWish[i] = LANE_WISHES.indexOf(control.lane);
    vehicles.enter[i] = Number(control.enter);
    vehicles.halt[i] = Number(control.halt);
    vehicles.keepBack[i] = Number(control.keepBack);
  }

  /** Gives the passage back if it can still stop at the line, so that cross traffic can go. */
  private haltAtSignal(i: number): void {
    const { vehicles, passages, map } = this.state;
    const step = this.perception.signalStep - 1;
    const lane = vehicles.wayAt(i, step);
    const stopLine = map.ways.length[lane]! - map.ways.link(vehicles.wayAt(i, step + 1)).stopOffset - SHORT_OF_SIGNAL_M;
    const toLine = this.perception.signalAt - stopLine + map.clearances.line[lane]! - vehicles.odometer[i]!;
    const canWait = vehicles.speed[i]! ** 2 <= 2.4 * YELLOW_BRAKING * (toLine + 0.01);
    if (canWait) passages.cutBack(i, step);
    else vehicles.haltAt[i] = this.perception.signalAt;
  }
}
