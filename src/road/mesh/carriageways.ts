import type { Lane, Polyline, RoadNetwork } from "../network.js";
import { distance, offset, pointCount, pointsOf, polylineOf } from "../polyline.js";
import { rankOf } from "../rank.js";

/** The lanes of one road that run one way, as a map draws them. */
export interface Carriageway {
  /** Along its middle, with no more points than show from afar. */
  readonly points: Polyline;
  /** Metres. */
  readonly halfWidth: number;
  readonly rank: number;
  readonly street: string | undefined;
  /** Those that it leads to. */
  next: readonly Carriageway[];
}

/** Closer points add nothing that shows from afar. */
const LEAST_STEP_M = 6;

function thinned(line: Polyline): Polyline {
  const all = pointsOf(line);
  const points = all.slice(0, 1);
  for (const point of all.slice(1)) {
    const stepM = distance(points.at(-1)!, point);
    if (stepM > LEAST_STEP_M || (point === all.at(-1) && stepM > 0)) points.push(point);
  }
  return points.length === all.length ? line : polylineOf(points);
}

const isDriven = ({ material, junction }: Lane) =>
  junction === undefined && (material === "asphalt" || material === "ballast");

/** One for each direction of each road and track, outside the junctions. */
export function carriagewaysOf({ lanes, links }: RoadNetwork): Carriageway[] {
  const ofLane = new Array<Carriageway | undefined>(lanes.length);
  const all: Carriageway[] = [];
  const isSameWay = (lane: Lane, index: number | undefined): index is number =>
    index !== undefined && isDriven(lanes[index]!) && lanes[index]!.material === lane.material;
  for (const [index, lane] of lanes.entries()) {
    if (!isDriven(lane) || isSameWay(lane, lane.left)) continue;
    const members = [index];
    for (let at = lane.right; isSameWay(lane, at) && !members.includes(at); at = lanes[at]!.right) members.push(at);
    const width = members.reduce((sum, at) => sum + lanes[at]!.width, 0);
    const points = thinned(members.length > 1 ? offset(lane.points, (lane.width - width) / 2) : lane.points);
    if (pointCount(points) < 2) continue;
    const way = { points, halfWidth: width / 2, rank: rankOf(lane, members.length), street: lane.street, next: [] };
    all.push(way);
    for (const at of members) ofLane[at] = way;
  }
  for (const { from, to, turn } of links) {
    const [before, after] = [ofLane[from], ofLane[to]];
    if (before && after && turn !== "u-turn" && !before.next.includes(after)) before.next = before.next.concat(after);
  }
  return all;
}
