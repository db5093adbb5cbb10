import { readFileSync } from "node:fs";
import { join } from "node:path";
import { gunzipSync } from "node:zlib";
import { expect } from "vitest";
import { READERS, SumoTypes } from "../../../src/formats/index.js";
import { lightsOf, wrapAngle } from "../../../src/frame/index.js";
import { ROOT, SHARED } from "../../support/programs.js";

export const SCENARIO = join(ROOT, "scenarios", "esmini-hill-bend");
export const CORPUS = join(SHARED, "corpus", "esmini");
export const fixture = (ending) => join(ROOT, "test", "fixtures", "esmini", `hill-bend.${ending}`);
export const bytesOf = (path) => (path.endsWith(".gz") ? gunzipSync(readFileSync(path)) : readFileSync(path));

export function u32(...values) {
  return Buffer.from(Int32Array.from(values).buffer);
}

/** The records of a file in which each stands behind its u32 length: a trace's messages, or the datagrams. */
export function recordsOf(bytes) {
  const records = [];
  for (let at = 0; at < bytes.length; at += 4 + records.at(-1).length)
    records.push(bytes.subarray(at + 4, at + 4 + bytes.readUInt32LE(at)));
  return records;
}
export const withLengths = (records) => Buffer.concat(records.flatMap((record) => [u32(record.length), record]));

/** Reads bytes with whichever reader recognises them. */
export async function read(bytes, { chunkBytes = 50_000, ...context } = {}) {
  const head = bytes.subarray(0, 65_536);
  const reader = READERS.find((candidate) => candidate.recognises(head));
  async function* chunks() {
    for (let at = 0; at < bytes.length; at += chunkBytes) yield bytes.subarray(at, at + chunkBytes);
  }
  const items = [];
  const fullContext = { road: async () => undefined, sumoTypes: new SumoTypes(), ...context };
  for await (const item of reader.read({ stem: "run", head, truncated: false, chunks }, fullContext)) items.push(item);
  const of = (kind, field) => items.filter((item) => item.kind === kind).map((item) => item[field]);
  return {
    format: reader.format,
    references: reader.references?.(head),
    frames: of("frame", "frame"),
    warnings: of("warning", "message"),
    roads: of("road", "bytes"),
  };
}

export function stateAt(frames, time, name) {
  const frame = frames.find((candidate) => Math.abs(candidate.time - time) < 1e-6);
  const slot = frame?.names.indexOf(name) ?? -1;
  if (slot < 0) return undefined;
  const numbers = ["x", "y", "z", "heading", "pitch", "roll", "speed", "steering"].map((key) => [
    key,
    frame[key][slot],
  ]);
  const description = frame.descriptions[slot];
  return {
    ...Object.fromEntries(numbers),
    ...description,
    ...description.boundingBox,
    lights: lightsOf(frame.flags[slot]),
  };
}

export function expectedRows(path = fixture("expected.csv")) {
  const [keys, ...rows] = readFileSync(path, "utf8")
    .trim()
    .split(/\r?\n/)
    .map((line) => line.split(","));
  return rows.map((cells) =>
    Object.fromEntries(keys.map((key, at) => [key, key === "name" ? cells[at] : Number(cells[at])])),
  );
}

/** `find(time, name)` gives a pose and a size. Each of esmini's own rows must be met within `metres` and 0.1°. */
export function expectPoses(
  find,
  rows = expectedRows(),
  { metres = 0.01, angles = ["heading", "pitch", "roll"] } = {},
) {
  expect(rows.length).toBeGreaterThan(20);
  for (const row of rows) {
    const place = `${row.name} at ${row.time}`;
    const state = find(row.time, row.name);
    expect(state, place).toBeDefined();
    expect(Math.hypot(state.x - row.x, state.y - row.y, state.z - row.z), place).toBeLessThan(metres);
    for (const angle of angles)
      expect(Math.abs(wrapAngle(state[angle] - row[angle])), `${angle} of ${place}`).toBeLessThan(Math.PI / 1800);
    for (const size of ["length", "width", "height"]) expect(state[size], place).toBeCloseTo(row[size], 3);
  }
}
export const inFrames = (frames) => (time, name) => stateAt(frames, time, name);

export const CASES = join(ROOT, "test", "fixtures", "esmini", "cases");
export const STAND_IN = join(ROOT, "test", "players", "esmini", "stand-in.mjs");

/** What esmini 3.6 makes of each. A test asks it again where it is installed. */
export const EXPRESSIONS = [
  ["1+2*3", "7.000000"],
  ["-2**2", "4.000000"],
  ["7 % 4", "-1.000000"],
  ["round(2.5) + round(3.5)", "6.000000"],
  ["pow(2, 3) / 3", "2.666667"],
  ["max(1, 2) + sign(0)", "3.000000"],
  ["2*pi", "6.283185"],
  ["1 < 2 and not(0)", "1.000000"],
  ["van + _red", "van_red"],
  ["road + .xodr", "road.xodr"],
  ["my-car + 3", "my-car3"],
  ["van", "van"],
];

const valueSet = (kind) =>
  `<ParameterValueSet><ParameterAssignment parameterRef="Kind" value="${kind}"/><ParameterAssignment parameterRef="Same" value="x"/></ParameterValueSet>`;
/** Two sets of values, times a range whose steps add up to a little more than its end. */
export const MIXED_DISTRIBUTION =
  `<Deterministic><DeterministicMultiParameterDistribution><ValueSetDistribution>${valueSet("car_white")}${valueSet("motorbike")}</ValueSetDistribution></DeterministicMultiParameterDistribution>` +
  '<DeterministicSingleParameterDistribution parameterName="Speed"><DistributionRange stepWidth="0.1"><Range lowerLimit="0.1" upperLimit="0.3"/></DistributionRange></DeterministicSingleParameterDistribution></Deterministic>';
