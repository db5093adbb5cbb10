import type { Junction, Lane, Point, Polyline } from "../network.js";
import {
  between,
  bordersOf,
  boundsOf,
  contains,
  distance,
  endOf,
  headingOf,
  lengthOf,
  moved,
  offset,
  pointCount,
  pointOf,
  pointsOf,
  polylineOf,
  rectangle,
  reversed,
  ringOf,
  stretch,
  subdivided,
  walker,
} from "../polyline.js";
import { LANE_OVERLAP } from "../surface.js";
import { UP } from "./builder.js";
import { drawMarking, PAINT_LIFT } from "./paint.js";
import { JUNCTION_LAYER, KERB, KERB_WIDTH, LANE_STYLES, paint } from "./palette.js";
import type { Site } from "./site.js";

// All in metres.
const KERB_HEIGHT = 0.09;
const RAIL_GAUGE = 1.435;
const SLEEPER_SPACING = 1.2;
const WIDEST_CORE = 25;
const APRON_LENGTH = 1.5;
/** Lanes that end closer together than this belong to one arm of a junction. */
const SAME_ARM = 8;
const JUNCTION_ASPHALT = { ...LANE_STYLES.asphalt, layer: JUNCTION_LAYER };
const SLEEPER = { ...paint(0x5f554b), layer: 1 };

/** Lanes, junctions, kerbs and rails. */
export function drawSurfaces(site: Site): void {
  const { network, scope, builder } = site;
  for (const { outline, material } of site.hasSurfaces ? scope.junctions : []) {
    const style = LANE_STYLES[material];
    builder.polygon({ ...style, layer: Math.max(style.layer, JUNCTION_LAYER) }, ringOf(outline));
  }
  for (const { outline, material } of network.pavedAreas ?? []) {
    // A pavement or an island may lie on a drivable area.
    const layer = material === "asphalt" ? JUNCTION_LAYER : JUNCTION_LAYER - 1;
    builder.polygon({ ...LANE_STYLES[material], layer }, ringOf(outline));
  }
  for (const { from, via, to } of network.format === "sumo-net" ? scope.links : []) {
    if (site.isDetailed(network.lanes[from]!)) drawJoint(site, network.lanes[from]!, network.lanes[via[0] ?? to]!);
  }
  if (network.format === "opendrive") drawJunctionCores(site);
  for (const lane of scope.lanes) {
    if (lane.type === "walkingarea") drawWalkingArea(site, lane);
    else if (lane.type !== "crossing") drawLane(site, lane);
    if (!site.isDetailed(lane)) continue;
    if (lane.type === "rail" || lane.type === "tram" || (lane.allows.has("tram") && !lane.allows.has("rail"))) {
      drawRails(site, lane);
    }
  }
}

/** OpenDRIVE's connecting lanes may leave slivers open in the middle of a crossroads. This paves beneath them. */
function drawJunctionCores({ network, builder }: Site): void {
  const paths = new Map<string, Point[][]>();
  for (const { junction, allows, points, length } of network.lanes) {
    if (junction === undefined || !allows.has("passenger")) continue;
    const walk = walker(points);
    paths.set(junction, [...(paths.get(junction) ?? []), [0, 0.25, 0.5, 0.75, 1].map((share) => walk(share * length))]);
  }
  for (const lines of paths.values()) {
    const { minX, minY, maxX, maxY } = boundsOf([polylineOf(lines.map((line) => line[2]!))]);
    const { minZ, maxZ } = boundsOf(lines.map(polylineOf));
    if (lines.length < 6 || Math.max(maxX - minX, maxY - minY) > WIDEST_CORE || maxZ - minZ > 0.1) continue;
    const middle = { x: (minX + maxX) / 2, y: (minY + maxY) / 2, z: 0 };
    const pave = (...corners: Point[]) =>
      builder.polygon(
        JUNCTION_ASPHALT,
        [middle, ...corners].map(({ x, y }) => ({ x, y, z: minZ - 0.005 })),
      );
    for (const line of lines) for (let i = 1; i < line.length; i++) pave(line[i - 1]!, line[i]!);
    const bearing = (point: Point) => headingOf(middle, point);
    const mouths = lines.flatMap((line) => [line[0]!, line.at(-1)!]).sort((a, b) => bearing(a) - bearing(b));
    mouths.forEach((mouth, i) => {
      const next = mouths[(i + 1) % mouths.length]!;
      if (distance(mouth, next) < SAME_ARM) pave(mouth, next);
    });
  }
}

