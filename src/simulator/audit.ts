import { trailerName } from "../api/index.js";
import { type Frame, slotFinder, wrapAngle } from "../frame/index.js";

/** A vehicle is stuck when it has moved under `STUCK_M` in `STUCK_S`. */
const [STUCK_M, STUCK_S] = [10, 300];

/** Whether two slots' boxes overlap, by separating axes. */
export function boxesOverlap(frame: Frame, a: number, b: number): boolean {
  const [one, other] = [frame.descriptions[a]!.boundingBox!, frame.descriptions[b]!.boundingBox!];
  if (frame.z[a]! >= frame.z[b]! + other.height || frame.z[b]! >= frame.z[a]! + one.height) return false;
  const [dx, dy] = [frame.x[b]! - frame.x[a]!, frame.y[b]! - frame.y[a]!];
  const turn = frame.heading[b]! - frame.heading[a]!;
  const [cos, sin] = [Math.abs(Math.cos(turn)), Math.abs(Math.sin(turn))];
  const overlapsAlong = (heading: number, own: typeof one, far: typeof one) =>
    2 * Math.abs(dx * Math.cos(heading) + dy * Math.sin(heading)) < own.length + far.length * cos + far.width * sin &&
    2 * Math.abs(dy * Math.cos(heading) - dx * Math.sin(heading)) < own.width + far.length * sin + far.width * cos;
  return overlapsAlong(frame.heading[a]!, one, other) && overlapsAlong(frame.heading[b]!, other, one);
}

/** Visits each pair of slots whose boxes' circles have overlapping bounds, by a sweep along the scene's longer side. */
function eachNearPair(frame: Frame, visit: (a: number, b: number) => void): void {
  const { count } = frame;
  const spanOf = (column: Frame["x"]) => {
    let low = Number.POSITIVE_INFINITY;
    let high = Number.NEGATIVE_INFINITY;
    for (let slot = 0; slot < count; slot++) {
      low = Math.min(low, column[slot]!);
      high = Math.max(high, column[slot]!);
    }
    return high - low;
  };
  const [along, across] = spanOf(frame.x) > spanOf(frame.y) ? [frame.x, frame.y] : [frame.y, frame.x];
  const radii = new Float64Array(count);
  // Each key packs whole metres and the slot, because a numeric sort is far faster than one with a comparator.
  const keys = new Float64Array(count);
  for (let slot = 0; slot < count; slot++) {
    const { length, width } = frame.descriptions[slot]!.boundingBox!;
    radii[slot] = Math.sqrt(length * length + width * width) / 2;
    keys[slot] = Math.floor(along[slot]! - radii[slot]!) * count + slot;
  }
  keys.sort();
  for (let i = 0; i < count; i++) {
    const a = keys[i]! - Math.floor(keys[i]! / count) * count;
    const end = (Math.floor(along[a]! + radii[a]!) + 1) * count;
    for (let j = i + 1; j < count && keys[j]! < end; j++) {
      const b = keys[j]! - Math.floor(keys[j]! / count) * count;
      if (Math.abs(across[a]! - across[b]!) < radii[a]! + radii[b]!) visit(Math.min(a, b), Math.max(a, b));
    }
  }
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
  private before: Frame | undefined;
  /** By slot of the previous frame: where and when each vehicle last completed `STUCK_M`. */
  private lastProgress: { x: number; y: number; time: number }[] = [];

  /** `isExcused` returns true for overlaps that the map causes, which are not counted. */
  constructor(private readonly isExcused: (a: string, b: string) => boolean = () => false) {}

  /** The mean speed of the vehicles, in m/s. */
  get meanSpeed(): number {
    return this.samples > 0 ? this.speedSum / this.samples : 0;
  }

  observe(frame: Frame): void {
    this.findCollisions(frame);
    const { before } = this;
    const slotBefore = before && slotFinder(before);
    const lastProgress: typeof this.lastProgress = new Array(frame.count);
    for (let slot = 0; slot < frame.count; slot++) {
      const name = frame.names[slot]!;
      const x = frame.x[slot]!;
      const y = frame.y[slot]!;
      const { class: kind, type } = frame.descriptions[slot]!;
      if (type === "Obstacle") continue;
      if (kind !== "pedestrian" && kind !== "trailer") {
        this.speedSum += frame.speed[slot]!;
        this.samples++;
      }
      const old = slotBefore?.(name) ?? -1;
      const progress = old < 0 ? undefined : this.lastProgress[old];
      const hasMoved = !progress || (x - progress.x) ** 2 + (y - progress.y) ** 2 >= STUCK_M ** 2;
      lastProgress[slot] = hasMoved ? { x, y, time: frame.time } : progress;
      if (!hasMoved && frame.time - progress.time >= STUCK_S) this.stuck.add(name);
      if (!before || old < 0 || kind === "pedestrian") continue;
      const dtS = frame.time - before.time;
      const plausibleM = 1.3 * (Math.max(frame.speed[slot]!, before.speed[old]!) + dtS) * dtS + 0.25;
      const turned = Math.abs(wrapAngle(frame.heading[slot]! - before.heading[old]!));
      if (Math.hypot(x - before.x[old]!, y - before.y[old]!) > plausibleM || turned > plausibleM) this.jumps.add(name);
    }
    this.lastProgress = lastProgress;
    this.before = {
      ...frame,
      names: [...frame.names],
      x: frame.x.slice(),
      y: frame.y.slice(),
      heading: frame.heading.slice(),
      speed: frame.speed.slice(),
    };
  }

  private findCollisions(frame: Frame): void {
    eachNearPair(frame, (a, b) => {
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
