import type { Roads } from "../scene/index.js";
import { type Episode, LATE_S, type Timeline } from "../timeline/index.js";
import type { VehicleManager } from "../vehicle-manager/index.js";
import { type Fold, type FoldContext, foldContext } from "./fold.js";

/** After so long, the work gives way to the page and the players. */
const SLICE_MS = 4;
/** Work in the background ends when nobody has asked about it for so long. That is how a page cancels it. */
const PATIENCE_MS = 2000;

/** The part of a run that an analysis reads. */
export interface FoldSource {
  readonly timeline: Timeline;
  readonly roads: Roads;
  readonly manager: VehicleManager;
  /** Whether more frames are to be expected. */
  readonly isGrowing: boolean;
  /** Lets other work go on. */
  breathe(): Promise<void>;
}

interface Reading<One> {
  fold: One;
  /** What it began with. When the road or the table changes, it begins again. */
  basis: unknown[];
  /** On the episode's own clock. */
  until: number;
  hasEnded: boolean;
}

/** Keeps one fold for each episode of a run up to date, in slices, for as long as someone wants it. */
export class Folding<One extends Fold> {
  /** Counts up whenever a fold may have changed. */
  revision = 0;
  private readonly readings = new WeakMap<Episode, Reading<One>>();
  private working: Promise<void> | undefined;
  private wantedUntilMs = 0;
  /** The work has stopped short, since nobody asked. */
  private isCalledOff = false;
  private failure: unknown;

  constructor(
    private readonly source: FoldSource,
    private readonly create: (context: FoldContext) => One,
  ) {}

  private readingOf(episode: Episode): Reading<One> {
    const { roads, manager } = this.source;
    const { drawn, byController } =
      roads.stretches.findLast(({ from }) => from <= episode.start + episode.clock.offset) ?? roads.latest;
    const basis = [drawn, byController.get(episode.clock.controller)?.roads[0], manager.revision];
    const known = this.readings.get(episode);
    if (known?.basis.every((part, at) => part === basis[at]) && !(known.hasEnded && episode.end > known.until))
      return known;
    const fold = this.create(foldContext(episode.clock, episode.start, roads, manager));
    const reading = { fold, basis, until: Number.NEGATIVE_INFINITY, hasEnded: false };
    this.readings.set(episode, reading);
    this.revision++;
    return reading;
  }

  /** As far as each has got. */
  get folds(): [Episode, One][] {
    return this.source.timeline.episodes.flatMap((episode): [Episode, One][] => {
      const fold = this.readings.get(episode)?.fold;
      return fold ? [[episode, fold]] : [];
    });
  }

  get isWorking(): boolean {
    return this.working !== undefined;
  }

  /** From 0 to 1. It is 1 once all that can be read now has been. */
  get progress(): number {
    if (this.working === undefined && !this.isCalledOff) return 1;
    let [done, whole] = [0, 0];
    for (const episode of this.source.timeline.episodes) {
      whole += episode.end - episode.start;
      done += Math.max(0, (this.readings.get(episode)?.until ?? episode.start) - episode.start);
    }
    return Math.min(0.99, done / (whole || 1));
  }

  /** Has the work go on in the background, and waits for it for at most `waitMs`. Ask again to keep it going. */
  async advance(waitMs = 0): Promise<void> {
    const untilMs = performance.now() + waitMs;
    this.wantedUntilMs = Math.max(this.wantedUntilMs, performance.now() + PATIENCE_MS);
    this.working ??= this.work()
      .catch((error) => {
        this.failure = error;
      })
      .finally(() => {
        this.working = undefined;
      });
    do {
      await this.source.breathe();
      this.wantedUntilMs = performance.now() + PATIENCE_MS;
    } while (this.working !== undefined && performance.now() < untilMs);
    const { failure } = this;
    this.failure = undefined;
    if (failure) throw failure;
  }

  private async work(): Promise<void> {
    this.isCalledOff = false;
    for (const episode of [...this.source.timeline.episodes]) {
      let startMs = performance.now();
      while (this.source.timeline.episodes.includes(episode) && this.readSlice(episode)) {
        // One frame of a million vehicles takes seconds, in which nobody could ask.
        const patientUntilMs = this.wantedUntilMs + performance.now() - startMs;
        await this.source.breathe();
        startMs = performance.now();
        this.isCalledOff = startMs > Math.max(patientUntilMs, this.wantedUntilMs);
        if (this.isCalledOff) return;
      }
    }
  }

  /** True if the time ran out first. */
  private readSlice(episode: Episode): boolean {
    const reading = this.readingOf(episode);
    if (reading.hasEnded) return false;
    const endMs = performance.now() + SLICE_MS;
    const mayGrow = this.source.isGrowing && episode.supersededAt === Number.POSITIVE_INFINITY;
    for (const frame of episode.framesAfter(reading.until)) {
      // A late update may still join a frame that is not complete.
      if (mayGrow && !frame.complete && frame.time > episode.end - LATE_S) return false;
      reading.fold.add(frame);
      reading.until = frame.time;
      this.revision++;
      if (performance.now() > endMs) return true;
    }
    if (mayGrow) return false;
    reading.fold.end?.();
    reading.hasEnded = true;
    this.revision++;
    return false;
  }
}
