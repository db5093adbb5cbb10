import { spawn } from "node:child_process";
import { accessSync, constants, existsSync } from "node:fs";
import { createRequire } from "node:module";
import { dirname, join } from "node:path";
import { packagePath } from "../files/index.js";
import { InputError } from "../frame/index.js";
import { quoted } from "./capture/command-line.js";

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
  /** The most informative line of its standard error. */
  cause: string;
  errors: string;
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
      resolve({ status, errors, cause: cause ?? `it ended with ${signal ?? `status ${status}`}` });
    });
  });
  return { child, ended, kill, output: () => output };
}

/** Electron's installer ignores the proxy variables unless it is told to read them. npm's own settings count too. */
function proxyVariables(env: NodeJS.ProcessEnv): NodeJS.ProcessEnv | undefined {
  if (env.https_proxy || env.HTTPS_PROXY || env.http_proxy || env.HTTP_PROXY) return { ELECTRON_GET_USE_PROXY: "true" };
  const proxy = env.npm_config_https_proxy || env.npm_config_proxy;
  if (!proxy?.includes("://")) return undefined;
  const exceptions = env.no_proxy || env.NO_PROXY || env.npm_config_noproxy;
  return { ELECTRON_GET_USE_PROXY: "true", http_proxy: proxy, https_proxy: proxy, no_proxy: exceptions };
}

function isWritable(folder: string): boolean {
  try {
    accessSync(folder, constants.W_OK);
    return true;
  } catch {
    return false;
  }
}

/** As after `sudo npm install -g`, which leaves the download to a user who may not write there. */
function unwritable(installer: string, cause: string): InputError {
  const command =
    process.platform === "win32"
      ? `\`node ${quoted(installer)}\` as administrator`
      : `\`sudo ${quoted(process.execPath)} ${quoted(installer)}\``;
  return new InputError(`Electron's binary could not be stored (${cause}; run ${command} once)`);
}

async function installElectron(installer: string, onDownload?: () => void): Promise<void> {
  const folder = dirname(installer);
  // The installer would find this out only after the download.
  if (!existsSync(join(folder, "path.txt")) && !isWritable(folder))
    throw unwritable(installer, `${folder} cannot be written`);
  const proxy = proxyVariables(process.env);
  const timer = setTimeout(() => onDownload?.(), DOWNLOAD_NOTICE_MS);
  const env = { ...process.env, ...proxy };
  const { status, cause } = await run(process.execPath, [installer], env, DOWNLOAD_PATIENCE_MS).ended;
  clearTimeout(timer);
  if (status === 0) return;
  if (/EACCES|EPERM|EROFS|permission denied|access is denied/i.test(cause)) throw unwritable(installer, cause);
  if (proxy) throw new InputError(`Electron's binary could not be fetched through the proxy (${cause})`);
  const advice = cause.includes("fetch failed") ? "; behind a proxy, set HTTPS_PROXY" : "";
  throw new InputError(`Electron's binary could not be fetched (${cause}${advice})`);
}

/**
 * Requiring Electron fetches its binary on first use, and blocks while it does. So its installer is run first, which
 * ends at once if there is nothing to do.
 */
async function electronProgram(onDownload?: () => void): Promise<string> {
  const require = createRequire(import.meta.url);
  if (!process.env.ELECTRON_OVERRIDE_DIST_PATH)
    await installElectron(require.resolve("electron/install.js"), onDownload);
  return require("electron");
}

/**
 * Ubuntu 24.04 denies user namespaces to programs that AppArmor does not know (electron/electron#42510). Chromium then
 * needs its helper to be setuid root, which npm cannot arrange. We never turn the sandbox off in its place.
 */
function startFailure(program: string, { cause, errors }: Ending): InputError {
  if (!/SUID sandbox helper|No usable sandbox/.test(errors)) return new InputError(`Electron did not start (${cause})`);
  const helper = quoted(join(dirname(program), "chrome-sandbox"));
  const remedy = `sudo chown root:root ${helper} && sudo chmod 4755 ${helper}`;
  return new InputError(`this system refuses Electron's sandbox (to allow it, run \`${remedy}\`)`);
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
  const program = await electronProgram(onDownload);
  const { child, ended, kill, output } = run(program, [packagePath("dist", "window.js")], env);
  await new Promise<void>((resolve, reject) => {
    child.stdout.on("data", () => output().includes(WINDOW_READY) && resolve());
    ended.then((ending) => reject(startFailure(program, ending)));
  });
  return { closed: ended.then(() => {}), close: kill };
}
