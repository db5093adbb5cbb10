import { CsvRows, findHeader, unguardText } from "../../../src/text/index.js";
import { columnOf, guardCell } from "../../../src/vehicle-manager/index.js";

/*
 * Spreadsheets put cells on the clipboard between tabs, but it is not CSV: they quote a cell only for a line break
 * or a tab in it, and leave other quotes as they are. A CSV parser would let `"Big" Rig` swallow the cells after it.
 */
const CELL = /(?:"((?:[^"\t]|"")*)"|([^\t\n]*))(\t|\n|$)/y;
const CELL_WITH_TABS = /(?:"((?:[^"]|"")*)"|([^\t\n]*))(\t|\n|$)/y;

function split(text: string, cell: RegExp): string[][] {
  const rows: string[][] = [[]];
  cell.lastIndex = 0;
  for (;;) {
    const [, quoted, plain = "", end] = cell.exec(text)!;
    const neededQuotes = quoted !== undefined && /[\t\n"]/.test(quoted);
    rows.at(-1)!.push(neededQuotes ? quoted.replaceAll('""', '"') : quoted === undefined ? plain : `"${quoted}"`);
    if (!end) return rows;
    if (end === "\n") rows.push([]);
  }
}

/** Lines that were copied from a CSV file, with its header. */
function splitCsv(text: string): string[][] | undefined {
  const lines = text.split("\n");
  const header = findHeader(lines.slice(0, 1), (keys) => keys.length > 1 && keys.map(columnOf).includes("name"));
  if (!header || lines.length < 2 || text.includes("\t") || header.separator === " ") return undefined;
  const splitter = new CsvRows(header);
  return [header, ...splitter.push(lines, 1), ...splitter.end()].map(({ cells }) => cells);
}

const isRectangle = (rows: readonly string[][]) => rows.every((cells) => cells.length === rows[0]!.length);

export function blockOfClipboard(copied: string): string[][] {
  const text = copied.replace(/\r\n?/g, "\n").replace(/\n$/, "");
  const plain = splitCsv(text) ?? split(text, CELL);
  const rows = [plain, split(text, CELL_WITH_TABS)].find((one) => isRectangle(one) || !text.includes("\t")) ?? plain;
  return rows.map((cells) => cells.map(unguardText));
}

export function clipboardOfBlock(block: readonly string[][]): string {
  const quoted = (cell: string) => (/[\t\n]|^"/.test(cell) ? `"${cell.replaceAll('"', '""')}"` : cell);
  return block.map((cells) => `${cells.map((cell) => quoted(guardCell(cell))).join("\t")}\n`).join("");
}
