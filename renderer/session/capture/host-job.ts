import { messageOf } from "../../../src/frame/index.js";
import { captureHost } from "../host-link.js";
import { Models } from "../models.js";
import type { Session } from "../session.js";
import type { WriteAt } from "./film/write-at.js";
import { filesOf, writeFilm } from "./job.js";

const PROGRESS_EVERY_MS = 500;

/** Does what the host's `screenshot` or `video` asks for, and tells it how that ended. */
export async function doCaptureJob(createSession: () => Session): Promise<void> {
  try {
    const session = createSession();
    new Models(session);
    const job = await captureHost("GET capture");
    await new Promise<void>((resolve) => session.state.subscribe((state) => state && resolve()));
    await Promise.all([session.showRoadAt(job.times[0]!), session.table.loaded]);
    const fault = session.notices.all.value.find(({ level }) => level === "error");
    if (fault) throw new Error(fault.text);
    if (job.fps) {
      const write: WriteAt = (bytes, position) =>
        captureHost("PUT capture/part", { query: { position }, body: new Blob([bytes]) });
      // The next frame does not wait for it. A host that has gone is noticed by the writing.
      let toldAtMs = 0;
      const tell = (done: number) => {
        if (done < job.times.length && performance.now() < toldAtMs + PROGRESS_EVERY_MS) return;
        toldAtMs = performance.now();
        captureHost("POST capture/progress", { query: { done } }).catch(() => {});
      };
      await writeFilm(session, { ...job, fps: job.fps }, write, tell);
    } else {
      let index = 0;
      for await (const file of filesOf(session, job))
        await captureHost("PUT capture/result", { query: { index: index++ }, body: file });
    }
    await captureHost("POST capture/end", { body: { warnings: session.notices.all.value.map(({ text }) => text) } });
  } catch (error) {
    await captureHost("POST capture/end", { body: { fault: messageOf(error) } });
  }
}
