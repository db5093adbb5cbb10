import type { Chart, Trace } from "../../api/index.js";
import { ASPECT_COLORS, EMPHASIS, rampColor } from "./colors.js";
import type { PanelFrame } from "./layout.js";
import { element, px } from "./markup.js";

/** A scale is drawn in so many shades, each as one path, so that thousands of lines are a few elements. */
export const SHADES = 20;
const FEW_LINES = 8;

export const shadeOf = (value: number, { from, to }: { from: number; to: number }): number =>
  Math.max(0, Math.min(SHADES - 1, Math.floor((SHADES * (value - from)) / (to - from)) || 0));

export const shadeColor = (shade: number): string => rampColor(shade / (SHADES - 1));

const pointOf = (frame: PanelFrame, { x, y }: Trace, at: number) =>
  `${px(frame.pixelX(x[at]!))} ${px(frame.pixelY(y[at]!))}`;

/** A line of one point is drawn as a dot. */
const pathOf = (frame: PanelFrame, trace: Trace) =>
  `M${trace.x.map((_, at) => pointOf(frame, trace, at)).join("L")}${trace.x.length === 1 ? "h0" : ""}`;

/** Thinner where lines lie close, so that they stay apart. */
function strokeWidthOf(frame: PanelFrame, traces: readonly Trace[]): number {
  const span = (from: number, to: number, most: number) => Math.min(most, Math.abs(to - from));
  let length = 0;
  for (const { x, y } of traces)
    length += Math.hypot(
      span(frame.pixelX(x[0]!), frame.pixelX(x.at(-1)!), frame.width),
      span(frame.pixelY(y[0]!), frame.pixelY(y.at(-1)!), frame.height),
    );
  const spacing = (frame.width * frame.height) / (length || 1);
  return Math.max(0.6, Math.min(1.5, spacing / 4.5));
}

/** In whole tenths of a pixel, which are shorter and much quicker to write than fractions. */
function shadedLines(
  frame: PanelFrame,
  traces: readonly Trace[],
  scale: NonNullable<Chart["scale"]>,
  width: number,
): string {
  const paths = Array.from({ length: SHADES }, (): string[] => []);
  for (const trace of traces) {
    const { color } = trace;
    if (typeof color === "string") continue;
    let [x, y] = [Math.round(10 * frame.pixelX(trace.x[0]!)), Math.round(10 * frame.pixelY(trace.y[0]!))];
    for (let at = 1, last = -1; at < color.length; at++) {
      const shade = shadeOf(color[at]!, scale);
      const [nextX, nextY] = [Math.round(10 * frame.pixelX(trace.x[at]!)), Math.round(10 * frame.pixelY(trace.y[at]!))];
      paths[shade]!.push(shade === last ? ` ${nextX - x} ${nextY - y}` : `M${x} ${y}l${nextX - x} ${nextY - y}`);
      [x, y, last] = [nextX, nextY, shade];
    }
  }
  // The slowest go on top, so that a queue on one lane shows through the traffic beside it.
  const drawn = paths.map((path, shade) =>
    path.length > 0 ? element("path", { stroke: shadeColor(shade), d: path.join("") }) : "",
  );
  return element("g", { transform: "scale(0.1)", "stroke-width": 10 * width }, drawn.reverse().join(""));
}

/** `count` is that of the whole panel. */
function points(frame: PanelFrame, trace: Trace, fill: string, count: number): string {
  const r = count > 2000 ? 1.6 : count > 200 ? 2.4 : 3.2;
  const circles = trace.x.map((x, at) => element("circle", { cx: frame.pixelX(x), cy: frame.pixelY(trace.y[at]!), r }));
  return element("g", { fill, "fill-opacity": 0.6 }, circles.join(""));
}

/** A band lies just beyond its stop line, and so hides no vehicle that waits there. */
export function drawBands(frame: PanelFrame): string {
  const paths = { red: "", amber: "", green: "" };
  for (const { y, from, to, aspect } of frame.panel.bands)
    paths[aspect] += `M${px(frame.pixelX(from))} ${px(frame.pixelY(y) - 3)}H${px(frame.pixelX(to))}`;
  const drawn = (["green", "amber", "red"] as const).map((aspect) =>
    paths[aspect] ? element("path", { stroke: ASPECT_COLORS[aspect], d: paths[aspect] }) : "",
  );
  const all = Object.values(paths).join("");
  const casing = element("path", { stroke: "#fff", "stroke-width": 5.5, d: all });
  return all && element("g", { "stroke-width": 4 }, casing + drawn.join(""));
}

export function drawTraces(frame: PanelFrame, { scale, emphasis }: Chart): string {
  const { traces } = frame.panel;
  if (scale) return shadedLines(frame, traces, scale, strokeWidthOf(frame, traces));
  const count = traces.reduce((sum, { x }) => sum + x.length, 0);
  const isAlone = traces.every(({ key }) => key === emphasis?.key);
  const drawn = traces.map((trace) => {
    const { color, key, times } = trace;
    if (typeof color !== "string") return "";
    if (times) return points(frame, trace, color, count);
    const width = trace.x.length === 1 || (!isAlone && key === emphasis?.key) ? 2.6 : 1.5;
    return element("path", { stroke: color, "stroke-width": width, d: pathOf(frame, trace) });
  });
  return drawn.join("");
}

/** A line stands out by a colour that the scale lacks. Among few, that is its outline, and it keeps its own inside. */
export function drawEmphasis(frame: PanelFrame, { scale, emphasis }: Chart): string {
  const { traces } = frame.panel;
  const own = traces.filter(({ key }) => key === emphasis?.key);
  if (!scale || own.length === 0) return "";
  const d = own.map((trace) => pathOf(frame, trace)).join("");
  const line = (width: number) => element("path", { class: "emphasis", stroke: EMPHASIS, "stroke-width": width, d });
  return traces.length <= FEW_LINES
    ? line(5) + shadedLines(frame, own, scale, 2)
    : element("path", { stroke: "#fff", "stroke-width": 5.5, d }) + line(2.8);
}
