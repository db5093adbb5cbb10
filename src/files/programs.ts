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
