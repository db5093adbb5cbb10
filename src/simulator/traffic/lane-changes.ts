import { FLAG } from "../../protocol/index.js";
import { LANE_WISHES } from "../behavior/blackboard.js";
import { USE } from "../map/access.js";
import { freeRoadTerm } from "./idm.js";
import type { Street } from "./street.js";
import { NEVER, NONE } from "./vehicles.js";

/** MOBIL (Kesting, Treiber and Helbing 2007), in m/s²: safe braking, the threshold, and the bias toward the kerb. */
const [SAFE_BRAKING, THRESHOLD, KERB_BIAS] = [4, 0.2, 0.3];
const CHANGE_S = 3.2;
/** A driver whose route needs another lane stands and waits for a gap this long. */
const WAITS_S = 20;
const [KEEP, OVERTAKE, LEAVE] = (["keep", "overtake", "leave"] as const).map((wish) => LANE_WISHES.indexOf(wish));

/** Starts changes of lane. Until one is done, the vehicle is on the new lane and leaves a shadow on the old. */
export class LaneChanges {
  /** How many changes `wayOut` found to be needed. */
  private changes = 0;

  constructor(private readonly street: Street) {}

  /** The metres that the tightest change takes, until its tail is over too. */
  private shortest(i: number): number {
    const length = this.street.vehicles.length[i]!;
    return Math.max(10, 1.5 * length) + length;
  }

  /** The metres before the line at which a driver gives up on the lane that it wanted. */
  lastChance(i: number): number {
    const { vehicles } = this.street;
    const speed = vehicles.speed[i]!;
    return this.shortest(i) + 2 + (vehicles.routes[i] ? 0 : (speed * speed) / (2 * vehicles.braking[i]!) + 2 * speed);
  }

  waitsToChange(i: number, nowS: number): boolean {
    const { vehicles } = this.street;
    const hasRoom = vehicles.lineAt[i]! - vehicles.odometer[i]! > this.shortest(i);
    return vehicles.routes[i] !== undefined && hasRoom && nowS - vehicles.waitingSinceS[i]! < WAITS_S;
  }

  metresToObstacle(lane: number, position: number): number {
    const { vehicles, queues, routing } = this.street;
    for (
      let node = routing.obstacles[lane] ? queues.after(lane, position) : NONE;
      node !== NONE;
      node = queues.ahead[node]!
    )
      if (vehicles.isObstacle(vehicles.ownerOf(node))) return queues.tailOf(node) - position;
    return NEVER;
  }

  consider(i: number, nowS: number): void {
    const { vehicles, map } = this.street;
    const { ways } = map;
    const lane = vehicles.way[i]!;
    if (vehicles.changesFrom[i] !== NONE) return;
    vehicles.laneIndicator[i] = 0;
    const lastLane = vehicles.lastLane(i);
    const ends = vehicles.kinds[i]!.access.use[lastLane] === USE.ENDS;
    const wanted = ends ? this.wayOut(i, lastLane) : this.towardNextConnector(i, lastLane);
    // Too late to steer out, as one taken over from another player can be: to it, the lane's end is a dead end.
    if (ends && vehicles.lineAt[i]! - vehicles.odometer[i]! < this.shortest(i) - 0.01) vehicles.lineAt[i] = NEVER;
    // It stops while there is still room to steer out.
    if (ends || (wanted !== NONE && vehicles.routes[i])) {
      const shorter = wanted === NONE ? 0 : Math.max(0, map.clearances.line[lastLane]! - map.clearances.line[wanted]!);
      this.keepBack(
        i,
        vehicles.lineAt[i]! - vehicles.odometer[i]! - shorter - this.changes * (this.shortest(i) + 1.5),
        nowS,
      );
    }
    if (lane >= ways.laneCount) return;
    const toObstacle = vehicles.keepBack[i] ? this.metresToObstacle(lane, vehicles.position[i]!) : NEVER;
    if (toObstacle !== NEVER) this.keepBack(i, toObstacle - this.shortest(i) + vehicles.length[i]! - 4, nowS);
    const wish = vehicles.laneWish[i]!;
    if (ways.abreast[lane]!.length === 1 || (wish === KEEP && !ends)) return;

    const outer = ways.network.leftHand ? ways.left[lane]! : ways.right[lane]!;
    const inner = ways.network.leftHand ? ways.right[lane]! : ways.left[lane]!;
    if (wish === LEAVE) this.force(i, outer, nowS) || this.force(i, inner, nowS);
    else if (wanted !== NONE && lane === lastLane) this.force(i, wanted, nowS);
    else if (nowS >= vehicles.nextChangeS[i]! && vehicles.speed[i]! > 2) {
      vehicles.nextChangeS[i] = nowS + 1 + this.street.random();
      if (!(wish === OVERTAKE && this.weigh(i, inner, THRESHOLD + KERB_BIAS, nowS)))
        this.weigh(i, outer, THRESHOLD - KERB_BIAS, nowS);
    }
  }

