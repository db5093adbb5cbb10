import { EventEmitter } from "node:events";
import { existsSync } from "node:fs";
import { join, resolve } from "node:path";
import { pathToFileURL } from "node:url";
import { afterEach, describe, expect, it, vi } from "vitest";
import { menuTemplate } from "../../electron/menu.js";
import { actionsWith } from "../../renderer/panels/actions.js";
import { PANELS } from "../../renderer/panels/panels.js";
import { temporaryFolder } from "../support/programs.js";

const home = temporaryFolder();
const URL = "http://127.0.0.1:9/token/";

/** Runs the real main process against a stand-in for Electron's API. */
async function startMain({ env = { ROADSTAGE_URL: URL }, argv = [], loadURL = async () => {}, isFirst = true } = {}) {
  const fns = (...names) => Object.fromEntries(names.map((name) => [name, vi.fn()]));
  const webContents = Object.assign(new EventEmitter(), fns("setWindowOpenHandler", "send", "reload"), {
    session: Object.assign(new EventEmitter(), fns("setPermissionRequestHandler", "setPermissionCheckHandler")),
  });
  const seen = { webContents, host: { url: "http://127.0.0.1:9/own/", close: vi.fn(async () => {}) } };
  const electron = {
    app: Object.assign(new EventEmitter(), fns("quit", "exit", "setName", "setPath"), {
      requestSingleInstanceLock: vi.fn(() => isFirst),
      isPackaged: true,
      commandLine: fns("appendSwitch"),
      whenReady: async () => {},
    }),
    BrowserWindow: class {
      webContents = webContents;
      isDestroyed = () => false;
      isMinimized = () => true;
      restore = vi.fn();
      focus = vi.fn();
      constructor(options) {
        seen.window = this;
        seen.options = options;
      }
      loadURL(url) {
        seen.url = url;
        return loadURL();
      }
    },
    dialog: fns("showMessageBoxSync", "showOpenDialog", "showErrorBox"),
    ipcMain: fns("handle"),
    Menu: fns("buildFromTemplate", "setApplicationMenu"),
  };
  vi.resetModules();
  vi.doMock("electron", () => electron);
  vi.doMock("../../src/host/index.js", () => ({
    WINDOW_READY: "ready",
    Notices: class {},
    startViewer: async () => seen.host,
  }));
  for (const [name, value] of Object.entries({ ...env, ROADSTAGE_HOME: home })) vi.stubEnv(name, value);
  vi.spyOn(process, "argv", "get").mockReturnValue(["roadstage", ...argv]);
  const [log, error] = ["log", "error"].map((level) => vi.spyOn(console, level).mockImplementation(() => {}));
  await import("../../electron/main.js");
  await vi.waitFor(() => expect(log.mock.calls.length + error.mock.calls.length).toBe(isFirst ? 1 : 0));
  return { ...electron, ...seen, error };
}

afterEach(() => {
  vi.unstubAllEnvs();
  vi.restoreAllMocks();
});

const emitted = (emitter, name, ...more) => {
  const event = { preventDefault: vi.fn() };
  emitter.emit(name, event, ...more);
  return event.preventDefault.mock.calls.length > 0;
};

