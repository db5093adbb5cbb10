import { InputError, type JsonFrame, type OnFault, parseJson, parsePayload } from "../../frame/index.js";
import { type DecimalMark, decimalMarkOf, parseNumber, parseTime, unguardText } from "../../text/index.js";
import type { AttributeColumns } from "./attribute-columns.js";
import { type ColumnMap, type ColumnName, isRoadstageCsv } from "./columns.js";

const NO_VALUE = /^(nan|n\/?a|#n\/a|null|none|-)?$/i;
const ISO_DATE = /^\d{4}-\d\d-\d\d[T ]\d\d:\d\d:\d\d(\.\d+)?(Z|[+-]\d\d:?\d\d)?$/;

/** Reads one row of a CSV recording as the equivalent MQTT payload. */
export class CsvRowReader {
  private cells: readonly string[] = [];
  private mark: DecimalMark | undefined;

  readonly isRoadstageCsv: boolean;

  constructor(
    private readonly columns: ColumnMap,
    private readonly attributes: AttributeColumns,
    private readonly onFault: OnFault,
  ) {
    this.isRoadstageCsv = isRoadstageCsv(columns);
  }

  /** Takes the file's decimal mark, and its attributes' kinds, from the first rows that show them. */
  learnFrom(rows: readonly { cells: string[] }[]): void {
    const { time, x, y, lon, lat, heading, speed } = this.columns;
    const indexes = [time, x, y, lon, lat, heading, speed].flatMap((column) => column?.index ?? []);
    this.mark ??= decimalMarkOf(rows.slice(0, 1000).flatMap(({ cells }) => indexes.map((index) => cells[index] ?? "")));
    this.attributes.learnFrom(rows, this.mark);
  }

  private text(column: ColumnName): string | undefined {
    const cell = this.cells[this.columns[column]?.index ?? -1];
    return cell ? unguardText(this.isRoadstageCsv ? cell : cell.trim()) || undefined : undefined;
  }

  private number(column: ColumnName): number | undefined {
    const found = this.columns[column];
    const cell = found && this.cells[found.index];
    if (!found || !cell) return undefined;
    const value = column === "time" ? secondsOf(cell, this.mark) : parseNumber(cell, this.mark);
    // Dividing keeps 300 ms at 0.3 s exactly.
    if (!Number.isNaN(value)) return found.factor < 1 ? value / (1 / found.factor) : value * found.factor;
    if (NO_VALUE.test(cell.trim())) return undefined;
    throw new InputError(`${column} "${cell.trim()}" is not a number`);
  }

  private needed(column: ColumnName): number {
    const value = this.number(column);
    if (value === undefined) throw new InputError(`${column} is missing`);
    return value;
  }

  private flag(column: ColumnName): boolean | undefined {
    const text = this.text(column)?.trim();
    if (!text || /^(0([.,]0+)?|false|no|falsch|faux)$/i.test(text)) return undefined;
    if (/^(1([.,]0+)?|true|yes|wahr|vrai)$/i.test(text)) return true;
    throw new InputError(`${column} "${text}" is neither true nor false`);
  }

  private list(column: ColumnName): unknown {
    const text = this.text(column);
    return text?.startsWith('["') ? parseJson(text) : text?.split("|");
  }

  private json(column: ColumnName): unknown {
    const text = this.text(column);
    return text && /^(\{|\[\{)/.test(text) ? parseJson(text) : undefined;
  }

  read(cells: readonly string[]): JsonFrame {
    this.cells = cells;
    const frame = { controller: this.text("controller"), time: this.needed("time") };
    const name = this.text("name");
    const frameFields = this.isRoadstageCsv ? { complete: this.flag("complete"), run: this.text("run") } : undefined;
    if (frameFields && name === undefined) {
      const extras = { signals: this.json("signals"), events: this.json("events"), shapes: this.json("shapes") };
      return parsePayload({ ...frame, ...frameFields, vehicles: [], ...extras }, this.onFault);
    }

    const removed = this.flag("removed");
    const [x, y] = this.columns.lon ? (["lon", "lat"] as const) : (["x", "y"] as const);
    const [length, width, height] = [this.number("length"), this.number("width"), this.number("height")];
    const [inColumns, others] = [this.attributes.read(cells, name ?? "", this.mark), this.json("attributes")];
    const update = {
      name,
      removed,
      position: removed && !this.text(x) ? undefined : { x: this.needed(x), y: this.needed(y), z: this.number("z") },
      heading: this.number("heading"),
      angle: this.number("angle"),
      pitch: this.number("pitch"),
      roll: this.number("roll"),
      speed: this.number("speed"),
      acceleration: this.number("acceleration"),
      steering: this.number("steering"),
      lights: this.list("lights"),
      teleported: this.flag("teleported"),
      type: this.text("type"),
      class: this.text("class"),
      tags: this.list("tags"),
      boundingBox: (length ?? width ?? height) === undefined ? undefined : { length, width, height },
      color: this.text("color"),
      anchor: this.text("anchor"),
      ghost: this.flag("ghost"),
      carriages: this.json("carriages"),
      attributes: others ? { ...inColumns, ...others } : inColumns,
    };
    return {
      ...parsePayload(Object.assign(update, frame), this.onFault),
      ...(frameFields ? { ...frame, ...frameFields } : {}),
    };
  }
}

function secondsOf(cell: string, mark: DecimalMark | undefined): number {
  const text = cell.trim();
  const date = ISO_DATE.exec(text);
  return date ? Date.parse(text.replace(" ", "T") + (date[2] ? "" : "Z")) / 1000 : parseTime(text, mark);
}
