import { type DecimalMark, parseNumber } from "./numbers.js";
import { TextCache } from "./text-cache.js";

/** The bundler writes an enum's values into the loops, and a constant's not. */
enum Byte {
  LF = 10,
  CR = 13,
  MINUS = 45,
  POINT = 46,
  ZERO = 48,
}
/** Up to so many digits a whole number is exact, and so is its quotient by a power of ten. */
const EXACT_DIGITS = 15;
const POWERS_OF_TEN = Float64Array.from({ length: EXACT_DIGITS + 1 }, (_, power) => Number(`1e${power}`));

/**
 * One row of a table, reused for the next. A line without quotes is read from its bytes: with a string for each cell,
 * reading a large file takes several times as long.
 */
export class Row {
  /** Its line in a text file, or else its number, from 1. */
  line = 0;
  /** Set where it is of another file than the one that is being read. */
  file: string | undefined;
  count = 0;
  /** Set when it could not be split into cells. */
  fault: string | undefined;
  /** It is the file's last, and no line break follows it. */
  mayBeCut = false;
  private bytes: Uint8Array = new Uint8Array();
  /** Where each cell begins in `bytes`, and one more for the end. */
  private readonly starts: number[] = [0];
  /** Each cell that is a plain decimal. NaN for any other. */
  private readonly numbers: number[] = [Number.NaN];
  private split: readonly string[] | undefined;
  private texts: TextCache | undefined;

  /** Takes the line that begins at `start`, which has a line break and no quote. Gives where the next begins. */
  scan(bytes: Uint8Array, start: number, separator: number, line: number): number {
    const { starts, numbers } = this;
    let count = 0;
    let at = start;
    let byte = 0;
    do {
      starts[count] = at;
      byte = bytes[at++]!;
      const sign = byte === Byte.MINUS ? -1 : 1;
      if (sign < 0) byte = bytes[at++]!;
      let whole = 0;
      let digits = 0;
      for (; byte >= Byte.ZERO && byte < Byte.ZERO + 10; byte = bytes[at++]!, digits++)
        whole = 10 * whole + (byte - Byte.ZERO);
      const point = digits;
      if (byte === Byte.POINT)
        for (byte = bytes[at++]!; byte >= Byte.ZERO && byte < Byte.ZERO + 10; byte = bytes[at++]!, digits++)
          whole = 10 * whole + (byte - Byte.ZERO);
      for (; byte !== separator && byte !== Byte.LF && byte !== Byte.CR; byte = bytes[at++]!) digits = 0;
      numbers[count++] =
        digits === 0 || digits > EXACT_DIGITS ? Number.NaN : (sign * whole) / POWERS_OF_TEN[digits - point]!;
    } while (byte === separator);
    starts[count] = at;
    this.bytes = bytes;
    this.count = count;
    this.line = line;
    this.split = this.fault = undefined;
    if (byte === Byte.LF) return at;
    let end = at;
    while (bytes[end] === Byte.CR) end++;
    return bytes[end] === Byte.LF ? end + 1 : at;
  }

  set(cells: readonly string[], line: number, fault?: string): this {
    this.split = cells;
    this.count = cells.length;
    this.line = line;
    this.fault = fault;
    return this;
  }

  /** As written. Empty past the row's end. */
  cell(index: number): string {
    if (index >= this.count) return "";
    if (this.split) return this.split[index]!;
    this.texts ??= new TextCache();
    return this.texts.text(this.bytes, this.starts[index]!, this.starts[index + 1]! - 1);
  }

  get cells(): string[] {
    return Array.from({ length: this.count }, (_, index) => this.cell(index));
  }

  /** Whether the cell is written as `text`. */
  has(index: number, text: string): boolean {
    if (this.split || index >= this.count) return this.cell(index) === text;
    const { bytes } = this;
    const start = this.starts[index]!;
    const length = this.starts[index + 1]! - 1 - start;
    for (let at = 0; at < length; at++) {
      if (bytes[start + at]! > 127) return this.cell(index) === text;
      if (bytes[start + at] !== text.charCodeAt(at)) return false;
    }
    return length === text.length;
  }

  /** What `parseNumber` gives for the cell. */
  number(index: number, mark: DecimalMark | undefined): number {
    const plain = this.split || mark === "," || index >= this.count ? Number.NaN : this.numbers[index]!;
    return Number.isNaN(plain) ? parseNumber(this.cell(index), mark) : plain;
  }
}
