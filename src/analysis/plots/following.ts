import { wrapAngle } from "../../frame/index.js";
import { type Branch, branchAt, type LanesAhead, LOOK_AHEAD_M } from "./lanes-ahead.js";
import type { Placed } from "./placer.js";

/** With no lanes, two vehicles are taken to share a bend if their headings differ by less than this, in radians. */
const SHARPEST_BEND = Math.PI / 4;
const OTHER_LEVEL_M = 3;

/** A vehicle, and the lanes before it if it is on a road. */
export interface Follower extends Placed {
  ahead?: LanesAhead;
  /** Metres of its front along `ahead`. */
  station: number;
  /** Which edge of its way it is on, or has last left. */
  edgeAt: number;
}

/** A vehicle in front of another. */
export interface Leader {
  name: string;
  /** Metres from bumper to bumper. */
  gap: number;
  speed: number;
  /** It comes from the side, so the follower does not close in on it by the difference of their speeds. */
  crosses?: boolean;
  /** It is in the way only of a vehicle that takes this branch. */
  branch?: Branch;
}

/** Two that drive on one circle, or in one line, face off the chord between them by the same angle. */
function gapOnArc(follower: Placed, other: Placed): number {
  const turn = wrapAngle(other.heading - follower.heading);
  const [x, y] = [
    other.x - other.length * Math.cos(other.heading) - follower.x,
    other.y - other.length * Math.sin(other.heading) - follower.y,
  ];
  const [cos, sin] = [Math.cos(follower.heading + turn / 2), Math.sin(follower.heading + turn / 2)];
  const [along, aside] = [x * cos + y * sin, y * cos - x * sin];
  const isInLine = Math.abs(turn) < SHARPEST_BEND && Math.abs(aside) < (follower.width + other.width) / 2;
  const isLevel = Math.abs(other.z - follower.z) < OTHER_LEVEL_M + 0.1 * Math.abs(along);
  if (!isInLine || !isLevel || along <= -other.length) return Number.NaN;
  return Math.abs(turn) < 1e-6 ? along : (along * turn) / 2 / Math.sin(turn / 2);
}

/** `other` as a leader of `follower`, if it is ahead on the same lanes, or with no lanes on the same line or bend. */
export function asLeader(follower: Follower, other: Placed): Leader | undefined {
  const { name, speed, length } = other;
  if (!follower.ahead) {
    const gap = gapOnArc(follower, other);
    return gap <= LOOK_AHEAD_M ? { name, speed, gap } : undefined;
  }
  const place = follower.ahead.placeOf(other, follower.station);
  if (!place || place.distance <= follower.station) return undefined;
  const gap = place.distance - length - follower.station;
  // One that merges in from the side has its front ahead before its back is on these lanes.
  if (gap < 0 && place.strip.from > follower.station) return undefined;
  return { name, speed, gap, branch: branchAt(place.strip, place.distance - length) };
}
