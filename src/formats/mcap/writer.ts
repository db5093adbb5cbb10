import { gzipSync } from "node:zlib";
import { isGzip, type Sink } from "../../files/index.js";
import { PackedFrameEncoder, RecapWriter, topicLevelOf, topicOf } from "../../frame/index.js";
import type { RecordingWriter } from "../writer.js";
import { loadZstd } from "./compression.js";
import { KeyFrameSchedule } from "./key-frames.js";
import { McapOutlineWriter } from "./outline-writer.js";
import { ENCODING, FORMAT_VERSION, LATEST_LOG_TIME_S, LIBRARY, MEDIA_TYPES, OUTLINE_NAME } from "./profile.js";

/** A key frame costs about ten others, so a chunk holds many, unless that would make it too large to hold. */
const CHUNK = { frames: 100, bytes: 2 ** 20, maxBytes: 16 * 2 ** 20 };
/** A seek decodes half a chunk, so that of a large fleet ends sooner. */
const BUSY_CHUNK = { frames: 50, updates: 500_000 };
/** Where key frames are cheap, a chunk ends sooner, so that damage costs less. */
const SMALL_CHUNK = { frames: 50, seconds: 5 };
const ZSTD_LEVEL = 6;

export interface McapRecordingWriter extends RecordingWriter {
  attach: NonNullable<RecordingWriter["attach"]>;
  /** Ends the chunk early, so that a crash cannot lose its frames. */
  flush(): void;
}

interface Channel {
  readonly id: number;
  readonly keyFrames: KeyFrameSchedule;
  encoder: PackedFrameEncoder;
  recaps?: RecapWriter;
}

const emptyChunk = () => ({
  channels: new Set<Channel>(),
  frames: 0,
  updates: 0,
  bytes: 0,
  startS: Number.NaN,
  isCheap: true,
});

/** `chunkUpdates` is about how many make a chunk of the outline. */
export async function mcapWriter(sink: Sink, chunkUpdates?: number): Promise<McapRecordingWriter> {
  const [{ McapContainer }, zstd] = await Promise.all([import("./container.js"), loadZstd()]);
  const file = new McapContainer(sink, { profile: "", library: LIBRARY }, (bytes) => zstd.compress(bytes, ZSTD_LEVEL));
  const channels = new Map<string, Channel>();
  const outline = new McapOutlineWriter(chunkUpdates);
  let chunk = emptyChunk();

  const channelOf = (controller: string): Channel => {
    const topic = () => topicOf(topicLevelOf(controller), "updates");
    const channel = channels.get(controller) ?? {
      id: file.addChannel(topic(), ENCODING, new Map([["version", FORMAT_VERSION]])),
      keyFrames: new KeyFrameSchedule((message) => zstd.compress(message, 1).length),
      encoder: new PackedFrameEncoder(),
    };
    channels.set(controller, channel);
    return channel;
  };
  const endChunk = () => {
    const compressedBytes = file.endChunk();
    for (const { keyFrames } of chunk.channels) keyFrames.chunkEnded(compressedBytes / chunk.bytes);
    chunk = emptyChunk();
  };
  const endChunkIfFull = (seconds: number) => {
    const isLong = chunk.frames >= SMALL_CHUNK.frames && Math.abs(seconds - chunk.startS) >= SMALL_CHUNK.seconds;
    const isLarge = chunk.bytes >= (chunk.frames >= CHUNK.frames ? CHUNK.bytes : CHUNK.maxBytes);
    const isBusy = chunk.frames >= BUSY_CHUNK.frames && chunk.updates >= BUSY_CHUNK.updates;
    if (!isLarge && !isBusy && !(isLong && chunk.isCheap)) return;
    for (const { keyFrames } of chunk.channels) keyFrames.force();
    endChunk();
  };

  return {
    frame(frame, episode) {
      const channel = channelOf(frame.controller);
      const { id, keyFrames, encoder } = channel;
      const begins = channel.recaps?.episode !== episode;
      if (begins || !channel.recaps) channel.recaps = new RecapWriter(episode, file.nextSequence(id));
      const vehicles = frame.complete ? frame.count : Math.max(frame.count, encoder.knownVehicles);
      const key = keyFrames.isDue(vehicles);
      const recap = channel.recaps.next(frame, key);
      const message = encoder.encode(frame, key, begins ? { offset: episode.offset, held: episode.held } : { recap });
      keyFrames.wrote(message, frame.count, key);
      const seconds = frame.time + episode.offset;
      const microseconds = Math.round(Math.min(LATEST_LOG_TIME_S, Math.max(0, seconds)) * 1e6);
      const place = { channel: id, sequence: file.nextSequence(id), position: Number(file.position), isKey: key };
      outline.frame(frame, begins ? episode : undefined, place);
      file.addMessage(id, BigInt(microseconds) * 1000n, message);
      if (frame.endsEpisode) {
        // The controller may never return, so its vehicles are forgotten.
        channel.encoder = new PackedFrameEncoder();
        keyFrames.force();
      }
      if (chunk.frames++ === 0) chunk.startS = seconds;
      chunk.channels.add(channel);
      chunk.updates += frame.count;
      chunk.bytes += message.length;
      chunk.isCheap &&= keyFrames.isCheap(vehicles);
      endChunkIfFull(seconds);
    },
    attach(kind, controller, bytes) {
      endChunk();
      const data = isGzip(bytes) || bytes.length === 0 ? bytes : gzipSync(bytes);
      outline.attachment(kind, controller, file.addAttachment(controller, MEDIA_TYPES[kind], data), data);
    },
    flush: endChunk,
    end() {
      endChunk();
      const packed = outline.finish();
      if (packed)
        file.addMetadata(OUTLINE_NAME, new Map(Object.entries({ at: String(file.position), outline: packed })));
      file.end();
      return [];
    },
  };
}
