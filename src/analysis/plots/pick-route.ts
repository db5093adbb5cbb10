import type { PickedRoute } from "../../api/index.js";
import { InputError } from "../../frame/index.js";
import { LaneMatcher, type RoadFile } from "../../road/index.js";
import { remainingOn } from "../way-ahead.js";
import { EdgeGraph } from "./edge-graph.js";
import { Route } from "./route.js";

/** Metres. A click on one side of a street means the other side too, if that is the way towards the second click. */
const ACROSS_STREET_M = 12;
const MOST_CANDIDATES = 6;
/** A metre between a click and an edge counts as so many of the way. */
const MISS_WEIGHT = 6;

type Place = readonly [x: number, y: number];

function edgesNear({ edges, network }: EdgeGraph, [x, y]: Place, tolerance: number) {
  const matcher = LaneMatcher.of(network);
  const near = edges.all.flatMap(({ lanes, length }, edge) => {
    const misses = lanes.map((lane) => matcher.distanceTo(lane, x, y));
    const miss = Math.min(...misses);
    if (miss > tolerance + ACROSS_STREET_M) return [];
    const index = lanes[misses.indexOf(miss)]!;
    const lane = network.lanes[index]!;
    const position = Math.min(length, edges.startOfLane[index]! + lane.length - remainingOn(lane, x, y));
    return { edge, miss, position, length };
  });
  return near.sort((a, b) => a.miss - b.miss).slice(0, MOST_CANDIDATES);
}

/** The shortest way from one point of a road to another, each of which may miss it by `tolerance` metres. */
export function pickRoute(road: RoadFile | undefined, start: Place, end: Place, tolerance: number): PickedRoute {
  if (!road) throw new InputError("this run has no road; select a vehicle, and take its own path");
  const graph = EdgeGraph.of(road.network);
  const [firsts, lasts] = [edgesNear(graph, start, tolerance), edgesNear(graph, end, tolerance)];
  if (firsts.length === 0 || lasts.length === 0)
    throw new InputError(`the ${firsts.length === 0 ? "first" : "second"} point is on no road for vehicles`);
  let best: { cost: number; edges: number[]; from: number; to: number } | undefined;
  for (const first of firsts)
    for (const last of lasts) {
      const misses = MISS_WEIGHT * (first.miss + last.miss);
      const isAlong = first.edge === last.edge && last.position > first.position;
      const way = isAlong
        ? { between: [], metres: -first.length }
        : graph.wayBetween(first.edge, last.edge, best?.cost ?? Number.POSITIVE_INFINITY);
      const cost = misses + first.length - first.position + (way?.metres ?? Number.NaN) + last.position;
      if (!way || cost >= (best?.cost ?? Number.POSITIVE_INFINITY)) continue;
      const edges = isAlong ? [first.edge] : [first.edge, ...way.between, last.edge];
      best = { cost, edges, from: first.position, to: last.position };
    }
  const idOf = (edge: number) => graph.edges.all[edge]!.id;
  if (!best) throw new InputError(`no way leads from "${idOf(firsts[0]!.edge)}" to "${idOf(lasts[0]!.edge)}"`);
  const edges = best.edges.map(idOf);
  const from = Math.floor(best.from);
  return { edges, distance: [from, Math.max(from + 1, Math.ceil(new Route(road, edges).starts.at(-1)! + best.to))] };
}
