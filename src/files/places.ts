import { existsSync } from "node:fs";
import { homedir } from "node:os";
import { dirname, isAbsolute, join } from "node:path";
import { fileURLToPath } from "node:url";

/** A path inside the installed package. It is found by looking upward, as source and bundle lie at different depths. */
export function packagePath(...parts: string[]): string {
  let folder = dirname(fileURLToPath(import.meta.url));
  while (!existsSync(join(folder, "package.json")) && dirname(folder) !== folder) folder = dirname(folder);
  return join(folder, ...parts);
}

/** A path inside the folder of the user's own table and settings. */
export function userPath(...parts: string[]): string {
  const { ROADSTAGE_HOME, XDG_CONFIG_HOME, APPDATA } = process.env;
  const usual =
    process.platform === "darwin"
      ? join(homedir(), "Library", "Application Support")
      : (APPDATA ?? join(homedir(), ".config"));
  return join(ROADSTAGE_HOME || join(XDG_CONFIG_HOME || usual, "roadstage"), ...parts);
}

/** The folder of what can be made again, which backups leave out. */
export function cachePath(): string {
  const { ROADSTAGE_HOME, XDG_CACHE_HOME, LOCALAPPDATA } = process.env;
  const usual =
    process.platform === "darwin" ? join(homedir(), "Library", "Caches") : (LOCALAPPDATA ?? join(homedir(), ".cache"));
  return join(ROADSTAGE_HOME || join(XDG_CACHE_HOME || usual, "roadstage"), "cache");
}

/** A path as one file names another: relative to its folder, and perhaps written on Windows. */
export function besideFile(file: string, named: string): string {
  const asWritten = isAbsolute(named) ? named : join(dirname(file), named);
  const others = [asWritten.replaceAll("\\", "/"), asWritten.replaceAll("%20", " ")];
  return [asWritten, ...others].find(existsSync) ?? asWritten;
}
