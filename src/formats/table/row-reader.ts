import { FLAG, InputError, LIMITS } from "../../frame/index.js";
import type { Row } from "../../text/index.js";
import { badCell, flagOf, numberIn, textIn, withoutPoint } from "./cells.js";
import type { Column } from "./columns.js";
import { type Describer, fieldOf } from "./describer.js";
import type { Plan, Spelling } from "./plan.js";
import { At, REMOVED, type Records, type TableVehicle } from "./records.js";
import { TimeReader } from "./times.js";

/** Below so many m/s, the direction of a velocity is mostly noise. */
const LEAST_SPEED = 0.3;

/** The vehicles of one controller, by the cell of their name. */
export class Roster {
  private readonly byKey = new Map<string, TableVehicle>();
  private readonly identities = new Map<string, string[]>();
  private latest: TableVehicle | undefined;

  constructor(
    private readonly records: Records,
    private readonly column: Column | undefined,
    /** A column that differs between two vehicles of one name, or -1. */
    private readonly identity: number,
    /** Of the one vehicle of a table without names. */
    private readonly onlyName: string,
    /** A data set's are whole numbers. Elsewhere `7.0` may be the first of SUMO's flow 7. */
    private readonly hasNumbers: boolean,
  ) {}

  vehicleOf(row: Row): TableVehicle {
    const { latest, column } = this;
    if (latest && !column) return latest;
    const expected = this.identity < 0 ? latest?.follower : undefined;
    const vehicle = expected && row.has(column!.index, expected.cell) ? expected : this.find(row);
    if (latest) latest.follower = vehicle;
    this.latest = vehicle;
    return vehicle;
  }

  private find(row: Row): TableVehicle {
    const { column, identity, records } = this;
    let name = column ? textIn(row, column) : this.onlyName;
    if (this.hasNumbers) name = withoutPoint(name);
    if (identity >= 0) {
      const [seen, cell] = [this.identities.get(name) ?? [], row.cell(identity).trim()];
      if (!seen.includes(cell)) this.identities.set(name, seen.concat(cell));
      const number = this.identities.get(name)!.indexOf(cell) + 1;
      if (number > 1) name = `${name} (${number})`;
    }
    const known = this.byKey.get(name);
    if (known) return known;
    if (!name) throw new InputError(`${column!.title} is missing`);
    if (column && /^(total|sum|summe|gesamt)$/i.test(name))
      throw badCell(column, name, "is taken for a spreadsheet's row of totals");
    if (name.length > LIMITS.nameLength)
      throw new InputError(`${column!.title} is over ${LIMITS.nameLength} characters long`);
    // A part of a string would keep all the text that it was read with.
    const cell = structuredClone(column ? row.cell(column.index) : "");
    const vehicle: TableVehicle = {
      index: records.vehicles.length,
      name: name === cell ? cell : structuredClone(name),
      cell,
      describedBy: [],
      description: -1,
      first: Number.NaN,
      last: Number.NaN,
      episode: undefined,
      follower: undefined,
      frame: -1,
      slot: 0,
    };
    records.vehicles.push(vehicle);
    this.byKey.set(vehicle.name, vehicle);
    return vehicle;
  }
}

/** Turns a row into a record. It throws an `InputError` for a bad one. */
export class RowReader {
  readonly record: Float64Array;
  readonly times: TimeReader;
  /** The direction that is furthest from zero, as it is written. */
  readonly widest = { direction: 0, line: 0 };
  private readonly x: Column;
  private readonly y: Column;
  /** Those that are read as they are, and their places in a record. */
  private readonly plain: { column: Column; at: number }[];
  private readonly lights = new Map<string, number>();

  constructor(
    private readonly plan: Plan,
    private readonly spelling: Spelling,
    private readonly records: Records,
    private readonly describer: Describer,
  ) {
    const { columns } = plan;
    const direction = columns.heading ?? columns.angle;
    const date = plan.keys.findIndex((key, index) => /^(date|day|datum)$/.test(key) && index !== columns.time!.index);
    this.times = new TimeReader(columns.time!, date, spelling);
    this.record = new Float64Array(records.width);
    [this.x, this.y] = [(columns.x ?? columns.lon)!, (columns.y ?? columns.lat)!];
    this.plain = [
      ...(["z", "speed", "acceleration", "pitch", "roll", "steering"] as const).flatMap((field) =>
        columns[field] ? { column: columns[field], at: records.at[field] } : [],
      ),
      ...(direction
        ? [
            {
              column: { ...direction, factor: columns.heading && this.y.factor < 0 ? -1 : 1 },
              at: records.at.direction,
            },
          ]
        : []),
    ];
  }

