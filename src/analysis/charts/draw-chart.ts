import type { Chart, ChartSize } from "../../api/index.js";
import { GRID, INK, QUIET_INK } from "./colors.js";
import { drawMarks } from "./draw-marks.js";
import { drawBands, drawEmphasis, drawTraces, SHADES, shadeColor } from "./draw-traces.js";
import { type Layout, layOut, MARGIN, type PanelFrame, ROW, SWATCH, WIDEST_NAME } from "./layout.js";
import { element, FONT_PX, px, shortened, text } from "./markup.js";
import { ticksOf } from "./ticks.js";

/** The size of a saved chart unless another is asked for. At 17 cm wide, its text is 7 pt. */
export const FIGURE_SIZE: ChartSize = { width: 840, height: 520 };
/** A PNG has so many pixels for each of the chart's, which is over 300 dpi at that width. */
export const PNG_SCALE = 3;

/** From the middle of a line of text down to its baseline. */
const TO_BASELINE = 0.35 * FONT_PX;
const TICK_PX = 4;
const CENTRED = { "text-anchor": "middle" };

const upright = (words: string, x: number, y: number, room: number) =>
  text(shortened(words, room), 0, 0, { ...CENTRED, transform: `translate(${px(x)} ${px(y)}) rotate(-90)` });

function axes(frame: PanelFrame): string {
  const { left, top, width, height, xTicks, yTicks, isLowest, axisWidth, panel } = frame;
  const bottom = top + height;
  const ticks = [
    ...xTicks.map(({ value }) => `M${px(frame.pixelX(value))} ${bottom}v${TICK_PX}`),
    ...yTicks.map(({ value }) => `M${left} ${px(frame.pixelY(value))}h${-TICK_PX}`),
  ];
  return [
    element("path", { d: `M${left} ${top}v${height}h${width}${ticks.join("")}`, stroke: INK, fill: "none" }),
    ...(isLowest ? xTicks.map(({ value, label }) => text(label, frame.pixelX(value), bottom + ROW, CENTRED)) : []),
    isLowest ? text(frame.xAxis.title, left + width / 2, bottom + 2 * ROW - 2, CENTRED) : "",
    ...yTicks.map(({ value, label }) =>
      text(shortened(label, WIDEST_NAME), left - 7, frame.pixelY(value) + TO_BASELINE, { "text-anchor": "end" }),
    ),
    upright(panel.y.title, left - axisWidth + FONT_PX - 2, top + height / 2, height + 2 * MARGIN),
    panel.title ? text(shortened(panel.title, width), left, top - 6, { "font-weight": "bold" }) : "",
  ].join("");
}

/** With landmarks, those take the place of the level lines. */
function grid(frame: PanelFrame): string {
  const { left, top, width, height, panel } = frame;
  const named: number[] = [];
  const names = panel.landmarks.map(({ y, label }) => {
    const pixel = frame.pixelY(y);
    if (!(y >= panel.y.from && y <= panel.y.to) || named.some((other) => Math.abs(other - pixel) < FONT_PX)) return "";
    named.push(pixel);
    return text(shortened(label, WIDEST_NAME), left + width + 7, pixel + TO_BASELINE, { "font-size": FONT_PX - 1 });
  });
  const levels = named.length > 0 ? named : frame.yTicks.map(({ value }) => frame.pixelY(value));
  const lines = [
    ...frame.xTicks.map(({ value }) => `M${px(frame.pixelX(value))} ${top}v${height}`),
    ...levels.map((y) => `M${left} ${px(y)}h${width}`),
  ];
  const ticks = named.map((y) => `M${left + width} ${px(y)}h${TICK_PX}`);
  return [
    element("path", { d: lines.join(""), stroke: GRID }),
    ticks.length > 0 ? element("path", { d: ticks.join(""), stroke: QUIET_INK }) : "",
    element(
      "g",
      { fill: QUIET_INK },
      names.join("") +
        (named.length > 0 ? upright("Junction", left + width + frame.besideWidth, top + height / 2, height) : ""),
    ),
  ].join("");
}

function drawPanel(frame: PanelFrame, chart: Chart, index: number): string {
  const { left, top, width, height, panel } = frame;
  // A band on the top edge is drawn whole.
  const clips = Object.entries({ lines: 1, bands: 6 }).map(([name, above]) =>
    element(
      "clipPath",
      { id: `${name}-${index}` },
      element("rect", { x: left, y: top - above, width, height: height + above + 1 }),
    ),
  );
  const clipped = (name: string, content: string, cap: string) =>
    content &&
    element(
      "g",
      { "clip-path": `url(#${name}-${index})`, fill: "none", "stroke-linejoin": "round", "stroke-linecap": cap },
      content,
    );
  const isEmpty = panel.traces.length === 0;
  return [
    grid(frame),
    axes(frame),
    ...clips,
    clipped("lines", drawTraces(frame, chart), "round"),
    clipped("bands", drawBands(frame), "butt"),
    clipped("lines", drawEmphasis(frame, chart), "round"),
    drawMarks(frame),
    isEmpty ? text(panel.emptyText, left + width / 2, top + height / 2, { ...CENTRED, fill: QUIET_INK }) : "",
  ].join("");
}

function legends({ scale }: Chart, layout: Layout): string {
  const entries = layout.legend.flatMap(({ label, color, x, y, room }) => {
    return [
      element("rect", { x, y: y - TO_BASELINE - 2, width: SWATCH - 6, height: 4, fill: color }),
      text(shortened(label, room), x + SWATCH, y),
    ];
  });
  if (!scale || !layout.scale) return entries.join("");
  const { left, top, width, height } = layout.scale;
  const shades = Array.from({ length: SHADES }, (_, shade) =>
    element("rect", { x: left, y: top, width, height: height * (1 - shade / SHADES), fill: shadeColor(shade) }),
  );
  const ticks = ticksOf(scale, Math.max(2, height / 40)).filter(({ value }) => value < scale.to * (1 - 16 / height));
  const numbers = [...ticks, { value: scale.to, label: `${scale.isClipped ? "≥" : ""}${scale.to}` }].map(
    ({ value, label }) => text(label, left + width + 4, top + height * (1 - value / scale.to) + TO_BASELINE),
  );
  return [...entries, ...shades, ...numbers, upright(scale.title, left + 58, top + height / 2, height + ROW)].join("");
}

/** The one drawing of a chart, as SVG that stands alone: the page shows it, and a PNG is a picture of it. */
export function drawChart(chart: Chart, size: ChartSize): string {
  const { width, height } = size;
  const layout = layOut(chart, size);
  const content = [
    element("rect", { width, height, fill: "#fff" }),
    text(shortened(chart.title, layout.titleWidth / 1.15), MARGIN, ROW, { "font-size": 13, "font-weight": "bold" }),
    legends(chart, layout),
    ...layout.frames.map((frame, index) => drawPanel(frame, chart, index)),
  ];
  const root = { xmlns: "http://www.w3.org/2000/svg", width, height, viewBox: `0 0 ${width} ${height}` };
  const style = { "font-family": "Helvetica, Arial, sans-serif", "font-size": FONT_PX, fill: INK };
  return element("svg", { ...root, ...style }, `\n${content.join("")}`);
}
