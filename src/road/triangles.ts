import earcut from "earcut";
import Flatbush from "flatbush";
import type { Point } from "./network.js";
import { between, leftOf } from "./polyline.js";

export type Triangle = readonly [Point, Point, Point];

/** Lets a point on the seam of two triangles belong to both, in spite of rounding. */
const SEAM = 1e-7;

/** The height of the triangle's plane over (x, y), and whether the point lies within the triangle. */
export function planeAt([a, b, c]: Triangle, x: number, y: number): { z: number; inside: boolean } {
  const area = leftOf(a, b, c.x, c.y);
  const u = leftOf(b, c, x, y) / area;
  const v = leftOf(c, a, x, y) / area;
  const inside = Math.abs(area) > 1e-9 && u >= -SEAM && v >= -SEAM && u + v <= 1 + SEAM;
  return { z: c.z + u * (a.z - c.z) + v * (b.z - c.z), inside };
}

/** The unit normal on the side from which a, b, c run anticlockwise. Up, if they are in line. */
export function normalOf(a: Point, b: Point, c: Point): Point {
  const x = (b.y - a.y) * (c.z - a.z) - (b.z - a.z) * (c.y - a.y);
  const y = (b.z - a.z) * (c.x - a.x) - (b.x - a.x) * (c.z - a.z);
  return unit(x, y, leftOf(a, b, c.x, c.y));
}

export function unit(x: number, y: number, z: number): Point {
  const length = Math.sqrt(x * x + y * y + z * z);
  return length > 1e-12 ? { x: x / length, y: y / length, z: z / length } : { x: 0, y: 0, z: 1 };
}

/** Indexes into the ring, three for each triangle. */
export const triangulate = (ring: readonly Point[]): number[] =>
  ring.length < 3 ? [] : earcut(ring.flatMap(({ x, y }) => [x - ring[0]!.x, y - ring[0]!.y]));

export function trianglesOf(ring: readonly Point[]): Triangle[] {
  const corners = triangulate(ring).map((index) => ring[index]!);
  return Array.from({ length: corners.length / 3 }, (_, i) => [
    corners[3 * i]!,
    corners[3 * i + 1]!,
    corners[3 * i + 2]!,
  ]);
}

/** The part of a convex polygon inside another, which runs anticlockwise (Sutherland and Hodgman). */
export function clip(polygon: readonly Point[], window: readonly Point[]): readonly Point[] {
  return window.reduce((corners, a, side) => {
    const b = window[(side + 1) % window.length]!;
    return corners.flatMap((from, i) => {
      const to = corners[(i + 1) % corners.length]!;
      const [here, there] = [leftOf(a, b, from.x, from.y), leftOf(a, b, to.x, to.y)];
      const crossing = here * there < 0 ? [between(from, to, here / (here - there))] : [];
      return here >= 0 ? [from, ...crossing] : crossing;
    });
  }, polygon);
}

export function boxOf(points: readonly Point[]): [number, number, number, number] {
  const box: [number, number, number, number] = [points[0]!.x, points[0]!.y, points[0]!.x, points[0]!.y];
  for (const { x, y } of points) {
    box[0] = Math.min(box[0], x);
    box[1] = Math.min(box[1], y);
    box[2] = Math.max(box[2], x);
    box[3] = Math.max(box[3], y);
  }
  return box;
}

/** Finds items by their boxes, seen from above. */
export class BoxIndex<T> {
  private readonly index: Flatbush | undefined;

  constructor(
    private readonly items: readonly T[],
    box: (item: T) => readonly [number, number, number, number],
  ) {
    if (items.length === 0) return;
    this.index = new Flatbush(items.length);
    for (const item of items) this.index.add(...box(item));
    this.index.finish();
  }

  /** Of all the boxes. With none, its minima are greater than its maxima. */
  get bounds(): { minX: number; minY: number; maxX: number; maxY: number } {
    return this.index ?? { minX: 1, minY: 1, maxX: 0, maxY: 0 };
  }

  within(minX: number, minY: number, maxX: number, maxY: number): T[] {
    return this.index?.search(minX, minY, maxX, maxY).map((i) => this.items[i]!) ?? [];
  }

  /** So many items, the one with the nearest box first. */
  nearest(x: number, y: number, count: number): T[] {
    return this.index?.neighbors(x, y, count).map((i) => this.items[i]!) ?? [];
  }

  near(x: number, y: number, radius = 0): T[] {
    return this.within(x - radius, y - radius, x + radius, y + radius);
  }
}

/** The height of the highest of the triangles over (x, y). */
export function topAt(triangles: BoxIndex<Triangle>, x: number, y: number): number | undefined {
  let top: number | undefined;
  for (const triangle of triangles.near(x, y)) {
    const { z, inside } = planeAt(triangle, x, y);
    if (inside && (top === undefined || z > top)) top = z;
  }
  return top;
}
