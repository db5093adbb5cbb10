import { type BoundingBox, VEHICLE_CLASSES, vehicleClassOf } from "../frame/index.js";
import { columnKey, type DecimalMark, decimalMarkOf, parseNumber } from "../text/index.js";
import { assetFault, builtInAsset } from "./assets.js";
import type { Definition } from "./definition.js";
import { columnOf, isBlankRow, readSheet, type Sheet, type SheetRow } from "./sheet.js";
import { shadowWarnings, sizeWarnings } from "./table-warnings.js";

export interface TableFault {
  line: number;
  /** An index into the header, where one cell is at fault. */
  column?: number;
  message: string;
}

export interface DefinitionTable {
  /** The rows without a fault, in the file's order. */
  definitions: Definition[];
  faults: TableFault[];
  /** What is likely a mistake, in rows that work all the same. */
  warnings: TableFault[];
}

const UNITS_PER_METRE: Record<string, number> = { "": 1, m: 1, cm: 100, mm: 1000 };
/** The longest freight trains are below this; a larger size is millimetres, or has lost its decimal sign. */
const MAX_SIZE_M = { length: 1000, width: 100, height: 100 };
const OSI_BOX = /^\(?\s*X\s*=\s*(.+?)\s*[,;]\s*Y\s*=\s*(.+?)\s*[,;]\s*Z\s*=\s*(.+?)\s*\)?$/i;

/** Reads one row's cells, and notes what is wrong with them. */
class RowReader {
  readonly faults: TableFault[] = [];
  readonly warnings: TableFault[] = [];

  constructor(
    private readonly row: SheetRow,
    private readonly header: readonly string[],
    private readonly columns: readonly string[],
    private readonly mark: DecimalMark | undefined,
  ) {}

  text(column: string): string {
    return this.row.cells[this.columns.indexOf(column)]?.trim() ?? "";
  }

  fault(column: string, cause: string): undefined {
    this.faults.push(this.remark(column, cause));
  }

  remark(column: string, cause: string): TableFault {
    const isInBox = column in MAX_SIZE_M && !this.text(column) && this.columns.includes("osiboundingbox");
    const index = this.columns.indexOf(isInBox ? "osiboundingbox" : column);
    return { line: this.row.line, column: index, message: `${this.header[index] || column}: ${cause}` };
  }

  /** A table of the first release may use this header for a mass, so no cell of it costs its row. */
  weight(): number | undefined {
    const text = this.text("weight");
    if (!text || !["", "%"].includes(columnKey(this.header[this.columns.indexOf("weight")]!).unit)) return undefined;
    const weight = parseNumber(text.replace(/\s*%$/, ""), this.mark);
    if (weight >= 0 && Number.isFinite(weight)) return weight;
    this.warnings.push(this.remark("weight", `"${text}" is not a number from 0 up, so the row has no share in a mix`));
    return undefined;
  }

  number(column: string, min: number, text = this.text(column)): number | undefined {
    if (text === "") return undefined;
    const value = parseNumber(text, this.mark);
    // Read with a decimal mark, this mass would fit only a drone.
    if (column === "masskg" && !this.mark && /^[1-9]\d?[.,]\d{3}$/.test(text)) {
      return this.fault(column, `"${text}" can be read two ways; write it without a thousands separator`);
    }
    if (!Number.isFinite(value)) return this.fault(column, `"${text}" is not a number`);
    return value < min ? this.fault(column, `${text} is below ${min}`) : value;
  }

  boundingBox(): BoundingBox {
    const osiText = this.text("osiboundingbox");
    const osi = OSI_BOX.exec(osiText);
    if (osiText && !osi) this.fault("osiboundingbox", `"${osiText}" is not of the form (X=4.28,Y=1.79,Z=1.46)`);
    const size = (column: keyof BoundingBox, osiSize = "") => {
      const { unit } = columnKey(this.header[this.columns.indexOf(column)] ?? "");
      const perMetre = UNITS_PER_METRE[unit] ?? this.fault(column, `the unit "${unit}" is not m, cm or mm`) ?? 1;
      const own = this.number(column, 0);
      const metres = own === undefined ? (this.number("osiboundingbox", 0, osiSize) ?? 0) : own / perMetre;
      if (metres > MAX_SIZE_M[column]) {
        this.fault(own === undefined ? "osiboundingbox" : column, `${metres} m is too large; sizes are in metres`);
      }
      return metres;
    };
    return { length: size("length", osi?.[1]), width: size("width", osi?.[2]), height: size("height", osi?.[3]) };
  }

