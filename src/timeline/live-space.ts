import { InputError } from "../frame/index.js";
import type { ChunkStore, encodeChunk, StoredChunk } from "./chunk-store.js";

/** Holds a live run within its cap and its disk, by dropping as few of its oldest chunks as will do. */
export class LiveSpace {
  bytes = 0;
  hasDropped = false;
  /** Why the disk has taken no more, once that has happened. */
  diskFault: string | undefined;
  /** What the run can grow to: its cap, or less if the disk is smaller. */
  roomBytes: number;
  /** The oldest first. */
  private readonly chunks: StoredChunk[] = [];

  constructor(
    private readonly store: ChunkStore,
    readonly capBytes: number,
    private readonly onDropped: () => void,
  ) {
    this.roomBytes = capBytes;
  }

  /** Undefined if the disk is full, and nothing may be dropped for it, or nothing is left to drop. */
  write(encoded: ReturnType<typeof encodeChunk>, mayDrop: boolean): StoredChunk | undefined {
    this.dropWhile(() => this.bytes + encoded.bytes > this.capBytes);
    let chunk = this.tryWrite(encoded);
    if (!chunk && mayDrop) {
      this.dropWhile(() => this.store.reusableBytes < encoded.bytes);
      chunk = this.tryWrite(encoded);
    }
    if (!chunk) return undefined;
    this.chunks.push(chunk);
    this.bytes += chunk.bytes;
    this.roomBytes = Math.min(this.capBytes, this.bytes + this.store.freeBytes);
    return chunk;
  }

  private tryWrite(encoded: ReturnType<typeof encodeChunk>): StoredChunk | undefined {
    try {
      return this.store.write(encoded);
    } catch (error) {
      if (!(error instanceof InputError)) throw error;
      this.diskFault = error.message;
      return undefined;
    }
  }

  private dropWhile(isNeeded: () => boolean): void {
    while (this.chunks.length > 0 && isNeeded()) {
      const oldest = this.chunks.shift()!;
      this.store.drop(oldest);
      this.bytes -= oldest.bytes;
      this.hasDropped = true;
      this.onDropped();
    }
  }
}
