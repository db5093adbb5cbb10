import { Pose, type Track } from "./track.js";

/** An upright box, as numbers in a list: its centre, its heading's cosine and sine, its half sizes, and its heights. */
export enum Box {
  x,
  y,
  cos,
  sin,
  halfLength,
  halfWidth,
  bottom,
  top,
  STRIDE,
}

export const boxCountOf = ({ body }: Track): number => body.parts.length || 1;

const [ahead, behind] = [new Pose(), new Pose()];

/** Writes a box for each part of the vehicle, from `at` on. */
export function writeBoxes(track: Track, pose: Pose, boxes: Float64Array, at: number): void {
  const { parts, length, width, height, toFront } = track.body;
  if (parts.length === 0) {
    const [cos, sin, toCentre] = [Math.cos(pose.heading), Math.sin(pose.heading), toFront - length / 2];
    const slope = pose.pitch === 0 ? 0 : Math.sin(pose.pitch);
    const level = Math.sqrt(1 - slope * slope);
    const z = pose.z - toCentre * slope;
    boxes[at + Box.x] = pose.x + toCentre * level * cos;
    boxes[at + Box.y] = pose.y + toCentre * level * sin;
    boxes[at + Box.cos] = cos;
    boxes[at + Box.sin] = sin;
    boxes[at + Box.halfLength] = (level * length) / 2;
    boxes[at + Box.halfWidth] = width / 2;
    boxes[at + Box.bottom] = z - (Math.abs(slope) * length) / 2;
    boxes[at + Box.top] = z + (Math.abs(slope) * length) / 2 + height;
    return;
  }
  for (let part = 0, to = at; part < parts.length; part++, to += Box.STRIDE) {
    track.poseAlong(pose.distance + toFront - parts[part]!.from, ahead);
    track.poseAlong(pose.distance + toFront - parts[part]!.to, behind);
    const [dx, dy] = [ahead.x - behind.x, ahead.y - behind.y];
    const chord = Math.sqrt(dx * dx + dy * dy) || 1;
    boxes[to + Box.x] = ahead.x - dx / 2;
    boxes[to + Box.y] = ahead.y - dy / 2;
    boxes[to + Box.cos] = dx / chord;
    boxes[to + Box.sin] = dy / chord;
    boxes[to + Box.halfLength] = chord / 2;
    boxes[to + Box.halfWidth] = width / 2;
    boxes[to + Box.bottom] = Math.min(ahead.z, behind.z);
    boxes[to + Box.top] = Math.max(ahead.z, behind.z) + height;
  }
}

/** How far a box reaches from its centre along a unit vector. */
export function reachOf(boxes: Float64Array, at: number, x: number, y: number, widthShare = 1): number {
  const [cos, sin] = [boxes[at + Box.cos]!, boxes[at + Box.sin]!];
  return (
    boxes[at + Box.halfLength]! * Math.abs(cos * x + sin * y) +
    boxes[at + Box.halfWidth]! * widthShare * Math.abs(cos * y - sin * x)
  );
}

export const shareHeight = (boxes: Float64Array, a: number, b: number): boolean =>
  boxes[a + Box.bottom]! < boxes[b + Box.top]! && boxes[b + Box.bottom]! < boxes[a + Box.top]!;

/** Metres by which two boxes would have to move to part, by the separating axis theorem. Negative if they are apart. */
export function depthOf(boxes: Float64Array, a: number, b: number): number {
  if (!shareHeight(boxes, a, b)) return -1;
  const [dx, dy] = [boxes[b + Box.x]! - boxes[a + Box.x]!, boxes[b + Box.y]! - boxes[a + Box.y]!];
  let least = Number.POSITIVE_INFINITY;
  for (let axis = 0; axis < 4 && least > -1; axis++) {
    const of = axis < 2 ? a : b;
    const x = axis & 1 ? boxes[of + Box.cos]! : -boxes[of + Box.sin]!;
    const y = axis & 1 ? boxes[of + Box.sin]! : boxes[of + Box.cos]!;
    least = Math.min(least, reachOf(boxes, a, x, y) + reachOf(boxes, b, x, y) - Math.abs(dx * x + dy * y));
  }
  return least;
}

/**
 * The share of the way at which two boxes first touch, as `a` slides to `nextA` and `b` to `nextB` without turning.
 * Infinity if they do not. `widthShare` narrows both.
 */
export function impactOf(boxes: Float64Array, a: number, nextA: number, b: number, nextB: number, widthShare: number) {
  const [dx, dy] = [boxes[b + Box.x]! - boxes[a + Box.x]!, boxes[b + Box.y]! - boxes[a + Box.y]!];
  const moveX = boxes[nextB + Box.x]! - boxes[nextA + Box.x]! - dx;
  const moveY = boxes[nextB + Box.y]! - boxes[nextA + Box.y]! - dy;
  let [enters, leaves] = [0, 1];
  for (let axis = 0; axis < 4; axis++) {
    const of = axis < 2 ? a : b;
    const x = axis & 1 ? boxes[of + Box.cos]! : -boxes[of + Box.sin]!;
    const y = axis & 1 ? boxes[of + Box.sin]! : boxes[of + Box.cos]!;
    const reach = reachOf(boxes, a, x, y, widthShare) + reachOf(boxes, b, x, y, widthShare);
    const [apart, move] = [dx * x + dy * y, moveX * x + moveY * y];
    if (Math.abs(move) < 1e-9) {
      if (Math.abs(apart) > reach) return Number.POSITIVE_INFINITY;
      continue;
    }
    const [middle, half] = [-apart / move, reach / Math.abs(move)];
    enters = Math.max(enters, middle - half);
    leaves = Math.min(leaves, middle + half);
    if (enters > leaves) return Number.POSITIVE_INFINITY;
  }
  return shareHeight(boxes, a, b) || shareHeight(boxes, nextA, nextB) ? enters : Number.POSITIVE_INFINITY;
}

function nearestIn(boxes: Float64Array, at: number, [x = 0, y = 0]: ArrayLike<number> & Iterable<number>): number[] {
  const [ownX = 0, ownY = 0, cos = 0, sin = 0, halfLength = 0, halfWidth = 0] = boxes.subarray(at, at + Box.STRIDE);
  const along = Math.max(-halfLength, Math.min(halfLength, (x - ownX) * cos + (y - ownY) * sin));
  const aside = Math.max(-halfWidth, Math.min(halfWidth, (y - ownY) * cos - (x - ownX) * sin));
  return [ownX + along * cos - aside * sin, ownY + along * sin + aside * cos];
}

/** Where two boxes touch, or nearly do, on the ground. */
export function meetingOf(boxes: Float64Array, a: number, b: number): number[] {
  const inA = nearestIn(boxes, a, boxes.subarray(b, b + 2));
  return [...nearestIn(boxes, b, inA), Math.max(boxes[a + Box.bottom]!, boxes[b + Box.bottom]!)];
}
