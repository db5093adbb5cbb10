import * as z from "zod";
import { LIMITS } from "./limits.js";
import { pointSchema, shapeSchema } from "./shapes.js";
import { LIGHTS, VEHICLE_CLASSES } from "./vehicle.js";

const text = z.string().max(LIMITS.nameLength);
const name = z.union([text.min(1), z.number().transform(String)], { error: "expected text or a number" });
const coordinate = z.number().min(-LIMITS.coordinate).max(LIMITS.coordinate);
/** Fits a float32 column. */
const quantity = z.number().min(-1e9).max(1e9);
const size = z.number().min(0).max(1e5);
const time = z.number().min(-LIMITS.time).max(LIMITS.time);
const color = z.string().regex(/^(#[0-9a-fA-F]{6})?$/, "expected #rrggbb");
const anchor = z.enum(["center", "front", "rear-axle"]);
const controller = name.refine((value) => !value.includes("\u0000"), "must not hold a NUL character");
const carriages = z.object({ locomotiveLength: size, carriageLength: size, carriageGap: size });

/** One update, with its keys in their documented spelling. `parsePayload` also takes the other spellings. */
export const vehicleDataUpdateSchema = z
  .object({
    controller: controller.optional(),
    name,
    time: time.optional(),
    position: z.object({ x: coordinate, y: coordinate, z: coordinate.optional() }).optional(),
    heading: quantity.optional(),
    angle: quantity.optional(),
    pitch: quantity.optional(),
    roll: quantity.optional(),
    speed: quantity.optional(),
    acceleration: quantity.optional(),
    steering: quantity.optional(),
    lights: z.array(z.enum(LIGHTS)).optional(),
    type: z.union([text, z.number().transform(String)], { error: "expected text or a number" }).optional(),
    class: text.optional(),
    tags: z.array(text).max(64).optional(),
    boundingBox: z.object({ length: size.default(0), width: size.default(0), height: size.default(0) }).optional(),
    color: color.optional(),
    anchor: anchor.optional(),
    ghost: z.boolean().optional(),
    carriages: carriages.optional(),
    teleported: z.boolean().optional(),
    removed: z.boolean().optional(),
    attributes: z.record(text.min(1), z.union([z.number(), text, z.boolean(), z.null()])).optional(),
  })
  .refine((update) => update.position !== undefined || update.removed === true, {
    path: ["position"],
    error: "is missing",
  });
export type VehicleDataUpdate = z.output<typeof vehicleDataUpdateSchema>;

const signals = z.record(text, z.string().max(4096));

/** Something that happened at its frame's time. */
export const eventSchema = z.object({
  kind: text.min(1),
  text: z
    .string()
    .max(16 * LIMITS.nameLength)
    .optional(),
  vehicles: z.array(name).max(1000).optional(),
  position: pointSchema.optional(),
  value: z.number().optional(),
  /** On the player's clock. */
  end: time.optional(),
  /** A note that was made in the viewer, and can be changed there. */
  byUser: z.boolean().optional(),
});
export type RunEvent = z.output<typeof eventSchema>;

const events = z.array(eventSchema).max(LIMITS.eventsInFrame);
export const shapeChangesSchema = z.record(text, shapeSchema.nullable());

export const frameSchema = z.object({
  controller: controller.optional(),
  time: time.optional(),
  complete: z.boolean().optional(),
  vehicles: z.array(vehicleDataUpdateSchema).max(LIMITS.vehiclesInFrame).optional(),
  removed: z.array(name).optional(),
  signals: signals.optional(),
  events: events.optional(),
  shapes: shapeChangesSchema.optional(),
  run: name.optional(),
  runLabel: text.optional(),
  sequence: z.number().int().optional(),
});
export type JsonFrame = z.output<typeof frameSchema>;

/** What the binary forms keep as JSON beside their columns. */
export const frameHeaderSchema = z.object({
  controller,
  time,
  complete: z.boolean(),
  removed: z.array(text).default(() => []),
  signals: signals.optional(),
  events: z.array(eventSchema).optional(),
  shapes: shapeChangesSchema.optional(),
  run: text.optional(),
  runLabel: text.optional(),
  sequence: z.number().int().optional(),
  endsEpisode: z.boolean().optional(),
  followsGap: z.boolean().optional(),
});

export const descriptionSchema = z.object({
  type: text.optional(),
  class: z.enum(VEHICLE_CLASSES).optional(),
  tags: z.array(text).max(64).optional(),
  boundingBox: z.object({ length: size, width: size, height: size }).optional(),
  color: color.optional(),
  anchor: anchor.optional(),
  ghost: z.boolean().optional(),
  carriages: carriages.optional(),
});

const speed = z.union([z.number().positive(), z.literal("max")]);
export type Speed = z.output<typeof speed>;

export const statusSchema = z.object({
  state: z.enum(["running", "paused", "ended", "lost"]),
  /** Times real time, where that is not 1. */
  speed: speed.optional().catch(undefined),
  /** Set by a viewer that passes on a simulator which it runs itself: an id of that viewer and its run. */
  origin: text.optional().catch(undefined),
  /** The commands that it obeys of those that not every player knows: `run-until`, `inspect`, `heartbeat`. */
  accepts: z.array(text).max(64).optional().catch(undefined),
});
export type PlayerStatus = z.output<typeof statusSchema>;
export type PlayerState = z.output<typeof statusSchema>["state"];
/** Whether nothing more is to be expected of this player's run. */
export const isOver = (state: PlayerState | undefined): boolean => state === "ended" || state === "lost";

export const controlSchema = z.discriminatedUnion("command", [
  z.object({ command: z.enum(["pause", "resume", "step", "keyframe"]) }),
  /** A page is open. A player that stops hearing this may undo a pause or a speed. */
  z.object({ command: z.literal("heartbeat") }),
  z.object({ command: z.literal("speed"), factor: speed }),
  /** On the player's clock. It goes flat out, and pauses after its first frame at or past that time. */
  z.object({ command: z.literal("run-until"), time }),
  /** It replaces the same asker's last one. With neither a vehicle's name nor a signal's id, it ends that one. */
  z.object({
    command: z.literal("inspect"),
    asker: text.default(""),
    vehicle: text.optional(),
    signal: text.optional(),
  }),
  z.object({
    command: z.literal("drive"),
    name: text.min(1),
    position: z.object({ x: coordinate, y: coordinate, z: coordinate.optional() }),
    heading: quantity,
    speed: quantity,
  }),
]);
export type Control = z.output<typeof controlSchema>;

/** A player forgets an `inspect` that is not repeated for this long, since its asker may have been killed. */
export const INSPECT_LEASE_MS = 10_000;

/** The answer to `inspect`. Its times are on the player's clock. What the player does not have is left out. */
export const detailsSchema = z.object({
  asker: text,
  time,
  vehicle: z
    .object({
      name: text,
      attributes: z.record(text, z.union([z.number(), z.string(), z.boolean()])),
      /** The edges' ids, from the one that it is on to its destination. */
      route: z.array(z.string()).optional(),
    })
    .optional(),
  signal: z.object({ id: text, program: z.string(), phase: z.number().int(), nextSwitch: z.number() }).optional(),
});
export type PlayerDetails = z.output<typeof detailsSchema>;
