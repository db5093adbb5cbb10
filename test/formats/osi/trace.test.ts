import { readFileSync } from "node:fs";
import { join } from "node:path";
import { McapStreamReader, McapWriter, TempBuffer } from "@mcap/core";
import { PbfWriter } from "pbf";
import { expect, test } from "vitest";
import { loadInflater } from "../../../src/formats/mcap/compression.js";
import { RoadSurface, readRoad } from "../../../src/road/index.js";
import { triples } from "../../road/support.js";
import { runOrFail } from "../../support/processes.js";
import { lacksCorpus, ROOT } from "../../support/programs.js";
import {
  bytesOf,
  CORPUS,
  expectedRows,
  expectPoses,
  fixture,
  inFrames,
  read,
  recordsOf,
  SCENARIO,
  stateAt,
  withLengths,
} from "../esmini/support.js";

const MESSAGES = recordsOf(bytesOf(fixture("osi.gz")));

/** Protobuf from `[number, value]` pairs: a BigInt is a varint, a number a double, and a list a message. */
function message(fields) {
  const writer = new PbfWriter();
  for (const [number, value] of fields) {
    if (typeof value === "bigint") writer.writeVarintField(number, Number(value));
    else if (typeof value === "number") writer.writeDoubleField(number, value);
    else writer.writeBytesField(number, Array.isArray(value) ? message(value) : value);
  }
  return writer.finish();
}
const numbered = (...values) => values.map((value, index) => [index + 1, value]);
const inSensorView = (truth) =>
  message([
    [1, numbered(3n, 5n)],
    [3, numbered(7n)],
    [4, numbered(numbered(1, 0, 0))],
    [7, truth],
  ]);

async function mcapOf(...channels) {
  const writable = new TempBuffer();
  const writer = new McapWriter({ writable });
  await writer.start({ profile: "", library: "" });
  for (const [name, messages] of channels) {
    const schemaId = await writer.registerSchema({ name, encoding: "protobuf", data: new Uint8Array() });
    const channelId = await writer.registerChannel({
      schemaId,
      topic: name,
      messageEncoding: "protobuf",
      metadata: new Map(),
    });
    for (const data of messages)
      await writer.addMessage({ channelId, sequence: 0, logTime: 0n, publishTime: 0n, data });
  }
  await writer.end();
  return Buffer.from(writable.get());
}

test.each([
  ["SensorViews in a .osi", () => withLengths(MESSAGES.map(inSensorView))],
  ["GroundTruths in MCAP", () => mcapOf(["other.Log", [Buffer.from("text")]], ["osi3.GroundTruth", MESSAGES])],
  ["SensorViews in MCAP", () => mcapOf(["osi3.SensorView", MESSAGES.map(inSensorView)])],
])("%s", async (_, make) => {
  const { frames, warnings } = await read(await make());
  expect([frames.length, warnings]).toEqual([281, []]);
  expectPoses(inFrames(frames));
});

test("MCAP chunks that the lz4 program compressed", async () => {
  const { frames } = await read(bytesOf(fixture("lz4.mcap")));
  expectPoses(
    inFrames(frames),
    expectedRows().filter(({ time }) => time <= 3),
  );
});

test.each([
  ["cut off", (chunk) => chunk.subarray(0, 500)],
  ["overwritten", (chunk) => Buffer.from(chunk).fill(255, 4, 500)],
])("an lz4 chunk that is %s does not cost the next one", async (_, damage) => {
  const reader = new McapStreamReader({ includeChunks: true, decompressHandlers: { lz4: () => new Uint8Array() } });
  reader.append(bytesOf(fixture("lz4.mcap")));
  let chunk = reader.nextRecord();
  while (chunk.type !== "Chunk") chunk = reader.nextRecord();
  const size = Number(chunk.uncompressedSize);
  await loadInflater("lz4")
    .then((inflate) => inflate(damage(chunk.records), size))
    .catch(() => {});
  expect((await loadInflater("lz4"))(chunk.records, size)).toHaveLength(size);
});

test("an MCAP file without OSI is refused with what it holds", async () => {
  await expect(read(await mcapOf(["sensor_msgs/Imu", []]))).rejects.toThrow(
    "it holds sensor_msgs/Imu, and no osi3.GroundTruth",
  );
});