describe("the window's main process", () => {
  it("loads the host's page in a sandbox that can go nowhere else", async () => {
    const { options, url, webContents } = await startMain();
    expect([url, options.show]).toEqual([URL, true]);
    expect(options.webPreferences).toMatchObject({ sandbox: true, contextIsolation: true, nodeIntegration: false });
    expect(emitted(webContents, "will-navigate")).toBe(true);
    expect(webContents.setWindowOpenHandler.mock.calls[0][0]()).toEqual({ action: "deny" });
    const answer = vi.fn();
    webContents.session.setPermissionRequestHandler.mock.calls[0][0](webContents, "media", answer);
    expect(answer).toHaveBeenCalledWith(false);
  });

  it("opens the file dialog only for our page", async () => {
    const { ipcMain, dialog } = await startMain();
    dialog.showOpenDialog.mockResolvedValue({ canceled: false, filePaths: ["a.xml"] });
    const [, choose] = ipcMain.handle.mock.calls[0];
    expect(await choose({ senderFrame: { url: URL } })).toEqual(["a.xml"]);
    expect([
      await choose({ senderFrame: { url: "http://other.example/" } }),
      await choose({ senderFrame: null }),
    ]).toEqual([[], []]);
  });

  it("tells the host when the user cancels the saving of a run", async () => {
    const { webContents } = await startMain();
    const post = vi.spyOn(globalThis, "fetch").mockResolvedValue(new Response());
    for (const state of ["completed", "cancelled"]) {
      const item = Object.assign(new EventEmitter(), { getURL: () => `${URL}run.mcap` });
      emitted(webContents.session, "will-download", item);
      emitted(item, "done", state);
    }
    expect(post.mock.calls.map(([url]) => String(url))).toEqual([`${URL}unsaved`]);
  });

  it("asks before an unsaved run is closed", async () => {
    const { webContents, dialog } = await startMain();
    dialog.showMessageBoxSync.mockReturnValueOnce(1).mockReturnValueOnce(0);
    expect([emitted(webContents, "will-prevent-unload"), emitted(webContents, "will-prevent-unload")]).toEqual([
      false,
      true,
    ]);
  });

  it("starts the host itself when it is given no URL, opens its files, and closes the host before it ends", async () => {
    const { app, url, host, webContents } = await startMain({
      env: {},
      argv: ["--flag", "run.sumocfg", pathToFileURL("a b.xodr").href],
    });
    expect(url).toBe(host.url);
    await vi.waitFor(() =>
      expect(webContents.send).toHaveBeenCalledWith("open", [resolve("run.sumocfg"), resolve("a b.xodr")]),
    );
    emitted(app, "open-file", "later.mcap");
    await vi.waitFor(() => expect(webContents.send).toHaveBeenCalledWith("open", ["later.mcap"]));
    expect(emitted(app, "will-quit")).toBe(true);
    await vi.waitFor(() => expect(app.exit).toHaveBeenCalledWith(0));
    expect(host.close).toHaveBeenCalledBefore(app.exit);
  });

  it("hands a second app's files to the first, and starts no second host", async () => {
    const second = await startMain({ env: {}, argv: ["run.mcap"], isFirst: false });
    expect([second.url, second.app.quit.mock.calls.length]).toEqual([undefined, 1]);
    const { app, webContents, window } = await startMain({ env: {} });
    emitted(app, "second-instance", [], "/", second.app.requestSingleInstanceLock.mock.calls[0][0]);
    await vi.waitFor(() => expect(webContents.send).toHaveBeenCalledWith("open", [resolve("run.mcap")]));
    expect(window.restore).toHaveBeenCalledBefore(window.focus);
  });

  it("keeps Chromium's files out of the table's folder, and lets each command line have a window", async () => {
    const { app } = await startMain();
    expect(app.setPath.mock.calls).toEqual([["userData", join(home, "window")]]);
    expect(existsSync(join(home, "window"))).toBe(true);
    expect(app.requestSingleInstanceLock).not.toHaveBeenCalled();
  });

  it("ends with the cause, and without the token, if the page does not load", async () => {
    const { app, error } = await startMain({ loadURL: () => Promise.reject(new Error(`ERR_FAILED loading '${URL}'`)) });
    expect(error).toHaveBeenCalledWith("Error: ERR_FAILED loading 'the page'");
    expect(app.exit).toHaveBeenCalledWith(1);
  });

  it("has menus that name the page's own keys", () => {
    const items = menuTemplate("linux", (action) => action).flatMap(({ submenu = [] }) =>
      submenu.filter(({ click }) => click),
    );
    expect(items.length).toBeGreaterThan(10);
    for (const { click, accelerator } of items)
      expect(accelerator.replace("CmdOrCtrl", "Ctrl")).toBe(actionsWith(PANELS)[click()].key);
  });
});
