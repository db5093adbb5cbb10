import { type Attributes, attributesAt } from "./attributes.js";
import type { Columns } from "./columns.js";
import type { Frame } from "./frame.js";
import { headingFromSumoAngle, wrapAngle } from "./pose.js";
import { RecentMap } from "./recent-map.js";
import type { JsonFrame, VehicleDataUpdate } from "./schemas.js";
import { describe, FLAG, lightsOf, type VehicleDescription } from "./vehicle.js";
import { vehicleClassOf } from "./vehicle-class.js";

/** Writes an update's numbers into a slot. */
export function writeState(update: VehicleDataUpdate, columns: Columns<unknown>, slot: number): void {
  const { position, heading, angle } = update;
  columns.x[slot] = position?.x ?? 0;
  columns.y[slot] = position?.y ?? 0;
  columns.z[slot] = position?.z ?? 0;
  columns.heading[slot] = heading === undefined ? headingFromSumoAngle(angle ?? Number.NaN) : wrapAngle(heading);
  columns.pitch[slot] = wrapAngle(update.pitch ?? 0);
  columns.roll[slot] = wrapAngle(update.roll ?? 0);
  columns.speed[slot] = update.speed ?? Number.NaN;
  columns.acceleration[slot] = update.acceleration ?? Number.NaN;
  columns.steering[slot] = update.steering ?? Number.NaN;
  let flags = update.teleported ? FLAG.teleported : 0;
  if (update.lights) for (const light of update.lights) flags |= FLAG[light];
  columns.flags[slot] = flags;
}

/** Micrometres and microradians: finer than any player, and free of float32's stray digits. */
export function printed(value: number): number {
  return Math.round(value * 1e6) / 1e6 + 0;
}

/** A float32 holds seven digits. */
const printedFloat = (value: number) => printed(Number(value.toPrecision(7)));

/** In (-π, π] after rounding too: float32's π is above the real one. */
function printedAngle(radians: number): number {
  const angle = printed(wrapAngle(radians));
  return Math.abs(angle) > Math.PI ? Math.PI : angle;
}

/** A slot's numbers as the fields of an update. */
export function readState(columns: Columns<unknown>, slot: number): Omit<VehicleDataUpdate, "name"> {
  const state: Omit<VehicleDataUpdate, "name"> = {
    position: { x: printed(columns.x[slot]!), y: printed(columns.y[slot]!), z: printed(columns.z[slot]!) },
  };
  if (!Number.isNaN(columns.heading[slot])) state.heading = printedAngle(columns.heading[slot]!);
  state.pitch = printedAngle(columns.pitch[slot]!);
  state.roll = printedAngle(columns.roll[slot]!);
  for (const key of ["speed", "acceleration", "steering"] as const) {
    if (!Number.isNaN(columns[key][slot])) state[key] = printedFloat(columns[key][slot]!);
  }
  const flags = columns.flags[slot]!;
  if (flags & ~FLAG.teleported) state.lights = lightsOf(flags);
  if (flags & FLAG.teleported) state.teleported = true;
  return state;
}

/** Many players describe a vehicle again in each update. False may also mean "cannot tell so quickly". */
function saysNothingNew(update: VehicleDataUpdate, known: VehicleDescription): boolean {
  const { type, class: className, tags, boundingBox: box, color, anchor, ghost, carriages } = update;
  const knownBox = known.boundingBox;
  return (
    (type === undefined || type === known.type) &&
    (className === undefined || className === known.class) &&
    (color === undefined || color === known.color) &&
    (anchor === undefined || anchor === (known.anchor ?? "center")) &&
    (ghost === undefined || ghost === (known.ghost ?? false)) &&
    (!tags || (tags.length === (known.tags?.length ?? 0) && tags.every((tag, at) => tag === known.tags![at]))) &&
    (!box || (box.length === knownBox?.length && box.width === knownBox.width && box.height === knownBox.height)) &&
    !carriages
  );
}

