import { lstatSync, readdirSync } from "node:fs";
import { join } from "node:path";
import { isProcessAlive } from "./process-mark.js";

/**
 * Calls `remove` with each of this user's entries in a folder whose process has ended. The first group of `names` is
 * that process's mark. What cannot be listed or removed stays: clearing up never fails the work in hand.
 */
export function clearLeftovers(folder: string, names: RegExp, remove: (path: string) => void): void {
  const attempt = (work: () => void) => {
    try {
      work();
    } catch {}
  };
  attempt(() => {
    for (const name of readdirSync(folder)) {
      const mark = names.exec(name)?.[1];
      if (!mark || isProcessAlive(mark)) continue;
      attempt(() => {
        const stats = lstatSync(join(folder, name));
        if (!stats.isSymbolicLink() && stats.uid === (process.getuid?.() ?? stats.uid)) remove(join(folder, name));
      });
    }
  });
}
