import type { CoordinateSystem } from "../../api/index.js";
import { parseNumber } from "../../text/index.js";
import { FIELDS, type Field } from "./fields.js";
import type { Plan } from "./plan.js";
import type { TableReading } from "./table-reading.js";

/** The unit in which a column that states none has been read, for the user to check. `cells` are a row of the table. */
export function guessedUnitOf(
  field: Field,
  { columns }: Plan,
  { spelling, verdict }: TableReading,
  coordinates: CoordinateSystem,
  cells: readonly string[],
): string | undefined {
  const column = columns[field];
  if (!column || column.unit || !spelling || !verdict) return undefined;
  const unitOf = (factor: number) =>
    Object.entries(FIELDS[field][1] ?? {}).find(([, its]) => Math.abs(its / factor - 1) < 1e-6)?.[0];
  if (field === "time") {
    if (spelling.isCompactClock || Number.isNaN(parseNumber(cells[column.index] ?? "", spelling.mark))) return "clock";
    return verdict.rate === 1 ? unitOf(spelling.timeFactor) : "frames";
  }
  if (field === "heading" || field === "angle") return verdict.convention === "radians" ? "rad" : "deg";
  if ((field === "x" || field === "y") && coordinates === "lonlat") return "deg";
  const isSpeed = field === "speed" || (!columns.speed && (field === "vx" || field === "vy"));
  return unitOf(column.factor * (isSpeed ? verdict.speedFactor : 1));
}
