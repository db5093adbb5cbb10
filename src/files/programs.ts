import { type ChildProcess, spawn } from "node:child_process";
import { accessSync, constants, statSync } from "node:fs";
import { delimiter, join } from "node:path";

export function isProgram(path: string): boolean {
  try {
    accessSync(path, constants.X_OK);
    return statSync(path).isFile();
  } catch {
    return false;
  }
}

/** The first of these programs in the given folders, else on PATH. */
export function findProgram(
  names: readonly string[],
  folders: readonly (string | undefined)[] = [],
): string | undefined {
  const suffix = process.platform === "win32" ? ".exe" : "";
  return [...folders, ...(process.env.PATH ?? "").split(delimiter)]
    .flatMap((folder) => (folder ? names.map((name) => join(folder, name + suffix)) : []))
    .find(isProgram);
}

/**
 * Ends a child when we end, even by SIGKILL. Windows does so by itself. Elsewhere a shell waits on a pipe from us,
 * which closes only when this process exits.
 */
export function endWithUs(child: ChildProcess): void {
  if (process.platform === "win32" || child.pid === undefined) return;
  const guard = spawn("/bin/sh", ["-c", 'read -r _; kill -9 "$0"', String(child.pid)], {
    stdio: ["pipe", "ignore", "ignore"],
    detached: true,
  });
  guard.on("error", () => {});
  // At once, since the system may give the child's process id to another process.
  child.once("exit", () => guard.kill("SIGKILL"));
}
