import { groupBy } from "../group-by.js";
import type { Junction, Lane, Link, Point, RoadNetwork } from "../network.js";
import { boundsOf, distance, lengthOf, pointsOf } from "../polyline.js";
import { turnBetween } from "../turns.js";
import { findJunctions } from "./junctions.js";
import { keyOf, middleOf, pairedBorders, type Strip } from "./strip.js";

const endsKey = (a: Point, b: Point) => `${keyOf(a)} ${keyOf(b)}`;
const lineKey = (line: readonly Point[]) => endsKey(line[0]!, line.at(-1)!);

function laneOf({ id, type, material, allows, speedLimit, street, left, right }: Strip): Lane {
  const borders = pairedBorders(left, right);
  const points = middleOf(borders);
  const rights = pointsOf(borders.right);
  const width = pointsOf(borders.left).reduce((most, point, i) => Math.max(most, distance(point, rights[i]!)), 0);
  return {
    ...{ id, road: id, lane: 0, street, type, material, allows, speedLimit },
    ...{ points, borders, width, length: lengthOf(points) },
    ...{ junction: undefined, left: undefined, right: undefined, links: [] },
  };
}

/** Lanes that share a border and run one way are one road. It has the id of its rightmost lane, which is its lane 0. */
function sideBySide(strips: readonly Strip[]): Lane[] {
  const lanes = strips.map(laneOf);
  const isDriven = ({ allows }: Strip) => allows.size > Number(allows.has("pedestrian"));
  const driven = [...strips.keys()].filter((index) => isDriven(strips[index]!));
  const byRight = new Map(driven.map((index) => [lineKey(strips[index]!.right), index]));
  for (const index of driven) {
    const left = byRight.get(lineKey(strips[index]!.left));
    if (left === undefined || left === index || lanes[left]!.right !== undefined) continue;
    lanes[index]!.left = left;
    lanes[left]!.right = index;
  }
  for (const { id, right, left } of lanes) {
    if (right !== undefined) continue;
    for (let [at, lane] = [left, 1]; at !== undefined; at = lanes[at]!.left)
      lanes[at] = { ...lanes[at]!, road: id, lane: lane++ };
  }
  return lanes;
}

function successorsOf(strips: readonly Strip[]): number[][] {
  const byId = new Map(strips.map(({ id }, index) => [id, index]));
  const byStart = groupBy(strips.keys(), (index) => endsKey(strips[index]!.left[0]!, strips[index]!.right[0]!));
  // A map that is cut out of a city's names lanes beyond its rim.
  return strips.map(({ successors, left, right }) =>
    successors
      ? successors.flatMap((id) => byId.get(id) ?? [])
      : (byStart.get(endsKey(left.at(-1)!, right.at(-1)!)) ?? []),
  );
}

/** A shortest way from a lane to each lane that follows it or its junction, as the lanes passed, the last included. */
function waysFrom(from: number, lanes: readonly Lane[], next: readonly (readonly number[])[]): number[][] {
  const ways = new Map(next[from]!.map((to) => [to, [to]]));
  const goesOn = (index: number) => lanes[index]!.junction !== undefined && next[index]!.length > 0;
  for (const [at, way] of ways)
    for (const to of goesOn(at) ? next[at]! : []) if (!ways.has(to)) ways.set(to, [...way, to]);
  return [...ways].flatMap(([last, way]) => (goesOn(last) ? [] : [way]));
}

/** The lanes with their neighbours, links and junctions. */
export function laneNetwork(
  strips: readonly Strip[],
): Pick<RoadNetwork, "lanes" | "links" | "junctions" | "roundabouts" | "bounds" | "leftHand"> {
  const [lanes, next] = [sideBySide(strips), successorsOf(strips)];
  const junctions = findJunctions(strips, lanes, next).map((members): Junction => {
    const id = `J${lanes[members[0]!]!.id}`;
    for (const index of members) lanes[index]!.junction = id;
    return { id, type: "default", outline: new Float64Array(), material: "asphalt" };
  });
  const links: Link[] = [];
  for (const [from, lane] of lanes.entries()) {
    const { signal, priority = "major" } = strips[from]!.control ?? {};
    for (const way of waysFrom(from, lanes, next)) {
      const to = way.at(-1)!;
      const link: Link = {
        ...{ from, to, via: way.slice(0, -1), turn: turnBetween(lane, lanes[to]!), priority },
        ...{ signal, linkIndex: signal === undefined ? undefined : 0, stopOffset: 0, foes: [], yieldsTo: [] },
      };
      lane.links.push(links.push(link) - 1);
    }
  }
  return {
    lanes,
    links,
    junctions,
    roundabouts: [],
    leftHand: false,
    bounds: boundsOf(lanes.map(({ points }) => points)),
  };
}
