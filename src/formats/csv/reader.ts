import type { ByteSource } from "../../files/index.js";
import { InputError, type JsonFrame, type ReadItem } from "../../frame/index.js";
import { type CsvRow, columnKey, csvBatches, Faults, hasCsvHeader } from "../../text/index.js";
import { AttributeCells } from "../attribute-cells.js";
import type { ReadContext } from "../context.js";
import { toRoadCoordinates } from "../coordinates.js";
import type { FormatReader } from "../reader.js";
import { AttributeColumns } from "../table/attribute-columns.js";
import { isOwnHeader, mapOwnColumns } from "../table/columns.js";
import { UpdateSorter } from "../update-sorter.js";
import { CsvRowReader } from "./row.js";

async function* readFrames(source: ByteSource): AsyncIterable<ReadItem> {
  const [faults, valueFaults] = [new Faults("rows"), new Faults("values")];
  let lineNow = 0;
  const onFault = (cause: string) => valueFaults.add(`line ${lineNow}`, cause);
  const attributeCells = Object.assign(new AttributeCells(), { place: () => `line ${lineNow}` });
  const sorter = new UpdateSorter(source.stem, "in-each-row", onFault);
  let reader: CsvRowReader | undefined;
  let goodRows = 0;
  let cutLine = 0;
  /** The rows of one frame, held until the next frame shows that it is whole. */
  let frameRows: JsonFrame[] = [];
  const passFrame = () => {
    for (const payload of frameRows) sorter.add(payload, true);
    frameRows = [];
  };
  for await (const { header, rows, unterminated } of csvBatches(source.chunks(), isOwnHeader)) {
    if (!reader) {
      const columns = mapOwnColumns(header.cells, `line ${header.line}: `);
      lineNow = header.line;
      reader = new CsvRowReader(columns, new AttributeColumns(header.cells, columns, attributeCells), onFault);
    }
    const width = header.cells.findLastIndex(Boolean) + 1;
    // Files that were joined end to end repeat their header.
    const isHeader = ({ cells }: CsvRow) =>
      cells.every((cell, at) => columnKey(cell).key === columnKey(header.cells[at] ?? "").key);
    const ownRows = rows.filter((row) => !isHeader(row));
    reader.learnFrom(ownRows.filter(({ cells, fault }) => !fault && !cells[width]?.trim()));
    for (const { cells, line, fault } of ownRows) {
      lineNow = line;
      const mayBeCut = unterminated && line === rows.at(-1)!.line;
      const lacksCells = cells.length < width || !cells[width - 1];
      if (mayBeCut && (source.truncated || fault || lacksCells)) {
        cutLine = line;
        break;
      }
      try {
        if (fault) throw new InputError(fault);
        if (cells.slice(width).some((cell) => cell.trim()))
          throw new InputError(`${cells.length} cells, but the header has ${width}`);
        const payload = reader.read(cells);
        if (payload.time !== frameRows[0]?.time || payload.controller !== frameRows[0]?.controller) passFrame();
        frameRows.push(payload);
        goodRows++;
      } catch (error) {
        if (!(error instanceof InputError)) throw error;
        faults.add(`line ${line}`, error.message);
      }
    }
    yield* sorter.ready(source.isGrowing);
  }
  if (goodRows === 0 && faults.first) throw new InputError(faults.first);
  if (!cutLine) passFrame();
  yield* sorter.finish();
  yield* [...faults.warnings(), ...attributeCells.warnings(), ...valueFaults.named()];
  if (cutLine) yield { kind: "warning", message: `line ${cutLine}: the file is cut off; this last row is left out` };
}

/** Reads what `convert` wrote. Anyone else's CSV file is a table. */
export const ownCsvReader: FormatReader<ReadContext> = {
  format: "csv",
  mayHaveStrayTimes: true,
  recognises: (head) => hasCsvHeader(head, isOwnHeader),
  read: (source, context) => toRoadCoordinates(readFrames(source), "net", context),
};
