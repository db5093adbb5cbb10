import { closeSync, openSync, readSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { temporaryFolder, writeAll } from "../files/index.js";
import { type Frame, FrameDecoder, FrameEncoder, inFile } from "../frame/index.js";

/** About 20 MB of frames: those round the time on screen. The system's own cache serves the rest. */
const CACHED_UPDATES = 350_000;
/** What a frame's own objects weigh, in updates. */
const FRAME_WEIGHT = 20;

/** Disk space is given back a segment at a time. */
interface Segment {
  file: number;
  bytes: number;
  dropped: boolean;
  remove(): void;
}

export interface StoredChunk {
  readonly segment: Segment;
  readonly position: number;
  /** The size of each frame's message. */
  readonly sizes: Uint32Array;
}

export const weightOf = (frame: Frame): number => frame.count + FRAME_WEIGHT;

function openSegment(): Segment {
  const folder = temporaryFolder();
  const file = openSync(join(folder.path, "timeline"), "wx+");
  // Where an open file can lose its name, even `kill -9` leaves nothing behind.
  if (process.platform !== "win32") folder.remove();
  const remove = () => {
    closeSync(file);
    folder.remove();
  };
  return { file, bytes: 0, dropped: false, remove };
}

/** Keeps chunks of frames on disk, and the most recently read in memory. Each chunk opens with a key frame. */
export class ChunkStore {
  bytes = 0;
  private readonly segments: Segment[] = [];
  /** The least recently used comes first. */
  private readonly cache = new Map<StoredChunk, { frames: Frame[]; weight: number }>();
  private cachedWeight = 0;

  constructor(private readonly segmentBytes: number) {}

  write(frames: readonly Frame[]): StoredChunk {
    const encoder = new FrameEncoder();
    const messages = frames.map((frame) => encoder.encode(frame));
    try {
      if ((this.segments.at(-1)?.bytes ?? this.segmentBytes) >= this.segmentBytes) this.segments.push(openSegment());
      const segment = this.segments.at(-1)!;
      const chunk = {
        segment,
        position: segment.bytes,
        sizes: Uint32Array.from(messages, (message) => message.length),
      };
      let position = chunk.position;
      for (const message of messages) {
        writeAll(segment.file, message, position);
        position += message.length;
      }
      this.bytes += position - segment.bytes;
      segment.bytes = position;
      return chunk;
    } catch (error) {
      throw inFile(`the temporary folder ${tmpdir()}`, error);
    }
  }

  read(chunk: StoredChunk): readonly Frame[] {
    let entry = this.cache.get(chunk);
    if (!entry) {
      const bytes = Buffer.allocUnsafe(chunk.sizes.reduce((sum, size) => sum + size, 0));
      readSync(chunk.segment.file, bytes, 0, bytes.length, chunk.position);
      const decoder = new FrameDecoder();
      let at = 0;
      const frames = Array.from(chunk.sizes, (size) => {
        at += size;
        return decoder.decode(bytes.subarray(at - size, at))!;
      });
      entry = { frames, weight: frames.reduce((sum, frame) => sum + weightOf(frame), 0) };
      this.cachedWeight += entry.weight;
    }
    this.cache.delete(chunk);
    this.cache.set(chunk, entry);
    for (const [oldest, { weight }] of this.cache) {
      // One look at the scene can need three chunks.
      if (this.cachedWeight <= CACHED_UPDATES || this.cache.size <= 3) break;
      this.cache.delete(oldest);
      this.cachedWeight -= weight;
    }
    return entry.frames;
  }

  /** False when there is nothing to drop. */
  dropOldestSegment(): boolean {
    const segment = this.segments.shift();
    if (!segment) return false;
    segment.dropped = true;
    segment.remove();
    this.bytes -= segment.bytes;
    return true;
  }

  close(): void {
    while (this.dropOldestSegment());
    this.cache.clear();
  }
}
