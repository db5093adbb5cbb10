import { type Command, InvalidArgumentError, Option } from "commander";
import { tryFilter } from "../analysis/index.js";
import {
  CAMERA_MODES,
  type CameraMode,
  type CaptureJob,
  COLORINGS,
  COMPARE_MODES,
  DEFAULT_THRESHOLDS,
  type DisplayOptions,
  EVENT_KINDS,
  LAYERS,
  MAX_VEHICLE_SCALE,
  OVERLAYS,
  PLOT_KINDS,
  type PlotKind,
  ROAD_MEASURES,
  THEMES,
  type Thresholds,
  type View,
} from "../api/index.js";
import { InputError, LIMITS } from "../frame/index.js";
import { readSettings, type ViewerOptions } from "../host/index.js";
import { listItems } from "../text/index.js";
import {
  anyNumber,
  count,
  edges,
  positive,
  repeatable,
  withBackground,
  withSceneOptions,
  withTopics,
} from "./options.js";

/** How long a simulator is run when no time is given. */
export const DEFAULT_RUN_S = 120;

/** How far a simulator is run for the stretch of `--from` and `--to`. */
export const runFor = ({ from, to }: { from?: number; to?: number }) => ({
  until: to ?? (from === undefined ? undefined : from + DEFAULT_RUN_S),
  longestRunS: DEFAULT_RUN_S,
});

type ViewFlag = string | CaptureJob["views"][number];

export interface CaptureFlags extends ViewerOptions, Partial<DisplayOptions>, Partial<Thresholds> {
  follow?: string;
  draft?: boolean;
  transparent?: boolean;
  plot?: PlotKind;
  plotRoute?: string[];
  plotFollow?: string[];
  plotValues?: string[];
  plotAgainst?: string;
  view?: ViewFlag[];
  out: string;
  size: { width: number; height: number };
  camera?: CameraMode;
  browserPath?: string;
}

function size(text: string): CaptureFlags["size"] {
  const [width = 0, height = 0] = /^(\d+)[x×](\d+)$/i.exec(text)?.slice(1).map(Number) ?? [];
  if (Math.min(width, height) >= 16 && Math.max(width, height) <= LIMITS.pictureSide) return { width, height };
  throw new InvalidArgumentError(`Expected WIDTHxHEIGHT, each from 16 to ${LIMITS.pictureSide}.`);
}

/** Numbers are a place; anything else is the name of a saved view. */
function view(text: string): ViewFlag {
  if (!/^[-+.\de\s]*,[-+.,\de\s]*$/i.test(text)) return text;
  const [x = 0, y = 0, z = 0, distance = 0, azimuth = 0, elevation, ...stray] = text.split(",").map(anyNumber);
  if (elevation === undefined || stray.length > 0 || distance <= 0) {
    throw new InvalidArgumentError("Expected X,Y,Z,DISTANCE,AZIMUTH,ELEVATION, in metres and radians.");
  }
  return { target: [x, y, z], distance, azimuth, elevation };
}

function colorRange(text: string): [number, number] {
  const [from = 0, to = Number.NaN, ...stray] = text.split(",").map(anyNumber);
  if (from < to && stray.length === 0) return [from, to];
  throw new InvalidArgumentError("Expected FROM,TO, the lower first.");
}

function sides(text: string): [number, number] {
  const [first = 0, second = 0, ...stray] = text.split(",").map(count);
  if (Math.min(first, second) > 0 && first !== second && stray.length === 0) return [first - 1, second - 1];
  throw new InvalidArgumentError("Expected two different numbers from 1, such as 1,3.");
}

const upTo = (most: number) => (text: string) => {
  if (positive(text) <= most) return positive(text);
  throw new InvalidArgumentError(`Expected at most ${most}.`);
};

/** Parses `none`, or a comma-separated list of `choices`. */
export function listOf<Choice extends string>(choices: readonly Choice[]) {
  return (text: string): Choice[] => {
    if (text === "none") return [];
    return text.split(",").map((word) => {
      const choice = choices.find((known) => known === word.trim());
      if (!choice) throw new InvalidArgumentError(`Expected none, or some of ${choices.join(",")}.`);
      return choice;
    });
  };
}

