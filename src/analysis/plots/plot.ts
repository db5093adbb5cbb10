import type { Axis, Chart, ChartSize, PlotAnswer, PlotRequest, Side } from "../../api/index.js";
import { InputError } from "../../frame/index.js";
import { firstFew, guardText, isDayTime, UNIX_S } from "../../text/index.js";
import type { EpisodeClock } from "../../timeline/index.js";
import type { FoldContext } from "../fold.js";
import type { PlotFold } from "./plot-fold.js";

/** How a plot gets at a run, be it on screen or in files. */
export interface PlotInput {
  /** A fold of each episode. `id` tells those that would come out the same, which may then be kept from last time. */
  read<One extends PlotFold>(id: string, create: (context: FoldContext) => One): Promise<One[]>;
  /** The episode's file or player, and what tells it from the others of those. */
  labelOf(clock: EpisodeClock): string;
  /** The file or player alone. A log of signals has that of the recording that it belongs to. */
  originOf(controller: string): string;
  /** The files and players, in the order in which they were given. */
  readonly origins: readonly Side[];
  /** Lets other work go on, if that is due. */
  breathe(): Promise<void> | undefined;
  /** Set where the plot is made once, so that what lies outside its times need not be kept. */
  isOnce?: boolean;
}

export interface Plot {
  chart(size: ChartSize): Promise<Chart>;
  /** Every sample within the axes, in metres and seconds, with the header first. */
  rows(): Iterable<(string | number)[]>;
  notes: string[];
  route?: PlotAnswer["route"];
}

export const KMH = 3.6;

/** Those that hold vehicles, and of them the ones that `run` names. */
export function episodesOf<One extends PlotFold>(folds: readonly One[], { run }: PlotRequest, input: PlotInput): One[] {
  const { origins } = input;
  // Of two simulators, either may send its first frame first.
  const placeOf = ({ context }: One) =>
    origins.findIndex(({ controllers }) => controllers.includes(context.clock.controller));
  const all = folds.filter(({ hasVehicles }) => hasVehicles).sort((a, b) => placeOf(a) - placeOf(b));
  if (all.length === 0) throw new InputError("the run has no vehicles");
  if (run === undefined) return all;
  const labels = all.map(({ context }) => input.labelOf(context.clock));
  const named = labels.includes(run)
    ? all.filter((_, at) => labels[at] === run)
    : all.filter(({ context: { clock } }) => [input.originOf(clock.controller), clock.controller].includes(run));
  if (named.length === 0)
    throw new InputError(`no run is called "${run}"; there are ${firstFew(labels.map(inQuotes))}`);
  return named;
}

export const inQuotes = (text: string): string => `"${text}"`;

/** Without those on whose road the route is not. Throws if that is all of them. */
export function withoutFaults<One extends PlotFold>(folds: readonly One[], input: PlotInput, notes: string[]): One[] {
  const [good, bad] = [folds.filter(({ fault }) => !fault), folds.filter(({ fault }) => fault)];
  if (good.length === 0) throw bad[0]!.fault;
  const labels = bad.map(({ context }) => input.labelOf(context.clock));
  if (bad.length > 0) notes.push(`${firstFew(labels)}: left out, as ${bad[0]!.fault!.message}`);
  return good;
}

export const isWithin = (time: number, { from, to }: PlotRequest): boolean =>
  !(time < (from ?? Number.NaN) - 1e-6) && !(time >= (to ?? Number.NaN) - 1e-6);

/** From `start` to `end` unless the request says otherwise. It is a time of day where the viewer's clock is. */
export function timeAxis(folds: readonly PlotFold[], request: PlotRequest, start: number, end: number): Axis {
  const from = request.from ?? Math.min(start, (request.to ?? Number.POSITIVE_INFINITY) - 1);
  const to = request.to ?? end;
  const isClock = from >= 0 && (from > UNIX_S || folds.some((fold) => isDayTime(fold.start, fold.latest)));
  const title = !isClock ? "Time (s)" : from > UNIX_S ? "Time (UTC)" : "Time of day";
  return { title, from, to: to > from ? to : from + 1, whole: [start, end], isClock };
}

/** For a CSV: empty where there is no value. */
export const numberCell = (value: number): number | "" =>
  Number.isFinite(value) ? Math.round(value * 1000) / 1000 : "";

/** An id such as `-123#4` must stay as it is, to be joined with SUMO's files. It calls no function in a spreadsheet. */
export const textCell = (text: string): string => (/^-[\w#.]*$/.test(text) ? text : guardText(text));
