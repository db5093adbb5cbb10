import { wrapAngle } from "../../frame/index.js";
import { indexFrom } from "../charts/thin.js";
import { Box, depthOf, impactOf } from "../events/boxes.js";
import { asLeader, type Leader } from "./following.js";
import { isTaken } from "./lanes-ahead.js";
import { type Placed, transformBetween } from "./placer.js";
import type { Sample, Track } from "./vehicle-fold.js";

/** Seconds ahead in which two boxes may meet. */
export const HORIZON_S = 60;
/** m/s. Speeds are stored as float32, so two equal ones may differ by less. */
const CLOSING = 1e-4;

/** Metres and seconds. NaN where there is none. */
export interface Spacing {
  /** The name of the leader, or of the other of a pair. */
  other: string;
  gap: number;
  headway: number;
  ttc: number;
}

const NONE: Spacing = { other: "", gap: Number.NaN, headway: Number.NaN, ttc: Number.NaN };

/** As SUMO's SSM device has the time gap and the time to collision of one that follows. */
function behind({ speed }: Placed, { name, gap, speed: leaderSpeed, crosses }: Leader): Spacing {
  if (crosses) return { ...NONE, other: name, gap };
  const [room, closing] = [Math.max(0, gap), speed - leaderSpeed];
  return {
    other: name,
    gap,
    headway: speed > 0 ? room / speed : Number.NaN,
    ttc: closing > CLOSING ? room / closing : Number.NaN,
  };
}

const isInWay = ({ branch }: Leader, { edgeAt }: Sample, { way }: Track) => !branch || isTaken(branch, way!, edgeAt);

export function spacingToLeader(track: Track, sample: Sample): Spacing {
  const leader = sample.leaders.find((one) => isInWay(one, sample, track));
  return leader ? behind(sample, leader) : NONE;
}

/** At its own speed and heading, so many seconds on. */
function boxOf({ x, y, z, heading, length, width, speed }: Placed, seconds: number): number[] {
  const [cos, sin, ahead] = [Math.cos(heading || 0), Math.sin(heading || 0), (speed || 0) * seconds - length / 2];
  return [x + ahead * cos, y + ahead * sin, cos, sin, length / 2, width / 2, z, z + 2];
}

/** Of two boxes that are apart, the nearest points are a corner of one and a place on the other. */
function fromCorners(own: number[], other: number[]): number {
  const [ownX = 0, ownY = 0, ownCos = 0, ownSin = 0, ownLength = 0, ownWidth = 0] = own;
  const [x = 0, y = 0, cos = 0, sin = 0, halfLength = 0, halfWidth = 0] = other;
  const distances = [-ownLength, ownLength].flatMap((along) =>
    [-ownWidth, ownWidth].map((aside) => {
      const [dx, dy] = [ownX + along * ownCos - aside * ownSin - x, ownY + along * ownSin + aside * ownCos - y];
      return Math.hypot(
        Math.max(0, Math.abs(dx * cos + dy * sin) - halfLength),
        Math.max(0, Math.abs(dy * cos - dx * sin) - halfWidth),
      );
    }),
  );
  return Math.min(...distances);
}

/** For two of which neither follows the other. */
function betweenBoxes(own: Placed, other: Placed): Spacing {
  const [a, b] = [boxOf(own, 0), boxOf(other, 0)];
  const boxes = Float64Array.from([...a, ...boxOf(own, HORIZON_S), ...b, ...boxOf(other, HORIZON_S)]);
  const gap = depthOf(boxes, 0, 2 * Box.STRIDE) >= 0 ? 0 : Math.min(fromCorners(a, b), fromCorners(b, a));
  const share = impactOf(boxes, 0, Box.STRIDE, 2 * Box.STRIDE, 3 * Box.STRIDE, 1);
  return { other: other.name, gap, headway: Number.NaN, ttc: share <= 1 ? share * HORIZON_S : Number.NaN };
}

/** Two vehicles, which may be of two players with steps and roads of their own. */
export class Pair {
  private readonly times: number[];
  private readonly transform;

  constructor(
    private readonly own: Track,
    private readonly other: Track,
  ) {
    const shift = other.fold.context.clock.offset - own.fold.context.clock.offset;
    this.times = other.samples.map(({ time }) => time + shift);
    this.transform = transformBetween(other.fold.road, own.fold.road);
  }

  /** The other vehicle at a time of the first one's clock, on the first one's road. */
  private otherAt(time: number): Sample | undefined {
    const { times, transform } = this;
    const at = indexFrom(times, time - 1e-6);
    const [before, next] = [this.other.samples[at - 1], this.other.samples[at]];
    const isExact = times[at]! < time + 1e-6;
    if (!next || at === times.length || (!isExact && (!before || next.followsGap))) return undefined;
    const from = isExact ? next : before!;
    const share = isExact ? 1 : (time - times[at - 1]!) / (times[at]! - times[at - 1]!);
    const mixed = (field: "x" | "y" | "z" | "speed" | "position" | "station") =>
      from[field] + share * (next[field] - from[field]);
    const [x, y] = transform?.point(mixed("x"), mixed("y")) ?? [mixed("x"), mixed("y")];
    const isOnLane = !transform && from.lane === next.lane && from.namedLane === next.namedLane;
    return {
      ...next,
      ...{ x, y, z: mixed("z") + (transform?.rise ?? 0), speed: mixed("speed") },
      heading: from.heading + share * wrapAngle(next.heading - from.heading) + (transform?.turn ?? 0),
      ...(isOnLane
        ? { position: mixed("position"), station: mixed("station") }
        : { lane: -1, namedLane: -1, ahead: undefined }),
    };
  }

  spacingAt(sample: Sample): Spacing {
    const other = this.otherAt(sample.time);
    if (!other) return NONE;
    const inWayOf = (follower: Sample, track: Track, leader?: Leader) =>
      leader && isInWay(leader, follower, track) ? leader : undefined;
    const ahead = inWayOf(sample, this.own, asLeader(sample, other));
    const leads = inWayOf(other, this.other, asLeader(other, sample));
    // On a ring, each is ahead of the other.
    if (leads && !(ahead && ahead.gap <= leads.gap)) return { ...behind(other, leads), other: other.name };
    if (ahead) return behind(sample, ahead);
    return betweenBoxes(sample, other);
  }
}
