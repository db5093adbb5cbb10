import { gzipSync } from "node:zlib";
import { type ByteSource, isGzip, type Sink } from "../../files/index.js";
import { type EpisodeStart, InputError, topicLevelOf, topicOf } from "../../frame/index.js";
import type { FormatReader } from "../reader.js";
import type { RecordingWriter } from "../writer.js";
import { PackedFrameDecoder, PackedFrameEncoder } from "./packed-frame.js";
import { isMcap, loadZstd, mcapRecords } from "./records.js";

/** docs/formats.md describes each version. Every released one must stay readable. */
const FORMAT_VERSION = "1";
const LIBRARY = "roadstage";
const ENCODING = "roadstage.packed";
const MEDIA_TYPES = { road: "application/vnd.roadstage.road+gzip", scenery: "application/vnd.roadstage.scenery+gzip" };

/** A key frame costs about ten others, so a chunk holds many, unless that would make it too large to hold. */
const CHUNK = { frames: 100, bytes: 2 ** 20, mostBytes: 16 * 2 ** 20 };
const ZSTD_LEVEL = 6;

export interface McapRecordingWriter extends RecordingWriter {
  attach: NonNullable<RecordingWriter["attach"]>;
  /** Ends the chunk early, so that a crash cannot lose its frames. */
  flush(): void;
}

export async function mcapWriter(sink: Sink): Promise<McapRecordingWriter> {
  const [{ McapContainer }, zstd] = await Promise.all([import("./container.js"), loadZstd()]);
  const file = new McapContainer(sink, { profile: "", library: LIBRARY }, (bytes) => zstd.compress(bytes, ZSTD_LEVEL));
  const channels = new Map<string, { id: number; encoder: PackedFrameEncoder; episode?: EpisodeStart; key: boolean }>();
  let sinceKey = { frames: 0, bytes: 0 };
  return {
    frame(frame, episode) {
      const { controller } = frame;
      const channel = channels.get(controller) ?? {
        id: file.addChannel(
          topicOf(topicLevelOf(controller), "updates"),
          ENCODING,
          new Map([["version", FORMAT_VERSION]]),
        ),
        encoder: new PackedFrameEncoder(),
        key: true,
      };
      channels.set(controller, channel);
      const message = channel.encoder.encode(frame, channel.key, episode === channel.episode ? undefined : episode);
      channel.key = false;
      channel.episode = episode;
      // MCAP has no times below zero. The frame holds the true one.
      const microseconds = Math.min(1e16, Math.max(0, Math.round((frame.time + episode.offset) * 1e6)));
      file.addMessage(channel.id, BigInt(microseconds) * 1000n, message);
      sinceKey.frames++;
      sinceKey.bytes += message.length;
      if (sinceKey.bytes < (sinceKey.frames >= CHUNK.frames ? CHUNK.bytes : CHUNK.mostBytes)) return;
      file.endChunk();
      for (const other of channels.values()) other.key = true;
      sinceKey = { frames: 0, bytes: 0 };
    },
    attach: (kind, controller, bytes) =>
      file.addAttachment(controller, MEDIA_TYPES[kind], isGzip(bytes) || bytes.length === 0 ? bytes : gzipSync(bytes)),
    flush: () => file.endChunk(),
    end() {
      file.end();
      return [];
    },
  };
}

export const mcapReader: FormatReader = {
  format: "mcap",
  recognises: (head) => isMcap(head) && Buffer.from(head.subarray(0, 64)).includes(LIBRARY),
  async *read(source) {
    const decoders = new Map<number, PackedFrameDecoder>();
    let fault: string | undefined;
    let frames = 0;
    const onFault = (message: string) => {
      fault = message;
    };
    for await (const record of mcapRecords(source, onFault)) {
      if (record.type === "Channel" && record.messageEncoding === ENCODING && !decoders.has(record.id)) {
        const version = record.metadata.get("version");
        if (version !== FORMAT_VERSION)
          throw new InputError(`recording format version ${version} is not known here; update Roadstage`);
        decoders.set(record.id, new PackedFrameDecoder());
      } else if (record.type === "Attachment") {
        const kind = (["road", "scenery"] as const).find((known) => MEDIA_TYPES[known] === record.mediaType);
        if (kind) yield { kind, controller: record.name, bytes: record.data };
      } else if (record.type === "Message" && decoders.has(record.channelId)) {
        try {
          const { frame, offset, held } = decoders.get(record.channelId)!.decode(record.data);
          if (offset !== undefined)
            yield { kind: "offset", controller: frame.controller, seconds: offset, ...(held && { held }) };
          yield { kind: "frame", frame };
          frames++;
        } catch (error) {
          if (!(error instanceof InputError)) throw error;
          fault = `frame ${frames + 1}: ${error.message}; the file is read up to there`;
          break;
        }
      }
    }
    if (fault) yield { kind: "warning", message: fault };
  },
};

/** The roads that one of our recordings holds, wherever in it their players joined. No frame is decoded. */
export async function* mcapRoads(source: ByteSource): AsyncIterable<Uint8Array> {
  for await (const record of mcapRecords(source, () => {}))
    if (record.type === "Attachment" && record.mediaType === MEDIA_TYPES.road && record.data.length > 0)
      yield record.data;
}
