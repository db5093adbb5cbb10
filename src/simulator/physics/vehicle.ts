import type { DrivingSettings } from "../../api/index.js";
import { Chassis } from "./chassis.js";
import { ConstraintAxis } from "./constraint-axis.js";
import { type Controls, type DynamicsModel, type MotionState, releasedControls, STEERING_RATE } from "./controls.js";
import { type BodyDesign, type Design, meanAt } from "./design.js";
import { Drivetrain } from "./drivetrain.js";
import { type Ground, levelGround } from "./ground.js";
import { Axle } from "./parts/axle.js";
import { Hitch } from "./parts/hitch.js";
import type { Wheel } from "./parts/wheel.js";
import { clamp, dot, GRAVITY, magnitude, type Pose, plus, scaled, toward } from "./vector.js";
import type { PhysicsWorld } from "./world.js";

const ITERATIONS = 8;
/** kg/m³; and the share of a box's front that a vehicle fills. */
const [AIR_DENSITY, FRONTAL_SHARE] = [1.2, 0.84];
/** A rider's steepest lean in radians, and the share of the way to it that is made good in a second. */
const [STEEPEST_LEAN, LEAN_RATE] = [0.8, 6];
/** The change of velocity in one impact, in m/s, above which a vehicle is damaged, and above which it is wrecked. */
const [DAMAGE_SPEED, WRECK_SPEED] = [1.5, 3];

/** The lever rule: the newtons on each axle of a body, with `hitchLoad` bearing down on its hitch. */
function axleLoads({ axles, centreOfMass, box, massKg, hitchAt }: BodyDesign, hitchLoad: number): number[] {
  const isAhead = ({ at }: { at: number }) => at > centreOfMass.at;
  const [front, rear] = [axles.filter(isAhead), axles.filter((axle) => !isAhead(axle))];
  const [hitch, rearAt, weight] = [hitchAt / box.length, meanAt(rear), massKg * GRAVITY];
  const moment = weight * (centreOfMass.at - rearAt) + hitchLoad * (hitch - rearAt);
  const onFront = Math.max(0.02 * weight, moment / ((front.length > 0 ? meanAt(front) : hitch) - rearAt));
  const onRear = Math.max(0.02 * weight, weight + hitchLoad - onFront);
  return axles.map((axle) => (isAhead(axle) ? onFront / front.length : onRear / rear.length));
}

/** Full physics: rigid bodies on axles, assembled from a design. */
export class Vehicle implements DynamicsModel {
  readonly controls = releasedControls();
  readonly settings: DrivingSettings;
  readonly chassis: Chassis[];
  readonly poses: Pose[];
  readonly wheels: Wheel[];
  readonly drivetrain: Drivetrain;
  ground: Ground = levelGround;
  speed: number;
  acceleration: number;
  steering: number;
  /** The hardest impact so far, in m/s. */
  private maxImpactSpeed = 0;
  private recentImpactSpeed = 0;
  /** The m/s² by which it has lately turned less than its steering says. */
  private understeer = 0;
  readonly axles: Axle[];
  private readonly hitch: Hitch | undefined;
  private readonly rider: ConstraintAxis | undefined;
  /** Whether its rider has come off, if it has one. */
  isAbandoned = false;

  constructor(
    world: PhysicsWorld,
    readonly design: Design,
    state: MotionState,
  ) {
    const { build, bodies } = design;
    this.settings = { gearbox: build.transmission.kind, abs: true, tractionControl: true, differential: "as-built" };
    ({ speed: this.speed, acceleration: this.acceleration, steering: this.steering } = state);
    this.controls.steer = state.steering / design.lock;
    this.chassis = bodies.map((body, at) => new Chassis(world, body, state.poses[at]!));
    this.poses = this.chassis.map(({ pose }) => pose);
    const [towing, towed] = this.chassis as [Chassis, Chassis?];
    const towedLoads = towed ? axleLoads(towed.design, 0) : [];
    const onHitch = towedLoads.reduce((rest, load) => rest - load, (towed?.design.massKg ?? 0) * GRAVITY);
    const loads = [axleLoads(towing.design, onHitch), towedLoads];
    const axles = this.chassis.map((chassis, body) =>
      chassis.design.axles.map((data, at) => new Axle(chassis, data, build.tyres, loads[body]![at]!)),
    );
    this.axles = axles.flat();
    this.wheels = this.axles.flatMap(({ wheels }) => wheels);
    for (const wheel of this.wheels) {
      wheel.speed = state.speed / wheel.radius;
      wheel.groundSpeed = state.speed;
    }
    for (const { velocity, forward } of this.chassis) Object.assign(velocity, scaled(forward, state.speed));
    towing.angularVelocity.z = (state.speed * Math.tan(state.steering)) / design.wheelbase;
    Object.assign(
      towing.velocity,
      plus(towing.velocity, towing.left, towing.angularVelocity.z * (towing.localCentreOfMass.x - design.pivotAt)),
    );
    this.drivetrain = new Drivetrain(design, axles[0]!, state.speed);
    this.hitch = towed && new Hitch(world, towing, towed);
    this.rider = build.leans ? new ConstraintAxis(towing) : undefined;
    world.vehicles.add(this);
  }

