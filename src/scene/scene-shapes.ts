import { type Scene, type Shape, vehicleKey } from "../frame/index.js";
import type { RoadTransform } from "../road/index.js";
import type { Episode } from "../timeline/index.js";
import type { Stretch } from "./stretch.js";

/** Gathers the players' shapes for a scene. While they stay the same, so does the map, and none is sent or built again. */
export class SceneShapes {
  private readonly placed = new WeakMap<Shape, { transform: RoadTransform | undefined; shape: Shape }>();
  private last: Scene["shapes"];

  at(episodes: readonly Episode[], ownTimeOf: (episode: Episode) => number, stretch: Stretch): Scene["shapes"] {
    const shapes = new Map<string, Shape>();
    for (const episode of episodes) {
      const [time, { controller, held }] = [ownTimeOf(episode), episode.clock];
      if (!episode.hasShapes || time >= episode.supersededAt || (time > episode.end && !held)) continue;
      for (const [id, shape] of episode.shapesAt(time))
        shapes.set(vehicleKey(controller, id), this.place(shape, controller, stretch.transformOf(controller)));
    }
    const { last } = this;
    if (shapes.size !== (last?.size ?? 0) || [...shapes].some(([key, shape]) => last!.get(key) !== shape))
      this.last = shapes.size > 0 ? shapes : undefined;
    return this.last;
  }

  private place(given: Shape, controller: string, transform: RoadTransform | undefined): Shape {
    const known = this.placed.get(given);
    if (known && known.transform === transform) return known.shape;
    let shape = given;
    if (given.follow !== undefined) shape = { ...given, follow: vehicleKey(controller, given.follow) };
    else if (transform) {
      const moved = ([x, y, z]: number[]) => [
        ...transform.point(x!, y!),
        ...(z === undefined ? [] : [z + transform.rise]),
      ];
      shape = { ...given, points: given.points.map(moved) };
    }
    this.placed.set(given, { transform, shape });
    return shape;
  }
}
