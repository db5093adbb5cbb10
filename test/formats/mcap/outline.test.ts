import { readFileSync, renameSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { gunzipSync, gzipSync } from "node:zlib";
import { McapIndexedReader, McapWriter, TempBuffer } from "@mcap/core";
import fc from "fast-check";
import { expect, test, vi } from "vitest";
import { Inputs, loadZstd, mcapWriter, readRecordings, summariseRecordings } from "../../../src/formats/index.js";
import { McapContainer } from "../../../src/formats/mcap/container.js";
import { addSlot, attributesAt, createFrame, describe, setAttribute } from "../../../src/frame/index.js";
import { contentStateOf } from "../../../src/run/index.js";
import { seed } from "../../support/frames.js";
import { fixturePath, ROADS, reopen, roadBytes, vehiclesOf } from "../../support/host.js";
import { roadstage } from "../../support/processes.js";
import { temporaryFolder } from "../../support/programs.js";

const folder = temporaryFolder();
const MARKS = { takesMarks: true };
const TYPES = ["car", "bus"].map((type) => describe({ type }));

async function written(name, chunkUpdates, fill) {
  const parts = [];
  const writer = await mcapWriter({ write: (bytes) => parts.push(Buffer.from(bytes)) }, chunkUpdates);
  fill(writer);
  writer.end();
  writeFileSync(join(folder, name), Buffer.concat(parts));
  return join(folder, name);
}

/** Vehicle number n is at x = n + speed × time. */
function frameOf(controller, time, numbers, complete = true) {
  const frame = createFrame(controller, time, complete);
  for (const number of numbers) {
    const slot = addSlot(frame, `v${number}`, TYPES[number % 2]);
    [frame.x[slot], frame.heading[slot], frame.speed[slot]] = [number + (number % 3) * time, 0, number % 3];
    setAttribute(frame, "lane", slot, `l${Math.floor(time) % 5}`);
    setAttribute(frame, "pos", slot, time);
  }
  return frame;
}

/** 100 s of so many vehicles, a frame each second. */
const steady = (name, vehicles, chunkUpdates) =>
  written(name, chunkUpdates, (writer) => {
    const episode = { offset: 0 };
    for (let time = 0; time <= 100; time++) {
      writer.frame(frameOf("a", time, Array(vehicles).keys()), episode);
      if (time % 10 === 9) writer.flush();
    }
  });

async function isOutlined(path) {
  for await (const item of readRecordings(await Inputs.of([path], {}, () => {}), MARKS, false))
    if (item.kind === "frame") return item.mark !== undefined;
}

const rarely = (value, freq) =>
  fc.oneof({ arbitrary: value, weight: 1 }, { arbitrary: fc.constant(undefined), weight: freq });
const anyStep = fc.record({
  controller: fc.constantFrom("a", "a", "b"),
  stepS: fc.constantFrom(0, 0.5, 0.5, 1, 3),
  vehicles: fc.subarray([0, 1, 2, 3, 4, 5]),
  complete: rarely(fc.constant(true), 4),
  removed: rarely(fc.constantFrom(["v0"], ["v3"]), 5),
  signals: rarely(fc.constantFrom({ J: "G" }, { J: "r" }, { K: "y" }), 9),
  shapes: rarely(fc.constantFrom({ s: { kind: "label", points: [[1, 2]], text: "here" } }, { s: null }), 12),
  events: rarely(fc.constantFrom([{ kind: "note", text: "look", byUser: true }], [{ kind: "teleport" }]), 12),
  road: rarely(fc.constantFrom("hill", "lane"), 25),
  turn: rarely(fc.constantFrom("begins", "begins held", "ends", "skips"), 20),
  flushes: rarely(fc.constant(true), 5),
});

function play(writer, steps) {
  const players = new Map();
  for (const { controller, stepS, vehicles, complete = false, road, turn, flushes, removed = [], ...more } of steps) {
    let player = players.get(controller);
    if (!player || turn?.startsWith("begins"))
      player = { time: 0, sequence: 0, episode: { offset: 7 * players.size, held: turn === "begins held" } };
    players.set(controller, player);
    player.time += stepS;
    player.sequence += turn === "skips" ? 3 : 1;
    if (road) writer.attach("road", controller, roadBytes(road));
    const frame = Object.assign(frameOf(controller, player.time, vehicles, complete), more, { removed });
    writer.frame({ ...frame, sequence: player.sequence, endsEpisode: turn === "ends" || undefined }, player.episode);
    if (turn === "ends") players.delete(controller);
    if (flushes) writer.flush();
  }
}

function shownAt(run, time) {
  const scene = run.sceneAt(time, { attributes: "all" });
  const { timeline } = run;
  return {
    vehicles: vehiclesOf(scene),
    attributes: Object.fromEntries(scene.names.map((name, slot) => [name, attributesAt(scene, slot)])),
    signals: { ...scene.signals },
    shapes: timeline.episodes.map((episode) => [...episode.shapesAt(time - episode.clock.offset)]),
    road: run.roads.at(time).drawn?.bytes.length,
    neighbours: [timeline.previousTime(time), timeline.nextTime(time)],
  };
}

function factsOf(run) {
  const { attributes, types, withLights, ...state } = contentStateOf(run);
  return {
    ...state,
    types: types.toSorted(),
    attributes: attributes.map((one) => ({ ...one, texts: one.texts?.toSorted() })),
    notes: run.notes.all.map(({ clock, time, event }) => [clock.controller, clock.number, time, event]),
    events: [...run.timeline.frames()].map(({ frame, sceneTime }) => [sceneTime, frame.controller, frame.events]),
  };
}

test("any recording opened by its outline shows what reading every frame does, in any order of seeks", async () => {
  const anyHistory = fc.array(anyStep, { minLength: 30, maxLength: 200, size: "max" });
  const anyShares = fc.array(fc.integer({ min: 0, max: 1000 }), { minLength: 25, maxLength: 25 });
  const property = fc.asyncProperty(anyHistory, anyShares, fc.boolean(), async (steps, shares, isShifted) => {
    const path = await written("any.mcap", 60, (writer) => play(writer, steps));
    expect(await isOutlined(path)).toBe(true);
    const options = isShifted ? { offset: new Map([["a", 12.5]]) } : {};
    const [whole, outlined] = [await reopen(path, options), await reopen(path, { ...options, ...MARKS })];
    const { start, end } = whole.timeline.range;
    for (const time of shares.map((share) => start + Math.round((4 * (end - start) * share) / 1000) / 4))
      expect(shownAt(outlined, time), `at ${time} s`).toEqual(shownAt(whole, time));
    expect(factsOf(outlined)).toEqual(factsOf(whole));
    const summaries = [{}, MARKS].map(async (how) => {
      const { warnings, ...summary } = await summariseRecordings(await Inputs.of([path], {}, () => {}), how);
      return summary;
    });
    expect(await summaries[1]).toEqual(await summaries[0]);
    await Promise.all([whole.close(), outlined.close()]);
  });
  await fc.assert(property, { seed, numRuns: Number(process.env.HISTORIES ?? 25) });
});

test("the outline of version 1 still opens", async () => {
  const path = fixturePath("formats", "outlined-1.mcap");
  expect(await isOutlined(path)).toBe(true);
  expect(vehiclesOf((await reopen(path, MARKS)).sceneAt(77.5))).toEqual(["a/v0@0", "a/v1@78.5", "a/v2@157"]);
});

test("the same file twice gives two controllers, and stays readable after it has been replaced", async () => {
  const [path, twin] = [await steady("one.mcap", 2, 200), await steady("two.mcap", 2, 200)];
  const run = await reopen([path, twin], MARKS);
  renameSync(await steady("other.mcap", 1, 200), path);
  expect(vehiclesOf(run.sceneAt(50))).toEqual(["a-2/v0@0", "a-2/v1@51", "a/v0@0", "a/v1@51"]);
  expect(new Set([...run.timeline.frames()].map(({ frame }) => frame.controller))).toEqual(new Set(["a", "a-2"]));
});

test("a file with a late frame, or with a vehicle that has no heading, is read from the front", async () => {
  const unheaded = frameOf("a", 101, [1]);
  unheaded.heading[0] = Number.NaN;
  for (const last of [frameOf("a", 99.5, [1], false), unheaded]) {
    const episode = { offset: 0 };
    const frames = [...Array.from({ length: 101 }, (_, time) => frameOf("a", time, [1])), last];
    const path = await written("odd.mcap", 60, (writer) => {
      for (const frame of frames) writer.frame(frame, episode);
    });
    expect(await isOutlined(path)).toBe(false);
  }
});

test("a flipped bit anywhere sends the reader to the front, where it is told of", async () => {
  const bytes = readFileSync(await steady("whole.mcap", 3, 200));
  const path = join(folder, "flipped.mcap");
  for (let at = 40; at < bytes.length; at += at > bytes.length - 40 ? 3 : 97) {
    writeFileSync(path, bytes.with(at, bytes[at] ^ (1 << (at % 8))));
    const { warnings } = await summariseRecordings(await Inputs.of([path], {}, () => {}), MARKS);
    expect(warnings, `byte ${at}`).not.toEqual([]);
  }
});

test("damage that is met after opening costs the frames up to the next key frame, and says so", async () => {
  const path = await steady("later.mcap", 3, 200);
  const run = await reopen(path, MARKS);
  const bytes = readFileSync(path);
  const { chunkIndexes } = await McapIndexedReader.Initialize({ readable: new TempBuffer(bytes) });
  const { chunkStartOffset, chunkLength } = chunkIndexes.find(
    ({ messageStartTime }) => messageStartTime === 50n * 10n ** 9n,
  );
  bytes[Number(chunkStartOffset + chunkLength) - 9] ^= 1;
  writeFileSync(path, bytes);
  expect(vehiclesOf(run.sceneAt(55))).toEqual([]);
  expect(run.notices.all.map(({ text }) => text).join()).toMatch(
    new RegExp(`later.mcap: byte ${chunkStartOffset}: a chunk .* the frames from \\d+ s to \\d+ s are lost`),
  );
  expect(contentStateOf(run).runs[0].gaps).toContainEqual({ from: expect.any(Number), to: expect.any(Number) });
  expect(vehiclesOf(run.sceneAt(80))).toEqual(["a/v0@0", "a/v1@81", "a/v2@162"]);
  expect(vehiclesOf(run.sceneAt(20))).toEqual(["a/v0@0", "a/v1@21", "a/v2@42"]);
});

test("MCAP's own library finds the outline, and a file that it has rewritten is read from the front", async () => {
  const zstd = await loadZstd();
  const readable = new TempBuffer(readFileSync(await steady("source.mcap", 3, 200)));
  const reader = await McapIndexedReader.Initialize({
    readable,
    decompressHandlers: { zstd: (bytes) => zstd.decompress(bytes) },
  });
  const writable = new TempBuffer();
  const writer = new McapWriter({ writable });
  await writer.start(reader.header);
  await writer.registerChannel([...reader.channelsById.values()][0]);
  for await (const message of reader.readMessages({ endTime: 30n * 10n ** 9n })) await writer.addMessage(message);
  const names = [];
  for await (const record of reader.readMetadata()) names.push(record.name) && (await writer.addMetadata(record));
  await writer.end();
  writeFileSync(join(folder, "cut.mcap"), writable.get());
  expect(names).toEqual(["roadstage.outline"]);
  expect((await reopen(join(folder, "cut.mcap"), MARKS)).timeline.range).toEqual({ start: 0, end: 30 });
});

test("the commands answer from the outline, and still warn of vehicles that miss the given road", async () => {
  const path = await steady("city.mcap", 5000);
  expect(await isOutlined(path)).toBe(true);
  const info = await roadstage(["info", "--json", path, "--net", ROADS.hill]);
  expect(JSON.parse(info.stdout)).toMatchObject({ start: 0, end: 100, frames: 101, vehicles: 5000, updates: 505_000 });
  expect(info.stderr).toMatch(/most vehicles are far from the road/);
  const dump = await roadstage(["dump", path, "--at", "90.5"]);
  expect(JSON.parse(dump.stdout.split("\n")[5])).toMatchObject({ name: "v5", position: { x: 5 + 2 * 90.5 } });
});

test("an outline with wrong values under a right checksum is passed over or told of, and fails nothing", async () => {
  const anyValue = fc.constantFrom("0", "1", "-1", "0.5", "33", "1e9", "1e300", "null", '""', '"AAAA"', "[]", "true");
  const { addMetadata } = McapContainer.prototype;
  const property = fc.asyncProperty(fc.nat(), anyValue, async (place, value) => {
    const spy = vi.spyOn(McapContainer.prototype, "addMetadata").mockImplementation(function (name, fields) {
      const json = gunzipSync(Buffer.from(fields.get("outline"), "base64")).toString();
      const values = [...json.matchAll(/(?<=[:,[])("[^"]*"|[\w.-]+)(?=[,\]}])/g)];
      const { index, 0: before } = values[place % values.length];
      const changed = json.slice(0, index) + value + json.slice(index + before.length);
      addMetadata.call(this, name, fields.set("outline", gzipSync(changed).toString("base64")));
    });
    const path = await steady("forged.mcap", 3, 600).finally(() => spy.mockRestore());
    const run = await reopen(path, MARKS);
    for (const time of [99.5, 0, 40, 100]) shownAt(run, time);
    expect([...run.timeline.frames()].length).toBeGreaterThan(0);
    await run.close();
  });
  await fc.assert(property, { seed, numRuns: Number(process.env.FUZZ_RUNS ?? 60) });
});

test("the time bar's counts and speeds of a long recording are read at key frames, and are true there", async () => {
  const path = await written("long.mcap", 200, (writer) => {
    const episode = { offset: 1000 };
    for (let time = 0; time <= 20_000; time++) writer.frame(frameOf("a", time, Array(1 + (time % 3)).keys()), episode);
  });
  const { times, counts } = await (await reopen(path, MARKS)).statistics.series(0, 1e9, undefined);
  expect(times.length).toBeGreaterThan(120);
  // A small run has a key frame after each 50 frames, and a chunk here is 10.
  expect(times.slice(1).filter((time) => time % 50 >= 10)).toEqual([]);
  expect(counts).toEqual(times.map((time) => 1 + ((time - 1000) % 3)));
});