  definition(): Definition {
    const [name, asset, className, color] = [
      this.text("name"),
      this.text("asset"),
      this.text("class"),
      this.text("color"),
    ];
    if (!name) this.fault("name", "is empty");
    const badAsset = asset ? assetFault(asset) : "is empty";
    if (badAsset) this.fault("asset", badAsset);
    const vehicleClass = vehicleClassOf(className);
    if (className && !vehicleClass) this.fault("class", `"${className}" is not one of ${VEHICLE_CLASSES.join(", ")}`);
    if (color && !/^#[0-9a-f]{6}$/i.test(color)) this.fault("color", `"${color}" is not of the form #rrggbb`);
    return {
      line: this.row.line,
      name,
      asset: builtInAsset(asset) ?? asset,
      class: vehicleClass,
      aliases: this.text("aliases")
        .split("|")
        .map((alias) => alias.trim())
        .filter(Boolean),
      boundingBox: this.boundingBox(),
      color: color.toLowerCase() || undefined,
      turn: this.number("turn", -360),
      physics: this.text("physics") || undefined,
      powerKw: this.number("powerkw", 0),
      massKg: this.number("masskg", 0),
      weight: this.weight(),
    };
  }
}

/** Why a row's cells do not line up with the header, if they do not. */
function shapeFault(row: SheetRow, width: number): string | undefined {
  if (row.fault) return row.fault;
  if (row.cells.slice(width).every((cell) => cell.trim() === "")) return undefined;
  return `the row has ${row.cells.length} cells, and the header ${width}; put quotes around a cell that holds the separator`;
}

export function tableOfSheet({ header, rows }: Pick<Sheet, "header" | "rows">): DefinitionTable {
  const columns = header.map(columnOf);
  if (!columns.includes("name")) columns[0] = "name";
  const table: DefinitionTable = { definitions: [], faults: [], warnings: [] };
  const readers = new Map<Definition, RowReader>();
  const numeric = ["length", "width", "height", "powerkw", "masskg"].map((column) => columns.indexOf(column));
  const mark = decimalMarkOf(rows.flatMap(({ cells }) => numeric.map((index) => cells[index] ?? "")));
  const lineByName = new Map<string, number>();
  for (const row of rows) {
    if (row.cells[0]?.trimStart().startsWith("# ") || isBlankRow(row)) continue;
    const misshapen = shapeFault(row, header.length);
    if (misshapen) {
      table.faults.push({ line: row.line, message: misshapen });
      continue;
    }
    const reader = new RowReader(row, header, columns, mark);
    const definition = reader.definition();
    const earlier = lineByName.get(definition.name.toLowerCase());
    if (earlier) reader.fault("name", `"${definition.name}" is already the name on line ${earlier}`);
    table.faults.push(...reader.faults);
    if (reader.faults.length > 0) continue;
    lineByName.set(definition.name.toLowerCase(), row.line);
    table.definitions.push(definition);
    table.warnings.push(...reader.warnings);
    readers.set(definition, reader);
  }
  for (const { row, column, cause } of [
    ...table.definitions.flatMap(sizeWarnings),
    ...shadowWarnings(table.definitions),
  ]) {
    table.warnings.push(readers.get(row)!.remark(column, cause));
  }
  table.warnings.sort((a, b) => a.line - b.line);
  return table;
}

/** A faulty row is reported and left out; the others still work. Throws only when there is no header. */
export function parseDefinitionTable(content: Uint8Array | string): DefinitionTable {
  return tableOfSheet(readSheet(content));
}
