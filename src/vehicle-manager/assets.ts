import { type BoundingBox, BUILT_IN_ASSETS, type BuiltInAsset, type VehicleClass } from "../frame/index.js";

/** Each model's class, and its length, width and height in metres: used where neither message nor row gives one. */
const BUILT_IN: Record<BuiltInAsset, [VehicleClass, number, number, number]> = {
  hatchback: ["car", 4.28, 1.79, 1.46],
  saloon: ["car", 4.75, 1.83, 1.44],
  estate: ["car", 4.77, 1.83, 1.5],
  suv: ["car", 4.6, 1.9, 1.68],
  "sports-car": ["car", 4.5, 1.85, 1.3],
  pickup: ["car", 5.36, 1.92, 1.85],
  police: ["car", 4.77, 1.83, 1.6],
  van: ["van", 5.3, 2, 2.3],
  ambulance: ["van", 6.5, 2.16, 2.86],
  bus: ["bus", 12, 2.55, 3.1],
  "bus-rear": ["bus", 7, 2.55, 3.1],
  coach: ["bus", 13.1, 2.55, 3.75],
  "double-decker": ["bus", 11, 2.55, 4.35],
  truck: ["truck", 8.5, 2.5, 3.5],
  "tractor-unit": ["truck", 5.9, 2.5, 3.8],
  trailer: ["trailer", 13.6, 2.55, 4],
  "car-trailer": ["trailer", 3.6, 1.7, 1.2],
  tram: ["tram", 14, 2.4, 3.4],
  "tram-middle": ["tram", 7, 2.4, 3.4],
  "rail-car": ["train", 24, 2.84, 3.9],
  "rail-coach": ["train", 26.4, 2.84, 3.9],
  locomotive: ["train", 18.9, 2.95, 4.3],
  "freight-wagon": ["train", 15.5, 2.95, 4],
  "tank-wagon": ["train", 15.5, 2.95, 4],
  "container-wagon": ["train", 15.5, 2.95, 4],
  motorcycle: ["motorcycle", 2.2, 0.9, 1.5],
  trike: ["motorcycle", 2.3, 1.45, 1.6],
  bicycle: ["bicycle", 1.75, 0.65, 1.7],
  scooter: ["bicycle", 1.2, 0.5, 1.85],
  pedestrian: ["pedestrian", 0.3, 0.5, 1.72],
  wheelchair: ["pedestrian", 1.05, 0.7, 1.35],
  container: ["other", 6.06, 2.44, 2.59],
  boat: ["other", 17, 4, 4],
  "cargo-ship": ["other", 85, 11.4, 11],
  drone: ["drone", 0.9, 0.9, 0.3],
  box: ["other", 4.5, 1.8, 1.5],
};

export const isModelFile = (asset: string): boolean => /\.(glb|gltf)$/i.test(asset);

export function builtInAsset(asset: string): BuiltInAsset | undefined {
  return BUILT_IN_ASSETS.find((name) => name === asset.toLowerCase());
}

/** A glTF file counts as the plain box here: its own size is known only to the page. */
export function naturalFormOf(asset: string): { class: VehicleClass; boundingBox: BoundingBox } {
  const [vehicleClass, length, width, height] = BUILT_IN[builtInAsset(asset) ?? "box"];
  return { class: vehicleClass, boundingBox: { length, width, height } };
}

/** A boat's model would be absurd beyond this length. SUMO has one shape for every vessel. */
const LONGEST_BOAT_M = 35;

/** The asset that stands for a row's at a vehicle's length. */
export const assetAtLength = (asset: string, lengthM: number): string =>
  asset === "boat" && lengthM > LONGEST_BOAT_M ? "cargo-ship" : asset;

/** Why a row cannot use this asset, if it cannot. */
export function assetFault(asset: string): string | undefined {
  if (builtInAsset(asset)) return undefined;
  if (!isModelFile(asset)) return `"${asset}" is neither a built-in model nor a .glb or .gltf file`;
  const leavesFolder = /^[\\/]|:|(^|[\\/])\.\.([\\/]|$)/.test(asset);
  return leavesFolder ? `"${asset}" must lie beside the table, or in a folder below it` : undefined;
}
