import { InputError } from "../../frame/index.js";
import { distance, headingOf, type Link, pointsOf, type RoadFile } from "../../road/index.js";
import { firstFew } from "../../text/index.js";
import { rankOf } from "../vehicle-index.js";
import { EdgeGraph } from "./edge-graph.js";
import type { Strip } from "./strips.js";

/** Metres by which a vehicle may cut a corner inside a junction, or stray beyond its lane. */
const STRAY_M = 2;
/** Anticlockwise from east. */
const DIRECTIONS = ["eastbound", "northbound", "westbound", "southbound"];

/** One lane of a route. Its `from` and `to` are metres along the route. */
export interface RouteLane extends Strip {
  lane: number;
  isInJunction: boolean;
}

export interface StopLine {
  distance: number;
  signal: string;
  /** Places in the signal's state. */
  links: number[];
}

/** netconvert names a joined junction by all of its nodes, of which the first tells it. */
const shortId = (junction: string) => junction.replace(/^cluster_(\d+)_.+/, "$1…");

function edgesOf(graph: EdgeGraph, ids: readonly string[], road: string): number[] {
  const { all, byId, laneById, ofLane } = graph.edges;
  const named = (edges: Iterable<number>) => firstFew([...edges].map((edge) => all[edge]!.id));
  return ids.map((id, at) => {
    const [edge, before] = [byId.get(id), byId.get(ids[at - 1] ?? "")];
    const exits = before === undefined ? undefined : graph.exitsOf(before);
    const leadsTo = exits && `"${ids[at - 1]}" leads ${exits.size > 0 ? `to ${named(exits.keys())}` : "nowhere"}`;
    if (edge === undefined) {
      const owner = all[ofLane[laneById.get(id) ?? -1] ?? -1];
      const alike = [...all.keys()].filter((one) =>
        [all[one]!.id, all[one]!.street].some((name) => name && rankOf(name, id) >= 0),
      );
      const others =
        leadsTo ?? (all.length > 0 ? `there are ${named(alike.length > 0 ? alike : all.keys())}` : "it has none");
      throw new InputError(
        `${road} has no edge "${id}" for vehicles; ${owner ? `that is a lane of "${owner.id}"` : others}`,
      );
    }
    if (before !== undefined && !exits?.has(edge)) {
      const { between } = graph.wayBetween(before, edge, 2000) ?? {};
      const hint = between ? `a way between them is ${between.map((one) => all[one]!.id).join(",")}` : leadsTo;
      throw new InputError(`the route breaks between "${ids[at - 1]}" and "${id}": ${hint}`);
    }
    return edge;
  });
}

/** Edges that join, and the distance along them: from the first one's start, in the lanes' own measure, junctions included. */
export class Route {
  readonly graph: EdgeGraph;
  readonly edges: number[];
  /** Metres along the route at which each edge begins. */
  readonly starts: number[] = [];
  readonly lanes: RouteLane[] = [];
  readonly stopLines: StopLine[] = [];
  readonly length: number = 0;

  /** Throws for an edge that the road lacks, and for a break. */
  constructor(
    readonly road: RoadFile,
    readonly ids: readonly string[],
  ) {
    this.graph = EdgeGraph.of(road.network);
    this.edges = edgesOf(this.graph, ids, road.name);
    for (const [at, edge] of this.edges.entries()) {
      this.starts.push(this.length);
      this.addEdge(edge, this.length);
      this.length += this.graph.edges.all[edge]!.length;
      const links = this.linksAfter(at);
      this.addStopLine(this.graph.mainLinks(links), this.length);
      if (at + 1 === this.edges.length) break;
      const through = this.graph.crossingLength(links);
      for (const link of links) this.addCrossing(link, this.length, through);
      this.length += through;
    }
  }

  /** Past its last edge, a route is taken to go straight on, or else the only way that there is. */
  private linksAfter(at: number): Link[] {
    const exits = this.graph.exitsOf(this.edges[at]!);
    if (at + 1 < this.edges.length) return exits.get(this.edges[at + 1]!)!;
    const all = [...exits.values()].flat();
    return exits.size === 1 ? all : all.filter(({ turn }) => turn === "straight");
  }

  private addLane(lane: number, from: number, to: number, isInJunction: boolean): void {
    const { points, width } = this.road.network.lanes[lane]!;
    this.lanes.push({ lane, points, from, to, reach: width / 2 + STRAY_M, isInJunction });
  }

  private addEdge(edge: number, start: number): void {
    const { all, startOfLane } = this.graph.edges;
    const { lanes, length } = all[edge]!;
    const sections = lanes.map((lane) => startOfLane[lane]!);
    for (const lane of lanes) {
      const from = startOfLane[lane]!;
      this.addLane(lane, start + from, start + Math.min(length, ...sections.filter((next) => next > from)), false);
    }
  }

