import { FLAG } from "../../frame/index.js";
import { LANE_WISHES } from "../behavior/blackboard.js";
import { USE } from "../map/access.js";
import { KERB_BIAS, Mobil, shortestChange, THRESHOLD } from "./mobil.js";
import type { TrafficState } from "./traffic-state.js";
import { NEVER, NONE } from "./vehicles.js";

/** A driver whose route needs another lane stands and waits for a gap this long. */
const MAX_GAP_WAIT_S = 30;
const STAGGER_M = 20;
/** m/s². */
const FIRM_BRAKING = 6;
const [KEEP, OVERTAKE, LEAVE] = (["keep", "overtake", "leave"] as const).map((wish) => LANE_WISHES.indexOf(wish));

/** Decides which lane a driver wants, and whether the change is mandatory or discretionary. */
export class LaneChanges {
  /** The number of lane changes that the last search for a target lane found to be needed. */
  private changes = 0;

  private readonly mobil: Mobil;

  constructor(private readonly state: TrafficState) {
    this.mobil = new Mobil(state);
  }

  /** The metres before the line at which a driver gives up on the lane that it wanted. */
  giveUpDistance(i: number): number {
    const { vehicles } = this.state;
    const speed = vehicles.speed[i]!;
    return (
      shortestChange(vehicles.length[i]!) +
      2 +
      (vehicles.routes[i] ? 0 : (speed * speed) / (2 * vehicles.braking[i]!) + 2 * speed)
    );
  }

  waitsToChange(i: number, nowS: number): boolean {
    const { vehicles } = this.state;
    const hasRoom = vehicles.lineAt[i]! - vehicles.odometer[i]! > shortestChange(vehicles.length[i]!);
    return vehicles.routes[i] !== undefined && hasRoom && nowS - vehicles.waitingSinceS[i]! < MAX_GAP_WAIT_S;
  }

  consider(i: number, nowS: number): void {
    const { vehicles, map } = this.state;
    const { ways } = map;
    const lane = vehicles.way[i]!;
    if (vehicles.changesFrom[i] !== NONE) return;
    vehicles.laneIndicator[i] = 0;
    const lastLane = vehicles.lastLane(i);
    const ends = vehicles.types[i]!.access.use[lastLane] === USE.ENDS;
    const wanted = ends ? this.towardContinuingLane(i, lastLane) : this.towardNextConnector(i, lastLane);
    // An adopted vehicle may be too near the lane's end to change. It then treats the end as a dead end.
    if (ends && vehicles.lineAt[i]! - vehicles.odometer[i]! < shortestChange(vehicles.length[i]!) - 0.01)
      vehicles.lineAt[i] = NEVER;
    // It stops while there is still room to steer out.
    if (ends || (wanted !== NONE && vehicles.routes[i])) {
      const shorter =
        wanted === NONE ? 0 : Math.max(0, map.clearances.stopLine[lastLane]! - map.clearances.stopLine[wanted]!);
      // Two vehicles that want to swap lanes must not stop side by side.
      const stagger =
        !ends && wanted === ways.left[lastLane] && map.storageM[lastLane]! > 5 * STAGGER_M ? STAGGER_M : 0;
      this.keepBack(
        i,
        vehicles.lineAt[i]! -
          vehicles.odometer[i]! -
          stagger -
          shorter -
          this.changes * (shortestChange(vehicles.length[i]!) + 1.5),
        nowS,
      );
    }
    if (lane >= ways.laneCount) return;
    const toObstacle = vehicles.keepBack[i] ? this.state.metresToObstacle(lane, vehicles.position[i]!) : NEVER;
    if (toObstacle !== NEVER)
      this.keepBack(i, toObstacle - shortestChange(vehicles.length[i]!) + vehicles.length[i]! - 4, nowS);
    const wish = vehicles.laneWish[i]!;
    if ((ways.left[lane] === NONE && ways.right[lane] === NONE) || (wish === KEEP && !ends)) return;

    const outer = ways.network.leftHand ? ways.left[lane]! : ways.right[lane]!;
    const inner = ways.network.leftHand ? ways.right[lane]! : ways.left[lane]!;
    if (wish === LEAVE) this.tryMandatoryChange(i, outer, nowS) || this.tryMandatoryChange(i, inner, nowS);
    else if (wanted !== NONE && lane === lastLane) this.tryMandatoryChange(i, wanted, nowS);
    else if (nowS >= vehicles.nextChangeS[i]! && vehicles.speed[i]! > 2) {
      vehicles.nextChangeS[i] = nowS + 1 + this.state.random();
      if (!(wish === OVERTAKE && this.tryDiscretionaryChange(i, inner, THRESHOLD + KERB_BIAS, nowS)))
        this.tryDiscretionaryChange(i, outer, THRESHOLD - KERB_BIAS, nowS);
    }
  }

