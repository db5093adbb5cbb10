export { blendViews, type CameraMode, type Point, type View } from "../cameras/index.js";
export { SOUND_COLORS } from "./flow.js";
export type { Quality } from "./quality.js";
export { Stage, type StageStats } from "./stage.js";
export type { Trails } from "./trails.js";
