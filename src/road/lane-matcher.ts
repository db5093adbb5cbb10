import { Edges } from "./edges.js";
import type { Lane, RoadNetwork } from "./network.js";
import { lengthOf } from "./polyline.js";
import { BoxIndex } from "./triangles.js";

/** A place on a lane. It is changed in place, so that following a fleet allocates nothing. */
export interface LanePlace {
  /** An index into the network's lanes, or -1 for none. */
  lane: number;
  /** Metres from the lane's start, in the lane's own measure. */
  position: number;
  /** Metres from its centre line. */
  aside: number;
  /** Where on the line it was, which is where the next search begins. */
  segment: number;
}

/** A vehicle may face so far off its lane's direction: the cosine of 70°. A long one's front turns in before it faces that way. */
const LEAST_ALIGNMENT = 0.34;
/** Metres. Tracked positions stray beyond a lane's border, and SUMO rounds them past its ends. */
const MARGIN = { aside: 0.6, end: 0.02, height: 3 };
/** Within so many metres of its centre line, a vehicle stays on its lane without a search. */
const SURELY_ON_M = 0.9;

interface Piece {
  lane: number;
  segment: number;
}

/** Finds the lane under a vehicle, outside junctions, by its position and heading. */
export class LaneMatcher {
  private index: BoxIndex<Piece> | undefined;
  /** For each lane that has been looked at: the metres along its line at each point, in the lane's own measure. */
  private readonly stations: (Float64Array | undefined)[];
  private readonly found: LanePlace = { lane: -1, position: 0, aside: 0, segment: 0 };
  private static readonly known = new WeakMap<RoadNetwork, LaneMatcher>();

  static of(network: RoadNetwork): LaneMatcher {
    if (!LaneMatcher.known.has(network)) LaneMatcher.known.set(network, new LaneMatcher(network));
    return LaneMatcher.known.get(network)!;
  }

  private constructor(private readonly network: RoadNetwork) {
    this.stations = new Array(network.lanes.length).fill(undefined);
  }

  private indexPieces(): BoxIndex<Piece> {
    const { lanes } = this.network;
    const pieces = Edges.of(this.network).all.flatMap((edge) =>
      edge.lanes.flatMap((lane) =>
        Array.from({ length: lanes[lane]!.points.length / 3 - 1 }, (_, segment) => ({ lane, segment })),
      ),
    );
    return new BoxIndex(pieces, ({ lane, segment }) => {
      const { points, width } = lanes[lane]!;
      const [ax = 0, ay = 0, , bx = 0, by = 0] = points.subarray(3 * segment);
      const reach = width / 2 + MARGIN.aside;
      return [Math.min(ax, bx) - reach, Math.min(ay, by) - reach, Math.max(ax, bx) + reach, Math.max(ay, by) + reach];
    });
  }

  private stationsOf(index: number, { points, length }: Lane): Float64Array {
    let stations = this.stations[index];
    if (!stations) {
      stations = new Float64Array(points.length / 3);
      const scale = length / (lengthOf(points) || 1);
      for (let at = 1; at < stations.length; at++)
        stations[at] =
          stations[at - 1]! +
          scale * Math.hypot(points[3 * at]! - points[3 * at - 3]!, points[3 * at + 1]! - points[3 * at - 2]!);
      this.stations[index] = stations;
    }
    return stations;
  }

  /** How badly a point fits one segment, or Infinity. It leaves the place in `found`. */
  private costOn(index: number, segment: number, x: number, y: number, z: number, cos: number, sin: number): number {
    const lane = this.network.lanes[index]!;
    const { points } = lane;
    const at = 3 * segment;
    const [dx, dy] = [points[at + 3]! - points[at]!, points[at + 4]! - points[at + 1]!];
    const [px, py, length] = [x - points[at]!, y - points[at + 1]!, Math.sqrt(dx * dx + dy * dy)];
    const along = (px * dx + py * dy) / length;
    const isPastEnd =
      (segment === 0 && along < -MARGIN.end) || (at + 6 === points.length && along > length + MARGIN.end);
    const share = Math.min(1, Math.max(0, along / length));
    const aside = Math.sqrt((px - share * dx) ** 2 + (py - share * dy) ** 2);
    // With no heading, any direction fits.
    const alignment = Number.isNaN(cos) ? 1 : (cos * dx + sin * dy) / length;
    if (isPastEnd || !(aside <= lane.width / 2 + MARGIN.aside) || alignment < LEAST_ALIGNMENT)
      return Number.POSITIVE_INFINITY;
    const stations = this.stationsOf(index, lane);
    const { found } = this;
    found.lane = index;
    found.segment = segment;
    found.aside = aside;
    found.position = stations[segment]! + share * (stations[segment + 1]! - stations[segment]!);
    // A log without heights must still find a road on a hill, so a wrong level only loses to a right one.
    const isOtherLevel = Math.abs(z - points[at + 2]! - share * (points[at + 5]! - points[at + 2]!)) > MARGIN.height;
    return aside + 2 * (1 - alignment) + (isOtherLevel ? 10 : 0);
  }

  /** Moves `place` to where the point is. Its lane so far is preferred. `heading` may be NaN. */
  match(place: LanePlace, x: number, y: number, z: number, heading: number): void {
    const [cos, sin, { lane: last }] = [Math.cos(heading), Math.sin(heading), place];
    let least = Number.POSITIVE_INFINITY;
    const offer = (lane: number, segment: number) => {
      const cost = this.costOn(lane, segment, x, y, z, cos, sin) - (lane === last ? 0.3 : 0);
      if (!(cost < least)) return;
      least = cost;
      place.lane = lane;
      place.segment = segment;
      place.aside = this.found.aside;
      place.position = this.found.position;
    };
    if (last >= 0) {
      const first = place.segment;
      const end = Math.min(first + 3, this.network.lanes[last]!.points.length / 3 - 1);
      for (let segment = first; segment < end; segment++) offer(last, segment);
      if (Number.isFinite(least) && place.aside < SURELY_ON_M) return;
    }
    this.index ??= this.indexPieces();
    for (const { lane, segment } of this.index.near(x, y)) offer(lane, segment);
    if (!Number.isFinite(least)) place.lane = -1;
  }

  /** Metres from a point to the nearest place on a lane's centre line. */
  distanceTo(lane: number, x: number, y: number): number {
    const { points } = this.network.lanes[lane]!;
    let least = Number.POSITIVE_INFINITY;
    for (let at = 0; at + 3 < points.length; at += 3) {
      const [dx, dy, px, py] = [
        points[at + 3]! - points[at]!,
        points[at + 4]! - points[at + 1]!,
        x - points[at]!,
        y - points[at + 1]!,
      ];
      const share = Math.min(1, Math.max(0, (px * dx + py * dy) / (dx * dx + dy * dy) || 0));
      least = Math.min(least, Math.hypot(px - share * dx, py - share * dy));
    }
    return least;
  }
}
