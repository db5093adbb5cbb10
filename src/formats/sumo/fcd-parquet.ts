import type { ByteSource } from "../../files/index.js";
import { columnKey, Faults } from "../../text/index.js";
import type { ReadContext } from "../context.js";
import type { LogItem } from "../coordinates.js";
import type { FormatReader } from "../reader.js";
import { isParquet, openParquet } from "../table/parquet.js";
import { parquetReader } from "../table/reader.js";
import { fcdFrames } from "./fcd-frames.js";
import { type Cell, FcdTable, isFcdHeader, isPlainTable } from "./fcd-table.js";

async function* readFrames(source: ByteSource, context: ReadContext): AsyncIterable<LogItem> {
  const { columns, groups } = await openParquet(source);
  const faults = new Faults("rows");
  const items: LogItem[] = [];
  const table = new FcdTable(
    columns.map(({ name }) => name),
    source.stem,
    context.sumoTypes,
    (step) => items.push(step),
  );
  let rowNow = 0;
  table.steps.attributes.cells.place = () => `row ${rowNow}`;
  for await (const { first, count, values } of groups()) {
    table.lookAhead((column) => values[column]!.some(Boolean));
    const cells: Cell[] = [];
    for (let row = 0; row < count; row++) {
      for (let column = 0; column < values.length; column++) cells[column] = values[column]![row];
      rowNow = first + row;
      const fault = table.add(cells);
      if (fault) faults.add(`row ${rowNow}`, fault);
      if (items.length > 0) yield* items.splice(0);
    }
  }
  table.endStep();
  yield* [...items, ...faults.warnings(), ...table.warnings()];
}

export const fcdParquetReader: FormatReader<ReadContext> = {
  format: "fcd-parquet",
  isCached: true,
  roadFormat: "sumo-net",
  recognises: isParquet,
  async passOn(source, answers) {
    const keys = (await openParquet(source)).columns.map(({ name }) => columnKey(name).key);
    return isFcdHeader(keys) && !isPlainTable(keys, answers) ? undefined : parquetReader;
  },
  read: (source, context) => fcdFrames(readFrames(source, context), undefined, context),
};
