import type { Borders, Bounds, Lane, Placement, Point, Polyline } from "./network.js";

/** A mitre at a hairpin would reach out without limit. */
const LONGEST_MITRE = 2;

export const pointCount = (line: Polyline): number => line.length / 3;

export function pointOf(line: Polyline, index: number): Point {
  return { x: line[3 * index]!, y: line[3 * index + 1]!, z: line[3 * index + 2]! };
}

export function pointsOf(line: Polyline): Point[] {
  const points: Point[] = [];
  for (let i = 0; i < pointCount(line); i++) points.push(pointOf(line, i));
  return points;
}

export function polylineOf(points: readonly Point[]): Polyline {
  const line = new Float64Array(3 * points.length);
  points.forEach(({ x, y, z }, i) => {
    line[3 * i] = x;
    line[3 * i + 1] = y;
    line[3 * i + 2] = z;
  });
  return line;
}

export const reversed = (line: Polyline): Polyline => polylineOf(pointsOf(line).reverse());

export function between(a: Point, b: Point, share: number): Point {
  return { x: a.x + (b.x - a.x) * share, y: a.y + (b.y - a.y) * share, z: a.z + (b.z - a.z) * share };
}

/** Seen from above. */
export const distance = (a: Point, b: Point): number => Math.sqrt((b.x - a.x) ** 2 + (b.y - a.y) ** 2);
export const headingOf = (a: Point, b: Point): number => Math.atan2(b.y - a.y, b.x - a.x);
export const lifted = ({ x, y, z }: Point, up: number): Point => ({ x, y, z: z + up });

/** The point of the segment from a to b that is nearest to `point`, seen from above. */
export function nearestBetween(a: Point, b: Point, { x, y }: Point): Point {
  const share = ((x - a.x) * (b.x - a.x) + (y - a.y) * (b.y - a.y)) / distance(a, b) ** 2;
  return between(a, b, Math.min(1, Math.max(0, share || 0)));
}

export function moved(from: Placement, forward: number, left: number, up = 0): Placement {
  const cos = Math.cos(from.heading);
  const sin = Math.sin(from.heading);
  const { x, y, z, heading } = from;
  return { x: x + forward * cos - left * sin, y: y + forward * sin + left * cos, z: z + up, heading };
}

/** Anticlockwise, with its length along the heading. */
export function rectangle(centre: Placement, length: number, width: number): Point[] {
  const [x, y] = [length / 2, width / 2];
  return [moved(centre, -x, -y), moved(centre, x, -y), moved(centre, x, y), moved(centre, -x, y)];
}

function segmentLength(line: Polyline, index: number): number {
  const at = 3 * index;
  return Math.sqrt((line[at + 3]! - line[at]!) ** 2 + (line[at + 4]! - line[at + 1]!) ** 2);
}

/** Seen from above. */
export function lengthOf(line: Polyline): number {
  let length = 0;
  for (let i = 0; i < pointCount(line) - 1; i++) length += segmentLength(line, i);
  return length;
}

/** Returns a function from a distance along the line, clamped to its ends, to the place there. */
export function walker(line: Polyline): (along: number) => Placement & { readonly segment: number } {
  const last = Math.max(0, pointCount(line) - 2);
  let segment = 0;
  let start = 0;
  return (along) => {
    if (along < start) segment = start = 0;
    while (segment < last && start + segmentLength(line, segment) <= along) start += segmentLength(line, segment++);
    const a = pointOf(line, segment);
    const b = pointOf(line, Math.min(segment + 1, pointCount(line) - 1));
    const { x, y, z } = between(a, b, Math.min(1, Math.max(0, (along - start) / (distance(a, b) || 1))));
    return { x, y, z, heading: headingOf(a, b), segment };
  };
}

export const endOf = (line: Polyline): Placement => walker(line)(Number.POSITIVE_INFINITY);

export function stretch(line: Polyline, from: number, to: number, walk = walker(line)): Polyline {
  const first = walk(from);
  const last = walk(to);
  const points: Point[] = [first];
  for (let i = first.segment + 1; i <= last.segment; i++) points.push(pointOf(line, i));
  return polylineOf(withoutRepeats([...points, last]));
}

