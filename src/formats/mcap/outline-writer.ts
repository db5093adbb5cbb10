import { crc32, gzipSync } from "node:zlib";
import type { EpisodeStart, Frame } from "../../frame/index.js";
import { OutlineBuilder } from "../outline/builder.js";
import type { Place } from "../outline/schema.js";

/** Where a message lies: `position` is that of its MCAP chunk. */
export interface MessagePlace {
  channel: number;
  sequence: number;
  position: number;
  isKey: boolean;
}

interface Channel {
  id: number;
  key: MessagePlace;
  /** The messages that are in no chunk of the outline yet, each with the key frame that it builds on. */
  waiting: { time: number; sequence: number; key: MessagePlace }[];
}

/** Makes the outline of a recording as it is written. docs/reference/formats.md gives the places' meaning. */
export class McapOutlineWriter {
  private readonly builder: OutlineBuilder;
  private readonly channels = new Map<string, Channel>();

  constructor(chunkUpdates?: number) {
    this.builder = new OutlineBuilder((frames, controller) => this.placeChunk(frames, controller), chunkUpdates);
  }

  private placeChunk(frames: readonly Frame[], controller: string): Place {
    const { id, waiting } = this.channels.get(controller)!;
    const later = waiting.findIndex(({ time }) => time > frames.at(-1)!.time);
    const taken = waiting.splice(0, later < 0 ? waiting.length : later);
    const { key, sequence } = taken[0]!;
    return [id, key.position, key.sequence, sequence, taken.length];
  }

  /** `start` is given with an episode's first frame. */
  frame(frame: Frame, start: EpisodeStart | undefined, place: MessagePlace): void {
    const { builder, channels } = this;
    const { controller, time, heading, count } = frame;
    // A reader works out missing headings from later frames, which it could not do from the middle.
    if (heading.subarray(0, count).includes(Number.NaN)) builder.giveUp();
    if (builder.hasGivenUp) {
      channels.clear();
      return;
    }
    if (start) builder.add({ kind: "offset", controller, seconds: start.offset, held: start.held });
    const channel = channels.get(controller) ?? { id: place.channel, key: place, waiting: [] };
    channels.set(controller, channel);
    if (place.isKey) channel.key = place;
    builder.frame(frame, () => channel.waiting.push({ time, sequence: place.sequence, key: channel.key }));
  }

  /** `position` is that of the attachment's data. */
  attachment(kind: "road" | "scenery" | "side", controller: string, position: number, data: Uint8Array): void {
    this.builder.add({ kind, controller, place: [position, data.length, crc32(data)] });
  }

  /** As gzipped JSON in base64. Undefined if the recording has none. */
  finish(): string | undefined {
    const outline = this.builder.finish();
    return outline && gzipSync(JSON.stringify(outline)).toString("base64");
  }
}
