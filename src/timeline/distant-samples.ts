import * as z from "zod";
import {
  appendSlot,
  check,
  createFrame,
  type Frame,
  FrameDecoder,
  FrameEncoder,
  joinMessage,
  splitMessage,
} from "../frame/index.js";

export interface Sample {
  frame: Frame;
  slot: number;
}

/** A vehicle between two samples of it that lie more than a chunk apart. */
export interface SampleGap {
  from: Sample;
  /** Undefined when it was removed at `until`. */
  to: Sample | undefined;
  until: number;
}

/** Packed, all samples are one frame: for each gap its `from` and its `to` if it has one, and then the old ones. */
const packedSchema = z.object({
  times: z.array(z.number()),
  gaps: z.array(z.object({ until: z.number(), hasTo: z.boolean() })),
});

/** A copy that does not keep its whole frame in memory. */
function detached({ frame, slot }: Sample): Sample {
  const copy = createFrame(frame.controller, frame.time, false);
  return { frame: copy, slot: appendSlot(frame, slot, copy) };
}

/**
 * A query for one time reads that time's chunk and its two neighbours. A parked vehicle's samples can be further away
 * than that. This index holds those few, so that no query has to read the whole run.
 */
export class DistantSamples {
  sampleGaps: SampleGap[] = [];
  /** Last samples from before the last two chunks. */
  readonly old = new Map<string, Sample>();
  private previous = new Map<string, Sample>();
  private current = new Map<string, Sample>();
  /** Stands for its vehicles in `current` or `previous`, so that a run of complete frames costs nothing here. */
  private complete: { frame: Frame; inPrevious: boolean } | undefined;

  get size(): number {
    return this.sampleGaps.length + this.old.size;
  }

  pack(): Uint8Array {
    const samples = [...this.sampleGaps.flatMap(({ from, to }) => (to ? [from, to] : [from])), ...this.old.values()];
    const all = createFrame(samples[0]!.frame.controller, 0, false, samples.length);
    for (const { frame, slot } of samples) appendSlot(frame, slot, all);
    const gaps = this.sampleGaps.map(({ until, to }) => ({ until, hasTo: to !== undefined }));
    return joinMessage({ times: samples.map(({ frame }) => frame.time), gaps }, [new FrameEncoder("body").encode(all)]);
  }

  unpack(packed: Uint8Array, controller: string): void {
    const { header, body } = splitMessage(packed);
    const { times, gaps } = check(packedSchema, header);
    const all = new FrameDecoder().decode(body)!;
    const samples = times.map((time, slot) => detached({ frame: Object.assign(all, { controller, time }), slot }));
    let at = 0;
    this.sampleGaps = gaps.map(({ until, hasTo }) => ({
      from: samples[at++]!,
      to: hasTo ? samples[at++] : undefined,
      until,
    }));
    for (const sample of samples.slice(at)) this.old.set(sample.frame.names[0]!, sample);
  }

  /** Takes the frames of the next chunk. */
  add(frames: readonly Frame[]): void {
    for (const frame of frames) {
      if (frame.complete) this.addComplete(frame);
      else {
        this.spellOutComplete();
        this.addPartial(frame);
      }
    }
    if (this.complete) this.complete.inPrevious = true;
    for (const [name, sample] of this.previous) this.old.set(name, detached(sample));
    this.previous = this.current;
    this.current = new Map();
  }

  /** No chunk will be added any more. */
  finish(): void {
    this.previous.clear();
    this.current.clear();
    this.complete = undefined;
  }

  private addComplete(frame: Frame): void {
    if (this.old.size > 0) {
      for (let slot = 0; slot < frame.count; slot++) this.settle(frame.names[slot]!, frame.time, { frame, slot });
      for (const name of [...this.old.keys()]) this.settle(name, frame.time, undefined);
    }
    this.previous.clear();
    this.current.clear();
    this.complete = { frame, inPrevious: false };
  }

  private spellOutComplete(): void {
    if (!this.complete) return;
    const { frame, inPrevious } = this.complete;
    const samples = inPrevious ? this.previous : this.current;
    for (let slot = 0; slot < frame.count; slot++) samples.set(frame.names[slot]!, { frame, slot });
    for (const name of frame.removed) samples.delete(name);
    this.complete = undefined;
  }

  private addPartial(frame: Frame): void {
    for (let slot = 0; slot < frame.count; slot++) {
      const sample = { frame, slot };
      this.settle(frame.names[slot]!, frame.time, sample);
      this.current.set(frame.names[slot]!, sample);
    }
    for (const name of frame.removed) {
      this.settle(name, frame.time, undefined);
      this.current.delete(name);
    }
  }

  private settle(name: string, time: number, to: Sample | undefined): void {
    this.previous.delete(name);
    const from = this.old.get(name);
    if (!from) return;
    this.old.delete(name);
    this.sampleGaps.push({ from, to: to && detached(to), until: time });
  }
}
