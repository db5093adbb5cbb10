import { type FileHandle, open, stat } from "node:fs/promises";
import { setTimeout as sleep } from "node:timers/promises";
import { findWriter } from "./writers.js";

const CHUNK_BYTES = 2 ** 19;
/** So much of the start, and of what was last read, must stay the same for it to be the same run. */
const COMPARED_BYTES = 4096;
const LOOK_EVERY_MS = { following: 100, afterwards: 500 };
/**
 * Where no writer can be seen, how long a file may stand still before it is taken to have ended: one that has grown
 * while we read it, and one that has not, but stops in the middle of a record.
 */
const PATIENCE_MS = { grown: 15_000, unfinished: 1500 };

/** How a recording's bytes so far stop: with its format's closing mark, after a whole record, or anywhere. */
export type Ending = "closed" | "whole" | "open";

async function bytesAt(file: FileHandle, position: number, length: number): Promise<Buffer> {
  const { buffer, bytesRead } = await file.read(Buffer.allocUnsafe(length), 0, length, position);
  // A reader may keep a small piece, which must not hold on to a whole chunk's memory.
  return bytesRead < length ? Buffer.from(buffer.subarray(0, bytesRead)) : buffer;
}

/** Reads a file that may still be written, to the end that it comes to. */
export class GrowingFile {
  /** It is known to be written. */
  isGrowing = false;
  /** It was cut short, or has other bytes where some were read. Nothing more of it is read. */
  isReplaced = false;
  private position = 0;
  /** A reader may give up before, or take its bytes in another way. */
  private isReadToEnd = false;
  /** It has grown after a reading had ended. */
  private isResumed = false;
  private seen: { start: Buffer; end: Buffer } = { start: Buffer.alloc(0), end: Buffer.alloc(0) };

  /** `onCaughtUp` is called once in a reading, when all is read that a growing file had at first. */
  constructor(
    private readonly path: string,
    readonly stop: AbortSignal,
    private readonly onCaughtUp: () => void,
  ) {}

  private async isSame(file: FileHandle): Promise<boolean> {
    const { start, end } = this.seen;
    const now = await Promise.all([
      bytesAt(file, 0, start.length),
      bytesAt(file, this.position - end.length, end.length),
    ]);
    return start.equals(now[0]) && end.equals(now[1]);
  }

  private note(chunk: Buffer): void {
    const { start, end } = this.seen;
    this.position += chunk.length;
    this.seen = {
      start: Buffer.concat([start, chunk.subarray(0, COMPARED_BYTES - start.length)]),
      end: Buffer.concat([end, chunk.subarray(-COMPARED_BYTES)]).subarray(-COMPARED_BYTES),
    };
  }

  /** Whether another file has its name by now. One that was only moved away is still written. */
  private async hasLostName(file: FileHandle): Promise<boolean> {
    const named = await stat(this.path, { bigint: true }).catch(() => undefined);
    return named !== undefined && named.ino !== (await file.stat({ bigint: true })).ino;
  }

  /** From the start. `ending` tells how the chunks stop that have been taken so far, once inflated. */
  async *chunks(ending: () => Ending, isGzip: boolean): AsyncIterable<Uint8Array> {
    const file = await open(this.path);
    try {
      this.isReadToEnd = false;
      yield* this.follow(file, ending, isGzip);
      this.isReadToEnd = true;
    } finally {
      this.isGrowing = false;
      await file.close();
    }
  }

  private async *follow(file: FileHandle, ending: () => Ending, isGzip: boolean): AsyncIterable<Uint8Array> {
    const { size, mtimeMs } = await file.stat();
    const isStillOpen = findWriter(this.path);
    const { isResumed } = this;
    // By a clock of our own, since a file server's may differ.
    let changedAtMs = performance.now() - (isResumed ? 0 : Math.max(0, Date.now() - mtimeMs));
    let hasCaughtUp = false;
    this.position = 0;
    this.seen = { start: Buffer.alloc(0), end: Buffer.alloc(0) };
    this.isGrowing = isResumed || isStillOpen !== undefined;
    while (!this.stop.aborted) {
      // Asked first, so that what it writes just before it closes is still read.
      const hasWriter = isStillOpen?.() === true;
      const chunk = await bytesAt(file, this.position, CHUNK_BYTES);
      this.isReplaced = !(await this.isSame(file)) || (chunk.length === 0 && (await this.hasLostName(file)));
      if (this.isReplaced) return;
      this.note(chunk);
      if (chunk.length > 0 && this.position > size) [this.isGrowing, changedAtMs] = [true, performance.now()];
      if (chunk.length > 0) yield chunk;
      else {
        // A gzip's own end comes after the closing mark.
        if (ending() === "closed" && !(isGzip && hasWriter)) return;
        if (isStillOpen && !hasWriter) return;
        const patienceMs = this.isGrowing ? PATIENCE_MS.grown : ending() === "whole" ? 0 : PATIENCE_MS.unfinished;
        if (!hasWriter && performance.now() >= changedAtMs + patienceMs) return;
      }
      if (this.isGrowing && this.position >= size && !hasCaughtUp && ending() !== "closed") {
        hasCaughtUp = true;
        this.onCaughtUp();
      }
      if (chunk.length === 0) await sleep(LOOK_EVERY_MS.following);
    }
  }

  /** In place of a reading, for a file whose content is known by other means. */
  async passOver(): Promise<void> {
    const file = await open(this.path).catch(() => undefined);
    if (!file) return;
    try {
      this.position = (await file.stat()).size;
      const [start, end] = [0, Math.max(0, this.position - COMPARED_BYTES)].map((at) =>
        bytesAt(file, at, COMPARED_BYTES),
      );
      this.seen = { start: await start!, end: await end! };
      this.isReadToEnd = true;
    } finally {
      await file.close();
    }
  }

  /** After a reading has ended: waits for the file to change after all. True if it has grown, and is not replaced. */
  async growsAgain(): Promise<boolean> {
    while (this.isReadToEnd && !this.stop.aborted && !this.isReplaced) {
      await sleep(LOOK_EVERY_MS.afterwards, undefined, { ref: false });
      const file = await open(this.path).catch(() => undefined);
      if (!file) continue;
      try {
        this.isReplaced = !(await this.isSame(file));
        this.isResumed = !this.isReplaced && (await file.stat()).size > this.position;
        if (this.isResumed) return !this.stop.aborted;
      } finally {
        await file.close();
      }
    }
    return false;
  }
}
