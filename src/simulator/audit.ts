import Flatbush from "flatbush";
import { type Frame, slotFinder, wrapAngle } from "../protocol/index.js";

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

/** Judges a run by its frames alone, with no look at the lanes. Each description needs a box. */
export class Audit {
  /** Pairs of names, each with when and where they first overlapped. People may brush past each other. */
  readonly collisions = new Map<string, { time: number; x: number; y: number }>();
  readonly stuck = new Set<string>();
  /** Those who moved or turned further between two frames than their speed accounts for. */
  readonly jumps = new Set<string>();
  private speedSum = 0;
  private samples = 0;
  private before: Frame | undefined;
  private marks = new Map<string, { x: number; y: number; time: number }>();

  /** `isExcused` tells overlaps that the map itself makes. */
  constructor(private readonly isExcused: (a: string, b: string) => boolean = () => false) {}

  /** Of vehicles, in m/s. */
  get meanSpeed(): number {
    return this.samples > 0 ? this.speedSum / this.samples : 0;
  }

  see(frame: Frame): void {
    this.findCollisions(frame);
    const { before } = this;
    const slotBefore = before && slotFinder(before);
    const marks: typeof this.marks = new Map();
    for (let slot = 0; slot < frame.count; slot++) {
      const [name, x, y] = [frame.names[slot]!, frame.x[slot]!, frame.y[slot]!];
      const { class: kind, type } = frame.descriptions[slot]!;
      if (type === "Obstacle") continue;
      if (kind !== "pedestrian" && kind !== "trailer") {
        this.speedSum += frame.speed[slot]!;
        this.samples++;
      }
      const mark = this.marks.get(name);
      const hasMoved = !mark || Math.hypot(x - mark.x, y - mark.y) >= STUCK_M;
      marks.set(name, hasMoved ? { x, y, time: frame.time } : mark);
      if (!hasMoved && frame.time - mark.time >= STUCK_S) this.stuck.add(name);
      const old = slotBefore?.(name) ?? -1;
      if (!before || old < 0 || kind === "pedestrian") continue;
      const dtS = frame.time - before.time;
      const reach = 1.3 * (Math.max(frame.speed[slot]!, before.speed[old]!) + dtS) * dtS + 0.25;
      const turned = Math.abs(wrapAngle(frame.heading[slot]! - before.heading[old]!));
      if (Math.hypot(x - before.x[old]!, y - before.y[old]!) > reach || turned > reach) this.jumps.add(name);
    }
    this.marks = marks;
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
    if (frame.count < 2) return;
    const index = new Flatbush(frame.count);
    const boundsOf = (slot: number) => {
      const { length, width } = frame.descriptions[slot]!.boundingBox!;
      const [cos, sin] = [Math.abs(Math.cos(frame.heading[slot]!)), Math.abs(Math.sin(frame.heading[slot]!))];
      const [dx, dy] = [(length * cos + width * sin) / 2, (length * sin + width * cos) / 2];
      return [frame.x[slot]! - dx, frame.y[slot]! - dy, frame.x[slot]! + dx, frame.y[slot]! + dy] as const;
    };
    for (let slot = 0; slot < frame.count; slot++) index.add(...boundsOf(slot));
    index.finish();
    for (let a = 0; a < frame.count; a++) {
      for (const b of index.search(...boundsOf(a))) {
        if (b <= a || !boxesOverlap(frame, a, b)) continue;
        const [one, other] = [frame.names[a]!, frame.names[b]!];
        const areBothWalking =
          frame.descriptions[a]!.class === "pedestrian" && frame.descriptions[b]!.class === "pedestrian";
        const pair = `${one} and ${other}`;
        if (areBothWalking || other === `${one}:trailer` || this.collisions.has(pair) || this.isExcused(one, other))
          continue;
        this.collisions.set(pair, { time: frame.time, x: frame.x[a]!, y: frame.y[a]! });
      }
    }
  }
}
