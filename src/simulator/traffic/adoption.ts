import {
  appendSlot,
  type Columns,
  createColumns,
  type Frame,
  type VehicleDescription,
  wrapAngle,
} from "../../frame/index.js";
import type { BehaviorTree } from "../behavior/tree.js";
import { PathIndex } from "../map/path-index.js";
import type { Part } from "../part.js";
import type { Traffic } from "./traffic.js";
import { type VehicleType, vehicleTypeOf } from "./vehicle-types.js";
import { NEVER, NONE } from "./vehicles.js";

/** How far from a way's centre line a vehicle may be adopted, and the distance over which it blends onto that line. */
const [MAX_OFFSET_M, BLEND_DISTANCE_M] = [4, 20];
const NON_LANE_CLASSES = ["train", "drone", "trailer", "pedestrian"];

interface Offset {
  i: number;
  fromOdometer: number;
  /** From the pose on the way to the pose that it was found in. Undefined until the first frame. */
  by?: { x: number; y: number; z: number; heading: number };
  found: number;
}

/** Takes over another player's vehicles where they stand. Those that are on no way stay there. */
export class Adoption implements Part {
  private readonly standing = createColumns<VehicleDescription>();
  private readonly offsets = new Map<string, Offset>();

  /** The poses are centres, and each description has a box. */
  constructor(
    private readonly traffic: Traffic,
    private readonly found: Columns<VehicleDescription>,
    tree: BehaviorTree,
  ) {
    const { state, population, pedestrians } = traffic;
    const { ways } = state.map;
    const index = new PathIndex(ways);
    const types = new Map<VehicleDescription, VehicleType>();
    for (let slot = 0; slot < found.count; slot++) {
      const [name, description, heading] = [found.names[slot]!, found.descriptions[slot]!, found.heading[slot]!];
      population.reservedNames.add(name);
      const at = { x: found.x[slot]!, y: found.y[slot]!, z: found.z[slot]! };
      if (description.class === "pedestrian" && pedestrians.adopt(name, description, at, heading)) continue;
      const vehicleType = types.get(description) ?? vehicleTypeOf(state.map, description, { tree });
      types.set(description, vehicleType);
      const [x, y] = [
        at.x + (vehicleType.length / 2) * Math.cos(heading),
        at.y + (vehicleType.length / 2) * Math.sin(heading),
      ];
      const place = index.nearest(x, y, MAX_OFFSET_M, (way, segment) => {
        const headingError = Math.abs(wrapAngle(ways.heading[segment]! - heading));
        return headingError > 1.3 ? NEVER : headingError + (vehicleType.access.use[way] ? 0 : 1);
      });
      if (!place || NON_LANE_CLASSES.includes(description.class ?? "")) {
        const kept = appendSlot(found, slot, this.standing);
        this.standing.speed[kept] = 0;
        continue;
      }
      // The other player may have put it on a lane that its class is barred from here.
      const fitting = vehicleType.access.use[place.path]
        ? vehicleType
        : { ...vehicleType, access: state.map.accessFor("passenger", false) };
      const i = state.addVehicle(name, fitting, place.path, place.position, Math.max(0, found.speed[slot]! || 0));
      population.register(i);
      this.offsets.set(name, { i, fromOdometer: state.vehicles.odometer[i]!, found: slot });
    }
    population.targetSize = population.size;
  }

  step(): void {}

  /** Runs after the traffic, and blends its poses from those in which the vehicles were adopted. */
  write(frame: Frame): void {
    const { vehicles } = this.traffic.state;
    const { found, offsets, standing } = this;
    for (let slot = 0; slot < frame.count && offsets.size > 0; slot++) {
      const offset = offsets.get(frame.names[slot]!);
      if (!offset) continue;
      offset.by ??= {
        x: found.x[offset.found]! - frame.x[slot]!,
        y: found.y[offset.found]! - frame.y[slot]!,
        z: found.z[offset.found]! - frame.z[slot]!,
        heading: wrapAngle(found.heading[offset.found]! - frame.heading[slot]!),
      };
      const share = Math.max(0, 1 - (vehicles.odometer[offset.i]! - offset.fromOdometer) / BLEND_DISTANCE_M);
      frame.x[slot]! += share * offset.by.x;
      frame.y[slot]! += share * offset.by.y;
      frame.z[slot]! += share * offset.by.z;
      frame.heading[slot] = wrapAngle(frame.heading[slot]! + share * offset.by.heading);
    }
    for (const [name, { i, fromOdometer }] of offsets) {
      if (vehicles.way[i] === NONE || vehicles.odometer[i]! - fromOdometer > BLEND_DISTANCE_M) offsets.delete(name);
    }
    for (let slot = 0; slot < standing.count; slot++) appendSlot(standing, slot, frame);
  }
}
