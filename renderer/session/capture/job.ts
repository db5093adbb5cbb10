import type { CaptureJob } from "../../../src/api/index.js";
import type { Session } from "../session.js";
import type { WriteAt } from "./film/write-at.js";
import { picturesOf, pngOf } from "./pictures.js";

/** A PNG or an SVG for each of the job's times. */
export async function* filesOf(session: Session, job: CaptureJob): AsyncGenerator<Blob> {
  if (job.vector) yield* (await import("./svg/figures.js")).figuresOf(session, job);
  else for await (const picture of picturesOf(session, job)) yield await pngOf(picture);
}

/** To stop it, have `onFrame` throw. */
export async function writeFilm(
  session: Session,
  job: CaptureJob & { fps: number },
  write: WriteAt,
  onFrame: (done: number) => unknown,
): Promise<void> {
  const pictures = (async function* () {
    let done = 0;
    for await (const picture of picturesOf(session, job)) {
      yield picture;
      await onFrame(++done);
    }
  })();
  // The encoders are large, and most pages never need them.
  if (job.format === "gif") await (await import("./film/gif.js")).writeGif(pictures, job.fps, write);
  else await (await import("./film/video.js")).writeVideo(pictures, job, write);
}
