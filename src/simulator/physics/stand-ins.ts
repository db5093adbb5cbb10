import { describe, wrapAngle } from "../../frame/index.js";
import type { BehaviorTree } from "../behavior/tree.js";
import type { PathIndex } from "../map/path-index.js";
import { type Kind, kindOf } from "../traffic/kinds.js";
import type { TrafficState } from "../traffic/traffic-state.js";
import { NEVER } from "../traffic/vehicles.js";
import type { Vehicle } from "./vehicle.js";

/** Half the width of the widest vehicle, and a margin: a body nearer than this to a lane's middle is in the way. */
const CLEAR_M = 1.35;
/** Below this many m/s, it is an obstacle to go round, and not a leader to follow. */
const STANDS = 1;

/**
 * Shows the lane traffic the vehicles that are on no lane. For the length of one step, each has a stand-in on every
 * way that it covers.
 */
export class StandIns {
  private readonly slots: number[] = [];
  private readonly kinds: Record<"moving" | "standing", Kind>;

  constructor(
    private readonly state: TrafficState,
    private readonly index: PathIndex,
    tree: BehaviorTree,
  ) {
    const description = describe({ class: "car", boundingBox: { length: 4, width: 1.8, height: 1.5 } });
    const kind = (desiredSpeed: number) =>
      kindOf(state.map, description, { tree, driver: { desiredSpeed, spread: 0 } });
    this.kinds = { moving: kind(36), standing: kind(0) };
  }

  put(name: string, vehicle: Vehicle): void {
    const { vehicles, map } = this.state;
    const { ways } = map;
    for (const { pose, design } of vehicle.chassis) {
      const { length, width } = design.box;
      const reach = length / 2 + 3;
      const nearest = new Map<number, { position: number; half: number; speed: number }>();
      this.index.within(pose.x - reach, pose.y - reach, pose.x + reach, pose.y + reach, (way, segment) => {
        const heading = ways.heading[segment]!;
        const [dx, dy] = [pose.x - ways.x[segment]!, pose.y - ways.y[segment]!];
        const position = ways.along[segment]! + dx * Math.cos(heading) + dy * Math.sin(heading);
        const askew = wrapAngle(pose.heading - heading);
        const [cos, sin] = [Math.abs(Math.cos(askew)), Math.abs(Math.sin(askew))];
        const aside = Math.abs(dy * Math.cos(heading) - dx * Math.sin(heading)) - (length * sin + width * cos) / 2;
        const beyond = Math.abs(ways.project(segment, pose.x, pose.y) - position);
        const z = ways.z[segment]! - Math.tan(ways.pitch[segment]!) * (position - ways.along[segment]!);
        if (aside > CLEAR_M || beyond > 0.5 || Math.abs(z - pose.z) > 3) return;
        nearest.set(way, { position, half: (length * cos + width * sin) / 2, speed: vehicle.speed * Math.cos(askew) });
      });
      for (const [way, { position, half, speed }] of nearest) {
        if (vehicles.count === vehicles.capacity) return;
        const front = Math.max(0, Math.min(ways.length[way]!, position + half));
        const kind = this.kinds[Math.abs(speed) < STANDS && way < ways.laneCount ? "standing" : "moving"];
        const i = this.state.put(name, { ...kind, length: front - position + half }, way, front, Math.max(0, speed));
        vehicles.restsUntilS[i] = NEVER;
        this.slots.push(i);
      }
    }
  }

  /** `advance` must not move them. */
  hold(): void {
    const { speed, acceleration } = this.state.vehicles;
    for (const i of this.slots) speed[i] = acceleration[i] = 0;
  }

  /** The last first, so that each gets the same slot again in the next step. */
  clear(): void {
    for (let i = this.slots.pop(); i !== undefined; i = this.slots.pop()) this.state.remove(i);
  }
}
