import { getBOMEncoding, TextDecoder } from "@exodus/bytes/encoding-lite.js";
import { concatBytes } from "./bytes.js";

/** A string cannot hold a whole large net, so such a file is decoded in pieces. */
const PIECE_BYTES = 2 ** 20;
const isAscii = (byte = 0) => (byte >= 32 && byte < 127) || byte === 10 || byte === 13;

/** The encoding that a byte order mark names, or that the zero bytes of ASCII characters in UTF-16 show. */
function evidentEncodingOf(head: Uint8Array): string | null {
  if (head[1] === 0 && head[3] === 0 && isAscii(head[0]) && isAscii(head[2])) return "utf-16le";
  if (head[0] === 0 && head[2] === 0 && isAscii(head[1]) && isAscii(head[3])) return "utf-16be";
  return getBOMEncoding(head);
}

/**
 * A whole text, in any encoding that an editor or a spreadsheet saves, without its byte order mark. Excel's plain
 * "CSV" is Windows-1252, which has no mark, but is next to never valid UTF-8. Statistical detectors mistake short
 * files for other code pages.
 */
export function decodeText(bytes: Uint8Array): string {
  const evident = evidentEncodingOf(bytes);
  try {
    return new TextDecoder(evident ?? "utf-8", { fatal: !evident }).decode(bytes);
  } catch {
    return new TextDecoder("windows-1252").decode(bytes);
  }
}

/** The start of a file as text, for detecting its format. Its last character may be cut, so it ends at an ASCII one. */
export function decodeHead(head: Uint8Array): string {
  return decodeText(head.subarray(0, head.findLastIndex((byte) => byte < 128) + 1));
}

/** The decoder for all of a file in UTF-16. Any other is cut at ASCII bytes, and its pieces go to `decodeText`. */
function utf16DecoderFor(head: Uint8Array): InstanceType<typeof TextDecoder> | undefined {
  const evident = evidentEncodingOf(head);
  return evident?.startsWith("utf-16") ? new TextDecoder(evident) : undefined;
}

/** What `decodeText` gives, for a file of any size. */
export function* textPieces(bytes: Uint8Array): Iterable<string> {
  const utf16 = utf16DecoderFor(bytes);
  for (let start = 0, end = 0; start < bytes.length; start = end) {
    end = start + PIECE_BYTES;
    while (!utf16 && end < bytes.length && bytes[end]! >= 128) end++;
    const piece = bytes.subarray(start, end);
    yield utf16 ? utf16.decode(piece, { stream: true }) : decodeText(piece);
  }
}

/** A whole file in pieces, with UTF-16 turned into UTF-8. */
export function* eightBitPieces(bytes: Uint8Array): Iterable<Uint8Array> {
  if (utf16DecoderFor(bytes)) for (const text of textPieces(bytes)) yield new TextEncoder().encode(text);
  else for (let start = 0; start < bytes.length; start += PIECE_BYTES) yield bytes.subarray(start, start + PIECE_BYTES);
}

/** The same chunks, with UTF-16 turned into UTF-8, so that a reader can look for ASCII bytes. */
export async function* eightBitChunks(chunks: AsyncIterable<Uint8Array>): AsyncIterable<Uint8Array> {
  const encoder = new TextEncoder();
  let head: Uint8Array | undefined = new Uint8Array();
  let utf16: ReturnType<typeof utf16DecoderFor>;
  for await (let chunk of chunks) {
    if (head) {
      head = chunk = head.length ? concatBytes([head, chunk]) : chunk;
      if (head.length < 4) continue;
      utf16 = utf16DecoderFor(head);
      head = undefined;
    }
    yield utf16 ? encoder.encode(utf16.decode(chunk, { stream: true })) : chunk;
  }
  if (head?.length) yield head;
}
