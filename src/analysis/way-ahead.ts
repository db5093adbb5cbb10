import type { Outlook } from "../api/index.js";
import { type Lane, type Link, lengthOf, pointsOf, type RoadNetwork, stretch } from "../road/index.js";

/** Between two samples, a vehicle may pass so many short edges unseen. */
const MOST_LINKS_BETWEEN = 8;
/** Past the known way, so many links are followed while there is no choice. */
const MOST_LINKS_BEYOND = 30;

/** A lane and its neighbours, the nearest first. */
function abreast({ lanes }: RoadNetwork, lane: Lane): Lane[] {
  const found = new Set([lane]);
  for (const { left, right } of found)
    for (const index of [left, right]) if (index !== undefined) found.add(lanes[index]!);
  return [...found];
}

/** The fewest links from a lane, or else from its neighbours, onto an edge. */
export function linksTo(network: RoadNetwork, lane: Lane, edge: string): Link[] | undefined {
  const reached = new Map<Lane, Link[]>(abreast(network, lane).map((start) => [start, []]));
  for (const [from, before] of reached) {
    if (before.length >= MOST_LINKS_BETWEEN) break;
    for (const link of from.links.map((index) => network.links[index]!)) {
      const to = network.lanes[link.to]!;
      if (to.road === edge) return [...before, link];
      for (const next of abreast(network, to)) if (!reached.has(next)) reached.set(next, [...before, link]);
    }
  }
  return undefined;
}

/** Metres from the place on a lane that is nearest to a point to the lane's end, in the lane's own measure. */
export function remainingOn(lane: Lane, x: number, y: number): number {
  const points = pointsOf(lane.points);
  let [least, along, total] = [Number.POSITIVE_INFINITY, 0, 0];
  for (let at = 1; at < points.length; at++) {
    const [a, b] = [points[at - 1]!, points[at]!];
    const length = Math.hypot(b.x - a.x, b.y - a.y);
    const share = Math.min(1, Math.max(0, ((x - a.x) * (b.x - a.x) + (y - a.y) * (b.y - a.y)) / length ** 2 || 0));
    const away = Math.hypot(a.x + share * (b.x - a.x) - x, a.y + share * (b.y - a.y) - y);
    if (away < least) [least, along] = [away, total + share * length];
    total += length;
  }
  return lane.length * (1 - along / (total || 1));
}

/** Where a vehicle is, and the lanes or at least the edges that it will take. */
export interface Way {
  lane: Lane;
  /** Metres from its front to the end of that lane. */
  remaining: number;
  ahead: Iterable<{ edge: string; lane?: Lane }>;
  /** The way ends at its destination, and not just where the run does. */
  isWhole: boolean;
}

/** A vehicle inside a junction has passed its link's signal, and has only the rest of that link to drive. */
function leaveJunction(network: RoadNetwork, lane: Lane): Lane[] {
  const index = lane.junction === undefined ? -1 : network.lanes.indexOf(lane);
  const link = index < 0 ? undefined : network.links.find(({ via }) => via.includes(index));
  return link ? [...link.via.slice(link.via.indexOf(index) + 1), link.to].map((at) => network.lanes[at]!) : [];
}

/** Each lane that is driven after the present one, with the link that ends it where that is known. */
function* legsOf(network: RoadNetwork, way: Way): Generator<{ lane: Lane; link?: Link }> {
  let { lane } = way;
  for (const next of leaveJunction(network, lane)) {
    yield { lane };
    lane = next;
  }
  for (const next of way.ahead) {
    if (next.lane?.junction !== undefined) continue;
    const links = next.edge === lane.road ? [] : linksTo(network, lane, next.edge);
    if (!links) break;
    for (const link of links) {
      yield { lane: network.lanes[link.from]!, link };
      for (const via of link.via) yield { lane: network.lanes[via]! };
      lane = network.lanes[link.to]!;
    }
    if (next.lane && abreast(network, lane).includes(next.lane)) lane = next.lane;
  }
  yield { lane };
}

export function nextSignalOn(network: RoadNetwork, way: Way): Outlook["signal"] {
  let [distance, last] = [way.remaining, undefined as Lane | undefined];
  for (const { lane, link } of legsOf(network, way)) {
    if (last) distance += lane.length;
    last = lane;
    if (link?.signal !== undefined) return { id: link.signal, links: [link.linkIndex ?? 0], distance };
  }
  for (let step = 0; step < MOST_LINKS_BEYOND && !way.isWhole; step++) {
    const links = last!.links.map((index) => network.links[index]!);
    const id = links.find(({ signal }) => signal !== undefined)?.signal;
    if (id !== undefined)
      return {
        id,
        links: [...new Set(links.filter(({ signal }) => signal === id).map(({ linkIndex = 0 }) => linkIndex))],
        distance,
      };
    if (links.length !== 1) break;
    last = network.lanes[links[0]!.to]!;
    distance += [...links[0]!.via, links[0]!.to].reduce((sum, index) => sum + network.lanes[index]!.length, 0);
  }
  return undefined;
}

/** The middle of the lanes from the vehicle on. Where it must change lanes, the line does so at the edge's start. */
export function lineOf(network: RoadNetwork, way: Way): number[][] {
  return [...legsOf(network, way)].flatMap(({ lane }, at) => {
    const passed = at === 0 ? 1 - way.remaining / (way.lane.length || 1) : 0;
    const length = lengthOf(lane.points);
    return pointsOf(passed > 0 ? stretch(lane.points, passed * length, length) : lane.points).map(({ x, y, z }) => [
      x,
      y,
      z,
    ]);
  });
}
