import { app, type BrowserWindow, dialog } from "electron";
import { Notices, startViewer, WINDOW_READY } from "../src/host/index.js";
import { messageOf } from "../src/protocol/index.js";
import { CHANNELS } from "./channels.js";
import { openPageWindow } from "./page-window.js";

const { ROADSTAGE_URL, ROADSTAGE_HIDDEN } = process.env;
const waitingFiles = ROADSTAGE_URL
  ? []
  : process.argv.slice(app.isPackaged ? 1 : 2).filter((text) => !text.startsWith("-"));
let window: BrowserWindow | undefined;

function openWaitingFiles(): void {
  if (window && waitingFiles.length > 0) window.webContents.send(CHANNELS.open, waitingFiles.splice(0));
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
  openWaitingFiles();
}

// Without this, a machine with no usable GPU has no WebGL. The only page that we load is our own.
app.commandLine.appendSwitch("enable-unsafe-swiftshader");
// macOS hands files over by this event, and may do so before the app is ready.
app.on("open-file", (event, path) => {
  event.preventDefault();
  waitingFiles.push(path);
  setImmediate(openWaitingFiles);
});
app.on("window-all-closed", () => app.quit());
// Not awaited: Electron sends "ready" only after this module has finished loading.
app
  .whenReady()
  .then(start)
  .catch((error) => {
    if (ROADSTAGE_URL) console.error(`Error: ${messageOf(error).replaceAll(ROADSTAGE_URL, "the page")}`);
    else dialog.showErrorBox("Roadstage cannot start", messageOf(error));
    app.exit(1);
  });
