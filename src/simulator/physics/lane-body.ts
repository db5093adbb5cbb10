import { wrapAngle } from "../../frame/index.js";
import { MutablePoint } from "../map/paths.js";
import type { Traffic } from "../traffic/traffic.js";
import { Autopilot } from "./autopilot.js";
import type { MotionState } from "./controls.js";
import type { Design } from "./design.js";
import { plane } from "./ground.js";
import { LightVehicle } from "./light-vehicle.js";
import { clamp, type Pose, vector } from "./vector.js";
import { Vehicle } from "./vehicle.js";
import { GROUPS, type PhysicsWorld } from "./world.js";

export type Level = "full" | "light";
/** The share of its lead over its lane position that a body corrects in a second. */
const LEAD_CORRECTION_PER_S = 1;

/** The poses that the lane traffic gives a vehicle and its trailer. */
export function lanePoses({ poses, state }: Traffic, i: number): Pose[] {
  const { x, y, z, heading, pitch } = poses.poses;
  return (state.vehicles.types[i]!.trailer ? [i, i + state.vehicles.capacity] : [i]).map((at) => ({
    x: x[at]!,
    y: y[at]!,
    z: z[at]!,
    heading: heading[at]!,
    pitch: pitch[at]!,
    roll: 0,
  }));
}

export function laneState(traffic: Traffic, i: number): MotionState {
  const { speed, acceleration } = traffic.state.vehicles;
  const steering = traffic.poses.poses.steering[i]! || 0;
  return { poses: lanePoses(traffic, i), speed: speed[i]!, acceleration: acceleration[i]!, steering };
}

/** A lane vehicle with physics. The driver's target speed goes to the body, and the body's position comes back. */
export class LaneBody {
  model: Vehicle | LightVehicle;
  private readonly pilot = new Autopilot();
  private readonly target = new MutablePoint();
  private lanePose: Pose;
  private wanted = { speed: 0, acceleration: 0 };

  constructor(
    private readonly traffic: Traffic,
    private readonly world: PhysicsWorld,
    readonly i: number,
    readonly name: string,
    private readonly design: Design,
    motion: MotionState,
  ) {
    this.model = new LightVehicle(design, motion);
    this.lanePose = motion.poses[0]!;
  }

  get level(): Level {
    return this.model instanceof Vehicle ? "full" : "light";
  }

  setLevel(level: Level): void {
    const { model, design, world } = this;
    if (level === this.level) return;
    if (model instanceof Vehicle) {
      world.remove(model);
      this.model = new LightVehicle(design, model);
      return;
    }
    const vehicle = new Vehicle(world, design, model);
    vehicle.settings.gearbox = "automatic";
    for (const { body } of vehicle.chassis) body.collider(0).setCollisionGroups(GROUPS.inLane);
    this.model = vehicle;
  }

  /** Metres by which the body is ahead of its lane position, and to the left of it. */
  get offset(): { ahead: number; left: number } {
    const { x, y, heading } = this.lanePose;
    const dx = this.model.poses[0]!.x - x;
    const dy = this.model.poses[0]!.y - y;
    const cos = Math.cos(heading);
    const sin = Math.sin(heading);
    return { ahead: dx * cos + dy * sin, left: dy * cos - dx * sin };
  }

  /** Whether it has lost its lane, as at a turn that no real vehicle could take. */
  get isOffLane(): boolean {
    const { ahead, left } = this.offset;
    const headingError = Math.abs(wrapAngle(this.model.poses[0]!.heading - this.lanePose.heading));
    return Math.hypot(ahead, left) > 4 || headingError > 1.1;
  }

  /** Reads the driver's target speed for this step, and uses the lane as the ground plane. */
  readLaneState(): void {
    const { i, traffic, model } = this;
    const { speed, acceleration } = traffic.state.vehicles;
    const poses = lanePoses(traffic, i);
    this.lanePose = poses[0]!;
    const planes = poses.map((pose) => {
      const { heading, pitch } = pose;
      const lean = Math.sin(pitch);
      return plane(pose, vector(lean * Math.cos(heading), lean * Math.sin(heading), Math.cos(pitch)));
    });
    const { x, y, heading } = this.lanePose;
    const rear = -this.design.bodies[0]!.box.length / 2;
    model.ground = planes[1]
      ? (at) => planes[Number((at.x - x) * Math.cos(heading) + (at.y - y) * Math.sin(heading) < rear)]!(at)
      : planes[0]!;
    const leadM = Math.max(0, this.offset.ahead - 0.1);
    this.wanted = {
      speed: Math.max(0, speed[i]! - LEAD_CORRECTION_PER_S * leadM),
      acceleration: acceleration[i]!,
    };
  }

  /** Sets the controls for the time from `sinceS` into the step. A light body also moves. */
  drive(sinceS: number, dtS: number): void {
    const { model, pilot, wanted, traffic, i } = this;
    traffic.poses.pathAhead(i, this.offset.ahead + Autopilot.lookaheadM(model), this.target);
    pilot.steer(model, this.target, dtS);
    pilot.controlSpeed(model, Math.max(0, wanted.speed + wanted.acceleration * sinceS), wanted.acceleration, dtS);
    if (model instanceof LightVehicle) model.step(dtS);
  }

  /** Sets the speed so that `advance` moves the lane position to where the body is. */
  writeLaneAdvance(dtS: number): void {
    const { speed, acceleration } = this.traffic.state.vehicles;
    speed[this.i] = clamp(this.offset.ahead / dtS, 0, Math.abs(this.model.speed) + 2);
    acceleration[this.i] = 0;
  }

  /** Call after `advance`, to restore the body's real speed and acceleration. */
  writeLaneSpeed(): void {
    const { speed, acceleration } = this.traffic.state.vehicles;
    speed[this.i] = this.model.speed < 0.02 ? 0 : this.model.speed;
    acceleration[this.i] = this.model.acceleration;
  }
}
