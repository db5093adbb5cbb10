import type { Frame } from "../frame/index.js";

/** A clock that goes back by more than this begins a new run. Less is a message that came late. */
export const LATE_S = 1;
/** The pause on the scene's clock between two runs of one controller. */
const BETWEEN_RUNS_S = 1;

/** One stretch of a controller's clock. */
export interface Run {
  readonly controller: string;
  /** Seconds to add to the controller's time to get the scene's. */
  readonly offset: number;
  id: string | undefined;
  label?: string;
  newest: number;
}

/** Tells runs apart, and places each on the scene's clock. A controller's later run follows its earlier one. */
export class Clocks {
  private readonly runs = new Map<string, Run>();
  private readonly recorded = new Map<string, number>();
  private sceneEnd = Number.NEGATIVE_INFINITY;

  /** `overrides` are the user's offsets, by controller. */
  constructor(private readonly overrides: ReadonlyMap<string, number> = new Map()) {}

  /** The controller's next frame begins a run with this offset. */
  record(controller: string, offset: number): void {
    this.recorded.set(controller, offset);
  }

  /** The same object for all frames of one run. */
  runOf(frame: Frame, live: boolean): Run {
    const { controller, time } = frame;
    let run = this.runs.get(controller);
    const renamed = frame.run !== undefined && run?.id !== undefined && frame.run !== run.id;
    if (!run || renamed || time < run.newest - LATE_S || this.recorded.has(controller)) {
      run = { controller, offset: this.offsetFor(frame, run, live), id: undefined, newest: time };
      this.runs.set(controller, run);
      this.recorded.delete(controller);
    }
    run.id ??= frame.run;
    run.label ??= frame.runLabel;
    run.newest = Math.max(run.newest, time);
    this.sceneEnd = Math.max(this.sceneEnd, time + run.offset);
    return run;
  }

  private offsetFor({ controller, time }: Frame, earlier: Run | undefined, live: boolean): number {
    const joining = live && Number.isFinite(this.sceneEnd) ? this.sceneEnd - time : undefined;
    const recorded = this.recorded.get(controller);
    if (!earlier) return this.overrides.get(controller) ?? recorded ?? joining ?? 0;
    const following = earlier.newest + earlier.offset + BETWEEN_RUNS_S - time;
    return Math.max(following, recorded ?? joining ?? following);
  }
}
