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

/** A text file's lines in batches, whatever its encoding and line endings. */
export async function* lineBatches(chunks: AsyncIterable<Uint8Array>): AsyncIterable<LineBatch> {
  let rest: Uint8Array[] = [];
  let restBytes = 0;
  let firstLine = 1;
  for await (const chunk of eightBitChunks(chunks)) {
    const end = endOfLines(chunk);
    if (end > 0) {
      const lines = decodeText(concatBytes([...rest, chunk.subarray(0, end)])).split(LINE_BREAK);
      lines.pop();
      yield { lines, firstLine, unterminated: false };
      firstLine += lines.length;
      rest = [];
      restBytes = 0;
    }
    rest.push(chunk.subarray(end));
    restBytes += chunk.length - end;
    if (restBytes > LIMITS.recordBytes) {
      throw new InputError(`line ${firstLine} is longer than the limit of ${LIMITS.recordBytes / 2 ** 20} MB`);
    }
  }
  if (restBytes === 0) return;
  const last = decodeText(concatBytes(rest));
  yield { lines: last.replace(/\r+$/, "").split(LINE_BREAK), firstLine, unterminated: !last.endsWith("\r") };
}
