import { type Frame, InputError } from "../../frame/index.js";
import type { Fold, FoldContext } from "../fold.js";

/** What the folds of all plots know of their episode. Times are on its own clock. */
export abstract class PlotFold implements Fold {
  start = Number.NaN;
  latest = Number.NaN;
  /** False for a log of signals alone. */
  hasVehicles = false;
  /** Why this episode cannot be plotted. Another, on another road, still may. */
  fault: InputError | undefined;

  constructor(readonly context: FoldContext) {}

  add(frame: Frame): void {
    if (Number.isNaN(this.start)) this.start = frame.time;
    this.latest = frame.time;
    this.hasVehicles ||= frame.count > 0;
    if (!this.fault) this.take(frame);
  }

  protected abstract take(frame: Frame): void;

  /** Keeps a refusal as `fault`. */
  protected attempt<Result>(make: () => Result): Result | undefined {
    try {
      return make();
    } catch (error) {
      if (!(error instanceof InputError)) throw error;
      this.fault = error;
      return undefined;
    }
  }
}
