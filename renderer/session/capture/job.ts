import type { CaptureJob } from "../../../src/api/index.js";
import type { Session } from "../session.js";
import { picturesOf, pngOf } from "./pictures.js";

/** The job's files: a PNG or an SVG for each time, or one MP4. To stop a film, have `onFrame` throw. */
export async function* filesOf(session: Session, job: CaptureJob, onFrame: (done: number) => unknown) {
  const pictures = picturesOf(session, job);
  if (job.vector) yield* (await import("./svg/figures.js")).figuresOf(session, job);
  else if (job.fps) {
    // The encoder's library is large, and most pages never need it.
    const { filmOf } = await import("./film.js");
    yield await filmOf(pictures, { ...job, fps: job.fps }, onFrame);
  } else for await (const picture of pictures) yield await pngOf(picture);
}
