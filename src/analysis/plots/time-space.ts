import type { Axis, Chart, ChartPanel, ChartSize, PlotRequest, Trace } from "../../api/index.js";
import { printed } from "../../frame/index.js";
import { firstFew } from "../../text/index.js";
import { ASPECT_COLORS } from "../charts/colors.js";
import { shadeOf } from "../charts/draw-traces.js";
import { thinned } from "../charts/thin.js";
import { courseOf, routeOnRoad } from "./course.js";
import {
  episodesOf,
  isWithin,
  KMH,
  numberCell,
  type Plot,
  type PlotInput,
  textCell,
  timeAxis,
  withoutFaults,
} from "./plot.js";
import { bandsOf } from "./signal-bands.js";
import { type Trajectory, TrajectoryFold } from "./trajectory-fold.js";

const MOST_PANELS = 4;
/** Seconds that are read beyond the axis' ends, so that lines reach them. */
const BEYOND_S = 30;
/** The scale holds this share of the vehicles' top speeds, so that one racer does not dull the rest. */
const SCALE_SHARE = 0.95;
/** A line may be off by so many pixels, and changes its colour at most once in so many. */
const PIXELS = { off: 0.25, color: 1 };

/** In km/h. It is that of the whole run, so that zooming changes no colour. */
async function speedScaleOf(lines: readonly Trajectory[], input: PlotInput): Promise<NonNullable<Chart["scale"]>> {
  const tops = new Float64Array(lines.length);
  for (const [at, { speeds }] of lines.entries()) {
    for (const speed of speeds) if (speed > tops[at]!) tops[at] = speed;
    if (at % 100 === 0) await input.breathe();
  }
  tops.sort();
  const usual = KMH * (tops[Math.floor(SCALE_SHARE * tops.length)] ?? 0);
  const step = usual > 15 ? 10 : 2;
  const to = Math.max(step, Math.ceil(usual / step - 0.05) * step);
  return { title: "Speed (km/h)", from: 0, to, isClipped: KMH * (tops.at(-1) ?? 0) > to + 0.05 };
}

async function tracesOf(fold: TrajectoryFold, [x, y, scale]: [Axis, Axis, Axis], size: ChartSize, input: PlotInput) {
  const traces: Trace[] = [];
  const [tolerance, leastStep] = [
    (PIXELS.off * (y.to - y.from)) / size.height,
    (PIXELS.color * (x.to - x.from)) / size.width,
  ];
  for (const { name, key, times, distances, speeds } of fold.trajectories) {
    const changesColor = (at: number) => shadeOf(KMH * speeds[at]!, scale) !== shadeOf(KMH * speeds[at + 1]!, scale);
    const kept = thinned(times, distances, {
      from: x.from,
      to: x.to,
      tolerance,
      leastStep,
      changesColor,
    });
    const along = kept.map((at) => Math.round(100 * distances[at]!) / 100);
    if (kept.length < 2 || along.every((one) => one < y.from) || along.every((one) => one > y.to)) continue;
    // A piece that stands for several samples has the colour of the middle one.
    const color = kept.map(
      (at, index) => Math.round(10 * KMH * speeds[(at + (kept[index - 1] ?? at) + 1) >> 1]!) / 10 || 0,
    );
    traces.push({
      label: name,
      key,
      offset: fold.context.clock.offset,
      x: kept.map((at) => times[at]!),
      y: along,
      color,
    });
    await input.breathe();
  }
  return traces;
}

function* rowsOf(folds: readonly TrajectoryFold[], request: PlotRequest, input: PlotInput) {
  const [nearest, farthest] = request.distance ?? [Number.NEGATIVE_INFINITY, Number.POSITIVE_INFINITY];
  yield ["time", "name", "distance", "speed", "run"];
  for (const { trajectories, context } of folds) {
    const run = textCell(input.labelOf(context.clock));
    for (const { name, times, distances, speeds } of trajectories)
      for (const [at, time] of times.entries())
        if (isWithin(time, request) && distances[at]! >= nearest && distances[at]! <= farthest)
          yield [printed(time), textCell(name), numberCell(distances[at]!), numberCell(speeds[at]!), run];
  }
}

/** Distance along a route over time, for every vehicle on it. Each run has a panel. */
export async function timeSpacePlot(request: PlotRequest, input: PlotInput): Promise<Plot> {
  const notes: string[] = [];
  const { course, id, track } = await courseOf(request, input, notes);
  const { from = Number.NEGATIVE_INFINITY, to = Number.POSITIVE_INFINITY } = request;
  const span = input.isOnce ? { from: from - BEYOND_S, to: to + BEYOND_S } : undefined;
  const all = await input.read(`trajectories ${id}`, (context) => new TrajectoryFold(context, course, span));
  const folds = withoutFaults(episodesOf(all, request, input), input, notes);
  const shown = folds.slice(0, MOST_PANELS);
  const corridor = shown[0]!.corridor!;
  const x = timeAxis(
    shown,
    request,
    Math.min(...shown.map(({ start }) => start)),
    Math.max(...shown.map(({ latest }) => latest)),
  );
  const whole: [number, number] = [0, Math.max(...shown.map((fold) => fold.corridor!.length))];
  const [nearest, farthest] = request.distance ?? whole;
  const y = { title: "Distance (m)", from: nearest, to: farthest, whole };
  const signals = shown.map((fold) => bandsOf(fold, all, input, x));
  const unknown = [...new Set(signals.flatMap((one) => [...one.unknown]))];
  if (unknown.length > 0)
    notes.push(
      `no states are recorded of the ${unknown.length > 1 ? "signals" : "signal"} ${firstFew(unknown)}${corridor.road?.format === "sumo-net" ? "; open the output of SaveTLSStates with the log" : ""}`,
    );
  if (folds.length > shown.length)
    notes.push(`the diagram has the first ${MOST_PANELS} of ${folds.length} runs; --run picks another`);
  if (!folds.some(({ trajectories }) => trajectories.some(({ times }) => times[0]! < to && times.at(-1)! >= from)))
    notes.push(`no vehicle was on the route${Number.isFinite(from) || Number.isFinite(to) ? " in that time" : ""}`);

  async function chart(size: ChartSize): Promise<Chart> {
    const scale = await speedScaleOf(
      shown.flatMap(({ trajectories }) => trajectories),
      input,
    );
    const panels: ChartPanel[] = [];
    for (const [at, fold] of shown.entries()) {
      const { clock } = fold.context;
      panels.push({
        title: all.filter(({ hasVehicles }) => hasVehicles).length > 1 ? input.labelOf(clock) : undefined,
        y,
        traces: await tracesOf(fold, [x, y, scale], size, input),
        bands: signals[at]!.bands.filter((band) => band.y >= y.from && band.y <= y.to),
        landmarks: fold.corridor!.landmarks,
        marks: [],
        offsets: [clock.offset],
        emptyText: "No vehicle was here at this time",
      });
    }
    const aspects = new Set(panels.flatMap(({ bands }) => bands.map(({ aspect }) => aspect)));
    const legend = (["red", "amber", "green"] as const)
      .filter((aspect) => aspects.has(aspect))
      .map((aspect) => ({ label: `${aspect} light`, color: ASPECT_COLORS[aspect] }));
    const emphasis = track && { key: track.key, label: track.name };
    return { title: `Time–space diagram of ${corridor.name}`, x, panels, legend, scale, emphasis };
  }
  return {
    ...{ chart, notes, rows: () => rowsOf(folds, request, input) },
    route: routeOnRoad(course, corridor, shown[0]!.context, request.distance),
  };
}
