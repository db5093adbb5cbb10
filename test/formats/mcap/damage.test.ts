import { readFileSync } from "node:fs";
import { join } from "node:path";
import { McapWriter, TempBuffer } from "@mcap/core";
import { describe, expect, test } from "vitest";
import { loadZstd } from "../../../src/formats/index.js";
import { ROOT } from "../../support/programs.js";
import { bytesOf, fixture, recordsOf } from "../esmini/support.js";
import {
  ATTACHMENT,
  bitsOf,
  CHUNK,
  fleetAt,
  flipped,
  MESSAGE,
  middleBit,
  readBack,
  recordsIn,
  written,
} from "./support.js";

const rangeOf = (warning) => (/^bytes (\d+) to (\d+): the file is damaged/.exec(warning) ?? []).slice(1).map(Number);
const chunksIn = (file) => recordsIn(file).filter(({ opcode }) => opcode === CHUNK);
const lineOf = ({ controller, time, episode, names, x, count }) =>
  [controller, time, episode?.offset, episode?.held, names, x.subarray(0, count)].join(" ");

describe("a live recording of two players, of which one starts again", async () => {
  const [first, second, other] = [{ offset: 1, held: true }, { offset: 30 }, { offset: 2, held: true }];
  const chunks = [0, 1, 2, 3].map((chunk) =>
    [0, 0.25, 0.5].flatMap((step) => [
      { ...fleetAt("a", (chunk % 2) + step, 3), episode: chunk < 2 ? first : second },
      ...(chunk === 1 ? [] : [{ ...fleetAt("b", chunk + step, 2), episode: other }]),
    ]),
  );
  const file = await written((writer) => {
    writer.attach("road", "a", Buffer.from("<net/>"));
    for (const frames of chunks) {
      for (const frame of frames) writer.frame(frame, frame.episode);
      writer.flush();
    }
  });
  const records = recordsIn(file);
  const tried = records.filter(({ opcode }, at) => opcode === CHUNK || records[at - 1]?.opcode !== opcode);

  test.each(tried)("one flipped bit in the record $opcode at $start costs no more than it", async (record) => {
    const lost = chunks[chunksIn(file).findIndex(({ start }) => start === record.start)] ?? [];
    for (const bit of bitsOf(record, 64, 60)) {
      const { frames, roads, warnings } = await readBack(flipped(file, bit));
      const place = `bit ${bit - record.start * 8}: ${warnings}`;
      expect(warnings, place).toHaveLength(1);
      const [from, to] = rangeOf(warnings[0]);
      expect(from <= bit >> 3 && bit >> 3 <= to, place).toBe(true);
      const isWhole = warnings[0].endsWith("no frame is lost");
      const kept = chunks.flat().filter((frame) => isWhole || !lost.includes(frame));
      expect(frames.map(lineOf), place).toEqual(kept.map(lineOf));
      expect(roads.length, place).toBe(record.opcode === ATTACHMENT ? 0 : 1);
      const gaps = ["a", "b"].flatMap((name) => {
        const own = chunks.flat().filter(({ controller }) => controller === name);
        return own.filter((frame, at) => at > 0 && kept.includes(frame) && !kept.includes(own[at - 1]));
      });
      expect(frames.filter(({ followsGap }) => followsGap).map(lineOf), place).toEqual(gaps.map(lineOf));
      if (isWhole) continue;
      expect([from, to + 1], place).toEqual([record.start, record.end]);
      const times = lost.map(({ time, episode }) => time + episode.offset);
      if (lost.length > 0) expect(warnings[0]).toContain(`from ${Math.min(...times)} s to ${Math.max(...times)} s`);
      else expect(record.opcode, place).toBe(ATTACHMENT);
    }
  });

  test("a loss inside an episode begins no other", async () => {
    const { frames } = await readBack(flipped(file, middleBit(chunksIn(file)[2])));
    const episodesOf = (name) =>
      new Set(frames.flatMap(({ controller, episode }) => (controller === name ? episode : [])));
    expect([episodesOf("a").size, episodesOf("b").size]).toEqual([2, 1]);
  });

  test("a zeroed stretch across two chunks costs those two", async () => {
    const [, { start }, { start: next }, last] = chunksIn(file);
    const { frames, warnings } = await readBack(Buffer.from(file).fill(0, start, next + 100));
    expect(frames.map(lineOf)).toEqual([...chunks[0], ...chunks[3]].map(lineOf));
    expect(warnings).toEqual([expect.stringMatching(/frames between 2.5 s and 31 s are lost$/)]);
    expect(rangeOf(warnings[0])[0]).toBe(start);
    expect(rangeOf(warnings[0])[1]).toBeLessThan(last.start);
  });

  test("a file that is both damaged and cut off says both", async () => {
    const [, damaged, , last] = chunksIn(file);
    const { frames, warnings } = await readBack(flipped(file, (damaged.start + 4) * 8).subarray(0, last.end - 1));
    expect(frames.map(lineOf)).toEqual([...chunks[0], ...chunks[2]].map(lineOf));
    expect(warnings).toEqual([expect.stringContaining("damaged"), expect.stringContaining("cut off")]);
  });
});

