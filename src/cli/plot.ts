import { type Command, InvalidArgumentError, Option } from "commander";
import { csvOf, DEFAULT_PERIOD_S, drawChart, FIGURE_SIZE, PNG_SCALE } from "../analysis/index.js";
import type { ChartSize, PlotKind, PlotRequest } from "../api/index.js";
import { refuseToOverwrite, writeWhole } from "../files/index.js";
import { demandBrowser, plotFiles, svgToPng } from "../host/index.js";
import { parseNumber } from "../text/index.js";
import { type AnalysisFlags, openForAnalysis, withAnalysisOptions } from "./analysis-options.js";
import { edges, positive, repeatable, withSimulatorArguments } from "./options.js";
import { output, progressBar } from "./terminal.js";

/** A smaller chart is all axes, and a larger one's PNG is more than a browser draws. */
const SIDES = { least: 240, most: 2700 };

interface Flags extends AnalysisFlags, Omit<PlotRequest, "kind"> {
  out?: string;
  size: ChartSize;
  browserPath?: string;
}

const values = (text: string, before: string[] = []) => [
  ...before,
  ...text
    .split(",")
    .map((name) => name.trim())
    .filter(Boolean),
];

function range(text: string): [number, number] {
  const [from = Number.NaN, to = Number.NaN, ...more] = text.split(",").map((part) => parseNumber(part));
  if (from < to && Number.isFinite(to - from) && more.length === 0) return [from, to];
  throw new InvalidArgumentError("Expected FROM,TO, with TO the larger.");
}

function size(text: string): ChartSize {
  const [width = 0, height = 0] = /^(\d+)[x×](\d+)$/i.exec(text)?.slice(1).map(Number) ?? [];
  if (Math.min(width, height) >= SIDES.least && Math.max(width, height) <= SIDES.most) return { width, height };
  throw new InvalidArgumentError(`Expected WIDTHxHEIGHT, each from ${SIDES.least} to ${SIDES.most}.`);
}

async function plot(kind: PlotKind, files: string[], flags: Flags, command: Command): Promise<void> {
  const { out, route, follow, against, values, run: label, from, to, distance, density, period } = flags;
  const format = out === undefined ? "csv" : /\.(svg|png|csv)$/i.exec(out)?.[1]?.toLowerCase();
  if (!format) command.error("error: the name of --out must end in .svg, .png or .csv");
  if (!route && !follow) command.error("error: give the edges with --route, or a vehicle with --follow");
  if (format === "png") demandBrowser(flags.browserPath);
  const { run, inputs, options, notices, progress } = await openForAnalysis(files, flags, command);
  if (out) refuseToOverwrite(out, inputs.paths);
  const request = { kind, route, follow, against, values, run: label, from, to, distance, density, period };
  let done = 0;
  const plotting = progressBar("Plotting", () => done);
  const made = await plotFiles(run, inputs, options, request, (share) => {
    done = share ?? 0;
    (share === undefined ? progress : plotting)();
  });
  made.notes.forEach(notices.warn);
  if (format === "csv") {
    const fill = async (write: (text: string) => unknown) => {
      for (const part of csvOf(made)) await write(part);
    };
    await (out ? writeWhole(out, (sink) => fill((part) => sink.write(part))) : fill(output));
  } else {
    const svg = drawChart(await made.chart(flags.size), flags.size);
    const content = format === "svg" ? svg : await svgToPng(svg, flags.size, PNG_SCALE, flags.browserPath);
    await writeWhole(out!, (sink) => sink.write(content));
  }
  await run.close();
}

export function plotCommand(program: Command): void {
  const parent = program
    .command("plot")
    .description("draw a time–space diagram, vehicles' values, or a fundamental diagram");
  const add = (kind: PlotKind, description: string, withOwn: (command: Command) => Command) =>
    withOwn(withAnalysisOptions(parent.command(kind)).description(description))
      .option("--run <label>", "only this file, player or episode")
      .option("--out <file>", ".svg, .png or .csv (default: CSV to standard output)")
      .addOption(
        new Option("--size <WxH>", `of the drawing; a PNG has ${PNG_SCALE} pixels for each`)
          .argParser(size)
          .default(FIGURE_SIZE, `${FIGURE_SIZE.width}x${FIGURE_SIZE.height}`),
      )
      .option("--browser-path <path>", "the Chrome, Chromium or Edge that draws a PNG")
      .action(withSimulatorArguments<Flags>((files, flags, command) => plot(kind, files, flags, command)));
  const withRoute = (command: Command) =>
    command
      .option("--route <edges>", "edge ids in the order driven, joined by commas", edges)
      .option("--follow <name>", "take this vehicle's route: NAME, LABEL/NAME or CONTROLLER/NAME", repeatable(String));
  add("time-space", "distance along a route over time, for every vehicle on it", (command) =>
    withRoute(command).option("--distance <from,to>", "only these metres of the route", range),
  );
  add("vehicle", "values of some vehicles over time", (command) =>
    command
      .requiredOption("--follow <name>", "NAME, LABEL/NAME or CONTROLLER/NAME; repeatable", repeatable(String))
      .option(
        "--values <list>",
        "of speed, acceleration, gap, headway, ttc and the attributes (default: speed)",
        values,
      )
      .option("--against <name>", "the vehicle that gap, headway and ttc are to (default: the leader)"),
  );
  add("fundamental", "flow and speed over density, for each edge of a route", (command) =>
    withRoute(command)
      .option("--period <s>", `seconds for each point (default: ${DEFAULT_PERIOD_S})`, positive)
      .option("--density <from,to>", "only these densities, in veh/km", range),
  );
}
