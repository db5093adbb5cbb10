export { type DrawnUpdate, drawnAt, drawnFrames } from "./batch/drawn-updates.js";
export { foldFiles } from "./batch/fold-files.js";
export {
  connectPlayer,
  type LibraryOptions,
  type Player,
  readDefinitions,
  readRecording,
  readUpdates,
} from "./batch/library.js";
export { plotFiles } from "./batch/plot-files.js";
export { publishRecording } from "./batch/publish-recording.js";
export { record } from "./batch/recorder.js";
export { type BatchOptions, orderedItems } from "./batch/run-items.js";
export { capture } from "./capture/capture.js";
export { checkJob } from "./capture/check-job.js";
export { openForCapture } from "./capture/open-for-capture.js";
export { demandBrowser, svgToPng } from "./capture/svg-picture.js";
export { HeadlessRun } from "./internal/headless.js";
export { scenarioOf } from "./internal/scenario-of.js";
export { Notices, playerNotifier } from "./notices.js";
export { Run, type RunOptions } from "./runs/run.js";
export type { ViewerOptions } from "./runs/viewer.js";
export { readSettings } from "./settings.js";
export { sharedPage, sizeOfPage } from "./share/shared-page.js";
export { type RunningViewer, startViewer } from "./start-viewer.js";
export { loadPhysics } from "./table/builds.js";
export { loadDefinitions, readTable, tableInUse } from "./table/definitions.js";
export { hasDisplay, openWindow, WINDOW_READY } from "./window.js";
