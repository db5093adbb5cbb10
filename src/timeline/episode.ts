import { type Frame, FrameBuilder, type SignalStates } from "../frame/index.js";
import { type ChunkStore, type StoredChunk, weightOf } from "./chunk-store.js";
import { type EpisodeClock, LATE_S } from "./clocks.js";
import { DistantSamples } from "./distant-samples.js";

/** The index of the last item whose time is at most `time`, or -1. */
export function lastAtOrBefore(items: readonly { time: number }[], time: number): number {
  let [low, high] = [-1, items.length - 1];
  while (low < high) {
    const middle = (low + high + 1) >> 1;
    if (items[middle]!.time <= time) low = middle;
    else high = middle - 1;
  }
  return low;
}

interface Chunk {
  /** Its first frame's. */
  time: number;
  stored: StoredChunk;
}

/** One run of one controller: its frames in the order of time, on that controller's own clock. */
export class Episode {
  /** Stretches in which messages were lost. */
  readonly gaps: { from: number; to: number }[] = [];
  readonly distant = new DistantSamples();
  /** A live episode keeps a vehicle past its last sample, as another may come. */
  live: boolean;
  /** When, on its own clock, its controller's next run began. */
  supersededAt = Number.POSITIVE_INFINITY;
  hasVehicles = false;
  /** Counts the frames that were appended. */
  revision = 0;
  private chunks: Chunk[] = [];
  /** The newest frames, among which a late one can still be placed. */
  private tail: Frame[] = [];
  private tailWeight = 0;
  private signalsBeforeTail: SignalStates | undefined;
  private sequence: number | undefined;
  /** Kept for the next part, since a city's loose updates for one time come in dozens of them. */
  private merged: FrameBuilder | undefined;

  constructor(
    readonly clock: EpisodeClock,
    live: boolean,
    private readonly store: ChunkStore,
    private readonly chunkWeight: number,
  ) {
    this.live = live;
  }

  get start(): number {
    return (this.chunks[0] ?? this.tail[0]!).time;
  }

  get end(): number {
    return this.tail.at(-1)!.time;
  }

  /** The tail counts as the last chunk. */
  get chunkCount(): number {
    return this.chunks.length + 1;
  }

  framesOf(chunk: number): readonly Frame[] {
    if (chunk === this.chunks.length) return this.tail;
    const stored = this.chunks[chunk]?.stored;
    return stored ? this.store.read(stored) : [];
  }

  /** -1 before the start. */
  chunkAt(time: number): number {
    return time >= this.tail[0]!.time ? this.chunks.length : lastAtOrBefore(this.chunks, time);
  }

  append(frame: Frame): void {
    if (frame.sequence !== undefined) {
      if (frame.sequence > (this.sequence ?? frame.sequence) + 1) this.gaps.push({ from: this.end, to: frame.time });
      this.sequence = frame.sequence;
    }
    this.revision++;
    this.hasVehicles ||= frame.count > 0;
    const before = lastAtOrBefore(this.tail, frame.time);
    const twin = this.tail[before]?.time === frame.time ? this.tail[before] : undefined;
    if (twin) this.tailWeight -= weightOf(twin);
    const added = twin ? this.merge(twin, frame) : frame;
    this.tail.splice(twin ? before : before + 1, twin ? 1 : 0, added);
    this.tailWeight += weightOf(added);
  }

  /** Two frames of one time as one. Only a frame that was made here is changed. */
  private merge(earlier: Frame, later: Frame): Frame {
    if (this.merged?.frame !== earlier || later.complete) {
      this.merged = new FrameBuilder(earlier.controller, earlier.time, earlier.count + later.count);
      this.merged.absorb(later.complete ? { ...earlier, count: 0 } : earlier);
    }
    this.merged.absorb(later);
    return this.merged.frame;
  }

  /** Moves to disk the frames before which nothing can be placed any more, once they fill a chunk. */
  seal(): void {
    if (this.tailWeight < this.chunkWeight) return;
    // One frame older than any late one stays, so that a late one never belongs before the tail.
    const frames = this.tail.slice(0, Math.max(0, lastAtOrBefore(this.tail, this.end - LATE_S)));
    const weight = frames.reduce((sum, frame) => sum + weightOf(frame), 0);
    if (weight < Math.max(this.chunkWeight, this.tailWeight / 2) || frames.length === 0) return;
    // The chunk's first frame carries every signal's state, so that the chunk stands alone.
    const opening = { ...frames[0]!, signals: this.signalsAt(frames[0]!.time) };
    this.chunks.push({ time: opening.time, stored: this.store.write(frames.with(0, opening)) });
    this.signalsBeforeTail = this.signalsAt(frames.at(-1)!.time);
    this.distant.add(frames);
    this.tail = this.tail.slice(frames.length);
    this.tailWeight -= weight;
  }

  /** Forgets the chunks whose disk space was given back. */
  forgetDropped(): void {
    this.chunks = this.chunks.filter(({ stored }) => !stored.segment.dropped);
    this.distant.silences = this.distant.silences.filter(({ until }) => until > this.start);
  }

  signalsAt(time: number): SignalStates | undefined {
    const chunk = this.chunkAt(time);
    let states = chunk === this.chunks.length && this.signalsBeforeTail ? { ...this.signalsBeforeTail } : undefined;
    for (const frame of this.framesOf(chunk)) {
      if (frame.time > time) break;
      if (frame.signals) states = Object.assign(states ?? {}, frame.signals);
    }
    return states;
  }

  /** The frames later than `time`, up to the end of `lastChunk`. */
  *framesAfter(time: number, lastChunk = Number.POSITIVE_INFINITY): Generator<Frame> {
    for (let chunk = Math.max(0, this.chunkAt(time)); chunk <= Math.min(lastChunk, this.chunks.length); chunk++) {
      const frames = this.framesOf(chunk);
      for (let at = lastAtOrBefore(frames, time) + 1; at < frames.length; at++) yield frames[at]!;
    }
  }

  /** The frames at or before `time`, the latest first, back to the start of `firstChunk`. */
  *framesUpTo(time: number, firstChunk = 0): Generator<Frame> {
    for (let chunk = this.chunkAt(time); chunk >= Math.max(0, firstChunk); chunk--) {
      const frames = this.framesOf(chunk);
      for (let at = lastAtOrBefore(frames, time); at >= 0; at--) yield frames[at]!;
    }
  }
}
