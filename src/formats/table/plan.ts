import type { CoordinateSystem, TableAnswers } from "../../api/index.js";
import { InputError, median } from "../../frame/index.js";
import {
  columnKey,
  type DateOrder,
  type DecimalMark,
  dateOrderOf,
  decimalMarkOf,
  parseNumber,
} from "../../text/index.js";
import type { ReadContext } from "../context.js";
import { type ColumnMap, demandColumns, mapColumns } from "./columns.js";
import { FRAME_NAMES, STEP_NAMES } from "./fields.js";
import { type Layout, layoutOf } from "./layouts.js";
import { type Meta, readMetaFiles } from "./meta-files.js";
import type { Table } from "./table.js";

/** What a table's header, its meta files and the user say of it. */
export interface Plan {
  keys: string[];
  columns: ColumnMap;
  layout: Layout | undefined;
  meta: Meta | undefined;
  /** Frames a second, where the time column counts frames. */
  rate: number | undefined;
  /** What the time column holds, as far as anything says. Only `stated` is never corrected. */
  clock: "stated" | "seconds" | "steps" | "frames";
}

export async function planFor({ header, headerPlace }: Table, context: ReadContext): Promise<Plan> {
  const keys = header.map((cell) => columnKey(cell).key);
  const layout = layoutOf(keys);
  const columns = mapColumns(header, headerPlace, context, layout?.columns);
  const meta = layout?.hasMetaFiles ? await readMetaFiles(context.path) : undefined;
  const { unit = "", index = -1 } = columns.time ?? {};
  const isCalled = (names: string) => names.split(" ").includes(keys[index]!);
  const stated = context.rate ?? (unit ? undefined : meta?.rate);
  const clock =
    unit || stated ? "stated" : isCalled(FRAME_NAMES) ? "frames" : isCalled(STEP_NAMES) ? "steps" : "seconds";
  return { keys, columns, layout, meta, clock, rate: stated ?? (unit ? undefined : layout?.rate) };
}

/** What the user or the header says that the positions are in. */
export const statedCoordinates = ({ columns }: Plan, context: ReadContext): CoordinateSystem | undefined =>
  context.coordinates ?? (columns.lon && "lonlat");

export const demandPlan = ({ columns }: Plan, { header, headerPlace }: Table): void =>
  demandColumns(columns, header, headerPlace);

export const CARLA_BLUEPRINT = /^(vehicle|walker)\.[\w-]+\.[\w-]+$/;

/** What the first rows show of how the others are written. */
export interface Spelling {
  mark: DecimalMark | undefined;
  dateOrder: DateOrder | undefined;
  /** From the time column's numbers to seconds, or to frames. */
  timeFactor: number;
  /** Its times are `HHMMSS`, as a GPS receiver gives them. */
  isCompactClock: boolean;
  /** What was taken from these rows, or is in doubt. */
  warnings: string[];
  /** Why it is taken for a log of SUMO, if it is. */
  sumoSign: string | undefined;
  anchor: TableAnswers["anchor"];
}

type Sample = readonly { cells: string[]; line: number }[];

export function decimalMarkIn(
  rows: Sample,
  { time, x, y, lon, lat, heading, speed }: ColumnMap,
): DecimalMark | undefined {
  const indexes = [time, x, y, lon, lat, heading, speed].flatMap((column) => column?.index ?? []);
  return decimalMarkOf(rows.slice(0, 1000).flatMap(({ cells }) => indexes.map((index) => cells[index] ?? "")));
}

function dateOrderIn(rows: Sample, { time }: ColumnMap, noun: string): DateOrder | undefined {
  if (time!.unit === "dmy" || time!.unit === "mdy") return time!.unit;
  const orders = rows.map(({ cells }) => dateOrderOf(cells[time!.index] ?? ""));
  const [proven, open] = [orders.find((order) => order && order !== "open"), rows[orders.indexOf("open")]];
  if (proven || !open) return proven as DateOrder | undefined;
  throw new InputError(
    `${noun} ${open.line}: the date "${open.cells[time!.index]!.trim()}" may begin with its day or with its month. Give --columns time=${time!.title}:dmy, or :mdy`,
  );
}

/** Unix times of our own age have 10 digits as seconds, and three more in each finer unit. */
function epochFactorOf(time: number): number {
  return time >= 1e17 ? 1e-9 : time >= 1e14 ? 1e-6 : time >= 1e11 ? 1e-3 : 1;
}

