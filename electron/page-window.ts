import { dirname } from "node:path";
import { fileURLToPath } from "node:url";
import { BrowserWindow, dialog, ipcMain, Menu } from "electron";
import { CHANNELS } from "./channels.js";
import { menuTemplate } from "./menu.js";

/** A window on the host's page, which can show nothing else. `hidden` is for taking pictures. */
export async function openPageWindow(url: string, hidden: boolean): Promise<BrowserWindow> {
  const window = new BrowserWindow({
    width: 1440,
    height: 900,
    minWidth: 760,
    minHeight: 480,
    show: !hidden,
    title: "Roadstage",
    backgroundColor: "#dfe6ee",
    webPreferences: {
      preload: fileURLToPath(new URL("preload.cjs", import.meta.url)),
      sandbox: true,
      contextIsolation: true,
      nodeIntegration: false,
      spellcheck: false,
      backgroundThrottling: !hidden,
    },
  });
  const { webContents } = window;
  const isOurs = (address: string | undefined) => address?.startsWith(url.split("?")[0]!) === true;
  const isAllowed = (permission: string) => permission === "clipboard-sanitized-write";
  webContents.on("will-navigate", (event) => event.preventDefault());
  webContents.setWindowOpenHandler(() => ({ action: "deny" }));
  webContents.session.setPermissionRequestHandler((_from, permission, answer) => answer(isAllowed(permission)));
  webContents.session.setPermissionCheckHandler((_from, permission) => isAllowed(permission));

  // The page objects to closing while something is unsaved. Preventing this event overrules it.
  webContents.on("will-prevent-unload", (event) => {
    const choice = dialog.showMessageBoxSync(window, {
      type: "question",
      message: "The live run or the definition table is not saved.",
      buttons: ["Close Without Saving", "Cancel"],
      defaultId: 1,
      cancelId: 1,
    });
    if (choice === 0) event.preventDefault();
  });
  // The run is in the host, so a new page loses nothing.
  webContents.on("render-process-gone", (_event, { reason }) => {
    if (hidden) window.destroy();
    else if (reason === "crashed" || reason === "oom") webContents.reload();
  });

  // Chromium fetches a download while its Save dialog is still open.
  webContents.session.on("will-download", (_event, item) => {
    if (!item.getURL().endsWith("/run.mcap")) return;
    item.once("done", (_done, state) => {
      if (state !== "completed") fetch(new URL("unsaved", url), { method: "POST" }).catch(() => {});
    });
  });

  // Without a folder, the dialog opens on Downloads each time.
  let defaultPath = process.env.ROADSTAGE_URL ? process.cwd() : undefined;
  ipcMain.handle(CHANNELS.chooseFiles, async ({ senderFrame }) => {
    if (!isOurs(senderFrame?.url)) return [];
    // No filter, since a file's format is told from its content.
    const { canceled, filePaths } = await dialog.showOpenDialog(window, {
      defaultPath,
      properties: ["openFile", "multiSelections"],
    });
    if (filePaths[0]) defaultPath = dirname(filePaths[0]);
    return canceled ? [] : filePaths;
  });
  ipcMain.handle(CHANNELS.confirm, async ({ senderFrame }, question: unknown) => {
    if (!isOurs(senderFrame?.url)) return false;
    const options = { type: "question" as const, message: String(question), buttons: ["OK", "Cancel"], cancelId: 1 };
    return (await dialog.showMessageBox(window, options)).response === 0;
  });
  const template = menuTemplate(process.platform, (action) => webContents.send(CHANNELS.action, action));
  Menu.setApplicationMenu(Menu.buildFromTemplate(template));
  await window.loadURL(url);
  return window;
}
