import { answersOf, type CoordinateSystem, type TablePreview } from "../../api/index.js";
import { FileSource } from "../../files/index.js";
import { type Frame, InputError, median, messageOf } from "../../frame/index.js";
import { pointsOf, type RoadNetwork } from "../../road/index.js";
import type { ReadContext } from "../context.js";
import type { Inputs, Recording } from "../inputs.js";
import { type ReadOptions, readRecording } from "../read-recording.js";
import { FIELDS, TABLE_FIELDS } from "./fields.js";
import { guessedUnitOf } from "./guessed-unit.js";
import { demandPlan, planFor, statedCoordinates } from "./plan.js";
import { placed, type TableFormat } from "./reader.js";
import type { Table } from "./table.js";
import { TableReading } from "./table-reading.js";

const MOST = { rows: 60_000, shownRows: 6, tracks: 300, points: 120, lanes: 3000 };

type Preview = Omit<TablePreview, "files" | "index" | "drape">;

async function firstRowsOf(table: Table): Promise<string[][]> {
  const rows: string[][] = [];
  for await (const batch of table.batches()) {
    batch((row) => {
      if (rows.length < MOST.shownRows && row.cells.some((cell) => cell.trim()))
        rows.push(row.cells.slice(0, table.header.length));
    });
    if (rows.length > 0) break;
  }
  return rows;
}

function startOf(table: Table, onCut: () => void): Table {
  return {
    ...table,
    async *batches() {
      let rows = 0;
      for await (const batch of table.batches()) {
        if (rows >= MOST.rows) return onCut();
        yield batch;
        batch(() => rows++);
      }
    },
  };
}

function lanesNear({ lanes }: RoadNetwork, tracks: readonly number[][]): number[][] {
  const [x, y] = [0, 1].map((axis) => median(tracks.map((track) => track[axis]!))) as [number, number];
  return lanes
    .map(({ points }) => pointsOf(points))
    .map((points) => ({
      points,
      away: Math.min(...[points[0]!, points.at(-1)!].map((end) => Math.hypot(end.x - x, end.y - y))),
    }))
    .sort((a, b) => a.away - b.away)
    .slice(0, MOST.lanes)
    .map(({ points }) => points.flatMap((point) => [point.x, point.y]));
}

function describeTracks(frames: readonly Frame[], isWhole: boolean): Pick<Preview, "tracks" | "summary"> {
  const byName = new Map<string, number[][]>();
  for (const { controller, names, count, x, y, heading, time } of frames)
    for (let slot = 0; slot < count; slot++) {
      const [key, sample] = [`${controller} ${names[slot]}`, [x[slot]!, y[slot]!, heading[slot] || 0, time]];
      if (!byName.get(key)?.push(sample)) byName.set(key, [sample]);
    }
  const thinned = [...byName.values()].map((samples) =>
    samples.filter((_, at) => at % Math.ceil(samples.length / MOST.points) === 0 || at === samples.length - 1),
  );
  const speeds = thinned.flatMap((samples) =>
    samples
      .slice(1)
      .map(
        ([x, y, , time], at) => Math.hypot(x! - samples[at]![0]!, y! - samples[at]![1]!) / (time! - samples[at]![3]!),
      ),
  );
  const seconds = frames.length > 0 ? frames.at(-1)!.time - frames[0]!.time : 0;
  return {
    tracks: thinned.slice(0, MOST.tracks).map((samples) => samples.flatMap((sample) => sample.slice(0, 3))),
    summary: { vehicles: byName.size, seconds, usualSpeed: median(speeds.filter((speed) => speed > 0)) || 0, isWhole },
  };
}

/** Reads the start of a table just as opening it would. */
export async function previewTable(
  { source: { path }, reader }: Recording & { reader: TableFormat },
  inputs: Inputs,
  options: ReadOptions,
): Promise<Preview> {
  const preview: Preview = {
    header: [],
    rows: [],
    fields: [],
    answers: answersOf(options),
    taken: {},
    warnings: [],
    tracks: [],
    lanes: [],
  };
  const frames: Frame[] = [];
  let [isWhole, road] = [true, undefined as RoadNetwork | undefined];
  const source = await FileSource.open(path);
  async function* read(_: unknown, context: ReadContext) {
    const table = await reader.open(source, context);
    Object.assign(preview, { header: table.header, rows: await firstRowsOf(table) });
    preview.fields = TABLE_FIELDS.map((field) => ({ field, units: Object.keys(FIELDS[field][1] ?? {}), unit: "" }));
    const plan = await planFor(table, context);
    preview.layout = plan.layout?.name;
    for (const [at, field] of TABLE_FIELDS.entries())
      Object.assign(preview.fields[at]!, { column: plan.columns[field]?.index, unit: plan.columns[field]?.unit ?? "" });
    demandPlan(plan, table);
    const reading = new TableReading(
      startOf(table, () => (isWhole = false)),
      plan,
      source,
      context,
    );
    road = await context.road();
    let coordinates = statedCoordinates(plan, context) ?? "net";
    const onGuessedCoordinates = (system: CoordinateSystem) => (coordinates = system);
    yield* placed(reading.items(), plan, { ...context, plane: {}, onGuessedCoordinates }, () => false);
    for (const [at, field] of TABLE_FIELDS.entries())
      preview.fields[at]!.guessedUnit = guessedUnitOf(field, plan, reading, coordinates, preview.rows[0] ?? []);
    const { rate, convention } = reading.verdict ?? {};
    preview.taken = {
      rate: rate === 1 ? undefined : rate,
      anchor: reading.spelling?.anchor,
      coordinates,
      angles: convention === "compass" || !(plan.columns.heading ?? plan.columns.angle) ? undefined : convention,
    };
  }
  const plain = (text: string) => text.replace(`${path}: `, "");
  try {
    for await (const item of readRecording({ source, reader: { ...reader, read } }, inputs, options, false)) {
      if (item.kind === "frame") frames.push(item.frame);
      if (item.kind === "warning") preview.warnings.push(plain(item.message));
    }
  } catch (error) {
    if (!(error instanceof InputError)) throw error;
    return { ...preview, problem: plain(messageOf(error)) };
  }
  const described = describeTracks(frames, isWhole);
  return { ...preview, ...described, lanes: road ? lanesNear(road, described.tracks) : [] };
}
