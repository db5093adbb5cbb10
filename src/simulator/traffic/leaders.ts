import type { Street } from "./street.js";
import { NEVER, NONE } from "./vehicles.js";

/** Finds, for each vehicle, the distance to the next vehicle or obstacle in its path. */
export function findLeaders(street: Street): void {
  const { vehicles, queues } = street;
  const { way, position, length, speed, leader, gap, leaderSpeed, changesFrom, step, lastStep, capacity, span } =
    vehicles;
  const { laneCount, length: wayLength } = street.map.ways;
  for (let i = 0; i < span; i++) {
    if (way[i] === NONE) continue;
    const node = queues.ahead[i]!;
    if (node === NONE) {
      const isAlone = step[i] === lastStep[i] && queues.tailOfLastOut(way[i]!) > wayLength[way[i]!]! + 3;
      leader[i] = NONE;
      gap[i] = NEVER;
      leaderSpeed[i] = speed[i]!;
      if (!isAlone) lookAlongThePlan(street, i);
    } else {
      const owner = node < capacity ? node : node - capacity;
      leader[i] = node;
      gap[i] = position[node]! - length[owner]! - position[i]!;
      leaderSpeed[i] = speed[owner]!;
    }
    if (way[i]! >= laneCount) lookAtForks(street, i, way[i]!, -position[i]!);
    if (changesFrom[i] !== NONE) lookAtTheOldLane(street, i);
  }
}

/** Of several leaders, the one that counts is the one that asks for the hardest braking, which may be the further. */
function offer({ vehicles }: Street, i: number, node: number, gap: number): void {
  const leaderSpeed = vehicles.speed[vehicles.ownerOf(node)]!;
  const isOnly = vehicles.leader[i] === NONE;
  if (
    !isOnly &&
    vehicles.hindrance(i, gap, leaderSpeed) <= vehicles.hindrance(i, vehicles.gap[i]!, vehicles.leaderSpeed[i]!)
  )
    return;
  vehicles.leader[i] = node;
  vehicles.gap[i] = gap;
  vehicles.leaderSpeed[i] = leaderSpeed;
}

function lookAlongThePlan(street: Street, i: number): void {
  const { vehicles, queues } = street;
  const { length, laneCount } = street.map.ways;

  let toStart = -vehicles.position[i]!;
  for (let step = vehicles.step[i]!; step <= vehicles.lastStep[i]!; step++) {
    const way = vehicles.wayAt(i, step);
    if (step > vehicles.step[i]!) {
      if (way >= laneCount) lookAtForks(street, i, way, toStart);
      const node = queues.rear[way]!;
      if (node !== NONE && node !== i) offer(street, i, node, toStart + queues.tailOf(node));
      if (node !== NONE) return;
    }
    const tail = queues.tailOfLastOut(way);
    if (tail < length[way]! + 3 && queues.lastOut[way] !== i) offer(street, i, queues.lastOut[way]!, toStart + tail);
    toStart += length[way]!;
  }
}

/** Those who left the same lane by another connector are still in the way until they have forked off. */
function lookAtForks(street: Street, i: number, connector: number, toStart: number): void {
  const { queues, vehicles } = street;
  const { first, way, clearAt, clearAtLarge } = street.map.conflicts.forks;
  for (let row = first[connector]!; row < first[connector + 1]!; row++) {
    const fork = way[row]!;
    const node = queues.after(fork, -toStart);
    const tail = queues.tailAhead(fork, node);
    const other = node === NONE ? queues.lastOut[fork]! : node;
    if (tail >= clearAtLarge[row]! || other === i) continue;
    const eitherIsLarge = vehicles.kinds[i]!.access.isLarge || vehicles.kinds[other]!.access.isLarge;
    const isAhead = tail + vehicles.length[other]! + toStart > 0;
    if (isAhead && (eitherIsLarge || tail < clearAt[row]!)) offer(street, i, other, toStart + tail);
  }
}

function lookAtTheOldLane(street: Street, i: number): void {
  const { vehicles, queues } = street;
  const shadow = i + vehicles.capacity;
  const node = queues.ahead[shadow]!;
  const toGo = vehicles.changeStart[i]! + vehicles.changeLength[i]! - vehicles.odometer[i]!;
  const tail = queues.tailAhead(vehicles.changesFrom[i]!, node);
  const gap = tail - vehicles.position[shadow]!;
  // What stands beyond the point at which its front is over does not hold it up.
  const other = node === NONE ? queues.lastOut[vehicles.changesFrom[i]!]! : node;
  if (toGo > 0 && (gap < toGo + 1 || (gap !== NEVER && vehicles.speed[vehicles.ownerOf(other)]! > 1)))
    offer(street, i, other, gap);
}
