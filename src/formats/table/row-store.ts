import { closeSync, openSync, readSync, writeSync } from "node:fs";
import { join } from "node:path";
import { temporaryFolder } from "../../files/index.js";

/** So many numbers are sorted in memory at a time, and read back at a time from each sorted part on disk. */
const HELD = 2 ** 21;
const READ = 2 ** 14;

/** One sorted part. Its next record is at `at` in `values`. */
interface Cursor {
  values: Float64Array;
  at: number;
  end: number;
  /** False when there is no more. */
  refill(): boolean;
}

/** A stable counting sort: a table has far fewer times than rows. */
function sortedByTime(values: Float64Array, width: number, sorted: Float64Array): Float64Array {
  const count = values.length / width;
  const ids = new Map<number, number>();
  const idOfRow = new Uint32Array(count);
  /** By the id of a time: how many rows have it, and then where its next one goes. */
  const places: number[] = [];
  for (let row = 0; row < count; row++) {
    let id = ids.get(values[row * width]!);
    if (id === undefined) {
      id = places.push(0) - 1;
      ids.set(values[row * width]!, id);
    }
    idOfRow[row] = id;
    places[id]!++;
  }
  let start = 0;
  for (const time of Float64Array.from(ids.keys()).sort()) {
    const id = ids.get(time)!;
    [places[id], start] = [start, start + places[id]!];
  }
  for (let row = 0; row < count; row++) {
    const to = width * places[idOfRow[row]!]!++;
    for (let at = 0; at < width; at++) sorted[to + at] = values[row * width + at]!;
  }
  return sorted;
}

/** Takes records of numbers in any order, and gives them back by their first, the time. What memory cannot hold goes to disk. */
export class RowStore {
  private values: Float64Array;
  /** What the next sort writes into. */
  private spare: Float64Array | undefined;
  private end = 0;
  private isSorted = true;
  private disk: { folder: ReturnType<typeof temporaryFolder>; file: number; ends: number[] } | undefined;

  constructor(private readonly width: number) {
    this.values = new Float64Array(16 * width);
  }

  get isEmpty(): boolean {
    return this.end === 0;
  }

  add(record: Float64Array): void {
    const { width } = this;
    if (this.end === this.values.length) this.makeRoom();
    const { values, end } = this;
    if (end > 0 && record[0]! < values[end - width]!) this.isSorted = false;
    for (let at = 0; at < width; at++) values[end + at] = record[at]!;
    this.end = end + width;
  }

  private get sorted(): Float64Array {
    if (!this.isSorted) {
      const into = this.spare?.length === this.values.length ? this.spare : new Float64Array(this.values.length);
      [this.spare, this.values] = [this.values, sortedByTime(this.values.subarray(0, this.end), this.width, into)];
    }
    this.isSorted = true;
    return this.values.subarray(0, this.end);
  }

  private makeRoom(): void {
    if (2 * this.end <= HELD) {
      const before = this.values;
      this.values = new Float64Array(2 * this.end);
      this.values.set(before);
      return;
    }
    const folder = this.disk?.folder ?? temporaryFolder();
    this.disk ??= { folder, file: openSync(join(folder.path, "rows"), "w+"), ends: [] };
    const bytes = new Uint8Array(this.sorted.buffer, 0, 8 * this.end);
    for (let written = 0; written < bytes.length; ) written += writeSync(this.disk.file, bytes, written);
    this.disk.ends.push((this.disk.ends.at(-1) ?? 0) + this.end);
    this.end = 0;
  }

  private cursorOnDisk(from: number, to: number): Cursor {
    const values = new Float64Array(Math.ceil(READ / this.width) * this.width);
    let position = from;
    const cursor: Cursor = {
      ...{ values, at: 0, end: 0 },
      refill: () => {
        [cursor.at, cursor.end] = [0, Math.min(values.length, to - position)];
        readSync(this.disk!.file, values, 0, 8 * cursor.end, 8 * position);
        position += cursor.end;
        return cursor.end > 0;
      },
    };
    cursor.refill();
    return cursor;
  }

  /** Has `take` see all records of one time, in the order that they came in, and then yields that time. */
  *times(take: (values: Float64Array, at: number) => void): Generator<number> {
    const { width } = this;
    let cursors: Cursor[] = [
      ...(this.disk?.ends.map((end, part, ends) => this.cursorOnDisk(ends[part - 1] ?? 0, end)) ?? []),
      { values: this.sorted, at: 0, end: this.end, refill: () => false },
    ];
    for (;;) {
      cursors = cursors.filter(({ at, end }) => at < end);
      if (cursors.length === 0) return;
      const time = cursors.reduce((least, { values, at }) => Math.min(least, values[at]!), Number.POSITIVE_INFINITY);
      for (const cursor of cursors) {
        while (cursor.values[cursor.at] === time) {
          take(cursor.values, cursor.at);
          cursor.at += width;
          if (cursor.at === cursor.end && !cursor.refill()) break;
        }
      }
      yield time;
    }
  }

  close(): void {
    if (this.disk) closeSync(this.disk.file);
    this.disk?.folder.remove();
    this.disk = undefined;
  }
}
