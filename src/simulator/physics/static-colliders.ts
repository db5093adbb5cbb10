import { type Point, pointsOf, type RoadObject } from "../../road/index.js";
import type { Ground } from "./ground.js";
import { plus, rotationOf, vector } from "./vector.js";
import { GROUPS, type PhysicsWorld } from "./world.js";

const WALL_THICKNESS_M = 0.4;

/** `from` and `to` are its foot's ends, in the road's coordinates. Sizes are in metres. */
export function addWall(world: PhysicsWorld, from: Point, to: Point, height: number, thickness: number): void {
  const middle = plus(vector((from.x + to.x) / 2, (from.y + to.y) / 2, (from.z + to.z) / 2), world.origin, -1);
  const heading = Math.atan2(to.y - from.y, to.x - from.x);
  const length = Math.max(thickness, Math.hypot(to.x - from.x, to.y - from.y));
  world.bodies.createCollider(
    world.rapier.ColliderDesc.cuboid(length / 2, thickness / 2, height / 2)
      .setTranslation(middle.x, middle.y, middle.z + height / 2)
      .setRotation(rotationOf({ ...middle, heading, pitch: 0, roll: 0 }))
      .setFriction(0.2)
      .setCollisionGroups(GROUPS.fixed),
  );
}

/** Creates colliders for buildings, barriers, poles and trees, when a free vehicle first comes near them. */
export class StaticColliders {
  private readonly pending: { points: Point[]; height: number; thickness: number }[] = [];
  private readonly visited = new Set<string>();

  constructor(
    private readonly world: PhysicsWorld,
    private readonly ground: Ground,
    objects: readonly RoadObject[],
  ) {
    for (const object of objects) {
      if (object.kind === "building" || object.kind === "block") {
        const points = pointsOf(object.outline);
        this.pending.push({ points: [...points, points[0]!], height: object.height, thickness: WALL_THICKNESS_M });
      } else if (object.kind === "barrier")
        this.pending.push({ points: pointsOf(object.points), height: object.height, thickness: object.width });
      else if (object.kind === "pole" || object.kind === "tree")
        this.pending.push({ points: [object.at, object.at], height: object.height, thickness: 0.3 });
    }
  }

  createNear(here: Point): void {
    const cell = `${Math.round(here.x / 100)} ${Math.round(here.y / 100)}`;
    if (this.visited.has(cell)) return;
    this.visited.add(cell);
    const grounded = (at: Point) => (Number.isNaN(at.z) ? { ...at, z: this.ground({ ...at, z: here.z }).z } : at);
    for (const wall of this.pending) {
      const { points, height, thickness } = wall;
      if (!points.some((at) => Math.hypot(at.x - here.x, at.y - here.y) < 400)) continue;
      for (let at = 1; at < points.length; at++)
        addWall(this.world, grounded(points[at - 1]!), grounded(points[at]!), height, Math.max(0.1, thickness));
      wall.points = [];
    }
  }
}
