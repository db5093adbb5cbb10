import { closeSync, openSync, readSync, statfsSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { temporaryFolder, writeAll } from "../../files/index.js";
import { inFile } from "../../frame/index.js";
import type { ByteStore } from "../../timeline/index.js";

export const temporaryPlace = (): string => `the temporary folder ${tmpdir()}`;

/** A timeline's bytes in a temporary file, which is made at the first write. */
export function diskStore(): ByteStore {
  let opened: { file: number; folder: ReturnType<typeof temporaryFolder> } | undefined;
  const open = () => {
    const folder = temporaryFolder();
    const file = openSync(join(folder.path, "timeline"), "wx+");
    // Where an open file can lose its name, even `kill -9` leaves nothing behind.
    if (process.platform !== "win32") folder.remove();
    return { file, folder };
  };
  return {
    write(bytes, position) {
      try {
        opened ??= open();
        writeAll(opened.file, bytes, position);
      } catch (error) {
        throw inFile(temporaryPlace(), error);
      }
    },
    read: (into, position) => void readSync(opened!.file, into, 0, into.length, position),
    freeBytes() {
      const { bavail, bsize } = statfsSync(tmpdir());
      return bavail * bsize;
    },
    close() {
      if (opened) closeSync(opened.file);
      opened?.folder.remove();
      opened = undefined;
    },
  };
}
