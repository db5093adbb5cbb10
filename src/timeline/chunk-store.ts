import { type Frame, FrameDecoder, FrameEncoder } from "../frame/index.js";
import type { ByteStore } from "./byte-store.js";

/** About 20 MB of frames: those round the time on screen. The system's own cache serves the rest. */
const CACHED_UPDATES = 350_000;
const HUGE_UPDATES = 3e6;
/** What a frame's own objects weigh, in updates. */
const FRAME_WEIGHT = 20;

interface Extent {
  position: number;
  bytes: number;
}

export interface StoredChunk {
  readonly extents: readonly Extent[];
  /** The size of each frame's message. */
  readonly sizes: Uint32Array;
  readonly bytes: number;
  isDropped: boolean;
}

export const weightOf = (frame: Frame): number =>
  // A pose takes 49 bytes and an attribute 8. A shape's point, as an array, takes about as much as a pose.
  frame.count * (1 + Math.floor((frame.attributes?.size ?? 0) / 6)) +
  FRAME_WEIGHT +
  (frame.shapes ? Object.values(frame.shapes).reduce((sum, shape) => sum + (shape?.points.length ?? 0), 0) : 0);

/** A chunk opens with a key frame, so that it can be read alone. */
export function encodeChunk(frames: readonly Frame[]): { messages: Uint8Array[]; bytes: number } {
  const encoder = new FrameEncoder("body");
  const messages = frames.map((frame) => encoder.encode(frame));
  return { messages, bytes: messages.reduce((sum, { length }) => sum + length, 0) };
}

/** `sizes` are those of its messages, which lie one after another. */
export function decodeChunk(bytes: Uint8Array, sizes: ArrayLike<number>): Frame[] {
  const decoder = new FrameDecoder();
  let end = 0;
  return Array.from(sizes, (size) => {
    end += size;
    return decoder.decode(bytes.subarray(end - size, end))!;
  });
}

/** Keeps chunks of frames in a byte store, and the most recently read in memory. A dropped chunk's space is used again. */
export class ChunkStore {
  /** What dropped chunks have left, the oldest first. */
  private free: Extent[] = [];
  private end = 0;
  /** The least recently used comes first. */
  private readonly cache = new Map<object, { frames: Frame[]; weight: number }>();
  private cachedWeight = 0;

  constructor(private readonly store: ByteStore) {}

  /** What can be written without growing. */
  get reusableBytes(): number {
    return this.free.reduce((sum, { bytes }) => sum + bytes, 0);
  }

  get freeBytes(): number {
    return this.reusableBytes + this.store.freeBytes();
  }

  /** Where so many bytes would go, and what would then be left of the dropped space. */
  private plan(bytes: number): { extents: Extent[]; free: Extent[] } {
    const [extents, free]: [Extent[], Extent[]] = [[], []];
    let left = bytes;
    for (const { position, bytes: size } of this.free) {
      const taken = Math.min(left, size);
      if (taken > 0) extents.push({ position, bytes: taken });
      if (taken < size) free.push({ position: position + taken, bytes: size - taken });
      left -= taken;
    }
    if (left > 0) extents.push({ position: this.end, bytes: left });
    return { extents, free };
  }

  /** A write that fails changes nothing. */
  write({ messages, bytes }: ReturnType<typeof encodeChunk>): StoredChunk {
    const { extents, free } = this.plan(bytes);
    let [index, used] = [0, 0];
    for (const message of messages) {
      for (let at = 0; at < message.length; ) {
        const extent = extents[index]!;
        const part = message.subarray(at, at + extent.bytes - used);
        this.store.write(part, extent.position + used);
        at += part.length;
        used += part.length;
        if (used === extent.bytes) [index, used] = [index + 1, 0];
      }
    }
    this.free = free;
    for (const { position, bytes: size } of extents) this.end = Math.max(this.end, position + size);
    return { extents, bytes, sizes: Uint32Array.from(messages, ({ length }) => length), isDropped: false };
  }

  load({ extents, sizes, bytes }: StoredChunk): Frame[] {
    const whole = new Uint8Array(bytes);
    let at = 0;
    for (const extent of extents) {
      this.store.read(whole.subarray(at, at + extent.bytes), extent.position);
      at += extent.bytes;
    }
    return decodeChunk(whole, sizes);
  }

  read(chunk: StoredChunk): readonly Frame[] {
    return this.cached(chunk, () => this.load(chunk));
  }

  /** The frames that `load` gives, unless those for this object are still in memory. */
  cached(chunk: object, load: () => Frame[]): readonly Frame[] {
    let entry = this.cache.get(chunk);
    if (!entry) {
      // Room is made first, or three chunks of a huge fleet would be in memory for a moment.
      const [oldest] = this.cache.keys();
      if (this.cachedWeight > HUGE_UPDATES && this.cache.size > 1) this.uncache(oldest!);
      const frames = load();
      entry = { frames, weight: frames.reduce((sum, frame) => sum + weightOf(frame), 0) };
      this.cachedWeight += entry.weight;
    }
    this.cache.delete(chunk);
    this.cache.set(chunk, entry);
    for (const oldest of this.cache.keys()) {
      // Building one scene can need three chunks. Frames that list every vehicle, as those of a huge fleet do, need two.
      if (this.cachedWeight <= CACHED_UPDATES || this.cache.size <= (this.cachedWeight > HUGE_UPDATES ? 2 : 3)) break;
      this.uncache(oldest);
    }
    return entry.frames;
  }

  private uncache(chunk: object): void {
    this.cachedWeight -= this.cache.get(chunk)?.weight ?? 0;
    this.cache.delete(chunk);
  }

  drop(chunk: StoredChunk): void {
    chunk.isDropped = true;
    this.uncache(chunk);
    for (const extent of chunk.extents) {
      const last = this.free.at(-1);
      if (last && last.position + last.bytes === extent.position) last.bytes += extent.bytes;
      else this.free.push({ ...extent });
    }
  }

  close(): void {
    this.store.close();
    this.cache.clear();
  }
}
