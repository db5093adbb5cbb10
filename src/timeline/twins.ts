import { type Frame, FrameBuilder } from "../frame/index.js";

/** Makes one frame of two that have the same time. Only a frame that was made here is changed. */
export class Twins {
  /** Kept for the next part, since a city's loose updates for one time come in dozens of them. */
  private merged: FrameBuilder | undefined;

  merge(earlier: Frame, later: Frame): Frame {
    if (this.merged?.frame !== earlier || later.complete) {
      this.merged = new FrameBuilder(earlier.controller, earlier.time, earlier.count + later.count);
      this.merged.absorb(later.complete ? { ...earlier, count: 0 } : earlier);
    }
    this.merged.absorb(later);
    return this.merged.frame;
  }
}
