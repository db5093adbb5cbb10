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
const DOWNLOAD_PATIENCE_MS = 180_000;

interface Ending {
  status: number | null;
  output: string;
  /** The line of its standard error that says most. */
  cause: string;
}

function run(program: string, programArguments: string[], env: NodeJS.ProcessEnv, timeout?: number) {
  const child = spawn(program, programArguments, { env, timeout, stdio: ["ignore", "pipe", "pipe"] });
  const kill = () => child.kill();
  process.once("exit", kill);
  let [output, errors] = ["", ""];
  child.stdout.on("data", (text) => (output = (output + text).slice(-4000)));
  child.stderr.on("data", (text) => (errors = (errors + text).slice(0, 8000)));
  child.on("error", (error) => (errors += error.message));
  const ended = new Promise<Ending>((resolve) => {
    child.on("close", (status) => {
      process.off("exit", kill);
      const lines = errors.split(/\r?\n/).map((line) => line.trim());
      const cause = lines.find((line) => /^\w*Error\b|FATAL|error while/.test(line)) ?? lines.find(Boolean);
      resolve({ status, output, cause: cause ?? `it ended with status ${status}` });
    });
  });
  return { child, ended, output: () => output };
}

/** Electron fetches its binary on first use, and blocks while it does. So another process asks for it. */
async function electronProgram(onDownload?: () => void): Promise<string> {
  const entry = createRequire(import.meta.url).resolve("electron");
  const script = ["-e", "console.log(require(process.argv[1]))", entry];
  const asking = run(process.execPath, script, process.env, DOWNLOAD_PATIENCE_MS);
  const timer = setTimeout(() => asking.output().includes("Downloading") && onDownload?.(), 3000);
  const { status, output, cause } = await asking.ended;
  clearTimeout(timer);
  if (status !== 0) throw new InputError(`Electron's binary could not be fetched (${cause})`);
  return output.trim().split(/\r?\n/).at(-1)!;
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
  const { child, ended, output } = run(await electronProgram(onDownload), [packagePath("dist", "window.js")], env);
  await new Promise<void>((resolve, reject) => {
    child.stdout.on("data", () => output().includes(WINDOW_READY) && resolve());
    ended.then(({ cause }) => reject(new InputError(`Electron did not start (${cause})`)));
  });
  return { closed: ended.then(() => {}), close: () => child.kill() };
}
