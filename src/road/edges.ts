import { groupBy } from "./group-by.js";
import type { Lane, LaneSpan, RoadNetwork } from "./network.js";
import type { SceneryFile } from "./road-file.js";
import { readInstallations } from "./sumo/scenery.js";

/** The lanes of one road that run one way, outside junctions. */
export interface Edge {
  /** SUMO's. An OpenDRIVE road has two, named as netconvert does: `-7` for the right lanes of road 7, and `7` for its left. */
  readonly id: string;
  /** Indexes into the network's lanes. */
  readonly lanes: number[];
  /** Metres, in the lanes' own measure. */
  length: number;
  /** m/s, of its fastest lane. */
  speedLimit: number | undefined;
  readonly street: string | undefined;
}

const carriesVehicles = ({ junction, type, allows }: Lane) =>
  junction === undefined &&
  type !== "crossing" &&
  type !== "walkingarea" &&
  allows.size > Number(allows.has("pedestrian"));

/** A network as the edges on which traffic is counted. */
export class Edges {
  readonly all: Edge[] = [];
  /** For each lane, the index of its edge, or -1. */
  readonly ofLane: Int32Array;
  /** For each lane, how many metres into its edge it begins. Only OpenDRIVE's lane sections begin later than 0. */
  readonly startOfLane: Float64Array;
  readonly byId = new Map<string, number>();
  readonly laneById = new Map<string, number>();
  private static readonly known = new WeakMap<RoadNetwork, Edges>();

  static of(network: RoadNetwork): Edges {
    if (!Edges.known.has(network)) Edges.known.set(network, new Edges(network));
    return Edges.known.get(network)!;
  }

  private constructor(readonly network: RoadNetwork) {
    const { lanes, format } = network;
    this.ofLane = new Int32Array(lanes.length).fill(-1);
    this.startOfLane = new Float64Array(lanes.length);
    for (const [index, lane] of lanes.entries()) {
      this.laneById.set(lane.id, index);
      if (!carriesVehicles(lane)) continue;
      const id = format === "opendrive" && lane.lane < 0 ? `-${lane.road}` : lane.road;
      if (!this.byId.has(id))
        this.byId.set(id, this.all.push({ id, lanes: [], length: 0, speedLimit: undefined, street: lane.street }) - 1);
      this.ofLane[index] = this.byId.get(id)!;
      this.all[this.ofLane[index]!]!.lanes.push(index);
    }
    for (const edge of this.all) this.measure(edge);
  }

  private measure(edge: Edge): void {
    const { lanes, links } = this.network;
    const sectionOf = (index: number) => lanes[index]!.section ?? 0;
    const steps = edge.lanes.flatMap((from) =>
      lanes[from]!.links.map((link) => links[link]!.to)
        .filter((to) => this.ofLane[to] === this.ofLane[from])
        .map((to) => Math.sign(sectionOf(to) - sectionOf(from))),
    );
    const direction = Math.sign(steps.reduce((sum, step) => sum + step, 0)) || 1;
    for (const section of [...new Set(edge.lanes.map(sectionOf))].sort((a, b) => direction * (a - b))) {
      const abreast = edge.lanes.filter((index) => sectionOf(index) === section);
      for (const index of abreast) this.startOfLane[index] = edge.length;
      edge.length += abreast.reduce((sum, index) => sum + lanes[index]!.length, 0) / abreast.length;
    }
    const limits = edge.lanes.flatMap((index) => lanes[index]!.speedLimit ?? []);
    if (limits.length > 0) edge.speedLimit = Math.max(...limits);
  }
}

/** Where buses, trams and trains call, by lane. */
export function stopsOf(network: RoadNetwork, scenery: readonly SceneryFile[]): Map<Lane, LaneSpan[]> {
  const facilities = (network.format === "sumo-net" ? scenery : []).flatMap(
    ({ xml }) => readInstallations(xml, network).facilities,
  );
  const spans = facilities.flatMap(({ type, spans }) => (type === "busStop" || type === "trainStop" ? spans : []));
  return groupBy(spans, ({ lane }) => lane);
}
