import type { Appearance } from "../../../src/frame/index.js";
import { columnOf, type Sheet, type SheetRow } from "../../../src/vehicle-manager/index.js";

/* Each edit gives a new sheet, and leaves the old one for Undo. Rows are given by their place in the file. */

/** Offered in the editor even where the file lacks them. One joins the file when it gets a value. */
const USUAL_COLUMNS = ["class", "aliases", "length", "width", "height", "color", "turn"];

export function columnsOf({ header }: Sheet): string[] {
  const columns = header.map(columnOf);
  return columns.includes("name") ? columns : columns.with(0, "name");
}

export function shownHeader(sheet: Sheet): string[] {
  const columns = columnsOf(sheet);
  return [...sheet.header, ...USUAL_COLUMNS.filter((column) => !columns.includes(column))];
}

export const cellOf = (sheet: Sheet, row: number, column: string): string =>
  sheet.rows[row]?.cells[columnsOf(sheet).indexOf(column)]?.trim() ?? "";

export function rowNamed(sheet: Sheet, name: string): number {
  const column = columnsOf(sheet).indexOf("name");
  return sheet.rows.findIndex(({ cells }) => cells[column]?.trim().toLowerCase() === name.toLowerCase());
}

export function withRows(sheet: Sheet, rows: readonly SheetRow[]): Sheet {
  return { ...sheet, rows: rows.map((row, index) => ({ ...row, line: sheet.preamble.length + 2 + index })) };
}

/** `column` is a place in `shownHeader`. A row past the last is added. */
export function withCell(sheet: Sheet, row: number, column: number, text: string): Sheet {
  const isNew = column >= sheet.header.length;
  const title = shownHeader(sheet)[column];
  if (title === undefined || (isNew && text === "")) return sheet;
  const header = isNew ? [...sheet.header, title] : sheet.header;
  const padded = (cells: readonly string[] = []) => [
    ...header.map((_, at) => cells[at] ?? ""),
    ...cells.slice(header.length),
  ];
  const rows = isNew ? sheet.rows.map((one) => (one.fault ? one : { ...one, cells: padded(one.cells) })) : sheet.rows;
  const cells = padded(rows[row]?.cells).with(isNew ? header.length - 1 : column, text);
  return withRows({ ...sheet, header }, rows.toSpliced(row, 1, { line: 0, cells }));
}

export function withValues(sheet: Sheet, row: number, values: Record<string, string>): Sheet {
  return Object.entries(values).reduce((edited, [column, text]) => {
    const at = [...columnsOf(edited), ...shownHeader(edited).slice(edited.header.length)].indexOf(column);
    return at < 0 ? edited : withCell(edited, row, at, text);
  }, sheet);
}

export function freeName(sheet: Sheet, wanted: string): string {
  let name = wanted;
  for (let number = 2; rowNamed(sheet, name) >= 0; number++) name = `${wanted}_${number}`;
  return name;
}

/** The copy has no aliases, since the first row would keep them anyway. */
export function withCopy(sheet: Sheet, row: number, to: number, name: string): Sheet {
  const copied = withRows(sheet, sheet.rows.toSpliced(to, 0, sheet.rows[row]!));
  return withValues(copied, to, { name: freeName(sheet, name), aliases: "" });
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
  for (const [side, metres] of Object.entries({ ...boundingBox, length: wholeLength ?? boundingBox.length })) {
    const column = columnsOf(sheet).indexOf(side);
    const others = sheet.rows.map(({ cells }) => cells[column] ?? "");
    const perMetre = /mm\W*$/i.test(sheet.header[column] ?? "")
      ? 1000
      : /cm\W*$/i.test(sheet.header[column] ?? "")
        ? 100
        : 1;
    const text = String(Number((metres * perMetre).toFixed(2)));
    values[side] = others.some((cell) => cell.includes(",")) ? text.replace(".", ",") : text;
  }
  return withValues(added, to, values);
}

/**
 * Puts cells from a spreadsheet at a place. `rows` are the rows from there down, as they are shown; further ones are
 * added. A block that begins with a header goes by its names, and a row that it names is changed where it stands.
 */
export function withPasted(sheet: Sheet, block: readonly string[][], rows: readonly number[], column: number): Sheet {
  const [first = [], ...rest] = block;
  const named = first.map(columnOf);
  if (named.includes("name") && named.includes("asset")) {
    const unknown = first.filter((title, at) => title && !columnsOf(sheet).includes(named[at]!));
    return rest.reduce(
      (edited, cells) => {
        const row = rowNamed(edited, cells[named.indexOf("name")]?.trim() ?? "");
        const values = Object.fromEntries(cells.map((text, at) => [named[at], text]));
        return withValues(edited, row < 0 ? edited.rows.length : row, values);
      },
      { ...sheet, header: [...sheet.header, ...unknown] },
    );
  }
  const titles = shownHeader(sheet);
  return block.reduce((edited, cells, index) => {
    const row = rows[index] ?? edited.rows.length;
    // A column that joins the file moves among the shown ones.
    const placeOf = (now: Sheet, at: number) => (at < sheet.header.length ? at : shownHeader(now).indexOf(titles[at]!));
    return cells.reduce((now, text, at) => withCell(now, row, placeOf(now, column + at), text), edited);
  }, sheet);
}

/** The shipped rows that the table lacks, added at its end. */
export function withShippedRows(sheet: Sheet, shipped: Sheet): Sheet {
  const lacking = shipped.rows.filter((_, row) => rowNamed(sheet, cellOf(shipped, row, "name")) < 0);
  return lacking.length > 0 ? withPasted(sheet, [shipped.header, ...lacking.map(({ cells }) => cells)], [], 0) : sheet;
}
