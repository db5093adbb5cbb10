import { spawn } from "node:child_process";
import { createRequire } from "node:module";
import { packagePath } from "../files/index.js";
import { InputError } from "../protocol/index.js";

export function hasDisplay(): boolean {
  const { DISPLAY, WAYLAND_DISPLAY } = process.env;
  return process.platform === "win32" || process.platform === "darwin" || Boolean(DISPLAY || WAYLAND_DISPLAY);
}

/** What `electron/main.ts` prints once its page has loaded. */
export const WINDOW_READY = "roadstage: window ready";
const DOWNLOAD_NOTICE_MS = 3000;
/** The binary is over 100 MB. */
const DOWNLOAD_PATIENCE_MS = 600_000;

interface Ending {
  status: number | null;
  /** The line of its standard error that says most. */
  cause: string;
}

function run(program: string, programArguments: string[], env: NodeJS.ProcessEnv, timeout?: number) {
  const child = spawn(program, programArguments, { env, timeout, stdio: ["ignore", "pipe", "pipe"] });
  // Electron takes SIGTERM as a wish to quit, which a page with an unsaved run refuses. The run is not in the window.
  const kill = () => child.kill("SIGKILL");
  process.once("exit", kill);
  let [output, errors] = ["", ""];
  child.stdout.on("data", (text) => (output = (output + text).slice(-4000)));
  child.stderr.on("data", (text) => (errors = (errors + text).slice(0, 8000)));
  child.on("error", (error) => (errors += error.message));
  const ended = new Promise<Ending>((resolve) => {
    child.on("close", (status, signal) => {
      process.off("exit", kill);
      const lines = errors.split(/\r?\n/).map((line) => line.trim());
      const cause = lines.find((line) => /^\w*Error\b|FATAL|error while/.test(line)) ?? lines.find(Boolean);
      resolve({ status, cause: cause ?? `it ended with ${signal ?? `status ${status}`}` });
    });
  });
  return { child, ended, kill, output: () => output };
}

/**
 * Requiring Electron fetches its binary on first use, and blocks while it does. So its installer is run first, which
 * ends at once if there is nothing to do.
 */
async function electronProgram(onDownload?: () => void): Promise<string> {
  const require = createRequire(import.meta.url);
  if (!process.env.ELECTRON_OVERRIDE_DIST_PATH) {
    const timer = setTimeout(() => onDownload?.(), DOWNLOAD_NOTICE_MS);
    const installer = [require.resolve("electron/install.js")];
    const { status, cause } = await run(process.execPath, installer, process.env, DOWNLOAD_PATIENCE_MS).ended;
    clearTimeout(timer);
    if (status !== 0) throw new InputError(`Electron's binary could not be fetched (${cause})`);
  }
  return require("electron");
}

export interface AppWindow {
  closed: Promise<void>;
  close(): unknown;
}

/** Opens the page in Electron. Throws an `InputError` of one line if that cannot be done. */
export async function openWindow(
  url: string,
  { hidden, onDownload }: { hidden?: boolean; onDownload?(): void },
): Promise<AppWindow> {
  // Editors set ELECTRON_RUN_AS_NODE for their terminals. The URL holds the token, so it stays off the process list.
  const { ELECTRON_RUN_AS_NODE: _, ...inherited } = process.env;
  const env = { ...inherited, ROADSTAGE_URL: url, ROADSTAGE_HIDDEN: hidden ? "1" : "" };
  const { child, ended, kill, output } = run(
    await electronProgram(onDownload),
    [packagePath("dist", "window.js")],
    env,
  );
  await new Promise<void>((resolve, reject) => {
    child.stdout.on("data", () => output().includes(WINDOW_READY) && resolve());
    ended.then(({ cause }) => reject(new InputError(`Electron did not start (${cause})`)));
  });
  return { closed: ended.then(() => {}), close: kill };
}
