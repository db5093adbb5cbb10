import { buffer } from "node:stream/consumers";
import type { CaptureJob, CaptureRoute } from "../../api/index.js";
import { InputError } from "../../frame/index.js";
import { untilStopped } from "../../players/index.js";
import type { Viewer } from "../runs/viewer.js";
import type { Handlers } from "../server/http.js";
import { servePage } from "../server/server.js";
import { openUnseen } from "./browser.js";
import { checkJob } from "./check-job.js";

export interface CaptureOptions {
  browserPath?: string;
  /** Takes the job's pictures in turn: the bytes of a file each. */
  onResult?(index: number, bytes: Uint8Array): Promise<void>;
  /** Takes a film in parts, each with its place in the file. */
  onPart?(position: number, bytes: Uint8Array): void;
  /** Told how many pictures or frames are done. */
  onProgress?(done: number): void;
}

/** Has an unseen page do a job. The page fetches the job and posts its results, so any browser or window will do. */
export async function capture(viewer: Viewer, job: CaptureJob, options: CaptureOptions, stop: AbortSignal) {
  checkJob(job, viewer.shown);
  let settle: (error?: unknown) => void = () => {};
  const done = new Promise<void>((resolve, reject) => {
    settle = (error) => (error ? reject(error) : resolve());
  });
  done.catch(() => {});
  const handlers: Handlers<CaptureRoute> = {
    "GET capture": () => job,
    "PUT capture/result": async ({ query, body }) => options.onResult?.(query.index, await buffer(body)).catch(settle),
    "PUT capture/part": ({ query, body }) =>
      buffer(body)
        .then((bytes) => options.onPart?.(query.position, bytes))
        .catch(settle),
    "POST capture/progress": ({ query }) => options.onProgress?.(query.done),
    "POST capture/end": ({ body: { fault, warnings = [] } }) => {
      warnings.forEach(viewer.notices.warn);
      settle(fault && new InputError(fault));
    },
  };
  const server = await servePage(viewer, 0, handlers);
  try {
    const page = await openUnseen(`${server.url}?capture`, options.browserPath);
    page.closed.then(() => settle(new InputError("the browser crashed while it was drawing; try a smaller --size")));
    try {
      await untilStopped(done, stop);
      if (stop.aborted) throw new InputError("stopped before it was done");
    } finally {
      await page.close();
    }
  } finally {
    await server.close();
  }
}
