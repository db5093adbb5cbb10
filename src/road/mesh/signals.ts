import type { Lane, Link, Placement, Point, Signal, SignalHead } from "../network.js";
import { between, distance, endOf, headingOf, lifted, moved, reversed } from "../polyline.js";
import { furniture } from "./palette.js";
import { LAMP_RADIUS, LAMP_SPACING, lampPlacement } from "./road-mesh.js";
import { footOf, isCarriageway, type Site } from "./site.js";

const HOUSING = furniture(0x383c41);
const POLE = furniture(0x777e85);
const DARK_LAMPS = [0x452220, 0x453a1e, 0x1e3d2e].map(furniture);
// All in metres.
const HOUSING_DEPTH = 0.22;
const HOUSING_WIDTH = 0.38;
const ARM_HEIGHT = 5.6;
const KERBSIDE_HEIGHT = 2.9;
const FURTHEST_POLE = 12;

export function drawSignalHead({ builder, signalHeads }: Site, head: SignalHead): void {
  signalHeads.push(head);
  const height = head.lamps * LAMP_SPACING + 0.08;
  builder.box(HOUSING, moved(head, -HOUSING_DEPTH / 2, 0, -height / 2), HOUSING_DEPTH, HOUSING_WIDTH, height);
  for (let lamp = 0; lamp < head.lamps; lamp++) {
    builder.plate(DARK_LAMPS[lamp === head.lamps - 1 ? 2 : lamp]!, lampPlacement(head, lamp), LAMP_RADIUS, 8);
  }
}

/** A pole from the ground up to `top`. `roadZ` tells which level of road it belongs to. */
export function drawPole(site: Site, top: Point, roadZ: number, radius: number): void {
  const foot = lifted(footOf(site, { x: top.x, y: top.y, z: roadZ }), -0.2);
  if (top.z > foot.z) site.builder.column(POLE, foot, radius, top.z - foot.z);
}

/** A SUMO net holds no poles, so each approach gets a mast at its kerb with a head over each lane. */
export function drawDerivedSignals(site: Site): void {
  const { lanes, links, signals } = site.network;
  const signalsById = new Map(signals.map((signal) => [signal.id, signal]));
  const approaches = new Map<string, Approach[]>();
  for (const lane of lanes.filter(site.isDetailed)) {
    const controlled = lane.links.map((index) => links[index]!).filter((link) => link.signal !== undefined);
    for (const link of controlled) if (lanes[link.to]!.type === "crossing") drawCrossingSignals(site, link);
    if (controlled.length === 0 || lane.junction !== undefined || lane.material === "pavement") continue;
    const approach = { lane, links: distinctLinks(controlled, signalsById.get(controlled[0]!.signal!)) };
    approaches.set(lane.road, [...(approaches.get(lane.road) ?? []), approach]);
  }
  for (const approach of approaches.values()) drawMast(site, approach);
}

interface Approach {
  readonly lane: Lane;
  /** One for each head. */
  readonly links: readonly Link[];
}

/** Links of a lane that always show the same colour share a head. Sorted from the driver's left to the right. */
function distinctLinks(links: readonly Link[], signal: Signal | undefined): Link[] {
  const phases = signal?.programs.flatMap((program) => program.phases) ?? [];
  const colours = (link: Link) => phases.map(({ state }) => state[link.linkIndex!]?.toLowerCase()).join("");
  const order = ["u-turn", "left", "slight-left", "straight", "slight-right", "right"];
  const straightLast = links.toSorted((a, b) => Number(a.turn === "straight") - Number(b.turn === "straight"));
  const distinct = new Map(straightLast.map((link) => [colours(link), link]));
  return [...distinct.values()].sort((a, b) => order.indexOf(a.turn) - order.indexOf(b.turn));
}

function headFor(link: Link, { x, y, z }: Point, heading: number, lamps: 2 | 3): SignalHead {
  return { signal: link.signal!, linkIndex: link.linkIndex!, lamps, x, y, z, heading };
}

/** The first place off the carriageway, going sideways from a lane's end. */
function kerbside(site: Site, end: Placement, halfWidth: number, side: number): Placement | undefined {
  for (let reach = halfWidth + 0.5; reach < FURTHEST_POLE; reach += 0.5) {
    const place = moved(end, 0, side * reach);
    if (!isCarriageway(site, place) && !isCarriageway(site, moved(place, 0, -side * 0.3))) return place;
  }
  return undefined;
}

/** `approach` starts with the lane at the kerb. */
function drawMast(site: Site, approach: readonly Approach[]): void {
  const outer = approach[0]!;
  const side = site.network.leftHand ? 1 : -1;
  const end = moved(endOf(outer.lane.points), -0.2, 0);
  const foot = kerbside(site, end, outer.lane.width / 2, side) ?? moved(end, 0, side * (outer.lane.width / 2));
  const facing = end.heading + Math.PI;
  const overhead = approach.filter(({ lane }) => lane.material === "asphalt");
  const kerbLink = (overhead[0] ?? outer).links.at(side > 0 ? 0 : -1)!;
  drawSignalHead(site, headFor(kerbLink, moved(foot, -0.3, 0, KERBSIDE_HEIGHT), facing, 3));
  drawPole(site, lifted(foot, overhead.length > 0 ? ARM_HEIGHT + 0.1 : KERBSIDE_HEIGHT + 0.3), foot.z, 0.09);
  let tip: Point = foot;
  for (const { lane, links } of overhead) {
    const laneEnd = endOf(lane.points);
    const across = (laneEnd.y - foot.y) * Math.cos(end.heading) - (laneEnd.x - foot.x) * Math.sin(end.heading);
    links.forEach((link, i) => {
      const hanger = moved(foot, 0, across + ((links.length - 1) / 2 - i) * (HOUSING_WIDTH + 0.12));
      const width = lane.width / links.length;
      const { x, y, z } = moved(laneEnd, -0.4, ((links.length - 1) / 2 - i) * width);
      const head = headFor(link, moved(hanger, -0.28, 0, ARM_HEIGHT), facing, 3);
      drawSignalHead(site, { ...head, stopLine: { x, y, z, width } });
      if (distance(foot, hanger) > distance(foot, tip)) tip = hanger;
    });
  }
  if (tip === foot) return;
  const middle = { ...lifted(between(foot, tip, 0.5), ARM_HEIGHT - 0.06), heading: headingOf(foot, tip) };
  site.builder.box(POLE, middle, distance(foot, tip), 0.12, 0.12);
}

/** A head at each end of the crossing, which faces the people at the other. */
function drawCrossingSignals(site: Site, link: Link): void {
  const crossing = site.network.lanes[link.to]!;
  for (const line of [crossing.points, reversed(crossing.points)]) {
    const foot = moved(endOf(line), 0.5, crossing.width / 2 - 0.2);
    drawPole(site, lifted(foot, 2.7), foot.z, 0.05);
    drawSignalHead(site, headFor(link, moved(foot, -0.26, 0, 2.45), foot.heading + Math.PI, 2));
  }
}
