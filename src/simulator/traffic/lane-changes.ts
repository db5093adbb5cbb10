import { FLAG } from "../../frame/index.js";
import { LANE_WISHES } from "../behavior/blackboard.js";
import { USE } from "../map/access.js";
import { KERB_BIAS, Mobil, shortestChange, THRESHOLD } from "./mobil.js";
import type { TrafficState } from "./traffic-state.js";
import { NEVER, NONE } from "./vehicles.js";

/** A driver whose route needs another lane stands and waits for a gap this long. */
const WAITS_S = 30;
const STAGGER_M = 20;
/** m/s². */
const FIRM_BRAKING = 6;
const [KEEP, OVERTAKE, LEAVE] = (["keep", "overtake", "leave"] as const).map((wish) => LANE_WISHES.indexOf(wish));

/** Decides which lane a driver wants, and how badly. */
export class LaneChanges {
  /** How many changes `wayOut` found to be needed. */
  private changes = 0;

  private readonly mobil: Mobil;

  constructor(private readonly state: TrafficState) {
    this.mobil = new Mobil(state);
  }

  /** The metres before the line at which a driver gives up on the lane that it wanted. */
  lastChance(i: number): number {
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
    return vehicles.routes[i] !== undefined && hasRoom && nowS - vehicles.waitingSinceS[i]! < WAITS_S;
  }

  consider(i: number, nowS: number): void {
    const { vehicles, map } = this.state;
    const { ways } = map;
    const lane = vehicles.way[i]!;
    if (vehicles.changesFrom[i] !== NONE) return;
    vehicles.laneIndicator[i] = 0;
    const lastLane = vehicles.lastLane(i);
    const ends = vehicles.kinds[i]!.access.use[lastLane] === USE.ENDS;
    const wanted = ends ? this.wayOut(i, lastLane) : this.towardNextConnector(i, lastLane);
    // Too late to steer out, as one taken over from another player can be: to it, the lane's end is a dead end.
    if (ends && vehicles.lineAt[i]! - vehicles.odometer[i]! < shortestChange(vehicles.length[i]!) - 0.01)
      vehicles.lineAt[i] = NEVER;
    // It stops while there is still room to steer out.
    if (ends || (wanted !== NONE && vehicles.routes[i])) {
      const shorter = wanted === NONE ? 0 : Math.max(0, map.clearances.line[lastLane]! - map.clearances.line[wanted]!);
      // Two who want to swap lanes must not come to stand side by side.
      const stagger = !ends && wanted === ways.left[lastLane] && map.room[lastLane]! > 5 * STAGGER_M ? STAGGER_M : 0;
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
    if (wish === LEAVE) this.force(i, outer, nowS) || this.force(i, inner, nowS);
    else if (wanted !== NONE && lane === lastLane) this.force(i, wanted, nowS);
    else if (nowS >= vehicles.nextChangeS[i]! && vehicles.speed[i]! > 2) {
      vehicles.nextChangeS[i] = nowS + 1 + this.state.random();
      if (!(wish === OVERTAKE && this.weigh(i, inner, THRESHOLD + KERB_BIAS, nowS)))
        this.weigh(i, outer, THRESHOLD - KERB_BIAS, nowS);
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
  private wayOut(i: number, lane: number): number {
    const { ways } = this.state.map;
    const { use } = this.state.vehicles.kinds[i]!.access;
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

    const toLeft = ways.abreast[lane]!.indexOf(ways.from[connector]!) - ways.abreast[lane]!.indexOf(lane);
    this.changes = 1;
    return toLeft > 0 ? ways.left[lane]! : ways.right[lane]!;
  }

  /** A change that needs only to be safe. One who has to stand and wait for it is let in. */
  private force(i: number, target: number, nowS: number): boolean {
    const { vehicles, map, gate, gateUntilS } = this.state;
    const lane = vehicles.way[i]!;
    if (target === NONE || !vehicles.kinds[i]!.access.use[target]) return false;
    const position = (vehicles.position[i]! * map.ways.length[target]!) / map.ways.length[lane]!;
    const toObstacle = this.state.metresToObstacle(lane, vehicles.position[i]!);
    if (this.state.metresToObstacle(target, position - vehicles.length[i]!) < Math.min(toObstacle + 30, 150))
      return false;
    vehicles.laneIndicator[i] = target === map.ways.left[lane] ? FLAG.left : FLAG.right;
    const isNeeded = vehicles.haltAt[i] !== NEVER;
    if (this.mobil.change(i, target, -NEVER, nowS, isNeeded)) return true;
    if (isNeeded && nowS - vehicles.waitingSinceS[i]! > 1) {
      const behind = position - vehicles.length[i]! - 3;
      if (gateUntilS[target]! <= nowS || behind > gate[target]! - 0.5) {
        gate[target] = behind;
        gateUntilS[target] = nowS + 2;
      }
    }
    return false;
  }

  /** A change of its own free will, which must not cost it the turn that it means to take. */
  private weigh(i: number, target: number, threshold: number, nowS: number): boolean {
    const { vehicles, routing, map } = this.state;
    const use = target === NONE ? USE.BARRED : vehicles.kinds[i]!.access.use[target];
    if (use === USE.BARRED || use === USE.ENDS) return false;
    const toLine = map.clearances.line[vehicles.way[i]!]! - vehicles.position[i]!;
    if (use === USE.THROUGH && toLine < (vehicles.routes[i] ? 12 : 7) * vehicles.speed[i]! + 30) return false;
    if (map.ways.isForBicyclesOnly(vehicles.way[i]!)) return false;
    if (routing.obstacles[target] && this.state.metresToObstacle(target, vehicles.position[i]! - 20) < 300)
      return false;
    if (!this.mobil.change(i, target, threshold, nowS, false)) return false;
    vehicles.nextConnector[i] = NONE;
    return true;
  }
}
