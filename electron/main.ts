import { mkdirSync } from "node:fs";
import { resolve } from "node:path";
import { fileURLToPath } from "node:url";
import { app, type BrowserWindow, dialog } from "electron";
import { userPath } from "../src/files/index.js";
import { messageOf } from "../src/frame/index.js";
import { Notices, startViewer, WINDOW_READY } from "../src/host/index.js";
import { CHANNELS } from "./channels.js";
import { openPageWindow } from "./page-window.js";

const { ROADSTAGE_URL, ROADSTAGE_HIDDEN } = process.env;
const waitingFiles = ROADSTAGE_URL ? [] : filesOnCommandLine();
let window: BrowserWindow | undefined;

/** A Linux launcher passes `%U`, which may be a path or a URL. */
function filesOnCommandLine(): string[] {
  return process.argv
    .slice(app.isPackaged ? 1 : 2)
    .filter((text) => !text.startsWith("-"))
    .map((text) => (text.startsWith("file:///") ? fileURLToPath(text) : resolve(text)));
}

function openFiles(...paths: string[]): void {
  waitingFiles.push(...paths);
  // macOS tells of several files one by one, and they belong in one scene.
  setImmediate(() => {
    if (!window || window.isDestroyed() || waitingFiles.length === 0) return;
    window.webContents.send(CHANNELS.open, waitingFiles.splice(0));
  });
}

/** Chromium's caches would otherwise lie beside the user's table, or in a folder that all unpackaged apps share. */
function moveProfile(): void {
  const folder = userPath("window");
  try {
    mkdirSync(folder, { recursive: true });
    app.setPath("userData", folder);
  } catch {
    // The page stores nothing there, so any folder will do.
  }
}

/** A packaged app has no command line to start the host for it. */
async function startOwnHost(): Promise<string> {
  const host = await startViewer([], {}, new Notices((_level, text) => console.error(text)));
  app.once("will-quit", (event) => {
    event.preventDefault();
    void host.close().finally(() => app.exit(0));
  });
  return host.url;
}

async function start(): Promise<void> {
  window = await openPageWindow(ROADSTAGE_URL || (await startOwnHost()), Boolean(ROADSTAGE_HIDDEN));
  console.log(WINDOW_READY);
  openFiles();
}

function fail(error: unknown): void {
  if (ROADSTAGE_URL) console.error(`Error: ${messageOf(error).replaceAll(ROADSTAGE_URL, "the page")}`);
  else dialog.showErrorBox("Roadstage cannot start", messageOf(error));
  app.exit(1);
}

app.setName("Roadstage");
// Before the lock, which belongs to the profile.
moveProfile();
// Without this, a machine with no usable GPU has no WebGL. The only page that we load is our own.
app.commandLine.appendSwitch("enable-unsafe-swiftshader");
// macOS hands files over by this event, and may do so before the app is ready.
app.on("open-file", (event, path) => {
  event.preventDefault();
  openFiles(path);
});
// Windows and Linux start the app again. Chromium reorders that one's arguments, so its files come as data.
app.on("second-instance", (_event, _arguments, _folder, data) => {
  openFiles(...(Object(data).files ?? []));
  if (!window || window.isDestroyed()) return;
  if (window.isMinimized()) window.restore();
  window.focus();
});
app.on("window-all-closed", () => app.quit());
// Each command line has a host and a window of its own, so it takes no lock.
if (!ROADSTAGE_URL && !app.requestSingleInstanceLock({ files: waitingFiles })) app.quit();
// Not awaited: Electron sends "ready" only after this module has finished loading.
else app.whenReady().then(start).catch(fail);
