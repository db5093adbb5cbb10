import { type Carriages, describe, FLAG, type VehicleDescription, vehicleClassOf } from "../../frame/index.js";

/** A vType. What it leaves out comes from its vClass. Metres. */
export interface SumoType {
  vClass: string;
  guiShape?: string;
  length?: number;
  width?: number;
  height?: number;
  color?: string;
  carriages?: Partial<Carriages>;
}

type ClassDefaults = readonly [guiShape: string, length: number, width: number, height: number];
const CAR: ClassDefaults = ["", 5, 1.8, 1.5];

/** What SUMO gives a vType of each vClass. A test holds this to SUMO 1.15 and to the newest. */
const CLASS_DEFAULTS = new Map<string, ClassDefaults>([
  ["taxi", ["taxi", 5, 1.8, 1.5]],
  ["evehicle", ["evehicle", 5, 1.8, 1.5]],
  ["pedestrian", ["pedestrian", 0.215, 0.478, 1.719]],
  ["wheelchair", ["pedestrian", 1.2, 0.72, 1.2]],
  ["bicycle", ["bicycle", 1.6, 0.65, 1.7]],
  ["scooter", ["scooter", 1.2, 0.5, 1.7]],
  ["moped", ["moped", 2.1, 0.78, 1.7]],
  ["motorcycle", ["motorcycle", 2.2, 0.9, 1.5]],
  ["delivery", ["delivery", 6.5, 2.16, 2.86]],
  ["emergency", ["delivery", 6.5, 2.16, 2.86]],
  ["truck", ["truck", 7.1, 2.4, 2.4]],
  ["trailer", ["truck/trailer", 16.5, 2.55, 4]],
  ["bus", ["bus", 12, 2.5, 3.4]],
  ["coach", ["bus/coach", 14, 2.6, 4]],
  ["tram", ["rail/railcar", 22, 2.4, 3.2]],
  ["rail_urban", ["rail/railcar", 109.5, 3, 3.6]],
  ["subway", ["rail/railcar", 109.5, 3, 3.6]],
  ["rail", ["rail", 135, 2.84, 3.75]],
  ["rail_electric", ["rail", 200, 2.95, 3.89]],
  ["rail_fast", ["rail", 200, 2.95, 3.89]],
  ["ship", ["ship", 17, 4, 4]],
  ["container", ["", 6.096, 2.438, 2.591]],
  ["drone", ["", 0.5, 0.5, 1.5]],
  ["aircraft", ["aircraft", 72.7, 79.8, 1.5]],
]);

/** Old names of vClasses, which SUMO still takes. */
export const RENAMED_CLASSES: ReadonlyMap<string, string> = new Map([
  ["public_emergency", "emergency"],
  ["public_authority", "authority"],
  ["public_army", "army"],
  ["public_transport", "bus"],
  ["transport", "truck"],
  ["lightrail", "tram"],
  ["cityrail", "rail_urban"],
  ["rail_slow", "rail"],
]);

/** Locomotive, carriage and gap, as sumo-gui draws each guiShape, or each guiShape with a vClass. */
const SHAPE_CARRIAGES = new Map<string, readonly [number, number, number]>([
  ["bus/flexible", [8.25, 8.25, 0]],
  ["truck/semitrailer", [2.5, 13.5, 0.5]],
  ["truck/trailer", [9.25, 6.75, 0.5]],
  ["rail", [16.4, 24.5, 1]],
  ["rail rail_electric", [19.1, 24.5, 1]],
  ["rail rail_fast", [25.835, 24.775, 1]],
  ["rail/railcar", [16.85, 16.85, 1]],
  ["rail/railcar tram", [5.71, 5.71, 1]],
  ["rail/railcar rail_urban", [18.4, 18.4, 1]],
  ["rail/cargo", [13.86, 13.86, 1]],
]);

export const CARRIAGE_KEYS = ["locomotiveLength", "carriageLength", "carriageGap"] as const;

function carriagesOf(type: SumoType, guiShape: string): Carriages | undefined {
  const usual = SHAPE_CARRIAGES.get(`${guiShape} ${type.vClass}`) ?? SHAPE_CARRIAGES.get(guiShape);
  const given = type.carriages ?? {};
  const carriageLength = given.carriageLength ?? usual?.[1];
  if (!carriageLength) return undefined;
  const locomotiveLength = given.locomotiveLength || given.carriageLength || usual?.[0] || carriageLength;
  return { locomotiveLength, carriageLength, carriageGap: given.carriageGap ?? usual?.[2] ?? 1 };
}

export type SumoKind = "vehicle" | "person" | "container";

/** A person may share its id with a vehicle. */
export function sumoName(kind: SumoKind, id: string): string {
  return kind === "vehicle" ? id : `${kind}:${id}`;
}

/** By a name that `sumoName` made. */
export const isSumoVehicle = (name: string): boolean => !/^(person|container):/.test(name);

const CLASS_OF_KIND = { vehicle: undefined, person: "pedestrian", container: "other" } as const;
const UNSPECIFIC_CLASSES = new Set(["", "passenger", "unknown", "ignoring"]);

/** `type` is undefined when its definition is not at hand. `ownColor` is the vehicle's, which beats its type's. */
export function describeSumo(kind: SumoKind, typeId: string, type?: SumoType, ownColor?: string): VehicleDescription {
  const common = { type: typeId, color: ownColor ?? type?.color, anchor: "front" } as const;
  if (!type) return describe({ ...common, class: CLASS_OF_KIND[kind], tags: kind === "container" ? [kind] : [] });
  const [usualShape, length, width, height] = CLASS_DEFAULTS.get(type.vClass) ?? CAR;
  const guiShape = type.guiShape ?? usualShape;
  // `passenger` is what a type has when nobody chose a class, so its shape is more specific.
  const isUnspecific = UNSPECIFIC_CLASSES.has(type.vClass) || type.vClass.startsWith("custom");
  const className = isUnspecific ? guiShape.split("/")[0] || "passenger" : type.vClass;
  // A shape that only follows from the class is less specific than the class: an ambulance is not a delivery van.
  const tags = guiShape === usualShape && !guiShape.includes("/") ? [type.vClass, guiShape] : [guiShape, type.vClass];
  return describe({
    ...common,
    class: CLASS_OF_KIND[kind] ?? vehicleClassOf(className),
    tags: [...new Set(guiShape === "rail/railcar" && type.vClass === "tram" ? tags.toReversed() : tags)].filter(
      (tag) => !UNSPECIFIC_CLASSES.has(tag),
    ),
    boundingBox: { length: type.length ?? length, width: type.width ?? width, height: type.height ?? height },
    carriages: kind === "vehicle" ? carriagesOf(type, guiShape) : undefined,
  });
}

/** SUMO's "no value". */
export const SUMO_INVALID = -1073741824;

const SIGNAL_BITS = [
  [1 << 0, FLAG.right],
  [1 << 1, FLAG.left],
  [1 << 2, FLAG.left | FLAG.right],
  [1 << 3, FLAG.brake],
  [1 << 4, FLAG.head],
  [1 << 7, FLAG.reverse],
  [1 << 11, FLAG.beacon],
] as const;

const FLAGS_BY_SIGNALS = Uint8Array.from({ length: 0x1000 }, (_, signals) =>
  SIGNAL_BITS.reduce((flags, [bit, flag]) => (signals & bit ? flags | flag : flags), 0),
);

export function flagsFromSumoSignals(signals: number): number {
  return signals > 0 ? FLAGS_BY_SIGNALS[signals & 0xfff]! : 0;
}