/** What `screenshot` and `video` share. */
export function withCaptureOptions(command: Command): Command {
  return withTopics(withBackground(withSceneOptions(command)))
    .argument("[files...]", "recordings, roads or a configuration; or give --mqtt")
    .addOption(
      new Option("--size <WxH>", "in pixels").argParser(size).default({ width: 1920, height: 1080 }, "1920x1080"),
    )
    .addOption(new Option("--camera <camera>", "(default: chase with --follow, else overview)").choices(CAMERA_MODES))
    .option("--follow <name>", "a vehicle's name, or CONTROLLER/NAME")
    .option("--view <view>", "a saved view's name, or X,Y,Z,DISTANCE,AZIMUTH,ELEVATION in m and rad", repeatable(view))
    .addOption(new Option("--theme <theme>", "paper is for print, and dark for slides (default: day)").choices(THEMES))
    .option("--title <text>", "written at the top")
    .option("--vehicle-scale <n>", "draw vehicles and people n times their size", upTo(MAX_VEHICLE_SCALE))
    .option(
      "--color-by <what>",
      `${COLORINGS.join(", ")} or an attribute (default: run for several files, else player)`,
    )
    .option("--color-range <from,to>", "where the colours of an attribute begin and end", colorRange)
    .option("--label-by <what>", "labels that give an attribute, speed, type or class")
    .option("--filter <expression>", "only these vehicles, as in 'waitingTime > 30 and lane ~ \"e1_*\"'")
    .option("--color-roads <measure>", `${ROAD_MEASURES.join(", ")}, or an attribute of an edgeData file`)
    .option("--period <s>", "of --color-roads, or all (default: an edgeData file's own intervals, else all)", (text) =>
      text === "all" ? 0 : positive(text),
    )
    .option("--road-range <from,to>", "where the roads' colours begin and end, in the legend's unit", colorRange)
    .addOption(new Option("--compare <how>", "for two runs, or two episodes of one").choices(COMPARE_MODES))
    .option("--sides <a,b>", "which two files, or else episodes, are compared, counted from 1", sides)
    .option("--speed-scale <km/h>", "where the colours of --color-by speed end", positive)
    .option("--overlays <list>", `none, or some of ${OVERLAYS.join(",")} (default: legend)`, listOf(OVERLAYS))
    .option("--hide <list>", `what to leave out of the scene: ${LAYERS.join(",")}`, listOf(LAYERS))
    .option(
      "--hide-events <list>",
      `the kinds that the overlay events leaves out: ${EVENT_KINDS.join(",")}`,
      listOf(EVENT_KINDS),
    )
    .option("--ttc <s>", "the overlay events marks only a time to collision under this", upTo(DEFAULT_THRESHOLDS.ttc))
    .option("--pet <s>", "and only a post-encroachment time under this", upTo(DEFAULT_THRESHOLDS.pet))
    .addOption(new Option("--plot <kind>", "a chart below the scene, as `plot` draws it").choices(PLOT_KINDS))
    .option("--plot-route <edges>", "its edges, joined by commas", edges)
    .option("--plot-follow <name>", "its vehicle (repeatable; default: that of --follow)", repeatable(String))
    .option("--plot-values <list>", "its values (default: speed)", listItems)
    .option("--plot-against <name>", "the vehicle that its gap, headway and ttc are to")
    .option("--draft", "no shadows and no smoothed edges: much faster without a GPU")
    .option("--browser-path <file>", "the Chrome, Chromium or Edge that draws");
}

function savedView(name: string): View {
  const { views } = readSettings();
  const found = views.find((saved) => saved.name === name);
  if (found) return found;
  const known = views.length > 0 ? `there are ${views.map((saved) => saved.name).join(", ")}` : "none is saved yet";
  throw new InputError(`--view: no saved view is called "${name}"; ${known}`);
}

function plotOf({
  plot: kind,
  plotRoute: route,
  plotValues: values,
  plotAgainst: against,
  ...flags
}: CaptureFlags): CaptureJob["plot"] {
  if (!kind && (route ?? values ?? against ?? flags.plotFollow))
    throw new InputError(`say which chart with --plot: ${PLOT_KINDS.join(", ")}`);
  if (!kind) return undefined;
  const follow = flags.plotFollow ?? (flags.follow === undefined ? undefined : [flags.follow]);
  if (!follow && !(route && kind !== "vehicle"))
    throw new InputError(
      `--plot ${kind} needs --follow or --plot-follow${kind === "vehicle" ? "" : ", or --plot-route"}`,
    );
  return { kind, route, follow, values, against };
}

/** All but the times, so that a wrong view is told before the files are read. */
export function jobOf(flags: CaptureFlags): Omit<CaptureJob, "times"> {
  const {
    size,
    follow,
    draft,
    colorBy,
    colorRange,
    labelBy,
    filter,
    speedScale,
    hide,
    theme,
    title,
    vehicleScale,
    transparent,
  } = flags;
  const overlays = [...(flags.overlays ?? ["legend" as const]), ...(labelBy ? ["labels" as const] : [])];
  const { fault } = filter === undefined ? {} : tryFilter(filter);
  if (fault) throw new InputError(`--filter: ${fault}`);
  const { colorRoads, period, roadRange, compare, sides } = flags;
  const views = (flags.view ?? []).map((given) => (typeof given === "string" ? savedView(given) : given));
  const camera = flags.camera ?? (follow === undefined ? "overview" : "chase");
  return {
    ...size,
    plot: plotOf(flags),
    camera,
    follow,
    draft,
    ...{ theme, title, vehicleScale, transparent },
    views,
    colorRoads,
    period,
    roadRange,
    compare,
    sides,
    colorBy,
    colorRange,
    labelBy,
    filter,
    speedScale,
    overlays,
    hide,
    hideEvents: flags.hideEvents,
    thresholds: { ttc: flags.ttc ?? DEFAULT_THRESHOLDS.ttc, pet: flags.pet ?? DEFAULT_THRESHOLDS.pet },
  };
}

export function demandWithinRun(option: string, time: number, range: { start: number; end: number } | undefined) {
  if (!range || (time >= range.start && time <= range.end)) return;
  throw new InputError(`${option} ${time} is outside the run, which goes from ${range.start} s to ${range.end} s`);
}
