import type { ByteSource, FileSource } from "../../files/index.js";
import { InputError, isBinary, type ReadItem } from "../../frame/index.js";
import type { FormatReader } from "../reader.js";
import { ChannelReader } from "./channel-reader.js";
import type { McapMessage } from "./chunk.js";
import { DamageReport } from "./damage.js";
import { isMcap, startsNearlyWith } from "./layout.js";
import { outlinedMcapItems } from "./outline-reader.js";
import { ENCODING, FORMAT_VERSION, LIBRARY, MEDIA_TYPES } from "./profile.js";
import { type McapBatch, mcapRecords } from "./records.js";

/** Where our header has its `library`: after the magic, the record's prefix, an empty profile and a length. */
const LIBRARY_AT = 25;

async function* readMcap(source: ByteSource): AsyncIterable<ReadItem> {
  /** Undefined for a channel of some other encoding. */
  const channels = new Map<number, ChannelReader | undefined>();
  const report = new DamageReport();
  const cuts: string[] = [];

  function* itemsOf(message: McapMessage, { start, end }: McapBatch): Generator<ReadItem> {
    // A channel's record may have gone with a damaged chunk. Each frame names its controller anyway.
    if (!channels.has(message.channelId) && isBinary(message.data))
      channels.set(message.channelId, new ChannelReader());
    const channel = channels.get(message.channelId);
    if (!channel) return;
    let read: ReturnType<ChannelReader["read"]>;
    try {
      read = channel.read(message, report.count > 0);
    } catch (error) {
      if (!(error instanceof InputError)) throw error;
      const cause = `frame ${message.sequence + 1}: ${error.message}`;
      report.add({ type: "Damage", start, end, cause, lost: "messages" }, [message.seconds, message.seconds]);
    }
    if (!read) return report.skipped(message.seconds);
    const { frame, start: episode } = read;
    if (episode)
      yield {
        kind: "offset",
        controller: frame.controller,
        seconds: episode.offset,
        ...(episode.held && { held: true }),
      };
    report.read(frame.time + channel.offset);
    yield { kind: "frame", frame };
  }

  for await (const batch of mcapRecords(source)) {
    for (const item of batch.items) {
      if (item.type === "Message") for (const read of itemsOf(item, batch)) yield read;
      // Log times of zero may stand for times below it.
      else if (item.type === "Damage") report.add(item, item.times?.[1] ? item.times : undefined);
      else if (item.type === "Cut") cuts.push(item.message);
      else if (item.type === "Attachment") {
        const kind = (["road", "scenery", "side"] as const).find((known) => MEDIA_TYPES[known] === item.mediaType);
        if (kind) yield { kind, controller: item.name, bytes: item.data };
      } else if (item.type === "Channel" && !channels.has(item.id)) {
        const [isOurs, version] = [item.messageEncoding === ENCODING, item.metadata.get("version")];
        if (isOurs && version !== FORMAT_VERSION)
          throw new InputError(`recording format version ${version} is not known here; update Roadstage`);
        channels.set(item.id, isOurs ? new ChannelReader() : undefined);
      }
    }
  }
  for (const message of [...report.warnings(), ...cuts]) yield { kind: "warning", message };
}

export const mcapReader: FormatReader = {
  format: "mcap",
  recognises: (head) =>
    isMcap(head) &&
    (Buffer.from(head.subarray(0, 64)).includes(LIBRARY) ||
      startsNearlyWith(head.subarray(LIBRARY_AT), Buffer.from(LIBRARY))),
  read: readMcap,
  readOutline: outlinedMcapItems,
  isCached: true,
};

/** The roads that one of our recordings holds, wherever in it their players joined. No frame is decoded. */
export async function* mcapRoads(source: FileSource): AsyncIterable<Uint8Array> {
  const outlined = await outlinedMcapItems(source.path);
  if (outlined)
    return yield* outlined.flatMap((item) => (item.kind === "road" && item.bytes.length > 0 ? [item.bytes] : []));
  for await (const { items } of mcapRecords(source))
    for (const item of items)
      if (item.type === "Attachment" && item.mediaType === MEDIA_TYPES.road && item.data.length > 0) yield item.data;
}
