import { Places, type RoadFile, RoadSurface, type RoadTransform, roadToRoad, type SceneryFile } from "../road/index.js";

/** What the user gave, or what one controller supplied. */
export interface RoadSupply {
  readonly roads: readonly RoadFile[];
  readonly scenery: readonly SceneryFile[];
}

export const sameScenery = (a: readonly SceneryFile[], b: readonly SceneryFile[]): boolean =>
  a.length === b.length && a.every(({ xml }, at) => xml === b[at]!.xml);

/**
 * The roads of a part of a run. One is drawn, and the vehicles of the others are moved into its coordinates. It is
 * never changed: a change makes another.
 */
export class Stretch {
  /** The user's before a player's, and OpenDRIVE, which says more, before a SUMO net. */
  readonly drawn: RoadFile | undefined;
  readonly scenery: readonly SceneryFile[];
  /** The same for two stretches that look the same. */
  readonly revision: number;
  private transforms = new Map<string, RoadTransform | undefined>();
  private surfaceOfDrawn: RoadSurface | undefined;
  private placesOfDrawn: Places | undefined;

  constructor(
    /** On the scene's clock. It lasts until the next begins. */
    readonly from: number,
    readonly given: RoadSupply,
    readonly byController: ReadonlyMap<string, RoadSupply>,
    revisionOf: (stretch: Pick<Stretch, "drawn" | "scenery">) => number,
  ) {
    const supplies = [...byController.values()];
    const roads = given.roads.length > 0 ? given.roads : supplies.flatMap((supply) => supply.roads);
    this.drawn = roads.find(({ format }) => format === "opendrive") ?? roads[0];
    const files = [given, ...supplies].flatMap((supply) => supply.scenery);
    this.scenery = [...new Map(files.map((file) => [file.xml, file])).values()];
    this.revision = revisionOf(this);
  }

  get roads(): RoadFile[] {
    return [this.given, ...this.byController.values()].flatMap((supply) => supply.roads);
  }

  roadOf(controller: string): RoadFile | undefined {
    return this.byController.get(controller)?.roads[0];
  }

  /** From a controller's own road to the drawn one. Undefined when they are the same. */
  transformOf(controller: string): RoadTransform | undefined {
    const [own, { drawn }] = [this.roadOf(controller), this];
    if (!own || !drawn || own === drawn) return undefined;
    if (!this.transforms.has(controller)) this.transforms.set(controller, roadToRoad(own.facts, drawn.facts));
    return this.transforms.get(controller);
  }

  get surface(): RoadSurface | undefined {
    this.surfaceOfDrawn ??= this.drawn && new RoadSurface(this.drawn.network);
    return this.surfaceOfDrawn;
  }

  get places(): Places | undefined {
    this.placesOfDrawn ??= this.drawn && new Places(this.drawn.network, this.scenery, () => this.surface!);
    return this.placesOfDrawn;
  }

  /** Frees what can be worked out again. */
  release(): void {
    this.transforms = new Map();
    this.surfaceOfDrawn = this.placesOfDrawn = undefined;
  }
}
