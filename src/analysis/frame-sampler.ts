import { addSlot, createFrame, type Frame } from "../frame/index.js";

const MOST_FRAMES = 48;
const VEHICLES_A_FRAME = 24;

/** Adds a copy of a slot's place and heading. */
function addPlace(from: Frame, slot: number, to: Frame): void {
  const at = addSlot(to, from.names[slot]!, from.descriptions[slot]!);
  for (const column of ["x", "y", "z", "heading"] as const) to[column][at] = from[column][slot]!;
}

/** Keeps some of one controller's vehicles, evenly over a run whose length is not known. */
export class FrameSampler {
  private kept: Frame[] = [];
  private frames = 0;
  private stride = 1;

  see(frame: Frame): void {
    if (frame.count === 0 || this.frames++ % this.stride !== 0) return;
    const some = createFrame(frame.controller, frame.time, false, VEHICLES_A_FRAME);
    const step = Math.ceil(frame.count / VEHICLES_A_FRAME);
    // By the golden ratio, so that other vehicles are taken each time.
    for (let slot = Math.floor(step * ((this.frames * 0.618) % 1)); slot < frame.count; slot += step)
      addPlace(frame, slot, some);
    if (this.kept.push(some) < MOST_FRAMES) return;
    this.kept = this.kept.filter((_, index) => index % 2 === 0);
    this.stride *= 2;
  }

  /** All in one frame, in which a name may come several times. */
  sampleOf(controller: string): Frame {
    const all = createFrame(controller, 0, false);
    for (const frame of this.kept) for (let slot = 0; slot < frame.count; slot++) addPlace(frame, slot, all);
    return all;
  }
}
