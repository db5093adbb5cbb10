import { InputError } from "../frame/index.js";
import {
  CsvRows,
  columnKey,
  decodeText,
  findHeader,
  formatCsv,
  guardText,
  LINE_BREAK,
  parseNumber,
  unguardText,
} from "../text/index.js";

export interface SheetRow {
  /** Stays with a row while it is edited, renamed or moved. It is not in the file. */
  id?: string;
  /** Its line in the file, from 1. */
  line: number;
  cells: string[];
  /** Set when the line could not be split into cells. `cells` then holds its text. */
  fault?: string;
}

/** A definition table as text: all that a save must keep, whether or not we understand it. */
export interface Sheet {
  /** The lines above the header. */
  preamble: string[];
  header: string[];
  rows: SheetRow[];
  separator: string;
  newline: string;
  /** Excel reads UTF-8 only after this mark. */
  byteOrderMark: boolean;
}

const OTHER_HEADERS: Record<string, string> = {
  vehicleasset: "asset",
  vehicleclass: "class",
  vehiclename: "name",
  colour: "color",
  alias: "aliases",
};

/** The column that a header's cell names: `Power_kW` gives `powerkw`. */
export function columnOf(headerCell: string): string {
  const { key } = columnKey(headerCell);
  return Object.hasOwn(OTHER_HEADERS, key) ? OTHER_HEADERS[key]! : key;
}

/** The host and each page make ids, and none may repeat another's. */
const ID_PREFIX = Math.random().toString(36).slice(2, 10);
let idsMade = 0;
export const newRowId = (): string => `${ID_PREFIX}-${(idsMade++).toString(36)}`;

export const isBlankRow = ({ cells }: Pick<SheetRow, "cells">): boolean => cells.every((cell) => cell.trim() === "");

/** With each row's `line` as a save would make it. */
export function renumbered(sheet: Sheet): Sheet {
  let next = sheet.preamble.length + 2;
  const rows = sheet.rows.map((row) => {
    const line = next++;
    for (const cell of row.cells) if (cell.includes("\n")) next += cell.split("\n").length - 1;
    return row.line === line ? row : { ...row, line };
  });
  return { ...sheet, rows };
}

/** An unquoted `(X=4.28,Y=1.79,Z=1.46)` was split at its commas. Its brackets leave no doubt about what was meant. */
function rejoinOsiBox(cells: string[], column: number): string[] {
  const parts = cells.slice(column, column + 3).join(",");
  if (column < 0 || cells[column]?.includes(")") || !/^\s*\(.*\)\s*$/.test(parts)) return cells;
  return cells.toSpliced(column, 3, parts);
}

export function readSheet(content: Uint8Array | string): Sheet {
  const text = typeof content === "string" ? content.replace(/^\ufeff/, "") : decodeText(content);
  const byteOrderMark = typeof content !== "string" && (content[0] ?? 0) >= 0xef;
  const newline = text.includes("\r\n") ? "\r\n" : "\n";
  if (text.trim() === "")
    return { preamble: [], header: ["name", "asset"], rows: [], separator: ",", newline, byteOrderMark };

  const lines = text.split(LINE_BREAK);
  const header = findHeader(lines, (keys) => {
    // Unreal's data tables head the column of names with dashes.
    const columns = keys.map(columnOf);
    return columns.includes("asset") && (columns.includes("name") || (keys[0] === "" && keys.includes("vehicleasset")));
  });
  if (!header) throw new InputError('line 1: no header with the columns "name" and "asset" was found');
  const splitter = new CsvRows(header);
  const rows = [...splitter.push(lines, 1), ...splitter.end()];
  const osiColumn = header.cells.map(columnOf).indexOf("osiboundingbox");
  for (const row of rows) if (!row.fault) row.cells = rejoinOsiBox(row.cells.map(unguardText), osiColumn);
  const preamble = lines.slice(0, header.line - 1);
  return { preamble, header: header.cells, rows, separator: header.separator, newline, byteOrderMark };
}

/** Keeps a spreadsheet from running a cell as a formula. A negative number is none. */
export const guardCell = (cell: string): string =>
  cell.startsWith("'") || Number.isNaN(parseNumber(cell)) ? guardText(cell) : cell;

/** The sheet as the text of a UTF-8 file. */
export function writeSheet({ preamble, header, rows, separator, newline, byteOrderMark }: Sheet): string {
  const text = [
    ...preamble.map((line) => line + newline),
    formatCsv([header], separator, newline),
    ...rows.map(({ cells, fault }) =>
      fault ? cells[0] + newline : formatCsv([cells.map(guardCell)], separator, newline),
    ),
  ].join("");
  return byteOrderMark || /\P{ASCII}/u.test(text) ? `\ufeff${text}` : text;
}
