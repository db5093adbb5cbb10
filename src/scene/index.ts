export { type Instant, SceneBuilder } from "./scene-builder.js";
