import type { RigidBody } from "@dimforge/rapier3d-deterministic-compat";
import type { BoundingBox } from "../../frame/index.js";
import { type Pose, plus, rotationOf } from "./vector.js";
import { GROUPS, type PhysicsWorld } from "./world.js";

export interface KinematicCollider {
  name: string;
  box: BoundingBox;
  pose: Pose;
  speed: number;
}

/** Colliders that cannot be pushed: barriers, vehicles without physics, and other players' vehicles. */
export class KinematicColliders {
  places: Pose[] = [];
  private bodies = new Map<string, RigidBody>();

  constructor(private readonly world: PhysicsWorld) {}

  /** Replaces all colliders. Each moves on at its speed until the next call. */
  set(all: readonly KinematicCollider[]): void {
    const { rapier, bodies: world, origin } = this.world;
    const before = this.bodies;
    this.bodies = new Map();
    this.places = all.map(({ pose }) => pose);
    for (const { name, box, pose, speed } of all) {
      if (this.bodies.has(name)) continue;
      let body = before.get(name);
      before.delete(name);
      if (!body) {
        body = world.createRigidBody(rapier.RigidBodyDesc.kinematicVelocityBased());
        const shape = rapier.ColliderDesc.cuboid(box.length / 2, box.width / 2, box.height / 2);
        world.createCollider(shape.setTranslation(0, 0, box.height / 2).setCollisionGroups(GROUPS.fixed), body);
      }
      body.setTranslation(plus(pose, origin, -1), false);
      body.setRotation(rotationOf(pose), false);
      body.setLinvel({ x: speed * Math.cos(pose.heading), y: speed * Math.sin(pose.heading), z: 0 }, true);
      this.bodies.set(name, body);
    }
    for (const body of before.values()) world.removeRigidBody(body);
  }
}
