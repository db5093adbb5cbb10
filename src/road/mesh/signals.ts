import type { Placement, Point, SignalHead } from "../network.js";
import { between, distance, endOf, headingOf, lifted, moved, reversed } from "../polyline.js";
import type { Approach, ApproachLane } from "./approaches.js";
import { furniture } from "./palette.js";
import type { Movement } from "./road-mesh.js";
import { footOf, isCarriageway, type Site } from "./site.js";

const POLE = furniture(0x777e85);
// All in metres.
const HEAD_PITCH = 0.48;
const ARM_HEIGHT = 5.6;
const KERBSIDE_HEIGHT = 2.9;
const FURTHEST_POLE = 12;

/** A pole from the ground up to `top`. `roadZ` tells which level of road it belongs to. */
export function drawPole(site: Site, top: Point, roadZ: number, radius: number): void {
  const foot = lifted(footOf(site, { x: top.x, y: top.y, z: roadZ }), -0.2);
  if (top.z > foot.z) site.builder.column(POLE, foot, radius, top.z - foot.z);
}

/** A level bar at the height `z`. */
export function drawArm({ builder }: Site, a: Point, b: Point, z: number): void {
  builder.box(POLE, { ...between(a, b, 0.5), z: z - 0.06, heading: headingOf(a, b) }, distance(a, b), 0.12, 0.12);
}

/** A SUMO net holds no poles, so each approach gets a mast at its kerb, and each crossing a head at both ends. */
export function drawDerivedSignals(site: Site, approaches: readonly Approach[]): void {
  for (const { lanes } of approaches) {
    const first = lanes[0]!;
    if (first.lane.type === "crossing") drawCrossingSignals(site, first);
    // A stop line inside a junction has no place for a pole.
    else if (first.lane.junction === undefined) drawMast(site, lanes);
  }
}

type Aspect = Pick<SignalHead, "signal" | "linkIndex" | "arrows">;

/**
 * A lane's heads, from the driver's left to the right. Any program or TraCI script may give two link indices
 * different states, whatever the net's own programs do, so only links with one index share a head.
 */
function aspectsOf({ lane, movements }: ApproachLane): Aspect[] {
  const { signal, linkIndex } = movements[0]!;
  const turns = new Set(movements.map(({ turn }) => turn));
  const isOneGroup = movements.every((other) => other.signal === signal && other.linkIndex === linkIndex);
  const governsLane = isOneGroup && movements.length >= lane.links.length;
  if (governsLane && (turns.size > 1 || turns.has("straight"))) return [{ signal, linkIndex }];
  return movements.map(({ signal, linkIndex, turn = "straight" }) => ({ signal, linkIndex, arrows: [turn] }));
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
function drawMast(site: Site, approach: readonly ApproachLane[]): void {
  const outer = approach[0]!;
  const side = site.network.leftHand ? 1 : -1;
  const end = moved(endOf(outer.lane.points), -0.2, 0);
  const foot = kerbside(site, end, outer.lane.width / 2, side) ?? moved(end, 0, side * (outer.lane.width / 2));
  /** Heads side by side, around a place `left` metres from the pole. Returns how far left each is. */
  const drawRow = (aspects: readonly Aspect[], left: number, height: number) =>
    aspects.map(({ signal, linkIndex, arrows }, i) => {
      const across = left + ((aspects.length - 1) / 2 - i) * HEAD_PITCH;
      const { x, y, z } = moved(foot, -0.3, across, height);
      site.signalHeads.push({ signal, linkIndex, arrows, lamps: 3, x, y, z, heading: end.heading + Math.PI });
      return across;
    });
  const drawCrossbar = (from: number, to: number, height: number) => {
    if (from !== to) drawArm(site, moved(foot, 0, from), moved(foot, 0, to), foot.z + height);
  };
  // A cycle lane or pavement at the kerb, or a lone track, has its heads on the pole. Else it repeats the nearest head.
  const { material } = outer.lane;
  const isOnPole =
    material === "cycleway" || material === "pavement" || (material !== "asphalt" && approach.length === 1);
  const onPole = isOnPole ? aspectsOf(outer) : [aspectsOf(outer).at(side > 0 ? 0 : -1)!];
  const low = drawRow(onPole, (side * (onPole.length - 1) * HEAD_PITCH) / 2, KERBSIDE_HEIGHT);
  drawCrossbar(low[0]!, low.at(-1)!, KERBSIDE_HEIGHT);
  const leftOfPole = ({ x, y }: Movement) =>
    (y - foot.y) * Math.cos(end.heading) - (x - foot.x) * Math.sin(end.heading);
  const high = approach.slice(isOnPole ? 1 : 0).flatMap((lane) => {
    const middle = (leftOfPole(lane.movements[0]!) + leftOfPole(lane.movements.at(-1)!)) / 2;
    return drawRow(aspectsOf(lane), middle, ARM_HEIGHT);
  });
  drawCrossbar(Math.min(0, ...high), Math.max(0, ...high), ARM_HEIGHT);
  drawPole(site, lifted(foot, high.length > 0 ? ARM_HEIGHT + 0.1 : KERBSIDE_HEIGHT + 0.3), foot.z, 0.09);
}

/** The people at each kerb look at a head on the other. */
function drawCrossingSignals(site: Site, { lane, movements }: ApproachLane): void {
  const ends = [endOf(lane.points), endOf(reversed(lane.points))];
  movements.forEach(({ signal, linkIndex }, i) => {
    const foot = moved(ends[i]!, 0.5, lane.width / 2 - 0.2);
    drawPole(site, lifted(foot, 2.7), foot.z, 0.05);
    site.signalHeads.push({
      signal,
      linkIndex,
      ...moved(foot, -0.26, 0, 2.45),
      heading: foot.heading + Math.PI,
      lamps: 2,
    });
  });
}
