import { statSync } from "node:fs";
import { resolve } from "node:path";
import { InputError } from "../frame/index.js";
import { DiskCache } from "./disk-cache.js";
import { cachePath, packagePath } from "./places.js";

const DEFAULT_MB = 4000;

/** Where what was worked out from large files is kept for their next opening. Undefined if the user wants none. */
export function readingCache(): DiskCache | undefined {
  const given = process.env.ROADSTAGE_CACHE_MB?.trim() || DEFAULT_MB;
  const megabytes = Number(given);
  if (!(megabytes >= 0)) throw new InputError(`ROADSTAGE_CACHE_MB: "${given}" is not a number of megabytes`);
  return megabytes > 0 ? new DiskCache(cachePath(), megabytes * 1e6) : undefined;
}

/**
 * A key that changes when any of these files does, or Roadstage itself. The time of the last change of status is in it,
 * since no program can set that back.
 */
export function cacheKey(what: unknown, paths: readonly string[] = []): string {
  const states = [packagePath("dist", "cli.js"), ...paths].map((path) => {
    const stats = statSync(path, { bigint: true, throwIfNoEntry: false });
    return [resolve(path), stats?.ino, stats?.size, stats?.mtimeNs, stats?.ctimeNs].join();
  });
  return JSON.stringify([what, states]);
}
