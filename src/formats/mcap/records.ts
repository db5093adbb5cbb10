import type { McapTypes } from "@mcap/core";
import type { ByteSource } from "../../files/index.js";
import { InputError, LIMITS, messageOf } from "../../frame/index.js";

export const isMcap = (head: Uint8Array): boolean => Buffer.from(head.subarray(0, 5)).toString("latin1") === "\x89MCAP";

type Zstd = typeof import("@bokuweb/zstd-wasm");
let loading: Promise<Zstd> | undefined;

export function loadZstd(): Promise<Zstd> {
  loading ??= import("@bokuweb/zstd-wasm").then(async (zstd) => {
    await zstd.init();
    return zstd;
  });
  return loading;
}

/** The size in a zstd frame's own header (RFC 8878, 3.1.1.1), for which the library makes room. Zero if it has none. */
function claimedSize(frame: Uint8Array): bigint {
  const descriptor = frame[4] ?? 0;
  const isSingleSegment = (descriptor >> 5) & 1;
  const start = 6 - isSingleSegment + [0, 1, 2, 4][descriptor & 3]!;
  const digits = frame.subarray(start, start + [isSingleSegment, 2, 4, 8][descriptor >> 6]!);
  return digits.reduceRight((size, digit) => size * 256n + BigInt(digit), 0n);
}

/** An MCAP file's records from front to back, which needs no index. A cut or a fault ends them, and `onFault` is told. */
export async function* mcapRecords(
  source: ByteSource,
  onFault: (message: string) => void,
): AsyncIterable<McapTypes.TypedMcapRecord> {
  const [{ McapStreamReader }, zstd, { default: lz4 }] = await Promise.all([
    import("@mcap/core"),
    loadZstd(),
    import("@foxglove/wasm-lz4"),
  ]);
  await lz4.isLoaded;
  const checked = (size: bigint) => {
    if (size > LIMITS.recordBytes)
      throw new InputError(`a chunk inflates past the limit of ${LIMITS.recordBytes / 2 ** 20} MB`);
    return Number(size);
  };
  const reader = new McapStreamReader({
    decompressHandlers: {
      zstd: (bytes, size) => {
        checked(claimedSize(bytes));
        return zstd.decompress(bytes, { defaultHeapSize: checked(size) });
      },
      lz4: (bytes, size) => lz4(bytes, checked(size)),
    },
  });
  let bytesRead = 0;
  for await (const chunk of source.chunks()) {
    bytesRead += chunk.length;
    for (let first = true; ; first = false) {
      let record: McapTypes.TypedMcapRecord | undefined;
      try {
        if (first) reader.append(chunk);
        if (reader.bytesRemaining() > 2 * LIMITS.recordBytes) throw new InputError("a record never ends");
        record = reader.nextRecord();
      } catch (error) {
        onFault(
          `near byte ${bytesRead - reader.bytesRemaining()}: the file is damaged (${messageOf(error)}); it is read up to there`,
        );
        return;
      }
      if (!record) break;
      yield record;
    }
  }
  if (!reader.done())
    onFault(`byte ${bytesRead}: the file is cut off, or still being written; it is read up to its last whole chunk`);
}
