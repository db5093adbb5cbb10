import { FlowField } from "./field.js";
import type { Work } from "./octree.js";
import type { Triple, Volume } from "./volume.js";

/** Work is measured in slices, not in time, so that one seed gives one result. */
const SLICES_PER_S = 80;

/** Works out a new field a little in each step, while the old one stays in use. */
export class IncrementalSolver {
  private work: Work<FlowField> | undefined;
  private queued: Work<FlowField> | undefined;

  constructor(public field?: FlowField) {}

  get isBusy(): boolean {
    return this.work !== undefined;
  }

  /** A running computation finishes first, so that continuous changes still produce fields. */
  request(volume: Volume, targets: readonly Triple[]): void {
    if (this.work) this.queued = FlowField.solving(volume, targets);
    else this.work = FlowField.solving(volume, targets);
  }

  finish(): void {
    this.step(Number.POSITIVE_INFINITY);
  }

  step(dtS: number): void {
    for (let slice = 0; this.work && slice < SLICES_PER_S * dtS; slice++) {
      const { done, value } = this.work.next();
      if (done) [this.field, this.work, this.queued] = [value, this.queued, undefined];
    }
  }
}
