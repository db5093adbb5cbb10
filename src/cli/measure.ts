import type { Command } from "commander";
import {
  type FoldContext,
  type Interval,
  MEASURE_NAMES,
  type MeasuredPlace,
  measuredIn,
  offRoadText,
  TrafficFold,
} from "../analysis/index.js";
import { refuseToOverwrite, type Sink, writeWhole } from "../files/index.js";
import { InputError, printed, rounded } from "../frame/index.js";
import { foldFiles } from "../host/index.js";
import { type RoadNetwork, RoadSurface } from "../road/index.js";
import { formatCsv, guardText } from "../text/index.js";
import { type AnalysisFlags, openForAnalysis, withAnalysisOptions } from "./analysis-options.js";
import { positive, withSimulatorArguments } from "./options.js";
import { output } from "./terminal.js";

interface Flags extends AnalysisFlags {
  period?: number;
  lanes?: boolean;
  out?: string;
}

interface Table {
  head: string;
  rows(interval: Interval, places: MeasuredPlace[], network: RoadNetwork, run: string): string;
  foot: string;
}

const cellOf = (value: number) => (Number.isFinite(value) ? rounded(value, 3) : "");

const csvTable = (byLane: boolean): Table => ({
  head: formatCsv([["begin", "end", "edge", ...MEASURE_NAMES, ...(byLane ? ["lane"] : []), "run"]]),
  rows: ({ begin, end }, places, { lanes }, run) =>
    formatCsv(
      places.map(({ edge, lane, measures }) => [
        ...[printed(begin), printed(end), idCell(edge.id)],
        ...MEASURE_NAMES.map((name) => cellOf(measures[name])),
        ...(lane === undefined ? [] : [idCell(lanes[lane]!.id)]),
        guardText(run),
      ]),
    ),
  foot: "",
});

/** An id such as `-123#4` must stay as it is, to be joined with SUMO's files. It calls no function in a spreadsheet. */
const idCell = (id: string) => (/^-[\w#.]*$/.test(id) ? id : guardText(id));

const quoted = (text: string) => `"${text.replace(/[&<>"]/g, (sign) => `&#${sign.charCodeAt(0)};`)}"`;

function valuesOf({ measures }: MeasuredPlace): string {
  return MEASURE_NAMES.flatMap((name) =>
    cellOf(measures[name]) === "" ? [] : ` ${name}="${cellOf(measures[name])}"`,
  ).join("");
}

const MEANDATA: Table = {
  head: '<?xml version="1.0" encoding="UTF-8"?>\n<meandata>\n',
  rows({ begin, end }, places, { lanes }, run) {
    const lines = places.map((place, at) => {
      const { edge, lane } = place;
      if (lane === undefined) return `        <edge id=${quoted(edge.id)}${valuesOf(place)}/>\n`;
      const opens = places[at - 1]?.edge === edge ? "" : `        <edge id=${quoted(edge.id)}>\n`;
      const closes = places[at + 1]?.edge === edge ? "" : "        </edge>\n";
      return `${opens}            <lane id=${quoted(lanes[lane]!.id)}${valuesOf(place)}/>\n${closes}`;
    });
    return `    <interval begin="${printed(begin)}" end="${printed(end)}" id=${quoted(run)}>\n${lines.join("")}    </interval>\n`;
  },
  foot: "</meandata>\n",
};

async function measure(files: string[], flags: Flags, command: Command): Promise<void> {
  const { out, period, from, to, lanes = false } = flags;
  if (out && !/\.(csv|xml)$/i.test(out)) command.error("error: the name of --out must end in .csv or .xml");
  const { run, inputs, options, notices, progress } = await openForAnalysis(files, flags, command);
  if (out) refuseToOverwrite(out, inputs.paths);
  const table = /\.xml$/i.test(out ?? "") ? MEANDATA : csvTable(lanes);
  const folds: { fold: TrafficFold; road: string }[] = [];
  let [text, intervals] = [table.head, 0];
  const create = (context: FoldContext) => {
    const { stretch, clock } = context;
    const road = stretch.roadOf(clock.controller) ?? stretch.drawn;
    const label = run.labelOf(clock);
    if (!road) throw new InputError(`${label}: roads cannot be measured without a road; give it with --net`);
    const { network } = road;
    let surface: RoadSurface | undefined;
    const fold: TrafficFold = new TrafficFold(context, {
      ...{ network, periodS: period, from, to },
      surface: () => (surface ??= new RoadSurface(network)),
      onInterval(interval) {
        text += table.rows(interval, measuredIn(interval, fold.edges, lanes), network, label);
        intervals += Math.sign(interval.lanes.length);
      },
    });
    folds.push({ fold, road: road.name });
    return fold;
  };
  const fill = async (write: (text: string) => unknown) => {
    const flush = async () => {
      progress();
      if (intervals === 0 || !text) return;
      const ready = text;
      text = "";
      await write(ready);
    };
    await foldFiles(run, inputs, options, create, flush);
    await write(text + table.foot);
  };
  await (out ? writeWhole(out, (sink: Sink) => fill((part) => sink.write(part))) : fill(output));
  for (const warning of folds.flatMap(({ fold, road }) => offRoadText(fold, road) ?? [])) notices.warn(warning);
  if (intervals === 0)
    notices.warn(
      `no vehicle was on an edge${from === undefined && to === undefined ? "" : " between --from and --to"}`,
    );
  await run.close();
}

export function measureCommand(program: Command): void {
  withAnalysisOptions(program.command("measure"))
    .description("write each edge's speed, density, flow and waiting time, as SUMO's edgeData has them")
    .option("--period <s>", "seconds in each interval (default: one covers the run)", positive)
    .option("--lanes", "a row for each lane")
    .option("--out <file>", ".csv, or .xml for SUMO's meandata (default: CSV to standard output)")
    .action(withSimulatorArguments(measure));
}
