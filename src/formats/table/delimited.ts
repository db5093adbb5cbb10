import type { TableAnswers } from "../../api/index.js";
import type { ByteSource } from "../../files/index.js";
import { InputError } from "../../frame/index.js";
import {
  type CsvHeader,
  CsvRows,
  columnKey,
  decodeHead,
  findHeader,
  LINE_BREAK,
  linesOf,
  parseNumber,
  Row,
  SEPARATORS,
  wholeLines,
} from "../../text/index.js";
import { hasPositions, parseColumns } from "./columns.js";
import { LAYOUTS, layoutOf } from "./layouts.js";
import type { Batch, Table } from "./table.js";

/** So many lines must have one number of cells for a file to pass for a table. */
const ALIKE_LINES = 5;
const LEAST_COLUMNS = 3;

/** Columns that are lined up with spaces have several between them. */
const squeezed = (line: string) => line.trim().replace(/ {2,}/g, " ");

/** Of a table whose columns have names that we do not know, or none. With none, they are called by their numbers. */
function headerByShape(lines: readonly string[]): CsvHeader | undefined {
  if (lines.some((line) => line.includes("\u0000")) || /^\s*[<{[]/.test(lines.find(Boolean) ?? "")) return undefined;
  // A comma may be a decimal mark, so the others come first.
  for (const separator of [...SEPARATORS.filter((one) => !", ".includes(one)), ",", " "]) {
    const header: CsvHeader = { separator, cells: [], line: 0 };
    const rows = new CsvRows(header).push(
      lines.slice(0, 60).map((line) => (separator === " " ? squeezed(line) : line)),
      1,
    );
    const first = rows.findIndex(({ cells }, at) => {
      const below = rows.slice(at + 1, at + ALIKE_LINES);
      const hasNumbers = (below[0]?.cells ?? []).filter((cell) => !Number.isNaN(parseNumber(cell))).length >= 2;
      return cells.length >= LEAST_COLUMNS && hasNumbers && below.every((row) => row.cells.length === cells.length);
    });
    if (first < 0) continue;
    const { cells, line } = rows[first]!;
    if (cells.every((cell) => Number.isNaN(parseNumber(cell))))
      return { separator, line, cells: cells.map((cell) => cell.trim()) };
    const bare = LAYOUTS.flatMap(({ bareHeaders = [] }) => bareHeaders.map((names) => names.split(" "))).find(
      (names) => names.length === cells.length && /^\d{10,13}$/.test(cells[names.indexOf("Global_Time")]!.trim()),
    );
    return { separator, line: line - 1, cells: bare ?? cells.map((_, index) => String(index + 1)) };
  }
  return undefined;
}

const isKnownHeader = (keys: string[]) => hasPositions(keys) || layoutOf(keys) !== undefined;

export const hasKnownColumns = (head: Uint8Array): boolean =>
  isKnownHeader(tableHeaderOf(head)?.cells.map((cell) => columnKey(cell).key) ?? []);

export function tableHeaderOf(head: Uint8Array, { columns }: TableAnswers = {}): CsvHeader | undefined {
  const lines = decodeHead(head).split(LINE_BREAK);
  const named = parseColumns(columns)
    .map(([, column]) => columnKey(column.replace(/:[^:]*$/, "")).key)
    .filter((key) => /\D/.test(key));
  const header =
    findHeader(
      lines,
      (keys) => keys.length > 1 && (isKnownHeader(keys) || named.filter((key) => keys.includes(key)).length > 1),
    ) ?? headerByShape(lines);
  return header?.separator === " " ? { ...header, cells: header.cells.filter(Boolean) } : header;
}

/** Hands on each sample of a row that holds a whole track as a row of its own. */
function unfolded(batch: Batch, width: number, repeats: number): Batch {
  const sample = new Row();
  return (visit) =>
    batch((row) => {
      const { cells, line, fault } = row;
      if (!cells.at(-1)?.trim()) cells.pop();
      const start = cells.slice(0, width - repeats);
      for (let at = start.length; at < cells.length || at === start.length; at += repeats) {
        sample.mayBeCut = row.mayBeCut && at + repeats >= cells.length;
        visit(sample.set([...start, ...cells.slice(at, at + repeats)], line, fault));
      }
    });
}

/** The rows below a header. Only lines with quotes need the CSV parser. */
export async function* delimitedBatches(source: ByteSource, header: CsvHeader): AsyncIterable<Batch> {
  const [{ separator }, splitter, row] = [header, new CsvRows(header), new Row()];
  const split =
    (rows: ReturnType<CsvRows["end"]>, mayBeCut: boolean): Batch =>
    (visit) => {
      for (const one of rows) {
        row.mayBeCut = mayBeCut && one === rows.at(-1);
        visit(row.set(one.cells, one.line, one.fault));
      }
    };
  let nextLine = 1;
  for await (const piece of wholeLines(source.chunks(), () => nextLine)) {
    const [{ bytes, unterminated }, firstLine] = [piece, nextLine];
    const hasQuote = Buffer.from(bytes.buffer, bytes.byteOffset, bytes.length).includes('"');
    if (hasQuote || splitter.isInQuote || unterminated || separator === " ") {
      const lines = separator === " " ? linesOf(piece).map(squeezed) : linesOf(piece);
      nextLine += lines.length;
      yield split([...splitter.push(lines, firstLine), ...(unterminated ? splitter.end() : [])], unterminated);
    } else
      yield (visit) => {
        const code = separator.charCodeAt(0);
        let line = firstLine;
        row.mayBeCut = false;
        for (let at = 0; at < bytes.length; line++) {
          at = row.scan(bytes, at, code, line);
          if (line > header.line) visit(row);
        }
        nextLine = line;
      };
  }
  yield split(splitter.end(), false);
}

export function openDelimited(source: ByteSource, answers: TableAnswers): Table {
  const header = tableHeaderOf(source.head, answers);
  if (!header) throw new InputError("no header row was found");
  const width = header.cells.findLastIndex(Boolean) + 1;
  const { repeats } = layoutOf(header.cells.map((cell) => columnKey(cell).key)) ?? {};
  return {
    header: header.cells.slice(0, width),
    noun: "line",
    headerPlace: `line ${Math.max(1, header.line)}: `,
    async *batches() {
      for await (const batch of delimitedBatches(source, header))
        yield repeats ? unfolded(batch, width, repeats) : batch;
    },
  };
}
