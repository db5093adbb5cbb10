import { FLAG, type Frame, isJump } from "../../frame/index.js";
import type { FoldContext } from "../fold.js";
import { type Corridor, type Course, corridorOf, type Station } from "./corridor.js";
import { type Placed, Placer } from "./placer.js";
import { PlotFold } from "./plot-fold.js";

/** A vehicle that has not been near the corridor for so many seconds is forgotten. */
const FORGET_AFTER_S = 120;

/** One vehicle's unbroken way along a corridor: seconds, metres of its front, and m/s. */
export interface Trajectory {
  name: string;
  key: string;
  times: number[];
  distances: number[];
  speeds: number[];
}

interface Traveller extends Station {
  vehicle: Placed;
  line: Trajectory | undefined;
  /** So many of its line's samples stay if it turns out to have left in a junction. */
  sure: number;
}

export interface SignalChange {
  time: number;
  state: string;
}

/** The trajectories along a corridor, and the states of its signals. */
export class TrajectoryFold extends PlotFold {
  readonly corridor: Corridor | undefined;
  readonly trajectories: Trajectory[] = [];
  readonly signals = new Map<string, SignalChange[]>();
  private readonly placer: Placer;
  private readonly travellers = new Map<string, Traveller>();
  private lastCompleteTime = Number.NEGATIVE_INFINITY;
  private sweptAt = Number.NEGATIVE_INFINITY;

  /** Frames outside `span` are passed over, but for their signals. */
  constructor(
    context: FoldContext,
    private readonly course: Course,
    private readonly span = { from: Number.NEGATIVE_INFINITY, to: Number.POSITIVE_INFINITY },
  ) {
    super(context);
    this.corridor = this.attempt(() => corridorOf(context, course));
    this.placer = new Placer(context, this.corridor?.road);
  }

  override add(frame: Frame): void {
    super.add(frame);
    const { signals, time } = frame;
    if (!signals) return;
    // A log of signals may be read before the road is known, and then all of them are kept.
    for (const id of this.corridor?.stopLines.map(({ signal }) => signal) ?? Object.keys(signals)) {
      if (!Object.hasOwn(signals, id)) continue;
      if (!this.signals.has(id)) this.signals.set(id, []);
      const changes = this.signals.get(id)!;
      if (changes.at(-1)?.state !== signals[id]) changes.push({ time, state: signals[id]! });
    }
  }

  protected take(frame: Frame): void {
    const { placer, travellers } = this;
    const { count, names, x, y, time } = frame;
    const [corridor, { transform }] = [this.corridor!, placer];
    if (time < this.span.from || time > this.span.to) return;
    placer.begin(frame);
    for (let slot = 0; slot < count; slot++) {
      if (!(transform ? corridor.isNear(...transform.point(x[slot]!, y[slot]!)) : corridor.isNear(x[slot]!, y[slot]!)))
        continue;
      let traveller = travellers.get(names[slot]!);
      if (!traveller) {
        traveller = { vehicle: placer.create(slot), line: undefined, sure: 0, distance: Number.NaN, isSure: false };
        travellers.set(names[slot]!, traveller);
      }
      if (traveller.vehicle.time !== time) this.sample(traveller, frame, slot);
    }
    for (const name of frame.removed) this.forget(travellers.get(name));
    if (frame.complete) this.lastCompleteTime = time;
    if (time > this.sweptAt + FORGET_AFTER_S) this.sweep(time - FORGET_AFTER_S);
  }

  private sweep(before: number): void {
    for (const traveller of this.travellers.values()) if (traveller.vehicle.time < before) this.forget(traveller);
    this.sweptAt = this.latest;
  }

  end(): void {
    this.sweep(this.lastCompleteTime);
  }

  private forget(traveller: Traveller | undefined): void {
    if (!traveller) return;
    this.endLine(traveller);
    this.travellers.delete(traveller.vehicle.name);
  }

  private endLine(traveller: Traveller): void {
    const { line, sure } = traveller;
    if (line) line.times.length = line.distances.length = line.speeds.length = sure;
    traveller.line = undefined;
  }

  private sample(traveller: Traveller, frame: Frame, slot: number): void {
    const { vehicle, distance: last } = traveller;
    const { time: before, speed: speedBefore } = vehicle;
    this.placer.move(vehicle, slot);
    const { name, key, time, speed } = vehicle;
    const counts = vehicle.isTraffic || ("path" in this.course && this.course.takesAll);
    if (counts && !this.placer.isParked(vehicle)) this.corridor!.locate(vehicle, traveller);
    else traveller.distance = Number.NaN;
    const { distance, isSure } = traveller;
    const goesOn =
      before >= this.lastCompleteTime &&
      !(frame.flags[slot]! & FLAG.teleported) &&
      !isJump(Math.abs(distance - last), speedBefore, speed, time - before);
    if (!goesOn || Number.isNaN(distance)) this.endLine(traveller);
    if (Number.isNaN(distance) || (!traveller.line && !isSure)) return;
    if (!traveller.line) {
      traveller.line = { name, key, times: [], distances: [], speeds: [] };
      this.trajectories.push(traveller.line);
    }
    const { times, distances, speeds } = traveller.line;
    times.push(time);
    distances.push(distance);
    speeds.push(speed);
    if (isSure) traveller.sure = times.length;
  }
}
