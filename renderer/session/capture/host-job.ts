import type { CaptureJob } from "../../../src/api/index.js";
import { messageOf } from "../../../src/frame/index.js";
import { askHost } from "../host-link.js";
import { Models } from "../models.js";
import type { Session } from "../session.js";
import { filesOf } from "./job.js";

/** Does what the host's `screenshot` or `video` asks for, and tells it how that ended. */
export async function doCaptureJob(createSession: () => Session): Promise<void> {
  try {
    const session = createSession();
    new Models(session);
    const job: CaptureJob = await (await askHost("GET", "capture")).json();
    await new Promise<void>((resolve) => session.state.subscribe((state) => state && resolve()));
    await Promise.all([session.roadLoaded, session.table.loaded]);
    const fault = session.notices.value.find(({ level }) => level === "error");
    if (fault) throw new Error(fault.text);
    let index = 0;
    for await (const file of filesOf(session, job, (done) => askHost("POST", `capture/progress?done=${done}`))) {
      await askHost("PUT", `capture/result?index=${index++}`, file);
    }
    await askHost("POST", "capture/end", { warnings: session.notices.value.map(({ text }) => text) });
  } catch (error) {
    await askHost("POST", "capture/end", { fault: messageOf(error) });
  }
}