  private keepBack(i: number, metres: number, nowS: number): void {
    const { vehicles } = this.street;
    vehicles.haltAt[i] = Math.min(vehicles.haltAt[i]!, vehicles.odometer[i]! + metres);
    if (metres < 1.5 && vehicles.speed[i]! < 0.1)
      vehicles.waitingSinceS[i] = Math.min(vehicles.waitingSinceS[i]!, nowS);
  }

  /** The neighbour toward the nearest lane that goes on. */
  private wayOut(i: number, lane: number): number {
    const { ways } = this.street.map;
    const { use } = this.street.vehicles.kinds[i]!.access;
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
    const { ways } = this.street.map;
    const connector = this.street.vehicles.nextConnector[i]!;
    if (connector === NONE || ways.from[connector] === lane) return NONE;
    const toLeft = ways.abreast[lane]!.indexOf(ways.from[connector]!) - ways.abreast[lane]!.indexOf(lane);
    this.changes = 1;
    return toLeft > 0 ? ways.left[lane]! : ways.right[lane]!;
  }

  /** A change that needs only to be safe. One who has to stand and wait for it is let in. */
  private force(i: number, target: number, nowS: number): boolean {
    const { vehicles, map, gate, gateUntilS } = this.street;
    const lane = vehicles.way[i]!;
    if (target === NONE || !vehicles.kinds[i]!.access.use[target]) return false;
    const position = (vehicles.position[i]! * map.ways.length[target]!) / map.ways.length[lane]!;
    const toObstacle = this.metresToObstacle(lane, vehicles.position[i]!);
    if (this.metresToObstacle(target, position - vehicles.length[i]!) < Math.min(toObstacle + 30, 150)) return false;
    vehicles.laneIndicator[i] = target === map.ways.left[lane] ? FLAG.left : FLAG.right;
    const isNeeded = vehicles.haltAt[i] !== NEVER;
    if (this.change(i, target, -NEVER, nowS, isNeeded)) return true;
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
    const { vehicles, routing, map } = this.street;
    const use = target === NONE ? USE.BARRED : vehicles.kinds[i]!.access.use[target];
    if (use === USE.BARRED || use === USE.ENDS || map.ways.isForBicyclesOnly(vehicles.way[i]!)) return false;
    const toLine = map.clearances.line[vehicles.way[i]!]! - vehicles.position[i]!;
    if (use === USE.THROUGH && toLine < (vehicles.routes[i] ? 12 : 7) * vehicles.speed[i]! + 30) return false;
    if (routing.obstacles[target] && this.metresToObstacle(target, vehicles.position[i]! - 20) < 300) return false;
    if (!this.change(i, target, threshold, nowS, false)) return false;
    vehicles.nextConnector[i] = NONE;
    return true;
  }

  private isSafe(i: number, gap: number, hindrance: number): boolean {
    const { speed, desiredSpeed, maxAcceleration } = this.street.vehicles;
    const free = Math.max(0, freeRoadTerm(speed[i]!, Math.max(0.1, desiredSpeed[i]!)));
    return gap > 1 + 0.3 * speed[i]! && hindrance - maxAcceleration[i]! * free < SAFE_BRAKING;
  }

