import type { Notices } from "./notices.js";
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

/** The whole host: it listens for players, opens the files and serves the page. */
export async function startViewer(
  files: readonly string[],
  options: ViewerOptions & { port?: number },
  notices: Notices,
): Promise<RunningViewer> {
  const viewer = await Viewer.create(options, notices);
  const server = await servePage(viewer, options.port);
  const close = async () => {
    await viewer.close();
    await server.close();
  };
  try {
    const { done } = await viewer.open(files, options, () => viewer.listen(options.mqtt));
    viewer.table.watch();
    // The page shows a failure as a notice, so the caller need not wait for it.
    done.catch(() => {});
    return { viewer, url: server.url, done, close };
  } catch (error) {
    await close();
    throw error;
  }
}
