import { createGunzip, gunzipSync } from "node:zlib";
import { errorCode, InputError, LIMITS, messageOf } from "../frame/index.js";

export const isGzip = (head: Uint8Array): boolean => head[0] === 0x1f && head[1] === 0x8b;

/** The bytes themselves if they are not gzipped. */
export function inflateWhole(bytes: Uint8Array): Uint8Array {
  try {
    return isGzip(bytes) ? gunzipSync(bytes, { maxOutputLength: LIMITS.wholeFileBytes }) : bytes;
  } catch (error) {
    const isTooLarge = errorCode(error) === "ERR_BUFFER_TOO_LARGE";
    throw new InputError(isTooLarge ? tooLarge("inflated, it") : `its gzip is cut off or damaged: ${messageOf(error)}`);
  }
}

export function tooLarge(what: string): string {
  return `${what} is larger than the limit of ${LIMITS.wholeFileBytes / 2 ** 30} GB`;
}

/** Small, since each piece may inflate a thousandfold. */
const PIECE_BYTES = 32 * 1024;

/** Inflates every member. Yields all data before a cut or a fault, and then calls `onFault`. */
export async function* inflateChunks(
  chunks: AsyncIterable<Uint8Array>,
  onFault: (cause: string) => void,
): AsyncIterable<Uint8Array> {
  const gunzip = createGunzip({ chunkSize: 256 * 1024 });
  const inflated: Uint8Array[] = [];
  let fault: string | undefined;
  let wake = () => {};
  gunzip.on("data", (piece: Buffer) => inflated.push(piece));
  gunzip.on("error", (error) => {
    fault = error.message;
  });
  gunzip.on("close", () => wake());
  const untilDone = (start: () => void) =>
    new Promise<void>((resolve) => {
      wake = resolve;
      if (gunzip.closed) resolve();
      else start();
    });
  try {
    for await (const chunk of chunks) {
      for (let at = 0; at < chunk.length && !gunzip.destroyed; at += PIECE_BYTES) {
        await untilDone(() => gunzip.write(chunk.subarray(at, at + PIECE_BYTES), (error) => error || wake()));
        yield* inflated.splice(0);
      }
      if (gunzip.destroyed) break;
    }
    await untilDone(() => gunzip.destroyed || gunzip.end());
    if (fault) onFault(fault);
    yield* inflated;
  } finally {
    gunzip.destroy();
  }
}
