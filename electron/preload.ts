import { contextBridge, ipcRenderer, webUtils } from "electron";
import type { WindowBridge } from "../src/api/index.js";
import { CHANNELS } from "./channels.js";

// The page gets these, and never `ipcRenderer` or its events.
const bridge: WindowBridge = {
  pathOf: (file) => webUtils.getPathForFile(file),
  chooseFiles: () => ipcRenderer.invoke(CHANNELS.chooseFiles),
  confirm: (question) => ipcRenderer.invoke(CHANNELS.confirm, question),
  onAction: (listener) => void ipcRenderer.on(CHANNELS.action, (_event, action) => listener(action)),
  onOpen: (listener) => void ipcRenderer.on(CHANNELS.open, (_event, paths) => listener(paths)),
};
contextBridge.exposeInMainWorld("roadstageWindow", bridge);
