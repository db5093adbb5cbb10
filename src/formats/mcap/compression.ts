import { createRequire } from "node:module";
import { InputError, LIMITS } from "../../frame/index.js";

type Lz4 = typeof import("@foxglove/wasm-lz4").default;
const LZ4 = "@foxglove/wasm-lz4";
const requireModule = createRequire(import.meta.url);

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
function claimedSize(frame: Uint8Array): number {
  const descriptor = frame[4] ?? 0;
  const isSingleSegment = (descriptor >> 5) & 1;
  const start = 6 - isSingleSegment + [0, 1, 2, 4][descriptor & 3]!;
  const digits = frame.subarray(start, start + [isSingleSegment, 2, 4, 8][descriptor >> 6]!);
  return digits.reduceRight((size, digit) => size * 256 + digit, 0);
}

/** A chunk's records, from its data and the size that it states. */
export type Inflate = (bytes: Uint8Array, size: number) => Uint8Array;

async function decompressorOf(compression: string): Promise<Inflate> {
  if (compression === "zstd") {
    const zstd = await loadZstd();
    return (bytes, size) => zstd.decompress(bytes, { defaultHeapSize: size });
  }
  if (compression !== "lz4")
    throw new InputError(`a chunk has the unknown compression ${JSON.stringify(compression.slice(0, 20))}`);
  const lz4: Lz4 = requireModule(LZ4);
  await lz4.isLoaded;
  return (bytes, size) => {
    let records: Uint8Array | undefined;
    try {
      records = lz4(bytes, size);
      return records;
    } finally {
      // The library has one decoder, which a damaged chunk leaves unusable. So the next chunk loads it anew.
      if (records?.length !== size) delete requireModule.cache[requireModule.resolve(LZ4)];
    }
  };
}

export async function loadInflater(compression: string): Promise<Inflate> {
  if (compression === "") return (bytes) => bytes;
  const decompress = await decompressorOf(compression);
  return (bytes, size) => {
    if (Math.max(size, compression === "zstd" ? claimedSize(bytes) : 0) > LIMITS.recordBytes)
      throw new InputError(`a chunk inflates past the limit of ${LIMITS.recordBytes / 2 ** 20} MB`);
    try {
      return decompress(bytes, size);
    } catch (cause) {
      throw new InputError("a chunk cannot be decompressed", { cause });
    }
  };
}
