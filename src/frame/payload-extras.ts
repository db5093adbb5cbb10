import type { AttributeChanges } from "./attributes.js";
import { check } from "./check.js";
import { InputError } from "./errors.js";
import { LIMITS } from "./limits.js";
import { attributeFault, isObject } from "./plain-update.js";
import { eventSchema, type RunEvent } from "./schemas.js";
import { type ShapeChanges, shapeSchema } from "./shapes.js";

/*
 * A faulty attribute, event or shape is left out and told of, and costs nothing else in its message. The first release
 * ignored these keys, so a player may have used them for something of its own.
 */
export type OnFault = (text: string) => void;

export function checkAttributes(given: unknown, vehicle: unknown, onFault: OnFault): AttributeChanges | undefined {
  const whose = `of ${JSON.stringify(vehicle)}`;
  if (!isObject(given)) return void onFault(`attributes ${whose}: expected an object`);
  const entries = Object.entries(given).flatMap(([name, value]) => {
    const fault = value === undefined ? undefined : attributeFault(name, value);
    if (fault) onFault(`attributes.${name.slice(0, 80)} ${whose}: ${fault}`);
    // The value before it no longer holds.
    return value === undefined || attributeFault(name, null) ? [] : [[name, fault ? null : value]];
  });
  return Object.fromEntries(entries);
}

function attempt<Result>(read: () => Result, onFault: OnFault): Result[] {
  try {
    return [read()];
  } catch (error) {
    if (!(error instanceof InputError)) throw error;
    onFault(error.message);
    return [];
  }
}

const withoutNulls = (value: unknown) =>
  isObject(value) ? Object.fromEntries(Object.entries(value).filter(([, field]) => field !== null)) : value;

/** `{x, y, z}`, as a vehicle's position may be written. */
const pointOf = (value: unknown) =>
  isObject(value) ? [value.x, value.y, ...(value.z === undefined ? [] : [value.z])] : value;

export function checkEvents(given: unknown, onFault: OnFault): RunEvent[] | undefined {
  if (!Array.isArray(given)) return void onFault("events: expected an array");
  if (given.length > LIMITS.eventsInFrame)
    onFault(`events: only the first ${LIMITS.eventsInFrame} of a frame are kept`);
  const events = given.slice(0, LIMITS.eventsInFrame).flatMap((written, at) => {
    const event = withoutNulls(written);
    if (isObject(event) && event.position) event.position = pointOf(event.position);
    return attempt(() => check(eventSchema, event, `events[${at}]`), onFault);
  });
  return events.length > 0 ? events : undefined;
}

function normalShape(written: unknown): unknown {
  const shape = withoutNulls(written);
  if (!isObject(shape)) return shape;
  const isAtPoint = shape.kind === "circle" || shape.kind === "label";
  const centre = isAtPoint ? (shape.position ?? shape.center ?? (shape.follow && [0, 0])) : undefined;
  const points = shape.points ?? (centre && [centre]);
  const follow = typeof shape.follow === "number" ? String(shape.follow) : shape.follow;
  return { ...shape, points: Array.isArray(points) ? points.map(pointOf) : points, ...(follow ? { follow } : {}) };
}

export function checkShapes(given: unknown, onFault: OnFault): ShapeChanges | undefined {
  if (!isObject(given)) return void onFault("shapes: expected an object, with each shape under its id");
  const entries = Object.entries(given).flatMap(([id, shape]) =>
    attempt(() => {
      if (id.length > LIMITS.nameLength) throw new InputError(`shapes: an id is over ${LIMITS.nameLength} characters`);
      return [id, shape === null ? null : check(shapeSchema, normalShape(shape), `shapes.${id}`)] as const;
    }, onFault),
  );
  return entries.length > 0 ? Object.fromEntries(entries) : undefined;
}
