import { PbfReader } from "pbf";
import type { ByteSource } from "../../files/index.js";
import { type Frame, InputError, LIMITS, type ReadItem } from "../../frame/index.js";
import { Faults } from "../../text/index.js";
import type { ReadContext } from "../context.js";
import { type Damage, DamageReport } from "../mcap/damage.js";
import { isMcap } from "../mcap/layout.js";
import type { FormatReader } from "../reader.js";
import { RecordSplitter, splitRecords, viewOf } from "../record-splitter.js";
import { OsiFrames } from "./frames.js";
import { mcapMessages } from "./mcap-messages.js";
import { ownRoadOf } from "./road.js";
import { decodeGroundTruth, type GroundTruth } from "./schema.js";

const LENGTH_BYTES = 4;

type Messages = (source: ByteSource, onFault: (message: string) => void) => AsyncIterable<(Uint8Array | Damage)[]>;

const traceMessages: Messages = (source, onFault) =>
  splitRecords<Uint8Array>(
    source.chunks(),
    new RecordSplitter(LENGTH_BYTES, (view, at) => LENGTH_BYTES + view.getUint32(at, true)),
    (view, at, size, messages) =>
      messages.push(new Uint8Array(view.buffer, view.byteOffset + at + LENGTH_BYTES, size - LENGTH_BYTES)),
    (message) => onFault(`${message}; it is read up to its last whole message`),
  );

async function* readTrace(messages: Messages, source: ByteSource, context: ReadContext): AsyncIterable<ReadItem> {
  const controller = source.stem;
  const warnings: string[] = [];
  const [badMessages, badObjects] = [new Faults("messages"), new Faults("objects")];
  let number = 0;
  const frames = new OsiFrames(controller, context.entityTypes, (cause) => badObjects.add(`message ${number}`, cause));
  const damage = new DamageReport();
  let hasRoad = false;
  let followsGap = false;
  for await (const batch of messages(source, (message) => warnings.push(message))) {
    for (const bytes of batch) {
      if (!(bytes instanceof Uint8Array)) {
        damage.add(bytes);
        followsGap ||= bytes.lost === "messages";
        continue;
      }
      number++;
      let truth: GroundTruth;
      let frame: Frame;
      try {
        truth = decodeGroundTruth(bytes);
        frame = frames.frameOf(truth);
      } catch (error) {
        if (!(error instanceof InputError)) throw error;
        badMessages.add(`message ${number}`, error.message);
        continue;
      }
      if (truth.laneBoundaries.length > 0 && !hasRoad) {
        hasRoad = true;
        const road = context.roadFormat === "opendrive" ? undefined : ownRoadOf(truth);
        if (road) yield { kind: "road", controller, bytes: road };
      }
      if (followsGap) frame.followsGap = true;
      followsGap = false;
      damage.read(frame.time);
      yield { kind: "frame", frame };
    }
  }
  warnings.unshift(...damage.warnings());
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
