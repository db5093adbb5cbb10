import type { TrafficState } from "./traffic-state.js";
import { NEVER, NONE } from "./vehicles.js";

/** Finds, for each vehicle, the distance to the next vehicle or obstacle in its path. */
export function findLeaders(state: TrafficState): void {
  const { vehicles, queues } = state;
  const { way, position, length, speed, leader, gap, leaderSpeed, changesFrom, step, lastStep, capacity, slotCount } =
    vehicles;
  const { laneCount, length: wayLength } = state.map.ways;
  for (let i = 0; i < slotCount; i++) {
    if (way[i] === NONE) continue;
    const node = queues.ahead[i]!;
    if (node === NONE) {
      const isAlone = step[i] === lastStep[i] && queues.tailOfLastOut(way[i]!) > wayLength[way[i]!]! + 3;
      leader[i] = NONE;
      gap[i] = NEVER;
      leaderSpeed[i] = speed[i]!;
      if (!isAlone) findLeaderAlongPlan(state, i);
    } else {
      const owner = node < capacity ? node : node - capacity;
      leader[i] = node;
      gap[i] = position[node]! - length[owner]! - position[i]!;
      leaderSpeed[i] = speed[owner]!;
    }
    if (way[i]! >= laneCount) findLeaderOnForks(state, i, way[i]!, -position[i]!);
    if (changesFrom[i] !== NONE) findLeaderOnOldLane(state, i);
  }
}

/** Keeps the leader that calls for the hardest braking, which need not be the nearest. */
function considerLeader({ vehicles }: TrafficState, i: number, node: number, gap: number): void {
  const leaderSpeed = vehicles.speed[vehicles.ownerOf(node)]!;
  const isOnly = vehicles.leader[i] === NONE;
  if (
    !isOnly &&
    vehicles.idmDeceleration(i, gap, leaderSpeed) <=
      vehicles.idmDeceleration(i, vehicles.gap[i]!, vehicles.leaderSpeed[i]!)
  )
    return;
  vehicles.leader[i] = node;
  vehicles.gap[i] = gap;
  vehicles.leaderSpeed[i] = leaderSpeed;
}

function findLeaderAlongPlan(state: TrafficState, i: number): void {
  const { vehicles, queues } = state;
  const { length, laneCount } = state.map.ways;

  let toStart = -vehicles.position[i]!;
  for (let step = vehicles.step[i]!; step <= vehicles.lastStep[i]!; step++) {
    const way = vehicles.wayAt(i, step);
    if (step > vehicles.step[i]!) {
      if (way >= laneCount) findLeaderOnForks(state, i, way, toStart);
      const node = queues.rear[way]!;
      if (node !== NONE && node !== i) considerLeader(state, i, node, toStart + queues.tailOf(node));
      if (node !== NONE) return;
    }
    const tail = queues.tailOfLastOut(way);
    if (tail < length[way]! + 3 && queues.lastOut[way] !== i)
      considerLeader(state, i, queues.lastOut[way]!, toStart + tail);
    toStart += length[way]!;
  }
}

/** Vehicles that left the same lane by another connector remain leaders until the two paths have diverged. */
function findLeaderOnForks(state: TrafficState, i: number, connector: number, toStart: number): void {
  const { queues, vehicles } = state;
  const { first, way, clearAt, clearAtLarge } = state.map.conflicts.forks;
  for (let row = first[connector]!; row < first[connector + 1]!; row++) {
    const fork = way[row]!;
    const node = queues.after(fork, -toStart);
    const tail = queues.tailAhead(fork, node);
    const other = node === NONE ? queues.lastOut[fork]! : node;
    if (tail >= clearAtLarge[row]! || other === i) continue;
    const eitherIsLarge = vehicles.types[i]!.access.isLarge || vehicles.types[other]!.access.isLarge;
    const isAhead = tail + vehicles.length[other]! + toStart > 0;
    if (isAhead && (eitherIsLarge || tail < clearAt[row]!)) considerLeader(state, i, other, toStart + tail);
  }
}

function findLeaderOnOldLane(state: TrafficState, i: number): void {
  const { vehicles, queues } = state;
  const shadow = i + vehicles.capacity;
  const node = queues.ahead[shadow]!;
  const toGo = vehicles.changeStart[i]! + vehicles.changeLength[i]! - vehicles.odometer[i]!;
  const tail = queues.tailAhead(vehicles.changesFrom[i]!, node);
  const gap = tail - vehicles.position[shadow]!;
  // A stopped vehicle beyond the end of the lane change does not hold it up.
  const other = node === NONE ? queues.lastOut[vehicles.changesFrom[i]!]! : node;
  if (toGo > 0 && (gap < toGo + 1 || (gap !== NEVER && vehicles.speed[vehicles.ownerOf(other)]! > 1)))
    considerLeader(state, i, other, gap);
}
