import { setTimeout as sleep } from "node:timers/promises";
import type { Command } from "commander";
import { InputError, messageOf } from "../frame/index.js";
import { hasDisplay, openWindow, type RunningViewer, startViewer, type ViewerOptions } from "../host/index.js";
import { untilStopped } from "../players/index.js";
import { keepHeapSmall } from "./heap.js";
import {
  port,
  positive,
  time,
  withBackground,
  withSceneOptions,
  withSimulatorArguments,
  withTopics,
} from "./options.js";
import { output, stopSignal, tell, terminalNotices } from "./terminal.js";

interface Flags extends ViewerOptions {
  browser?: boolean;
  serve?: boolean;
  untilClosed?: boolean;
  port?: number;
  at?: number;
}

/** How long it goes on with no page: before the first has opened, and after that, which leaves time for a reload. */
const WITHOUT_PAGE_MS = { first: 600_000, later: 5000 };

async function untilPagesClose({ viewer }: RunningViewer): Promise<void> {
  const firstDueMs = performance.now() + WITHOUT_PAGE_MS.first;
  const dueMs = () =>
    viewer.pageClosedAtMs === undefined ? firstDueMs : viewer.pageClosedAtMs + WITHOUT_PAGE_MS.later;
  while (viewer.pages.size > 0 || performance.now() < dueMs()) await sleep(250);
}

/** Settles when the user closes the window. A browser cannot tell us, so with one it never does. */
async function show(url: string, { serve, browser, untilClosed }: Flags, stop: AbortSignal): Promise<void> {
  // The program that has started us waits for this line.
  if (untilClosed) await output(`${url}\n`);
  if (!serve && !browser && hasDisplay()) {
    try {
      const window = await openWindow(url, {
        onDownload: () => tell("fetching Electron for the window, once; --browser does without it"),
      });
      await untilStopped(window.closed, stop);
      window.close();
      return;
    } catch (error) {
      if (!(error instanceof InputError)) throw error;
      tell(`${error.message}, so the browser is used`);
    }
  }
  if (!untilClosed) await output(`${url}\n`);
  if (!serve && !hasDisplay()) tell("there is no display for a window; open this address in a browser. Ctrl-C stops");
  else if (!serve) {
    const { default: open } = await import("open");
    await open(url).catch((error) => tell(`the browser did not open (${messageOf(error)}); open the address yourself`));
  }
  await untilStopped(undefined, stop);
}

export function viewCommand(program: Command): void {
  withTopics(withBackground(withSceneOptions(program)))
    .argument("[files...]", "recordings, roads, a .sumocfg, an .xosc or a scenario; with none, it listens for players")
    .option("--at <t>", "open at this time, paused; a simulator runs flat out until then", time)
    .option("--browser", "use the browser in place of the window")
    .option("--serve", "open nothing, and print the page's address")
    .option("--until-closed", "print the page's address, and end when no page is open any more")
    .option("--port <port>", "the page's port (default: a free one)", port)
    .option(
      "--expire <s>",
      "seconds of a player's clock after which a vehicle without an update goes (default: 10)",
      positive,
    )
    .option("--live-cap <gb>", "disk space for an unsaved live run (default: 4)", positive)
    .option("--no-fallback", "never start the internal simulator")
    .action(
      withSimulatorArguments(async (files: string[], flags: Flags) => {
        keepHeapSmall(12);
        const running = await startViewer(files, { ...flags, openAt: flags.at }, terminalNotices());
        const stop = stopSignal();
        // The page shows why nothing came of the files, and stays open for others. A script still learns of it.
        running.done.catch(() => {
          process.exitCode = 1;
        });
        const closed = flags.untilClosed ? [untilPagesClose(running)] : [];
        await untilStopped(Promise.race([show(running.url, flags, stop), ...closed]), stop);
        await running.close();
        // A download of Electron may still be under way.
        process.exit();
      }),
    );
}
