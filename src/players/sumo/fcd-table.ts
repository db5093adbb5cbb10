import { createFrame, type Frame, LIMITS, printed } from "../../protocol/index.js";
import { parseNumber, parseTime } from "../../text/index.js";
import { FCD_NUMBERS, FcdSteps, rowFault } from "./fcd-step.js";
import type { SumoTypes } from "./types.js";
import type { SumoKind } from "./vehicle-type.js";

/** CSV gives text. Parquet gives numbers and nulls too. */
export type Cell = unknown;

const KINDS = ["vehicle", "person", "container"] as const;
/** Columns that only SUMO writes. They tell its plain header from anyone's `time,id,x,y`. */
const SUMO_ONLY = ["lane", "edge", "pos", "slope"];

/** `keys` are as `columnKey` gives them: `vehicle_id` is `vehicleid`. */
export function isFcdHeader(keys: readonly string[]): boolean {
  const has = (...names: string[]) => names.every((name) => keys.includes(name));
  if (has("timesteptime")) return keys.length === 1 || KINDS.some((kind) => has(`${kind}id`));
  const hasOwnAngle = has("heading") || has("yaw");
  return (
    has("time", "id", "x", "y") &&
    !hasOwnAngle &&
    (has("angle", "speed", "type") || SUMO_ONLY.filter((key) => has(key)).length > 1)
  );
}

/** Where one kind's values are in a row; -1 for a column that the file lacks. */
interface ColumnGroup {
  kind: SumoKind;
  texts: Record<"id" | "type" | "lane" | "edge" | "vehicle" | "tag", number>;
  numbers: number[];
}

const textOf = (cell: Cell) => (cell === undefined || cell === null ? "" : String(cell).trim());

/** Turns the rows of FCD as a table into frames: SUMO's own CSV and Parquet, and what xml2csv.py writes. */
export class FcdTable {
  readonly steps: FcdSteps;
  private readonly groups: ColumnGroup[];
  private readonly timeColumn: number;
  private readonly row = new Float64Array(FCD_NUMBERS.length);
  private hasLanes = false;
  private last: Frame | undefined;
  /** The shortest time between two steps so far. */
  private stepS = Number.POSITIVE_INFINITY;

  constructor(
    keys: readonly string[],
    private readonly controller: string,
    private readonly types: SumoTypes,
    private readonly onFrame: (frame: Frame) => void,
  ) {
    this.steps = new FcdSteps(controller, types);
    const isPlain = !keys.includes("timesteptime");
    this.timeColumn = keys.indexOf(isPlain ? "time" : "timesteptime");
    this.groups = (isPlain ? KINDS.slice(0, 1) : KINDS).map((kind) => {
      const column = (name: string) => keys.indexOf(isPlain ? name : kind + name);
      const [id, type, lane, edge, vehicle, tag] = ["id", "type", "lane", "edge", "vehicle", "tag"].map(column);
      return {
        kind,
        texts: { id: id!, type: type!, lane: lane!, edge: edge!, vehicle: vehicle!, tag: tag! },
        numbers: FCD_NUMBERS.map(column),
      };
    });
  }

  timeOf(cells: readonly Cell[]): number {
    const cell = cells[this.timeColumn];
    return typeof cell === "number" ? cell : parseTime(textOf(cell));
  }

  /** Returns the row's fault, if it has one. */
  add(cells: readonly Cell[]): string | undefined {
    const time = this.timeOf(cells);
    if (!(Math.abs(time) <= LIMITS.time)) return `"${textOf(cells[this.timeColumn])}" is no time`;
    if (time !== this.steps.time) {
      this.endStep();
      this.steps.begin(time);
    }
    let fault: string | undefined;
    for (const group of this.groups) fault = this.addGroup(group, cells) ?? fault;
    return fault;
  }

  endStep(): void {
    if (this.steps.time === undefined) return;
    const [last, frame] = [this.last, this.steps.end()];
    this.last = frame;
    if (last && frame.time > last.time) this.closeGap(last, frame);
    this.onFrame(frame);
  }

  /** SUMO's own tables have no row for an empty step. Without a frame for it, the last to leave would stand there. */
  private closeGap(last: Frame, next: Frame): void {
    this.stepS = Math.min(this.stepS, next.time - last.time);
    if (last.count === 0 || next.time - last.time < 1.5 * this.stepS) return;
    const before = new Set(last.names);
    // With a vehicle on both sides of the gap, it is the table that was thinned, and not the road that was empty.
    if (next.names.some((name) => before.has(name))) return;
    this.onFrame(createFrame(this.controller, printed(last.time + this.stepS), true));
  }

  /** Shows it the rows to come, so that a person who sets off before the first vehicle is known for one. */
  lookAhead(hasText: (column: number) => boolean): void {
    this.hasLanes ||= this.groups.some(({ texts }) => texts.lane >= 0 && hasText(texts.lane));
  }

  private addGroup({ kind, texts, numbers }: ColumnGroup, cells: readonly Cell[]): string | undefined {
    const id = textOf(cells[texts.id]);
    // An empty step has a row too.
    if (!id && /^(NaN)?$/.test(textOf(cells[numbers[0]!]))) return undefined;
    if (textOf(cells[texts.vehicle])) return undefined;
    for (let column = 0; column < numbers.length; column++) {
      const cell = cells[numbers[column]!];
      const value = typeof cell === "number" ? cell : cell ? parseNumber(String(cell)) : Number.NaN;
      if (Number.isNaN(value) && cell && !/^(-?nan|)$/i.test(textOf(cell))) {
        return `${FCD_NUMBERS[column]} "${textOf(cell)}" is not a number`;
      }
      this.row[column] = value;
    }
    const fault = rowFault(id, this.row);
    const type = textOf(cells[texts.type]);
    const isMixed = kind === "vehicle" || texts.lane >= 0 || texts.tag >= 0;
    if (!fault) this.steps.add(isMixed ? this.kindOf(kind, id, type, texts, cells) : kind, id, type, this.row);
    return fault;
  }

  /** SUMO's own tables put all in the columns of the kind that came first. A person is on an edge, a vehicle on a lane. */
  private kindOf(
    named: SumoKind,
    id: string,
    type: string,
    texts: ColumnGroup["texts"],
    cells: readonly Cell[],
  ): SumoKind {
    const tagged = texts.tag < 0 ? undefined : KINDS.find((kind) => kind === cells[texts.tag]);
    if (tagged) return tagged;
    if (textOf(cells[texts.lane])) return "vehicle";
    const byType = this.types.kindOf(id, type);
    if (byType || !textOf(cells[texts.edge])) return byType ?? named;
    if (named !== "vehicle") return named;
    // The mesoscopic model puts its vehicles on edges too, but then no row has a lane.
    return this.hasLanes || !type ? "person" : "vehicle";
  }
}
