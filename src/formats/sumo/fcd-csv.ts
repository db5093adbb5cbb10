import type { ByteSource } from "../../files/index.js";
import { InputError } from "../../frame/index.js";
import {
  CsvRows,
  columnKey,
  csvBatches,
  decodeHead,
  Faults,
  findHeader,
  hasCsvHeader,
  LINE_BREAK,
} from "../../text/index.js";
import type { ReadContext } from "../context.js";
import type { LogItem } from "../coordinates.js";
import type { FormatReader } from "../reader.js";
import { csvReader } from "../table/reader.js";
import { fcdFrames } from "./fcd-frames.js";
import { FcdTable, isFcdHeader, isPlainTable, VECTOR_Y } from "./fcd-table.js";

const decimalsOf = (cell = "") => /[.,](\d*)$/.exec(cell)?.[1]?.length ?? 0;

/** SUMO writes a fixed number of decimals, so a last cell with fewer than the one above it was cut. */
function looksCut(cells: readonly string[], above: readonly string[], width: number): boolean {
  return cells.length < width || (decimalsOf(above[width - 1]) === 2 && decimalsOf(cells[width - 1]) < 2);
}

async function* readFrames(source: ByteSource, context: ReadContext): AsyncIterable<LogItem> {
  const faults = new Faults("rows");
  const items: LogItem[] = [];
  let table: FcdTable | undefined;
  let above: string[] = [];
  let goodRows = 0;
  let cutLine = 0;
  let lineNow = 1;
  for await (const { header, rows, unterminated } of csvBatches(source.chunks(), isFcdHeader)) {
    // SUMO writes `speedVec` and `accelerationVec` as x,y without quotes, whatever the separator.
    const names = header.cells.flatMap((cell) =>
      header.separator === "," && /vec$/i.test(cell) ? [cell, VECTOR_Y] : cell,
    );
    const keys = names.map((name) => columnKey(name).key);
    const width = keys.findLastIndex(Boolean) + 1;
    table ??= new FcdTable(names, source.stem, context.sumoTypes, (step) => items.push(step));
    table.steps.attributes.cells.place = () => `line ${lineNow}`;
    table.lookAhead((column) => rows.some(({ cells }) => cells[column]?.trim()));
    for (const { cells, line, fault: splitFault } of rows) {
      lineNow = line;
      if (unterminated && line === rows.at(-1)!.line && (source.truncated || looksCut(cells, above, width))) {
        cutLine = line;
        // The step before the cut is whole only if the cut row certainly belongs to the next.
        if (
          cells.length > keys.findIndex((key) => key.endsWith("time")) + 1 &&
          table.timeOf(cells) !== table.steps.time
        )
          table.endStep();
        break;
      }
      const fault = splitFault ?? table.add(cells);
      if (fault) faults.add(`line ${line}`, fault);
      else goodRows++;
      above = cells;
    }
    yield* items.splice(0);
  }
  if (goodRows === 0 && faults.first) throw new InputError(faults.first);
  if (!cutLine && !source.truncated) table?.endStep();
  yield* items;
  yield* faults.warnings();
  if (cutLine)
    yield { kind: "warning", message: `line ${cutLine}: the file is cut off; it is read up to its last whole step` };
  yield* table?.warnings() ?? [];
}

export const fcdCsvReader: FormatReader<ReadContext> = {
  format: "fcd-csv",
  isCached: true,
  roadFormat: "sumo-net",
  recognises: (head) => hasCsvHeader(head, isFcdHeader),
  async passOn({ head }, answers) {
    const lines = decodeHead(head).split(LINE_BREAK).slice(0, 60);
    const header = findHeader(lines, isFcdHeader)!;
    const keys = header.cells.map((cell) => columnKey(cell).key);
    const lanes = new CsvRows(header).push(lines, 1).map(({ cells }) => cells[keys.indexOf("lane")] ?? "");
    return isPlainTable(keys, answers, lanes) ? csvReader : undefined;
  },
  read: (source, context) => fcdFrames(readFrames(source, context), undefined, context),
};