  private keepBack(i: number, metres: number, nowS: number): void {
    const { vehicles } = this.state;
    const soonest = vehicles.speed[i]! ** 2 / (2 * FIRM_BRAKING);
    vehicles.haltAt[i] = Math.min(vehicles.haltAt[i]!, vehicles.odometer[i]! + Math.max(metres, soonest));
    if (metres < 1.5 && vehicles.speed[i]! < 0.1)
      vehicles.waitingSinceS[i] = Math.min(vehicles.waitingSinceS[i]!, nowS);
  }

  /** The neighbour toward the nearest lane that goes on. */
  private towardContinuingLane(i: number, lane: number): number {
    const { ways } = this.state.map;
    const { use } = this.state.vehicles.types[i]!.access;
    let left = ways.left[lane]!;
    let right = ways.right[lane]!;
    for (this.changes = 1; use[left] || use[right]; this.changes++) {
      if (use[left] === USE.THROUGH) return ways.left[lane]!;
      if (use[right] === USE.THROUGH) return ways.right[lane]!;
      left = use[left] ? ways.left[left]! : NONE;
      right = use[right] ? ways.right[right]! : NONE;
    }
    return NONE;
  }

  private towardNextConnector(i: number, lane: number): number {
    const { ways } = this.state.map;
    const connector = this.state.vehicles.nextConnector[i]!;
    if (connector === NONE || ways.from[connector] === lane) return NONE;

    const toLeft = ways.parallelLanes[lane]!.indexOf(ways.from[connector]!) - ways.parallelLanes[lane]!.indexOf(lane);
    this.changes = 1;
    return toLeft > 0 ? ways.left[lane]! : ways.right[lane]!;
  }

  /** A mandatory change needs only to be safe. If the vehicle has to stop and wait, the target lane lets it in. */
  private tryMandatoryChange(i: number, target: number, nowS: number): boolean {
    const { vehicles, map, mergeStopAt, mergeStopUntilS } = this.state;
    const lane = vehicles.way[i]!;
    if (target === NONE || !vehicles.types[i]!.access.use[target]) return false;
    const position = (vehicles.position[i]! * map.ways.length[target]!) / map.ways.length[lane]!;
    const toObstacle = this.state.metresToObstacle(lane, vehicles.position[i]!);
    if (this.state.metresToObstacle(target, position - vehicles.length[i]!) < Math.min(toObstacle + 30, 150))
      return false;
    vehicles.laneIndicator[i] = target === map.ways.left[lane] ? FLAG.left : FLAG.right;
    const isNeeded = vehicles.haltAt[i] !== NEVER;
    if (this.mobil.change(i, target, -NEVER, nowS, isNeeded)) return true;
    if (isNeeded && nowS - vehicles.waitingSinceS[i]! > 1) {
      const behind = position - vehicles.length[i]! - 3;
      if (mergeStopUntilS[target]! <= nowS || behind > mergeStopAt[target]! - 0.5) {
        mergeStopAt[target] = behind;
        mergeStopUntilS[target] = nowS + 2;
      }
    }
    return false;
  }

  /** A discretionary change, which must not make the vehicle miss its next turn. */
  private tryDiscretionaryChange(i: number, target: number, threshold: number, nowS: number): boolean {
    const { vehicles, routing, map } = this.state;
    const use = target === NONE ? USE.BARRED : vehicles.types[i]!.access.use[target];
    if (use === USE.BARRED || use === USE.ENDS) return false;
    const toLine = map.clearances.stopLine[vehicles.way[i]!]! - vehicles.position[i]!;
    if (use === USE.THROUGH && toLine < (vehicles.routes[i] ? 12 : 7) * vehicles.speed[i]! + 30) return false;
    if (map.ways.isForBicyclesOnly(vehicles.way[i]!)) return false;
    if (routing.obstacles[target] && this.state.metresToObstacle(target, vehicles.position[i]! - 20) < 300)
      return false;
    if (!this.mobil.change(i, target, threshold, nowS, false)) return false;
    vehicles.nextConnector[i] = NONE;
    return true;
  }
}
