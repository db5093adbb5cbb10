import { columnKey, type DecimalMark, decimalMarkOf, parseNumber } from "../text/index.js";
import { columnOf, type Sheet } from "./sheet.js";

const SIZES = ["length", "width", "height"];
/** The other columns of numbers, each with the ways to write its one unit. */
const PLAIN_UNITS: Record<string, string[]> = {
  powerkw: ["", "kw"],
  masskg: ["", "kg"],
  turn: ["", "°", "deg", "degrees"],
  weight: ["", "%"],
};
const NUMBERS = [...SIZES, ...Object.keys(PLAIN_UNITS)];
const METRES: Record<string, number> = { "": 1, m: 1, cm: 0.01, mm: 0.001, ft: 0.3048, in: 0.0254 };

/** A key for each column, which stays while columns come and go. A repeated title is numbered. */
export function columnKeys(header: readonly string[]): string[] {
  const columns = header.map(columnOf);
  // Unreal's data tables head the column of names with dashes.
  if (!columns.includes("name")) columns[0] = "name";
  return columns.map((column, at) => {
    const earlier = columns.slice(0, at).filter((other) => other === column).length;
    return earlier > 0 ? `${column}#${earlier + 1}` : column;
  });
}

export const isNumberColumn = (key: string): boolean => NUMBERS.includes(key);

/** The decimal mark of these rows' numbers, if they leave no doubt. `keys` names their columns. */
export function markOfRows(keys: readonly string[], rows: readonly (readonly string[])[]): DecimalMark | undefined {
  const numeric = keys.flatMap((key, at) => (isNumberColumn(key) ? at : []));
  return decimalMarkOf(rows.flatMap((cells) => numeric.map((at) => cells[at] ?? "")));
}

export const markOfSheet = ({ header, rows }: Sheet): DecimalMark | undefined =>
  markOfRows(
    columnKeys(header),
    rows.map(({ cells }) => cells),
  );

/** How a column's numbers are written: its title holds their unit. */
export interface Notation {
  title: string;
  mark?: DecimalMark;
}

/** What turns a number under one title into one under the other. NaN if their units cannot be compared. */
export function unitFactor(key: string, fromTitle: string, toTitle: string): number {
  const [from, to] = [columnKey(fromTitle).unit, columnKey(toTitle).unit];
  if (from === to) return 1;
  if (SIZES.includes(key)) return Number(METRES[from]) / Number(METRES[to]);
  return !isNumberColumn(key) || [from, to].every((unit) => PLAIN_UNITS[key]!.includes(unit)) ? 1 : Number.NaN;
}

/** A cell's text as another table would write the same value. What is no number stays as it is. */
export function convertCell(text: string, key: string, from: Notation, to: Notation): string {
  if (!isNumberColumn(key)) return text;
  const factor = from.title === to.title ? 1 : unitFactor(key, from.title, to.title);
  if (factor === 1 && (!to.mark || !from.mark || from.mark === to.mark)) return text;
  const value = parseNumber(text, from.mark) * factor;
  return Number.isFinite(value) ? String(Number(value.toPrecision(12))).replace(".", to.mark ?? ".") : text;
}
