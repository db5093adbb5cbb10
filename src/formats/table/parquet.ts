import type { ByteSource } from "../../files/index.js";
import { InputError, messageOf } from "../../frame/index.js";
import { decimalOf, decodeHead, Row } from "../../text/index.js";
import type { Table } from "./table.js";

/** So many rows make a batch, of a group that may hold a million. */
const BATCH_ROWS = 10_000;

export const isParquet = (head: Uint8Array): boolean => decodeHead(head.subarray(0, 4)) === "PAR1";

export interface ParquetFile {
  columns: { name: string; isFloat32: boolean; unit?: string }[];
  /** Each group of rows as columns: an array for each of a million rows would cost most of a gigabyte. */
  groups(): AsyncIterable<{ first: number; count: number; values: unknown[][] }>;
}

/** Parquet has no durations. pandas writes whole numbers, and notes their unit in its own JSON. */
function durationUnitIn(json: string, column: string): string | undefined {
  const entry = json.split("{").find((part) => part.includes(`"field_name": ${JSON.stringify(column)}`));
  return /timedelta64\[(\w+)\]/.exec(entry ?? "")?.[1];
}

export async function openParquet(source: ByteSource): Promise<ParquetFile> {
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
    throw new InputError(`its Parquet index, which is written last, is missing or damaged: ${messageOf(error)}`);
  });
  const ofPandas = metadata.key_value_metadata?.find(({ key }) => key === "pandas")?.value ?? "";
  const columns = parquetSchema(metadata).children.map(({ element }) => ({
    name: element.name,
    isFloat32: element.type === "FLOAT",
    unit: durationUnitIn(ofPandas, element.name),
  }));
  return {
    columns,
    async *groups() {
      let rowStart = 0;
      for (const group of metadata.row_groups) {
        const rowEnd = rowStart + Number(group.num_rows);
        const values: unknown[][] = columns.map(() => []);
        try {
          await parquetRead({
            ...{ file, metadata, compressors, rowStart, rowEnd },
            onChunk: ({ columnName, columnData, rowStart: first }) => {
              const column = values[columns.findIndex(({ name }) => name === columnName)]!;
              for (let at = 0; at < columnData.length; at++) column[first - rowStart + at] = columnData[at];
            },
          });
        } catch (error) {
          throw new InputError(`rows ${rowStart + 1} to ${rowEnd} are damaged: ${messageOf(error)}`);
        }
        yield { first: rowStart + 1, count: rowEnd - rowStart, values };
        rowStart = rowEnd;
      }
    },
  };
}

/** The cell as a CSV file would have it. */
function textOf(value: unknown, isFloat32: boolean): string {
  if (value === null || value === undefined) return "";
  if (value instanceof Date) return value.toJSON() ?? "";
  return String(isFloat32 && typeof value === "number" ? decimalOf(value) : value);
}

export async function openParquetTable(source: ByteSource): Promise<Table> {
  const { columns, groups } = await openParquet(source);
  const row = new Row();
  return {
    // pandas keeps its row numbers under such a name.
    header: columns.map(({ name, unit }) => name.replace(/^__index_level_\d+__$/, "") + (unit ? ` [${unit}]` : "")),
    noun: "row",
    headerPlace: "",
    async *batches() {
      for await (const { first, count, values } of groups())
        for (let start = 0; start < count; start += BATCH_ROWS)
          yield (visit) => {
            for (let at = start; at < Math.min(count, start + BATCH_ROWS); at++)
              visit(
                row.set(
                  columns.map(({ isFloat32 }, column) => textOf(values[column]![at], isFloat32)),
                  first + at,
                ),
              );
          };
    },
  };
}
