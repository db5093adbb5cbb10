import type { TableAnswers } from "../../api/index.js";
import { LIMITS, type ReadItem } from "../../frame/index.js";
import { columnKey, decimalOf, parseNumber, parseTime } from "../../text/index.js";
import type { LogItem } from "../coordinates.js";
import type { FcdAttribute } from "./fcd-attributes.js";
import { FCD_NUMBERS, FcdSteps, isPoseOnly, rowFault } from "./fcd-step.js";
import type { SumoTypes } from "./types.js";
import type { SumoKind } from "./vehicle-type.js";

/** CSV gives text. Parquet gives numbers and nulls too. */
export type Cell = unknown;

export const VECTOR_Y = "(the y of a vector) y";

const KINDS = ["vehicle", "person", "container"] as const;
/** Columns that only SUMO writes. They distinguish its plain header from a generic `time,id,x,y`. */
const SUMO_ONLY = ["lane", "edge", "pos", "slope"];

/** SUMO writes none of these. */
const NOT_SUMOS = ["heading", "yaw", "length", "width", "height"];

/** `keys` are as `columnKey` gives them: `vehicle_id` is `vehicleid`. */
export function isFcdHeader(keys: readonly string[]): boolean {
  const has = (...names: string[]) => names.every((name) => keys.includes(name));
  if (has("timesteptime")) return keys.length === 1 || KINDS.some((kind) => has(`${kind}id`));
  const hasSumosOrder = /^time id x y (z )?angle type speed\b/.test(keys.join(" "));
  return (
    has("time", "id", "x", "y") &&
    !NOT_SUMOS.some((key) => has(key)) &&
    (hasSumosOrder || SUMO_ONLY.filter((key) => has(key)).length > 1)
  );
}

/** A header without `timestep_time` only suggests SUMO. So the user's answers beat it, and so do lanes that are not SUMO's. */
export function isPlainTable(keys: readonly string[], answers: TableAnswers, lanes: readonly string[] = []): boolean {
  if (keys.includes("timesteptime")) return false;
  const { columns, rate, anchor, angles } = answers;
  return (
    Boolean(columns || rate || anchor || (angles && angles !== "sumo")) ||
    lanes.some((lane) => /^\s*-?\d+\s*$/.test(lane))
  );
}

/**
 * SUMO's own tables name their columns for the first row, of whatever kind. Every row begins with these, in this
 * order. After them each kind has values of its own, so a row of another kind may have another number of cells.
 */
const SHARED_COLUMNS = ["id", "x", "y", "z", "angle", "type", "speed", "speedrelative", "pos", "lane", "edge", "slope"];
const TRANSPORTABLE_COLUMNS = ["vehicle", "stage", "tag"];

/** Where one kind's values are in a row; -1 for a column that the file lacks. */
interface ColumnGroup {
  kind: SumoKind;
  texts: Record<"id" | "type" | "lane" | "edge" | "vehicle" | "tag", number>;
  /** In the order of `FCD_NUMBERS`, for a vehicle's row and for any other. */
  vehicleNumbers: number[];
  otherNumbers: number[];
  attributes: { attribute: FcdAttribute; column: number; isShared: boolean }[];
}

const textOf = (cell: Cell) => (cell === undefined || cell === null ? "" : String(cell).trim());
/** Parquet holds SUMO's numbers as float32. */
const attributeText = (cell: Cell) => textOf(typeof cell === "number" ? decimalOf(cell) : cell);
const kindNamed = (cell: Cell) => KINDS.find((kind) => kind === cell);

/** Turns the rows of FCD as a table into frames: SUMO's own CSV and Parquet, and what xml2csv.py writes. */
export class FcdTable {
  readonly steps: FcdSteps;
  private readonly groups: ColumnGroup[];
  private readonly timeColumn: number;
  private readonly row = new Float64Array(FCD_NUMBERS.length);
  private readonly width: number;
  /** The time and the shared columns, if the table is laid out as SUMO's own. Otherwise 0. */
  private readonly sharedWidth: number;
  /** The kind of row that the header describes. Unknown for a plain header with only shared columns. */
  private readonly headerKind: "vehicle" | "transportable" | undefined;
  private hasLanes = false;
  private hasUnnamedValues = false;

