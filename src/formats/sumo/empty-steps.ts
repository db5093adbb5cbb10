import { createFrame, type Frame, printed } from "../../frame/index.js";

/** Finds the empty steps that a log leaves out. Without a frame for them, the last vehicles would stay on screen. */
export class EmptySteps {
  private last: Frame | undefined;
  /** Seconds: the shortest time between two steps so far. */
  private shortestS = Number.POSITIVE_INFINITY;

  /** `periodS` is the time between two steps, if the log states it. */
  constructor(private readonly periodS: number | undefined) {}

  /** Takes each frame in turn, and gives the empty one that belongs before it, if any. */
  before(next: Frame): Frame | undefined {
    const { last } = this;
    this.last = next;
    if (!last || next.time <= last.time) return undefined;
    this.shortestS = Math.min(this.shortestS, next.time - last.time);
    const periodS = this.periodS ?? this.shortestS;
    if (last.count === 0 || next.time - last.time < 1.5 * periodS) return undefined;
    const before = new Set(this.periodS ? [] : last.names);
    // Where the period is a guess, a vehicle on both sides of the gap shows that the log was thinned.
    if (next.names.some((name) => before.has(name))) return undefined;
    return createFrame(last.controller, printed(last.time + periodS), true);
  }
}
