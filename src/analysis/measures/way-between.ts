import { Edges, type Lane, type Link, type RoadNetwork } from "../../road/index.js";
import { linksTo } from "../way-ahead.js";

const known = new WeakMap<RoadNetwork, Map<number, Link>>();

function linkThrough(network: RoadNetwork, laneName: string): Link | undefined {
  if (!known.has(network))
    known.set(network, new Map(network.links.flatMap((link) => link.via.map((lane) => [lane, link] as const))));
  return known.get(network)!.get(Edges.of(network).laneById.get(laneName) ?? -1);
}

/**
 * The links from a lane onto an edge. Among short edges, as round a roundabout, there may be several ways. The lanes
 * inside junctions on which the vehicle was seen then tell which it took.
 */
export function wayBetween(
  network: RoadNetwork,
  from: Lane,
  edge: string,
  seen: readonly { laneName: string | undefined }[],
): Link[] {
  const fewest = linksTo(network, from, edge) ?? [];
  if (fewest.length < 2) return fewest;
  const way: Link[] = [];
  const reached = () => (way.length > 0 ? network.lanes[way.at(-1)!.to]! : from);
  const onTo = (road: string) => (reached().road === road ? [] : linksTo(network, reached(), road));
  for (const link of new Set(seen.flatMap(({ laneName }) => (laneName && linkThrough(network, laneName)) || []))) {
    // A vehicle may change lanes inside a junction, and is then seen on two of its links.
    if (network.lanes[link.to]!.road === reached().road) continue;
    const before = onTo(network.lanes[link.from]!.road);
    if (!before) return fewest;
    way.push(...before, link);
  }
  const rest = way.length > 0 && onTo(edge);
  return rest ? [...way, ...rest] : fewest;
}
