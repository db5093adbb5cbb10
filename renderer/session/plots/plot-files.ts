import { drawChart, FIGURE_SIZE, PNG_SCALE } from "../../../src/analysis/index.js";
import type { Chart, ChartSize, PlotRequest } from "../../../src/api/index.js";
import { hostControl, runSource } from "../host-link.js";

export const PLOT_FORMATS = ["svg", "png", "csv"] as const;
export type PlotFormat = (typeof PLOT_FORMATS)[number];

export async function imageOf(svg: string): Promise<HTMLImageElement> {
  const image = new Image();
  image.src = URL.createObjectURL(new Blob([svg], { type: "image/svg+xml" }));
  await image.decode().finally(() => URL.revokeObjectURL(image.src));
  return image;
}

/** Once the whole run has been read for it. */
export async function finishedChart(request: PlotRequest, size: ChartSize): Promise<Chart> {
  for (;;) {
    const { chart, fault, progress } = await runSource("POST plot", { body: { ...request, size } });
    if (progress < 1) continue;
    if (!chart) throw new Error(fault);
    return chart;
  }
}

async function pngOf(svg: string): Promise<Blob> {
  const image = await imageOf(svg);
  const canvas = new OffscreenCanvas(PNG_SCALE * FIGURE_SIZE.width, PNG_SCALE * FIGURE_SIZE.height);
  canvas.getContext("2d")!.drawImage(image, 0, 0, canvas.width, canvas.height);
  return canvas.convertToBlob({ type: "image/png" });
}

/** What `roadstage plot` writes for this request. `emphasis` is the line that stands out, if not the request's own. */
export async function plotFile(request: PlotRequest, format: PlotFormat, emphasis?: Chart["emphasis"]): Promise<Blob> {
  if (format === "csv")
    return new Blob([(await runSource("POST plot.csv", { body: request })).slice()], { type: "text/csv" });
  const chart = await finishedChart(request, FIGURE_SIZE);
  const svg = drawChart({ ...chart, emphasis: emphasis ?? chart.emphasis }, FIGURE_SIZE);
  return format === "svg" ? new Blob([svg], { type: "image/svg+xml" }) : pngOf(svg);
}

/** `notes` say what must be done before it can be run. */
export function plotCommand({ kind, follow = [], ...others }: PlotRequest, out: string) {
  const flags = [...follow.map((name) => ["follow", name] as const), ...Object.entries(others), ["out", out] as const];
  const words = flags.flatMap(([flag, value]) => (value === undefined ? [] : [`--${flag}`, String(value)]));
  return hostControl("POST command", { body: { command: `plot ${kind}`, words } });
}
