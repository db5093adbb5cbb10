import { describe } from "../../frame/index.js";
import type { BehaviorTree } from "../behavior/tree.js";
import { type Kind, kindOf } from "./kinds.js";
import type { TrafficState } from "./traffic-state.js";
import { NONE } from "./vehicles.js";

export const MOST_OBSTACLES = 256;
const BARRIER = describe({ type: "Obstacle", class: "other", boundingBox: { length: 0.8, width: 1.4, height: 1 } });

/** Things that stand in a lane. To the traffic, each is a vehicle that has no wish to move. */
export class Obstacles {
  private readonly slots = new Map<string, number>();
  private readonly kind: Kind;
  private serial = 0;

  constructor(
    private readonly state: TrafficState,
    tree: BehaviorTree,
  ) {
    this.kind = kindOf(state.map, BARRIER, { tree, driver: { desiredSpeed: 0, spread: 0 } });
  }

  get count(): number {
    return this.slots.size;
  }

  /** Into the first gap from here on, up to `leeway` metres further, before which traffic can stop. Gives its name. */
  drop(lane: number, position: number, leeway: number): string | undefined {
    const { vehicles, queues, map } = this.state;
    if (this.count >= MOST_OBSTACLES || vehicles.count === vehicles.capacity) return undefined;
    const line = map.clearances.line[lane]!;
    const first = Math.min(line, Math.max(position, map.clearances.start[lane]! + this.kind.length));
    for (let at = first; at <= Math.min(line, first + leeway); at++) {
      const leader = queues.after(lane, at);
      if (queues.tailAhead(lane, leader) < at + 0.5) continue;
      queues.findFollower(lane, leader);
      const speed = queues.follower === NONE ? 0 : vehicles.speed[queues.follower]!;
      if (at - queues.followerPosition < 2 + 0.5 * speed + (speed * speed) / 10) continue;
      const name = `obstacle-${++this.serial}`;
      this.slots.set(name, this.state.put(name, this.kind, lane, at, 0));
      return name;
    }
    return undefined;
  }

  remove(name: string): void {
    const i = this.slots.get(name);
    if (i !== undefined) this.state.remove(i);
    this.slots.delete(name);
  }

  clear(): void {
    for (const name of this.slots.keys()) this.remove(name);
  }
}