function sumoSignIn(rows: Sample, { keys, columns }: Plan, { sumoTypes }: ReadContext): string | undefined {
  const textsOf = (index = -1) => rows.slice(0, 200).flatMap(({ cells }) => cells[index]?.trim() || []);
  const lanes = textsOf(keys.findIndex((key) => /^(vehicle)?lane(id)?$/.test(key)));
  const type = textsOf(columns.type?.index).find((id) => /^DEFAULT_\w+TYPE$/.test(id) || sumoTypes.has(id));
  if (type) return `the vType ${type}`;
  // Others number their lanes `lane_1` too, and seldom give an angle.
  return columns.angle && lanes.length > 0 && lanes.every((id) => /^(?!lane_\d+$)\S+_\d+$/i.test(id))
    ? `the lane ${lanes[0]}`
    : undefined;
}

/** As seconds they would be a count that skips from 59 to 100, or that has zeros before it. */
function isCompactClock(rows: Sample, { columns: { time }, clock }: Plan): boolean {
  const cells = rows.map((row) => row.cells[time!.index]?.trim() ?? "");
  if (clock !== "seconds" || !cells.every((cell) => /^([01]\d|2[0-3])[0-5]\d[0-5]\d(\.\d+)?$/.test(cell))) return false;
  const times = cells.map(Number).sort((a, b) => a - b);
  const steps = times.slice(1).map((next, at) => next - times[at]!);
  const skips = steps.some((step, at) => step >= 40 && times[at]! % 100 >= 50);
  return (skips && median(steps) < 10) || (times.at(-1)! > 230_000 && times[0]! < 10_000);
}

/** No road vehicle is wider, in metres. */
const WIDEST_M = 3.6;

/** Sizes without a unit are metres, unless the positions are feet and the widths bear that out. */
function checkSizes(rows: Sample, { x, length, width, height }: ColumnMap, mark: DecimalMark | undefined): string[] {
  const usual = width && median(rows.map(({ cells }) => parseNumber(cells[width.index] ?? "", mark)).filter(Boolean));
  if (!width || width.unit || !(usual! > WIDEST_M)) return [];
  if (x?.unit !== "ft")
    return [
      `by "${width.title}" most vehicles are ${usual} m wide. If that is in another unit, give it with --columns`,
    ];
  for (const size of [length, width, height]) if (size && !size.unit) size.factor = x.factor;
  return ["the sizes are read as feet, as the positions are. To have it otherwise, give their units with --columns"];
}

/** ROS's bridge turns CARLA's frame into ours, so the names alone cannot tell which a log is in. */
function carlaDoubt(rows: Sample, { type, y }: ColumnMap): string[] {
  const isCarlas = type && rows.some(({ cells }) => CARLA_BLUEPRINT.test(cells[type.index]?.trim() ?? ""));
  if (!isCarlas || !y || y.isAnswered) return [];
  return [
    `its types are CARLA's, whose y points south. If the log is in CARLA's own frame, the scene is mirrored: give --columns y=${y.title}:-m`,
  ];
}

export function spellingOf(rows: Sample, plan: Plan, { noun }: Table, context: ReadContext): Spelling {
  const { columns, layout } = plan;
  const mark = decimalMarkIn(rows, columns);
  const times = rows.slice(0, 99).map(({ cells }) => parseNumber(cells[columns.time!.index] ?? "", mark) || 0);
  const usual = times.sort((a, b) => a - b)[times.length >> 1] ?? 0;
  const sumoSign = layout || context.anchor ? undefined : sumoSignIn(rows, plan, context);
  const isCompact = isCompactClock(rows, plan);
  return {
    mark,
    isCompactClock: isCompact,
    warnings: [
      ...(isCompact
        ? [`"${columns.time!.title}" is read as HHMMSS. To have it otherwise, give its unit with --columns`]
        : []),
      ...checkSizes(rows, columns, mark),
      ...carlaDoubt(rows, columns),
    ],
    dateOrder: dateOrderIn(rows, columns, noun),
    timeFactor: context.rate ? 1 : columns.time!.unit ? columns.time!.factor : epochFactorOf(usual),
    sumoSign,
    anchor: context.anchor ?? layout?.anchor ?? (sumoSign ? "front" : undefined),
  };
}