  private change(i: number, target: number, threshold: number, nowS: number, isNeeded: boolean): boolean {
    const { vehicles, queues, passages, map } = this.street;
    const { ways, clearances } = map;
    const lane = vehicles.way[i]!;
    const [speed, length, old] = [vehicles.speed[i]!, vehicles.length[i]!, vehicles.position[i]!];
    const position = (old * ways.length[target]!) / ways.length[lane]!;
    const toLine = Math.min(clearances.line[lane]! - old, clearances.line[target]! - position);
    const braking = (speed * speed) / (2 * vehicles.braking[i]!);
    const room = Math.min(toLine - length - (isNeeded ? 0 : braking), this.metresToObstacle(lane, old) - 2);
    const metres = Math.min(room, Math.max(this.shortest(i) - length, CHANGE_S * speed));
    if (metres < Math.max(this.shortest(i) - length, 1.5 * speed) - 0.01 || toLine < 0.6 * braking) return false;
    if (Math.min(position - clearances.start[target]!, old - clearances.start[lane]!) < Math.max(length, 3))
      return false;
    if (!isNeeded && !passages.hasRoom(target, length)) return false;

    const leader = queues.after(target, position);
    const leaderSlot = leader === NONE ? queues.lastOut[target]! : vehicles.ownerOf(leader);
    const gap = (leader === NONE ? queues.tailOfLastOut(target) : queues.tailOf(leader)) - position;
    const leaderSpeed = leaderSlot === NONE ? speed : vehicles.speed[leaderSlot]!;
    const own = vehicles.hindrance(i, gap, leaderSpeed);
    const gain = vehicles.hindrance(i, vehicles.gap[i]!, vehicles.leaderSpeed[i]!) - own;
    if (!this.isSafe(i, gap, own) || gain < threshold - 0.5) return false;
    queues.findFollower(target, leader);
    let others = 0;
    if (queues.follower !== NONE) {
      const behind = position - length - queues.followerPosition;
      const after = vehicles.hindrance(queues.follower, behind, speed);
      if (!this.isSafe(queues.follower, behind, after)) return false;
      others -= after - vehicles.hindrance(queues.follower, behind + length + gap, leaderSpeed);
    }
    if (queues.behind[i] !== NONE) {
      const follower = vehicles.ownerOf(queues.behind[i]!);
      const behind = old - length - vehicles.position[queues.behind[i]!]!;
      others += vehicles.hindrance(follower, behind, speed);
      others -= vehicles.hindrance(follower, behind + length + vehicles.gap[i]!, vehicles.leaderSpeed[i]!);
    }
    if (gain + vehicles.kinds[i]!.driver.politeness * others < threshold) return false;
    this.begin(i, target, leader, position, metres);
    vehicles.nextChangeS[i] = nowS + 2.5 * CHANGE_S;
    return true;
  }

  private begin(i: number, target: number, leader: number, position: number, metres: number): void {
    const { vehicles, queues, passages, map } = this.street;
    const [lane, shadow] = [vehicles.way[i]!, i + vehicles.capacity];
    const isOnLastLane = vehicles.step[i] === vehicles.lastStep[i];
    const connector = isOnLastLane ? vehicles.nextConnector[i]! : NONE;
    passages.cutBack(i, vehicles.step[i]!);
    passages.book(i, -1);
    vehicles.position[shadow] = vehicles.position[i]!;
    queues.insert(shadow, lane, i);
    queues.remove(i, lane);
    queues.insert(i, target, leader);
    vehicles.way[i] = target;
    vehicles.setWayAt(i, vehicles.step[i]!, target);
    vehicles.position[i] = position;
    vehicles.segment[i] = map.ways.segmentAt(target, position);
    vehicles.changesFrom[i] = lane;
    vehicles.changeStart[i] = vehicles.odometer[i]!;
    vehicles.changeLength[i] = metres;
    vehicles.laneIndicator[i] = target === map.ways.left[lane] ? FLAG.left : FLAG.right;
    vehicles.haltAt[i] = NEVER;
    passages.book(i, 1);
    passages.planChanged(i);
    if (connector !== NONE && map.ways.from[connector] !== lane) vehicles.nextConnector[i] = connector;
  }
}
