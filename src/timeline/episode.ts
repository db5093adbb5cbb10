import type { DeferredEpisode, Frame, Shape, SignalStates } from "../frame/index.js";
import { type StoredChunk, weightOf } from "./chunk-store.js";
import { type EpisodeClock, LATE_S } from "./clocks.js";
import type { DeferredChunks } from "./deferred-chunks.js";
import { DistantSamples } from "./distant-samples.js";
import { Twins } from "./twins.js";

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
  /** Undefined in an episode that is deferred. */
  stored?: StoredChunk;
}

/** Undefined if there is no room for these frames. Only with `mayDrop` do older ones make room. */
export type WriteChunk = (frames: readonly Frame[], mayDrop: boolean) => StoredChunk | undefined;

/** When the disk is full, so many chunks wait in memory before any is dropped, which gives the user time to save. */
const GRACE_CHUNKS = 4;

/** One controller's frames from a start of its clock to the next, in the order of time on that clock. */
export class Episode {
  /** Spans in which messages were lost. */
  readonly gaps: { from: number; to: number }[] = [];
  readonly distant = new DistantSamples();
  /** When, on its own clock, its controller's next episode began, or its player was given up. */
  supersededAt = Number.POSITIVE_INFINITY;
  /** In one frame. */
  mostVehicles = 0;
  hasShapes = false;
  /** Counts the frames that were appended. */
  revision = 0;
  end = Number.NEGATIVE_INFINITY;
  private chunks: Chunk[] = [];
  /** The newest frames, among which a late one can still be placed. */
  private tail: Frame[] = [];
  private tailStart = 0;
  private tailWeight = 0;
  /** Takes the tail's place once no frame can come any more. */
  private storedTail: StoredChunk | undefined;
  /** After a write that failed: the tail's weight at which the next is tried. */
  private retryWeight = 0;
  private signalsBeforeTail: SignalStates | undefined;
  private shapesBeforeTail = new Map<string, Shape>();
  private sequence: number | undefined;
  private twins = new Twins();
  private quickTimes: { time: number }[] = [];
  private deferred: DeferredChunks | undefined;

  constructor(
    readonly clock: EpisodeClock,
    private readonly chunkWeight: number,
    private readonly write: WriteChunk,
    private readonly read: (chunk: StoredChunk) => readonly Frame[],
  ) {}

  get start(): number {
    return this.chunks[0]?.time ?? this.tailStart;
  }

  get hasVehicles(): boolean {
    return this.mostVehicles > 0;
  }

  /** For a reader to whom any time in a span will do: one that is quickly reached, or else the span's end. */
  quickTimeIn(from: number, to: number): number {
    const quick = this.quickTimes[lastAtOrBefore(this.quickTimes, to)]?.time;
    return quick !== undefined && quick > from && to <= this.end ? quick : to;
  }

  /** The tail counts as the last chunk. */
  get chunkCount(): number {
    return this.chunks.length + 1;
  }

  framesOf(chunk: number): readonly Frame[] {
    if (this.deferred) return this.deferred.framesOf(chunk);
    const stored = chunk === this.chunks.length ? this.storedTail : this.chunks[chunk]?.stored;
    return stored && !stored.isDropped ? this.read(stored) : chunk === this.chunks.length ? this.tail : [];
  }

  /** -1 before the start. */
  chunkAt(time: number): number {
    return time >= this.tailStart ? this.chunks.length : lastAtOrBefore(this.chunks, time);
  }

  /** In place of appending its frames. */
  defer(
    { times, quickTimes, end, gaps, mostVehicles, hasShapes, distant }: DeferredEpisode,
    chunks: DeferredChunks,
  ): void {
    Object.assign(this, { end, mostVehicles, hasShapes, revision: 1 } satisfies Partial<Episode>);
    this.deferred = chunks;
    this.quickTimes = quickTimes.map((time) => ({ time }));
    this.chunks = times.slice(0, -1).map((time) => ({ time }));
    this.tailStart = times.at(-1)!;
    for (const gap of gaps) this.gaps.push(gap);
    if (distant) this.distant.unpack(distant, this.clock.controller);
  }

