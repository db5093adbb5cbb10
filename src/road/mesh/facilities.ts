import { atLeast, lineOf } from "../lane-span.js";
import type { Bay, Facility, LaneSpan, Point, Polyline } from "../network.js";
import { lengthOf, lifted, moved, offset, polylineOf, rectangle, walker } from "../polyline.js";
import { drawMarking, PAINT_LIFT } from "./paint.js";
import { furniture, LANE_STYLES, paint, STEEL, type Style } from "./palette.js";
import { footOf, type Site } from "./site.js";
import { drawStop, drawZigzag, kerbOf } from "./stops.js";

/** Close to sumo-gui's hues, and quiet enough not to be taken for a signal's. */
const COLORS = {
  inductionLoop: 0xe8c53a,
  instantInductionLoop: 0xd98ad0,
  laneArea: 0x4d8087,
  entry: 0x7fc48f,
  exit: 0xe08f7c,
  charging: 0x4f8468,
  charger: 0x2fa866,
  container: 0x8f9bd9,
};
const PARKING: Style = { ...LANE_STYLES.concrete, color: 0x76787b, layer: 2 };
/** How long a detector at one point is drawn, in metres. */
export const LOOP_LENGTH_M = 2;

const raised = (line: Polyline, up: number) => line.map((value, i) => (i % 3 === 2 ? value + up : value));

/** Colours the lane itself, under its arrows and lines. */
function tint({ builder }: Site, span: LaneSpan, color: number, inset: number): void {
  const [line, half] = [raised(lineOf(span), PAINT_LIFT / 2), span.lane.width / 2 - inset];
  if (half > 0) builder.ribbon({ ...paint(color), layer: 1 }, offset(line, half), offset(line, -half), true);
}

function drawOutline(site: Site, corners: readonly Point[], width: number, color?: number): void {
  // It starts in the middle of a side, so that every corner is mitred.
  const [first, last] = [corners[0]!, corners.at(-1)!];
  const start = { x: (first.x + last.x) / 2, y: (first.y + last.y) / 2, z: (first.z + last.z) / 2 };
  drawMarking(site, { points: polylineOf([start, ...corners, start]), width, color });
}

/** The wire's slot in the road, with a bar at the very position. */
function drawLoop(site: Site, span: LaneSpan, color: number): void {
  const line = raised(lineOf(atLeast(span, LOOP_LENGTH_M)), PAINT_LIFT);
  const [walk, length, half] = [walker(line), lengthOf(line), Math.max(0.3, span.lane.width / 2 - 0.45)];
  const across = (along: number) => [moved(walk(along), 0, -half), moved(walk(along), 0, half)];
  drawOutline(site, [...across(length), ...across(0).reverse()], 0.2, color);
  drawMarking(site, { points: polylineOf(across(length / 2)), width: 0.2, color });
}

/** A bar across the lane, with a chevron that points the way through it. */
function drawGate(site: Site, span: LaneSpan, color: number): void {
  const line = lineOf(atLeast(span, 0.4));
  const [at, half] = [lifted(walker(line)(0.2), PAINT_LIFT), span.lane.width / 2 - 0.2];
  const placed = { ...at, heading: walker(line)(0.2).heading };
  drawMarking(site, { points: polylineOf([moved(placed, 0, -half), moved(placed, 0, half)]), width: 0.4, color });
  const chevron = [moved(placed, -1.4, -0.7), moved(placed, -0.6, 0), moved(placed, -1.4, 0.7)];
  drawMarking(site, { points: polylineOf(chevron), width: 0.22, color });
}

function drawCharger(site: Site, span: LaneSpan, side: number): void {
  tint(site, span, COLORS.charging, 0.25);
  const line = lineOf(span);
  const middle = walker(line)(lengthOf(line) / 2);
  // A lightning bolt, in metres ahead and to the left.
  const bolt = [
    [1.3, -0.35],
    [0.1, 0.35],
    [-0.1, -0.35],
    [-1.3, 0.35],
  ].map(([x, y]) => moved(middle, x!, y!));
  drawMarking(site, { points: polylineOf(bolt), width: 0.22 });
  const post = moved(middle, 0, side * (kerbOf(site, middle, span.lane.width, side) + 0.4));
  site.builder.box(furniture(0xeef0ee), moved(post, 0, 0, -0.2), 0.6, 0.35, 1.5);
  site.builder.box(furniture(COLORS.charger), moved(post, 0, 0, 1.3), 0.64, 0.39, 0.45);
}

function drawBays(site: Site, { spans: [span], side = -1, bays = [] }: Facility): void {
  const line = lineOf(span!);
  const walk = walker(line);
  const roadside = bays.find(({ isRoadside }) => isRoadside);
  if (roadside) {
    const turn =
      roadside.centre.heading - walk(lengthOf(line) / bays.filter((bay) => bay.isRoadside).length / 2).heading;
    const near = span!.lane.width / 2;
    const across = (bay: Bay) => bay.length * Math.abs(Math.sin(turn)) + bay.width * Math.abs(Math.cos(turn));
    site.builder.ribbon(PARKING, offset(line, side * near), offset(line, side * (near + across(roadside) + 0.3)));
  }
  for (const { centre, length, width } of bays) {
    const z = Number.isNaN(centre.z) ? footOf(site, { ...centre, z: walk(0).z }).z + 0.05 : centre.z;
    const corners = rectangle({ ...centre, z }, length, width);
    site.builder.polygon(PARKING, corners);
    drawOutline(site, corners, 0.12);
  }
}

export function drawFacility(site: Site, facility: Facility): void {
  const { type, spans, exits = [], side = -1 } = facility;
  for (const span of exits) drawGate(site, span, COLORS.exit);
  for (const span of spans) {
    if (type === "busStop" || type === "trainStop") drawStop(site, lineOf(span), span.lane.width, side);
    else if (type === "containerStop") drawZigzag(site, lineOf(span), span.lane.width, side, COLORS.container);
    else if (type === "chargingStation") drawCharger(site, span, side);
    else if (type === "parkingArea") drawBays(site, facility);
    else if (type === "laneAreaDetector") tint(site, span, COLORS.laneArea, 0.55);
    else if (type === "entryExitDetector") drawGate(site, span, COLORS.entry);
    else drawLoop(site, span, COLORS[type]);
  }
}

/** A point of interest, as a pin in a map. */
export function drawPin({ builder, terrain }: Site, at: Point, color: number): void {
  const foot = { ...at, z: Number.isNaN(at.z) ? terrain.heightAt(at.x, at.y) : at.z };
  builder.column(STEEL, foot, 0.04, 1.5);
  builder.column(furniture(color), lifted(foot, 1.4), 0, 0.45, 0.32, 6);
  builder.column(furniture(color), lifted(foot, 1.85), 0.32, 0.25, 0, 6);
}