test("the signals that changed and the vehicles that left in a lost chunk do so after it", async () => {
  const episode = { offset: 0, held: true };
  const changes = [{ signals: { j: "r", k: "r" } }, { signals: { j: "G" }, removed: ["v0", "v1"] }, {}, {}];
  const file = await written((writer) => {
    for (const [time, change] of changes.entries()) {
      writer.frame({ ...fleetAt("a", time, [2, 0, 1, 1][time], false), ...change }, episode);
      writer.flush();
    }
  });
  const { frames } = await readBack(flipped(file, middleBit(chunksIn(file)[1])));
  expect(frames[1]).toMatchObject({ time: 2, signals: { j: "G", k: "r" }, removed: ["v1"] });
  const whole = await readBack(file);
  expect([whole.frames[2].signals, whole.frames[2].removed]).toEqual([undefined, []]);
});

test("a small converted run loses only a part", async () => {
  const episode = { offset: 0 };
  const file = await written((writer) => {
    for (let step = 0; step < 300; step++) writer.frame(fleetAt("a", step / 2, 20), episode);
  });
  const { frames } = await readBack(flipped(file, middleBit(chunksIn(file)[0])));
  expect(frames.length).toBeGreaterThanOrEqual(250);
  expect(lineOf(frames.at(-1))).toBe(lineOf({ ...fleetAt("a", 149.5, 20), episode }));
});

test("a large live recording has key frames that cost under a quarter, and reads on from the next", async () => {
  const episode = { offset: 0 };
  const file = await written((writer) => {
    for (let step = 0; step < 200; step++) {
      writer.frame(fleetAt("a", step / 10, 3000), episode);
      if (step % 4 === 3) writer.flush();
    }
  });
  const [first, ...later] = chunksIn(file).map(({ start, end }) => end - start);
  const withoutKey = later.toSorted((a, b) => a - b)[later.length >> 1];
  expect(file.length).toBeLessThan(1.25 * (first + later.length * withoutKey));
  const { frames, warnings } = await readBack(flipped(file, middleBit(chunksIn(file)[1])));
  expect(frames.length).toBeGreaterThan(100);
  expect(frames.map(lineOf)).toEqual(frames.map(({ time }) => lineOf({ ...fleetAt("a", time, 3000), episode })));
  expect(frames[4].followsGap).toBe(true);
  expect(warnings[0]).toContain(`frames from 0.4 s to ${Math.round(frames[4].time * 10 - 1) / 10} s are lost`);
});

