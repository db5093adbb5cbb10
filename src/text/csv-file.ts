import { InputError } from "../frame/index.js";
import { type CsvHeader, type CsvRow, CsvRows, findHeader } from "./csv.js";
import { decodeHead } from "./decode.js";
import { LINE_BREAK, lineBatches } from "./lines.js";

export interface CsvBatch {
  header: CsvHeader;
  rows: CsvRow[];
  /** True when the last row is the file's last, and no line break follows it. */
  unterminated: boolean;
}

export function hasCsvHeader(head: Uint8Array, accepts: (keys: string[]) => boolean): boolean {
  return findHeader(decodeHead(head).split(LINE_BREAK), accepts) !== undefined;
}

/** The rows below a file's header, which is the first line that `accepts` takes. */
export async function* csvBatches(
  chunks: AsyncIterable<Uint8Array>,
  accepts: (keys: string[]) => boolean,
): AsyncIterable<CsvBatch> {
  let above: string[] = [];
  let found: { header: CsvHeader; splitter: CsvRows } | undefined;
  for await (let { lines, firstLine, unterminated } of lineBatches(chunks)) {
    if (!found) {
      above = lines = above.concat(lines);
      firstLine = 1;
      const header = findHeader(lines, accepts);
      if (!header) continue;
      found = { header, splitter: new CsvRows(header) };
    }
    const rows = found.splitter.push(lines, firstLine);
    yield { header: found.header, rows: unterminated ? [...rows, ...found.splitter.end()] : rows, unterminated };
  }
  if (!found) throw new InputError("no header row was found");
  yield { header: found.header, rows: found.splitter.end(), unterminated: false };
}
