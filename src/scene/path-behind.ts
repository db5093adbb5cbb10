import { type Columns, FLAG, isJump } from "../frame/index.js";
import type { Point } from "../road/index.js";
import type { Episode } from "../timeline/index.js";

interface Mark extends Point {
  time: number;
  speed: number;
  /** Nothing before this mark belongs to the path. */
  teleported: boolean;
  /** The unit vector along which the whole vehicle lay then, pointing backward. */
  back: Point;
}

/** Marks closer than this add nothing but noise to a direction. */
const MIN_STEP_M = 0.2;

function markOf(front: Columns<unknown>, time: number): Mark {
  const [heading, pitch] = [front.heading[0]!, front.pitch[0]!];
  const back = { x: -Math.cos(heading) * Math.cos(pitch), y: -Math.sin(heading) * Math.cos(pitch), z: Math.sin(pitch) };
  const teleported = (front.flags[0]! & FLAG.teleported) !== 0;
  return { x: front.x[0]!, y: front.y[0]!, z: front.z[0]!, time, speed: front.speed[0]!, teleported, back };
}

const distance = (a: Point, b: Point) => Math.hypot(a.x - b.x, a.y - b.y, a.z - b.z);
const along = (from: Point, way: Point, amount: number): Point => ({
  x: from.x + way.x * amount,
  y: from.y + way.y * amount,
  z: from.z + way.z * amount,
});
const difference = (a: Point, b: Point): Point => along(a, b, -1);

/** Whether the front drove forward from one mark to the other, and neither jumped nor turned about. */
function leadsTo(earlier: Mark, later: Mark): boolean {
  const step = difference(earlier, later);
  const isForward = step.x * later.back.x + step.y * later.back.y > -MIN_STEP_M;
  return (
    isForward &&
    !later.teleported &&
    !isJump(distance(earlier, later), earlier.speed, later.speed, later.time - earlier.time)
  );
}

/** The places that a long vehicle's front has passed, the latest first, for as far back as the vehicle is long. */
export class PathBehind {
  /** The time of the latest sample that was read. */
  newestS = Number.NEGATIVE_INFINITY;
  earliestAddedS = Number.NaN;
  private marks: Mark[] = [];
  private added: Mark[] = [];
  private addedM = 0;

  constructor(readonly episode: Episode) {}

  /** Takes the samples since `newestS`, the latest first. False once earlier ones are of no use. */
  addEarlier(front: Columns<unknown>, time: number, lengthM: number): boolean {
    const mark = markOf(front, time);
    const later = this.added.at(-1);
    this.earliestAddedS = time;
    this.added.push(mark);
    this.addedM += later ? distance(mark, later) : 0;
    return this.addedM < 2 * lengthM;
  }

  /** Puts the added samples before the known ones, and drops what is not needed or does not lead here. */
  join(lengthM: number): void {
    const all = [...this.added, ...this.marks];
    this.newestS = this.added[0]?.time ?? this.newestS;
    this.added = [];
    this.addedM = 0;
    this.marks = all.slice(0, 1);
    let metres = 0;
    for (let at = 1; at < all.length && metres < 2 * lengthM && leadsTo(all[at]!, all[at - 1]!); at++) {
      const step = distance(all[at]!, this.marks.at(-1)!);
      if (step < MIN_STEP_M) continue;
      metres += step;
      this.marks.push(all[at]!);
    }
  }

  /** Gives the point at any distance behind this front. Past the known path, the vehicle lies as it did there. */
  from(front: Columns<unknown>): (metres: number) => Point {
    const start = markOf(front, this.newestS);
    const marks = [start, ...this.marks.filter((mark) => distance(mark, start) >= MIN_STEP_M)];
    const last = marks.at(-1)!;
    const points: Point[] = [...marks, along(last, last.back, 1)];
    return (metres) => {
      let [at, left] = [0, metres];
      for (; at < points.length - 2 && left > distance(points[at]!, points[at + 1]!); at++)
        left -= distance(points[at]!, points[at + 1]!);
      return along(
        points[at]!,
        difference(points[at + 1]!, points[at]!),
        left / distance(points[at]!, points[at + 1]!),
      );
    };
  }
}
