export { type AttributeSummary, STANDING_TIME, unitOf, WAIT_NAMES, type Wanted } from "./attributes.js";
export {
  type Background,
  type BackgroundPicture,
  MAX_TILE_ZOOM,
  MIN_TILE_ZOOM,
  type SumoViewport,
} from "./background.js";
export {
  CAMERA_MODES,
  type CameraMode,
  type CaptureJob,
  DEFAULT_GIF_FPS,
  FILM_FORMATS,
  type FilmFormat,
  type Footprint,
  filmTimes,
  MOST_GIF_FPS,
  type View,
} from "./capture-job.js";
export { COMPARE_MODES, type CompareMode, type Side, type SuppliedSide } from "./comparison.js";
export {
  COLORINGS,
  type Coloring,
  type DisplayOptions,
  isColoring,
  LAYERS,
  type Layer,
  MAX_VEHICLE_SCALE,
  OVERLAYS,
  type Overlay,
  THEMES,
  type ThemeName,
} from "./display.js";
export { type Dashboard, DRIVER, type DrivingSettings, type PhysicsStatus } from "./driving-messages.js";
export {
  CONFLICT_KINDS,
  type ComparedCounts,
  type ComparedEvents,
  type ComparedEventsRequest,
  CRITICAL_THRESHOLDS,
  DEFAULT_THRESHOLDS,
  EVENT_KINDS,
  type EventCounts,
  type EventFilter,
  type EventKind,
  type EventOrder,
  type EventSummary,
  type EventWork,
  type ListedEvent,
  LONGEST_NOTE,
  type NewNote,
  type Thresholds,
} from "./events.js";
export { type FlowOverlay, type FlowStatus, type FlowView, packIntegers, unpackIntegers } from "./flow-messages.js";
export type { EpisodeSummary, HostState, LiveDetails, Notice, PlayerSummary, RecoverableRun } from "./host-state.js";
export {
  type PageMessage,
  pageMessageSchema,
  SceneDecoder,
  SceneEncoder,
  type SceneRequest,
} from "./page-messages.js";
export {
  type Axis,
  type Band,
  type Chart,
  type ChartPanel,
  type ChartSize,
  type PickedRoute,
  PLOT_KINDS,
  type PlotAnswer,
  type PlotKind,
  type PlotRequest,
  type SignalAspect,
  type Trace,
} from "./plots.js";
export {
  type ComparedTotals,
  type MeasuredSide,
  type MeasuresRequest,
  ROAD_MEASURES,
  type RoadMeasures,
  type Totals,
} from "./road-measures.js";
export {
  type AnswerOf,
  type Ask,
  type CaptureRoute,
  type HostControlRoute,
  type RequestOf,
  ROUTES,
  type Route,
  type RunSourceRoute,
} from "./routes.js";
export { type Cut, type FirstView, type PageSize, type ShareRequest, STEPS_S } from "./sharing.js";
export type { SignalHistory } from "./signal-history.js";
export {
  type DriverTrace,
  INTERNAL,
  type InternalRole,
  type InternalState,
  type SimulatorCommand,
  type SimulatorStatus,
  type TreeLine,
  towingName,
  trailerName,
} from "./simulator-messages.js";
export * from "./table-import.js";
export type { FoundVehicle, Outlook } from "./vehicles.js";
export type { MenuAction, WindowBridge } from "./window-bridge.js";
export {
  isModelPart,
  pathOfUri,
  type SavedView,
  type Series,
  type Settings,
  settingsSchema,
  type TableSummary,
} from "./workbench.js";
