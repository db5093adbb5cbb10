import { type SimulatorCommand, type SimulatorStatus, trailerName } from "../../api/index.js";
import { addSlot, FLAG, type Frame } from "../../frame/index.js";
import type { Point } from "../../road/index.js";
import { PathIndex } from "../map/path-index.js";
import type { Part } from "../part.js";
import type { FleetResolver } from "../scenario/fleet-resolver.js";
import { DEFAULT_BUDGET } from "../scenario/schema.js";
import type { PhysicsHooks, Traffic } from "../traffic/traffic.js";
import type { VehicleType } from "../traffic/vehicle-types.js";
import type { MotionState } from "./controls.js";
import { type Design, designOf } from "./design.js";
import { DetailLevels } from "./detail-levels.js";
import { FreeVehicles, type PhysicsOptions } from "./free-vehicles.js";
import type { KinematicCollider } from "./kinematic-colliders.js";
import { vector } from "./vector.js";
import { Vehicle } from "./vehicle.js";
import { type PhysicsKit, PhysicsWorld } from "./world.js";

/** In seconds: the longest interval between control updates, and the interval between level assignments. */
const [CONTROL_STEP_S, ASSIGN_INTERVAL_S] = [0.05, 0.25];

const nameOfBody = (name: string, body: number) => (body > 0 ? trailerName(name) : name);

function writeState(frame: Frame, slot: number, motion: MotionState, body: number): void {
  const pose = motion.poses[body]!;
  frame.x[slot] = pose.x;
  frame.y[slot] = pose.y;
  frame.z[slot] = pose.z;
  frame.heading[slot] = pose.heading;
  frame.pitch[slot] = pose.pitch;
  frame.roll[slot] = pose.roll;
  frame.speed[slot] = motion.speed;
  frame.acceleration[slot] = motion.acceleration;
  frame.steering[slot] = body > 0 ? 0 : motion.steering;
}

/** Simulates physics for the lane traffic near the camera, and for the vehicles that have left their lanes. */
export class Physics implements Part, PhysicsHooks {
  readonly levels: DetailLevels;
  readonly freeVehicles: FreeVehicles;
  private readonly world: PhysicsWorld;
  private focus: Point | undefined;
  private sinceAssignedS = ASSIGN_INTERVAL_S;

  constructor(
    kit: PhysicsKit,
    private readonly traffic: Traffic,
    resolver: FleetResolver,
    options: PhysicsOptions,
  ) {
    const { scenario, network } = options;
    const { minX, maxX, minY, maxY, minZ } = network.bounds;
    const designs = new Map<VehicleType, Design | undefined>();
    const design = (vehicleType: VehicleType) => {
      if (designs.has(vehicleType)) return designs.get(vehicleType);
      const row = resolver.definitions.find(({ name }) => name === vehicleType.description.type);
      return designs.set(vehicleType, row && designOf(row, kit.builds, vehicleType.trailer)).get(vehicleType);
    };
    const index = new PathIndex(traffic.state.map.ways);
    this.world = new PhysicsWorld(kit.rapier, vector((minX + maxX) / 2, (minY + maxY) / 2, minZ));
    this.levels = new DetailLevels(traffic, this.world, scenario.physics ?? DEFAULT_BUDGET, design);
    this.freeVehicles = new FreeVehicles(this.world, traffic, this.levels, { ...options, index, resolver, design });
    const [x, y, z = minZ] = scenario.physics?.focus ?? [];
    if (x !== undefined && y !== undefined) this.focus = vector(x, y, z);
    traffic.bodies = this;
  }

  begin(dtS: number): void {
    const { levels, freeVehicles } = this;
    const focus = freeVehicles.driverInput?.vehicle.poses[0] ?? this.focus;
    this.traffic.poses.interpolate();
    levels.prune(0);
    this.sinceAssignedS += dtS;
    if (focus && this.sinceAssignedS >= ASSIGN_INTERVAL_S) {
      this.sinceAssignedS = 0;
      levels.assign(focus);
      freeVehicles.updateColliders();
    }
    freeVehicles.addProxies();
  }

  move(dtS: number): void {
    const { bodies } = this.levels;
    const steps = Math.ceil(dtS / CONTROL_STEP_S - 1e-3);
    for (const body of bodies.values()) body.readLaneState();
    for (let step = 0; step < steps; step++) {
      for (const body of bodies.values()) body.drive((step * dtS) / steps, dtS / steps);
      this.freeVehicles.driverInput?.step(dtS / steps);
      this.world.advance(dtS / steps);
    }
    for (const body of bodies.values()) body.writeLaneAdvance(dtS);
    this.freeVehicles.proxies.freeze();
  }

  end(): void {
    for (const body of this.levels.bodies.values()) body.writeLaneSpeed();
    this.freeVehicles.proxies.clear();
  }

  /** After the traffic's step. */
  step(_: number, dtS: number): void {
    const { levels, freeVehicles } = this;
    this.traffic.poses.interpolate();
    levels.prune(dtS);
    for (const [i, body] of levels.bodies) {
      body.readLaneState();
      if (body.model instanceof Vehicle && body.model.isDamaged) freeVehicles.detachFromLane(i);
      else if (body.isOffLane) levels.release(i);
    }
    freeVehicles.step(dtS);
  }

  write(frame: Frame): void {
    const { levels, freeVehicles } = this;
    const { names } = this.traffic.state.vehicles;
    // The traffic has written its slots in this order, each trailer after what tows it.
    let slot = 0;
    for (const i of [...levels.bodies.keys(), ...levels.easing.keys()].sort((a, b) => a - b)) {
      slot = frame.names.indexOf(names[i]!, slot);
      const motion = levels.stateOf(i);
      if (slot >= 0) for (const body of motion.poses.keys()) writeState(frame, slot + body, motion, body);
    }
    for (const [name, { vehicle }] of freeVehicles.all) {
      const { controls, drivetrain } = vehicle;
      const isAbandoned = vehicle !== freeVehicles.driverInput?.vehicle;
      const flags =
        (vehicle.isDamaged ? FLAG.damaged : 0) |
        (isAbandoned || vehicle.isWrecked ? FLAG.left | FLAG.right : 0) |
        (isAbandoned
          ? 0
          : (controls.brake > 0 ? FLAG.brake : 0) | (drivetrain.transmission.gear < 0 ? FLAG.reverse : 0));
      vehicle.design.bodies.forEach(({ description }, body) => {
        const added = addSlot(frame, nameOfBody(name, body), description);
        writeState(frame, added, vehicle, body);
        frame.flags[added] = flags;
      });
    }
  }

  /** Another player's vehicles, for the driven one to hit. */
  setOthers(others: readonly KinematicCollider[]): void {
    this.freeVehicles.others.set(others);
  }

  command(command: SimulatorCommand): void {
    // The command may have removed vehicles, and a frame may be written before the next step.
    this.levels.prune(0);
    if (command.command === "camera") this.focus = command;
    else this.freeVehicles.command(command);
  }

  status(): SimulatorStatus {
    const bodies = [...this.levels.bodies.values()];
    const named = (level: string) => bodies.filter((body) => body.level === level).map(({ name }) => name);
    const full = [...named("full"), ...this.freeVehicles.all.keys()];
    return { physics: { full, light: named("light"), driven: this.freeVehicles.driverInput?.dashboard() } };
  }

  /** @deprecated Use `freeVehicles`. */
  get loose() {
    return this.freeVehicles;
  }
}
