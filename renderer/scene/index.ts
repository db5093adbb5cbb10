export { blendViews, isDrag, type Point, rides } from "../cameras/index.js";
export { emptyScene } from "./empty-scene.js";
export { SOUND_COLORS } from "./flow-field-view.js";
export type { Quality } from "./quality.js";
export { MOVEMENT_COLORS } from "./road/signal-colors.js";
export { Stage } from "./stage.js";
export type { Trails } from "./trails.js";
