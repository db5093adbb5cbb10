import type { Point } from "../../../road/index.js";
import type { AxleData } from "../build.js";
import type { Chassis } from "../chassis.js";
import { ConstraintAxis } from "../constraint-axis.js";
import type { Ground } from "../ground.js";
import { clamp, cross, dot, plus, scaled, unit } from "../vector.js";
import type { Brake, WheelReading } from "./brake.js";
import { Contact } from "./contact.js";
import type { Shaft } from "./shaft.js";
import type { Suspension } from "./suspension.js";
import type { Tyre } from "./tyre.js";

/** m/s. Slip is taken against no less than this, so at rest a tyre holds like a joint. */
const MIN_SPEED = 0.005;

/** Joins a shaft to the ground and the body, through a tyre, a brake and a suspension. */
export class Wheel implements Shaft, WheelReading {
  speed = 0;
  /** Newtons: into the ground, along it, and the most that friction allows along it. */
  load = 0;
  force = 0;
  grip = 0;
  groundSpeed = 0;
  readonly radius: number;
  readonly inertia: number;
  readonly inverseInertia: number;
  readonly peakSlip: number;
  readonly contact: Contact;
  foot: Point;
  private readonly along: ConstraintAxis;
  private readonly across: ConstraintAxis;
  private readonly wall: ConstraintAxis;
  /** In this step, in N·s and N·m·s: what the tyre can bear, and what the brake can do and does. */
  private bearing = 0;
  private brakeLimit = 0;
  private braking = 0;
  /** m/s toward the ground. */
  private closing = 0;

  /** `place` is in the body's frame, on the ground. */
  constructor(
    private readonly chassis: Chassis,
    readonly place: Point,
    data: AxleData["wheels"],
    private readonly tyre: Tyre,
    readonly brake: Brake,
    readonly suspension: Suspension,
  ) {
    this.radius = data.radius;
    this.inertia = data.inertia;
    this.inverseInertia = 1 / data.inertia;
    this.peakSlip = tyre.peakSlip;
    this.contact = new Contact(data.radius);
    this.foot = place;
    this.along = new ConstraintAxis(chassis);
    this.across = new ConstraintAxis(chassis);
    this.wall = new ConstraintAxis(chassis);
  }

  get treadSpeed(): number {
    return this.speed * this.radius;
  }

  /** How fast the tread slides, as a share of the speed: 0 when it rolls, and 1 when it is locked. */
  get slip(): number {
    const sliding = Math.hypot(this.treadSpeed - this.groundSpeed, this.across.speed);
    return this.load > 0 ? sliding / Math.max(2, Math.abs(this.groundSpeed)) : 0;
  }

  applyImpulse(impulse: number): void {
    this.speed += impulse * this.inverseInertia;
  }

  findGround(ground: Ground): void {
    const { chassis, contact, suspension } = this;
    this.foot = chassis.pointAt(this.place);
    contact.find(ground, this.foot, chassis.velocityAt(this.foot));
    this.closing = -dot(chassis.velocityAt(this.foot), contact.normal);
    // On its side or its roof, the wheels bear nothing.
    if (chassis.up.z < 0.3) contact.compression = -100 * suspension.travel;
  }

  /** Applies the suspension force to the body. `added` is the anti-roll bar's force, in newtons. */
  applySuspension(added: number, dtS: number): void {
    const { contact, suspension } = this;
    this.load = suspension.force(contact.compression, this.closing, added);
    this.chassis.push(scaled(contact.normal, (this.load * dtS) / Math.max(0.5, contact.normal.z ** 2)), this.foot);
  }

  begin(steering: number, brakeTorque: number, dtS: number): void {
    const { chassis, contact, tyre, along, across, foot } = this;
    const level = unit(cross(contact.normal, chassis.forward));
    const forward = plus(scaled(cross(level, contact.normal), Math.cos(steering)), level, Math.sin(steering));
    along.setAxis(forward, foot);
    across.setAxis(cross(contact.normal, forward), foot);
    if (contact.wall) this.wall.setAxis(contact.wall, plus(foot, chassis.up, this.radius));
    this.wall.impulse = 0;
    const bearing = tyre.effectiveLoad(this.load, this.suspension.restingLoad) * contact.grip;
    this.grip = bearing * tyre.peakAlong;
    this.bearing = bearing * dtS;
    this.brakeLimit = (brakeTorque + tyre.data.rollingResistance * this.load * this.radius) * dtS;
    this.groundSpeed = along.speed;
    along.warmStart();
    across.warmStart();
    this.applyImpulse(this.braking - along.impulse * this.radius);
  }

  /** Solves the tyre and the brake together, since a wheel is too light for alternating iterations to converge. */
  solve(): void {
    const { along, across, tyre, radius, inertia, brakeLimit } = this;
    const speedAlong = along.speed;
    const speedAcross = across.speed;
    const reference = Math.max(MIN_SPEED, Math.abs(speedAlong));
    tyre.slip((this.treadSpeed - speedAlong) / reference, speedAcross / reference);
    const stiffAlong = (tyre.along * this.bearing) / reference;
    const stiffAcross = (tyre.across * this.bearing) / reference;
    // As they would be without this wheel's impulses.
    const freeAlong = speedAlong - along.impulse * along.inverseMass;
    const freeAcross = speedAcross - across.impulse * across.inverseMass;
    const momentum = this.speed * inertia + along.impulse * radius - this.braking;

    const sideways = (-stiffAcross * freeAcross) / (1 + stiffAcross * across.inverseMass);
    let forward = (-stiffAlong * freeAlong) / (1 + stiffAlong * along.inverseMass);
    const toHold = forward * tyre.frictionEllipseScale(forward, sideways, this.bearing) * radius - momentum;
    if (Math.abs(toHold) > brakeLimit) {
      const tread = ((momentum + Math.sign(toHold) * brakeLimit) * radius) / inertia;
      forward = (stiffAlong * (tread - freeAlong)) / (1 + stiffAlong * (along.inverseMass + radius ** 2 / inertia));
    }
    const share = tyre.frictionEllipseScale(forward, sideways, this.bearing);
    along.set(forward * share);
    across.set(sideways * share);
    this.braking = clamp(along.impulse * radius - momentum, -brakeLimit, brakeLimit);
    this.speed = (momentum - along.impulse * radius + this.braking) / inertia;
    const { wall } = this;
    if (this.contact.wall) wall.set(Math.max(0, wall.impulse - wall.speed / wall.inverseMass));
  }

  end(dtS: number): void {
    this.force = this.along.impulse / dtS;
    this.groundSpeed = this.along.speed;
  }
}
