import Flatbush from "flatbush";
import type { Point } from "../network.js";
import { distance, headingOf, moved } from "../polyline.js";
import type { Approach } from "./approaches.js";
import type { Movement, Sector, SignalJunction } from "./road-mesh.js";

/** Junctions within this many metres of a larger one share its ring. */
const SHARED_WITHIN_M = 45;
/** Stands for a neighbour that is not there. JSON has no infinity. */
const FAR_M = 1e6;
/** An approach's bearing is taken this far before its stop line, where the roads have drawn apart. */
const UPSTREAM_M = 25;
const FULL_TURN = 2 * Math.PI;
/** In radians, so that an approach still shows the side from which it comes. */
const WIDEST_SECTOR = 1.3;
const WIDEST_APPROACH = 2.2;
/** The gap between two approaches, counted in sectors. */
const GAP = 1;

const movementsOf = ({ lanes }: Approach) => lanes.flatMap((lane) => lane.movements);
const isCrossing = ({ lanes }: Approach) => lanes[0]!.lane.type === "crossing";
const mean = (values: readonly number[]) => values.reduce((sum, value) => sum + value, 0) / values.length;

function centreOf(points: readonly Point[]): Point {
  let [x, y, z] = [0, 0, 0];
  for (const point of points) {
    x += point.x;
    y += point.y;
    z += point.z;
  }
  return { x: x / points.length, y: y / points.length, z: z / points.length };
}

const middleOf = (approaches: readonly Approach[]) => centreOf(approaches.map((one) => centreOf(movementsOf(one))));

function indexOf(points: readonly Point[]): Flatbush {
  const index = new Flatbush(points.length);
  for (const { x, y } of points) index.add(x, y, x, y);
  index.finish();
  return index;
}

/** Gathers approaches into junctions, and lays out the ring that stands for each junction from afar. */
export function signalJunctions(approaches: readonly Approach[]): SignalJunction[] {
  if (approaches.length === 0) return [];
  const clusters = clustered(approaches);
  const centres = clusters.map(middleOf);
  const index = indexOf(centres);
  return clusters.map((members, i) => {
    const centre = centres[i]!;
    const others = index.neighbors(centre.x, centre.y, 8, undefined, (other) => other !== i).map((k) => centres[k]!);
    const gap = (rank: number) => (others[rank] ? distance(centre, others[rank]) : FAR_M);
    const roads = members.filter((member) => !isCrossing(member));
    // Drivers come toward the centre, so their left to right runs anticlockwise.
    const rows = roads.map(({ lanes }) => {
      const row = lanes.flatMap((lane) => lane.movements);
      const leftOf = ({ x, y }: Point) => y * Math.cos(row[0]!.heading) - x * Math.sin(row[0]!.heading);
      return row.sort((a, b) => leftOf(b) - leftOf(a));
    });
    const pairs = members.filter(isCrossing).map((member) => {
      const [a, b] = movementsOf(member) as [Movement, Movement];
      return Math.sin(headingOf(centre, b) - headingOf(centre, a)) > 0 ? [a, b] : [b, a];
    });
    // A lone crossing runs through the centre, so each of its kerbs has a bearing of its own.
    const crossings = pairs.length === 1 ? pairs[0]!.map((kerb) => [kerb]) : pairs;
    const upstream = (row: readonly Movement[]) =>
      centreOf([row[0]!, row.at(-1)!].map((one) => moved(one, -UPSTREAM_M, 0)));
    const movements = [
      ...sectors(rows, false, (row) => headingOf(centre, upstream(row))),
      ...sectors(crossings, rows.length > 0, (row) => headingOf(centre, centreOf(row))),
    ];
    return {
      ...centre,
      movements,
      radius: mean(movements.map((movement) => distance(centre, movement))),
      neighbours: [gap(0), gap(1), gap(7)],
      away: headingOf(others[0] ?? centre, centre),
    };
  });
}

function clustered(approaches: readonly Approach[]): Approach[][] {
  const byId = new Map<string, Approach[]>();
  for (const approach of approaches) byId.set(approach.junction, [...(byId.get(approach.junction) ?? []), approach]);
  const junctions = [...byId.values()].sort((a, b) => b.length - a.length);
  const centres = junctions.map(middleOf);
  const index = indexOf(centres);
  const taken = new Set<number>();
  return centres.flatMap(({ x, y }, i) => {
    if (taken.has(i)) return [];
    const members = index.neighbors(x, y, undefined, SHARED_WITHIN_M, (other) => !taken.has(other));
    for (const member of members) taken.add(member);
    return [members.flatMap((member) => junctions[member]!)];
  });
}

/** Lays rows of movements around a circle, each as near to its own bearing as the others let it be. */
function sectors(
  rows: readonly Movement[][],
  isInner: boolean,
  bearingOf: (row: Movement[]) => number,
): (Movement & Sector)[] {
  const longest = Math.max(...rows.map((row) => row.length));
  const angle = Math.min(
    WIDEST_SECTOR,
    WIDEST_APPROACH / longest,
    FULL_TURN / (rows.flat().length + GAP * rows.length),
  );
  const arcs = rows.map((row) => ({ row, wanted: bearingOf(row), middle: 0 })).sort((a, b) => a.wanted - b.wanted);
  // Packed end to end, the arcs leave some slack. Each takes what it needs of it, and then all turn together.
  const needs = arcs.map(({ row, wanted }, i) => {
    const next = arcs[(i + 1) % arcs.length]!;
    const least = angle * ((row.length + next.row.length) / 2 + GAP);
    const apart = next.wanted - wanted + (i === arcs.length - 1 ? FULL_TURN : 0);
    return { least, more: Math.max(0, apart - least) };
  });
  const slack = FULL_TURN / arcs.length - mean(needs.map(({ least }) => least));
  const share = slack / (mean(needs.map(({ more }) => more)) || 1);
  for (let i = 1; i < arcs.length; i++) {
    arcs[i]!.middle = arcs[i - 1]!.middle + needs[i - 1]!.least + share * needs[i - 1]!.more;
  }
  const turn = mean(arcs.map(({ wanted, middle }) => wanted - middle));
  return arcs.flatMap(({ row, middle }, approach) =>
    row.map((movement, i) =>
      Object.assign(
        { approach, isInner, angle, bearing: turn + middle + (i - (row.length - 1) / 2) * angle },
        movement,
      ),
    ),
  );
}
