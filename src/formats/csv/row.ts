import { InputError, type JsonFrame, type OnFault, parseJson, parsePayload } from "../../frame/index.js";
import { type DecimalMark, Row, unguardText } from "../../text/index.js";
import type { AttributeColumns } from "../table/attribute-columns.js";
import { badCell, flagOf, listOf, numberIn, secondsOfText } from "../table/cells.js";
import type { ColumnMap } from "../table/columns.js";
import type { Field } from "../table/fields.js";
import { decimalMarkIn } from "../table/plan.js";

/** Reads one row that `convert` wrote as the equivalent MQTT payload. */
export class CsvRowReader {
  private readonly row = new Row();
  private mark: DecimalMark | undefined;

  constructor(
    private readonly columns: ColumnMap,
    private readonly attributes: AttributeColumns,
    private readonly onFault: OnFault,
  ) {}

  /** Takes the file's decimal mark, and its attributes' kinds, from the first rows that show them. */
  learnFrom(rows: readonly { cells: string[]; line: number }[]): void {
    this.mark ??= decimalMarkIn(rows, this.columns);
    this.attributes.learnFrom(rows, this.mark);
  }

  private text(field: Field): string | undefined {
    const column = this.columns[field];
    return (column && unguardText(this.row.cell(column.index))) || undefined;
  }

  private number(field: Field): number | undefined {
    const column = this.columns[field];
    const value = column && numberIn(this.row, column, this.mark);
    return Number.isNaN(value) ? undefined : value;
  }

  private needed(field: Field): number {
    const value = this.number(field);
    if (value === undefined) throw new InputError(`${field} is missing`);
    return value;
  }

  private get time(): number {
    const text = this.text("time");
    if (!text) throw new InputError("time is missing");
    const seconds = secondsOfText(text, this.mark);
    if (Number.isNaN(seconds)) throw badCell(this.columns.time!, text, "is not a number");
    return seconds;
  }

  private flag(field: Field): true | undefined {
    const text = this.text(field)?.trim();
    return (text && flagOf(text, this.columns[field]!)) || undefined;
  }

  private list(field: Field): unknown {
    const text = this.text(field);
    return text && listOf(text);
  }

  private json(field: Field): unknown {
    const text = this.text(field);
    return text && /^(\{|\[\{)/.test(text) ? parseJson(text) : undefined;
  }

  read(cells: readonly string[]): JsonFrame {
    this.row.set(cells, 0);
    const frame = { controller: this.text("controller"), time: this.time };
    const name = this.text("name");
    const frameFields = { complete: this.flag("complete"), run: this.text("run") };
    if (name === undefined) {
      const extras = { signals: this.json("signals"), events: this.json("events"), shapes: this.json("shapes") };
      return parsePayload({ ...frame, ...frameFields, vehicles: [], ...extras }, this.onFault);
    }

    const removed = this.flag("removed");
    const [length, width, height] = [this.number("length"), this.number("width"), this.number("height")];
    const [inColumns, others] = [this.attributes.read(cells, name ?? "", this.mark), this.json("attributes")];
    const update = {
      name,
      removed,
      position:
        removed && !this.text("x") ? undefined : { x: this.needed("x"), y: this.needed("y"), z: this.number("z") },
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
      ...frame,
      ...frameFields,
    };
  }
}
