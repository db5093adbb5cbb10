import type { McapTypes } from "@mcap/core";
import type { ByteSource } from "../../files/index.js";
import { InputError } from "../../frame/index.js";
import { ByteWindow } from "./byte-window.js";
import { SectionChecksums } from "./checksums.js";
import { CHUNK_TIMES_BYTES, Chunk, type McapMessage, parseMessage, timesOfChunk } from "./chunk.js";
import type { Damage } from "./damage.js";
import { Framing, type RecordPlace } from "./framing.js";
import { MAGIC, OPCODE } from "./layout.js";

export type McapItem =
  | McapMessage
  | McapTypes.TypedMcapRecords["Schema" | "Channel" | "Attachment"]
  | Damage
  | { type: "Cut"; message: string };

/** What one record of the file holds: many items for a chunk. */
export interface McapBatch {
  start: number;
  end: number;
  items: McapItem[];
}

type Library = typeof import("@mcap/core");

/** The records that a reader has a use for. */
function parseRecord({ McapStreamReader }: Library, record: Uint8Array): McapItem[] {
  const opcode = record[0];
  if (opcode === OPCODE.message) return [parseMessage(record)];
  if (opcode !== OPCODE.schema && opcode !== OPCODE.channel && opcode !== OPCODE.attachment) return [];
  try {
    // The library's reader ends at its first fault, so each record gets one of its own.
    const reader = new McapStreamReader({ noMagicPrefix: true });
    reader.append(record);
    const parsed = reader.nextRecord();
    return parsed?.type === "Schema" || parsed?.type === "Channel" || parsed?.type === "Attachment" ? [parsed] : [];
  } catch (cause) {
    const fault = opcode === OPCODE.attachment ? "an attachment fails its checksum" : "a record's fields do not parse";
    throw new InputError(fault, { cause });
  }
}

/** What is lost with a record of this kind. */
function lostWith(opcode: number | undefined): Damage["lost"] {
  if (opcode === OPCODE.attachment) return "attachment";
  const isKnown = opcode !== undefined && opcode >= OPCODE.header && opcode <= OPCODE.dataEnd;
  return !isKnown || opcode === OPCODE.chunk || opcode === OPCODE.message ? "messages" : "nothing";
}

/** One pass through a file. */
class RecordWalk {
  private readonly framing: Framing;
  private readonly checksums = new SectionChecksums(MAGIC);
  private lastChunk: Chunk | undefined;

  constructor(
    private readonly window: ByteWindow,
    private readonly library: Library,
  ) {
    this.framing = new Framing(window);
  }

  async *batches(): AsyncIterable<McapBatch> {
    yield* this.magicAt(0);
    for (let start = MAGIC.length; ; ) {
      this.window.release(start);
      const place = await this.framing.claimAt(start);
      if (!place) {
        if (!this.framing.isInSummary || !MAGIC.equals(await this.window.read(start, MAGIC.length))) yield this.cut();
        return;
      }
      const batch = (await this.framing.accepts(place)) ? await this.read(place) : await this.skip(place);
      yield batch;
      if (batch.items[0]?.type === "Cut") return;
      start = batch.end;
      if (place.opcode === OPCODE.footer && (await this.framing.claimAt(start)) === undefined) {
        if (this.window.end < start + MAGIC.length) yield this.cut();
        else yield* this.magicAt(start);
        return;
      }
    }
  }

  private async *magicAt(start: number): AsyncIterable<McapBatch> {
    const magic = await this.window.read(start, MAGIC.length);
    if (magic.length === MAGIC.length && !MAGIC.equals(magic))
      yield this.damaged({ start, end: start + MAGIC.length, cause: "this is not MCAP's magic", lost: "nothing" });
  }

  private cut(): McapBatch {
    const { end } = this.window;
    const message = `byte ${end}: the file is cut off, or still being written; it is read up to its last whole chunk`;
    return { start: end, end, items: [{ type: "Cut", message }] };
  }

  private damaged(damage: Omit<Damage, "type">): McapBatch {
    this.checksums.explain();
    return { start: damage.start, end: damage.end, items: [{ type: "Damage", ...damage }] };
  }

  private async read(place: RecordPlace): Promise<McapBatch> {
    const { opcode, start, end } = place;
    const record = await this.window.read(start, end - start);
    if (record.length < end - start) return this.cut();
    const damage = this.checksums.add(place, record);
    try {
      return { start, end, items: damage ? [damage] : await this.itemsOf(place, record) };
    } catch (error) {
      if (!(error instanceof InputError)) throw error;
      const times = opcode === OPCODE.chunk ? timesOfChunk(record) : undefined;
      return this.damaged({ start, end, cause: error.message, lost: lostWith(opcode), times });
    }
  }

  private async itemsOf(place: RecordPlace, record: Uint8Array): Promise<McapItem[]> {
    if (place.opcode === OPCODE.messageIndex && this.lastChunk?.matchesIndex(record) === false)
      this.checksums.blame(place, "an index does not match its chunk");
    if (place.opcode !== OPCODE.chunk) return parseRecord(this.library, record);
    this.lastChunk = await Chunk.open(record);
    if (!this.lastChunk.isHeaderTrue) this.checksums.blame(place, "a chunk misstates its times or size");
    return [...this.lastChunk.records.values()].flatMap((inner) => parseRecord(this.library, inner));
  }

  /** Passes over a record whose opcode or lengths are wrong, and whatever else lies before the next good one. */
  private async skip(place: RecordPlace): Promise<McapBatch> {
    const { start } = place;
    const head = await this.window.read(start, CHUNK_TIMES_BYTES);
    if (MAGIC.equals(head.subarray(0, MAGIC.length)))
      return this.damaged({ start, end: start + MAGIC.length, cause: "it goes on after its end", lost: "nothing" });
    const kindByFields = await this.framing.kindOf(place);
    const next = await this.framing.nextStart(place);
    if (next === undefined && place.end > this.window.end) return this.cut();
    const end = next?.start ?? this.window.end;
    // Among bare messages, a damaged record may be one of them, whatever its opcode says.
    const kind = next?.isAdjacent && !this.framing.expectsBareMessages ? (kindByFields ?? place.opcode) : undefined;
    this.framing.isInSummary ||= kind === OPCODE.dataEnd;
    const lost = this.framing.isInSummary ? "nothing" : lostWith(kind);
    const times = kind === OPCODE.chunk && head.length === CHUNK_TIMES_BYTES ? timesOfChunk(head) : undefined;
    return this.damaged({ start, end, cause: "a record's opcode or length is wrong", lost, times });
  }
}

let library: Library | undefined;

/** An MCAP file's records from front to back, which needs no index. Damaged ones are reported and passed over. */
export async function* mcapRecords(source: ByteSource): AsyncIterable<McapBatch> {
  library ??= await import("@mcap/core");
  const window = new ByteWindow(source.chunks());
  try {
    yield* new RecordWalk(window, library).batches();
  } finally {
    await window.close();
  }
}
