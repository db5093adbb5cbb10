import { InputError } from "../../frame/index.js";
import { headingOf, type Lane, type Link, type Point, pointsOf, type RoadNetwork } from "../../road/index.js";
import { joiningCurve, type MutablePoint, Paths, planarDistance } from "./paths.js";

/** For lanes with no speed limit: 50 km/h. */
const DEFAULT_SPEED_LIMIT = 13.89;
const DRIVEN_BY = ["passenger", "bus", "truck", "delivery", "bicycle"];

const isDriven = (lane: Lane) =>
  lane.junction === undefined && lane.material !== "pavement" && DRIVEN_BY.some((name) => lane.allows.has(name));

function connectorLine({ lanes }: RoadNetwork, link: Link): Point[] {
  const [before, after] = [pointsOf(lanes[link.from]!.points), pointsOf(lanes[link.to]!.points)];
  const [start, end] = [before.at(-1)!, after[0]!];

  const line = [start];
  for (const point of link.via.flatMap((lane) => pointsOf(lanes[lane]!.points))) {
    if (planarDistance(point, line.at(-1)!) > 0.05 && planarDistance(point, end) > 0.05) line.push(point);
  }
  line.push(end);
  // Where a map gives no shape, or one that doubles back on itself or on its lanes, a smooth curve replaces it.
  const withLanes = [before.at(-2)!, ...line, after[1]!];
  const headings = withLanes.slice(1).map((point, i) => headingOf(withLanes[i]!, point));
  const doublesBack = headings.some((heading, i) => i > 0 && Math.cos(heading - headings[i - 1]!) < -0.5);
  if ((link.via.length > 0 && !doublesBack) || planarDistance(start, end) < 1) return line;
  return joiningCurve(start, headingOf(before.at(-2)!, start), end, headingOf(end, after[1]!));
}

/**
 * The lane graph. A way is either a lane between junctions, or a connector from one lane's end to another's start.
 * Lanes are numbered first, and every path alternates between the two.
 */
export class Ways extends Paths {
  readonly count: number;
  readonly laneCount: number;
  readonly lanes: readonly Lane[];
  /** By connector: the lanes that they join. */
  readonly from: Int32Array;
  readonly to: Int32Array;
  /** By lane: the neighbours, or -1. */
  readonly left: Int32Array;
  readonly right: Int32Array;
  readonly speedLimit: Float64Array;
  /** By lane: the connectors at either end. */
  readonly exits: number[][];
  readonly entries: number[][];
  /** By lane: the parallel lanes of its road, itself included, from right to left. */
  readonly parallelLanes: number[][];
  private readonly linkIndexes: readonly number[];

  constructor(readonly network: RoadNetwork) {
    const laneIndexes = [...network.lanes.keys()].filter((index) => isDriven(network.lanes[index]!));
    if (laneIndexes.length === 0) throw new InputError("this road has no driving lanes");
    const wayOf = new Map<number | undefined, number>(laneIndexes.map((index, way) => [index, way]));
    const linkIndexes = [...network.links.keys()].filter(
      (index) => wayOf.has(network.links[index]!.from) && wayOf.has(network.links[index]!.to),
    );
    const lanes = laneIndexes.map((index) => network.lanes[index]!);
    const links = linkIndexes.map((index) => network.links[index]!);
    super([...lanes.map((lane) => pointsOf(lane.points)), ...links.map((link) => connectorLine(network, link))]);
    this.lanes = lanes;
    this.linkIndexes = linkIndexes;
    this.laneCount = lanes.length;
    this.count = lanes.length + links.length;
    this.from = new Int32Array(this.count).fill(-1);
    this.to = new Int32Array(this.count).fill(-1);
    this.left = Int32Array.from(lanes, (lane) => wayOf.get(lane.left) ?? -1);
    this.right = Int32Array.from(lanes, (lane) => wayOf.get(lane.right) ?? -1);
    this.speedLimit = new Float64Array(this.count);
    this.speedLimit.set(lanes.map((lane) => lane.speedLimit ?? DEFAULT_SPEED_LIMIT));
    this.exits = lanes.map(() => []);
    this.entries = lanes.map(() => []);
    links.forEach((link, index) => {
      const [way, from, to] = [lanes.length + index, wayOf.get(link.from)!, wayOf.get(link.to)!];
      this.from[way] = from;
      this.to[way] = to;
      this.exits[from]!.push(way);
      this.entries[to]!.push(way);
      this.speedLimit[way] = Math.max(this.speedLimit[from]!, this.speedLimit[to]!);
    });
    this.parallelLanes = lanes.map((_, lane) => {
      const row = [lane];
      while (this.right[row[0]!]! >= 0) row.unshift(this.right[row[0]!]!);
      while (this.left[row.at(-1)!]! >= 0) row.push(this.left[row.at(-1)!]!);
      return row;
    });
  }

