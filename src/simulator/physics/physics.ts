import { type SimulatorCommand, type SimulatorStatus, trailerName } from "../../api/index.js";
import { addSlot, FLAG, type Frame } from "../../frame/index.js";
import type { Point } from "../../road/index.js";
import { PathIndex } from "../map/path-index.js";
import type { Part } from "../part.js";
import type { Cast } from "../scenario/cast.js";
import { DEFAULT_BUDGET } from "../scenario/schema.js";
import type { Kind } from "../traffic/kinds.js";
import type { Bodies, Traffic } from "../traffic/traffic.js";
import type { State } from "./controls.js";
import { type Design, designOf } from "./design.js";
import type { KinematicCollider } from "./kinematic-colliders.js";
import { Levels } from "./levels.js";
import { LooseVehicles, type PhysicsOptions } from "./loose-vehicles.js";
import { POSE_KEYS, vector } from "./vector.js";
import { Vehicle } from "./vehicle.js";
import { type PhysicsKit, PhysicsWorld } from "./world.js";

/** Seconds: how often drivers set their controls at the least, and how often levels are given out. */
const [CONTROL_STEP_S, ASSIGNS_EVERY_S] = [0.05, 0.25];

const nameOfBody = (name: string, body: number) => (body > 0 ? trailerName(name) : name);

function writeState(frame: Frame, slot: number, motion: State, body: number): void {
  const pose = motion.poses[body]!;
  for (const key of POSE_KEYS) frame[key][slot] = pose[key];
  frame.speed[slot] = motion.speed;
  frame.acceleration[slot] = motion.acceleration;
  frame.steering[slot] = body > 0 ? 0 : motion.steering;
}

/** Gives the lane traffic bodies near the camera, and moves the vehicles that have left their lanes. */
export class Physics implements Part, Bodies {
  readonly levels: Levels;
  readonly loose: LooseVehicles;
  private readonly world: PhysicsWorld;
  private focus: Point | undefined;
  private sinceAssignedS = ASSIGNS_EVERY_S;

  constructor(
    kit: PhysicsKit,
    private readonly traffic: Traffic,
    cast: Cast,
    options: PhysicsOptions,
  ) {
    const { scenario, network } = options;
    const { minX, maxX, minY, maxY, minZ } = network.bounds;
    const designs = new Map<Kind, Design | undefined>();
    const design = (kind: Kind) => {
      if (designs.has(kind)) return designs.get(kind);
      const row = cast.definitions.find(({ name }) => name === kind.description.type);
      return designs.set(kind, row && designOf(row, kit.builds, kind.trailer)).get(kind);
    };
    const index = new PathIndex(traffic.state.map.ways);
    this.world = new PhysicsWorld(kit.rapier, vector((minX + maxX) / 2, (minY + maxY) / 2, minZ));
    this.levels = new Levels(traffic, this.world, scenario.physics ?? DEFAULT_BUDGET, design);
    this.loose = new LooseVehicles(this.world, traffic, this.levels, { ...options, index, cast, design });
    const [x, y, z = minZ] = scenario.physics?.focus ?? [];
    if (x !== undefined && y !== undefined) this.focus = vector(x, y, z);
    traffic.bodies = this;
  }

  begin(dtS: number): void {
    const { levels, loose } = this;
    const focus = loose.seat?.vehicle.poses[0] ?? this.focus;
    this.traffic.poses.interpolate();
    levels.tidy(0);
    this.sinceAssignedS += dtS;
    if (focus && this.sinceAssignedS >= ASSIGNS_EVERY_S) {
      this.sinceAssignedS = 0;
      levels.assign(focus);
      loose.updateColliders();
    }
    loose.putStandIns();
  }

  move(dtS: number): void {
    const { bodies } = this.levels;
    const steps = Math.ceil(dtS / CONTROL_STEP_S - 1e-3);
    for (const body of bodies.values()) body.listen();
    for (let step = 0; step < steps; step++) {
      for (const body of bodies.values()) body.drive((step * dtS) / steps, dtS / steps);
      this.loose.seat?.step(dtS / steps);
      this.world.advance(dtS / steps);
    }
    for (const body of bodies.values()) body.lead(dtS);
    this.loose.standIns.hold();
  }

  end(): void {
    for (const body of this.levels.bodies.values()) body.report();
    this.loose.standIns.clear();
  }

  /** After the traffic's step. */
  step(_: number, dtS: number): void {
    const { levels, loose } = this;
    this.traffic.poses.interpolate();
    levels.tidy(dtS);
    for (const [i, body] of levels.bodies) {
      body.listen();
      if (body.model instanceof Vehicle && body.model.isDamaged) loose.takeOffItsLane(i);
      else if (body.isAstray) levels.release(i);
    }
    loose.step(dtS);
  }

  write(frame: Frame): void {
    const { levels, loose } = this;
    const { names } = this.traffic.state.vehicles;
    // The traffic has written its slots in this order, each trailer after what tows it.
    let slot = 0;
    for (const i of [...levels.bodies.keys(), ...levels.easing.keys()].sort((a, b) => a - b)) {
      slot = frame.names.indexOf(names[i]!, slot);
      const motion = levels.stateOf(i);
      if (slot >= 0) for (const body of motion.poses.keys()) writeState(frame, slot + body, motion, body);
    }
    for (const [name, { vehicle }] of loose.all) {
      const { controls, drivetrain } = vehicle;
      const isAbandoned = vehicle !== loose.seat?.vehicle;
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
    this.loose.others.set(others);
  }

  command(command: SimulatorCommand): void {
    // The command may have removed vehicles, and a frame may be written before the next step.
    this.levels.tidy(0);
    if (command.command === "camera") this.focus = command;
    else this.loose.command(command);
  }

  status(): SimulatorStatus {
    const bodies = [...this.levels.bodies.values()];
    const named = (level: string) => bodies.filter((body) => body.level === level).map(({ name }) => name);
    const full = [...named("full"), ...this.loose.all.keys()];
    return { physics: { full, light: named("light"), driven: this.loose.seat?.dashboard() } };
  }
}
