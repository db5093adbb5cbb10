import { drawChart, EMPHASIS, layOut } from "../../../src/analysis/index.js";
import type { CaptureJob, ChartSize, EpisodeSummary, PlotRequest } from "../../../src/api/index.js";
import { messageOf } from "../../../src/frame/index.js";
import type { Pen } from "../display/pen.js";
import { finishedChart, imageOf } from "../plots/plot-files.js";
import type { Layout } from "./staging.js";

/** The chart below a picture's scene. */
export interface PlotStrip {
  svg: string;
  /** In CSS pixels. */
  size: ChartSize;
  /** Marks this time of the scene's clock, with a pen at the chart's top left. */
  drawCursor(pen: Pen, time: number): void;
}

/** A film's chart spans the film, where that is one span on every episode's own clock. */
function requestOf(plot: PlotRequest, { times, fps }: CaptureJob, episodes: readonly EpisodeSummary[]): PlotRequest {
  const offsets = [...new Set(episodes.map(({ offset }) => offset))];
  if (!fps || times.length < 2 || plot.kind === "fundamental" || offsets.length !== 1) return plot;
  return { ...plot, from: times[0]! - offsets[0]!, to: times.at(-1)! + times[1]! - times[0]! - offsets[0]! };
}

export async function plotStripOf(
  job: CaptureJob,
  layout: Layout,
  episodes: readonly EpisodeSummary[],
): Promise<PlotStrip | undefined> {
  if (!job.plot) return undefined;
  const scale = layout.magnified * layout.cardScale;
  const size = { width: job.width / scale, height: (job.height - layout.viewHeight) / scale };
  const chart = await finishedChart(requestOf(job.plot, job, episodes), size).catch((error) => {
    throw new Error(`--plot: ${messageOf(error)}`);
  });
  const { frames } = layOut(chart, size);
  return {
    svg: drawChart(chart, size),
    size,
    drawCursor(pen, time) {
      pen.fillStyle = EMPHASIS;
      for (const frame of frames)
        for (const x of frame.panel.offsets.map((offset) => frame.pixelX(time - offset)))
          if (frame.contains(x, frame.top)) pen.fillRect(x - 1, frame.top, 2, frame.height);
    },
  };
}

/** Drawn once, since a browser would draw an SVG's every line again for each frame. */
export async function bitmapOf({ svg }: PlotStrip, width: number, height: number): Promise<OffscreenCanvas> {
  const canvas = new OffscreenCanvas(width, height);
  canvas.getContext("2d", { willReadFrequently: true })!.drawImage(await imageOf(svg), 0, 0, width, height);
  return canvas;
}