  constructor(
    /** As written. The second cell of a vector that SUMO wrote without quotes has `VECTOR_Y`. */
    private readonly header: readonly string[],
    controller: string,
    private readonly types: SumoTypes,
    private readonly onStep: (step: LogItem) => void,
  ) {
    const keys = header.map((cell) => columnKey(cell).key);
    this.steps = new FcdSteps(controller, types);
    this.width = keys.findLastIndex(Boolean) + 1;
    const isPlain = !keys.includes("timesteptime");
    this.timeColumn = keys.indexOf(isPlain ? "time" : "timesteptime");
    const kinds = isPlain ? KINDS.slice(0, 1) : KINDS.filter((kind) => keys.includes(`${kind}id`));
    this.groups = kinds.map((kind) => {
      const column = (name: string) => keys.indexOf(isPlain ? name : kind + name);
      const [id, type, lane, edge, vehicle, tag] = ["id", "type", "lane", "edge", "vehicle", "tag"].map(column);
      return {
        kind,
        texts: { id: id!, type: type!, lane: lane!, edge: edge!, vehicle: vehicle!, tag: tag! },
        vehicleNumbers: FCD_NUMBERS.map(column),
        otherNumbers: FCD_NUMBERS.map((name) => (SHARED_COLUMNS.includes(name) ? column(name) : -1)),
        attributes: keys.flatMap((key, column) => {
          const isOthers = kinds.some((other) => other !== kind && key.startsWith(other));
          if (column === this.timeColumn || isOthers || header[column] === VECTOR_Y) return [];
          const name = header[column]!.replace(new RegExp(isPlain ? "^" : `^${kind}[\\s_.-]*`, "i"), "");
          const own = columnKey(name).key;
          const attribute = isPoseOnly(own) ? undefined : this.steps.attributes.named(name);
          return attribute ? { attribute, column, isShared: SHARED_COLUMNS.includes(own) } : [];
        }),
      };
    });

    const names = keys.slice(1, this.width).map((key) => (isPlain ? key : key.slice(kinds[0]?.length)));
    const shared = SHARED_COLUMNS.filter((name) => names.includes(name));
    const hasSumoLayout = kinds.length === 1 && shared.every((name, column) => names[column] === name);
    this.sharedWidth = hasSumoLayout ? 1 + shared.length : 0;
    const own = names.slice(shared.length);
    if (!isPlain) this.headerKind = kinds[0] === "vehicle" ? "vehicle" : "transportable";
    else if (own.some((name) => !TRANSPORTABLE_COLUMNS.includes(name))) this.headerKind = "vehicle";
    else if (own.some((name) => name !== "tag")) this.headerKind = "transportable";
  }

  timeOf(cells: readonly Cell[]): number {
    const cell = cells[this.timeColumn];
    return typeof cell === "number" ? cell : parseTime(textOf(cell));
  }

  /** Returns the row's fault, if it has one. */
  add(cells: readonly Cell[]): string | undefined {
    const otherKind = cells.length === this.width ? undefined : this.otherKindOf(cells);
    if (cells.length !== this.width && !otherKind && !this.fitsHeader(cells))
      return `${cells.length} cells, but the header has ${this.width}`;
    const time = this.timeOf(cells);
    if (!(Math.abs(time) <= LIMITS.time)) return `"${textOf(cells[this.timeColumn])}" is no time`;
    if (time !== this.steps.time) {
      this.endStep();
      this.steps.begin(time);
    }
    if (otherKind) {
      this.hasUnnamedValues ||= otherKind === "vehicle" && cells.length > this.sharedWidth;
      return this.addGroup(this.groups[0]!, cells.slice(0, this.sharedWidth), otherKind);
    }
    let fault: string | undefined;
    for (const group of this.groups) fault = this.addGroup(group, cells) ?? fault;
    return fault;
  }

  endStep(): void {
    if (this.steps.time !== undefined) this.onStep(this.steps.end());
  }

  /** Looks ahead in the rows, so that a person who departs before the first vehicle is recognised as a person. */
  lookAhead(hasText: (column: number) => boolean): void {
    this.hasLanes ||= this.groups.some(({ texts }) => texts.lane >= 0 && hasText(texts.lane));
  }

  warnings(): ReadItem[] {
    const message =
      "a person or container came first, so SUMO named no columns for the vehicles' further values, such as signals and acceleration, and they are not read. Write the log with --person-fcd-output, or as XML";
    return [...(this.hasUnnamedValues ? [{ kind: "warning", message } as const] : []), ...this.steps.warnings()];
  }

