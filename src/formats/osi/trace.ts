import { PbfReader } from "pbf";
import type { ByteSource } from "../../files/index.js";
import { InputError, LIMITS, type ReadItem } from "../../frame/index.js";
import { Faults } from "../../text/index.js";
import type { ReadContext } from "../context.js";
import { isMcap, mcapRecords } from "../mcap/records.js";
import type { FormatReader } from "../reader.js";
import { RecordSplitter, splitRecords, viewOf } from "../record-splitter.js";
import { OsiFrames } from "./frames.js";
import { ownRoadOf } from "./road.js";
import { decodeGroundTruth, type GroundTruth } from "./schema.js";

const LENGTH_BYTES = 4;
const MESSAGE_TYPES = /(^|\.)(GroundTruth|SensorView)$/;

type Messages = (source: ByteSource, onFault: (message: string) => void) => AsyncIterable<Uint8Array[]>;

const traceMessages: Messages = (source, onFault) =>
  splitRecords<Uint8Array>(
    source.chunks(),
    new RecordSplitter(LENGTH_BYTES, (view, at) => LENGTH_BYTES + view.getUint32(at, true)),
    (view, at, size, messages) =>
      messages.push(new Uint8Array(view.buffer, view.byteOffset + at + LENGTH_BYTES, size - LENGTH_BYTES)),
    (message) => onFault(`${message}; it is read up to its last whole message`),
  );

/** Those of the first channel that holds OSI. Several sensors' views each repeat the one world. */
const mcapMessages: Messages = async function* (source, onFault) {
  const schemas = new Map<number, string>();
  const topics = new Map<number, string>();
  let chosen: number | undefined;
  for await (const record of mcapRecords(source, onFault)) {
    if (record.type === "Schema") schemas.set(record.id, record.name);
    if (record.type === "Channel" && MESSAGE_TYPES.test(schemas.get(record.schemaId) ?? ""))
      topics.set(record.id, record.topic);
    if (record.type !== "Message" || !topics.has(record.channelId)) continue;
    chosen ??= record.channelId;
    if (record.channelId === chosen) yield [record.data];
  }
  const held = [...schemas.values()].slice(0, 5).join(", ") || "no messages of a named type";
  if (chosen === undefined) onFault(`it holds ${held}, and no osi3.GroundTruth or osi3.SensorView`);
  else if (topics.size > 1) onFault(`of its ${topics.size} OSI channels, only "${topics.get(chosen)}" is read`);
};

async function* readTrace(messages: Messages, source: ByteSource, context: ReadContext): AsyncIterable<ReadItem> {
  const controller = source.stem;
  const warnings: string[] = [];
  const [badMessages, badObjects] = [new Faults("messages"), new Faults("objects")];
  let number = 0;
  const frames = new OsiFrames(controller, context.entityTypes, (cause) => badObjects.add(`message ${number}`, cause));
  let hasRoad = false;
  for await (const batch of messages(source, (message) => warnings.push(message))) {
    for (const bytes of batch) {
      number++;
      let truth: GroundTruth;
      let item: ReadItem;
      try {
        truth = decodeGroundTruth(bytes);
        item = { kind: "frame", frame: frames.frameOf(truth) };
      } catch (error) {
        if (!(error instanceof InputError)) throw error;
        badMessages.add(`message ${number}`, error.message);
        continue;
      }
      if (truth.laneBoundaries && !hasRoad) {
        hasRoad = true;
        const road = context.roadFormat === "opendrive" ? undefined : ownRoadOf(truth);
        if (road) yield { kind: "road", controller, bytes: road };
      }
      yield item;
    }
  }
  if (badMessages.count === number) throw new InputError(badMessages.first ?? warnings[0] ?? "it holds no message");
  yield* badMessages.warnings();
  yield* badObjects.warnings();
  for (const message of warnings) yield { kind: "warning", message };
}

/** A length, then as much of a message as the head holds. Both kinds of message have only embedded ones up to field 12. */
function isTrace(head: Uint8Array): boolean {
  if (head.length < LENGTH_BYTES + 2) return false;
  const end = LENGTH_BYTES + viewOf(head).getUint32(0, true);
  if (end > LIMITS.recordBytes / 2) return false;
  const reader = new PbfReader(head);
  let fields = 0;
  try {
    for (reader.pos = LENGTH_BYTES; reader.pos < Math.min(end, head.length - 1); fields++) {
      const tag = reader.readVarint();
      if (tag < 8 || (tag >>> 3 <= 12 ? (tag & 7) !== 2 : fields === 0)) return false;
      reader.skip(tag);
    }
  } catch {
    return false;
  }
  return fields > 0 && reader.pos <= end;
}

/** `map_reference` may name the road. The head may end inside the message, so it is searched as text. */
function roadsNamedIn(head: Uint8Array): string[] {
  const paths = Buffer.from(head)
    .toString("latin1")
    .match(/[\w./\\:-]{1,400}\.xodr/g);
  // The bytes before a path are its field's tag and length, which may look like letters.
  return (paths ?? []).slice(0, 1).flatMap((path) => [path, path.slice(1), path.slice(2)]);
}

export const osiReader: FormatReader<ReadContext> = {
  format: "osi",
  roadFormat: "opendrive",
  recognises: isTrace,
  references: roadsNamedIn,
  read: (source, context) => readTrace(traceMessages, source, context),
};

export const osiMcapReader: FormatReader<ReadContext> = {
  format: "osi-mcap",
  roadFormat: "opendrive",
  recognises: isMcap,
  read: (source, context) => readTrace(mcapMessages, source, context),
};
