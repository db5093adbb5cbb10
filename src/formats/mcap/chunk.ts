import { crc32 } from "node:zlib";
import { InputError } from "../../frame/index.js";
import { viewOf } from "../record-splitter.js";
import { type Inflate, loadInflater } from "./compression.js";
import { MESSAGE_FIELD_BYTES, OPCODE, PREFIX_BYTES, uint64At } from "./layout.js";

/** The places of fields, from the start of their record. */
const CHUNK = { startTime: 9, endTime: 17, size: 25, crc: 33, compression: 37 };
const MESSAGE = { channelId: 9, sequence: 11, logTime: 15 };
const INDEX = { channelId: 9, length: 11, entries: 15 };

/** As much of a chunk record as `timesOfChunk` needs. */
export const CHUNK_TIMES_BYTES = CHUNK.size;

export interface McapMessage {
  type: "Message";
  channelId: number;
  sequence: number;
  /** Its log time. */
  seconds: number;
  data: Uint8Array;
}

export function parseMessage(record: Uint8Array): McapMessage {
  if (record.length < PREFIX_BYTES + MESSAGE_FIELD_BYTES) throw new InputError("a message is too short");
  const view = viewOf(record);
  return {
    type: "Message",
    channelId: view.getUint16(MESSAGE.channelId, true),
    sequence: view.getUint32(MESSAGE.sequence, true),
    seconds: uint64At(view, MESSAGE.logTime) / 1e9,
    data: record.subarray(PREFIX_BYTES + MESSAGE_FIELD_BYTES),
  };
}

/** The first and the last log time that a chunk record states, in seconds. */
export function timesOfChunk(record: Uint8Array): [number, number] {
  const view = viewOf(record);
  return [uint64At(view, CHUNK.startTime) / 1e9, uint64At(view, CHUNK.endTime) / 1e9];
}

function contentOf(record: Uint8Array): { compression: string; data: Uint8Array } {
  const view = viewOf(record);
  const nameEnd = CHUNK.compression + 4 + view.getUint32(CHUNK.compression, true);
  const compression = Buffer.from(record.subarray(CHUNK.compression + 4, nameEnd)).toString();
  return { compression, data: record.subarray(nameEnd + 8, nameEnd + 8 + uint64At(view, nameEnd)) };
}

/** A chunk that has passed its checksum. */
export class Chunk {
  /** By their place in the inflated chunk. */
  readonly records = new Map<number, Uint8Array>();
  /** Whether its times and size, which the checksum leaves out, are those of its records. */
  readonly isHeaderTrue: boolean;

  private constructor(record: Uint8Array, inflated: Uint8Array) {
    const view = viewOf(inflated);
    let [first, last] = [Number.POSITIVE_INFINITY, 0];
    for (let at = 0; at < inflated.length; ) {
      const opcode = inflated[at]!;
      const end = at + PREFIX_BYTES + (at + PREFIX_BYTES > inflated.length ? 0 : uint64At(view, at + 1));
      if (end > inflated.length) throw new InputError("a record runs past the end of its chunk");
      this.records.set(at, inflated.subarray(at, end));
      if (opcode === OPCODE.message) {
        const { seconds } = parseMessage(inflated.subarray(at, end));
        [first, last] = [Math.min(first, seconds), Math.max(last, seconds)];
      }
      at = end;
    }
    const [start, end] = timesOfChunk(record);
    const isSizeTrue = uint64At(viewOf(record), CHUNK.size) === inflated.length;
    this.isHeaderTrue = isSizeTrue && start === Math.min(first, last) && end === last;
  }

  /** `record` is a whole chunk record whose fields are known to fit in it. */
  static async open(record: Uint8Array): Promise<Chunk> {
    const { compression, data } = contentOf(record);
    return Chunk.inflated(record, await loadInflater(data.length > 0 ? compression : ""));
  }

  /** The same, where its compression is known. */
  static inflated(record: Uint8Array, inflate: Inflate): Chunk {
    const view = viewOf(record);
    const inflated = inflate(contentOf(record).data, uint64At(view, CHUNK.size));
    const crc = view.getUint32(CHUNK.crc, true);
    if (crc !== 0 && crc !== crc32(inflated)) throw new InputError("a chunk fails its checksum");
    return new Chunk(record, inflated);
  }

  /** Whether each entry of this message index points at one of its channel's messages, with the right time. */
  matchesIndex(index: Uint8Array): boolean {
    const view = viewOf(index);
    const end = INDEX.entries + view.getUint32(INDEX.length, true);
    for (let at = INDEX.entries; at + 16 <= end; at += 16) {
      const record = this.records.get(uint64At(view, at + 8));
      const message = record?.[0] === OPCODE.message ? parseMessage(record) : undefined;
      if (message?.channelId !== view.getUint16(INDEX.channelId, true)) return false;
      if (message.seconds !== uint64At(view, at) / 1e9) return false;
    }
    return true;
  }
}