  private flagsIn(row: Row): number {
    const { lights, teleported, removed } = this.plan.columns;
    const text = textIn(row, lights);
    if (!this.lights.has(text))
      this.lights.set(
        text,
        (fieldOf("lights", row, lights) ?? []).reduce((bits, light) => bits | FLAG[light], 0),
      );
    const bit = (column: Column | undefined, value: number) =>
      column && flagOf(textIn(row, column), column) ? value : 0;
    return this.lights.get(text)! | bit(teleported, FLAG.teleported) | bit(removed, REMOVED);
  }

  private readVelocity(row: Row, vxColumn: Column, vyColumn: Column): void {
    const [{ record }, { at }, { columns, layout }] = [this, this.records, this.plan];
    const vx = numberIn(row, vxColumn, this.spelling.mark);
    const vy = numberIn(row, vyColumn, this.spelling.mark) * (layout?.isPicture ? -1 : 1);
    const speed = Math.sqrt(vx * vx + vy * vy);
    if (!columns.speed) record[at.speed] = speed;
    if (layout && !columns.heading && !columns.angle)
      record[at.direction] = speed > LEAST_SPEED ? Math.atan2(vy, vx) : Number.NaN;
  }

  private describe(row: Row, vehicle: TableVehicle): void {
    const [{ indexes }, { records }] = [this.describer, this];
    let isSame = vehicle.description >= 0;
    for (let at = 0; at < indexes.length && isSame; at++) isSame = row.has(indexes[at]!, vehicle.describedBy[at]!);
    if (isSame) return;
    vehicle.description = records.placeOf(
      this.describer.describe(row, vehicle.name, records.descriptions[vehicle.description]),
    );
    vehicle.describedBy =
      indexes.length > 0 ? structuredClone(indexes.map((index) => row.cell(index))) : vehicle.describedBy;
  }

  private readAttributes(row: Row, { name }: TableVehicle): void {
    const [{ record, records }, { mark }] = [this, this.spelling];
    const { attributes, firstAttribute } = records;
    for (let at = 0; at < attributes.columns.length; at++) {
      const column = attributes.columns[at]!;
      let number = column.kind === "number" ? row.number(column.index, mark) : Number.NaN;
      if (!Number.isFinite(number)) {
        const value = attributes.valueOf(column, row.cell(column.index), name, mark);
        number = typeof value === "string" ? records.codeOf(value) : Number(value);
      }
      record[firstAttribute + at] = number;
    }
  }

  read(row: Row, roster: Roster): TableVehicle {
    const { record, records, plain, widest } = this;
    const { columns, layout } = this.plan;
    const { mark } = this.spelling;
    const { at } = records;
    record[At.TIME] = this.times.read(row);
    const x = numberIn(row, this.x, mark);
    const y = numberIn(row, this.y, mark);
    const flags = at.flags < 0 ? 0 : this.flagsIn(row);
    if (Number.isNaN(x + y) && !(flags & REMOVED))
      throw new InputError(`${(Number.isNaN(x) ? this.x : this.y).title} is missing`);
    if (columns.lat && (Math.abs(y) > 90 || Math.abs(x) > 360)) {
      const column = Math.abs(y) > 90 ? this.y : this.x;
      throw badCell(column, row.cell(column.index), `is no ${column === this.y ? "latitude" : "longitude"} in degrees`);
    }
    for (let index = 0; index < plain.length; index++)
      record[plain[index]!.at] = numberIn(row, plain[index]!.column, mark);
    if (at.flags >= 0) record[at.flags] = flags;
    // Phones write -1 for a speed or a bearing that they do not know.
    if (columns.lat)
      for (const place of [at.speed, columns.angle || record[at.speed] === -1 ? at.direction : -1])
        if (record[place] === -1) record[place] = Number.NaN;
    if (columns.vx && columns.vy) this.readVelocity(row, columns.vx, columns.vy);
    const vehicle = roster.vehicleOf(row);
    this.describe(row, vehicle);
    record[At.VEHICLE] = vehicle.index;
    record[At.DESCRIPTION] = vehicle.description;
    if (layout?.isPicture) {
      const { length = 0, width = 0 } = records.descriptions[vehicle.description]!.boundingBox ?? {};
      record[At.X] = x + length / 2;
      record[At.Y] = -(y + width / 2);
    } else {
      record[At.X] = x;
      record[At.Y] = y;
    }
    if (flags & REMOVED) vehicle.description = -1;
    if (at.direction >= 0 && Math.abs(record[at.direction]!) > Math.abs(widest.direction))
      Object.assign(widest, { direction: record[at.direction], line: row.line });
    if (records.width > records.firstAttribute) this.readAttributes(row, vehicle);
    return vehicle;
  }
}
