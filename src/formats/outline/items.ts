import { fromBase64 } from "@exodus/bytes/base64.js";
import { SharedFile } from "../../files/index.js";
import {
  type ChunkSource,
  createFrame,
  type DeferredEpisode,
  type Frame,
  inFile,
  PackedFrameDecoder,
  type ReadItem,
} from "../../frame/index.js";
import type { Outline, OutlineEpisode, OutlineMark, Place } from "./schema.js";

/** For a place that begins with a position, a length and a CRC-32, as an attachment's does in every kind of file. */
export const bytesAt = (file: SharedFile, [position = -1, length = 0, checksum = 0]: Place): Buffer =>
  file.read(position, length, checksum);

/** How one kind of file gives the chunks that its outline names. A fetcher throws an `InputError` at damage. */
export interface OutlinedFormat {
  fetcherOf(file: SharedFile, chunks: OutlineEpisode["chunks"]): ChunkSource["fetch"];
  /** Whether it can be fetched without decoding others. By default, all can. */
  isQuick?(chunks: OutlineEpisode["chunks"], chunk: number): boolean;
}

/** The marks have the notes, which a run holds apart from its frames. */
function withoutNotes(frames: Frame[]): Frame[] {
  for (const frame of frames) {
    const others = frame.events?.filter(({ byUser }) => !byUser);
    if (others) frame.events = others.length > 0 ? others : undefined;
  }
  return frames;
}

/**
 * What a run takes in place of the recording's own items. `path` holds the chunks, and `name` is what a message calls
 * it. Throws an `InputError` if the outline is faulty.
 */
export function itemsOfOutline({ items }: Outline, path: string, name: string, format: OutlinedFormat): ReadItem[] {
  const file = new SharedFile(path);
  const deferred = ({ chunks, distant, ...facts }: OutlineEpisode): DeferredEpisode => ({
    ...facts,
    times: chunks.map(({ time }) => time),
    quickTimes: chunks.filter((_, chunk) => format.isQuick?.(chunks, chunk) ?? true).map(({ time }) => time),
    distant: distant === undefined ? undefined : fromBase64(distant),
    open() {
      const fetch = format.fetcherOf(file, chunks);
      return {
        close: file.hold(),
        fetch(chunk, keep) {
          try {
            return withoutNotes(fetch(chunk, (passed, frames) => keep(passed, withoutNotes(frames))));
          } catch (error) {
            throw inFile(name, error);
          }
        },
      };
    },
  });
  const marked = ({ header, episode, totals }: OutlineMark): ReadItem => {
    const sample = totals && new PackedFrameDecoder().decode(fromBase64(totals.sample), false)!.frame;
    return {
      kind: "frame",
      frame: Object.assign(createFrame(header.controller, header.time, false, 0), header),
      mark: { episode: episode && deferred(episode), totals: totals && { ...totals, sample: sample! } },
    };
  };
  const release = file.hold();
  try {
    return items.map((item) => {
      if (item.kind === "mark") return marked(item);
      if (!("place" in item)) return item;
      return { kind: item.kind, controller: item.controller, bytes: bytesAt(file, item.place) };
    });
  } finally {
    release();
  }
}
