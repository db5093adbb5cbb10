import type { Axis, Chart, PlotKind } from "../../../src/api/index.js";
import type { Zoom } from "../../session/plots/plot-choices.js";

export type Range = [from: number, to: number];

/** No axis is zoomed to less than so many of its units. */
const NARROWEST = 0.5;

export const rangeOf = ({ from, to }: Pick<Axis, "from" | "to">): Range => [from, to];

const wholeOf = (axis: Axis): Range => axis.whole ?? rangeOf(axis);

/** About a value that stays where it is. */
export const scaled = ([from, to]: Range, about: number, factor: number): Range => [
  about + (from - about) * factor,
  about + (to - about) * factor,
];

/** Moved inside the whole axis, and rounded as a command line wants it. Undefined if it is all of the axis. */
function within(wanted: Range, [first, last]: Range): Range | undefined {
  const width = Math.max(NARROWEST, Math.abs(wanted[1] - wanted[0]));
  if (width >= 0.999 * (last - first)) return undefined;
  const from = Math.max(first, Math.min(last - width, (wanted[0] + wanted[1] - width) / 2));
  const decimals = Math.max(0, 2 - Math.floor(Math.log10(width)));
  return [Number(from.toFixed(decimals)), Number((from + width).toFixed(decimals))];
}

/**
 * What to ask for to see these parts of the axes. Only the time–space diagram has a y axis that does not suit itself.
 * `picked` is the part of its route that lies between the two clicks.
 */
export function zoomTo(kind: PlotKind, chart: Chart, x: Range, y: Range, picked?: Range): Zoom | undefined {
  const along = within(x, wholeOf(chart.x));
  if (kind === "fundamental") return along && { density: along };
  const distance = kind === "time-space" ? within(y, picked ?? wholeOf(chart.panels[0]!.y)) : undefined;
  return (along || distance) && { ...(along && { from: along[0], to: along[1] }), ...(distance && { distance }) };
}
