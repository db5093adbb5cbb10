import { Group, type Vector3 } from "three";
import type { Scene, Shape } from "../../../src/frame/index.js";
import { type ShapeLabel, ShapeView } from "./shape-view.js";
import type { Ground } from "./tessellate.js";

export type { Ground, ShapeLabel };

/** The scenery's shapes, over them the players', and over those the page's own marks. All come after the ground and before far vehicles. */
export class ShapeLayers {
  readonly object = new Group();
  showsShapes = true;
  showsMarks = true;
  private readonly scenery = new ShapeView(6);
  private readonly players = new ShapeView(7);
  private readonly marks = new ShapeView(8);
  /** The selected vehicle's way. It lies apart, so that one half of a split picture can leave it out at no cost. */
  showsRoute = true;
  private readonly route = new ShapeView(7.5);
  private routeMarks: Scene["shapes"];
  private readonly marksById = new Map<string, readonly Shape[]>();
  private allMarks: Scene["shapes"];
  /** What there is to lie on with no road. */
  private grid: Ground | undefined;

  constructor(private readonly origin: Vector3) {
    this.object.add(this.scenery.object, this.players.object, this.route.object, this.marks.object);
  }

  setMarks(id: string, shapes: readonly Shape[] | undefined): void {
    if (shapes) this.marksById.set(id, shapes);
    else this.marksById.delete(id);
    this.allMarks = new Map(
      [...this.marksById].flatMap(([owner, all]) => all.map((shape, i) => [`${i} ${owner}`, shape] as const)),
    );
  }

  setRoute(shapes: readonly Shape[] | undefined): void {
    this.routeMarks = shapes && new Map(shapes.map((shape, index) => [String(index), shape]));
  }

  update(scene: Scene, road: (Ground & Pick<Scene, "shapes">) | undefined): void {
    const { z } = this.origin;
    if (this.grid?.heightAt(0, 0) !== z) this.grid = { isLevel: true, heightAt: () => z };
    const ground = road ?? this.grid;
    this.scenery.update(this.showsShapes ? road?.shapes : undefined, scene, ground, this.origin);
    this.players.update(this.showsShapes ? scene.shapes : undefined, scene, ground, this.origin);
    this.route.update(this.showsMarks ? this.routeMarks : undefined, scene, ground, this.origin);
    this.route.object.material.visible = this.showsRoute;
    this.marks.update(this.showsMarks ? this.allMarks : undefined, scene, ground, this.origin);
  }

  labels(scene: Scene): ShapeLabel[] {
    return [
      ...this.marks.labels(scene),
      ...this.players.labels(scene),
      ...this.scenery.labels(scene).map((label) => ({ ...label, standsAbove: true })),
    ];
  }
}
