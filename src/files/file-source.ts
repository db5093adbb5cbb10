import { createReadStream } from "node:fs";
import { open, readFile, stat } from "node:fs/promises";
import { basename } from "node:path";
import { InputError, LIMITS, withFile } from "../frame/index.js";
import { concatBytes, decodeText } from "../text/index.js";
import type { ByteSource } from "./byte-source.js";
import type { Ending, GrowingFile } from "./growing-file.js";
import { inflateChunks, inflateWhole, isGzip, tooLarge } from "./gzip.js";

const HEAD_BYTES = 64 * 1024;
/** Enough for a closing mark and what may follow it. */
const TAIL_BYTES = 256;

/** A whole file, inflated if it is gzipped. */
export function readWhole(path: string): Promise<Uint8Array> {
  return withFile(path, async () => {
    if ((await stat(path)).size > LIMITS.wholeFileBytes) throw new InputError(tooLarge("it"));
    return inflateWhole(await readFile(path));
  });
}

export const readText = async (path: string): Promise<string> => decodeText(await readWhole(path));

async function readAt(path: string, offset: number, length: number): Promise<Uint8Array> {
  if (!(offset >= 0 && length >= 0 && length <= LIMITS.wholeFileBytes))
    throw new InputError("it points outside itself");
  const file = await open(path);
  try {
    const { buffer, bytesRead } = await file.read(Buffer.alloc(length), 0, length, offset);
    return buffer.subarray(0, bytesRead);
  } finally {
    await file.close();
  }
}

export class FileSource implements ByteSource {
  readonly stem: string;
  head: Uint8Array = new Uint8Array();
  /** What is wrong with the file's gzip stream, once that is known. */
  gzipFault: string | undefined;
  private bytesRead = 0;
  private followed: { file: GrowingFile; endingOf(tail: Buffer): Ending } | undefined;

  private constructor(
    readonly path: string,
    readonly size: number,
    private readonly gzipped: boolean,
  ) {
    this.stem = basename(path)
      .replace(/\.gz$/i, "")
      .replace(/(?<=.)\.[^.]*$/, "");
  }

  static open(path: string): Promise<FileSource> {
    return withFile(path, async () => {
      const stats = await stat(path);
      if (!stats.isFile() && !stats.isDirectory())
        throw new InputError("this is a pipe or a device; save it to a file first");
      const start = await readAt(path, 0, HEAD_BYTES);
      const source = new FileSource(path, stats.size, isGzip(start));
      source.head = start;
      if (source.gzipped) {
        source.head = new Uint8Array();
        for await (const chunk of source.chunks()) {
          source.head = concatBytes([source.head, chunk]).subarray(0, HEAD_BYTES);
          if (source.head.length === HEAD_BYTES) break;
        }
        source.bytesRead = 0;
      }
      return source;
    });
  }

  get truncated(): boolean {
    return this.gzipFault !== undefined || this.followed?.file.isReplaced === true;
  }

  get isGrowing(): boolean {
    return this.followed?.file.isGrowing === true;
  }

  /** Its following was called off, so its chunks may have ended early. */
  get isStopped(): boolean {
    return this.followed?.file.stop.aborted === true;
  }

  /** Has `chunks` go on for as long as the file is written. */
  follow(file: GrowingFile, endingOf: (tail: Buffer) => Ending): void {
    this.followed = { file, endingOf };
  }

  /** From 0 to 1. */
  get progress(): number {
    return Math.min(1, this.bytesRead / (this.size || 1));
  }

  private async *counted(chunks: AsyncIterable<Uint8Array>): AsyncIterable<Uint8Array> {
    this.bytesRead = 0;
    for await (const chunk of chunks) {
      this.bytesRead += chunk.length;
      yield chunk;
    }
  }

  private inflated(raw: AsyncIterable<Uint8Array>): AsyncIterable<Uint8Array> {
    if (!this.gzipped) return this.counted(raw);
    this.gzipFault = undefined;
    return inflateChunks(this.counted(raw), (cause) => {
      this.gzipFault = cause;
    });
  }

  async *chunks(): AsyncIterable<Uint8Array> {
    const { followed } = this;
    if (!followed) return yield* this.inflated(createReadStream(this.path, { highWaterMark: 2 ** 19 }));
    let tail = Buffer.alloc(0);
    for await (const chunk of this.inflated(followed.file.chunks(() => followed.endingOf(tail), this.gzipped))) {
      tail = Buffer.concat([tail, chunk.subarray(-TAIL_BYTES)]).subarray(-TAIL_BYTES);
      yield chunk;
    }
  }

  async randomAccess(): ReturnType<ByteSource["randomAccess"]> {
    if (this.gzipped) {
      const bytes = await readWhole(this.path);
      return { size: bytes.length, read: async (offset, length) => bytes.subarray(offset, offset + length) };
    }
    const read = (offset: number, length: number) => {
      if (offset + length < this.size) this.bytesRead = offset + length;
      return readAt(this.path, offset, length);
    };
    return { size: this.size, read };
  }
}