  private addCrossing(link: Link, start: number, length: number): void {
    const scale = length / (this.graph.lengthOf(link) || 1);
    let from = start;
    for (const lane of link.via) {
      const to = from + scale * this.road.network.lanes[lane]!.length;
      this.addLane(lane, from, to, true);
      from = to;
    }
  }

  private addStopLine(links: readonly Link[], end: number): void {
    const { signal, stopOffset = 0 } = links.find((link) => link.signal !== undefined) ?? {};
    if (signal === undefined) return;
    const own = links.filter((link) => link.signal === signal).map(({ linkIndex = 0 }) => linkIndex);
    this.stopLines.push({ distance: end - stopOffset, signal, links: own });
  }

  /** Its streets, or else its edges, from the first to the last. */
  get name(): string {
    const streets = this.edges.flatMap((edge) => this.graph.edges.all[edge]!.street || []);
    const names = streets.length > 0 ? streets : this.ids;
    const isOne = names[0] === names.at(-1);
    if (isOne && streets.length > 0) return this.withDirection(names[0]!);
    const noun = streets.length > 0 ? "" : isOne ? "edge " : "edges ";
    return noun + (isOne ? names[0] : `${names[0]} → ${names.at(-1)}`);
  }

  /** Tells a street's two directions apart. A route that ends near its start has none. */
  private withDirection(street: string): string {
    const [start, end] = [pointsOf(this.lanes[0]!.points)[0]!, pointsOf(this.lanes.at(-1)!.points).at(-1)!];
    if (distance(start, end) < this.length / 2) return street;
    return `${street} ${DIRECTIONS.at(Math.round(headingOf(start, end) / (Math.PI / 2)))}`;
  }

  /** Each junction by the street that it meets there, or else by its id. Those with signals or side roads come first. */
  get landmarks(): { y: number; label: string }[] {
    const { all } = this.graph.edges;
    const streetsAt = new Map<string | undefined, string[]>();
    for (const { street, endsAt } of this.road.network.lanes)
      if (street && endsAt !== undefined) streetsAt.set(endsAt, [...(streetsAt.get(endsAt) ?? []), street]);
    const found = this.edges.flatMap((edge, at) => {
      const { length, street, lanes } = all[edge]!;
      const [y, exits, next] = [this.starts[at]! + length, this.graph.exitsOf(edge), this.edges[at + 1]];
      const via = this.road.network.lanes[[...exits.values()].flat()[0]?.via[0] ?? -1];
      const junction = this.road.network.lanes[lanes[0]!]!.endsAt ?? via?.junction;
      const streets = [...[...exits.keys()].map((one) => all[one]!.street), ...(streetsAt.get(junction) ?? [])];
      const met = streets.find((other) => other && other !== street);
      const label = met ?? (junction && shortId(junction)) ?? (next === undefined ? undefined : all[next]!.id);
      const hasSignal = this.linksAfter(at).some(({ signal }) => signal !== undefined);
      const forks = [...exits.values()].filter((links) => links.some(({ turn }) => turn !== "u-turn")).length > 1;
      const changes = next !== undefined && all[next]!.lanes.length !== lanes.length;
      return label
        ? { y, label, rank: 8 * Number(hasSignal) + 4 * Number(!!met) + 2 * Number(forks) + Number(changes) }
        : [];
    });
    const hasBetter = found.some(({ rank }) => rank > 0);
    return found
      .filter(({ rank }) => rank > 0 || !hasBetter)
      .sort((a, b) => b.rank - a.rank)
      .map(({ y, label }) => ({ y, label }));
  }

  /** [x, y, z, distance] along the middle lane of each edge, and through each junction. */
  get line(): number[][] {
    const abreast = new Map<string, RouteLane[]>();
    for (const lane of this.lanes) {
      const key = `${lane.from} ${lane.isInJunction}`;
      abreast.set(key, [...(abreast.get(key) ?? []), lane]);
    }
    const line: number[][] = [];
    let reached = 0;
    for (const lanes of abreast.values()) {
      const { points, from, to } = lanes[lanes.length >> 1]!;
      if (from < reached - 1e-6) continue;
      const corners = pointsOf(points);
      const along = [0];
      for (const [at, { x, y }] of corners.slice(1).entries())
        along.push(along[at]! + Math.hypot(x - corners[at]!.x, y - corners[at]!.y));
      for (const [at, { x, y, z }] of corners.entries())
        line.push([x, y, z, from + ((to - from) * along[at]!) / (along.at(-1)! || 1)]);
      reached = to;
    }
    return line;
  }
}
