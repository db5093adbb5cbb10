import { LIMITS } from "./limits.js";
import type { VehicleDataUpdate } from "./schemas.js";
import { LIGHTS } from "./vehicle.js";

const isWithin = (value: unknown, most: number) => typeof value === "number" && Math.abs(value) <= most;
const isText = (value: unknown) => typeof value === "string" && value.length <= LIMITS.nameLength;
const isSize = (value: unknown) => typeof value === "number" && value >= 0 && value <= 1e5;
export const isObject = (value: unknown): value is Record<string, unknown> =>
  typeof value === "object" && value !== null && !Array.isArray(value);

function countKeys(fields: object): number {
  let count = 0;
  for (const _ in fields) count++;
  return count;
}

function isPosition(value: unknown): boolean {
  if (!isObject(value)) return false;
  const { x, y, z } = value;
  const most = LIMITS.coordinate;
  return isWithin(x, most) && isWithin(y, most) && countKeys(value) === (isWithin(z, most) ? 3 : 2);
}

/** Why this cannot be an attribute, if it cannot. */
export function attributeFault(name: string, value: unknown): string | undefined {
  if (name === "" || !isText(name)) return `expected a name of 1 to ${LIMITS.nameLength} characters`;
  if (typeof value === "string") return isText(value) ? undefined : `expected at most ${LIMITS.nameLength} characters`;
  const isValue = value === null || typeof value === "boolean" || Number.isFinite(value);
  return isValue ? undefined : "expected a number, a text, true, false or null";
}

function areAttributes(value: unknown): boolean {
  if (!isObject(value)) return false;
  for (const name in value) if (attributeFault(name, value[name])) return false;
  return true;
}

function isField(key: string, value: unknown): boolean {
  switch (key) {
    case "name":
      return value !== "" && isText(value);
    case "position":
      return isPosition(value);
    case "time":
      return isWithin(value, LIMITS.time);
    case "heading":
    case "speed":
    case "pitch":
    case "roll":
    case "angle":
    case "acceleration":
    case "steering":
      return isWithin(value, 1e9);
    case "type":
    case "class":
      return isText(value);
    case "boundingBox":
      return (
        isObject(value) && isSize(value.length) && isSize(value.width) && isSize(value.height) && countKeys(value) === 3
      );
    case "controller":
      return value !== "" && isText(value) && !(value as string).includes("\u0000");
    case "color":
      return typeof value === "string" && /^#[0-9a-fA-F]{6}$/.test(value);
    case "anchor":
      return value === "front" || value === "center";
    case "lights":
      return Array.isArray(value) && value.every((light) => LIGHTS.includes(light));
    case "tags":
      return Array.isArray(value) && value.length <= 64 && value.every(isText);
    case "attributes":
      return areAttributes(value);
    default:
      return false;
  }
}

/**
 * Whether the schema would take this update and change nothing. Nearly all are so, and to see that costs a tenth of
 * running the schema. On false the schema decides, and gives the message. A test checks that the two agree.
 */
export function isPlainUpdate(value: unknown): value is VehicleDataUpdate {
  if (!isObject(value) || value.name === undefined || value.position === undefined) return false;
  for (const key in value) if (!isField(key, value[key])) return false;
  return true;
}
