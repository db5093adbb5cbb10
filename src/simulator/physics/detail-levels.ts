import { wrapAngle } from "../../frame/index.js";
import type { Point } from "../../road/index.js";
import type { Scenario } from "../scenario/schema.js";
import type { Traffic } from "../traffic/traffic.js";
import type { VehicleType } from "../traffic/vehicle-types.js";
import { NONE } from "../traffic/vehicles.js";
import type { MotionState } from "./controls.js";
import type { Design } from "./design.js";
import { LaneBody, type Level, lanePoses, laneState } from "./lane-body.js";
import { POSE_KEYS, type Pose } from "./vector.js";
import { Vehicle } from "./vehicle.js";
import type { PhysicsWorld } from "./world.js";

export type Budget = Omit<NonNullable<Scenario["physics"]>, "focus">;

/** A factor on a vehicle's distance for each level that it has, so that none flickers between levels. */
const HYSTERESIS = 0.9;
/** The seconds over which a vehicle that turns kinematic blends back onto its lane's centre line. */
const BLEND_S = 2;

interface Easing {
  name: string;
  by: Pose[];
  leftS: number;
}

/** Assigns physics levels of detail to the vehicles nearest to a point, within a budget. */
export class DetailLevels {
  /** By slot. */
  readonly bodies = new Map<number, LaneBody>();
  readonly easing = new Map<number, Easing>();

  constructor(
    private readonly traffic: Traffic,
    private readonly world: PhysicsWorld,
    private readonly budget: Budget,
    private readonly designOf: (vehicleType: VehicleType) => Design | undefined,
  ) {}

  /** A vehicle's state as it is shown, at any level. */
  stateOf(i: number): MotionState {
    const model = this.bodies.get(i)?.model;
    if (model) return model;
    const motion = laneState(this.traffic, i);
    const { by = [], leftS = 0 } = this.easing.get(i) ?? {};
    const share = (leftS / BLEND_S) ** 2 * (3 - (2 * leftS) / BLEND_S);
    by.forEach((offset, at) => {
      for (const key of POSE_KEYS) motion.poses[at]![key] += share * offset[key];
    });
    return motion;
  }

  assign({ x, y, z }: Point): void {
    const { bodies, budget, traffic } = this;
    const { way, types, names, slotCount } = traffic.state.vehicles;
    const { poses } = traffic.poses;
    const near: { i: number; metres: number }[] = [];
    const maxDistance = Math.max(budget.fullM, budget.lightM);
    for (let i = 0; i < slotCount; i++) {
      if (way[i] === NONE) continue;
      const metres = Math.sqrt((poses.x[i]! - x) ** 2 + (poses.y[i]! - y) ** 2 + (poses.z[i]! - z) ** 2);
      if (metres * HYSTERESIS ** 2 > maxDistance || !this.designOf(types[i]!)) continue;
      const level = bodies.get(i)?.level;
      if (level || !this.easing.has(i))
        near.push({ i, metres: metres * HYSTERESIS ** (level === "full" ? 2 : level ? 1 : 0) });
    }
    const levels = new Map<number, Level>();
    let [full, light] = [0, 0];
    for (const { i, metres } of near.sort((a, b) => a.metres - b.metres)) {
      if (metres < budget.fullM && full++ < budget.mostFull) levels.set(i, "full");
      else if (metres < maxDistance && light++ < budget.mostLight) levels.set(i, "light");
    }
    for (const i of bodies.keys()) if (!levels.has(i)) this.release(i);
    for (const [i, level] of levels) {
      const body =
        bodies.get(i) ?? new LaneBody(traffic, this.world, i, names[i]!, this.designOf(types[i]!)!, this.stateOf(i));
      bodies.set(i, body);
      body.setLevel(level);
    }
  }

  /** Makes a vehicle kinematic, from the pose that it has. */
  release(i: number): void {
    const { name, model } = this.bodies.get(i)!;
    const by = lanePoses(this.traffic, i).map((pose, at) => {
      const offset = { ...pose };
      for (const key of POSE_KEYS) offset[key] = model.poses[at]![key] - pose[key];
      return { ...offset, heading: wrapAngle(offset.heading) };
    });
    this.drop(i);
    this.easing.set(i, { name, by, leftS: BLEND_S });
  }

  private drop(i: number): void {
    const model = this.bodies.get(i)?.model;
    if (model instanceof Vehicle) this.world.remove(model);
    this.bodies.delete(i);
  }

  /** Drops the vehicles that have left the road, and advances the others' blends. */
  prune(dtS: number): void {
    const { way, names } = this.traffic.state.vehicles;
    const isGone = (i: number, name: string) => way[i] === NONE || names[i] !== name;
    for (const [i, { name }] of this.bodies) if (isGone(i, name)) this.drop(i);
    for (const [i, easing] of this.easing) {
      easing.leftS -= dtS;
      if (easing.leftS <= 0 || isGone(i, easing.name)) this.easing.delete(i);
    }
  }
}
