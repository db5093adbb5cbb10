import { clearStaleTemporaryFolders } from "../files/index.js";
import { DEFAULT_LIVE_CAP_BYTES } from "../timeline/index.js";
import type { Notices } from "./notices.js";
import { findUnsavedRuns } from "./runs/unsaved-runs.js";
import { Viewer, type ViewerOptions } from "./runs/viewer.js";
import { servePage } from "./server/server.js";

export interface RunningViewer {
  viewer: Viewer;
  /** The page's address. It holds the token. */
  url: string;
  /** Settles when the recordings are read, or the simulators have ended. */
  done: Promise<void>;
  close(): Promise<void>;
}

function offerUnsavedRuns(viewer: Viewer): void {
  const { options, notices } = viewer;
  viewer.recoverable = findUnsavedRuns(options.liveCap ? options.liveCap * 1e9 : DEFAULT_LIVE_CAP_BYTES, notices.warn);
  const titles = viewer.recoverable.map(({ title }) => title).join("; ");
  if (titles) notices.print("info", `the page offers what was left unsaved: ${titles}`);
}

/** The whole host: it listens for players, opens the files and serves the page. */
export async function startViewer(
  files: readonly string[],
  options: ViewerOptions & { port?: number },
  notices: Notices,
): Promise<RunningViewer> {
  clearStaleTemporaryFolders();
  const viewer = await Viewer.create(options, notices);
  const server = await servePage(viewer, options.port);
  const close = async () => {
    await viewer.close();
    await server.close();
  };
  try {
    const { done } = await viewer.open(files, options, { beforeRunning: () => viewer.brokers.listen(options.mqtt) });
    viewer.table.watch();
    offerUnsavedRuns(viewer);
    // The page shows a failure as a notice, so the caller need not wait for it.
    done.catch(() => {});
    return { viewer, url: server.url, done, close };
  } catch (error) {
    await close();
    throw error;
  }
}
