import type { Lane, Link, Placement } from "../network.js";
import { endOf, lengthOf, moved, reversed, walker } from "../polyline.js";
import { type Movement, turnAngle } from "./road-mesh.js";
import type { Site } from "./site.js";

export interface ApproachLane {
  readonly lane: Lane;
  /** From the driver's left to the right. A crossing has the one along its line, and then the one against it. */
  readonly movements: readonly Movement[];
}

/** The signalled lanes by which one road enters a junction, or one signalled crossing. */
export interface Approach {
  /** The junction's id or, where the net names none, the signal's. */
  readonly junction: string;
  /** Starts with the lane at the kerb. */
  readonly lanes: readonly ApproachLane[];
}

// All in metres.
const STOP_LINE_SETBACK = 0.4;
const KERB_SETBACK = 0.9;
const NARROWEST_MOVEMENT = 0.75;
const SHORTEST_STEM = 1.2;
const STRAIGHT_STEM = 2.6;
/** An arrow is this much longer than the one beside it over which it has to bend. */
const STEM_STEP = 1.1;
const LONGEST_STEM = 4.5;
const SLOPE_RUN = 4;
const WIDEST_CYCLE_LANE = 2.2;
/** A cycle lane's arrows, against the others. */
const SMALL_SCALE = 0.55;

const scaleOf = ({ width }: Lane) => (width > WIDEST_CYCLE_LANE ? 1 : SMALL_SCALE);

type SignalledLink = Link & { readonly signal: string; readonly linkIndex: number };
const isSignalled = (link: Link): link is SignalledLink => link.signal !== undefined && link.linkIndex !== undefined;

/** Every signalled link of the lanes that are drawn in detail, each with a place of its own at its stop line. */
export function signalledApproaches(site: Site): Approach[] {
  const { lanes, links, format } = site.network;
  const crossings: Approach[] = [];
  const roads = new Map<string, { lane: Lane; links: SignalledLink[] }[]>();
  for (const lane of site.scope.lanes) {
    if (lane.type === "crossing" || !lane.links.some((index) => isSignalled(links[index]!))) continue;
    // OpenDRIVE links its borders and shoulders too, though nobody drives there.
    if (!site.isDetailed(lane) || (format === "opendrive" && lane.allows.size === 0)) continue;
    const signalled = lane.links.map((index) => links[index]!).filter(isSignalled);
    for (const link of signalled) if (lanes[link.to]!.type === "crossing") crossings.push(crossingOf(site, link));
    if (lane.type === "walkingarea") continue;
    // An OpenDRIVE road has both directions, and several sections. A lane's id ends in its number.
    const road = format === "lanelet2" ? lane.road : `${lane.id.slice(0, lane.id.lastIndexOf("_"))} ${lane.lane < 0}`;
    roads.set(road, [...(roads.get(road) ?? []), { lane, links: signalled }]);
  }
  const approaches = [...roads.values()].map((members): Approach => {
    const { via, to, signal } = members[0]!.links[0]!;
    return { junction: lanes[via[0] ?? to]!.junction ?? signal, lanes: shareStopLine(site, members) };
  });
  return [...approaches, ...crossings];
}

/** Gives each link a part of its lane's stop line. A lane too narrow for its links pushes on toward the kerb. */
function shareStopLine(site: Site, members: readonly { lane: Lane; links: SignalledLink[] }[]): ApproachLane[] {
  const { leftHand } = site.network;
  const toKerb = leftHand ? 1 : -1;
  const stops = members.map(({ lane, links }) => {
    const at = walker(lane.points)(lengthOf(lane.points) - links[0]!.stopOffset - STOP_LINE_SETBACK);
    const distinct = new Map(links.map((link) => [`${link.turn} ${link.linkIndex} ${link.signal}`, link]));
    // Of two links with one turn, the one into the lane further left is on the left.
    const leftness = ({ to }: Link) => -toKerb * site.network.lanes[to]!.lane;
    const angle = ({ turn }: Link) => turnAngle(turn, leftHand);
    const sorted = [...distinct.values()].sort((a, b) => angle(b) - angle(a) || leftness(b) - leftness(a));
    return { lane, at, links: sorted, angles: sorted.map(angle) };
  });
  const first = stops[0]!.at;
  const outward = ({ x, y }: Placement) =>
    toKerb * ((y - first.y) * Math.cos(first.heading) - (x - first.x) * Math.sin(first.heading));
  let taken = Number.NEGATIVE_INFINITY;
  const fromMiddle = stops.sort((a, b) => outward(a.at) - outward(b.at));
  const shared = fromMiddle.map(({ lane, at, links, angles }) => {
    const scale = scaleOf(lane);
    // Large arrows bend beyond the small ones beside them.
    const lead = stops.some((other) => scaleOf(other.lane) < scale) ? STEM_STEP : 0;
    const width = Math.max(lane.width / links.length, NARROWEST_MOVEMENT * scale);
    const span = width * links.length;
    taken = Math.max(taken, outward(at) - lane.width / 2) + span;
    const middle = toKerb * (taken - span / 2 - outward(at));
    const slope = site.terrain.isLevel ? 0 : (site.surface.topAt(moved(at, SLOPE_RUN, 0)) - at.z) / SLOPE_RUN;
    const movements = links.map(({ signal, linkIndex, turn }, i): Movement => {
      const { x, y, z, heading } = moved(at, 0, middle + ((links.length - 1) / 2 - i) * width);
      return { x, y, z, heading, signal, linkIndex, turn, width, scale, stem: lead + stemOf(angles, i), slope };
    });
    return { lane, movements };
  });
  return shared.reverse();
}

/** `angles` are those of one lane's arrows, from left to right. */
function stemOf(angles: readonly number[], index: number): number {
  const angle = angles[index]!;
  const count = (sign: number) => angles.filter((other) => sign * other > 0).length;
  const passed = angle > 0 ? index : angle < 0 ? angles.length - 1 - index : Math.max(count(1), count(-1));
  return Math.min(Math.max(SHORTEST_STEM + STEM_STEP * passed, angle === 0 ? STRAIGHT_STEM : 0), LONGEST_STEM);
}

/** Where SUMO gives a crossing a `linkIndex2`, the link that leaves it governs those who walk against its line. */
function crossingOf({ network, surface, terrain }: Site, entry: SignalledLink): Approach {
  const lane = network.lanes[entry.to]!;
  const exit = lane.links.map((index) => network.links[index]!).find(isSignalled) ?? entry;
  const atKerb = ({ signal, linkIndex }: SignalledLink, end: Placement): Movement => {
    // To the walker's right, so that the two on a narrow island do not cover each other.
    const place = moved({ ...end, heading: end.heading + Math.PI }, -KERB_SETBACK, -lane.width / 4);
    const z = terrain.isLevel ? place.z : surface.topAt(place);
    return { ...place, z, signal, linkIndex, width: lane.width / 2, scale: 1, stem: 0, slope: 0 };
  };
  const movements = [atKerb(entry, endOf(reversed(lane.points))), atKerb(exit, endOf(lane.points))];
  return { junction: lane.junction ?? entry.signal, lanes: [{ lane, movements }] };
}