// The first release wrote it: 600 vehicles at x = 10 t, a chunk every 5 s, 30 s at offset 2 and then 50 s at offset 50.
describe("a live recording of the first release", () => {
  const file = readFileSync(join(ROOT, "test", "fixtures", "formats", "live-1.mcap"));

  test("opens whole", async () => {
    const { frames, warnings } = await readBack(file);
    expect([frames.length, warnings]).toEqual([800, []]);
  });

  test.each([0, 6, 7])("with chunk %i damaged, goes on at its next key frame, on the right clock", async (chunk) => {
    const { frames, warnings } = await readBack(flipped(file, middleBit(chunksIn(file)[chunk])));
    expect(frames.filter(({ time, x }) => Math.abs(x[599] - 10 * time) > 1e-3)).toEqual([]);
    expect(frames.filter(({ followsGap }) => followsGap)).toHaveLength(1);
    // It wrote a key frame after each megabyte, which is under 600 frames of 3 bytes a vehicle.
    expect(frames.length).toBeGreaterThan(200);
    expect(frames.at(-1)).toMatchObject({ time: 49.9, episode: { offset: 50 } });
    expect(new Set(frames.map(({ episode }) => episode)).size).toBe(chunk === 0 ? 1 : 2);
    expect(warnings).toHaveLength(1);
  });
});

describe("esmini's OSI in an MCAP of the library's own writer", () => {
  const messages = recordsOf(bytesOf(fixture("osi.gz"))).slice(1, 13);
  async function osiFile(options) {
    const writable = new TempBuffer();
    const writer = new McapWriter({ writable, chunkSize: 2.5 * messages[0].length, ...options });
    await writer.start({ profile: "", library: "" });
    const schemaId = await writer.registerSchema({ name: "osi3.GroundTruth", encoding: "protobuf", data: Buffer.of() });
    const channel = { schemaId, topic: "truth", messageEncoding: "protobuf", metadata: new Map() };
    const channelId = await writer.registerChannel(channel);
    for (const [at, data] of messages.entries())
      await writer.addMessage({ channelId, sequence: 0, logTime: BigInt(at), publishTime: 0n, data });
    await writer.end();
    return Buffer.from(writable.get());
  }
  const compressed = async () => {
    const zstd = await loadZstd();
    return { compressChunk: (data) => ({ compression: "zstd", compressedData: zstd.compress(data) }) };
  };

  test.each([
    ["compressed chunks", compressed, CHUNK, 3, 64],
    ["plain chunks", () => ({}), CHUNK, 3, 64],
    // Nothing guards a bare message's own bytes, so only its opcode and length are tried.
    ["no chunks", () => ({ useChunks: false }), MESSAGE, 1, 9],
  ])("with %s, a flipped bit costs one record's messages", async (_, options, opcode, each, firstBytes) => {
    const file = await osiFile(await options());
    const whole = await readBack(file);
    expect([whole.frames.length, whole.warnings]).toEqual([12, []]);
    const holders = recordsIn(file).filter((record) => record.opcode === opcode);
    for (const at of [0, 2]) {
      for (const bit of bitsOf(holders[at], firstBytes, opcode === CHUNK ? 40 : 0)) {
        const { frames, warnings } = await readBack(flipped(file, bit));
        const place = `record ${at}, bit ${bit - holders[at].start * 8}: ${warnings}`;
        const [from, to] = rangeOf(warnings[0]);
        expect(from <= bit >> 3 && bit >> 3 <= to, place).toBe(true);
        const isWhole = warnings[0].endsWith("no frame is lost");
        const kept = whole.frames.toSpliced(at * each, isWhole ? 0 : each);
        expect(frames.map(lineOf), place).toEqual(kept.map(lineOf));
        if (isWhole) continue;
        expect(frames[at * each].followsGap, place).toBe(true);
        expect(warnings[0]).toContain(`${kept[at * each].time} s are lost`);
      }
    }
  });

  test("a flipped bit in the name of a bare schema costs no frame", async () => {
    const file = await osiFile({ useChunks: false });
    const { frames, warnings } = await readBack(flipped(file, file.indexOf("GroundTruth") * 8));
    expect([frames.length, warnings]).toEqual([12, [expect.stringContaining("fails its checksum")]]);
  });
});

test("an empty road, which takes a controller's road away, is kept", async () => {
  const fill = (writer) => {
    writer.frame(fleetAt("a", 0, 3000), { offset: 0 });
    writer.attach("road", "a", new Uint8Array());
  };
  expect((await readBack(await written(fill))).roads).toEqual([new Uint8Array()]);
});
