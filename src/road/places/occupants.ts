import { type Scene, wholeKey } from "../../frame/index.js";
import type { Bounds, Point, Polyline } from "../network.js";
import { boundsOf, contains, leftOf, moved, pointsOf } from "../polyline.js";
import { BoxIndex } from "../triangles.js";
import type { PlaceDetails } from "./place.js";

/** Less than a bridge's headroom, in metres. */
const SAME_LEVEL_M = 3;
/** A vehicle that has drawn up to the very end of its lane is still on it. */
const BEHIND_BUMPER_M = 0.002;
/** The cosine of the angle at which a vehicle crosses a lane, and does not drive on it. */
const ACROSS = 0.5;

/** Whether the line from a to b crosses an outline. */
function crosses(outline: Polyline, a: Point, b: Point): boolean {
  return pointsOf(outline).some((c, i, ring) => {
    const d = ring.at(i - 1)!;
    return leftOf(a, b, c.x, c.y) * leftOf(a, b, d.x, d.y) <= 0 && leftOf(c, d, a.x, a.y) * leftOf(c, d, b.x, b.y) < 0;
  });
}

/** Tells who is on a place from poses alone, so that it works for every source. */
export class Occupancy {
  private readonly index: BoxIndex<{ ring: Polyline; heading: number | undefined; box: Bounds }>;

  constructor(private readonly place: Pick<PlaceDetails, "areas" | "countsBy">) {
    const areas = (place.areas ?? []).map(({ outline, heading }) => {
      const ring = Float64Array.from(outline);
      return { ring, heading, box: boundsOf([ring]) };
    });
    this.index = new BoxIndex(areas, ({ box }) => [box.minX, box.minY, box.maxX, box.maxY]);
  }

  /** The vehicles' keys, in the order of the scene. */
  in(scene: Scene): string[] {
    const keys = new Set<string>();
    const { minX, minY, maxX, maxY } = this.index.bounds;
    for (let slot = 0; slot < scene.count; slot++) {
      const reach = scene.descriptions[slot]!.boundingBox.length / 2;
      const [x, y] = [scene.x[slot]!, scene.y[slot]!];
      if (x < minX - reach || x > maxX + reach || y < minY - reach || y > maxY + reach) continue;
      if (this.holds(scene, slot, reach)) keys.add(wholeKey(scene.names[slot]!));
    }
    return [...keys];
  }

  private holds(scene: Scene, slot: number, halfLength: number): boolean {
    const [key, x, y, z] = [scene.names[slot]!, scene.x[slot]!, scene.y[slot]!, scene.z[slot]!];
    const isByFront = this.place.countsBy === "front";
    if (isByFront && wholeKey(key) !== key) return false;
    const heading = scene.heading[slot]!;
    const isOnFoot = scene.descriptions[slot]!.class === "pedestrian";
    const near = this.index
      .near(x, y, halfLength)
      .filter(({ box }) => z > box.minZ - SAME_LEVEL_M && z < box.maxZ + SAME_LEVEL_M)
      .filter((area) => isOnFoot || area.heading === undefined || Math.abs(Math.cos(heading - area.heading)) > ACROSS);
    const reach = halfLength * Math.cos(scene.pitch[slot] || 0) - BEHIND_BUMPER_M;
    const [front, rear] = [reach, -reach].map((ahead) => moved({ x, y, z, heading }, ahead, 0));
    return near.some(({ ring }) => contains(ring, front!.x, front!.y) || (!isByFront && crosses(ring, front!, rear!)));
  }
}
