import type { Junction, Lane, Point, Polyline, RoadNetwork, RoadObject, Scenery } from "../network.js";
import { contains, pointsOf } from "../polyline.js";
import { RoadSurface } from "../surface.js";
import { BoxIndex, boxOf } from "../triangles.js";
import { coverStyle, GROUND, type Style } from "./palette.js";
import { Terrain } from "./terrain.js";

type Area = Extract<RoadObject, { kind: "area" }>;

/** What has to be known of the whole road to draw any part of it. Each is worked out when it is first needed. */
export class Survey {
  readonly objects: readonly RoadObject[];
  readonly surface: RoadSurface;
  readonly terrain: Terrain;
  readonly roundabouts: ReadonlySet<string>;
  private junctions: Map<string, Junction> | undefined;
  private throughLanes: Set<Lane> | undefined;
  private covers: BoxIndex<Area> | undefined;

  constructor(
    readonly network: RoadNetwork,
    readonly scenery: Scenery | undefined,
  ) {
    this.objects = [...network.objects, ...(scenery?.objects ?? [])];
    this.surface = new RoadSurface(network);
    this.terrain = new Terrain(network, this.surface, this.outlinesOf("water"));
    this.roundabouts = new Set(network.roundabouts.flat());
  }

  private get areas(): Area[] {
    return this.objects.filter((object) => object.kind === "area");
  }

  outlinesOf(cover: Area["cover"]): Polyline[] {
    return this.areas.filter((area) => area.cover === cover).map(({ outline }) => outline);
  }

  junctionOf(lane: Lane): Junction | undefined {
    this.junctions ??= new Map(this.network.junctions.map((junction) => [junction.id, junction]));
    return this.junctions.get(lane.junction ?? "");
  }

  /** Whether a lane goes straight across its junction, with priority. */
  isThrough(lane: Lane): boolean {
    const { lanes, links } = this.network;
    this.throughLanes ??= new Set(
      links
        .filter(({ turn, priority }) => turn === "straight" && priority === "major")
        .flatMap(({ via }) => via.map((index) => lanes[index]!)),
    );
    return this.throughLanes.has(lane);
  }

  /** What covers the ground at a point. */
  groundStyleAt({ x, y }: Point): Style {
    this.covers ??= new BoxIndex(
      this.areas.filter(({ cover }) => cover !== "water"),
      ({ outline }) => boxOf(pointsOf(outline)),
    );
    const styles = this.covers.near(x, y).flatMap((area) => (contains(area.outline, x, y) ? [coverStyle(area)] : []));
    return styles.reduce((top, style) => (style.layer < top.layer ? style : top), GROUND);
  }
}
