import { type BoundingBox, type VehicleClass, type VehicleDescription, vehicleClassOf } from "../frame/index.js";
import { isModelFile, naturalFormOf } from "./assets.js";
import type { Definition } from "./definition.js";

export const SIZES = ["length", "width", "height"] as const;
type Range = readonly [least: number, most: number];

/** Length, width and height in metres, wide enough for every real one, with its trailers or carriages. */
const POSSIBLE_SIZES: Record<VehicleClass, readonly [Range, Range, Range]> = {
  car: [
    [1.3, 7.5],
    [0.8, 2.6],
    [0.7, 3],
  ],
  van: [
    [2.5, 10],
    [1.2, 2.8],
    [1.2, 4],
  ],
  bus: [
    [4, 32],
    [1.6, 3.3],
    [1.4, 5],
  ],
  truck: [
    [3, 60],
    [1.4, 6],
    [1.4, 6],
  ],
  trailer: [
    [1, 60],
    [0.6, 6],
    [0.3, 6],
  ],
  motorcycle: [
    [1, 4],
    [0.3, 2],
    [0.6, 2.5],
  ],
  bicycle: [
    [0.5, 4.5],
    [0.15, 1.5],
    [0.5, 2.5],
  ],
  pedestrian: [
    [0.1, 2],
    [0.1, 1.5],
    [0.4, 2.6],
  ],
  tram: [
    [4, 120],
    [1.5, 3.5],
    [1.4, 6],
  ],
  train: [
    [4, 1000],
    [1.5, 4],
    [1.4, 7],
  ],
  drone: [
    [0.03, 20],
    [0.03, 20],
    [0.01, 6],
  ],
  other: [
    [0.02, 1000],
    [0.02, 100],
    [0.005, 100],
  ],
};

/** The sizes of the box that no vehicle of this class has, each with the range that they do have. */
export function absurdSizes(box: BoundingBox, vehicleClass: VehicleClass): { size: keyof BoundingBox; range: Range }[] {
  return SIZES.map((size, at) => ({ size, range: POSSIBLE_SIZES[vehicleClass][at]! })).filter(
    ({ size, range }) => box[size] > 0 && (box[size] < range[0] || box[size] > range[1]),
  );
}

/** What a row shows. The class `other` only keeps a police car out of everyday traffic, so there its model tells. */
export function shownClass({ class: own, asset }: Pick<Definition, "class" | "asset">): VehicleClass | undefined {
  if (own && own !== "other") return own;
  return isModelFile(asset) ? undefined : naturalFormOf(asset).class;
}

/** The class that the player gives, else the one whose usual name the type is. */
export function statedClass({ class: own, type }: VehicleDescription): VehicleClass | undefined {
  const named = own || !type ? undefined : vehicleClassOf(type.split("@")[0]!);
  return own ?? (named === "other" ? undefined : named);
}

/** Sources draw the line between these in different places. */
const NEIGHBOURS = new Set(["car van", "truck van", "trailer truck", "train tram"]);

export const classesAgree = (a: VehicleClass, b: VehicleClass): boolean =>
  a === b || NEIGHBOURS.has(a < b ? `${a} ${b}` : `${b} ${a}`);

/** Whether the vehicle's class rules this row out. */
export function contradicts(description: VehicleDescription, row: Definition): boolean {
  const [stated, shown, box] = [statedClass(description), shownClass(row), description.boundingBox];
  // In SUMO, whose vehicles are placed by their front and tagged with their shape, a "trailer" has its lorry.
  const isWholeLorry = description.anchor === "front" && (stated === "truck" || Boolean(description.tags?.length));
  if (isWholeLorry && shown === "trailer" && !isModelFile(row.asset)) return true;
  if (!stated || stated === "other" || !shown || classesAgree(stated, shown)) return false;
  // SUMO's class is `passenger` until somebody says otherwise, so a "bus" of 12 m is a bus all the same.
  const misfits = (of: VehicleClass) => box !== undefined && absurdSizes(box, of)[0]?.size === "length";
  return !misfits(stated) || misfits(shown);
}
