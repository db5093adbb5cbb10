import { readFile } from "node:fs/promises";
import { setImmediate as nextTurn } from "node:timers/promises";
import * as z from "zod";
import {
  check,
  type EpisodeStart,
  type Frame,
  FrameDecoder,
  FrameEncoder,
  InputError,
  parseJson,
  type ReadItem,
} from "../../frame/index.js";

/*
 * One part of a journal. It is made to be cheap to write beside a live run, which MCAP's packing is not. After `MAGIC`
 * come records: the lengths of a JSON header and of a body (uint32, little-endian), and then those two. A frame's body
 * is the binary form of docs/reference/messages.md, and an attachment's is its bytes.
 */
const MAGIC = Buffer.from("roadstage journal 1\n");
const LENGTHS_BYTES = 8;
/** Reading gives way to the page after so many records. */
const RECORDS_AT_ONCE = 16;

const headerSchema = z.object({
  kind: z.enum(["frame", "road", "scenery"]),
  controller: z.string(),
  /** With a part's first frame of each episode. */
  offset: z.number().optional(),
});

export class PartEncoder {
  private readonly streams = new Map<string, { episode: EpisodeStart; encoder: FrameEncoder }>();

  constructor(private readonly write: (bytes: Uint8Array) => void) {
    write(MAGIC);
  }

  private record(header: z.input<typeof headerSchema>, body: Uint8Array): void {
    const start = Buffer.from(" ".repeat(LENGTHS_BYTES) + JSON.stringify(header));
    start.writeUInt32LE(start.length - LENGTHS_BYTES, 0);
    start.writeUInt32LE(body.length, 4);
    this.write(start);
    this.write(body);
  }

  frame(frame: Frame, episode: EpisodeStart): void {
    const { controller } = frame;
    const known = this.streams.get(controller);
    const stream = known?.episode === episode ? known : { episode, encoder: new FrameEncoder("body") };
    this.record(
      { kind: "frame", controller, offset: stream === known ? undefined : episode.offset },
      stream.encoder.encode(frame),
    );
    if (frame.endsEpisode) this.streams.delete(controller);
    else this.streams.set(controller, stream);
  }

  attach(kind: "road" | "scenery", controller: string, bytes: Uint8Array): void {
    this.record({ kind, controller }, bytes);
  }
}

/** A record that is cut off ends the part, as a killed viewer leaves it. Other damage is a warning. */
export async function* readPart(path: string): AsyncGenerator<ReadItem> {
  const bytes = await readFile(path);
  if (!bytes.subarray(0, MAGIC.length).equals(MAGIC.subarray(0, bytes.length)))
    throw new InputError("this is no part of an unsaved run that this Roadstage can read");
  const decoders = new Map<string, FrameDecoder>();
  for (let [at, count] = [MAGIC.length, 1]; at + LENGTHS_BYTES <= bytes.length; count++) {
    const bodyAt = at + LENGTHS_BYTES + bytes.readUInt32LE(at);
    const end = bodyAt + bytes.readUInt32LE(at + 4);
    if (end > bytes.length) return;
    try {
      const { kind, controller, offset } = check(
        headerSchema,
        parseJson(bytes.toString("utf8", at + LENGTHS_BYTES, bodyAt)),
      );
      const body = new Uint8Array(bytes.subarray(bodyAt, end));
      if (offset !== undefined) {
        decoders.set(controller, new FrameDecoder());
        yield { kind: "offset", controller, seconds: offset, held: true };
      }
      const frame = kind === "frame" ? decoders.get(controller)?.decode(body) : undefined;
      if (kind !== "frame") yield { kind, controller, bytes: body };
      else if (frame) yield { kind, frame };
      else throw new InputError("a frame does not follow from those before it");
    } catch (error) {
      if (!(error instanceof InputError)) throw error;
      yield { kind: "warning", message: `${path}: byte ${at}: ${error.message}; this part is read up to there` };
      return;
    }
    at = end;
    if (count % RECORDS_AT_ONCE === 0) await nextTurn();
  }
}
