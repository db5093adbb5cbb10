import type { Polyline } from "./network.js";

/** Writes values into four byte arrays, one for each kind, which a `ColumnReader` reads back in the same order. */
export class ColumnWriter {
  private readonly integers: number[] = [];
  private readonly numbers: number[] = [];
  private readonly lines: Polyline[] = [];
  private readonly texts = new Map<string, number>();

  /** From 0 to 2³¹, or none. */
  index(value: number | undefined): void {
    this.integers.push(value ?? -1);
  }

  number(value: number): void {
    this.numbers.push(value);
  }

  optionalNumber(value: number | undefined): void {
    this.index(Number(value !== undefined));
    if (value !== undefined) this.number(value);
  }

  text(value: string | undefined): void {
    if (value !== undefined && !this.texts.has(value)) this.texts.set(value, this.texts.size);
    this.index(value === undefined ? undefined : this.texts.get(value));
  }

  line(line: Polyline): void {
    this.index(line.length);
    this.lines.push(line);
  }

  indexes(values: readonly number[]): void {
    this.index(values.length);
    for (const value of values) this.index(value);
  }

  list<T>(items: readonly T[], write: (item: T) => void): void {
    this.index(items.length);
    for (const item of items) write(item);
  }

  finish(): Uint8Array[] {
    const points = new Float64Array(this.lines.reduce((sum, { length }) => sum + length, 0));
    let at = 0;
    for (const line of this.lines) {
      points.set(line, at);
      at += line.length;
    }
    const texts = new TextEncoder().encode(JSON.stringify([...this.texts.keys()]));
    const columns = [new Int32Array(this.integers), new Float64Array(this.numbers), points];
    return [...columns.map(({ buffer }) => new Uint8Array(buffer)), texts];
  }
}

/** So many byte arrays make one set of columns. */
export const COLUMN_COUNT = 4;

/** Each byte array must be the whole of its buffer. The lines that it gives are views of one. */
export class ColumnReader {
  private readonly integers: Int32Array;
  private readonly numbers: Float64Array;
  private readonly points: ArrayBufferLike;
  private readonly texts: readonly string[];
  private integerAt = 0;
  private numberAt = 0;
  private pointAt = 0;

  constructor([integers, numbers, points, texts]: readonly Uint8Array[]) {
    this.integers = new Int32Array(integers!.buffer);
    this.numbers = new Float64Array(numbers!.buffer);
    this.points = points!.buffer;
    this.texts = JSON.parse(new TextDecoder().decode(texts));
  }

  index(): number {
    return this.integers[this.integerAt++]!;
  }

  optionalIndex(): number | undefined {
    const index = this.index();
    return index < 0 ? undefined : index;
  }

  number(): number {
    return this.numbers[this.numberAt++]!;
  }

  optionalNumber(): number | undefined {
    return this.index() ? this.number() : undefined;
  }

  text<Text extends string = string>(): Text {
    return this.texts[this.index()] as Text;
  }

  optionalText(): string | undefined {
    const index = this.index();
    return index < 0 ? undefined : this.texts[index];
  }

  line(): Polyline {
    const line = new Float64Array(this.points, this.pointAt, this.index());
    this.pointAt += line.byteLength;
    return line;
  }

  indexes(): number[] {
    const values = new Array<number>(this.index());
    for (let at = 0; at < values.length; at++) values[at] = this.index();
    return values;
  }

  list<T>(read: () => T): T[] {
    return Array.from({ length: this.index() }, read);
  }
}
