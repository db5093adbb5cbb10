import type { SharedFile } from "../../files/index.js";
import { type Frame, InputError, PackedFrameDecoder, type Shape, type ShapeChanges } from "../../frame/index.js";
import { Twins } from "../../timeline/index.js";
import type { OutlineEpisode } from "../outline/schema.js";
import { viewOf } from "../record-splitter.js";
import { Chunk, type McapMessage, parseMessage } from "./chunk.js";
import type { Inflate } from "./compression.js";
import { OPCODE, PREFIX_BYTES, uint64At } from "./layout.js";

type Chunks = OutlineEpisode["chunks"];

/** Playback and each analysis go through a run at their own pace. */
const MOST_READINGS = 4;

function placeOf(chunks: Chunks, chunk: number) {
  const [channel = 0, position = 0, key = 0, first = 0, count = 0] = chunks[chunk]?.place ?? [];
  return { channel, position, key, first, count };
}

/** Also past the last chunk. */
function beginsAtKey(chunks: Chunks, chunk: number): boolean {
  const { key, first } = placeOf(chunks, chunk);
  return key === first;
}

/** Whether it is the first to build on its key frame. */
export const followsKey = (chunks: Chunks, chunk: number): boolean =>
  chunk === 0 || placeOf(chunks, chunk).key !== placeOf(chunks, chunk - 1).key;

/** One channel's messages, from the MCAP chunk at `start` on. */
function* messagesFrom(file: SharedFile, start: number, channel: number, inflate: Inflate): Generator<McapMessage> {
  for (let position = start, length = 0; ; position += length) {
    const prefix = file.read(position, PREFIX_BYTES);
    length = PREFIX_BYTES + uint64At(viewOf(prefix), 1);
    if (prefix[0] === OPCODE.dataEnd) return;
    if (prefix[0] !== OPCODE.chunk) continue;
    let chunk: Chunk;
    try {
      chunk = Chunk.inflated(file.read(position, length), inflate);
    } catch (cause) {
      const why = cause instanceof InputError ? cause.message : "a chunk's fields do not parse";
      throw new InputError(`byte ${position}: ${why}`, { cause });
    }
    for (const record of chunk.records.values()) {
      const message = record[0] === OPCODE.message ? parseMessage(record) : undefined;
      if (message?.channelId === channel) yield message;
    }
  }
}

/** Decodes one channel's frames from a key frame on, and knows the signals and shapes that hold. */
class Reading {
  private readonly decoder = new PackedFrameDecoder();
  private signals: Record<string, string> | undefined;
  private shapes = new Map<string, Shape>();
  private isAtKey = true;

  /** `sequence` is that of the next message. */
  constructor(
    private readonly messages: Iterator<McapMessage>,
    readonly channel: number,
    public sequence: number,
  ) {}

  private hold(signals: Frame["signals"], shapes: ShapeChanges | undefined): void {
    if (signals) this.signals = Object.assign(this.signals ?? {}, signals);
    for (const [id, shape] of Object.entries(shapes ?? {})) {
      if (shape) this.shapes.set(id, shape);
      else this.shapes.delete(id);
    }
  }

  /** With `opens`, the frame also has all that holds from earlier ones. */
  next(opens = false): Frame {
    let message: McapMessage | undefined;
    do message = this.messages.next().value;
    while (this.isAtKey && message && message.sequence < this.sequence);
    const decoded = message?.sequence === this.sequence && this.decoder.decode(message.data, this.isAtKey);
    if (!decoded) throw new InputError(`frame ${this.sequence + 1} is not where the outline says`);
    const { frame, offset, recap } = decoded;
    if (offset !== undefined) [this.signals, this.shapes] = [undefined, new Map()];
    this.hold(recap?.signals, recap?.shapes);
    if (opens && this.signals) frame.signals = { ...this.signals, ...frame.signals };
    if (opens && this.shapes.size > 0) frame.shapes = { ...Object.fromEntries(this.shapes), ...frame.shapes };
    this.hold(frame.signals, frame.shapes);
    this.isAtKey = false;
    this.sequence++;
    return frame;
  }

  /** So many messages, with those of one time as one frame. */
  take(count: number): Frame[] {
    const [frames, twins] = [[this.next(true)], new Twins()];
    for (let taken = 1; taken < count; taken++) {
      const frame = this.next();
      frames.push(frame.time === frames.at(-1)!.time ? twins.merge(frames.pop()!, frame) : frame);
    }
    return frames;
  }
}

/** Fetches the chunks of a recording's outline. Playing on goes on from the last one; a seek begins at a key frame. */
export class ChunkCursor {
  /** The most recently used comes first. */
  private readings: Reading[] = [];

  constructor(private readonly inflate: Inflate) {}

  fetch(file: SharedFile, chunks: Chunks, chunk: number, keep: (chunk: number, frames: Frame[]) => void): Frame[] {
    const { channel, position, key, first } = placeOf(chunks, chunk);
    const isOnItsWay = (one: Reading) => one.channel === channel && one.sequence >= key && one.sequence <= first;
    const reading =
      this.readings.find(isOnItsWay) ?? new Reading(messagesFrom(file, position, channel, this.inflate), channel, key);
    // It stays out if decoding throws.
    this.readings = this.readings.filter((other) => other !== reading);
    let at = chunk;
    while (at > 0 && placeOf(chunks, at - 1).first >= reading.sequence) at--;
    while (reading.sequence < placeOf(chunks, at).first) reading.next();
    for (; ; at++) {
      const frames = reading.take(placeOf(chunks, at).count);
      // A chunk that begins with a key frame is as quickly decoded again.
      if (!beginsAtKey(chunks, at)) keep(at, frames);
      if (at < chunk) continue;
      if (!beginsAtKey(chunks, at + 1)) this.readings = [reading, ...this.readings].slice(0, MOST_READINGS);
      return frames;
    }
  }
}