  /** Spreadsheets add empty cells at a row's end, or drop them. */
  private fitsHeader(cells: readonly Cell[]): boolean {
    if (cells.length > this.width) return !cells.slice(this.width).some(textOf);
    return cells.length >= this.width - 2 || !cells.slice(1).some(textOf);
  }

  /** The kind of a row of another width, if it is one that SUMO writes below the header of another kind. */
  private otherKindOf(cells: readonly Cell[]): SumoKind | undefined {
    if (this.sharedWidth === 0 || cells.length < this.sharedWidth) return undefined;
    const { texts } = this.groups[0]!;
    const [id, type, lane] = [textOf(cells[texts.id]), textOf(cells[texts.type]), textOf(cells[texts.lane])];
    const own = cells.slice(this.sharedWidth);
    if (!id || (cells.length > this.width && this.fitsHeader(cells))) return undefined;
    // A lane's id ends in its index. Anything else there belongs to another column.
    if (lane) return this.headerKind !== "vehicle" && /_\d+$/.test(lane) ? "vehicle" : undefined;
    const tagged = texts.tag < 0 ? undefined : own.map(kindNamed).findLast(Boolean);
    const kind = tagged ?? (this.hasLanes ? undefined : this.types.kindOf(id, type));
    if (this.headerKind === "transportable") {
      const isVehicle = kind ? kind === "vehicle" : cells.length > this.width;
      return isVehicle && !this.hasLanes ? "vehicle" : undefined;
    }
    if (kind === "vehicle") return this.headerKind ? undefined : kind;
    if (own.slice(TRANSPORTABLE_COLUMNS.length).some(textOf)) return undefined;
    return kind ?? (this.types.kindOf(id, type) === "container" ? "container" : "person");
  }

  private addGroup(group: ColumnGroup, cells: readonly Cell[], knownKind?: SumoKind): string | undefined {
    const { texts } = group;
    const id = textOf(cells[texts.id]);
    // An empty step has a row too.
    if (!id && /^(NaN)?$/.test(textOf(cells[group.vehicleNumbers[0]!]))) return undefined;
    const type = textOf(cells[texts.type]);
    const kind = knownKind ?? this.kindOf(group, id, type, cells);
    if (kind !== "vehicle" && textOf(cells[texts.vehicle])) return undefined;
    const numbers = kind === "vehicle" ? group.vehicleNumbers : group.otherNumbers;
    for (let column = 0; column < numbers.length; column++) {
      const cell = cells[numbers[column]!];
      const value = typeof cell === "number" ? cell : cell ? parseNumber(String(cell)) : Number.NaN;
      if (Number.isNaN(value) && cell && !/^(-?nan|)$/i.test(textOf(cell))) {
        return `${FCD_NUMBERS[column]} "${textOf(cell)}" is not a number`;
      }
      this.row[column] = value;
    }
    const fault = rowFault(id, this.row);
    if (fault) return fault;
    const slot = this.steps.add(kind, id, type, this.row);
    // Below the header of another kind, only the shared columns mean what they say.
    const hasOwnHeader =
      this.sharedWidth === 0 || !this.headerKind || (kind === "vehicle") === (this.headerKind === "vehicle");
    for (const { attribute, column, isShared } of group.attributes) {
      if (!isShared && !hasOwnHeader) continue;
      const y = this.header[column + 1] === VECTOR_Y ? textOf(cells[column + 1]) : "";
      this.steps.attributes.setFromText(attribute, slot, attributeText(cells[column]) + (y && `,${y}`));
    }
    return undefined;
  }

  /** A person is on an edge, and a vehicle on a lane. The mesoscopic model has no lanes, so there the type decides. */
  private kindOf({ kind: named, texts }: ColumnGroup, id: string, type: string, cells: readonly Cell[]): SumoKind {
    if (named !== "vehicle" && this.sharedWidth === 0 && texts.lane < 0 && texts.tag < 0) return named;
    const tagged = texts.tag < 0 ? undefined : kindNamed(cells[texts.tag]);
    if (tagged) return tagged;
    if (textOf(cells[texts.lane])) return "vehicle";
    const byType = this.types.kindOf(id, type);
    if (byType && byType !== "vehicle") return byType;
    if (!textOf(cells[texts.edge])) return texts.lane < 0 ? (byType ?? named) : named;
    if (named === "vehicle") return this.hasLanes || !type ? "person" : named;
    // A person may have a type of any vClass, so it is known for a vehicle only where the files list the persons.
    return byType && this.types.listsTransportables && !this.hasLanes ? byType : named;
  }
}
