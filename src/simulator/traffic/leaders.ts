import type { Pass } from "./pass.js";
import type { TrafficState } from "./traffic-state.js";
import { NEVER, NONE } from "./vehicles.js";

/** Finds, for each vehicle, the distance to the next vehicle or obstacle in its path. */
export function leaderSearch({ vehicles, queues, map }: TrafficState): Pass {
  const { way, position, length, speed, leader, gap, leaderSpeed, changesFrom, step, lastStep, capacity } = vehicles;
  const { odometer, types } = vehicles;
  const { ahead, rear, lastOut } = queues;
  const { laneCount, length: wayLength } = map.ways;
  const { first: firstFork, way: forkWay, clearAt, clearAtLarge } = map.conflicts.forks;

  /** Keeps the leader that calls for the hardest braking, which need not be the nearest. */
  const consider = (i: number, node: number, metres: number) => {
    const itsSpeed = speed[node < capacity ? node : node - capacity]!;
    const isOnly = leader[i] === NONE;
    if (
      !isOnly &&
      vehicles.idmDeceleration(i, metres, itsSpeed) <= vehicles.idmDeceleration(i, gap[i]!, leaderSpeed[i]!)
    )
      return;
    leader[i] = node;
    gap[i] = metres;
    leaderSpeed[i] = itsSpeed;
  };

  const searchPlan = (i: number) => {
    let toStart = -position[i]!;
    for (let at = step[i]!; at <= lastStep[i]!; at++) {
      const next = vehicles.wayAt(i, at);
      if (at > step[i]!) {
        if (next >= laneCount) searchForks(i, next, toStart);
        const node = rear[next]!;
        if (node !== NONE && node !== i) consider(i, node, toStart + queues.tailOf(node));
        if (node !== NONE) return;
      }
      const tail = queues.tailOfLastOut(next);
      if (tail < wayLength[next]! + 3 && lastOut[next] !== i) consider(i, lastOut[next]!, toStart + tail);
      toStart += wayLength[next]!;
    }
  };

  /** Vehicles that left the same lane by another connector remain leaders until the two paths have diverged. */
  const searchForks = (i: number, connector: number, toStart: number) => {
    for (let row = firstFork[connector]!; row < firstFork[connector + 1]!; row++) {
      const fork = forkWay[row]!;
      const node = queues.after(fork, -toStart);
      const tail = queues.tailAhead(fork, node);
      const other = node === NONE ? lastOut[fork]! : node;
      if (tail >= clearAtLarge[row]! || other === i) continue;
      const eitherIsLarge = types[i]!.access.isLarge || types[other]!.access.isLarge;
      const isAhead = tail + length[other]! + toStart > 0;
      if (isAhead && (eitherIsLarge || tail < clearAt[row]!)) consider(i, other, toStart + tail);
    }
  };

  const searchOldLane = (i: number) => {
    const shadow = i + capacity;
    const node = ahead[shadow]!;
    const toGo = vehicles.changeStart[i]! + vehicles.changeLength[i]! - odometer[i]!;
    const metres = queues.tailAhead(changesFrom[i]!, node) - position[shadow]!;
    // A stopped vehicle beyond the end of the lane change does not hold it up.
    const other = node === NONE ? lastOut[changesFrom[i]!]! : node;
    if (toGo > 0 && (metres < toGo + 1 || (metres !== NEVER && speed[vehicles.ownerOf(other)]! > 1)))
      consider(i, other, metres);
  };

  return () => {
    for (let i = 0, end = vehicles.slotCount; i < end; i++) {
      const own = way[i]!;
      if (own === NONE) continue;
      const node = ahead[i]!;
      if (node === NONE) {
        const isAlone = step[i] === lastStep[i] && queues.tailOfLastOut(own) > wayLength[own]! + 3;
        leader[i] = NONE;
        gap[i] = NEVER;
        leaderSpeed[i] = speed[i]!;
        if (!isAlone) searchPlan(i);
      } else {
        const owner = node < capacity ? node : node - capacity;
        leader[i] = node;
        gap[i] = position[node]! - length[owner]! - position[i]!;
        leaderSpeed[i] = speed[owner]!;
      }
      if (own >= laneCount) searchForks(i, own, -position[i]!);
      if (changesFrom[i] !== NONE) searchOldLane(i);
    }
  };
}
