import { InputError } from "../../protocol/index.js";
import { type Point, pointsOf, type RoadNetwork, RoadSurface, readScenery, type Scenery } from "../../road/index.js";
import type { PathIndex } from "../map/path-index.js";
import { Spot } from "../map/paths.js";
import type { Ground } from "./ground.js";
import { plus, rotationOf, UP, vector } from "./vector.js";
import { GROUPS, type PhysicsWorld } from "./world.js";

/** Of a pavement that the road's file lays at the carriageway's own height. It is drawn with a kerb this high. */
const KERB_M = 0.09;
const GRASS_GRIP = 0.6;
/** Off the road, the ground is as high as the nearest lane within this many metres. */
const REACH_M = 40;
const WALL_THICKNESS_M = 0.4;

/** The road's surface, with its kerbs, and the grass beside it. */
export function groundOf(network: RoadNetwork, lanes: PathIndex): Ground {
  const surface = new RoadSurface(network);
  const spot = new Spot();
  const isFlat = network.bounds.maxZ - network.bounds.minZ < 0.01;
  return ({ x, y, z }) => {
    const found = surface.sample(x, y, z);
    // A road that is far above is a bridge.
    if (found && found.z < z + 2.5) {
      const kerb = found.material === "pavement" && !found.lane?.raised ? KERB_M : 0;
      return { z: found.z + kerb, normal: found.normal, grip: found.material === "verge" ? GRASS_GRIP : 1 };
    }
    const isAbove = (_: number, segment: number) => (lanes.paths.z[segment]! > z + 4 ? Number.POSITIVE_INFINITY : 0);
    const place = isFlat ? undefined : lanes.nearest(x, y, REACH_M, isAbove);
    if (place) lanes.paths.locate(place.path, place.position, spot);
    const { minZ } = network.bounds;
    const share = place ? Math.min(1, 1.25 * (1 - place.distance / REACH_M)) : 0;
    return { z: minZ + share * (spot.z - minZ), normal: UP, grip: GRASS_GRIP };
  };
}

type Objects = Scenery["objects"];

/** A faulty scenery file is not drawn, which the viewer reports, and so it is not solid either. */
export function objectsOf(network: RoadNetwork, scenery: readonly string[]): Objects {
  const beside = (network.format === "sumo-net" ? scenery : []).flatMap((xml) => {
    try {
      return readScenery(new TextEncoder().encode(xml), network).objects;
    } catch (error) {
      if (error instanceof InputError) return [];
      throw error;
    }
  });
  return [...network.objects, ...beside];
}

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

/** Makes buildings, barriers, poles and trees solid, each when a loose vehicle first comes near it. */
export class Walls {
  private readonly waiting: { points: Point[]; height: number; thickness: number }[] = [];
  private readonly visited = new Set<string>();

  constructor(
    private readonly world: PhysicsWorld,
    private readonly ground: Ground,
    objects: Objects,
  ) {
    for (const object of objects) {
      if (object.kind === "building" || object.kind === "block") {
        const points = pointsOf(object.outline);
        this.waiting.push({ points: [...points, points[0]!], height: object.height, thickness: WALL_THICKNESS_M });
      } else if (object.kind === "barrier")
        this.waiting.push({ points: pointsOf(object.points), height: object.height, thickness: object.width });
      else if (object.kind === "pole" || object.kind === "tree")
        this.waiting.push({ points: [object.at, object.at], height: object.height, thickness: 0.3 });
    }
  }

  raiseNear(here: Point): void {
    const cell = `${Math.round(here.x / 100)} ${Math.round(here.y / 100)}`;
    if (this.visited.has(cell)) return;
    this.visited.add(cell);
    const grounded = (at: Point) => (Number.isNaN(at.z) ? { ...at, z: this.ground({ ...at, z: here.z }).z } : at);
    for (const wall of this.waiting) {
      const { points, height, thickness } = wall;
      if (!points.some((at) => at && Math.hypot(at.x - here.x, at.y - here.y) < 400)) continue;
      for (let at = 1; at < points.length; at++)
        addWall(this.world, grounded(points[at - 1]!), grounded(points[at]!), height, Math.max(0.1, thickness));
      wall.points = [];
    }
  }
}
