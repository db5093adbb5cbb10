import { execFileSync } from "node:child_process";
import { createHash } from "node:crypto";
import { readFileSync, readlinkSync } from "node:fs";
import { hostname } from "node:os";
import { errorCode } from "../frame/index.js";

/** The source of a regular expression for a mark: process id, machine, and start of the process. */
export const PROCESS_MARK = "[1-9]\\d*_[0-9a-f]{8}_[0-9a-f]{8}";
const UNKNOWN = "00000000";

const digest = (text: string) => createHash("sha256").update(text).digest("hex").slice(0, 8);

/** Where a process id has its meaning: a folder may be shared with another machine or a container. */
function machine(): string {
  try {
    return digest(hostname() + readlinkSync("/proc/self/ns/pid"));
  } catch {
    return digest(hostname());
  }
}

/** Differs between two processes that had the same id. */
function startOf(pid: number): string {
  const ask = (program: string, ...words: string[]) =>
    execFileSync(program, words, {
      encoding: "utf8",
      env: { ...process.env, TZ: "UTC", LC_ALL: "C" },
      stdio: ["ignore", "pipe", "ignore"],
      windowsHide: true,
    });
  try {
    if (process.platform === "win32")
      return digest(ask("powershell", "-NoProfile", "-Command", `(Get-Process -Id ${pid}).StartTime.ToFileTimeUtc()`));
    if (process.platform !== "linux") return digest(ask("ps", "-o", "lstart=", "-p", String(pid)));
    // proc(5): the state and the start time are fields 3 and 22, after a name that may hold anything.
    const fields = readFileSync(`/proc/${pid}/stat`, "utf8").split(") ").at(-1)!.split(" ");
    if (fields[0] === "Z") return digest("ended");
    return digest(readFileSync("/proc/sys/kernel/random/boot_id", "utf8") + fields[19]);
  } catch {
    return UNKNOWN;
  }
}

let ownMark: string | undefined;

/** Names this process and no other, even after a reboot. It can be part of a file's name, and holds no dash or dot. */
export function processMark(): string {
  ownMark ??= `${process.pid}_${machine()}_${startOf(process.pid)}`;
  return ownMark;
}

/** Whether the process with this mark still runs. True where that cannot be checked, as for another machine's. */
export function isProcessAlive(mark: string): boolean {
  if (mark === processMark() || !new RegExp(`^${PROCESS_MARK}$`).test(mark)) return true;
  const [pid, itsMachine, start] = mark.split("_");
  if (itsMachine !== machine()) return true;
  try {
    process.kill(Number(pid), 0);
  } catch (error) {
    if (errorCode(error) === "ESRCH") return false;
  }
  const startNow = startOf(Number(pid));
  return start === startNow || start === UNKNOWN || startNow === UNKNOWN;
}
