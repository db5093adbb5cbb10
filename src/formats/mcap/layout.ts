import { viewOf } from "../record-splitter.js";
import type { ByteWindow } from "./byte-window.js";

export const MAGIC = Buffer.from("\x89MCAP0\r\n", "latin1");
/** Every record starts with its opcode and the 64-bit length of the rest. */
export const PREFIX_BYTES = 9;
/** A message's channel, sequence, log time and publish time. Its data is all the rest. */
export const MESSAGE_FIELD_BYTES = 22;

/** The library has these too, but is loaded only when a file needs it. */
export const OPCODE = {
  header: 1,
  footer: 2,
  schema: 3,
  channel: 4,
  message: 5,
  chunk: 6,
  messageIndex: 7,
  chunkIndex: 8,
  attachment: 9,
  attachmentIndex: 10,
  statistics: 11,
  metadata: 12,
  metadataIndex: 13,
  summaryOffset: 14,
  dataEnd: 15,
  firstPrivate: 0x80,
} as const;

/** A number of fixed bytes, or a field that starts with its own length in 32 or 64 bits. */
type Field = number | "u32" | "u64";

/** From the MCAP specification. */
const FIELDS: Readonly<Record<number, readonly Field[]>> = {
  [OPCODE.header]: ["u32", "u32"],
  [OPCODE.footer]: [20],
  [OPCODE.schema]: [2, "u32", "u32", "u32"],
  [OPCODE.channel]: [4, "u32", "u32", "u32"],
  [OPCODE.chunk]: [28, "u32", "u64"],
  [OPCODE.messageIndex]: [2, "u32"],
  [OPCODE.chunkIndex]: [32, "u32", 8, "u32", 16],
  [OPCODE.attachment]: [16, "u32", "u32", "u64", 4],
  [OPCODE.attachmentIndex]: [40, "u32", "u32"],
  [OPCODE.statistics]: [42, "u32"],
  [OPCODE.metadata]: ["u32", "u32"],
  [OPCODE.metadataIndex]: [16, "u32"],
  [OPCODE.summaryOffset]: [17],
  [OPCODE.dataEnd]: [4],
};

export const uint64At = (view: DataView, at: number): number =>
  view.getUint32(at, true) + view.getUint32(at + 4, true) * 2 ** 32;

/**
 * Where the record at `start` ends by its fields' own lengths, were it of this kind. Undefined for a kind with no such
 * fields, and when they run past `limit` or their lengths lie beyond the file.
 */
export async function endOfFields(
  window: ByteWindow,
  start: number,
  opcode: number,
  limit: number,
): Promise<number | undefined> {
  const fields = FIELDS[opcode];
  let at = start + PREFIX_BYTES;
  for (const field of fields ?? []) {
    if (typeof field === "number") at += field;
    else {
      const width = field === "u32" ? 4 : 8;
      const length = viewOf(await window.read(at, width));
      if (length.byteLength < width) return undefined;
      at += width + (width === 4 ? length.getUint32(0, true) : uint64At(length, 0));
    }
    if (at > limit) return undefined;
  }
  return fields && at;
}

/** Whether `bytes` start with `expected`, but for at most one flipped bit. */
export function startsNearlyWith(bytes: Uint8Array, expected: Uint8Array): boolean {
  const flips = [...expected].map((byte, at) => byte ^ (bytes[at] ?? ~byte)).filter(Boolean);
  return flips.length <= 1 && flips.every((bits) => (bits & (bits - 1)) === 0);
}

export const isMcap = (head: Uint8Array): boolean =>
  MAGIC.subarray(0, 5).equals(head.subarray(0, 5)) || startsNearlyWith(head, MAGIC);
