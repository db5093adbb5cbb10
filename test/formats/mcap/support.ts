import fc from "fast-check";
import { mcapWriter, READERS } from "../../../src/formats/index.js";
import { addSlot, createFrame, describe } from "../../../src/frame/index.js";
import { seed, sourceOf } from "../../support/frames.js";

export const [MESSAGE, CHUNK, ATTACHMENT] = [5, 6, 9];

/** The top-level records of a whole file, by the specification. The magic at each end has opcode 0. */
export function recordsIn(file) {
  const records = [{ opcode: 0, start: 0, end: 8 }];
  for (let start = 8; start < file.length - 8; start = records.at(-1).end)
    records.push({ opcode: file[start], start, end: start + 9 + Number(file.readBigUInt64LE(start + 1)) });
  return [...records, { opcode: 0, start: file.length - 8, end: file.length }];
}

/** Every bit of a record's first bytes, where its opcode and lengths are, and a seeded sample of the others. */
export function bitsOf({ start, end }, firstBytes, samples) {
  const first = Array.from({ length: Math.min(firstBytes, end - start) * 8 }, (_, bit) => start * 8 + bit);
  const anyBit = fc.noBias(fc.integer({ min: start * 8, max: end * 8 - 1 }));
  return [...first, ...fc.sample(anyBit, { seed, numRuns: samples })];
}

export function flipped(file, ...bits) {
  const copy = Buffer.from(file);
  for (const bit of bits) copy[bit >> 3] ^= 1 << (bit & 7);
  return copy;
}

export const middleBit = ({ start, end }) => Math.floor((start + 3 * end) / 4) * 8;

/** Each frame gets the `episode` that the items before it have begun. */
export async function readBack(file) {
  const reader = READERS.find((candidate) => candidate.recognises(file.subarray(0, 65_536)));
  const result = { frames: [], roads: [], warnings: [] };
  const episodes = new Map();
  let begun = 0;
  for await (const item of reader.read(sourceOf(file, 3000), {})) {
    if (item.kind === "offset")
      episodes.set(item.controller, { offset: item.seconds, held: item.held, number: begun++ });
    if (item.kind === "frame") result.frames.push({ ...item.frame, episode: episodes.get(item.frame.controller) });
    if (item.kind === "road") result.roads.push(item.bytes);
    if (item.kind === "warning") result.warnings.push(item.message);
  }
  return result;
}

export async function written(fill) {
  const parts = [];
  const writer = await mcapWriter({ write: (bytes) => parts.push(Buffer.from(bytes)) });
  fill(writer);
  writer.end();
  return Buffer.concat(parts);
}

const CAR = describe({ class: "car" });

/** Vehicles that speed up and slow down, each in its own rhythm. Positions are whole millimetres. */
export function fleetAt(controller, time, vehicles, complete = true) {
  const frame = createFrame(controller, time, complete, vehicles);
  for (let index = 0; index < vehicles; index++) {
    const slot = addSlot(frame, `v${index}`, CAR);
    frame.x[slot] = Math.round(1000 * (index * 7.3 + 10 * time + 9 * Math.sin(time / 2 + index))) / 1000;
    frame.y[slot] = (index * 7919) % 5003;
    frame.speed[slot] = Math.round(100 * (10 + 4.5 * Math.cos(time / 2 + index))) / 100;
  }
  return frame;
}