test("an id, a size and a pose are enough, and the centre is lowered along the pitched axis", async () => {
  const object = (id) => [
    5,
    numbered(numbered(id), numbered(numbered(4, 2, 2), numbered(10, 20, 5), numbered(0, Math.PI / 6, 0))),
  ];
  const { frames } = await read(
    withLengths([message([[2, numbered(3n, 500_000_000n)], object(42n), object(2n ** 62n)])]),
  );
  expect(frames[0].names).toEqual(["42", "4611686018427387904"]);
  const { x, y, z } = stateAt(frames, 3.5, "42");
  expect(Math.hypot(x - 9.5, y - 20, z - (5 - Math.sqrt(3) / 2))).toBeLessThan(1e-6);
});

test("references in the standard's own form name the entities, the obstacles and the signals", async () => {
  const reference = (type, ...identifiers) => [
    [2, Buffer.from(type)],
    ...identifiers.map((text) => [3, Buffer.from(text)]),
  ];
  const placed = (id) => numbered(numbered(id), numbered(numbered(4, 2, 2), numbered(10, 20, 1)));
  const [red, lit] = [
    [1, 2n],
    [3, 3n],
  ];
  const truth = message([
    [2, numbered(1n)],
    [4, [...placed(1n), [5, reference("net.asam.openscenario", "MiscObject", "cone")]]],
    [4, [...placed(2n), [5, reference("net.asam.opendrive", "object", "7")]]],
    [5, [...placed(3n), [10, reference("net.asam.openscenario", "Vehicle", "Ego")]]],
    [7, [...placed(4n), [3, [red, lit]], [5, reference("net.asam.opendrive", "12")]]],
  ]);
  const { frames } = await read(withLengths([truth]));
  expect([frames[0].names, frames[0].signals]).toEqual([["Ego", "cone"], { 12: "r" }]);
});

test("a bad message is named and left out", async () => {
  const { frames, warnings } = await read(withLengths(MESSAGES.with(5, MESSAGES[5].subarray(0, 999))));
  expect(frames).toHaveLength(280);
  expect(warnings).toEqual([expect.stringMatching(/^message 6: it is neither/), "1 bad message left out"]);
});

test.each([
  ["a double for a whole number", message([[2, numbered(1.5)]])],
  ["a number for a message", message([[2, 0n]])],
  [
    "a whole number for a double",
    message([
      [2, numbered(1n)],
      [5, numbered(numbered(1n), numbered(numbered(4n)))],
    ]),
  ],
  ["a message longer than the one that holds it", Buffer.of(0x12, 2, 8, 1, 0x2a, 2, 0x0a, 2, 8, 1)],
  ["a field numbered zero", Buffer.of(0x12, 2, 8, 1, 0)],
])("%s is not read as something else", async (_, bad) => {
  const { frames, warnings } = await read(withLengths([MESSAGES[0], bad]));
  expect([frames.length, warnings[0]]).toEqual([1, expect.stringMatching(/^message 2: it is neither/)]);
});

test("the generated code is that of the schema (`npm run protobuf` remakes it)", async () => {
  const { stdout } = await runOrFail(process.execPath, [join(ROOT, "scripts", "protobuf.mjs"), "--print"]);
  expect(readFileSync(join(ROOT, "src", "formats", "osi", "osi.generated.ts"), "utf8")).toBe(stdout);
});

test("with no .xodr, the trace's own boundaries make a road under its vehicles, with its signal", async () => {
  const trace = withLengths(MESSAGES.slice(0, 2));
  const road = readRoad((await read(trace)).roads[0]);
  const surface = new RoadSurface(road);
  const real = new RoadSurface(readRoad(readFileSync(join(SCENARIO, "hill-bend.xodr"))));
  for (const { x, y, z } of expectedRows().filter((row) => real.sample(row.x, row.y)))
    expect(Math.abs(surface.sample(x, y).z - z)).toBeLessThan(0.1);
  expect(road.objects).toMatchObject([{ kind: "signal-head", head: { signal: "1", lamps: 3 } }]);
  expect((await read(trace, { roadFormat: "opendrive" })).roads).toEqual([]);
});

test.skipIf(lacksCorpus)("a junction of the trace's own road is paved wherever the .xodr's lanes run", async () => {
  const own = new RoadSurface(readRoad((await read(bytesOf(join(CORPUS, "traffic_lights.osi.gz")))).roads[0]));
  const { lanes } = readRoad(readFileSync(join(CORPUS, "..", "opendrive", "fabriksgatan_traffic_lights.xodr")));
  const inside = lanes
    .filter(({ junction, type }) => junction && type === "driving")
    .flatMap(({ points }) => triples(points));
  expect(new Set(inside.map(([x, y]) => own.sample(x, y)?.material))).toEqual(new Set(["asphalt"]));
});
