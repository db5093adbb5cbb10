import { pairsOfColumns, type TableAnswers } from "../../api/index.js";
import { InputError } from "../../frame/index.js";
import { columnKey } from "../../text/index.js";
import { FIELDS, type Field, FRAME_NAMES, OWN_FIELDS, RADIANS, TABLE_FIELDS } from "./fields.js";

/** A header such as `road (text)` is an attribute's, whatever its name. */
export const STATED_KIND = /^(.+) \((text|number|boolean)\)$/;

export interface Column {
  index: number;
  /** As the header has it. */
  title: string;
  /** Empty where nothing states it. */
  unit: string;
  /** From the cell's unit to ours. */
  factor: number;
  /** The user named it. */
  isAnswered: boolean;
}
export type ColumnMap = Partial<Record<Field, Column>>;

/** Dividing keeps 300 ms at 0.3 s exactly. */
export const scaled = (value: number, factor: number): number => (factor < 1 ? value / (1 / factor) : value * factor);

/** Where a field's column is, and the unit that ends its name, as in `speed_kmh`. */
function find(
  keys: readonly string[],
  field: Field,
  names = FIELDS[field][0],
): { index: number; suffix: string } | undefined {
  for (const name of names.split(" ").filter(Boolean)) {
    for (const suffix of ["", ...Object.keys(FIELDS[field][1] ?? {})]) {
      const index = keys.indexOf(name + suffix);
      if (index >= 0) return { index, suffix };
    }
  }
  return undefined;
}

export function hasPositions(keys: readonly string[]): boolean {
  const has = (...fields: Field[]) => fields.every((field) => find(keys, field));
  return has("x", "y") || has("lon", "lat");
}

/** `convert` writes these columns, and describes each vehicle in full in each row. */
export const isOwnHeader = (keys: readonly string[]): boolean =>
  keys.includes("complete") && keys.includes("anchor") && hasPositions(keys);

/** The pairs of `FIELD=COLUMN[:UNIT],…`. With no column, the field is not read. */
export function parseColumns(text = ""): [Field, string][] {
  return pairsOfColumns(text).map((pair) => {
    const [, name = pair, column] = /^\s*(\w+)\s*=(.*)$/s.exec(pair) ?? [];
    const field = TABLE_FIELDS.find((one) => one === name.toLowerCase().replace(/^id$/, "name"));
    if (column === undefined) throw new InputError(`"${pair}" is not FIELD=COLUMN`);
    if (!field) throw new InputError(`there is no field "${name}"; there are ${TABLE_FIELDS.join(", ")}`);
    return [field, column.trim()];
  });
}

const listOf = (header: readonly string[]) =>
  header.filter(Boolean).slice(0, 40).join(", ").slice(0, 600) + (header.length > 40 ? " and others" : "");

class ColumnMapper {
  readonly map: ColumnMap = {};
  private readonly settled = new Set<Field>();
  private readonly keys: string[];

  constructor(
    private readonly header: readonly string[],
    private readonly place: string,
  ) {
    this.keys = header.map((cell) => (STATED_KIND.test(cell) ? "" : columnKey(cell).key));
  }

  private take(field: Field, index: number, stated: string, isAnswered: boolean): void {
    const [title, [, units]] = [this.header[index]!, FIELDS[field]];
    const unit = units ? stated || columnKey(title).unit : "";
    if (unit && !Object.hasOwn(units!, unit))
      throw new InputError(`${this.place}the unit of "${title}" is not one of ${Object.keys(units!).join(", ")}`);
    this.map[field] = { index, title, unit, factor: units?.[unit] ?? 1, isAnswered };
    this.settled.add(field);
    // Each pair gives one thing in two ways.
    for (const [a, b] of [
      ["x", "lon"],
      ["y", "lat"],
      ["heading", "angle"],
    ] as const)
      if (field === a || field === b) this.settled.add(a).add(b);
  }

  /** By its name as written, or in another case, or by its number from 1. */
  private indexOf(name: string): number {
    const { header, keys } = this;
    const index = header.includes(name) ? header.indexOf(name) : keys.indexOf(columnKey(name).key || "?");
    return index < 0 && /^\d+$/.test(name) && Number(name) <= header.length ? Number(name) - 1 : index;
  }

  /** A data set's column may be missing, and the user's must not. */
  name(pairs: readonly [Field, string][], isAnswered: boolean): void {
    for (const [field, text] of pairs.filter(([one]) => !this.settled.has(one))) {
      const [, name = text, unit = ""] = (this.indexOf(text) < 0 && /^(.*):([^:]*)$/s.exec(text)) || [];
      const index = this.indexOf(name);
      const suffix = index < 0 ? "" : (find([this.keys[index]!], field)?.suffix ?? "");
      if (text === "") this.settled.add(field);
      else if (index >= 0) this.take(field, index, unit.toLowerCase() || suffix, isAnswered);
      else if (isAnswered)
        throw new InputError(`${this.place}no column is called "${name}"; there are ${listOf(this.header)}`);
    }
  }

  guess(field: Field, names?: string): void {
    const taken = new Set(Object.values(this.map).map(({ index }) => index));
    const keys = this.keys.map((key, index) => (taken.has(index) ? "" : key));
    const found = this.settled.has(field) ? undefined : find(keys, field, names);
    if (!found) return;
    if (keys.lastIndexOf(keys[found.index]!) !== found.index)
      throw new InputError(`${this.place}two columns are called "${this.header[found.index]}"`);
    this.take(field, found.index, columnKey(this.header[found.index]!).unit || found.suffix, false);
  }

  guessAll(fields: readonly Field[]): void {
    // A lone `x` beside `lon` and `lat` is no position.
    const has = (...pair: Field[]) => pair.every((field) => this.map[field] ?? find(this.keys, field));
    const isFlat = has("x", "y") || !has("lon", "lat");
    for (const field of fields) if (isFlat || (field !== "x" && field !== "y")) this.guess(field);
  }
}

/** The user's answers come first, then a data set's `known` columns, and then the usual names. */
export function mapColumns(header: readonly string[], place: string, answers: TableAnswers, known?: string): ColumnMap {
  const mapper = new ColumnMapper(header, place);
  mapper.name(parseColumns(answers.columns), true);
  if (answers.rate) mapper.guess("time", FRAME_NAMES);
  mapper.name(parseColumns(known), false);
  mapper.guessAll(TABLE_FIELDS);
  const { map } = mapper;
  for (const column of [map.pitch, map.roll, map.steering])
    if (column && !column.unit && answers.angles)
      column.factor = RADIANS[answers.angles === "radians" ? "rad" : "deg"]!;
  return map;
}

/** Of a file that `convert` wrote. */
export function mapOwnColumns(header: readonly string[], place: string): ColumnMap {
  const mapper = new ColumnMapper(header, place);
  mapper.guessAll([...TABLE_FIELDS.filter((field) => field !== "vx" && field !== "vy"), ...OWN_FIELDS]);
  demandColumns(mapper.map, header, place);
  return mapper.map;
}

export function demandColumns(map: ColumnMap, header: readonly string[], place: string): void {
  const position = map.lon || map.lat ? (["lon", "lat"] as const) : (["x", "y"] as const);
  const missing = (["time", ...position] as const).filter((field) => !map[field]);
  if (missing.length === 0) return;
  throw new InputError(
    `${place}no column gives the ${missing.join(", ").replace(/, (\w+)$/, " or $1")}; there are ${listOf(header)}. Give --columns ${missing.map((field) => `${field}=COLUMN`).join()}`,
  );
}
