import { closeSync, constants, createReadStream, fstatSync, openSync, readSync } from "node:fs";
import { copyFile, stat } from "node:fs/promises";
import { join } from "node:path";
import { buffer } from "node:stream/consumers";
import { temporaryFolder } from "../files/index.js";
import { LIMITS } from "../frame/index.js";
import { HEAD_BYTES, recogniseRoad, type StoredBytes } from "../road/index.js";

/** A smaller net's text is little of the host's memory. */
export const STORED_FROM_BYTES = 20e6;

const unused = new FinalizationRegistry<number>(closeSync);

/** A copy of a file that only this process can reach. It goes with this object. */
class PrivateCopy implements StoredBytes {
  readonly length: number;

  constructor(private readonly file: number) {
    this.length = fstatSync(file).size;
    unused.register(this, file);
  }

  copyTo(target: Uint8Array, offset: number): void {
    for (let at = 0; at < target.length; ) {
      const count = readSync(this.file, target, at, target.length - at, offset + at);
      if (count === 0) throw new Error("the temporary copy of the net is cut off");
      at += count;
    }
  }
}

async function copyOf(path: string): Promise<PrivateCopy> {
  const folder = temporaryFolder();
  try {
    await copyFile(path, join(folder.path, "net"), constants.COPYFILE_FICLONE);
    return new PrivateCopy(openSync(join(folder.path, "net"), "r"));
  } finally {
    folder.remove();
  }
}

/**
 * A large, plain SUMO net's text, kept on disk. It is a copy, since a run must be saved with the road that it was shown
 * on, whatever has become of the file. Undefined for any other file, and where there is no room for a copy.
 */
export async function storedNet(path: string): Promise<StoredBytes | undefined> {
  try {
    const { size } = await stat(path);
    if (size < STORED_FROM_BYTES || size > LIMITS.wholeFileBytes) return undefined;
    const head: Buffer = await buffer(createReadStream(path, { end: HEAD_BYTES - 1 }));
    // UTF-16 has zeros.
    return !head.includes(0) && recogniseRoad(head) === "sumo-net" ? await copyOf(path) : undefined;
  } catch {
    return undefined;
  }
}
