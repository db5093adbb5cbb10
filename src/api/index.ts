export { CAMERA_MODES, type CameraMode, type CaptureJob, filmTimes, type View } from "./capture-job.js";
export { type Dashboard, DRIVER, type DrivingSettings, type PhysicsStatus } from "./driving-messages.js";
export { type FlowOverlay, type FlowStatus, type FlowView, packIntegers, unpackIntegers } from "./flow-messages.js";
export { COLORINGS, type Coloring, LAYERS, type Layer, type Look, OVERLAYS, type Overlay } from "./look.js";
export {
  type HostState,
  type Notice,
  type PageMessage,
  type PlayerSummary,
  pageMessageSchema,
  type RunSummary,
  SceneDecoder,
  SceneEncoder,
  type SceneRequest,
} from "./page-messages.js";
export {
  type DriverMind,
  INTERNAL,
  type InternalState,
  type SimulatorCommand,
  type SimulatorStatus,
  type TreeLine,
  towingName,
  trailerName,
} from "./simulator-messages.js";
export type { MenuAction, WindowBridge } from "./window-bridge.js";
export {
  isModelPart,
  type SavedView,
  type Series,
  type Settings,
  savedViewSchema,
  settingsSchema,
  type TableSummary,
} from "./workbench.js";
