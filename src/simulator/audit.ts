import { trailerName } from "../api/index.js";
import { type Frame, NearPairs, slotFinder, wrapAngle } from "../frame/index.js";

/** A vehicle is stuck when it has moved under `STUCK_M` in `STUCK_S`. */
const [STUCK_M, STUCK_S] = [10, 300];
/** Neighbours are looked for in square cells this many times as wide as the mean vehicle. */
const CELL_IN_VEHICLES = 3;

/** Whether two slots' boxes overlap, by separating axes. */
export function boxesOverlap(frame: Frame, a: number, b: number): boolean {
  const one = frame.descriptions[a]!.boundingBox!;
  const other = frame.descriptions[b]!.boundingBox!;
  if (frame.z[a]! >= frame.z[b]! + other.height || frame.z[b]! >= frame.z[a]! + one.height) return false;
  const dx = frame.x[b]! - frame.x[a]!;
  const dy = frame.y[b]! - frame.y[a]!;
  const turn = frame.heading[b]! - frame.heading[a]!;
  const cos = Math.abs(Math.cos(turn));
  const sin = Math.abs(Math.sin(turn));
  for (let side = 0; side < 2; side++) {
    const own = side === 0 ? one : other;
    const far = side === 0 ? other : one;
    const heading = frame.heading[side === 0 ? a : b]!;
    const east = Math.cos(heading);
    const north = Math.sin(heading);
    const overlapsOnItsAxes =
      2 * Math.abs(dx * east + dy * north) < own.length + far.length * cos + far.width * sin &&
      2 * Math.abs(dy * east - dx * north) < own.width + far.length * sin + far.width * cos;
    if (!overlapsOnItsAxes) return false;
  }
  return true;
}

/** What is kept of a slot: its pose and speed, and where and when its vehicle last completed `STUCK_M`. */
enum Kept {
  X,
  Y,
  HEADING,
  SPEED,
  PROGRESS_X,
  PROGRESS_Y,
  PROGRESS_S,
  SIZE,
}

/** Finds collisions, stuck vehicles and jumps from the frames alone. Every description needs a bounding box. */
export class Audit {
  /** Colliding pairs, with the time and place of their first overlap. Two pedestrians do not count. */
  readonly collisions = new Map<string, { time: number; x: number; y: number }>();
  readonly stuck = new Set<string>();
  /** Vehicles that moved or turned further between two frames than their speed allows. */
  readonly jumps = new Set<string>();
  private speedSum = 0;
  private samples = 0;
  private readonly nearPairs = new NearPairs();
  private bounds = new Float64Array(0);
  /** The previous frame, and what is kept of its slots. `spare` takes that of the next. */
  private before = { names: [] as string[], count: 0, time: 0 };
  private kept = new Float64Array(0);
  private spare = new Float64Array(0);

  /** `isExcused` returns true for overlaps that the map causes, which are not counted. */
  constructor(private readonly isExcused: (a: string, b: string) => boolean = () => false) {}

  /** The mean speed of the vehicles, in m/s. */
  get meanSpeed(): number {
    return this.samples > 0 ? this.speedSum / this.samples : 0;
  }

  observe(frame: Frame): void {
    const { count, names, time } = frame;
    if (this.bounds.length < 4 * count) this.bounds = new Float64Array(8 * count);
    if (this.spare.length < Kept.SIZE * count) this.spare = new Float64Array(2 * Kept.SIZE * count);
    this.findCollisions(frame);
    this.follow(frame, slotFinder(this.before), this.spare);
    [this.kept, this.spare] = [this.spare, this.kept];
    this.before = { names: names.slice(0, count), count, time };
  }

  /** Compares each vehicle with itself in the previous frame, and writes what is to be kept of it into `next`. */
  private follow(frame: Frame, slotBefore: (name: string) => number, next: Float64Array): void {
    const { count, names, descriptions, time } = frame;
    const { kept } = this;
    const dtS = time - this.before.time;
    for (let slot = 0; slot < count; slot++) {
      const name = names[slot]!;
      const x = frame.x[slot]!;
      const y = frame.y[slot]!;
      const heading = frame.heading[slot]!;
      const speed = frame.speed[slot]!;
      const at = Kept.SIZE * slot;
      next[at + Kept.X] = next[at + Kept.PROGRESS_X] = x;
      next[at + Kept.Y] = next[at + Kept.PROGRESS_Y] = y;
      next[at + Kept.HEADING] = heading;
      next[at + Kept.SPEED] = speed;
      next[at + Kept.PROGRESS_S] = time;
      const old = Kept.SIZE * slotBefore(name);
      const { class: kind, type } = descriptions[slot]!;
      if (type === "Obstacle") continue;
      if (kind !== "pedestrian" && kind !== "trailer") {
        this.speedSum += speed;
        this.samples++;
      }
      if (old < 0) continue;
      if ((x - kept[old + Kept.PROGRESS_X]!) ** 2 + (y - kept[old + Kept.PROGRESS_Y]!) ** 2 < STUCK_M ** 2) {
        for (let field = Kept.PROGRESS_X; field < Kept.SIZE; field++) next[at + field] = kept[old + field]!;
        if (time - kept[old + Kept.PROGRESS_S]! >= STUCK_S) this.stuck.add(name);
      }
      if (kind === "pedestrian") continue;
      const plausibleM = 1.3 * (Math.max(speed, kept[old + Kept.SPEED]!) + dtS) * dtS + 0.25;
      const moved = Math.sqrt((x - kept[old + Kept.X]!) ** 2 + (y - kept[old + Kept.Y]!) ** 2);
      const turned = Math.abs(wrapAngle(heading - kept[old + Kept.HEADING]!));
      if (moved > plausibleM || turned > plausibleM) this.jumps.add(name);
    }
  }

  /** Writes a square around each vehicle into `bounds`, and gives the mean length of their sides. */
  private writeBounds(frame: Frame): number {
    const { bounds } = this;
    let diameters = 0;
    for (let slot = 0; slot < frame.count; slot++) {
      const { length, width } = frame.descriptions[slot]!.boundingBox!;
      const radius = Math.sqrt(length * length + width * width) / 2;
      bounds[4 * slot] = frame.x[slot]! - radius;
      bounds[4 * slot + 1] = frame.y[slot]! - radius;
      bounds[4 * slot + 2] = frame.x[slot]! + radius;
      bounds[4 * slot + 3] = frame.y[slot]! + radius;
      diameters += 2 * radius;
    }
    return diameters / frame.count;
  }

  private findCollisions(frame: Frame): void {
    const cellM = Math.max(1, CELL_IN_VEHICLES * this.writeBounds(frame));
    this.nearPairs.each(this.bounds, frame.count, cellM, (a, b) => {
      const areBothWalking =
        frame.descriptions[a]!.class === "pedestrian" && frame.descriptions[b]!.class === "pedestrian";
      if (areBothWalking || !boxesOverlap(frame, a, b)) return;
      const [one, other] = [frame.names[a]!, frame.names[b]!];
      const pair = `${one} and ${other}`;
      if (other === trailerName(one) || this.collisions.has(pair) || this.isExcused(one, other)) return;
      this.collisions.set(pair, { time: frame.time, x: frame.x[a]!, y: frame.y[a]! });
    });
  }

  /** @deprecated Use `observe`. */
  see(...given: Parameters<Audit["observe"]>) {
    return this.observe(...given);
  }
}
