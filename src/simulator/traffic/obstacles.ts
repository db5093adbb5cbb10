import { describe } from "../../frame/index.js";
import type { BehaviorTree } from "../behavior/tree.js";
import type { TrafficState } from "./traffic-state.js";
import { type VehicleType, vehicleTypeOf } from "./vehicle-types.js";
import { NONE } from "./vehicles.js";

export const MAX_OBSTACLES = 256;
const BARRIER = describe({ type: "Obstacle", class: "other", boundingBox: { length: 0.8, width: 1.4, height: 1 } });

/** Barriers in lanes. Each is modelled as a vehicle whose desired speed is zero. */
export class Obstacles {
  private readonly slots = new Map<string, number>();
  private readonly vehicleType: VehicleType;
  private serial = 0;

  constructor(
    private readonly state: TrafficState,
    tree: BehaviorTree,
  ) {
    this.vehicleType = vehicleTypeOf(state.map, BARRIER, { tree, driver: { desiredSpeed: 0, spread: 0 } });
  }

  get count(): number {
    return this.slots.size;
  }

  /** Places an obstacle in the first gap, within `leeway` metres, before which traffic can stop. Returns its name. */
  drop(lane: number, position: number, leeway: number): string | undefined {
    const { vehicles, queues, map } = this.state;
    if (this.count >= MAX_OBSTACLES || vehicles.count === vehicles.capacity) return undefined;
    const line = map.clearances.stopLine[lane]!;
    const first = Math.min(line, Math.max(position, map.clearances.start[lane]! + this.vehicleType.length));
    for (let at = first; at <= Math.min(line, first + leeway); at++) {
      const leader = queues.after(lane, at);
      if (queues.tailAhead(lane, leader) < at + 0.5) continue;
      queues.findFollower(lane, leader);
      const speed = queues.follower === NONE ? 0 : vehicles.speed[queues.follower]!;
      if (at - queues.followerPosition < 2 + 0.5 * speed + (speed * speed) / 10) continue;
      const name = `obstacle-${++this.serial}`;
      this.slots.set(name, this.state.addVehicle(name, this.vehicleType, lane, at, 0));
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
