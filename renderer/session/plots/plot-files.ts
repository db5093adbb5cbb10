import { drawChart, FIGURE_SIZE, PNG_SCALE } from "../../../src/analysis/index.js";
import type { Chart, PlotRequest } from "../../../src/api/index.js";
import { hostControl, runSource } from "../host-link.js";

export const PLOT_FORMATS = ["svg", "png", "csv"] as const;
export type PlotFormat = (typeof PLOT_FORMATS)[number];

async function pngOf(svg: Blob): Promise<Blob> {
  const image = new Image();
  image.src = URL.createObjectURL(svg);
  await image.decode().finally(() => URL.revokeObjectURL(image.src));
  const canvas = new OffscreenCanvas(PNG_SCALE * FIGURE_SIZE.width, PNG_SCALE * FIGURE_SIZE.height);
  canvas.getContext("2d")!.drawImage(image, 0, 0, canvas.width, canvas.height);
  return canvas.convertToBlob({ type: "image/png" });
}

/** What `roadstage plot` writes for this request. `emphasis` is the line that stands out, if not the request's own. */
export async function plotFile(request: PlotRequest, format: PlotFormat, emphasis?: Chart["emphasis"]): Promise<Blob> {
  if (format === "csv")
    return new Blob([(await runSource("POST plot.csv", { body: request })).slice()], { type: "text/csv" });
  for (;;) {
    const { chart, fault, progress } = await runSource("POST plot", { body: { ...request, size: FIGURE_SIZE } });
    if (progress < 1) continue;
    if (!chart) throw new Error(fault);
    const drawn = drawChart({ ...chart, emphasis: emphasis ?? chart.emphasis }, FIGURE_SIZE);
    const svg = new Blob([drawn], { type: "image/svg+xml" });
    return format === "svg" ? svg : pngOf(svg);
  }
}

/** `notes` say what must be done before it can be run. */
export function plotCommand({ kind, follow = [], ...others }: PlotRequest, out: string) {
  const flags = [...follow.map((name) => ["follow", name] as const), ...Object.entries(others), ["out", out] as const];
  const words = flags.flatMap(([flag, value]) => (value === undefined ? [] : [`--${flag}`, String(value)]));
  return hostControl("POST command", { body: { command: `plot ${kind}`, words } });
}
