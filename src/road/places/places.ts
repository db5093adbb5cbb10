import type { Link, Point, RoadNetwork } from "../network.js";
import { boundsOf, contains, distance, rectangle } from "../polyline.js";
import type { SceneryFile } from "../road-file.js";
import type { RoadSurface } from "../surface.js";
import { BoxIndex } from "../triangles.js";
import { Directory, FACILITY_NOUNS } from "./directory.js";
import {
  type Extent,
  extentOfFacility,
  extentOfJunction,
  extentOfLanes,
  joinExtents,
  paintedExtentOf,
} from "./extent.js";
import { edgeFacts, facilityFacts, junctionFacts, laneFacts, signalFacts, streetFacts } from "./facts.js";
import type { PlaceDetails, PlaceMatch, PlaceRef } from "./place.js";
import { PlaceSearch } from "./search.js";
import { signalPlanOf } from "./signal-plan.js";

/** Where a click may miss by more metres than this, lanes are too small to be meant, and signals are drawn as rings. */
const FROM_AFAR_M = 2;
const DIRECTIONS = 12;

/** Looks up a road's places by name, by position and by id. Each index is built when it is first needed. */
export class Places {
  private readonly directory: Directory;
  private names: PlaceSearch | undefined;
  private painted: BoxIndex<{ place: PlaceRef; ring: Float64Array; size: number }> | undefined;

  constructor(
    network: RoadNetwork,
    scenery: readonly SceneryFile[],
    private readonly surface: () => RoadSurface,
  ) {
    this.directory = new Directory(network, scenery);
  }

  search(text: string): PlaceMatch[] {
    this.names ??= new PlaceSearch(this.directory);
    return this.names.find(text);
  }

  /** What a click means: the place at a point, or else the nearest within `toleranceM`. */
  at(point: Point, toleranceM: number): PlaceRef | undefined {
    const isFromAfar = toleranceM > FROM_AFAR_M;
    const found = (isFromAfar ? this.signalNear(point, 2 * toleranceM) : this.facilityAt(point)) ?? this.roadAt(point);
    if (found) return found;
    for (let reach = toleranceM / 8; reach > 0 && reach <= toleranceM; reach += toleranceM / 8) {
      for (let i = 0; i < DIRECTIONS; i++) {
        const angle = (2 * Math.PI * i) / DIRECTIONS;
        const near = this.roadAt({
          ...point,
          x: point.x + reach * Math.cos(angle),
          y: point.y + reach * Math.sin(angle),
        });
        if (near) return near;
      }
    }
    return undefined;
  }

  private signalNear(point: Point, reachM: number): PlaceRef | undefined {
    const { network, linksOfSignals } = this.directory;
    const gapOf = ({ from }: Link) => {
      const { points } = network.lanes[from]!;
      return distance(point, { x: points.at(-3)!, y: points.at(-2)!, z: 0 });
    };
    let nearest: PlaceRef | undefined;
    let least = reachM;
    for (const [id, links] of linksOfSignals)
      for (const gap of links.map(gapOf)) if (gap < least) [least, nearest] = [gap, { kind: "signal", id }];
    return nearest;
  }

  /** Of several, the smallest: a loop may lie on a longer detector. */
  private facilityAt({ x, y }: Point): PlaceRef | undefined {
    this.painted ??= new BoxIndex(
      [...this.directory.facilities].flatMap(([facility, { kind, id }]) => {
        const size = facility.spans.reduce((sum, { from, to }) => sum + to - from, 0);
        return paintedExtentOf(facility).outlines.map((ring) => ({
          place: { kind, id },
          ring: Float64Array.from(ring.flat()),
          size,
        }));
      }),
      ({ ring }) => {
        const { minX, minY, maxX, maxY } = boundsOf([ring]);
        return [minX, minY, maxX, maxY];
      },
    );
    const under = this.painted.near(x, y).filter(({ ring }) => contains(ring, x, y));
    return under.sort((a, b) => a.size - b.size)[0]?.place;
  }

  /** Lanes overlap inside a junction, so there the junction is meant. */
  private roadAt({ x, y, z }: Point): PlaceRef | undefined {
    const sample = this.surface().sample(x, y, z);
    if (!sample) return undefined;
    const { lane, junction } = sample;
    if (lane && (junction === undefined || lane.type === "crossing")) return { kind: "lane", id: lane.id };
    return junction === undefined ? undefined : { kind: "junction", id: junction };
  }

  /** Undefined if the road has no such place. */
  details(place: PlaceRef): PlaceDetails | undefined {
    const found = this.describe(place);
    return found && { kind: place.kind, id: place.id, ownId: place.id, countsBy: "front", ...found };
  }

  private describe({
    kind,
    id,
  }: PlaceRef): (Pick<PlaceDetails, "noun" | "facts" | "outlines"> & Partial<PlaceDetails>) | undefined {
    const { directory } = this;
    switch (kind) {
      case "lane": {
        const lane = directory.lanes.get(id);
        const noun = lane?.type === "crossing" ? "Crossing" : "Lane";
        return lane && { noun, facts: laneFacts(directory, lane), ...extentOfLanes([lane]) };
      }
      case "edge": {
        const lanes = directory.edges.get(id);
        return lanes && { noun: directory.edgeNoun, facts: edgeFacts(directory, lanes), ...extentOfLanes(lanes) };
      }
      case "street": {
        const lanes = directory.streets.get(id);
        return lanes && { noun: "Street", facts: streetFacts(directory, lanes), ...extentOfLanes(lanes) };
      }
      case "junction": {
        const junction = directory.junctions.get(id);
        if (!junction) return undefined;
        const signals = new Set(directory.linksOfJunctions.get(id)?.flatMap(({ signal }) => signal ?? []));
        const signal = signals.size === 1 ? signalPlanOf(directory, [...signals][0]!) : undefined;
        return { noun: "Junction", facts: junctionFacts(directory, junction), ...this.extentOfJunctions([id]), signal };
      }
      case "signal": {
        if (!directory.programs.has(id)) return undefined;
        const links = directory.linksOfSignals.get(id) ?? [];
        const signal = signalPlanOf(directory, id);
        return {
          noun: "Signal",
          facts: signalFacts(directory, id, links),
          outlines: this.outlinesOfSignal(id, links),
          signal,
        };
      }
      default: {
        const [facility] = [...directory.facilities].find(([, link]) => link.kind === kind && link.id === id) ?? [];
        if (!facility) return undefined;
        const extent = extentOfFacility(facility, directory.network);
        return {
          noun: FACILITY_NOUNS[facility.type],
          ownId: facility.id,
          facts: facilityFacts(facility),
          countsBy: "body",
          ...extent,
        };
      }
    }
  }

  private extentOfJunctions(ids: readonly (string | undefined)[]): Extent {
    const { junctions, lanesInJunctions } = this.directory;
    const known = [...new Set(ids)].flatMap((id) => (id !== undefined && junctions.get(id)) || []);
    return joinExtents(known.map((junction) => extentOfJunction(junction, lanesInJunctions.get(junction.id))));
  }

  /** SUMO's signal is its junctions. OpenDRIVE's is one light, somewhere beside the road. */
  private outlinesOfSignal(id: string, links: readonly Link[]): Extent["outlines"] {
    const { directory } = this;
    const heads = directory.network.objects.flatMap((one) =>
      one.kind === "signal-head" && one.head.signal === id ? one.head : [],
    );
    if (heads.length === 0) return this.extentOfJunctions(links.map((link) => directory.junctionOf(link))).outlines;
    return heads.map((head) => rectangle(head, 2, 2).map(({ x, y }) => [x, y]));
  }
}
