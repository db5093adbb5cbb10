import { FLAG } from "../../frame/index.js";
import { freeRoadTerm } from "./idm.js";
import type { TrafficState } from "./traffic-state.js";
import { NEVER, NONE } from "./vehicles.js";

/** MOBIL (Kesting, Treiber and Helbing 2007), in m/s²: safe braking, the threshold, and the bias toward the kerb. */
const SAFE_BRAKING = 4;
export const THRESHOLD = 0.2;
export const KERB_BIAS = 0.3;
const CHANGE_S = 3.2;

/** The shortest distance in which a vehicle of this length changes lanes, including its tail. */
export const shortestChange = (length: number): number => Math.max(10, 1.5 * length) + length;

/**
 * Starts a lane change that meets MOBIL's safety and incentive criteria. Until it ends, a shadow node keeps the vehicle
 * in the old lane's queue too.
 */
export class Mobil {
  constructor(private readonly state: TrafficState) {}

  private isSafe(i: number, gap: number, deceleration: number): boolean {
    const { speed, desiredSpeed, maxAcceleration } = this.state.vehicles;
    const free = Math.max(0, freeRoadTerm(speed[i]!, Math.max(0.1, desiredSpeed[i]!)));
    return gap > 1 + 0.3 * speed[i]! && deceleration - maxAcceleration[i]! * free < SAFE_BRAKING;
  }

  /** A mandatory change may end right at the stop line, and in a lane that is fully booked. */
  change(i: number, target: number, threshold: number, nowS: number, isMandatory: boolean): boolean {
    const { vehicles, queues, reservations, map } = this.state;
    const { ways, clearances } = map;
    const lane = vehicles.way[i]!;
    const speed = vehicles.speed[i]!;
    const length = vehicles.length[i]!;
    const old = vehicles.position[i]!;
    const position = (old * ways.length[target]!) / ways.length[lane]!;
    const toLine = Math.min(clearances.stopLine[lane]! - old, clearances.stopLine[target]! - position);
    const braking = (speed * speed) / (2 * vehicles.braking[i]!);
    const room = Math.min(toLine - length - (isMandatory ? 0 : braking), this.state.metresToObstacle(lane, old) - 2);
    const metres = Math.min(room, Math.max(shortestChange(length) - length, CHANGE_S * speed));
    if (metres < Math.max(shortestChange(length) - length, 1.5 * speed) - 0.01 || toLine < 0.6 * braking) return false;
    if (Math.min(position - clearances.start[target]!, old - clearances.start[lane]!) < Math.max(length, 3))
      return false;
    if (!isMandatory && !reservations.hasSpace(target, length)) return false;

    const leader = queues.after(target, position);
    const leaderSlot = leader === NONE ? queues.lastOut[target]! : vehicles.ownerOf(leader);
    const gap = queues.tailAhead(target, leader) - position;
    const leaderSpeed = leaderSlot === NONE ? speed : vehicles.speed[leaderSlot]!;
    const own = vehicles.idmDeceleration(i, gap, leaderSpeed);
    const gain = vehicles.idmDeceleration(i, vehicles.gap[i]!, vehicles.leaderSpeed[i]!) - own;
    if (!this.isSafe(i, gap, own) || gain < threshold - 0.5) return false;
    queues.findFollower(target, leader);
    let others = 0;
    if (queues.follower !== NONE) {
      const behind = position - length - queues.followerPosition;
      const after = vehicles.idmDeceleration(queues.follower, behind, speed);
      if (!this.isSafe(queues.follower, behind, after)) return false;
      others -= after - vehicles.idmDeceleration(queues.follower, behind + length + gap, leaderSpeed);
    }
    if (queues.behind[i] !== NONE) {
      const follower = vehicles.ownerOf(queues.behind[i]!);
      const behind = old - length - vehicles.position[queues.behind[i]!]!;
      others += vehicles.idmDeceleration(follower, behind, speed);
      others -= vehicles.idmDeceleration(follower, behind + length + vehicles.gap[i]!, vehicles.leaderSpeed[i]!);
    }
    if (gain + vehicles.types[i]!.driver.politeness * others < threshold) return false;
    this.begin(i, target, leader, position, metres);
    vehicles.nextChangeS[i] = nowS + 2.5 * CHANGE_S;
    return true;
  }

  private begin(i: number, target: number, leader: number, position: number, metres: number): void {
    const { vehicles, queues, reservations, map } = this.state;
    const [lane, shadow] = [vehicles.way[i]!, i + vehicles.capacity];
    const isOnLastLane = vehicles.step[i] === vehicles.lastStep[i];
    const connector = isOnLastLane ? vehicles.nextConnector[i]! : NONE;
    reservations.releaseAfter(i, vehicles.step[i]!);
    reservations.book(i, -1);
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
    reservations.book(i, 1);
    reservations.planChanged(i);
    if (connector !== NONE && map.ways.from[connector] !== lane) vehicles.nextConnector[i] = connector;
  }
}
