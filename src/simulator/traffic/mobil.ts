import { FLAG } from "../../frame/index.js";
import { freeRoadTerm } from "./idm.js";
import type { TrafficState } from "./traffic-state.js";
import { NEVER, NONE } from "./vehicles.js";

/** MOBIL (Kesting, Treiber and Helbing 2007), in m/s²: safe braking, the threshold, and the bias toward the kerb. */
const SAFE_BRAKING = 4;
export const THRESHOLD = 0.2;
export const KERB_BIAS = 0.3;
const CHANGE_S = 3.2;

/** The metres that the tightest change takes a vehicle of this length, until its tail is over too. */
export const shortestChange = (length: number): number => Math.max(10, 1.5 * length) + length;

/** Starts a change of lane if it is safe and pays. Until it is done, the vehicle leaves a shadow on the old lane. */
export class Mobil {
  constructor(private readonly state: TrafficState) {}

  private isSafe(i: number, gap: number, hindrance: number): boolean {
    const { speed, desiredSpeed, maxAcceleration } = this.state.vehicles;
    const free = Math.max(0, freeRoadTerm(speed[i]!, Math.max(0.1, desiredSpeed[i]!)));
    return gap > 1 + 0.3 * speed[i]! && hindrance - maxAcceleration[i]! * free < SAFE_BRAKING;
  }

  /** One that `isNeeded` may end right at the line, and in a lane that is booked up. */
  change(i: number, target: number, threshold: number, nowS: number, isNeeded: boolean): boolean {
    const { vehicles, queues, passages, map } = this.state;
    const { ways, clearances } = map;
    const lane = vehicles.way[i]!;
    const speed = vehicles.speed[i]!;
    const length = vehicles.length[i]!;
    const old = vehicles.position[i]!;
    const position = (old * ways.length[target]!) / ways.length[lane]!;
    const toLine = Math.min(clearances.line[lane]! - old, clearances.line[target]! - position);
    const braking = (speed * speed) / (2 * vehicles.braking[i]!);
    const room = Math.min(toLine - length - (isNeeded ? 0 : braking), this.state.metresToObstacle(lane, old) - 2);
    const metres = Math.min(room, Math.max(shortestChange(length) - length, CHANGE_S * speed));
    if (metres < Math.max(shortestChange(length) - length, 1.5 * speed) - 0.01 || toLine < 0.6 * braking) return false;
    if (Math.min(position - clearances.start[target]!, old - clearances.start[lane]!) < Math.max(length, 3))
      return false;
    if (!isNeeded && !passages.hasRoom(target, length)) return false;

    const leader = queues.after(target, position);
    const leaderSlot = leader === NONE ? queues.lastOut[target]! : vehicles.ownerOf(leader);
    const gap = queues.tailAhead(target, leader) - position;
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
    const { vehicles, queues, passages, map } = this.state;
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
