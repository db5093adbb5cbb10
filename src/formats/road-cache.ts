import { createHash } from "node:crypto";
import { closeSync, fstatSync, openSync, readSync } from "node:fs";
import { writeFile } from "node:fs/promises";
import { cacheKey, type DiskCache, readingCache } from "../files/index.js";
import { piecesOf, type RoadBytes, type RoadStore } from "../road/index.js";

/*
 * An entry is its pieces, each after its length in four bytes, and then a checksum of its key and all of that.
 */

/** A smaller net is read in about a tenth of a second. */
export const CACHED_FROM_BYTES = 5e6;
/** By then the page has its first picture. */
const WRITE_AFTER_MS = 5000;
const LENGTH_BYTES = 4;
const CHECKSUM_BYTES = 20;

const checksumFor = (key: string) => createHash("sha1").update(key);

function hashOf(bytes: RoadBytes): string {
  const hash = createHash("sha256");
  for (const piece of piecesOf(bytes)) hash.update(piece);
  return hash.digest("hex");
}

function* entryOf(key: string, pieces: Iterable<Uint8Array>): Generator<Uint8Array> {
  const checksum = checksumFor(key);
  for (const piece of pieces) {
    const length = Buffer.alloc(LENGTH_BYTES);
    length.writeUInt32LE(piece.length);
    checksum.update(length).update(piece);
    yield* [length, piece];
  }
  yield checksum.digest();
}

/** Undefined if it is cut or damaged. */
function piecesIn(file: number, key: string): Uint8Array[] | undefined {
  const [pieces, checksum] = [[] as Uint8Array[], checksumFor(key)];
  let left = fstatSync(file).size - CHECKSUM_BYTES;
  const take = (length: number) => {
    const bytes = Buffer.alloc(length);
    left -= length;
    readSync(file, bytes);
    return bytes;
  };
  while (left > 0) {
    const length = take(LENGTH_BYTES);
    if (length.readUInt32LE() > left) return undefined;
    const piece = take(length.readUInt32LE());
    checksum.update(length).update(piece);
    pieces.push(piece);
  }
  return checksum.digest().equals(take(CHECKSUM_BYTES)) ? pieces : undefined;
}

/** Settles after a while, or as soon as the process has nothing else to do. It does not keep the process alive. */
function lull(ms: number): Promise<void> {
  return new Promise((resolve) => {
    const timer = setTimeout(onLull, ms).unref();
    function onLull() {
      clearTimeout(timer);
      process.off("beforeExit", onLull);
      resolve();
    }
    process.on("beforeExit", onLull);
  });
}

/** A road's entries in the cache. They go by its content, since a road from a broker or a recording has no path. */
export class RoadCache implements RoadStore {
  private static nextLull: Promise<void> | undefined;
  private hash: string | undefined;

  /** Undefined for a small road, and where the user wants no cache. */
  static of(bytes: RoadBytes): RoadCache | undefined {
    const cache = bytes.length >= CACHED_FROM_BYTES ? readingCache() : undefined;
    return cache && new RoadCache(bytes, cache);
  }

  constructor(
    private readonly bytes: RoadBytes,
    private readonly cache: DiskCache,
    private readonly writeAfterMs = WRITE_AFTER_MS,
  ) {}

  private keyOf(what: string): string {
    this.hash ??= hashOf(this.bytes);
    return cacheKey(["road", this.hash, what]);
  }

  read(what: string): Uint8Array[] | undefined {
    const key = this.keyOf(what);
    let file: number | undefined;
    try {
      file = openSync(this.cache.use(key), "r");
      return piecesIn(file, key);
    } catch {
      return undefined;
    } finally {
      if (file !== undefined) closeSync(file);
    }
  }

  async write(what: string, pieces: Iterable<Uint8Array>): Promise<void> {
    RoadCache.nextLull ??= lull(this.writeAfterMs).finally(() => (RoadCache.nextLull = undefined));
    await RoadCache.nextLull;
    const key = this.keyOf(what);
    await this.cache.write(key, (path) => writeFile(path, entryOf(key, pieces)));
  }
}
