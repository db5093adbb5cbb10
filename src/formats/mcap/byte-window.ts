import { concatBytes } from "../../text/index.js";

/** Lets a reader look ahead in a file that comes in pieces. Positions count from the start of the file. */
export class ByteWindow {
  private readonly pieces: AsyncIterator<Uint8Array>;
  private bytes: Uint8Array = new Uint8Array();
  private start = 0;

  constructor(pieces: AsyncIterable<Uint8Array>) {
    this.pieces = pieces[Symbol.asyncIterator]();
  }

  /** How far the file has been read: its size, once a `read` has come short. */
  get end(): number {
    return this.start + this.bytes.length;
  }

  /** Fewer than `length` bytes only at the end of the file. They are never overwritten. */
  async read(position: number, length: number): Promise<Uint8Array> {
    const parts = [this.bytes];
    for (let end = this.end; end < position + length; ) {
      const piece = await this.pieces.next();
      if (piece.done) break;
      parts.push(piece.value);
      end += piece.value.length;
    }
    this.bytes = concatBytes(parts);
    return this.bytes.subarray(position - this.start, position - this.start + length);
  }

  /** Nothing before this position will be read again. */
  release(position: number): void {
    const count = Math.min(position - this.start, this.bytes.length);
    this.bytes = this.bytes.subarray(count);
    this.start += count;
  }

  async close(): Promise<void> {
    await this.pieces.return?.();
  }
}
