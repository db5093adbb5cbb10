import { check } from "./check.js";
import { InputError } from "./errors.js";
import { LIMITS } from "./limits.js";
import { checkAttributes, checkEvents, checkShapes, type OnFault } from "./payload-extras.js";
import { isObject, isPlainUpdate } from "./plain-update.js";
import { frameSchema, type JsonFrame, type VehicleDataUpdate, vehicleDataUpdateSchema } from "./schemas.js";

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

function checkUpdate(fields: unknown, place: string, onFault: OnFault): VehicleDataUpdate {
  if (isPlainUpdate(fields)) return fields;
  if (!isObject(fields) || fields.attributes === undefined) return check(vehicleDataUpdateSchema, fields, place);
  const { attributes, ...others } = fields;
  return { ...checkUpdate(others, place, onFault), attributes: checkAttributes(attributes, others.name, onFault) };
}

/** A frame's vehicles are checked apart from its other fields, since only the unusual ones need the schema. */
function checkFrame(fields: Fields, onFault: OnFault): JsonFrame {
  const { vehicles, events, shapes, ...others } = fields;
  const isList = Array.isArray(vehicles) && vehicles.length <= LIMITS.vehiclesInFrame;
  const checked = (isList ? vehicles : []).map((given, at) =>
    isPlainUpdate(given) ? given : checkUpdate(normalise(given), `vehicles[${at}]`, onFault),
  );
  const frame = check(frameSchema, isList || vehicles === undefined ? others : { ...others, vehicles });
  if (isList) frame.vehicles = checked;
  if (events !== undefined) frame.events = checkEvents(events, onFault);
  if (shapes !== undefined) frame.shapes = checkShapes(shapes, onFault);
  return frame;
}

const FRAME_KEYS = ["signals", "complete", "events", "shapes"];

/**
 * Any JSON payload as a frame. Loose updates give one that holds only `vehicles`. A faulty attribute, event or shape
 * is left out, and `onFault` is told its place and the cause.
 */
export function parsePayload(value: unknown, onFault?: OnFault): JsonFrame {
  // In `payloads.map(parsePayload)`, the second argument is an index.
  const tell = typeof onFault === "function" ? onFault : () => {};
  if (Array.isArray(value)) return checkFrame({ vehicles: value }, tell);
  if (isPlainUpdate(value)) return { vehicles: [value] };
  const fields = normalise(value);
  if (!isObject(fields)) throw new InputError("expected an update, an array of updates or a frame");
  const isFrame =
    "vehicles" in fields ||
    (!("name" in fields) && (FRAME_KEYS.some((key) => key in fields) || Array.isArray(fields.removed)));
  if (isFrame) return checkFrame(fields, tell);
  const update = checkUpdate(fields, "", tell);
  if (!fields.events && !fields.shapes) return { vehicles: [update] };
  // A single update may bring them too.
  const { events, shapes } = fields;
  return {
    ...checkFrame({ events, shapes }, tell),
    controller: update.controller,
    time: update.time,
    vehicles: [update],
  };
}
