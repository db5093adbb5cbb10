import { BUILT_IN_ASSETS, type BuiltInAsset } from "../../src/frame/index.js";
import { ModelBuilder } from "./builder.js";
import { BUSES } from "./buses.js";
import { CARS } from "./cars.js";
import { FREIGHT_TRAIN } from "./freight-train.js";
import { LORRIES } from "./lorries.js";
import type { Detail, Model } from "./model.js";
import { OTHERS } from "./others.js";
import { PEOPLE } from "./people.js";
import { RAIL } from "./rail.js";
import { SHIPS } from "./ships.js";

export { type AssetFile, type GltfModels, loadGltf } from "./gltf.js";
export { type Detail, FINISH, type FileDetail, type Fit, MOTION, type Model, turnIntoBox } from "./model.js";
export { DRONE_ROTORS } from "./others.js";

const MODEL_BUILDERS: Record<BuiltInAsset, (builder: ModelBuilder) => void> = {
  ...CARS,
  ...LORRIES,
  ...BUSES,
  ...RAIL,
  ...FREIGHT_TRAIN,
  ...SHIPS,
  ...PEOPLE,
  ...OTHERS,
};

/** A built-in model. An unknown name gives the placeholder box. */
export function buildModel(asset: string, detail: Detail): Model {
  const builder = new ModelBuilder(detail);
  MODEL_BUILDERS[BUILT_IN_ASSETS.find((name) => name === asset) ?? "box"](builder);
  return builder.finish();
}
