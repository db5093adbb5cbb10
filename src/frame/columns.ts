import { type AttributeColumn, copyAttributes, resizedColumn } from "./attributes.js";

/**
 * The state of many vehicles, a slot for each. Metres, seconds, radians; x east, y north, z up, in the road file's
 * coordinates. `heading` is anticlockwise from +x, positive `pitch` is nose down, positive `roll` is right side down.
 * NaN means "not given", except in x, y, z, pitch and roll, which always hold a number.
 */
export interface Columns<Description> {
  /** Slots in use. The arrays may be longer. */
  count: number;
  names: string[];
  descriptions: Description[];
  x: Float64Array;
  y: Float64Array;
  z: Float64Array;
  heading: Float32Array;
  pitch: Float32Array;
  roll: Float32Array;
  speed: Float32Array;
  acceleration: Float32Array;
  /** The front wheels' angle, positive to the left. */
  steering: Float32Array;
  /** `FLAG` bits. */
  flags: Uint8Array;
  /** By name. A frame holds every value that is in force for its vehicles, not only the changes. */
  attributes?: Map<string, AttributeColumn>;
}

export const NUMBER_COLUMNS = [
  "x",
  "y",
  "z",
  "heading",
  "pitch",
  "roll",
  "speed",
  "acceleration",
  "steering",
  "flags",
] as const;
export type NumberColumn = (typeof NUMBER_COLUMNS)[number];

export function createColumns<Description>(capacity = 1): Columns<Description> {
  // One buffer for all columns: a log of single updates makes millions of tiny frames.
  const buffer = new ArrayBuffer(capacity * 49);
  const doubles = (index: number) => new Float64Array(buffer, index * 8 * capacity, capacity);
  const floats = (index: number) => new Float32Array(buffer, (24 + index * 4) * capacity, capacity);
  return {
    count: 0,
    names: [],
    descriptions: [],
    x: doubles(0),
    y: doubles(1),
    z: doubles(2),
    heading: floats(0).fill(Number.NaN),
    pitch: floats(1),
    roll: floats(2),
    speed: floats(3).fill(Number.NaN),
    acceleration: floats(4).fill(Number.NaN),
    steering: floats(5).fill(Number.NaN),
    flags: new Uint8Array(buffer, 48 * capacity, capacity),
    attributes: undefined,
  };
}

function grow<Description>(columns: Columns<Description>): void {
  // At a power of two, one slot of every column would fall into the same set of the CPU's cache, and evict the others.
  const capacity = 2 * columns.x.length + (columns.x.length < 64 ? 2 : 48);
  const { count, names, descriptions, attributes, ...larger } = createColumns<Description>(capacity);
  for (const column of NUMBER_COLUMNS) larger[column].set(columns[column]);
  Object.assign(columns, larger);
  for (const column of columns.attributes?.values() ?? []) column.values = resizedColumn(column, capacity).values;
}

/** Makes room for this many more slots, for a writer that fills them itself. */
export function reserveSlots(columns: Columns<unknown>, more: number): void {
  while (columns.count + more > columns.x.length) grow(columns);
}

/** Adds a slot and returns it. The typed arrays may be replaced, so read them from `columns` afterwards. */
export function addSlot<Description>(columns: Columns<Description>, name: string, description: Description): number {
  if (columns.count === columns.x.length) grow(columns);
  const slot = columns.count++;
  columns.names[slot] = name;
  columns.descriptions[slot] = description;
  return slot;
}

/** Copies the numbers of one slot, and leaves name, description and attributes. */
export function copyState(from: Columns<unknown>, fromSlot: number, to: Columns<unknown>, toSlot: number): void {
  to.x[toSlot] = from.x[fromSlot]!;
  to.y[toSlot] = from.y[fromSlot]!;
  to.z[toSlot] = from.z[fromSlot]!;
  to.heading[toSlot] = from.heading[fromSlot]!;
  to.pitch[toSlot] = from.pitch[fromSlot]!;
  to.roll[toSlot] = from.roll[fromSlot]!;
  to.speed[toSlot] = from.speed[fromSlot]!;
  to.acceleration[toSlot] = from.acceleration[fromSlot]!;
  to.steering[toSlot] = from.steering[fromSlot]!;
  to.flags[toSlot] = from.flags[fromSlot]!;
}

/** Adds a copy of another's slot, and returns the new slot. */
export function appendSlot<Description>(
  from: Columns<Description>,
  fromSlot: number,
  to: Columns<Description>,
): number {
  const slot = addSlot(to, from.names[fromSlot]!, from.descriptions[fromSlot]!);
  copyState(from, fromSlot, to, slot);
  copyAttributes(from, fromSlot, to, slot);
  return slot;
}

/** Gives a name's slot, or -1. Players keep their vehicles in much the same order, so it seldom has to search. */
export function slotFinder(to: Pick<Columns<unknown>, "names" | "count">): (name: string) => number {
  let expected = 0;
  let slots: Map<string, number> | undefined;
  return (name) => {
    if (to.names[expected] === name && expected < to.count) return expected++;
    if (!slots) {
      slots = new Map();
      for (let slot = 0; slot < to.count; slot++) slots.set(to.names[slot]!, slot);
    }
    const slot = slots.get(name) ?? -1;
    if (slot >= 0) expected = slot + 1;
    return slot;
  };
}
