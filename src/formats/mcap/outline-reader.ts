import { crc32 } from "node:zlib";
import { inflateWhole, SharedFile } from "../../files/index.js";
import { check, errorCode, InputError, parseJson, type ReadItem } from "../../frame/index.js";
import { itemsOfOutline } from "../outline/items.js";
import { type Outline, outlineSchema } from "../outline/schema.js";
import { viewOf } from "../record-splitter.js";
import { ChunkCursor, followsKey } from "./chunk-cursor.js";
import { loadInflater } from "./compression.js";
import { MAGIC, OPCODE, PREFIX_BYTES, uint64At } from "./layout.js";
import { OUTLINE_NAME } from "./profile.js";

const FOOTER_BYTES = PREFIX_BYTES + 20;
const DATA_END_BYTES = PREFIX_BYTES + 4;
const SUMMARY_OFFSET_BYTES = PREFIX_BYTES + 17;
/** The checksum of a file up to this size takes about 20 ms. In a larger one, damage is told when it is reached. */
const CHECKED_WHOLE_BYTES = 32e6;

/** The texts of a metadata record in turn: its name, and then each key and its value. */
function textsOf(record: Buffer): string[] {
  const texts: string[] = [];
  for (let at = PREFIX_BYTES; at + 4 <= record.length; ) {
    const end = at + 4 + record.readUInt32LE(at);
    texts.push(record.toString("utf8", at + 4, end));
    // The map after the name begins with its own length.
    at = end + (texts.length === 1 ? 4 : 0);
  }
  return texts;
}

/** Undefined if the file has none. */
function outlineIn(file: SharedFile): Outline | undefined {
  const footerStart = file.size - MAGIC.length - FOOTER_BYTES;
  const end = file.read(footerStart, FOOTER_BYTES + MAGIC.length);
  if (end[0] !== OPCODE.footer || !MAGIC.equals(end.subarray(FOOTER_BYTES))) return undefined;
  const summaryStart = uint64At(viewOf(end), PREFIX_BYTES);
  // Its checksum covers the footer too, up to that field itself.
  const summary = file.read(
    summaryStart,
    footerStart + FOOTER_BYTES - 4 - summaryStart,
    end.readUInt32LE(FOOTER_BYTES - 4),
  );
  const view = viewOf(summary);
  const lastOffset = footerStart - summaryStart - SUMMARY_OFFSET_BYTES;
  if (summary[lastOffset] !== OPCODE.summaryOffset || summary[lastOffset + PREFIX_BYTES] !== OPCODE.metadataIndex)
    return undefined;
  const index = uint64At(view, lastOffset + PREFIX_BYTES + 1) - summaryStart + PREFIX_BYTES;
  if (!(index >= 0 && index + 16 <= summary.length)) return undefined;
  const position = uint64At(view, index);
  const [name, , at, , packed = ""] = textsOf(file.read(position, uint64At(view, index + 8)));
  // A program that rewrites the file keeps its metadata, and moves all else.
  if (name !== OUTLINE_NAME || at !== String(position)) return undefined;
  if (file.size <= CHECKED_WHOLE_BYTES) {
    const data = file.read(0, summaryStart);
    const dataEnd = Buffer.from([OPCODE.dataEnd, 4, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0]);
    dataEnd.writeUInt32LE(crc32(data.subarray(0, -DATA_END_BYTES)), PREFIX_BYTES);
    if (!dataEnd.equals(data.subarray(-DATA_END_BYTES))) return undefined;
  }
  return check(outlineSchema, parseJson(Buffer.from(inflateWhole(Buffer.from(packed, "base64"))).toString()));
}

/** What stands for the recording, by its outline. Undefined if it has none or is damaged: it is then read from the front. */
export async function outlinedMcapItems(path: string): Promise<ReadItem[] | undefined> {
  const file = new SharedFile(path);
  const release = file.hold();
  try {
    const outline = outlineIn(file);
    if (!outline) return undefined;
    const cursor = new ChunkCursor(await loadInflater("zstd"));
    return itemsOfOutline(outline, path, path, {
      isQuick: followsKey,
      fetcherOf: (shared, chunks) => (chunk, keep) => cursor.fetch(shared, chunks, chunk, keep),
    });
  } catch (error) {
    if (error instanceof InputError || errorCode(error)) return undefined;
    throw error;
  } finally {
    release();
  }
}
