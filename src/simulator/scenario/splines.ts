import { InputError } from "../../frame/index.js";
import { headingOf, offset, type Point, pointsOf, polylineOf } from "../../road/index.js";
import { joiningCurve, planarDistance } from "../map/paths.js";
import type { SplineRoad } from "./schema.js";

const [SAMPLE_M, MAX_SAMPLES] = [2, 200];
const LINK_STATES = { stop: "s", "give-way": "m", none: "M" };

interface Edge {
  id: string;
  width: number;
  speed: number;
  /** From the kerb inward. */
  lanes: Point[][];
  /** The junction at its start and its end. */
  nodes: [string, string];
}

const shapeOf = (points: readonly Point[]) => points.map(({ x, y, z }) => [x, y, z].map((n) => n.toFixed(3))).join(" ");

/** A Catmull-Rom spline through the waypoints, with tangents scaled to each piece so that it never loops. */
function curveThrough(waypoints: Point[], closed: boolean): Point[] {
  const count = waypoints.length;
  const at = (i: number) => waypoints[closed ? (i + count) % count : Math.max(0, Math.min(count - 1, i))]!;
  const curve: Point[] = [];
  for (let i = 0; i < (closed ? count : count - 1); i++) {
    const [before, a, b, after] = [at(i - 1), at(i), at(i + 1), at(i + 2)];
    const span = planarDistance(a, b);
    const pieces = count === 2 ? 1 : Math.min(MAX_SAMPLES, Math.ceil(span / Math.max(SAMPLE_M, span / 20)));
    for (let k = 0; k < pieces; k++) {
      const t = k / pieces;
      const along = (axis: keyof Point) =>
        a[axis] +
        t * t * (3 - 2 * t) * (b[axis] - a[axis]) +
        (t * (1 - t) ** 2 * span * (b[axis] - before[axis])) / (planarDistance(before, b) || 1) -
        (t * t * (1 - t) * span * (after[axis] - a[axis])) / (planarDistance(a, after) || 1);
      curve.push({ x: along("x"), y: along("y"), z: along("z") });
    }
  }
  return [...curve, at(closed ? 0 : count - 1)];
}

function edgesOf({ splines, leftHand }: SplineRoad): Map<string, Edge> {
  const edges = new Map<string, Edge>();
  splines.forEach(({ id, points, lanes, width, speed, twoWay, closed }, index) => {
    const key = `waypoints.splines[${index}]`;
    if (edges.has(id)) throw new InputError(`${key}.id: "${id}" is used twice`);
    const waypoints = points.map(([x, y, z = 0]) => ({ x, y, z }));
    const repeat = waypoints.findIndex(
      (point, i) => (i > 0 || closed) && planarDistance(point, waypoints.at(i - 1)!) < 0.5,
    );
    if (repeat >= 0) throw new InputError(`${key}.points[${repeat}]: it is within half a metre of the point before`);
    if (closed && points.length < 3) throw new InputError(`${key}.points: a closed spline needs three points or more`);
    const curve = curveThrough(waypoints, closed);
    const add = (edgeId: string, line: Point[], nodes: [string, string]) => {
      // A closed line is offset with a point to spare at either end, so that its ends still meet.
      const spine = polylineOf(closed ? [line.at(-2)!, ...line, line[1]!] : line);
      const laneAt = (lane: number) => pointsOf(offset(spine, (leftHand ? 1 : -1) * (lanes - lane - 0.5) * width));
      const shapes = Array.from({ length: lanes }, (_, lane) => (closed ? laneAt(lane).slice(1, -1) : laneAt(lane)));
      edges.set(edgeId, { id: edgeId, width, speed, lanes: shapes, nodes });
    };
    add(id, curve, [`${id}.start`, `${id}.end`]);
    if (twoWay) add(`-${id}`, curve.toReversed(), [`${id}.end`, `${id}.start`]);
  });
  return edges;
}

/** Andrew's monotone chain, anticlockwise. */
function convexHull(points: Point[]): Point[] {
  const half = (sorted: Point[]) => {
    const chain: Point[] = [];
    for (const c of sorted) {
      const isInside = (a: Point, b: Point) => (b.x - a.x) * (c.y - a.y) - (b.y - a.y) * (c.x - a.x) <= 0;
      while (chain.length > 1 && isInside(chain.at(-2)!, chain.at(-1)!)) chain.pop();
      chain.push(c);
    }
    return chain.slice(0, -1);
  };
  const sorted = points.toSorted((a, b) => a.x - b.x || a.y - b.y);
  return [...half(sorted), ...half(sorted.toReversed())];
}

