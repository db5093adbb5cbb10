import { check } from "./check.js";
import { InputError } from "./errors.js";
import { LIMITS } from "./limits.js";
import { isObject, isPlainUpdate } from "./plain-update.js";
import { frameSchema, type JsonFrame, vehicleDataUpdateSchema } from "./schemas.js";

type Fields = Record<string, unknown>;

function spellings(keys: readonly string[], others: Record<string, string> = {}): Map<string, string> {
  const own = keys.flatMap((key) => [[key, key] as const, [key.toLowerCase(), key] as const]);
  return new Map([...own, ...Object.entries(others)]);
}

const KEYS = spellings([...Object.keys(vehicleDataUpdateSchema.shape), ...Object.keys(frameSchema.shape)], {
  controllername: "controller",
  provider: "controller",
  vehicleclass: "class",
});
const AXES = ["x", "y", "z"];
const SIZES = ["length", "width", "height"];
const POSITION_KEYS = spellings(AXES);
const BOX_KEYS = spellings(SIZES, { x: "length", y: "width", z: "height" });

/** Known keys in their documented spelling. A null, as from Python's None, counts as absent. */
function respell(fields: Fields, keys: Map<string, string>): Fields {
  const respelt: Fields = {};
  for (const key in fields) {
    const known = keys.get(key) ?? keys.get(key.toLowerCase());
    if (known && fields[key] !== null) respelt[known] = fields[key];
  }
  return respelt;
}

function triple(value: unknown, order: readonly string[], keys: Map<string, string>): unknown {
  if (isObject(value)) return respell(value, keys);
  if (!Array.isArray(value) || value.length > 3) return value;
  const fields: Fields = {};
  for (let at = 0; at < value.length; at++) if (at < 2 || value[at] !== null) fields[order[at]!] = value[at];
  return fields;
}

function normalise(value: unknown): unknown {
  if (!isObject(value)) return value;
  const fields = respell(value, KEYS);
  if (fields.position) fields.position = triple(fields.position, AXES, POSITION_KEYS);
  if (fields.boundingBox) fields.boundingBox = triple(fields.boundingBox, SIZES, BOX_KEYS);
  return fields;
}

/** A frame's vehicles are checked apart from its other fields, since only the unusual ones need the schema. */
function checkFrame(fields: Fields): JsonFrame {
  const { vehicles, ...others } = fields;
  if (!Array.isArray(vehicles) || vehicles.length > LIMITS.vehiclesInFrame) return check(frameSchema, fields);
  const checked = vehicles.map((given, at) => {
    if (isPlainUpdate(given)) return given;
    const update = normalise(given);
    return isPlainUpdate(update) ? update : check(vehicleDataUpdateSchema, update, `vehicles[${at}]`);
  });
  return { ...check(frameSchema, others), vehicles: checked };
}

/** Any JSON payload as a frame. Loose updates give one that holds only `vehicles`. */
export function parsePayload(value: unknown): JsonFrame {
  if (Array.isArray(value)) return checkFrame({ vehicles: value });
  if (isPlainUpdate(value)) return { vehicles: [value] };
  const fields = normalise(value);
  if (isPlainUpdate(fields)) return { vehicles: [fields] };
  if (!isObject(fields)) throw new InputError("expected an update, an array of updates or a frame");
  const isFrame =
    "vehicles" in fields ||
    (!("name" in fields) && ("signals" in fields || "complete" in fields || Array.isArray(fields.removed)));
  return isFrame ? checkFrame(fields) : { vehicles: [check(vehicleDataUpdateSchema, fields)] };
}
