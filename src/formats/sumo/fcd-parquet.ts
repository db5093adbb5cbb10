import type { ByteSource } from "../../files/index.js";
import { InputError, messageOf } from "../../frame/index.js";
import { columnKey, decodeHead, Faults } from "../../text/index.js";
import type { ReadContext } from "../context.js";
import type { LogItem } from "../coordinates.js";
import type { FormatReader } from "../reader.js";
import { fcdFrames } from "./fcd-frames.js";
import { type Cell, FcdTable, isFcdHeader } from "./fcd-table.js";

async function* readFrames(source: ByteSource, context: ReadContext): AsyncIterable<LogItem> {
  const [{ parquetMetadataAsync, parquetRead, parquetSchema }, { compressors }] = await Promise.all([
    import("hyparquet"),
    import("hyparquet-compressors"),
  ]);
  const { size, read } = await source.randomAccess();
  const file = {
    byteLength: size,
    slice: async (start: number, end = size) => new Uint8Array(await read(start, end - start)).buffer,
  };
  const metadata = await parquetMetadataAsync(file).catch((error) => {
    throw new InputError(
      `its Parquet index, which SUMO writes when it ends, is missing or damaged: ${messageOf(error)}`,
    );
  });
  const columns = parquetSchema(metadata).children.map(({ element }) => element.name);
  const keys = columns.map((name) => columnKey(name).key);
  if (!isFcdHeader(keys) && !["time", "id", "x", "y"].every((key) => keys.includes(key))) {
    throw new InputError(`its columns are not SUMO's FCD (a time, id, x and y), but ${columns.join(", ")}`);
  }

  const faults = new Faults("rows");
  const items: LogItem[] = [];
  const table = new FcdTable(columns, source.stem, context.sumoTypes, (step) => items.push(step));
  let rowStart = 0;
  let rowNow = 0;
  table.steps.attributes.cells.place = () => `row ${rowNow}`;
  for (const group of metadata.row_groups) {
    const rowEnd = rowStart + Number(group.num_rows);
    // Columns, not rows: a group can hold a million rows, and an array for each would cost most of a gigabyte.
    const values: Cell[][] = columns.map(() => []);
    try {
      await parquetRead({
        ...{ file, metadata, compressors, rowStart, rowEnd },
        onChunk: ({ columnName, columnData, rowStart: first }) => {
          const column = values[columns.indexOf(columnName)]!;
          for (let at = 0; at < columnData.length; at++) column[first - rowStart + at] = columnData[at];
        },
      });
    } catch (error) {
      throw new InputError(`rows ${rowStart + 1} to ${rowEnd} are damaged: ${messageOf(error)}`);
    }
    table.lookAhead((column) => values[column]!.some(Boolean));
    const cells: Cell[] = [];
    for (let row = 0; row < rowEnd - rowStart; row++) {
      for (let column = 0; column < values.length; column++) cells[column] = values[column]![row];
      rowNow = rowStart + row + 1;
      const fault = table.add(cells);
      if (fault) faults.add(`row ${rowNow}`, fault);
      if (items.length > 0) yield* items.splice(0);
    }
    rowStart = rowEnd;
  }
  table.endStep();
  yield* [...items, ...faults.warnings(), ...table.warnings()];
}

export const fcdParquetReader: FormatReader<ReadContext> = {
  format: "fcd-parquet",
  roadFormat: "sumo-net",
  recognises: (head) => decodeHead(head.subarray(0, 4)) === "PAR1",
  read: (source, context) => fcdFrames(readFrames(source, context), undefined, context),
};
