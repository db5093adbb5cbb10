import { InputError } from "../../../src/frame/index.js";
import {
  columnOf,
  convertCell,
  isBlankRow,
  markOfRows,
  markOfSheet,
  type Sheet,
  unitFactor,
} from "../../../src/vehicle-manager/index.js";
import { columnsOf } from "./columns.js";
import { type CellChange, namesOf, withCells, withColumns } from "./edits.js";

type Block = readonly string[][];

/** The rows and the columns from the first cell on, as they are shown. Rows that the block needs beyond these are added. */
export interface PasteTarget {
  rows: readonly number[];
  columns: readonly string[];
}

const RARE_COLUMNS = ["powerkw", "masskg", "osiboundingbox"];
const isBlank = (cells: string[]) => isBlankRow({ cells });
const widthOf = (block: Block) =>
  block.reduce((most, cells) => Math.max(most, cells.findLastIndex((cell) => cell.trim() !== "") + 1), 0);

/** One word can be a value by chance, such as a vehicle called "Class". Two, or one above a column, are not. */
function isHeader(sheet: Sheet, first: readonly string[], hasMore: boolean): boolean {
  const known = [...columnsOf(sheet).map(({ key }) => key), ...RARE_COLUMNS];
  const keys = first.map(columnOf).filter(Boolean);
  const titles = keys.filter((key) => known.includes(key));
  return titles.length > 1 || (hasMore && (titles.includes("name") || (titles.length === 1 && keys.length === 1)));
}

/** The row that each line of the block goes to: the one that it names, else a new one. */
function rowsByName(sheet: Sheet, names: readonly string[]): number[] {
  const rows = new Map(
    namesOf(sheet)
      .map((name, row): [string, number] => [name, row])
      .reverse(),
  );
  rows.delete("");
  let next = sheet.rows.length;
  return names.map((written) => {
    const name = written.trim().toLowerCase();
    const row = rows.get(name) ?? next++;
    // A name that comes twice makes a second row, which is marked, and does not write over the first.
    rows.delete(name);
    return row;
  });
}

function rowsInTurn(sheet: Sheet, block: Block, { rows }: PasteTarget): number[] {
  let next = sheet.rows.length;
  return block.map((cells, index) => rows[index] ?? (isBlank(cells) ? -1 : next++));
}

/** `titles` are those that the block's own columns have, where it has a header. */
function filled(
  sheet: Sheet,
  block: Block,
  rows: number[],
  keys: readonly string[],
  titles?: readonly string[],
): Sheet {
  const [fromMark, toMark] = [markOfRows(keys, block), markOfSheet(sheet)];
  const columns = columnsOf(sheet);
  const changes = keys.flatMap((column, at): CellChange[] => {
    const title = columns.find(({ key }) => key === column)?.title;
    if (title === undefined) return [];
    const from = { title: titles?.[at] ?? title, mark: fromMark };
    if (Number.isNaN(unitFactor(column, from.title, title)))
      throw new InputError(`the unit of "${from.title}" cannot be converted to that of "${title}"`);
    return block.flatMap((cells, index) =>
      at < cells.length
        ? { row: rows[index]!, column, text: convertCell(cells[at]!, column, from, { title, mark: toMark }) }
        : [],
    );
  });
  return withCells(sheet, changes);
}

function withTitledBlock(sheet: Sheet, titles: readonly string[], given: Block, target: PasteTarget): Sheet {
  const keys = titles.map(columnOf);
  if (!keys.includes("name") && keys[0] === "" && keys.includes("asset")) keys[0] = "name";
  const isUsed = (at: number) => given.some((cells) => cells[at]?.trim());
  for (let at = 0, width = widthOf(given); at < width; at++) {
    if (!keys[at] && isUsed(at)) throw new InputError(`column ${at + 1} of the block has values and no header`);
    if (keys[at] && keys.indexOf(keys[at]!) < at) throw new InputError(`the block has two columns "${titles[at]}"`);
  }
  const known = columnsOf(sheet).map(({ key }) => key);
  const unknown = titles.filter((_, at) => keys[at] && !known.includes(keys[at]!) && isUsed(at));
  const nameAt = keys.indexOf("name");
  const block = nameAt < 0 ? given : given.filter((cells) => !isBlank(cells));
  const names = block.map((cells) => cells[nameAt] ?? "");
  const rows = nameAt < 0 ? rowsInTurn(sheet, block, target) : rowsByName(sheet, names);
  const trimmed = unknown.map((title) => title.trim());
  // An untitled column of the block is empty, and must not clear an untitled one of the table.
  const columns = keys.map((key) => key || "(none)");
  return filled(withColumns(sheet, trimmed), block, rows, columns, titles);
}

/**
 * Puts cells from a spreadsheet into the table. A block that begins with a header goes by its column names, in the
 * table's units, and a row that it names is changed where it stands. Throws rather than lose a cell.
 */
export function withPasted(sheet: Sheet, given: Block, target: PasteTarget): Sheet {
  const start = given.findIndex((cells) => !isBlank(cells));
  const [first = [], ...rest] = given.slice(Math.max(0, start));
  if (isHeader(sheet, first, rest.length > 0)) return withTitledBlock(sheet, first, rest, target);
  const [width, room] = [widthOf(given), target.columns.length];
  if (width > room)
    throw new InputError(`the block has ${width} columns, and there is room for ${room} from this cell on`);
  // A gap between whole rows means nothing. In a column of values, it keeps each beside its row.
  const block = start >= 0 && target.columns[0] === "name" ? given.filter((cells) => !isBlank(cells)) : given;
  return filled(sheet, block, rowsInTurn(sheet, block, target), target.columns);
}

/** The shipped rows that the table lacks, added at its end. */
export function withShippedRows(sheet: Sheet, shipped: Sheet): Sheet {
  const [present, names] = [new Set(namesOf(sheet)), namesOf(shipped)];
  const lacking = shipped.rows.filter((_, row) => !present.has(names[row]!)).map(({ cells }) => cells);
  // Such as the shipped shares of a mix, where the table's `weight (kg)` is a mass.
  const fits = shipped.header.map((title) => {
    const own = sheet.header.find((other) => columnOf(other) === columnOf(title));
    return own === undefined || !Number.isNaN(unitFactor(columnOf(title), title, own));
  });
  const fitting = (cells: readonly string[]) => cells.filter((_, at) => fits[at]);
  return withTitledBlock(sheet, fitting(shipped.header), lacking.map(fitting), { rows: [], columns: [] });
}