  get thrust(): number {
    return this.drivetrain.thrust / this.design.massKg;
  }

  get isDamaged(): boolean {
    return this.maxImpactSpeed > DAMAGE_SPEED;
  }

  get isWrecked(): boolean {
    return this.maxImpactSpeed > WRECK_SPEED || this.chassis[0]!.up.z < 0.3;
  }

  /** Works out its velocities for the coming step. */
  prepare(dtS: number): void {
    const { design, axles, wheels, drivetrain, hitch, settings } = this;
    const body = this.chassis[0]!;
    const controls = sanitized(this.controls);
    this.steering = toward(this.steering, controls.steer * this.usableLock(), STEERING_RATE * dtS);
    if (this.rider) {
      // A rider eases off before a wheel leaves the ground.
      const ease = ({ load, suspension }: Wheel) => clamp(load / (0.3 * suspension.restingLoad), 0.2, 1);
      controls.throttle *= ease(wheels[0]!);
      controls.brake *= ease(wheels.at(-1)!) ** 2;
    }
    for (const axle of axles) axle.findGround(this.ground);
    for (const chassis of this.chassis) {
      chassis.velocity.z -= GRAVITY * dtS;
      if (chassis.up.z < (this.rider && !this.isAbandoned ? 0.5 : 0.85)) chassis.collideWithGround(this.ground, dtS);
    }
    for (const axle of axles) axle.applySuspension(dtS);
    const area = FRONTAL_SHARE * Math.max(...design.bodies.map(({ box }) => box.width * box.height));
    const drag = 0.5 * AIR_DENSITY * design.build.dragCoefficient * area * magnitude(body.velocity) * dtS;
    body.push(scaled(body.velocity, -Math.min(drag, body.design.massKg)), body.centre);

    drivetrain.begin(controls, settings, this, dtS);
    for (const axle of axles) axle.begin(this.steering, design, controls, settings.abs, dtS);
    hitch?.begin();
    const rider = this.isAbandoned ? undefined : this.rider;
    rider?.setAxis(body.forward);
    rider?.warmStart();
    const lateral = (this.speed ** 2 * Math.tan(this.steering)) / design.wheelbase;
    // Leaning by the yaw rate alone would make it weave.
    this.understeer += (lateral - this.speed * body.angularVelocity.z - this.understeer) * dtS;
    const lean = clamp(-Math.atan((lateral - this.understeer) / GRAVITY), -STEEPEST_LEAN, STEEPEST_LEAN);
    for (let iteration = 0; iteration < ITERATIONS; iteration++) {
      rider?.set(rider.impulse + (LEAN_RATE * (lean - body.pose.roll) - rider.speed) / rider.inverseMass);
      drivetrain.solve();
      hitch?.solve();
      for (const wheel of wheels) wheel.solve();
    }
    for (const wheel of wheels) wheel.end(dtS);
    for (const chassis of this.chassis) chassis.write();
  }

  /** A rider cannot turn the bars further than the steepest lean will balance. */
  private usableLock(): number {
    const { lock, wheelbase } = this.design;
    const balanced = (wheelbase * GRAVITY * Math.tan(STEEPEST_LEAN) * 0.85) / (this.speed ** 2 || 1e-6);
    return this.rider ? Math.min(lock, balanced / (Math.abs(this.controls.steer) || 1)) : lock;
  }

  /** Reads the bodies' state after Rapier's step. */
  readBack(dtS: number): void {
    for (const chassis of this.chassis) chassis.read();
    const { velocity, forward, impactSpeed } = this.chassis[0]!;
    const speed = dot(velocity, forward);
    this.acceleration += ((speed - this.speed) / dtS - this.acceleration) * Math.min(1, dtS / 0.1);
    this.speed = speed;
    this.recentImpactSpeed = this.recentImpactSpeed * Math.exp(-dtS / 0.1) + impactSpeed;
    this.maxImpactSpeed = Math.max(this.maxImpactSpeed, this.recentImpactSpeed);
  }
}

/** Clamps the controls, and treats NaN as zero. */
function sanitized({ throttle, brake, handbrake, clutch, steer }: Controls): Controls {
  const pedal = (value: number) => clamp(value || 0, 0, 1);
  return {
    throttle: pedal(throttle),
    brake: pedal(brake),
    handbrake: pedal(handbrake),
    clutch: pedal(clutch),
    steer: clamp(steer || 0, -1, 1),
  };
}
