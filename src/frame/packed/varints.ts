import { InputError } from "../errors.js";

/*
 * Whole numbers in base 128, low digits first, the top bit set on all but the last. 0 is NaN; 1, 2, 3, 4, 5 are
 * 0, -1, 1, -2, 2. Arithmetic and not shifts, since millimetres of UTM pass 32 bits.
 */

const CUT_OFF = "a frame ends in the middle of its numbers";

export class VarintWriter {
  private readonly buffer: Uint8Array;
  private length = 0;

  /** A number takes at most eight bytes. */
  constructor(capacity: number) {
    this.buffer = new Uint8Array(capacity);
  }

  get bytes(): Uint8Array {
    return this.buffer.subarray(0, this.length);
  }

  write(value: number): void {
    let code = value >= 0 ? 2 * value + 1 : -2 * value || 0;
    for (; code >= 128; code = Math.floor(code / 128)) this.buffer[this.length++] = (code % 128) + 128;
    this.buffer[this.length++] = code;
  }

  writeFloats({ buffer, byteOffset, byteLength }: Float64Array): void {
    this.buffer.set(new Uint8Array(buffer, byteOffset, byteLength), this.length);
    this.length += byteLength;
  }
}

export class VarintReader {
  private at = 0;

  constructor(private readonly bytes: Uint8Array) {}

  read(): number {
    // Most residuals take one byte.
    const first = this.at < this.bytes.length ? this.bytes[this.at]! : 0;
    if (first === 0 || first >= 128) return this.readLong();
    this.at++;
    return first & 1 ? first >> 1 : -(first >> 1);
  }

  private readLong(): number {
    let code = 0;
    for (let scale = 1; this.at < this.bytes.length && scale < 2 ** 56; scale *= 128) {
      const byte = this.bytes[this.at++]!;
      code += (byte & 127) * scale;
      if (byte < 128) return code === 0 ? Number.NaN : code % 2 ? (code - 1) / 2 : -code / 2;
    }
    throw new InputError(CUT_OFF);
  }

  readFloats(count: number): Float64Array {
    const floats = new Float64Array(count);
    if (this.at + floats.byteLength > this.bytes.length) throw new InputError(CUT_OFF);
    new Uint8Array(floats.buffer).set(this.bytes.subarray(this.at, this.at + floats.byteLength));
    this.at += floats.byteLength;
    return floats;
  }
}
