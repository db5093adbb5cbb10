import { type Axis, type ChartPanel, type ChartSize, type Trace, unitOf } from "../../api/index.js";
import { thinned } from "../charts/thin.js";
import { formatOnAxis, roundRange } from "../charts/ticks.js";
import { KMH } from "./plot.js";
import { HORIZON_S } from "./spacing.js";
import type { Track } from "./vehicle-fold.js";
import { type Column, isSpacing } from "./vehicle-values.js";

const TITLES = new Map([
  ["speed", "Speed (km/h)"],
  ["acceleration", "Acceleration (m/s²)"],
  ["gap", "Gap (m)"],
  ["headway", "Headway (s)"],
  ["ttc", "TTC (s)"],
]);
/** Seconds. Both grow without bound as a speed goes to zero, and only the small ones matter. */
const AXIS_ENDS = new Map([
  ["headway", 5],
  ["ttc", 10],
]);

/** One vehicle's line in one panel. */
export interface Series {
  track: Track;
  label: string;
  color: string;
  column: Column;
  /** Whom each sample's spacing is to. */
  others: readonly string[];
}

/** Unbroken runs of values. A text or a boolean goes in steps, at its place among `categories`. */
function piecesOf({ track, column, others }: Series, name: string, categories: string[] | undefined) {
  const pieces: { x: number[]; y: number[] }[] = [];
  const places = new Map(categories?.map((text, at) => [text, at]));
  const isDrawn = (value: Column[number]) => value !== undefined && !(name === "ttc" && Number(value) > HORIZON_S);
  for (const [at, value] of column.entries()) {
    const { time, followsGap } = track.samples[at]!;
    const y = categories ? places.get(String(value)) : Number(value) * (name === "speed" ? KMH : 1);
    if (!isDrawn(value) || y === undefined) continue;
    const before = column[at - 1];
    const isNew = !isDrawn(before) || followsGap || (isSpacing(name) && others[at] !== others[at - 1]);
    if (isNew || (categories && !places.has(String(before)))) pieces.push({ x: [], y: [] });
    const piece = pieces.at(-1)!;
    if (categories && piece.y.length > 0 && piece.y.at(-1) !== y) {
      piece.x.push(time - 1e-6);
      piece.y.push(piece.y.at(-1)!);
    }
    piece.x.push(time);
    piece.y.push(y);
  }
  return pieces;
}

/** The texts that are seen within the time axis. Undefined for numbers. */
function categoriesOf(series: readonly Series[], { from, to }: Axis): string[] | undefined {
  const values = series.flatMap(({ track, column }) =>
    column.filter(
      (value, at) => value !== undefined && track.samples[at]!.time >= from && track.samples[at]!.time <= to,
    ),
  );
  if (series.every(({ column }) => column.every((value) => value === undefined || typeof value === "number")))
    return undefined;
  return values.every((value) => typeof value === "boolean") ? ["false", "true"] : [...new Set(values.map(String))];
}

/** One value of some vehicles over time. Its axis suits the part of the time that is shown. */
export function vehiclePanel(
  name: string,
  series: readonly Series[],
  x: Axis,
  size: ChartSize,
  emptyText: string,
): ChartPanel {
  const categories = categoriesOf(series, x);
  const lines = series.map((one) => piecesOf(one, name, categories));
  let highest = Number.NEGATIVE_INFINITY;
  const leasts = lines.map((pieces) => {
    const least = { x: Number.NaN, y: Number.POSITIVE_INFINITY };
    for (const piece of pieces)
      for (const [at, time] of piece.x.entries()) {
        if (time < x.from || time > x.to) continue;
        highest = Math.max(highest, piece.y[at]!);
        if (piece.y[at]! < least.y) [least.x, least.y] = [time, piece.y[at]!];
      }
    return least;
  });
  const lowest = Math.min(...leasts.map(({ y }) => y));
  const end = Math.max(AXIS_ENDS.get(name) ?? highest, ...leasts.map(({ y }) => (Number.isFinite(y) ? 2 * y : 0)));
  const startsAtZero = lowest >= 0 && (lowest < highest / 2 || (TITLES.has(name) && name !== "acceleration"));
  const y: Axis = {
    title: TITLES.get(name) ?? (unitOf(name) ? `${name} (${unitOf(name)})` : name),
    ...(categories
      ? { from: -0.5, to: Math.max(1, categories.length) - 0.5, categories }
      : roundRange(startsAtZero ? 0 : lowest, Math.min(highest, end))),
  };
  const thinning = { from: x.from, to: x.to, tolerance: (0.2 * (y.to - y.from)) / size.height };
  const traces = series.flatMap(({ track, label, color }, index) =>
    lines[index]!.flatMap((piece): Trace[] => {
      const kept = thinned(piece.x, piece.y, thinning);
      const [key, { offset }] = [track.key, track.fold.context.clock];
      // Far off the axis, a value is brought nearer, as a drawing's numbers have a limit.
      const values = kept.map((at) => Math.min(piece.y[at]!, y.to + 100 * (y.to - y.from)));
      return kept.length > 0 ? [{ label, key, offset, color, x: kept.map((at) => piece.x[at]!), y: values }] : [];
    }),
  );
  const marks = leasts.flatMap((least, index) => {
    if (!isSpacing(name) || Number.isNaN(least.x)) return [];
    const when = formatOnAxis(x, least.x, 0.01).replace(/\.?0?0$/, "") + (x.isClock ? "" : " s");
    const label = `least ${formatOnAxis(y, least.y, 0.01)} ${name === "gap" ? "m" : "s"} at ${when}`;
    return { ...least, label, color: series[index]!.color };
  });
  const offsets = [...new Set(series.map(({ track }) => track.fold.context.clock.offset))];
  return { y, traces, marks, offsets, emptyText, bands: [], landmarks: [] };
}
