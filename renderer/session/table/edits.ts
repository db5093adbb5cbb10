import type { Appearance } from "../../../src/frame/index.js";
import {
  columnKeys,
  convertCell,
  markOfSheet,
  newRowId,
  renumbered,
  type Sheet,
  type SheetRow,
} from "../../../src/vehicle-manager/index.js";
import { columnsOf } from "./columns.js";

/*
 * Each edit gives a new sheet and leaves the old one for Undo, or gives the same sheet if nothing changes. Rows are
 * given by their place in the file, and columns by their key.
 */

export const cellOf = (sheet: Sheet, row: number, column: string): string =>
  sheet.rows[row]?.cells[columnKeys(sheet.header).indexOf(column)]?.trim() ?? "";

/** Every row's name, as names are compared. */
export function namesOf({ header, rows }: Sheet): string[] {
  const column = columnKeys(header).indexOf("name");
  return rows.map(({ cells }) => cells[column]?.trim().toLowerCase() ?? "");
}

export const rowNamed = (sheet: Sheet, name: string): number => namesOf(sheet).indexOf(name.toLowerCase());

export const withRows = (sheet: Sheet, rows: SheetRow[]): Sheet => renumbered({ ...sheet, rows });

export const withNewRow = (sheet: Sheet, at: number, cells = sheet.header.map(() => "")): Sheet =>
  withRows(sheet, sheet.rows.toSpliced(at, 0, { id: newRowId(), line: 0, cells }));

export function withoutRows(sheet: Sheet, rows: readonly number[]): Sheet {
  const gone = new Set(rows);
  const kept = sheet.rows.filter((_, row) => !gone.has(row));
  return kept.length === sheet.rows.length ? sheet : withRows(sheet, kept);
}

const padded = (cells: readonly string[], length: number) =>
  Array.from({ length: Math.max(length, cells.length) }, (_, at) => cells[at] ?? "");

/** Cells beyond the header stay beyond it, and do not become values of the new columns. */
export function withColumns(sheet: Sheet, titles: readonly string[]): Sheet {
  if (titles.length === 0) return sheet;
  const width = sheet.header.length;
  const rows = sheet.rows.map((row) =>
    row.fault ? row : { ...row, cells: padded(row.cells, width).toSpliced(width, 0, ...titles.map(() => "")) },
  );
  return { ...sheet, header: [...sheet.header, ...titles], rows };
}

export interface CellChange {
  row: number;
  column: string;
  text: string;
}

/** A row's `turn` is for its model, so a new model empties it, unless the same edit sets it. */
function withoutOldTurns(sheet: Sheet, changes: readonly CellChange[]): CellChange[] {
  const remodelled = changes.filter(
    ({ row, column, text }) => column === "asset" && text.trim() !== cellOf(sheet, row, column),
  );
  return [...remodelled.map(({ row }) => ({ row, column: "turn", text: "" })), ...changes];
}

/** A text for a row past the last adds that row. */
export function withCells(given: Sheet, wanted: readonly CellChange[]): Sheet {
  const changes = withoutOldTurns(given, wanted);
  const filled = new Set(changes.flatMap(({ column, text }) => (text === "" ? [] : column)));
  const joining = columnsOf(given).flatMap(({ key, title, at }) => (at < 0 && filled.has(key) ? title : []));
  const sheet = withColumns(given, joining);
  const places = new Map(columnsOf(sheet).map(({ key, at }) => [key, at]));
  const rows = [...sheet.rows];
  let isChanged = false;
  for (const { row, column, text } of changes) {
    const at = places.get(column) ?? -1;
    if (at < 0 || row < 0 || (rows[row]?.cells[at] ?? "") === text) continue;
    while (rows.length <= row) rows.push({ id: newRowId(), line: 0, cells: padded([], sheet.header.length) });
    const { id, line, cells } = rows[row]!;
    const edited = padded(cells, Math.max(sheet.header.length, at + 1)).with(at, text);
    while (edited.length > sheet.header.length && edited.at(-1) === "") edited.pop();
    rows[row] = { id, line, cells: edited };
    isChanged = true;
  }
  return isChanged ? withRows(sheet, rows) : given;
}

export const withValues = (sheet: Sheet, row: number, values: Record<string, string>): Sheet =>
  withCells(
    sheet,
    Object.entries(values).map(([column, text]) => ({ row, column, text })),
  );

export function freeName(sheet: Sheet, wanted: string): string {
  const taken = new Set(namesOf(sheet));
  let name = wanted;
  for (let number = 2; taken.has(name.toLowerCase()); number++) name = `${wanted}_${number}`;
  return name;
}

/** The copy has no aliases, since the first row would keep them anyway. */
export function withCopy(sheet: Sheet, row: number, to: number, name: string): Sheet {
  return withValues(withNewRow(sheet, to, sheet.rows[row]!.cells), to, { name: freeName(sheet, name), aliases: "" });
}

/** Adds a row that takes over this type, and keeps it looking as it does. */
export function withRowFor(
  sheet: Sheet,
  name: string,
  { definition, asset, boundingBox, wholeLength, class: vehicleClass }: Appearance,
): Sheet {
  const [from, to] = [rowNamed(sheet, definition), sheet.rows.length];
  if (rowNamed(sheet, name) >= 0) return sheet;
  const added = from < 0 ? withValues(sheet, to, { name, asset }) : withCopy(sheet, from, to, name);
  const values: Record<string, string> = { class: vehicleClass };
  const mark = markOfSheet(sheet);
  for (const [side, metres] of Object.entries({ ...boundingBox, length: wholeLength ?? boundingBox.length })) {
    const title = sheet.header[columnKeys(sheet.header).indexOf(side)] ?? side;
    values[side] = convertCell(String(Number(metres.toFixed(2))), side, { title: side, mark: "." }, { title, mark });
  }
  return withValues(added, to, values);
}
