import Papa from "papaparse";

export const SEPARATORS = [",", ";", "\t", "|", " "];
/** How far down a header may stand, below titles and empty rows. */
const MAX_HEADER_LINE = 50;
/** How many lines a quoted cell may span before its quote counts as never closed. */
const MAX_CELL_LINES = 20;

export interface CsvHeader {
  separator: string;
  /** As written, less the padding. */
  cells: string[];
  /** From 1. */
  line: number;
}

export interface CsvRow {
  line: number;
  cells: string[];
  /** Set when the row could not be split. `cells` then holds its text. */
  fault?: string;
}

/** A header's name without case, spaces, dashes or underscores, and apart from it a unit given in brackets. */
export function columnKey(cell: string): { key: string; unit: string } {
  const [inBrackets = "", unit = ""] = /[[(]([^[\]()]{0,30})[\])]$/.exec(cell.trimEnd()) ?? [];
  const name = cell.slice(0, cell.trimEnd().length - inBrackets.length);
  return { key: name.toLowerCase().replace(/[\s_.#\ufeff-]/g, ""), unit: unit.trim().toLowerCase() };
}

/** The first line that `accepts` takes for the header under some separator. */
export function findHeader(lines: readonly string[], accepts: (keys: string[]) => boolean): CsvHeader | undefined {
  for (const [index, line] of lines.slice(0, MAX_HEADER_LINE).entries()) {
    if (line.length > 100_000) continue;
    for (const separator of SEPARATORS) {
      const [row = []] = Papa.parse<string[]>(line, { delimiter: separator, newline: "\n" }).data;
      const cells = row.map((cell) => cell.trim().replace(/^"(.*)"$/, "$1"));
      if (accepts(cells.map((cell) => columnKey(cell).key))) return { separator, cells, line: index + 1 };
    }
  }
  return undefined;
}

/** Splits the lines below a header into rows, which keep their line numbers. Empty rows are left out. */
export class CsvRows {
  private readonly parser: Papa.Parser;
  private readonly paddedQuote: RegExp;
  private open: string[] = [];
  private openLine = 0;

  constructor(private readonly header: CsvHeader) {
    this.parser = new Papa.Parser({ delimiter: header.separator, newline: "\n" });
    this.paddedQuote = new RegExp(`(^|[${header.separator}]) +"(?=[^"]*" *([${header.separator}]|$))`, "g");
  }

  push(lines: readonly string[], firstLine: number): CsvRow[] {
    const rows: CsvRow[] = [];
    lines.forEach((text, index) => {
      if (firstLine + index > this.header.line) this.take(text, firstLine + index, rows);
    });
    return rows;
  }

  /** Whether a quoted cell goes on in the next line. */
  get isInQuote(): boolean {
    return this.open.length > 0;
  }

  end(): CsvRow[] {
    const rows: CsvRow[] = [];
    while (this.open.length > 0) this.rejectOpenRow(rows);
    return rows;
  }

  private split(text: string): { cells: string[]; unclosed: boolean; faulty: boolean } {
    const { data, errors } = this.parser.parse(text, 0, false) as Papa.ParseResult<string[]>;
    const unclosed = errors.length > 0 && errors.every((error) => error.code === "MissingQuotes");
    return { cells: data[0] ?? [], unclosed, faulty: errors.length > 0 || data.length > 1 };
  }

  private take(text: string, line: number, rows: CsvRow[]): void {
    if (this.open.length === 0) this.openLine = line;
    this.open.push(text);
    const record = this.open.length === 1 ? text : this.open.join("\n");
    let { cells, unclosed, faulty } = this.split(record);
    // People type `a, "b, c"`. Strictly the quote is then part of the text.
    if (!faulty && cells.some((cell) => cell.startsWith(' "')) && !record.includes('""')) {
      ({ cells, unclosed, faulty } = this.split(record.replace(this.paddedQuote, '$1"')));
    }
    if (unclosed && this.open.length < MAX_CELL_LINES) return;
    if (faulty) {
      this.rejectOpenRow(rows);
      return;
    }
    this.open.length = 0;
    if (cells.some((cell) => cell.trim() !== "")) rows.push({ line: this.openLine, cells });
  }

  /** One stray quote must not swallow the rows below it. */
  private rejectOpenRow(rows: CsvRow[]): void {
    const [first = "", ...others] = this.open;
    const line = this.openLine;
    this.open = [];
    rows.push({ line, cells: [first], fault: "a quote is not closed, or stands inside a cell" });
    for (const [index, text] of others.entries()) this.take(text, line + 1 + index, rows);
  }
}

/** What a spreadsheet would run as a formula, or such text already guarded. */
const FORMULA = /^'*[=+\-@\t\r]/;

/** Users' text for a spreadsheet: a leading apostrophe keeps `=1+1` text. */
export function guardText(text: string): string {
  return FORMULA.test(text) ? `'${text}` : text;
}

/** The inverse of `guardText`. */
export function unguardText(cell: string): string {
  return cell.startsWith("'") && FORMULA.test(cell) ? cell.slice(1) : cell;
}

/** Rows as CSV text. Each line ends in `newline`. */
export function formatCsv(rows: (string | number)[][], separator = ",", newline = "\n"): string {
  return rows.length ? Papa.unparse(rows, { delimiter: separator, newline }) + newline : "";
}
