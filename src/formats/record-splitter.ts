import { InputError, LIMITS } from "../frame/index.js";
import { concatBytes } from "../text/index.js";

export const viewOf = (bytes: Uint8Array): DataView => new DataView(bytes.buffer, bytes.byteOffset, bytes.length);

/** Cuts a binary file into its records, wherever its chunks end. */
export class RecordSplitter {
  /** Where in the file the next record starts. */
  offset = 0;
  private waiting: Uint8Array[] = [];
  private waitingBytes = 0;
  private neededBytes = 0;

  /** `sizeAt` gives a whole record's size from its first `headBytes`. The file's first `skipBytes` are no record. */
  constructor(
    private readonly headBytes: number,
    private readonly sizeAt: (view: DataView, at: number) => number,
    private skipBytes = 0,
  ) {}

  /** Whether the bytes so far end inside a record. */
  get isInRecord(): boolean {
    return this.waitingBytes > 0 || this.skipBytes > 0;
  }

  /** Calls `take` with each record that this chunk completes. Throws at a size that no record can have. */
  feed(chunk: Uint8Array, take: (view: DataView, at: number, size: number) => void): void {
    const skipped = Math.min(this.skipBytes, chunk.length);
    this.skipBytes -= skipped;
    this.offset += skipped;
    this.waiting.push(chunk.subarray(skipped));
    this.waitingBytes += chunk.length - skipped;
    if (this.waitingBytes < this.neededBytes) return;
    const bytes = concatBytes(this.waiting);
    const view = viewOf(bytes);
    let at = 0;
    for (;;) {
      this.neededBytes = at + this.headBytes > bytes.length ? this.headBytes : this.sizeAt(view, at);
      if (this.neededBytes > LIMITS.recordBytes) throw new InputError(`a record claims ${this.neededBytes} bytes`);
      if (at + this.neededBytes > bytes.length) break;
      take(view, at, this.neededBytes);
      at += this.neededBytes;
      this.offset += this.neededBytes;
    }
    this.waiting = [bytes.subarray(at)];
    this.waitingBytes = bytes.length - at;
  }
}

/**
 * The results of `take` for each record, in batches. At a cut or a fault, it calls `onFault` with the place and cause.
 */
export async function* splitRecords<Result>(
  chunks: AsyncIterable<Uint8Array>,
  splitter: RecordSplitter,
  take: (view: DataView, at: number, size: number, results: Result[]) => void,
  onFault: (message: string) => void,
): AsyncIterable<Result[]> {
  for await (const chunk of chunks) {
    const results: Result[] = [];
    try {
      splitter.feed(chunk, (view, at, size) => take(view, at, size, results));
    } catch (error) {
      if (!(error instanceof InputError)) throw error;
      yield results;
      return onFault(`byte ${splitter.offset}: the file is damaged (${error.message})`);
    }
    yield results;
  }
  if (splitter.isInRecord) onFault(`byte ${splitter.offset}: the file is cut off, or still being written`);
}