export function withoutRepeats(points: readonly Point[]): Point[] {
  return points.filter((point, i) => i === 0 || distance(points[i - 1]!, point) > 1e-4);
}

/** Adds points so that no segment is longer than `step`. */
export function subdivided(line: Polyline, step: number): Point[] {
  const points = [pointOf(line, 0)];
  for (let i = 1; i < pointCount(line); i++) {
    const pieces = Math.ceil(segmentLength(line, i - 1) / step);
    for (let k = 1; k <= pieces; k++) points.push(between(pointOf(line, i - 1), pointOf(line, i), k / pieces));
  }
  return points;
}

/** The parallel line `left` metres to the left, with mitred corners and a point for each of the line's. */
export function offset(line: Polyline, left: number): Polyline {
  const result = line.slice();
  const count = pointCount(line);
  let inX = 0;
  let inY = 0;
  for (let i = 0; i < count; i++) {
    const length = i < count - 1 ? segmentLength(line, i) : 0;
    const outX = length > 0 ? (line[3 * i + 3]! - line[3 * i]!) / length : inX;
    const outY = length > 0 ? (line[3 * i + 4]! - line[3 * i + 1]!) / length : inY;
    const sumX = (inX || inY ? inX : outX) + outX;
    const sumY = (inX || inY ? inY : outY) + outY;
    const sum = Math.sqrt(sumX * sumX + sumY * sumY);
    const reach = sum > 1e-6 ? (left * Math.min(2 / sum, LONGEST_MITRE)) / sum : 0;
    result[3 * i]! -= sumY * reach;
    result[3 * i + 1]! += sumX * reach;
    inX = outX;
    inY = outY;
  }
  return result;
}

/** SUMO rounds shapes to centimetres, and its old nets leave 10 cm between lanes: `overlap` closes such cracks. */
export function bordersOf(lane: Lane, overlap = 0): Borders {
  const half = lane.width / 2 + overlap;
  return lane.borders ?? { left: offset(lane.points, half), right: offset(lane.points, -half) };
}

/** The outline's corners, anticlockwise, without the first again at the end. */
export function ringOf(outline: Polyline): Point[] {
  const ring = withoutRepeats(pointsOf(outline));
  if (ring.length > 1 && distance(ring[0]!, ring.at(-1)!) < 1e-4) ring.pop();
  return areaOf(ring) < 0 ? ring.reverse() : ring;
}

/** Positive for an anticlockwise ring. */
export function areaOf(ring: readonly Point[]): number {
  let twice = 0;
  for (let i = 2; i < ring.length; i++) twice += leftOf(ring[0]!, ring[i - 1]!, ring[i]!.x, ring[i]!.y);
  return twice / 2;
}

/** Positive if (x, y) is to the left of the line from a to b: twice the area of their triangle. */
export const leftOf = (a: Point, b: Point, x: number, y: number): number =>
  (b.x - a.x) * (y - a.y) - (b.y - a.y) * (x - a.x);

export function contains(outline: Polyline, x: number, y: number): boolean {
  let inside = false;
  for (let i = 0, j = outline.length - 3; i < outline.length; j = i, i += 3) {
    const ay = outline[i + 1]!;
    const by = outline[j + 1]!;
    if (ay > y !== by > y && x < outline[i]! + ((outline[j]! - outline[i]!) * (y - ay)) / (by - ay)) inside = !inside;
  }
  return inside;
}

/** All zero if there are no points. */
export function boundsOf(lines: Iterable<Polyline>): Bounds {
  const far = Number.POSITIVE_INFINITY;
  const box = { minX: far, minY: far, minZ: far, maxX: -far, maxY: -far, maxZ: -far };
  for (const line of lines) {
    for (let i = 0; i < line.length; i += 3) {
      box.minX = Math.min(box.minX, line[i]!);
      box.maxX = Math.max(box.maxX, line[i]!);
      box.minY = Math.min(box.minY, line[i + 1]!);
      box.maxY = Math.max(box.maxY, line[i + 1]!);
      box.minZ = Math.min(box.minZ, line[i + 2]!);
      box.maxZ = Math.max(box.maxZ, line[i + 2]!);
    }
  }
  return box.minX === far ? { minX: 0, minY: 0, minZ: 0, maxX: 0, maxY: 0, maxZ: 0 } : box;
}
