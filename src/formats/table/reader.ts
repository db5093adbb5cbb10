import type { ByteSource } from "../../files/index.js";
import { type ReadItem, withTravelHeadings } from "../../frame/index.js";
import type { ReadContext } from "../context.js";
import { toRoadCoordinates } from "../coordinates.js";
import type { FormatReader } from "../reader.js";
import { openDelimited, tableHeaderOf } from "./delimited.js";
import { isGpx, openGpx } from "./gpx.js";
import { mapsBeside } from "./layouts.js";
import { byUtmOrigin, onLocalPlane, onTheGround } from "./on-the-ground.js";
import { isParquet, openParquetTable } from "./parquet.js";
import { demandPlan, type Plan, planFor, statedCoordinates } from "./plan.js";
import { joined, type Table } from "./table.js";
import { TableReading } from "./table-reading.js";
import { isVissim, openVissim } from "./vissim.js";

/** Measured positions jitter, so a direction of travel is taken over so many metres. */
const MEASURED_BASELINE_M = 1;

export interface TableFormat extends FormatReader<ReadContext> {
  open(source: ByteSource, context: ReadContext): Table | Promise<Table>;
}

export const isTableFormat = (reader: FormatReader<ReadContext>): reader is TableFormat => "open" in reader;

/** A table's frames in the road's metres. */
export async function* placed(
  items: AsyncIterable<ReadItem>,
  plan: Plan,
  context: ReadContext,
  isGrowing: () => boolean,
): AsyncIterable<ReadItem> {
  const { columns, layout, meta } = plan;
  const system = statedCoordinates(plan, context);
  const lacksHeights = system === "lonlat" ? !columns.z?.isAnswered : layout && !columns.z;
  const road = system === "lonlat" || lacksHeights ? await context.road() : undefined;
  let inMetres: AsyncIterable<ReadItem>;
  if (system === "lonlat" && !road) inMetres = onLocalPlane(items, context);
  else if (meta?.utmOrigin && !system) inMetres = byUtmOrigin(items, meta.utmOrigin, context);
  else inMetres = toRoadCoordinates(items, system ?? (layout && "net"), context);
  const turned =
    layout || system === "lonlat" ? withTravelHeadings(inMetres, isGrowing, MEASURED_BASELINE_M) : inMetres;
  yield* lacksHeights ? onTheGround(turned, columns.z, road) : turned;
}

const tableFormat = (
  format: string,
  recognises: TableFormat["recognises"],
  open: TableFormat["open"],
): TableFormat => ({
  ...{ format, recognises, open },
  mayHaveStrayTimes: true,
  mapsBeside,
  async *read(source, context) {
    const own = await open(source, context);
    const table = context.sequel ? joined(own, await open(context.sequel, context), context.sequel.stem) : own;
    const plan = await planFor(table, context);
    demandPlan(plan, table);
    yield* placed(
      new TableReading(table, plan, source, context).items(),
      plan,
      context,
      () => source.isGrowing === true,
    );
  },
});

/** It takes any text that has the shape of a table, and asks what it cannot tell. */
export const csvReader = tableFormat("csv", (head) => tableHeaderOf(head) !== undefined, openDelimited);
export const parquetReader = tableFormat("parquet", isParquet, openParquetTable);
export const vissimReader = tableFormat("vissim", isVissim, openVissim);
export const gpxReader = tableFormat("gpx", isGpx, openGpx);
