import { BUILT_IN_ASSETS, type BuiltInAsset } from "../../src/frame/index.js";
import { ModelBuilder } from "./builder.js";
import { BUSES } from "./buses.js";
import { CARS } from "./cars.js";
import { LORRIES } from "./lorries.js";
import type { Model } from "./model.js";
import { OTHERS } from "./others.js";
import { PEOPLE } from "./people.js";
import { RAIL } from "./rail.js";

export { type AssetFile, loadGltf } from "./gltf.js";
export { FINISH, MOTION, type Model, turnIntoBox } from "./model.js";
export { DRONE_ROTORS } from "./others.js";

const MODEL_BUILDERS: Record<BuiltInAsset, (builder: ModelBuilder) => void> = {
  ...CARS,
  ...LORRIES,
  ...BUSES,
  ...RAIL,
  ...PEOPLE,
  ...OTHERS,
};

/** A built-in model, `detailed` for close range. An unknown name gives the placeholder box. */
export function buildModel(asset: string, detailed: boolean): Model {
  const builder = new ModelBuilder(detailed);
  MODEL_BUILDERS[BUILT_IN_ASSETS.find((name) => name === asset) ?? "box"](builder);
  return builder.finish();
}
