import { InputError, LIMITS } from "../frame/index.js";
import { concatBytes } from "./bytes.js";
import { decodeText, eightBitChunks } from "./decode.js";

export const LINE_BREAK = /\r*\n|\r/;
const [LF, CR] = [10, 13];

export interface LineBatch {
  lines: string[];
  /** The number of `lines[0]`, from 1. */
  firstLine: number;
  /** True for a last line with no line break after it, which is how a cut-off file ends. */
  unterminated: boolean;
}

/** The end of the last whole line. A final CR may be half of a CRLF, so it waits for the next chunk. */
function endOfLines(chunk: Uint8Array): number {
  const lineFeed = chunk.lastIndexOf(LF);
  if (lineFeed >= 0) return lineFeed + 1;
  let last = chunk.length - 1;
  while (chunk[last] === CR) last--;
  return last < 0 ? 0 : chunk.lastIndexOf(CR, last) + 1;
}

/** A text file in pieces that end with a line break, but for an `unterminated` last one. `lineNow` is for a message. */
export async function* wholeLines(
  chunks: AsyncIterable<Uint8Array>,
  lineNow: () => number,
): AsyncIterable<{ bytes: Uint8Array; unterminated: boolean }> {
  let rest: Uint8Array[] = [];
  let restBytes = 0;
  for await (const chunk of eightBitChunks(chunks)) {
    const end = endOfLines(chunk);
    if (end > 0) {
      yield { bytes: concatBytes([...rest, chunk.subarray(0, end)]), unterminated: false };
      rest = [];
      restBytes = 0;
    }
    rest.push(chunk.subarray(end));
    restBytes += chunk.length - end;
    if (restBytes > LIMITS.recordBytes) {
      throw new InputError(`line ${lineNow()} is longer than the limit of ${LIMITS.recordBytes / 2 ** 20} MB`);
    }
  }
  const bytes = concatBytes(rest);
  if (restBytes > 0) yield { bytes, unterminated: bytes.at(-1) !== CR };
}

/** The lines of one such piece. */
export function linesOf({ bytes, unterminated }: { bytes: Uint8Array; unterminated: boolean }): string[] {
  return decodeText(bytes)
    .split(LINE_BREAK)
    .slice(0, unterminated ? undefined : -1);
}

/** A text file's lines in batches, whatever its encoding and line endings. */
export async function* lineBatches(chunks: AsyncIterable<Uint8Array>): AsyncIterable<LineBatch> {
  let firstLine = 1;
  for await (const piece of wholeLines(chunks, () => firstLine)) {
    const lines = linesOf(piece);
    yield { lines, firstLine, unterminated: piece.unterminated };
    firstLine += lines.length;
  }
}
