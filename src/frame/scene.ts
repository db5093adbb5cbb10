import type { Attributes } from "./attributes.js";
import type { Columns } from "./columns.js";
import type { SignalStates } from "./frame.js";
import type { Shape } from "./shapes.js";
import type { BoundingBox, VehicleClass } from "./vehicle.js";

/** The models that the page builds in code. `box` is the plain marked box. */
export const BUILT_IN_ASSETS = [
  "hatchback",
  "saloon",
  "estate",
  "suv",
  "sports-car",
  "pickup",
  "police",
  "van",
  "ambulance",
  "bus",
  "bus-rear",
  "coach",
  "double-decker",
  "truck",
  "tractor-unit",
  "trailer",
  "car-trailer",
  "tram",
  "tram-middle",
  "rail-car",
  "rail-coach",
  "locomotive",
  "freight-wagon",
  "tank-wagon",
  "container-wagon",
  "motorcycle",
  "trike",
  "bicycle",
  "scooter",
  "pedestrian",
  "wheelchair",
  "container",
  "boat",
  "cargo-ship",
  "drone",
  "box",
] as const;
export type BuiltInAsset = (typeof BUILT_IN_ASSETS)[number];

export type MatchedBy = "name" | "type" | "asset" | "tag" | "box" | "class" | "default";

/** How a vehicle is drawn, and why. Never changed once made, and shared by vehicles that look alike. */
export interface Appearance {
  readonly controller: string;
  readonly type?: string;
  readonly class: VehicleClass;
  /** The row of the definition table. */
  readonly definition: string;
  /** A built-in model, or a glTF file beside the table. */
  readonly asset: string;
  readonly matchedBy: MatchedBy;
  readonly why: string;
  /** The size as drawn: no size is zero. */
  readonly boundingBox: BoundingBox;
  /** Where this is one part of a long vehicle, the whole one's length. */
  readonly wholeLength?: number;
  /** `#rrggbb` */
  readonly color: string;
  readonly ghost?: boolean;
  /** Degrees by which a glTF model is turned, anticlockwise about z, so that it faces forward. */
  readonly turn?: number;
}

/** Not a ghost, nor a cone or another such thing that stands about. */
export const isActor = ({ ghost, asset, class: own }: Appearance): boolean =>
  !ghost && !(own === "other" && asset === "box");

/**
 * Every controller's vehicles at one instant, ready to draw: each pose is the centre of the underside of the box,
 * and has a heading. `names` holds `vehicleKey`s.
 */
export interface Scene extends Columns<Appearance> {
  /** Seconds on the scene's clock. */
  time: number;
  signals: SignalStates;
  /** By controller, in a run of several: two plans for one junction differ. */
  signalsOf?: Readonly<Record<string, SignalStates>>;
  /** By `vehicleKey(controller, id)`, in the drawn road's coordinates. Here `follow` is a vehicle's key. */
  shapes?: ReadonlyMap<string, Shape>;
  /** The vehicle that was asked about, with all its attributes. Of the others, a scene has only those asked for. */
  inspected?: { key: string; attributes: Attributes };
}

/** No MQTT topic, and so no controller, can hold this character. */
const KEY_SEPARATOR = "\u0000";

/** A vehicle is identified by controller and name together. */
export function vehicleKey(controller: string, name: string): string {
  return controller + KEY_SEPARATOR + name;
}

/** The key of a trailer or carriage that is drawn apart from its vehicle. The leading part keeps the vehicle's own. */
export function partKey(key: string, index: number): string {
  return key + KEY_SEPARATOR + index;
}

/** The key of the vehicle that a part belongs to. Any other key is its own. */
export function wholeKey(key: string): string {
  const end = key.indexOf(KEY_SEPARATOR, key.indexOf(KEY_SEPARATOR) + 1);
  return end < 0 ? key : key.slice(0, end);
}

export function nameOfKey(key: string): string {
  return wholeKey(key).slice(key.indexOf(KEY_SEPARATOR) + 1);
}
