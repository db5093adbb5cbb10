import { McapIndexedReader } from "@mcap/core";
import fc from "fast-check";
import { describe, expect, it } from "vitest";
import { loadZstd, READERS, WRITERS } from "../../src/formats/index.js";
import { FrameDecoder, FrameEncoder, InputError } from "../../src/frame/index.js";
import { anyFrames, expectSameFrames, seed, sourceOf } from "../support/frames.js";

const atZero = { offset: 0 };

async function write(extension, frames, flushes = false) {
  const parts = [];
  const writer = await WRITERS.get(extension)({ write: (content) => parts.push(Buffer.from(content)) });
  for (const frame of frames) {
    await writer.frame(frame, atZero);
    if (flushes) writer.flush?.();
  }
  await writer.end();
  return Buffer.concat(parts);
}

async function read(extension, bytes, chunkBytes) {
  const reader = READERS.find(({ format }) => `.${format}` === extension);
  const items = [];
  for await (const item of reader.read(sourceOf(bytes, chunkBytes), {
    road: async () => undefined,
    coordinates: "net",
  }))
    items.push(item);
  return { frames: items.flatMap(({ frame }) => frame ?? []), warnings: items.flatMap(({ message }) => message ?? []) };
}

it("any frames survive the binary codec", () => {
  fc.assert(
    fc.property(anyFrames, fc.nat(5), (frames, keyAt) => {
      const [encoder, decoder] = [new FrameEncoder(), new FrameDecoder()];
      expectSameFrames(
        frames.map((frame, at) => decoder.decode(encoder.encode(frame, at === keyAt))),
        frames,
      );
    }),
    { seed },
  );
});

describe.each([".mcap", ".jsonl", ".csv"])("%s", (extension) => {
  it("keeps any frames, wherever the chunks split", () =>
    fc.assert(
      fc.asyncProperty(anyFrames, fc.integer({ min: 7, max: 500 }), async (frames, chunkBytes) => {
        const result = await read(extension, await write(extension, frames), chunkBytes);
        expectSameFrames(result.frames, frames);
        expect(result.warnings).toEqual([]);
      }),
      { seed, numRuns: 60 },
    ));

  it("reads any cut as a prefix, and warns unless the cut is between lines", () =>
    fc.assert(
      fc.asyncProperty(anyFrames, fc.integer({ min: 1, max: 999 }), async (frames, perMille) => {
        const whole = await write(extension, frames, true);
        const cut = whole.subarray(0, Math.floor((whole.length * perMille) / 1000));
        const result = await read(extension, cut).catch((error) =>
          error instanceof InputError ? undefined : Promise.reject(error),
        );
        // An error is right only while not even the first frame is whole.
        const first = await write(extension, frames.slice(0, 1), true);
        if (!result) return void expect(cut.length).toBeLessThan(first.length);
        const isBetweenLines = extension !== ".mcap" && (cut.at(-1) === 10 || whole[cut.length] === 10);
        // A CSV cut between two rows cannot know that its last frame had more.
        const wholeFrames = extension === ".csv" && isBetweenLines ? result.frames.slice(0, -1) : result.frames;
        expectSameFrames(wholeFrames, frames.slice(0, wholeFrames.length));
        if (!isBetweenLines && cut.length > first.length) expect(result.warnings.join()).toMatch(/cut off/);
      }),
      { seed, numRuns: 100 },
    ));
});

it("is opened by the MCAP library's own indexed reader", async () => {
  const [frames] = fc.sample(
    anyFrames.filter(({ length }) => length > 10),
    { seed, numRuns: 1 },
  );
  const bytes = await write(".mcap", frames, true);
  const zstd = await loadZstd();
  const reader = await McapIndexedReader.Initialize({
    readable: {
      size: async () => BigInt(bytes.length),
      read: async (at, size) => bytes.subarray(Number(at), Number(at + size)),
    },
    decompressHandlers: { zstd: (data) => zstd.decompress(data) },
  });
  expect(reader.statistics.messageCount).toBe(BigInt(frames.length));
  expect([...reader.channelsById.values()]).toMatchObject([
    { topic: "roadstage/player/updates", metadata: new Map([["version", "1"]]) },
  ]);
  const nanoseconds = frames.map(({ time }) => BigInt(Math.round(time * 1000)) * 1_000_000n);
  const found = [];
  for await (const { logTime } of reader.readMessages({ startTime: nanoseconds[5], validateCrcs: true }))
    found.push(logTime);
  expect(found).toEqual(nanoseconds.slice(5));
});