  /** The connector's index in the network's `links`. */
  linkIndex(connector: number): number {
    return this.linkIndexes[connector - this.laneCount]!;
  }

  link(connector: number): Link {
    return this.network.links[this.linkIndex(connector)]!;
  }

  /** Of a way's first and last segment. */
  startHeading(way: number): number {
    return this.heading[this.first[way]!]!;
  }

  endHeading(way: number): number {
    return this.heading[this.first[way + 1]! - 2]!;
  }

  /** Whether one of SUMO's vehicle classes may use it. */
  allows(way: number, vehicleClass: string): boolean {
    if (way < this.laneCount) return this.lanes[way]!.allows.has(vehicleClass);
    const { from, via, to } = this.link(way);
    const { lanes } = this.network;
    for (const lane of via) if (!lanes[lane]!.allows.has(vehicleClass)) return false;
    return lanes[from]!.allows.has(vehicleClass) && lanes[to]!.allows.has(vehicleClass);
  }

  /** By way: 1 where the class may use it. */
  allowedFor(vehicleClass: string): Uint8Array {
    const allowed = new Uint8Array(this.count);
    for (let way = 0; way < this.count; way++) allowed[way] = Number(this.allows(way, vehicleClass));
    return allowed;
  }

  isForBicyclesOnly(way: number): boolean {
    if (way < this.laneCount) return this.lanes[way]!.material === "cycleway";
    return this.isForBicyclesOnly(this.from[way]!) || this.isForBicyclesOnly(this.to[way]!);
  }

  /** As `locate`, but past a connector's ends it follows the lanes there. */
  locateAround(way: number, position: number, spot: MutablePoint): void {
    const { from, to, length } = this;
    if (way >= this.laneCount && position < 0) this.locate(from[way]!, length[from[way]!]! + position, spot);
    else if (way >= this.laneCount && position > length[way]!) this.locate(to[way]!, position - length[way]!, spot);
    else this.locate(way, position, spot);
  }

  /** Whether the stretch that `locateAround` gives between two positions has no bend. */
  isStraight(way: number, start: number, end: number): boolean {
    const { from, to, length } = this;
    const heading = this.heading[this.segmentAt(way, start)]!;
    if (!this.keepsHeading(way, start, end, heading)) return false;
    if (way < this.laneCount) return true;
    const before = length[from[way]!]!;
    return (
      this.keepsHeading(from[way]!, before + start, before, heading) &&
      this.keepsHeading(to[way]!, 0, end - length[way]!, heading)
    );
  }

  private keepsHeading(way: number, start: number, end: number, heading: number): boolean {
    for (let at = this.segmentAt(way, start), last = this.segmentAt(way, end); at <= last; at++)
      if (this.heading[at] !== heading) return false;
    return true;
  }

  /** The total length of the lanes that cars may use. */
  get drivingKm(): number {
    return (
      this.lanes.reduce((sum, { allows }, lane) => sum + (allows.has("passenger") ? this.length[lane]! : 0), 0) / 1e3
    );
  }
}
