import { createWriteStream, mkdirSync } from "node:fs";
import { dirname, join } from "node:path";
import { pipeline } from "node:stream/promises";
import { errorCode, InputError, LIMITS, messageOf } from "../frame/index.js";

/** The library refuses names that lead out of the folder, and entries that are larger than they say. */
export async function unzip(path: string, folder: string): Promise<void> {
  const { openPromise } = (await import("yauzl")).default;
  try {
    const zip = await openPromise(path);
    let bytes = 0;
    for await (const entry of zip.eachEntry()) {
      bytes += entry.uncompressedSize;
      if (bytes > LIMITS.unzippedBytes) throw new Error(`it holds over ${LIMITS.unzippedBytes / 2 ** 30} GB`);
      if (entry.fileName.endsWith("/")) continue;
      const target = join(folder, entry.fileName);
      mkdirSync(dirname(target), { recursive: true });
      await pipeline(await zip.openReadStreamPromise(entry), createWriteStream(target));
    }
  } catch (error) {
    throw /^E[A-Z]+$/.test(errorCode(error))
      ? error
      : new InputError(`the zip cannot be unpacked: ${messageOf(error)}`);
  }
}
