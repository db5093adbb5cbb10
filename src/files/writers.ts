import { lstatSync, readdirSync, readlinkSync, realpathSync } from "node:fs";

/** Processes end, and close their files, while they are looked at. Other users' cannot be looked at. */
function orElse<Result>(look: () => Result, otherwise: Result): Result {
  try {
    return look();
  } catch {
    return otherwise;
  }
}

/** A descriptor's link has the permissions that the file was opened with. */
const OWNER_MAY_WRITE = 0o200;

/**
 * Finds a process that has the file open for writing, and gives a test of whether it still has. Only Linux tells, and
 * only of this user's processes on this machine.
 */
export function findWriter(path: string): (() => boolean) | undefined {
  if (process.platform !== "linux") return undefined;
  const target = orElse(() => realpathSync(path), path);
  const writes = (link: string) =>
    orElse(() => readlinkSync(link) === target && (lstatSync(link).mode & OWNER_MAY_WRITE) !== 0, false);
  for (const pid of orElse(() => readdirSync("/proc"), []).filter((name) => /^\d+$/.test(name))) {
    const links = orElse(() => readdirSync(`/proc/${pid}/fd`), []).map((descriptor) => `/proc/${pid}/fd/${descriptor}`);
    const link = links.find(writes);
    if (link) return () => writes(link);
  }
  return undefined;
}