  append(frame: Frame): void {
    const skips = frame.sequence !== undefined && frame.sequence > (this.sequence ?? frame.sequence) + 1;
    if ((skips || frame.followsGap) && this.revision > 0) this.gaps.push({ from: this.end, to: frame.time });
    this.sequence = frame.sequence ?? this.sequence;
    this.revision++;
    this.mostVehicles = Math.max(this.mostVehicles, frame.count);
    this.hasShapes ||= frame.shapes !== undefined;
    const before = lastAtOrBefore(this.tail, frame.time);
    const twin = this.tail[before]?.time === frame.time ? this.tail[before] : undefined;
    if (twin) this.tailWeight -= weightOf(twin);
    const added = twin ? this.twins.merge(twin, frame) : frame;
    this.tail.splice(twin ? before : before + 1, twin ? 1 : 0, added);
    this.tailWeight += weightOf(added);
    this.tailStart = this.tail[0]!.time;
    this.end = Math.max(this.end, frame.time);
    while (this.seal());
  }

  /** The tail's first frame with every signal's state and every shape, so that a chunk which it opens stands alone. */
  private get opening(): Frame {
    const opening = { ...this.tail[0]!, signals: this.signalsAt(this.tailStart) };
    if (this.shapesBeforeTail.size > 0)
      opening.shapes = { ...Object.fromEntries(this.shapesBeforeTail), ...opening.shapes };
    return opening;
  }

  /** Writes the tail as a last chunk that stands alone. */
  writeRest(): void {
    this.write(this.tail.with(0, this.opening), true);
  }

  /** Stores a chunk of the frames before which nothing can be placed any more. False if there is none, or no room. */
  private seal(): boolean {
    if (this.tailWeight < Math.max(this.chunkWeight, this.retryWeight)) return false;
    // One frame older than any late one stays, so that a late one never belongs before the tail.
    const settled = Math.max(0, lastAtOrBefore(this.tail, this.end - LATE_S));
    const unsettledWeight = this.tail.slice(settled).reduce((sum, frame) => sum + weightOf(frame), 0);
    const wanted = Math.max(this.chunkWeight, unsettledWeight);
    if (this.tailWeight - unsettledWeight < wanted) return false;
    let [count, weight] = [0, 0];
    while (weight < wanted) weight += weightOf(this.tail[count++]!);
    const frames = this.tail.slice(0, count);
    const { opening } = this;
    const stored = this.write(frames.with(0, opening), this.retryWeight > 0);
    if (!stored) {
      this.retryWeight = this.tailWeight + GRACE_CHUNKS * wanted;
      return false;
    }
    this.signalsBeforeTail = this.signalsAt(frames.at(-1)!.time);
    this.shapesBeforeTail = this.shapesAt(frames.at(-1)!.time);
    this.chunks.push({ time: opening.time, stored });
    this.distant.add(frames);
    this.tail = this.tail.slice(count);
    this.tailStart = this.tail[0]!.time;
    this.tailWeight -= weight;
    return true;
  }

  /** No frame will be appended any more, so none needs to stay in memory. */
  finish(supersededAt: number): void {
    this.supersededAt = supersededAt;
    if (this.deferred) return;
    this.storedTail = this.write(this.tail, true);
    if (this.storedTail) this.tail = [];
    this.twins = new Twins();
    this.distant.finish();
  }

  /** Forgets the chunks whose space was given back. False if nothing is left of it. */
  forgetDropped(): boolean {
    if (this.chunks[0]?.stored?.isDropped) {
      this.chunks = this.chunks.filter(({ stored }) => !stored?.isDropped);
      this.distant.sampleGaps = this.distant.sampleGaps.filter(({ until }) => until > this.start);
    }
    return !this.storedTail?.isDropped;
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

  shapesAt(time: number): Map<string, Shape> {
    const chunk = this.chunkAt(time);
    const shapes = new Map(chunk === this.chunks.length ? this.shapesBeforeTail : []);
    for (const frame of this.hasShapes ? this.framesOf(chunk) : []) {
      if (frame.time > time) break;
      for (const [id, shape] of Object.entries(frame.shapes ?? {})) {
        if (shape) shapes.set(id, shape);
        else shapes.delete(id);
      }
    }
    return shapes;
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
