export { blendViews, type Point } from "../cameras/index.js";
export { SOUND_COLORS } from "./flow.js";
export type { Quality } from "./quality.js";
export { Stage } from "./stage.js";
export type { Trails } from "./trails.js";
