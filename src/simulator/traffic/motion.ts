import { COMFORTABLE_BRAKING } from "../map/curve-speeds.js";
import { freeRoadTerm, interactionTerm } from "./idm.js";
import type { Pass } from "./pass.js";
import type { TrafficState } from "./traffic-state.js";
import { NEVER, NONE } from "./vehicles.js";

/** The limit of tyre friction, in m/s². */
const MAX_BRAKING = 9;

/** Sets each acceleration by IDM, limited so that the vehicle can take the curves ahead and stop at its line. */
export function speedControl({ vehicles, map }: TrafficState): Pass {
  const { way, segment, position, odometer, speed, acceleration, gap, leaderSpeed, lineAt, haltAt, speedBudget } =
    vehicles;
  const { desiredSpeed, speedFactor, pace, minGap, timeGap, brakingFactor, maxAcceleration, braking } = vehicles;
  const { speedLimit, along } = map.ways;
  const { curveSpeedsSquared } = map;
  return (dtS) => {
    for (let i = 0, end = vehicles.slotCount; i < end; i++) {
      if (way[i] === NONE) continue;
      const v = speed[i]!;
      if (v === 0 && gap[i]! <= minGap[i]!) {
        acceleration[i] = 0;
        continue;
      }
      const b = braking[i]!;
      const desired = Math.min(desiredSpeed[i]!, speedLimit[way[i]!]! * speedFactor[i]!) * pace[i]!;
      const free = desired > 0 ? Math.max(-b, maxAcceleration[i]! * freeRoadTerm(v, desired)) : -b;
      let a =
        free -
        maxAcceleration[i]! * interactionTerm(v, leaderSpeed[i]!, gap[i]!, minGap[i]!, timeGap[i]!, brakingFactor[i]!);

      const next = segment[i]! + 1;
      const bendSquared = Math.min(
        curveSpeedsSquared[next]! + 2 * COMFORTABLE_BRAKING * (along[next]! - position[i]!),
        Math.max(4, speedBudget[i]! - 2 * COMFORTABLE_BRAKING * odometer[i]!),
      );
      const nextSpeed = v + a * dtS;
      if (nextSpeed * nextSpeed > bendSquared) a = Math.min(a, Math.max(-2 * b, (Math.sqrt(bendSquared) - v) / dtS));

      const toStop = Math.min(lineAt[i]!, haltAt[i]!) - odometer[i]!;
      if (nextSpeed > 0 && nextSpeed * (nextSpeed + b * dtS) > b * (2 * toStop - v * dtS)) {
        // Aims for the speed from which braking at b stops it at the line. If it is too late for that, it brakes
        // uniformly.
        const square = (b * dtS) ** 2 / 4 + b * (2 * toStop - v * dtS);
        const easy = square > 0 ? (Math.sqrt(square) - (b * dtS) / 2 - v) / dtS : -NEVER;
        a = Math.min(a, Math.max(easy, toStop > 0.01 ? (-v * v) / (2 * toStop) : -MAX_BRAKING));
      }
      acceleration[i] = v === 0 && a < 0.02 ? 0 : Math.max(a, -MAX_BRAKING);
    }
  };
}

/** Moves each vehicle along its plan, with constant acceleration through the step. */
export function movement(state: TrafficState): Pass {
  const { vehicles } = state;
  const { way, segment, position, odometer, speed, acceleration, gap, leaderSpeed, lineAt, changesFrom, arrivesAt } =
    vehicles;
  const { along } = state.map.ways;
  return (dtS) => {
    for (let i = 0, end = vehicles.slotCount; i < end; i++) {
      const v = speed[i]!;
      const a = acceleration[i]!;
      if (way[i] === NONE || (v === 0 && a === 0)) continue;
      const next = v + a * dtS;
      const wanted = next > 0 ? ((v + next) / 2) * dtS : (-v * v) / (2 * a);
      // Whatever its tree says, no vehicle passes a stop line without a reservation, or drives through its leader.
      const most = Math.min(lineAt[i]! - odometer[i]!, gap[i]! - 0.2 + (leaderSpeed[i]! * dtS) / 2);
      const metres = Math.max(0, Math.min(wanted, most));
      speed[i] = metres < wanted ? Math.max(0, Math.min(next, (2 * metres) / dtS - v)) : Math.max(0, next);
      odometer[i]! += metres;
      position[i]! += metres;
      if (changesFrom[i] !== NONE) moveShadow(state, i);
      const isAtTheEnd = position[i]! > along[segment[i]! + 1]! && !enterNextSegment(state, i);
      if (isAtTheEnd || odometer[i]! >= arrivesAt[i]!) state.arrived.push(i);
    }
  };
}

function moveShadow({ vehicles, queues, map }: TrafficState, i: number): void {
  const [lane, shadow] = [vehicles.changesFrom[i]!, i + vehicles.capacity];
  if (vehicles.odometer[i]! - vehicles.changeStart[i]! >= vehicles.changeLength[i]! + 0.9 * vehicles.length[i]!) {
    queues.remove(shadow, lane);
    vehicles.changesFrom[i] = NONE;
    return;
  }
  const beside = (vehicles.position[i]! * map.ways.length[lane]!) / map.ways.length[vehicles.way[i]!]!;
  const node = queues.ahead[shadow]!;
  vehicles.position[shadow] = node === NONE ? beside : Math.min(beside, vehicles.position[node]! - 0.01);
}

/** Moves a vehicle on to its next segment or way. Returns false where the road ends. */
function enterNextSegment({ vehicles, queues, reservations, map }: TrafficState, i: number): boolean {
  const { ways } = map;
  let way = vehicles.way[i]!;
  while (vehicles.position[i]! > ways.length[way]!) {
    if (vehicles.step[i] === vehicles.lastStep[i]) return vehicles.lineAt[i] !== NEVER;
    queues.leave(i, way);
    vehicles.position[i]! -= ways.length[way]!;
    way = vehicles.way[i] = vehicles.wayAt(i, ++vehicles.step[i]!);
    queues.insert(i, way, queues.rear[way]!);
    reservations.updateLookahead(i);
    const route = vehicles.routes[i];
    if (way >= ways.laneCount) reservations.entered(i, way);
    else if (route && ways.parallelLanes[way]!.includes(route.lane))
      vehicles.arrivesAt[i] =
        vehicles.odometer[i]! - vehicles.position[i]! + Math.min(route.position, ways.length[way]!);
    else route?.connectors.delete(ways.from[vehicles.wayAt(i, vehicles.step[i]! - 1)]!);
  }
  vehicles.segment[i] = ways.segmentAt(way, vehicles.position[i]!);
  return true;
}
