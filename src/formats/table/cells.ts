import { InputError, LIMITS, parseJson } from "../../frame/index.js";
import { type DateOrder, type DecimalMark, parseDate, parseTime, type Row, unguardText } from "../../text/index.js";
import { type Column, scaled } from "./columns.js";

const NO_VALUE = /^(nan|n\/?a|#n\/a|null|none|-)?$/i;

/** A bad value, named by its column as the user wrote both. */
export const badCell = ({ title }: Column, cell: string, cause: string): InputError =>
  new InputError(`${title} "${cell.trim().slice(0, 80)}" ${cause}`);

export const textIn = (row: Row, column: Column | undefined): string =>
  column ? unguardText(row.cell(column.index).trim()) : "";

/** pandas writes a column of whole numbers with a point, once one of them is missing. */
export const withoutPoint = (text: string): string => text.replace(/^(\d+)[.,]0+$/, "$1");

/** In our unit. NaN for a cell that says nothing. */
export function numberIn(row: Row, column: Column, mark: DecimalMark | undefined): number {
  const value = row.number(column.index, mark);
  if (Math.abs(value) <= LIMITS.coordinate) return column.factor === 1 ? value : scaled(value, column.factor);
  const cell = row.cell(column.index);
  if (NO_VALUE.test(cell.trim())) return Number.NaN;
  throw badCell(column, cell, Number.isNaN(value) ? "is not a number" : "is too large");
}

/** Seconds from a clock time or a date. A stopwatch's `01:30.5` is minutes, as its fraction shows. */
export function secondsOfText(cell: string, mark?: DecimalMark, order?: DateOrder): number {
  // pandas writes a duration so.
  const text = cell.trim().replace(/^(\d+) days?,? (?=\d\d?:)/, "$1:");
  const seconds = parseTime(/^\d+:\d\d[.,]\d+$/.test(text) ? `0:${text}` : text, mark);
  return Number.isNaN(seconds) ? parseDate(text, order) : seconds;
}

export function flagOf(text: string, column: Column): boolean {
  if (/^(0([.,]0+)?|false|no|falsch|faux)?$/i.test(text)) return false;
  if (/^(1([.,]0+)?|true|yes|wahr|vrai)$/i.test(text)) return true;
  throw badCell(column, text, "is neither true nor false");
}

export const listOf = (text: string): unknown => (text.startsWith('["') ? parseJson(text) : text.split("|"));
