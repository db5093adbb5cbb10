import { Vector3 } from "three";

/** A corner of a face: its position, its normal and, on a shell, where it lies on that. `AT` names the numbers. */
export type Vertex = readonly number[];
export const AT = { x: 0, y: 1, z: 2, nx: 3, ny: 4, nz: 5, around: 6, up: 7 } as const;

/** Convex, and anticlockwise from outside. */
export type Polygon = readonly Vertex[];

/** The outward normal of a polygon of points, as long as twice its area (Newell's method). */
export function areaNormal(points: readonly (readonly number[])[]): Vector3 {
  const [normal, here, next] = [new Vector3(), new Vector3(), new Vector3()];
  points.forEach((point, index) => {
    normal.add(here.fromArray(point).cross(next.fromArray(points[(index + 1) % points.length]!)));
  });
  return normal;
}

export const mixed = (from: readonly number[], to: readonly number[], share: number): number[] =>
  from.map((value, index) => value + (to[index]! - value) * share);

/** The part of a polygon where `inside` is positive (Sutherland and Hodgman). Empty if there is none. */
export function clip(polygon: Polygon, inside: (vertex: Vertex) => number): Polygon {
  let least = 0;
  let most = 0;
  for (const vertex of polygon) {
    const depth = inside(vertex);
    least = Math.min(least, depth);
    most = Math.max(most, depth);
  }
  if (least >= -1e-9) return polygon;
  if (most <= 1e-9) return [];
  const depths = polygon.map(inside);
  return polygon.flatMap((vertex, index) => {
    const after = (index + 1) % polygon.length;
    const [here, there] = [depths[index]!, depths[after]!];
    const kept = here >= 0 ? [vertex] : [];
    return here * there < 0 ? [...kept, mixed(vertex, polygon[after]!, here / (here - there))] : kept;
  });
}

/** Triangles, which unlike the polygon are sure to be flat. */
export const fan = (polygon: Polygon): Polygon[] =>
  polygon.slice(2).map((vertex, index) => [polygon[0]!, polygon[index + 1]!, vertex]);

type Point = readonly number[];

/** A curve that leaves `from` toward `corner` and arrives at `to` (a quadratic Bézier curve), with both its ends. */
export const fillet = (from: Point, corner: Point, to: Point, segments: number): number[][] =>
  Array.from({ length: segments + 1 }, (_, step) =>
    mixed(mixed(from, corner, step / segments), mixed(corner, to, step / segments), step / segments),
  );

/** A path with each inner corner rounded, over at most `reach` along either edge. Zero segments leave it sharp. */
export function rounded(path: readonly Point[], reach: number, segments: number): Point[] {
  return path.flatMap((corner, index) => {
    const [before, after] = [path[index - 1], path[index + 1]];
    if (!before || !after || segments === 0 || reach === 0) return [corner];
    const toward = (other: Point) =>
      mixed(corner, other, Math.min(0.48, reach / Math.hypot(...other.map((value, at) => value - corner[at]!))));
    return fillet(toward(before), corner, toward(after), segments);
  });
}

/** For each edge of a convex outline in two of a vertex's coordinates, a function that is positive on its inner side. */
export function sidesOf(outline: readonly Point[], [u, v]: readonly [number, number]): ((vertex: Vertex) => number)[] {
  const turn = Math.sign(areaNormal(outline.map(([atU, atV]) => [atU!, atV!, 0])).z);
  return outline.map((from, index) => {
    const to = outline[(index + 1) % outline.length]!;
    const [du, dv] = [to[0]! - from[0]!, to[1]! - from[1]!];
    return (vertex) => turn * (du * (vertex[v]! - from[1]!) - dv * (vertex[u]! - from[0]!));
  });
}

export function clipAll(polygon: Polygon, sides: readonly ((vertex: Vertex) => number)[]): Polygon {
  let left = polygon;
  for (const side of sides) {
    left = clip(left, side);
    if (left.length === 0) break;
  }
  return left;
}

/** What is left of a polygon around a convex hole, in convex pieces. */
export function subtract(polygon: Polygon, hole: readonly ((vertex: Vertex) => number)[]): Polygon[] {
  if (clipAll(polygon, hole).length === 0) return [polygon];
  return hole
    .map((side, index) => clip(clipAll(polygon, hole.slice(0, index)), (vertex) => -side(vertex)))
    .filter((piece) => piece.length > 0);
}
