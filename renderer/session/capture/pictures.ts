import type { CaptureJob } from "../../../src/api/index.js";
import { penOn } from "../display/pen.js";
import type { Session } from "../session.js";
import { bitmapOf, type PlotStrip, plotStripOf } from "./plot-strip.js";
import { type Layout, type Staged, stagedScenes } from "./staging.js";

async function drawPart(
  { stage, display }: Session,
  job: CaptureJob,
  layout: Layout,
  { scene, side }: Staged["parts"][number],
) {
  stage.setPart(scene);
  display.show(scene, side);
  await stage.assetsLoaded();
  const picture = stage.capture(layout.viewWidth, layout.viewHeight, job.draft, job.transparent);
  const pen = penOn(picture.getContext("2d")!, layout.magnified, display.theme.value);
  display.drawOnPicture(scene, pen, layout.cardScale, side);
  return picture;
}

/** The job's pictures in turn. */
export async function* picturesOf(session: Session, job: CaptureJob): AsyncGenerator<HTMLCanvasElement> {
  const { width, height } = job;
  let plot: { strip: PlotStrip; bitmap: OffscreenCanvas } | undefined;
  for await (const { layout, parts } of stagedScenes(session, job)) {
    const { viewHeight } = layout;
    const strip = plot ? undefined : await plotStripOf(job, layout, session.state.peek()?.runs ?? []);
    if (strip) plot = { strip, bitmap: await bitmapOf(strip, width, height - viewHeight) };
    if (parts.length === 1 && !plot) {
      yield await drawPart(session, job, layout, parts[0]!);
      continue;
    }
    const picture = Object.assign(document.createElement("canvas"), { width, height });
    const pen = picture.getContext("2d", { willReadFrequently: true })!;
    pen.fillStyle = session.display.theme.value.divider;
    if (parts.length > 1) pen.fillRect(layout.viewWidth, 0, width - 2 * layout.viewWidth, viewHeight);
    for (const part of parts) pen.drawImage(await drawPart(session, job, layout, part), part.left, 0);
    if (plot) {
      pen.drawImage(plot.bitmap, 0, viewHeight);
      const scale = width / plot.strip.size.width;
      const onChart = penOn(pen, scale, session.display.theme.value);
      onChart.translate(0, viewHeight / scale);
      plot.strip.drawCursor(onChart, parts[0]!.scene.time);
    }
    yield picture;
  }
}

export async function pngOf(picture: HTMLCanvasElement): Promise<Blob> {
  const png = await new Promise<Blob | null>((resolve) => picture.toBlob(resolve));
  if (!png) throw new Error(`the browser cannot make a picture of ${picture.width}x${picture.height} pixels`);
  return png;
}
