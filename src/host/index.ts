export { type DrawnUpdate, drawnAt, drawnFrames } from "./batch/drawn-updates.js";
export {
  connectPlayer,
  type LibraryOptions,
  type Player,
  readDefinitions,
  readRecording,
  readUpdates,
} from "./batch/library.js";
export { publishRecording } from "./batch/publish-recording.js";
export { record } from "./batch/recorder.js";
export { orderedItems, type RunOptions } from "./batch/run-items.js";
export { capture } from "./capture/capture.js";
export { openForCapture } from "./capture/open-for-capture.js";
export { HeadlessRun } from "./internal/headless.js";
export { scenarioOf } from "./internal/scenario-of.js";
export { Notices, sumoNotifier } from "./notices.js";
export { Roads } from "./runs/roads.js";
export type { ViewerOptions } from "./runs/viewer.js";
export { World, type WorldOptions } from "./runs/world.js";
export { readSettings } from "./settings.js";
export { startViewer } from "./start-viewer.js";
export { loadPhysics } from "./table/builds.js";
export { loadDefinitions, readTable, tableInUse } from "./table/definitions.js";
export { hasDisplay, openWindow, WINDOW_READY } from "./window.js";
