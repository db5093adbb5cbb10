import fc from "fast-check";
import { expect } from "vitest";
import { addSlot, attributesAt, createFrame, describe, setAttribute, VEHICLE_CLASSES } from "../../src/frame/index.js";
import { turnBetween } from "./sumo.js";

/** fast-check prints it with any failure. Set SEED to try others. */
export const seed = Number(process.env.SEED ?? 20_261_225);

const AWKWARD = [
  "=1+1",
  "+x",
  "-2",
  "@a",
  "'",
  "'=b",
  "a,b;c",
  'say "hi"',
  "two\nlines",
  " padded ",
  "007",
  "1e3",
  "Straße 🚗",
  "<b>x</b>",
  "__proto__",
  "a|b",
  "time",
];
const text = fc.oneof(fc.constantFrom(...AWKWARD), fc.string({ minLength: 1, maxLength: 6 }));
const within = (most) => fc.integer({ min: -1e9, max: 1e9 }).map((value) => (value / 1e9) * most);
const orUnsaid = (number) => fc.oneof(number, fc.constant(Number.NaN));
const size = fc.integer({ min: 1, max: 3000 }).map((centimetres) => centimetres / 100);

const description = fc
  .record(
    {
      type: text,
      class: fc.constantFrom(...VEHICLE_CLASSES),
      tags: fc.array(text, { maxLength: 2 }),
      boundingBox: fc.record({ length: size, width: size, height: size }),
      color: fc.constantFrom("#102030", "#ffffff"),
      anchor: fc.constantFrom("front", "center"),
      ghost: fc.boolean(),
    },
    { requiredKeys: [] },
  )
  .map(describe);

const state = fc.record({
  x: within(6e6),
  y: within(6e6),
  z: within(3000),
  heading: within(3.14),
  pitch: within(1),
  roll: within(1),
  speed: orUnsaid(within(90)),
  acceleration: orUnsaid(within(10)),
  steering: orUnsaid(within(0.7)),
  flags: fc.constantFrom(0, 5, 63, 128),
});

const anyNumber = fc.oneof(
  fc.integer({ min: -1e6, max: 1e6 }).map((whole) => whole / 100),
  fc.double({ noNaN: true, noDefaultInfinity: true }).map((value) => value + 0),
);
const anyText = fc.oneof(text, fc.constantFrom("12", "true", "NaN", "-", "a\r\nb", " "));
/** Among them names that a table has a meaning for, and names that cannot head a column. */
const attributes = fc.record(
  {
    lane: anyText,
    pos: anyNumber,
    charging: fc.boolean(),
    signals: anyNumber,
    angle: anyText,
    "=x,y": anyText,
    "t (text)": anyNumber,
  },
  { requiredKeys: [] },
);
const point = fc.tuple(within(1000), within(1000)).map((numbers) => numbers.map((value) => value + 0));
const events = fc.array(
  fc.record(
    { kind: text, text, position: point, vehicles: fc.array(text) },
    { requiredKeys: ["kind"], noNullPrototype: true },
  ),
  { minLength: 1, maxLength: 2 },
);
const shape = fc.record({ kind: fc.constant("label"), points: fc.tuple(point), text }, { noNullPrototype: true });
const sometimes = (value) => fc.option(value, { nil: undefined, freq: 2 });

/** One controller's frames in the order of time, in which vehicles come, change, fall silent and go. */
export const anyFrames = fc.uniqueArray(text, { minLength: 1, maxLength: 6 }).chain((names) =>
  fc
    .array(
      fc.record({
        stepMs: fc.integer({ min: 1, max: 2000 }),
        complete: fc.boolean(),
        present: fc.shuffledSubarray(names),
        removes: fc.boolean(),
        vehicles: fc.array(fc.tuple(description, state, attributes), { minLength: 6, maxLength: 6 }),
        events: sometimes(events),
        shapes: sometimes(fc.record({ plan: fc.option(shape) }, { noNullPrototype: true })),
        signals: fc.option(fc.record({ J1: fc.constantFrom("GGrr", "yyrr") }), { nil: undefined }),
      }),
      { minLength: 1, maxLength: 24, size: "max" },
    )
    .map((steps) => {
      let timeMs = 0;
      return steps.map(({ stepMs, complete, present, removes, vehicles, signals, events, shapes }) => {
        timeMs += stepMs;
        const frame = Object.assign(
          createFrame("player", timeMs / 1000, complete),
          signals && { signals: { ...signals } },
          { events, shapes },
        );
        for (const name of present) {
          const slot = addSlot(frame, name, vehicles[frame.count][0]);
          for (const [column, value] of Object.entries(vehicles[slot][1])) frame[column][slot] = value;
          for (const [key, value] of Object.entries(vehicles[slot][2])) setAttribute(frame, key, slot, value);
        }
        if (removes && !complete) frame.removed = names.filter((name) => !present.includes(name)).slice(0, 1);
        return frame;
      });
    }),
);

/** Positions to 1 mm, and angles to 0.0001 rad. */
export function expectSameFrames(actual, expected) {
  const words = ({
    controller,
    time,
    complete,
    removed,
    signals,
    names,
    descriptions,
    count,
    flags,
    events,
    shapes,
    ...others
  }) => ({
    ...{ controller, time, complete, removed, signals, names, descriptions, events, shapes },
    attributes: names.map((_, slot) => attributesAt(others, slot)),
    flags: [...flags.subarray(0, count)],
  });
  expect(actual.map(words)).toEqual(expected.map(words));
  const differing = expected.flatMap((frame, at) =>
    frame.names.flatMap((name, slot) =>
      ["x", "y", "z", "speed", "acceleration", "heading", "pitch", "roll", "steering"].flatMap((column, index) => {
        const [got, wanted] = [actual[at][column][slot], frame[column][slot]];
        const isClose = index < 5 ? Math.abs(got - wanted) <= 1e-3 : turnBetween(got, wanted) <= 1e-4;
        return isClose || Object.is(got, wanted) ? [] : { name, column, got, wanted };
      }),
    ),
  );
  expect(differing).toEqual([]);
}

/** Bytes as a reader's source, in chunks of this size. */
export function sourceOf(bytes, chunkBytes = 4096) {
  return {
    stem: "file",
    head: bytes.subarray(0, 65_536),
    truncated: false,
    async *chunks() {
      for (let at = 0; at < bytes.length; at += chunkBytes) yield Uint8Array.from(bytes.subarray(at, at + chunkBytes));
    },
    randomAccess: async () => ({ size: bytes.length, read: async (at, length) => bytes.subarray(at, at + length) }),
  };
}
