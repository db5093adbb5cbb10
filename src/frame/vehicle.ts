export const VEHICLE_CLASSES = [
  "car",
  "van",
  "bus",
  "truck",
  "trailer",
  "motorcycle",
  "bicycle",
  "pedestrian",
  "tram",
  "train",
  "drone",
  "other",
] as const;
export type VehicleClass = (typeof VEHICLE_CLASSES)[number];

/** Metres. A size of zero is unknown. */
export interface BoundingBox {
  readonly length: number;
  readonly width: number;
  readonly height: number;
}

/** How SUMO splits a long vehicle into parts that follow the front's path. Metres. */
export interface Carriages {
  readonly locomotiveLength: number;
  readonly carriageLength: number;
  readonly carriageGap: number;
}

/**
 * What a player says about a vehicle apart from its name and state. It is never changed once made, and vehicles of
 * one type share one object, so comparing two by identity is the fast way to see that nothing changed.
 */
export interface VehicleDescription {
  readonly type?: string;
  readonly class?: VehicleClass;
  readonly tags?: readonly string[];
  readonly boundingBox?: BoundingBox;
  /** `#rrggbb` */
  readonly color?: string;
  /** What the position names: the box's centre, the front bumper, or the rear axle of a box that is not given. */
  readonly anchor?: "center" | "front" | "rear-axle";
  /** esmini's ghost, which runs ahead of its vehicle. It is drawn translucent. */
  readonly ghost?: boolean;
  readonly carriages?: Carriages;
}

/** Bits of a frame's `flags` column. */
export const FLAG = {
  left: 1,
  right: 2,
  brake: 4,
  head: 8,
  reverse: 16,
  beacon: 32,
  damaged: 64,
  teleported: 128,
} as const;
export const LIGHTS = ["left", "right", "brake", "head", "reverse", "beacon"] as const;
export type Light = (typeof LIGHTS)[number];

export function lightsOf(flags: number): Light[] {
  return LIGHTS.filter((light) => flags & FLAG[light]);
}

const MAX_SHARED_DESCRIPTIONS = 50_000;
const shared = new Map<string, VehicleDescription>();

/** The one shared object for these values. Empty fields are dropped, so equal meanings compare equal. */
export function describe(fields: VehicleDescription): VehicleDescription {
  const { type, tags, boundingBox: box, color, anchor, ghost, carriages } = fields;
  const description: VehicleDescription = {
    ...(type ? { type } : {}),
    ...(fields.class ? { class: fields.class } : {}),
    ...(tags?.length ? { tags } : {}),
    ...(box && (box.length || box.width || box.height)
      ? { boundingBox: { length: box.length, width: box.width, height: box.height } }
      : {}),
    ...(color ? { color } : {}),
    ...(anchor && anchor !== "center" ? { anchor } : {}),
    ...(ghost ? { ghost } : {}),
    ...(carriages ? { carriages } : {}),
  };
  const key = JSON.stringify(description);
  const known = shared.get(key);
  if (known) return known;
  // Forgetting costs only speed: a vehicle whose description is a new object is resolved again.
  if (shared.size >= MAX_SHARED_DESCRIPTIONS) shared.clear();
  shared.set(key, description);
  return description;
}

/** `#rrggbb` from channels of 0 to 255. */
export function hexColor(red: number, green: number, blue: number): string {
  const hex = (channel: number) =>
    Math.max(0, Math.min(255, Math.round(channel)))
      .toString(16)
      .padStart(2, "0");
  return `#${hex(red)}${hex(green)}${hex(blue)}`;
}
