import { InputError, LIMITS } from "../../frame/index.js";
import { type DateOrder, parseDate, type Row } from "../../text/index.js";
import { badCell, secondsOfText } from "./cells.js";
import { type Column, scaled } from "./columns.js";
import type { Spelling } from "./plan.js";

const [HOUR_S, DAY_S] = [3600, 86_400];

/** From one date to another. Of the two ways to read 01/05/2024, the one that makes them nearer counts. */
function secondsBetween(first: string, other: string): number {
  const spans = (["dmy", "mdy"] as DateOrder[]).map(
    (order) => parseDate(`${other} 00:00`, order) - parseDate(`${first} 00:00`, order),
  );
  return spans.filter((span) => !Number.isNaN(span)).sort((a, b) => Math.abs(a) - Math.abs(b))[0] ?? 0;
}

/** Reads the time column, in seconds or frames. */
export class TimeReader {
  /** Whether every time so far was a whole number, as those are that count frames. */
  hasWholeTimes = true;
  private readonly last = { cell: "", value: Number.NaN };
  private readonly dates = new Map<string, number>();
  /** The hours of the day that its clock times lay in. */
  private readonly hours = new Set<number>();

  constructor(
    private readonly column: Column,
    /** A column of dates, which carries clock times over midnight, or -1. */
    private readonly dateIndex: number,
    private readonly spelling: Spelling,
  ) {}

  private ofText(row: Row): number {
    const { last, dates, spelling } = this;
    const cell = row.cell(this.column.index);
    const text = spelling.isCompactClock ? cell.replace(/^\s*(\d\d)(\d\d)/, "$1:$2:") : cell;
    if (cell !== last.cell)
      Object.assign(last, { cell, value: secondsOfText(text, spelling.mark, spelling.dateOrder) });
    if (!(last.value < DAY_S)) return last.value;
    const date = this.dateIndex < 0 ? "" : row.cell(this.dateIndex).trim();
    if (!date) this.hours.add(Math.floor(last.value / HOUR_S));
    else if (!dates.has(date)) dates.set(date, secondsBetween(dates.keys().next().value ?? date, date));
    return last.value + (dates.get(date) ?? 0);
  }

  read(row: Row): number {
    const { column, spelling } = this;
    const { mark, timeFactor, isCompactClock } = spelling;
    const number = isCompactClock ? Number.NaN : row.number(column.index, mark);
    if (!Number.isInteger(number) || timeFactor !== 1) this.hasWholeTimes = false;
    const value = Number.isNaN(number) ? this.ofText(row) : timeFactor === 1 ? number : scaled(number, timeFactor);
    if (Math.abs(value) <= LIMITS.time) return value;
    const cell = row.cell(column.index);
    if (!cell.trim()) throw new InputError(`${column.title} is missing`);
    throw badCell(
      column,
      cell,
      Number.isNaN(value) ? "is not a number, a clock time or a date" : "is too large for a time",
    );
  }

  get warning(): string | undefined {
    const { hours, column } = this;
    if (!hours.has(0) || !hours.has(23) || hours.has(12)) return undefined;
    return `"${column.title}" seems to pass midnight, and no column gives the date, so what is after midnight is played first`;
  }
}
