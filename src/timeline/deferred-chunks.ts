import { type ChunkSource, createFrame, type DeferredEpisode, type Frame, InputError } from "../frame/index.js";
import { type ChunkStore, encodeChunk, type StoredChunk } from "./chunk-store.js";

/** So much of what was decoded stays on disk, for going back and forth. An analysis decodes a whole day. */
const KEPT_BYTES = 500e6;

/** The chunks of an episode that is still in its file. */
export class DeferredChunks {
  private readonly source: ChunkSource;
  /** The oldest comes first. */
  private readonly kept = new Map<number, StoredChunk>();
  private keptBytes = 0;
  /** An object for each chunk, by which the store's cache knows it. */
  private readonly keys: object[];

  /** `onDamage` is told the cause, and the span whose frames are lost. */
  constructor(
    private readonly episode: DeferredEpisode,
    private readonly controller: string,
    private readonly store: ChunkStore,
    private readonly onDamage: (text: string, lost: { from: number; to: number }) => void,
  ) {
    this.source = episode.open();
    this.keys = episode.times.map(() => ({}));
  }

  framesOf(chunk: number): readonly Frame[] {
    const key = this.keys[chunk];
    return key ? this.store.cached(key, () => this.load(chunk)) : [];
  }

  private load(chunk: number): Frame[] {
    const kept = this.kept.get(chunk);
    const frames = kept ? this.store.load(kept) : this.fetch(chunk);
    // A run numbers a controller whose name is taken.
    for (const frame of frames) frame.controller = this.controller;
    return frames;
  }

  private fits(chunk: number, frames: readonly Frame[]): boolean {
    const { times, end } = this.episode;
    const last = frames.at(-1)?.time;
    return frames[0]?.time === times[chunk] && (chunk === times.length - 1 ? last === end : last! < times[chunk + 1]!);
  }

  private fetch(chunk: number): Frame[] {
    const { times, end } = this.episode;
    const [from, to, isLast] = [times[chunk]!, times[chunk + 1] ?? end, chunk === times.length - 1];
    try {
      const frames = this.source.fetch(
        chunk,
        (passed, decoded) => this.fits(passed, decoded) && this.keep(passed, decoded),
      );
      if (this.fits(chunk, frames)) return frames;
      throw new InputError(`the recording of ${this.controller} does not match its outline`);
    } catch (error) {
      if (!(error instanceof InputError)) throw error;
      this.onDamage(error.message, { from, to });
      // The road is empty for that span, and no vehicle is drawn across it.
      const bounds = isLast && end > from ? [from, end] : [from];
      const frames = bounds.map((time) => createFrame(this.controller, time, true));
      this.keep(chunk, frames);
      return frames;
    }
  }

  private keep(chunk: number, frames: Frame[]): void {
    if (this.kept.has(chunk)) return;
    for (const [oldest, stored] of this.kept) {
      if (this.keptBytes < KEPT_BYTES) break;
      this.store.drop(stored);
      this.kept.delete(oldest);
      this.keptBytes -= stored.bytes;
    }
    try {
      const stored = this.store.write(encodeChunk(frames));
      this.kept.set(chunk, stored);
      this.keptBytes += stored.bytes;
    } catch (error) {
      // With a full disk, the chunk is decoded again when it is next needed.
      if (!(error instanceof InputError)) throw error;
    }
  }

  close(): void {
    this.source.close();
  }
}
