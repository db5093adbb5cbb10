import type { Shape } from "../../../src/frame/index.js";
import {
  areaOf,
  between,
  distance,
  offset,
  type Point,
  pointsOf,
  polylineOf,
  triangulate,
} from "../../../src/road/index.js";

/** What a shape lies on, in the shape's own frame. */
export interface Ground {
  readonly isLevel: boolean;
  readonly heightAt: (x: number, y: number) => number;
}

/**
 * The numbers of one vertex: x, y and z; the way out from the middle of its line or circle, in units of the next;
 * half the line's width or the circle's radius, in metres; the line's direction; and its side of the line, 1 for left.
 */
export const VERTEX_NUMBERS = 10;

export interface Tessellation {
  readonly vertices: number[];
  readonly indices: number[];
}

export const DEFAULT_WIDTH_M = 0.3;
const CIRCLE_SIDES = 48;
const SMALL_CIRCLE_SIDES = 16;
/** On uneven ground, a shape's vertices are at least this far apart. */
const FINEST_STEP_M = 1.5;
/** There they lie so much higher, to clear the road's edges between two of them. */
export const CLEARANCE_M = 0.08;
/** A line keeps its width in pixels only if it has vertices now and then. */
const LEVEL_STEP_M = 50;
/** Ground that stands less than this over a line's middle lifts its edge: it is a banked road, and not a bridge. */
const BANK_M = 0.5;

const span = (a: Point, b: Point): number => Math.hypot(b.x - a.x, b.y - a.y, b.z - a.z || 0);
const lengthAlong = (points: readonly Point[]): number =>
  points.reduce((sum, point, i) => sum + distance(points[Math.max(0, i - 1)]!, point), 0);

/** A z of NaN is on the ground. */
function cornersOf({ kind, points, radius = 0 }: Shape): Point[] {
  const given = points.map(([x, y, z]) => ({ x: x!, y: y!, z: z ?? Number.NaN }));
  if (kind !== "circle") {
    const distinct = given.filter((point, i) => i === 0 || span(given[i - 1]!, point) > 1e-4);
    if (kind === "polygon" && distinct.length > 1 && span(distinct[0]!, distinct.at(-1)!) <= 1e-4) distinct.pop();
    return distinct;
  }
  const { x, y, z } = given[0]!;
  const sides = radius > 1 ? CIRCLE_SIDES : SMALL_CIRCLE_SIDES;
  return Array.from({ length: sides }, (_, i) => {
    const angle = (2 * Math.PI * i) / sides;
    return { x: x + radius * Math.cos(angle), y: y + radius * Math.sin(angle), z };
  });
}

const placedOn = (ground: Ground, point: Point): Point =>
  Number.isNaN(point.z)
    ? { ...point, z: ground.heightAt(point.x, point.y) + (ground.isLevel ? 0 : CLEARANCE_M) }
    : point;

function stroke(corners: Point[], isClosed: boolean, widthM: number, ground: Ground, budget: number): Tessellation {
  const mesh: Tessellation = { vertices: [], indices: [] };
  if (corners.length < 2) return mesh;
  const path = isClosed ? [...corners, corners[0]!] : corners;
  const step = Math.max(ground.isLevel ? LEVEL_STEP_M : FINEST_STEP_M, lengthAlong(path) / budget);
  const line = [placedOn(ground, path[0]!)];
  for (let i = 1; i < path.length; i++) {
    const pieces = Math.ceil(distance(path[i - 1]!, path[i]!) / step);
    for (let k = 1; k < pieces; k++) line.push(placedOn(ground, between(path[i - 1]!, path[i]!, k / pieces)));
    line.push(placedOn(ground, path[i]!));
  }
  // An outline is given a neighbour at each end, so that its first corner is mitred like the others.
  const padded = isClosed ? [line.at(-2)!, ...line, line[1]!] : line;
  const left = pointsOf(offset(polylineOf(padded), 1));
  const half = widthM / 2;
  for (let i = Number(isClosed); i < padded.length - Number(isClosed); i++) {
    const [at, before, after] = [padded[i]!, padded[i - 1] ?? padded[i]!, padded[i + 1] ?? padded[i]!];
    const [back, ahead] = [span(before, at) || 1, span(at, after) || 1];
    const along = (["x", "y", "z"] as const).map((k) => (at[k] - before[k]) / back + (after[k] - at[k]) / ahead);
    // Where a line turns right back, the two directions cancel.
    if (Math.hypot(...along) < 1e-3) along.splice(0, 3, at.x - before.x, at.y - before.y, at.z - before.z);
    const first = mesh.vertices.length / VERTEX_NUMBERS;
    if (first > 0) mesh.indices.push(first - 2, first - 1, first, first - 1, first + 1, first);
    for (const side of [1, -1]) {
      const [outX, outY] = [side * (left[i]!.x - at.x), side * (left[i]!.y - at.y)];
      const [x, y] = [at.x + outX * half, at.y + outY * half];
      const rise = ground.heightAt(x, y) - at.z;
      mesh.vertices.push(x, y, at.z + (rise > 0 && rise < BANK_M ? rise : 0), outX, outY, half, ...along, side);
    }
  }
  return mesh;
}

/** Halves every edge that is longer than `step`. Two triangles halve a common edge alike, so no crack opens. */
function refine(points: Point[], triangles: readonly number[], step: number): number[] {
  const middles = new Map<string, number>();
  const [open, done] = [[...triangles], [] as number[]];
  while (open.length > 0) {
    const corners = open.splice(-3);
    const lengths = corners.map((corner, i) => distance(points[corner]!, points[corners[(i + 1) % 3]!]!));
    const longest = lengths.indexOf(Math.max(...lengths));
    const [a, b, c] = [corners[longest]!, corners[(longest + 1) % 3]!, corners[(longest + 2) % 3]!];
    if (lengths[longest]! <= step) {
      done.push(a, b, c);
      continue;
    }
    const edge = a < b ? `${a} ${b}` : `${b} ${a}`;
    const middle = middles.get(edge) ?? points.push(between(points[a]!, points[b]!, 0.5)) - 1;
    middles.set(edge, middle);
    open.push(a, middle, c, middle, b, c);
  }
  return done;
}

function fill(
  { kind, points: [centre], radius = 0 }: Shape,
  ring: Point[],
  ground: Ground,
  budget: number,
): Tessellation {
  let indices = triangulate(ring);
  if (!ground.isLevel && ring.some(({ z }) => Number.isNaN(z))) {
    // Slivers have little area and long edges, so the outline's length counts too.
    const bySlivers = (lengthAlong(ring) * Math.sqrt(ring.length)) / budget;
    indices = refine(
      ring,
      indices,
      Math.max(FINEST_STEP_M, Math.sqrt((4 * Math.abs(areaOf(ring))) / budget), bySlivers),
    );
  }
  const vertices = ring.flatMap((point) => {
    const { x, y, z } = placedOn(ground, point);
    const outward = kind === "circle" ? [(x - centre![0]!) / radius, (y - centre![1]!) / radius, radius] : [0, 0, 0];
    return [x, y, z, ...outward, 0, 0, 0, 0];
  });
  return { vertices, indices };
}

/** A line, a polygon or a circle as triangles. Following the ground adds in the order of `budget` vertices. */
export function tessellate(shape: Shape, ground: Ground, budget: number): Tessellation {
  const corners = cornersOf(shape);
  if (shape.kind !== "line" && shape.fill !== false) return fill(shape, corners, ground, budget);
  return stroke(corners, shape.kind !== "line", shape.width ?? DEFAULT_WIDTH_M, ground, budget);
}
