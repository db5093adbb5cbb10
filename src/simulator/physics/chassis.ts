import type { RigidBody } from "@dimforge/rapier3d-deterministic-compat";
import type { Point } from "../../road/index.js";
import type { BodyDesign } from "./design.js";
import type { Ground } from "./ground.js";
import {
  addTo,
  axesOf,
  clamp,
  cross,
  dot,
  GRAVITY,
  magnitude,
  type Pose,
  plus,
  rotationOf,
  scaled,
  vector,
  ZERO,
} from "./vector.js";
import { GROUPS, type PhysicsWorld } from "./world.js";

/** Shares of the box: the gap under the body, and the radii of gyration, about those of measured cars. */
const [CLEARANCE, GYRATION] = [0.15, 0.27];
/** m/s and rad/s. Bodies that are found inside each other must not be fired apart. */
const [FASTEST_RISE, FASTEST_SPIN] = [3, 6];

/**
 * A Rapier body. Its state is read once a step, changed here by the parts, and written back. Rapier then moves it, and
 * solves its contacts. Points are in the road's coordinates.
 */
export class Chassis {
  readonly body: RigidBody;
  readonly pose: Pose;
  readonly velocity = vector(0, 0, 0);
  readonly angularVelocity = vector(0, 0, 0);
  centre: Point;
  forward: Point;
  left: Point;
  up: Point;
  /** The m/s by which contacts changed its velocity in the last step. */
  impactSpeed = 0;
  /** The centre of mass, in the body's frame. */
  readonly localCentreOfMass: Point;
  private readonly inertia: Point;

  constructor(
    private readonly world: PhysicsWorld,
    readonly design: BodyDesign,
    pose: Pose,
  ) {
    const { box, massKg, centreOfMass } = design;
    const { RigidBodyDesc, ColliderDesc } = world.rapier;
    const [long, wide, high] = [box.length ** 2, box.width ** 2, box.height ** 2];
    this.inertia = scaled(vector(1.2 * (wide + high), long + high, long + wide), massKg * GYRATION ** 2);
    this.localCentreOfMass = vector(centreOfMass.at * box.length, 0, centreOfMass.height * box.height);
    this.pose = { ...pose };
    [this.forward, this.left, this.up] = axesOf(rotationOf(pose));
    this.centre = plus(pose, this.toWorld(this.localCentreOfMass));
    const { x, y, z } = plus(this.centre, world.origin, -1);
    this.body = world.bodies.createRigidBody(
      RigidBodyDesc.dynamic()
        .setTranslation(x, y, z)
        .setRotation(rotationOf(pose))
        .setCanSleep(false)
        .setAdditionalMassProperties(massKg, ZERO, this.inertia, { x: 0, y: 0, z: 0, w: 1 }),
    );
    const half = (box.height * (1 - CLEARANCE)) / 2;
    const shape = ColliderDesc.cuboid(box.length / 2, box.width / 2, half)
      .setTranslation(-this.localCentreOfMass.x, 0, box.height - half - this.localCentreOfMass.z)
      .setDensity(0)
      .setFriction(0.2)
      .setRestitution(0.1)
      .setCollisionGroups(GROUPS.free);
    world.bodies.createCollider(shape, this.body);
  }

  private toWorld({ x, y, z }: Point): Point {
    return plus(plus(scaled(this.forward, x), this.left, y), this.up, z);
  }

  /** From the body's frame, whose origin is the middle of the box's underside. */
  pointAt(place: Point): Point {
    return plus(this.centre, this.toWorld(plus(place, this.localCentreOfMass, -1)));
  }

  velocityAt(point: Point): Point {
    return plus(this.velocity, cross(this.angularVelocity, plus(point, this.centre, -1)));
  }

  /** The change in spin from an angular impulse. */
  angularVelocityFrom(impulse: Point): Point {
    const { forward, left, up, inertia } = this;
    return this.toWorld(
      vector(dot(impulse, forward) / inertia.x, dot(impulse, left) / inertia.y, dot(impulse, up) / inertia.z),
    );
  }

  push(impulse: Point, at: Point): void {
    addTo(this.velocity, impulse, 1 / this.design.massKg);
    addTo(this.angularVelocity, this.angularVelocityFrom(cross(plus(at, this.centre, -1), impulse)), 1);
  }

  /** For an overturned body: applies ground contact and friction at the corners of its box. */
  collideWithGround(ground: Ground, dtS: number): void {
    const { box, massKg } = this.design;
    for (let corner = 0; corner < 8; corner++) {
      const [x, y] = [((corner & 1) - 0.5) * box.length, (((corner >> 1) & 1) - 0.5) * box.width];
      const point = this.pointAt(vector(x, y, box.height * (corner & 4 ? 1 : 2 * CLEARANCE)));
      const { z, normal } = ground(point);
      if (z <= point.z) continue;
      const velocity = this.velocityAt(point);
      const impulse = massKg * dtS * clamp(60 * (z - point.z) - 6 * dot(velocity, normal), 0, 3 * GRAVITY);
      this.push(plus(scaled(normal, impulse), velocity, (-0.5 * impulse) / Math.max(0.5, magnitude(velocity))), point);
    }
  }

  write(): void {
    this.body.setLinvel(this.velocity, false);
    this.body.setAngvel(this.angularVelocity, false);
  }

  read(): void {
    const { body, pose, velocity } = this;
    const [linear, angular] = [body.linvel(), body.angvel()];
    this.impactSpeed = magnitude(plus(linear, velocity, -1));
    const rise = Math.min(linear.z, Math.max(velocity.z, FASTEST_RISE));
    Object.assign(velocity, vector(linear.x, linear.y, rise));
    Object.assign(this.angularVelocity, scaled(angular, Math.min(1, FASTEST_SPIN / (magnitude(angular) || 1))));
    this.centre = plus(body.translation(), this.world.origin);
    [this.forward, this.left, this.up] = axesOf(body.rotation());
    Object.assign(pose, this.pointAt(ZERO));
    pose.heading = Math.atan2(this.forward.y, this.forward.x);
    pose.pitch = -Math.asin(clamp(this.forward.z, -1, 1));
    pose.roll = Math.atan2(this.left.z, this.up.z);
  }
}