function drawLane(site: Site, lane: Lane): void {
  const { builder, network, survey } = site;
  const junction = survey.junctionOf(lane);
  const hasOutline = junction !== undefined && junction.outline.length > 0;
  // Only a cycle lane that has priority keeps its colour across a junction.
  const isPlain = lane.material === "cycleway" ? junction !== undefined && !survey.isThrough(lane) : hasOutline;
  const material = isPlain ? junction!.material : lane.material;
  // On a junction of its own material, a lane is only detail.
  const blendsIn = hasOutline && material === junction.material;
  if (blendsIn && (!site.isDetailed(lane) || liesIn(lane, junction))) return;
  const { left, right } = bordersOf(lane, LANE_OVERLAP);
  const style = LANE_STYLES[material];
  // Lanes overlap in a junction, and lie on paved areas. Shaded alike, they cannot flicker.
  if (blendsIn || site.hasSurfaces)
    builder.ribbon(
      blendsIn ? { ...style, layer: JUNCTION_LAYER } : style,
      left,
      right,
      junction !== undefined || network.pavedAreas !== undefined,
    );
  if (lane.endsAt !== undefined && material === "asphalt" && site.isDetailed(lane)) drawAprons(site, left, right);
  // A lane map has its own kerbs.
  if (network.pavedAreas) return;
  if (hasOutline || !site.isDetailed(lane) || !(lane.material === "pavement" || lane.raised)) return;
  const needsKerb = (neighbour: number | undefined) => {
    const other = network.lanes[neighbour ?? -1];
    return other ? other.material !== "pavement" && other.material !== "verge" && !other.raised : lane.raised;
  };
  const borders = bordersOf(lane);
  if (needsKerb(lane.right)) drawKerb(site, borders.right, lane.raised);
  if (needsKerb(lane.left)) drawKerb(site, reversed(borders.left), lane.raised);
}

/** A junction is drawn a little below its lanes, so it reaches in under their ends, or the ground would show there. */
function drawAprons({ builder }: Site, left: Polyline, right: Polyline): void {
  const last = pointCount(left) - 1;
  for (const [end, next] of [
    [0, 1],
    [last, last - 1],
  ] as const) {
    const inward = (line: Polyline) => {
      const [from, to] = [pointOf(line, end), pointOf(line, next)];
      return between(from, to, Math.min(1, APRON_LENGTH / distance(from, to)));
    };
    const corners = [pointOf(left, end), pointOf(right, end), inward(right), inward(left)];
    builder.sheet(JUNCTION_ASPHALT, corners, [0, 1, 2, 0, 2, 3], () => UP);
  }
}

/** Whether the junction's own level surface is all that the lane needs. */
function liesIn(lane: Lane, { outline }: Junction): boolean {
  const isLevel = (line: Polyline) => line.every((value, i) => i % 3 !== 2 || value === outline[2]);
  const isInside = (line: Polyline) =>
    pointsOf(stretch(line, 0.1, lengthOf(line) - 0.1)).every(({ x, y }) => contains(outline, x, y));
  const { left, right } = bordersOf(lane, -0.2);
  return isLevel(lane.points) && isLevel(outline) && isInside(left) && isInside(right);
}

/** SUMO's lanes end square, so a wedge opens on the outside where two meet at an angle. */
function drawJoint({ builder }: Site, from: Lane, to: Lane): void {
  if (from.material !== "asphalt" || to.material !== "asphalt") return;
  const [end, start] = [endOf(from.points), walker(to.points)(0)];
  const bend = Math.sin(start.heading - end.heading);
  if (Math.abs(bend) < 0.005 || distance(end, start) > 0.1) return;
  const outside = -Math.sign(bend) * (from.width / 2 + LANE_OVERLAP);
  const wedge = [end, moved(end, -0.03, outside), moved(start, 0.03, outside)];
  builder.polygon(JUNCTION_ASPHALT, wedge);
}

/** `rim` has the pavement on its left. A pavement at the road's own height, where people walk, gets a raised edging. */
function drawKerb({ builder }: Site, rim: Polyline, raised = false): void {
  builder.beam(KERB, offset(rim, KERB_WIDTH), rim, raised ? -0.3 : -0.02, raised ? 0.012 : KERB_HEIGHT);
}

function drawWalkingArea(site: Site, lane: Lane): void {
  const ring = ringOf(lane.points);
  if (ring.length < 3) return;
  const isPavement = lane.material === "pavement";
  if (site.hasSurfaces) site.builder.polygon(isPavement ? LANE_STYLES.pavement : JUNCTION_ASPHALT, ring);
  if (!isPavement || !site.isDetailed(lane)) return;
  ring.forEach((corner, i) => {
    const points = subdivided(polylineOf([corner, ring[(i + 1) % ring.length]!]), 2);
    for (let k = 1; k < points.length; k++) {
      const [a, b] = [points[k - 1]!, points[k]!];
      const beyond = site.surface.at(moved({ ...between(a, b, 0.5), heading: headingOf(a, b) }, 0, -0.3));
      const isRoad = beyond?.material === "asphalt" || beyond?.material === "cycleway";
      if (isRoad && beyond.lane?.type !== "crossing") drawKerb(site, polylineOf([a, b]));
    }
  });
}

function drawRails(site: Site, lane: Lane): void {
  for (const side of [-1, 1]) {
    drawMarking(site, { points: offset(lane.points, (side * RAIL_GAUGE) / 2), width: 0.1, color: 0xc3c6ca });
  }
  if (lane.material !== "ballast" || lane.junction !== undefined) return;
  const walk = walker(lane.points);
  for (
    let along = lengthOf(lane.points) % SLEEPER_SPACING, end = lengthOf(lane.points);
    along < end;
    along += SLEEPER_SPACING
  ) {
    site.builder.face(SLEEPER, rectangle(moved(walk(along), 0, 0, PAINT_LIFT), 0.35, 2.4));
  }
}