/** The description after an update: what it leaves out stays as it was. */
export function describeUpdate(update: VehicleDataUpdate, known: VehicleDescription = NOTHING): VehicleDescription {
  if (saysNothingNew(update, known)) return known;
  const { type, class: className, tags, boundingBox, color, anchor, ghost, carriages } = update;
  const vehicleClass = className ? vehicleClassOf(className) : undefined;
  const knownTags = tags ?? known.tags ?? [];
  // A class that we do not know may still be the name of a row.
  const strangeClass = className && !vehicleClass && !knownTags.includes(className) ? [className] : [];
  const parts = carriages ?? known.carriages;
  return describe({
    type: type ?? known.type,
    class: className === undefined ? known.class : vehicleClass,
    tags: [...knownTags, ...strangeClass],
    boundingBox: boundingBox ?? known.boundingBox,
    color: color?.toLowerCase() ?? known.color,
    anchor: anchor ?? known.anchor,
    ghost: ghost ?? known.ghost,
    carriages: parts?.carriageLength ? parts : undefined,
  });
}

const NOTHING = describe({});

/** One controller's descriptions by name. */
export class DescriptionMemory extends RecentMap<VehicleDescription> {
  /** The vehicle's description after this update. */
  update(update: VehicleDataUpdate): VehicleDescription {
    const recent = this.recent.get(update.name);
    const description = describeUpdate(update, recent ?? this.older.get(update.name));
    if (description !== recent) this.set(update.name, description);
    return description;
  }
}

/** For each field, the value that resets it. */
const UNSAID = {
  type: "",
  class: "",
  tags: [],
  boundingBox: { length: 0, width: 0, height: 0 },
  color: "",
  anchor: "center",
  ghost: false,
  carriages: { locomotiveLength: 0, carriageLength: 0, carriageGap: 0 },
} satisfies Partial<VehicleDataUpdate>;

/** Turns one controller's frames into JSON frames, describing each vehicle only when it is new or has changed. */
export class JsonFrameEncoder {
  private readonly said = new DescriptionMemory();
  private readonly saidAttributes = new RecentMap<Attributes>();

  /** All of a slot's attributes, and a `null` for each that it has lost. */
  private attributesOf(frame: Frame, slot: number): VehicleDataUpdate["attributes"] {
    const name = frame.names[slot]!;
    const [now, before] = [attributesAt(frame, slot), this.saidAttributes.get(name)];
    if (now) this.saidAttributes.set(name, now);
    else if (before) this.saidAttributes.forget(name);
    const lost = Object.keys(before ?? {}).filter((key) => !now || !Object.hasOwn(now, key));
    return lost.length > 0 ? { ...now, ...Object.fromEntries(lost.map((key) => [key, null])) } : now;
  }

  /** A key frame describes every vehicle again. */
  encode(frame: Frame, key: boolean): JsonFrame {
    const vehicles: VehicleDataUpdate[] = [];
    for (let slot = 0; slot < frame.count; slot++) {
      const name = frame.names[slot]!;
      const description = frame.descriptions[slot]!;
      const said = this.said.get(name);
      const update: VehicleDataUpdate = { name, ...readState(frame, slot) };
      if (key || said !== description) {
        const takenBack = Object.entries(UNSAID).filter(([field]) => said && field in said);
        Object.assign(update, Object.fromEntries(takenBack), description);
      }
      this.said.set(name, description);
      const attributes = this.attributesOf(frame, slot);
      if (attributes) update.attributes = attributes;
      vehicles.push(update);
    }
    for (const name of frame.removed) this.said.forget(name);
    const { controller, time, complete, removed, signals, events, shapes, run, runLabel, sequence } = frame;
    return {
      controller,
      time,
      complete,
      run,
      runLabel,
      sequence,
      vehicles,
      ...(removed.length ? { removed } : {}),
      signals,
      events,
      shapes,
    };
  }
}
