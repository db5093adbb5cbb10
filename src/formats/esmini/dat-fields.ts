import type { VehicleClass } from "../../frame/index.js";
import { decodeText } from "../../text/index.js";

export const VEHICLE = 1;
const PEDESTRIAN = 2;
const VEHICLE_CATEGORIES = "car van truck trailer trailer bus motorcycle bicycle train tram".split(
  " ",
) as VehicleClass[];
const ANIMAL = 2;

export function classOfCategory(type: number, category: number): VehicleClass | undefined {
  if (type === VEHICLE) return VEHICLE_CATEGORIES[category];
  return type === PEDESTRIAN && category !== ANIMAL ? "pedestrian" : "other";
}

/** The lowest bit of the visibility mask is "graphics". */
export const isDrawn = (visibilityMask: number): boolean => (visibilityMask & 1) === 1;

/** Text of at most `size` bytes, up to its first NUL. */
export function textAt(view: DataView, at: number, size: number): string {
  const bytes = new Uint8Array(view.buffer, view.byteOffset + at, Math.max(0, Math.min(size, view.byteLength - at)));
  return decodeText(bytes.includes(0) ? bytes.subarray(0, bytes.indexOf(0)) : bytes);
}
