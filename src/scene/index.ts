export { bendingPartsOf } from "./articulation.js";
export { suppliesHeights } from "./drape.js";
export { type Placement, PlacementCheck } from "./placement-check.js";
export { meshOf, RoadMeshes } from "./road-meshes.js";
export { Roads } from "./roads.js";
export { type Instant, instantAt, SceneBuilder } from "./scene-builder.js";
export { type RoadSupply, type Stretch, sameScenery } from "./stretch.js";
