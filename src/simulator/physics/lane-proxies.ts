import { describe, wrapAngle } from "../../frame/index.js";
import type { BehaviorTree } from "../behavior/tree.js";
import type { PathIndex } from "../map/path-index.js";
import type { TrafficState } from "../traffic/traffic-state.js";
import { type VehicleType, vehicleTypeOf } from "../traffic/vehicle-types.js";
import { NEVER } from "../traffic/vehicles.js";
import type { Vehicle } from "./vehicle.js";

/** Half the width of the widest vehicle, and a margin: a body nearer than this to a lane's middle is in the way. */
const CLEAR_M = 1.35;
/** Below this many m/s, it is an obstacle to go round, and not a leader to follow. */
const STANDING_SPEED = 1;

/**
 * Makes the lane traffic react to free vehicles. For one step, each gets a proxy vehicle on every way that it covers.
 */
export class LaneProxies {
  private readonly slots: number[] = [];
  private readonly types: Record<"moving" | "standing", VehicleType>;

  constructor(
    private readonly state: TrafficState,
    private readonly index: PathIndex,
    tree: BehaviorTree,
  ) {
    const description = describe({ class: "car", boundingBox: { length: 4, width: 1.8, height: 1.5 } });
    const vehicleType = (desiredSpeed: number) =>
      vehicleTypeOf(state.map, description, { tree, driver: { desiredSpeed, spread: 0 } });
    this.types = { moving: vehicleType(36), standing: vehicleType(0) };
  }

  put(name: string, vehicle: Vehicle): void {
    const { vehicles, map } = this.state;
    const { ways } = map;
    for (const { pose, design } of vehicle.chassis) {
      const { length, width } = design.box;
      const searchM = length / 2 + 3;
      const nearest = new Map<number, { position: number; half: number; speed: number }>();
      this.index.within(pose.x - searchM, pose.y - searchM, pose.x + searchM, pose.y + searchM, (way, segment) => {
        const heading = ways.heading[segment]!;
        const [dx, dy] = [pose.x - ways.x[segment]!, pose.y - ways.y[segment]!];
        const position = ways.along[segment]! + dx * Math.cos(heading) + dy * Math.sin(heading);
        const headingError = wrapAngle(pose.heading - heading);
        const [cos, sin] = [Math.abs(Math.cos(headingError)), Math.abs(Math.sin(headingError))];
        const aside = Math.abs(dy * Math.cos(heading) - dx * Math.sin(heading)) - (length * sin + width * cos) / 2;
        const beyond = Math.abs(ways.project(segment, pose.x, pose.y) - position);
        const z = ways.z[segment]! - Math.tan(ways.pitch[segment]!) * (position - ways.along[segment]!);
        if (aside > CLEAR_M || beyond > 0.5 || Math.abs(z - pose.z) > 3) return;
        nearest.set(way, {
          position,
          half: (length * cos + width * sin) / 2,
          speed: vehicle.speed * Math.cos(headingError),
        });
      });
      for (const [way, { position, half, speed }] of nearest) {
        if (vehicles.count === vehicles.capacity) return;
        const front = Math.max(0, Math.min(ways.length[way]!, position + half));
        const vehicleType =
          this.types[Math.abs(speed) < STANDING_SPEED && way < ways.laneCount ? "standing" : "moving"];
        const i = this.state.addVehicle(
          name,
          { ...vehicleType, length: front - position + half },
          way,
          front,
          Math.max(0, speed),
        );
        vehicles.nextDecisionS[i] = NEVER;
        this.slots.push(i);
      }
    }
  }

  /** `advance` must not move them. */
  freeze(): void {
    const { speed, acceleration } = this.state.vehicles;
    for (const i of this.slots) speed[i] = acceleration[i] = 0;
  }

  /** Removes them in reverse order, so that each gets the same slot in the next step. */
  clear(): void {
    for (let i = this.slots.pop(); i !== undefined; i = this.slots.pop()) this.state.remove(i);
  }
}
