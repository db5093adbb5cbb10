import { type DecimalMark, parseNumber } from "./numbers.js";

const [SPACE, MINUS, POINT, ZERO] = [32, 45, 46, 48];
/** Up to so many digits a whole number is exact, and so is its quotient by a power of ten. */
const EXACT_DIGITS = 15;
const POWERS_OF_TEN = Array.from({ length: EXACT_DIGITS + 1 }, (_, power) => Number(`1e${power}`));

/**
 * One row of a table, reused for the next. A line without quotes is read in place: with a string for each cell, reading
 * a large file takes twice as long.
 */
export class Row {
  /** Its line in a text file, or else its number, from 1. */
  line = 0;
  count = 0;
  /** Set when it could not be split into cells. */
  fault: string | undefined;
  /** It is the file's last, and no line break follows it. */
  mayBeCut = false;
  private text = "";
  /** Where each cell begins in `text`, and one more for the end. */
  private readonly starts: number[] = [0];
  private split: readonly string[] | undefined;

  /** Takes a line that holds no quote. */
  scan(text: string, separator: string, line: number): this {
    const { starts } = this;
    let count = 0;
    for (let at = text.indexOf(separator); at >= 0; at = text.indexOf(separator, at + 1)) starts[++count] = at + 1;
    starts[++count] = text.length + 1;
    this.text = text;
    this.count = count;
    this.line = line;
    this.split = this.fault = undefined;
    return this;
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
    return this.split ? this.split[index]! : this.text.slice(this.starts[index], this.starts[index + 1]! - 1);
  }

  get cells(): string[] {
    return Array.from({ length: this.count }, (_, index) => this.cell(index));
  }

  /** Whether the cell is written as `text`. */
  has(index: number, text: string): boolean {
    if (this.split || index >= this.count) return this.cell(index) === text;
    const start = this.starts[index]!;
    return this.starts[index + 1]! - 1 - start === text.length && this.text.startsWith(text, start);
  }

  /** What `parseNumber` gives for the cell. */
  number(index: number, mark: DecimalMark | undefined): number {
    if (this.split || mark === "," || index >= this.count) return parseNumber(this.cell(index), mark);
    const { text } = this;
    const end = this.starts[index + 1]! - 1;
    let at = this.starts[index]!;
    while (at < end && text.charCodeAt(at) === SPACE) at++;
    const isNegative = at < end && text.charCodeAt(at) === MINUS;
    let whole = 0;
    let digits = 0;
    let point = -1;
    for (at += Number(isNegative); at < end; at++) {
      const code = text.charCodeAt(at);
      if (code >= ZERO && code < ZERO + 10) {
        whole = 10 * whole + code - ZERO;
        digits++;
      } else if (code === POINT && point < 0) point = digits;
      else break;
    }
    if (at < end || digits > EXACT_DIGITS) return parseNumber(this.cell(index), mark);
    if (digits === 0) return Number.NaN;
    const value = point < 0 ? whole : whole / POWERS_OF_TEN[digits - point]!;
    return isNegative ? -value : value;
  }
}
