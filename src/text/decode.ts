/** Windows-1252's characters at 0x80 to 0x9f. Some Node 20 releases decode that range as Latin-1. */
const WINDOWS_1252 = "€\u0081‚ƒ„…†‡ˆ‰Š‹Œ\u008dŽ\u008f\u0090‘’“”•–—˜™š›œ\u009džŸ";

const utf8 = new TextDecoder();
const strictUtf8 = new TextDecoder("utf-8", { fatal: true });
const latin1 = new TextDecoder("latin1");

/** By its byte order mark, or by the zero bytes of ASCII characters when it has none. */
export function utf16KindOf(head: Uint8Array): "utf-16le" | "utf-16be" | undefined {
  const [a, b, c, d] = head;
  const isAscii = (byte = 0) => (byte >= 32 && byte < 127) || byte === 10 || byte === 13;
  if ((a === 0xff && b === 0xfe) || (isAscii(a) && b === 0 && isAscii(c) && d === 0)) return "utf-16le";
  if ((a === 0xfe && b === 0xff) || (a === 0 && isAscii(b) && c === 0 && isAscii(d))) return "utf-16be";
  return undefined;
}

/** UTF-8, or Windows-1252 where the bytes are no valid UTF-8: Excel's plain "CSV" is. */
export function decodeEightBit(bytes: Uint8Array): string {
  // The strict decoder is several times slower, so it only settles a doubt.
  const text = utf8.decode(bytes);
  if (!text.includes("\ufffd")) return text;
  try {
    return strictUtf8.decode(bytes);
  } catch {
    return latin1.decode(bytes).replace(/[\u0080-\u009f]/g, (char) => WINDOWS_1252[char.charCodeAt(0) - 0x80]!);
  }
}

/** A whole text file, in any encoding that an editor or a spreadsheet saves, without its byte order mark. */
export function decodeText(bytes: Uint8Array): string {
  const utf16 = utf16KindOf(bytes);
  return utf16 ? new TextDecoder(utf16).decode(bytes) : decodeEightBit(bytes);
}

/** The start of a file as text, for telling its format. Only ASCII is certain, as the last character may be cut. */
export function decodeHead(head: Uint8Array): string {
  return new TextDecoder(utf16KindOf(head) ?? "utf-8").decode(head);
}

export function concatBytes(parts: readonly Uint8Array[]): Uint8Array {
  if (parts.length === 1) return parts[0]!;
  const whole = new Uint8Array(parts.reduce((sum, part) => sum + part.length, 0));
  let at = 0;
  for (const part of parts) {
    whole.set(part, at);
    at += part.length;
  }
  return whole;
}

/** The same chunks, with UTF-16 turned into UTF-8, so that a reader can look for ASCII bytes. */
export async function* eightBitChunks(chunks: AsyncIterable<Uint8Array>): AsyncIterable<Uint8Array> {
  const encoder = new TextEncoder();
  let head: Uint8Array | undefined = new Uint8Array();
  let utf16: InstanceType<typeof TextDecoder> | undefined;
  for await (let chunk of chunks) {
    if (head) {
      head = chunk = head.length ? concatBytes([head, chunk]) : chunk;
      if (head.length < 4) continue;
      const kind = utf16KindOf(head);
      if (kind) utf16 = new TextDecoder(kind);
      head = undefined;
    }
    yield utf16 ? encoder.encode(utf16.decode(chunk, { stream: true })) : chunk;
  }
  if (head?.length) yield head;
}
