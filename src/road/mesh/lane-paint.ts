import type { Lane, Link, Marking } from "../network.js";
import { endOf, lengthOf, moved, offset, polylineOf, stretch, walker } from "../polyline.js";
import { drawObject } from "./objects.js";
import { drawArrow, drawCrosswalk, drawMarking } from "./paint.js";
import { isCarriageway, type Site } from "./site.js";

// All in metres.
const LINE_WIDTH = 0.14;
const EDGE_INSET = 0.2;
const TOWN_DASH = { length: 3, space: 5 };
const MOTORWAY_DASH = { length: 6, space: 12 };
const GIVE_WAY_DASH = { length: 0.5, space: 0.3 };
const ARROW_SETBACK = 10;
/** m/s. */
const MOTORWAY_SPEED = 25;

/** Service roads and tracks, which are closed to cars, are not painted. */
const isPainted = (lane: Lane | undefined): lane is Lane & { material: "asphalt" } =>
  lane?.material === "asphalt" && (lane.allows.has("passenger") || !lane.allows.has("pedestrian"));

/** A SUMO net holds no paint, so it is laid out here from the lanes and their links. */
export function drawLanePaint(site: Site): void {
  const { lanes, links } = site.network;
  for (const lane of site.scope.lanes.filter(site.isDetailed)) {
    if (lane.type === "crossing") drawCrosswalk(site, lane.points, lane.width);
    if (lane.junction !== undefined || lengthOf(lane.points) < 1) continue;
    const ways = lane.links.map((index) => links[index]!).filter((link) => lanes[link.to]!.type !== "walkingarea");
    if (isPainted(lane) || lane.material === "cycleway") drawStopLine(site, lane, ways);
    if (!isPainted(lane)) continue;
    drawLine(site, lane, "left");
    drawLine(site, lane, "right");
    drawLaneArrow(site, lane, ways);
  }
  const { roundabouts } = site.survey;
  const inside = site.network.leftHand ? "right" : "left";
  for (const { from, via, to } of site.scope.links) {
    if (![from, to].every((index) => roundabouts.has(lanes[index]!.road) && site.isDetailed(lanes[index]!))) continue;
    if (lanes[from]![inside] === undefined) for (const index of via) drawLine(site, lanes[index]!, inside);
  }
  // Where a road only bends or changes its limit, its lines run on through the junction.
  for (const link of site.scope.links) {
    const from = lanes[link.from]!;
    if (from.junction !== undefined || from.links.length > 1 || link.foes.length > 0 || !isPainted(from)) continue;
    for (const index of site.isDetailed(from) ? link.via : []) {
      if (lanes[index]!.left !== undefined && isPainted(lanes[from.left ?? -1])) drawLine(site, lanes[index]!, "left");
    }
  }
}

function drawLine(site: Site, lane: Lane, side: "left" | "right"): void {
  const { lanes } = site.network;
  const sign = side === "left" ? 1 : -1;
  const length = lengthOf(lane.points);
  const line = (inset: number, dash?: Marking["dash"]) => {
    const border = offset(lane.points, sign * (lane.width / 2 - inset));
    const points = dash ? stretch(border, Math.min(dash.space, length) / 2, Number.POSITIVE_INFINITY) : border;
    drawMarking(site, { points, width: LINE_WIDTH, dash });
  };
  const dash = (lane.speedLimit ?? 0) > MOTORWAY_SPEED ? MOTORWAY_DASH : TOWN_DASH;
  const neighbour = lanes[lane[side] ?? -1];
  if (isPainted(neighbour)) {
    if (side === "left") line(0, neighbour.type === lane.type ? dash : undefined);
    return;
  }
  if (neighbour) {
    if (neighbour.material !== "pavement") line(0);
    return;
  }
  const oncoming = site.surface.at(moved(walker(lane.points)(length / 2), 0, sign * (lane.width / 2 + 0.4)))?.lane;
  if (!isPainted(oncoming) || oncoming.junction !== undefined) line(EDGE_INSET);
  else if (hasPaintedNeighbour(site, lane) || hasPaintedNeighbour(site, oncoming)) line(LINE_WIDTH);
  // The two directions share one broken centre line.
  else if (lane.id < oncoming.id) line(0, dash);
}

function hasPaintedNeighbour({ network }: Site, { left, right }: Lane): boolean {
  return isPainted(network.lanes[left ?? -1]) || isPainted(network.lanes[right ?? -1]);
}

function drawStopLine(site: Site, lane: Lane, ways: readonly Link[]): void {
  const mustStop = ways.some((link) => link.signal !== undefined || link.priority.endsWith("stop"));
  const mustGiveWay = ways.some((link) => link.turn !== "u-turn") && ways.every((link) => link.priority === "minor");
  if (!mustStop && !mustGiveWay) return;
  const end = endOf(lane.points);
  const centre = { ...walker(lane.points)(lengthOf(lane.points) - 0.4), heading: end.heading };
  const points = polylineOf([moved(centre, 0, lane.width / 2 - 0.05), moved(centre, 0, 0.05 - lane.width / 2)]);
  drawMarking(site, { points, width: 0.4, dash: mustStop ? undefined : GIVE_WAY_DASH });
  const side = site.network.leftHand ? 1 : -1;
  const foot = moved(centre, -0.5, side * (lane.width / 2 + 0.8));
  if (!ways.some((link) => link.priority.endsWith("stop")) || isCarriageway(site, foot)) return;
  const at = { ...moved(foot, 0, 0, 2.4), heading: end.heading + Math.PI };
  drawObject(site, { kind: "sign", at, face: "stop", size: 0.9, text: "STOP" });
}

function drawLaneArrow(site: Site, lane: Lane, ways: readonly Link[]): void {
  const { lanes, links } = site.network;
  const length = lengthOf(lane.points);
  const turnsOf = (list: readonly Link[]) => list.map((link) => link.turn).filter((turn) => turn !== "u-turn");
  const turns = turnsOf(ways);
  const neighbours = [lanes[lane.left ?? -1], lanes[lane.right ?? -1]].filter(isPainted);
  const nearby = turnsOf(neighbours.flatMap((other) => other.links.map((index) => links[index]!)));
  const isWorthSaying = neighbours.length > 0 || ways.some((link) => link.signal !== undefined);
  if (length < ARROW_SETBACK + 2 || turns.length === 0 || !isWorthSaying || new Set([...turns, ...nearby]).size < 2)
    return;
  drawArrow(site, walker(lane.points)(length - ARROW_SETBACK), turns);
}