/** SUMO's letter for a change of heading. */
function turnOf(radians: number): string {
  const degrees = (Math.atan2(Math.sin(radians), Math.cos(radians)) * 180) / Math.PI;
  return Math.abs(degrees) < 35 ? "s" : Math.abs(degrees) > 155 ? "t" : degrees > 0 ? "l" : "r";
}

function laneXml(id: string, index: number, { width, speed }: Edge, shape: readonly Point[]): string {
  const uses = 'disallow="pedestrian tram rail rail_urban rail_electric rail_fast subway ship"';
  return `<lane id="${id}_${index}" index="${index}" ${uses} speed="${speed}" width="${width}" shape="${shapeOf(shape)}"/>`;
}

/** Writes waypoint splines as a SUMO net, so that they are drawn, recorded and published as any other road is. */
export function splinesToNet(road: SplineRoad): string {
  const edges = edgesOf(road);
  const loops = road.splines.flatMap(({ id, closed, twoWay }) => (closed ? (twoWay ? [id, `-${id}`] : [id]) : []));
  const connections = [
    ...road.connections,
    ...loops.map((id) => ({ from: id, to: [id], fromLane: 0, toLane: 0, sign: undefined })),
  ];
  const joins = connections.flatMap(({ from, to, ...rest }, index) => {
    const find = (id: string, field: "from" | "to") => {
      const key = `waypoints.connections[${index}].${field}`;
      const edge = edges.get(id);
      if (!edge) throw new InputError(`${key}: no spline is named "${id}"`);
      if (rest[`${field}Lane`] >= edge.lanes.length)
        throw new InputError(`${key}Lane: "${id}" has no such lane; they count from 0 at the kerb`);
      return edge;
    };
    return to.map((id) => ({ ...rest, from: find(from, "from"), to: find(id, "to") }));
  });
  const merged = new Map<string, string>();
  const junctionOf = (node: string): string => (merged.has(node) ? junctionOf(merged.get(node)!) : node);
  for (const { from, to } of joins) {
    if (junctionOf(from.nodes[1]) !== junctionOf(to.nodes[0]))
      merged.set(junctionOf(to.nodes[0]), junctionOf(from.nodes[1]));
  }

  const [inner, links]: [string[], string[]] = [[], []];
  const corners = new Map<string, Point[]>();
  for (const { from, to, fromLane, toLane, sign } of joins) {
    for (let k = 0; from.lanes[fromLane + k] && to.lanes[toLane + k]; k++) {
      const [before, after] = [from.lanes[fromLane + k]!, to.lanes[toLane + k]!];
      const [start, end] = [before.at(-1)!, after[0]!];
      const [out, back] = [headingOf(before.at(-2)!, start), headingOf(end, after[1]!)];
      const junction = junctionOf(from.nodes[1]);
      const via = planarDistance(start, end) > 0.3 && `:${junction}_${inner.length}`;
      if (via) {
        const curve = joiningCurve(start, out, end, back);
        inner.push(`<edge id="${via}" function="internal">${laneXml(via, 0, from, curve)}</edge>`);
        const borders = [1, -1].flatMap((side) => pointsOf(offset(polylineOf(curve), (side * from.width) / 2)));
        corners.set(junction, [...(corners.get(junction) ?? []), ...borders]);
      }
      links.push(
        `<connection from="${from.id}" to="${to.id}" fromLane="${fromLane + k}" toLane="${toLane + k}"` +
          `${via ? ` via="${via}_0"` : ""} dir="${turnOf(back - out)}" state="${LINK_STATES[sign ?? "none"]}"/>`,
      );
    }
  }
  const outer = [...edges.values()].map((edge) => {
    const lanes = edge.lanes.map((shape, index) => laneXml(edge.id, index, edge, shape));
    return `<edge id="${edge.id}" from="${junctionOf(edge.nodes[0])}" to="${junctionOf(edge.nodes[1])}">${lanes.join("")}</edge>`;
  });
  const junctions = [...corners].map(
    ([id, points]) => `<junction id="${id}" type="priority" shape="${shapeOf(convexHull(points))}"/>`,
  );
  return [`<net version="1.9" lefthand="${road.leftHand}">`, ...inner, ...outer, ...junctions, ...links, "</net>"].join(
    "\n",
  );
}
