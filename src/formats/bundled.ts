import { existsSync, readdirSync, statSync } from "node:fs";
import { join } from "node:path";
import { packagePath } from "../files/index.js";
import { InputError } from "../frame/index.js";

export function bundledScenarios(): string[] {
  return readdirSync(packagePath("scenarios"), { withFileTypes: true })
    .filter((entry) => entry.isDirectory())
    .map((entry) => entry.name);
}

/** What opens a scenario's folder: the files of the first pattern that any fits. */
const MAIN_FILES = [/^scenario\.json$/, /\.sumocfg$/, /\.(dat|xosc)$/];

/** Files that were copied together differ in age by less than this. */
const COPY_MS = 2000;

/** A check of a folder would otherwise pass on the recording of a scenario that has changed since. */
function warnOfStaleRecording(files: readonly string[], warn: (text: string) => void): void {
  const recording = files.find((file) => file.endsWith(".dat"));
  if (!recording) return;
  const recordedAtMs = statSync(recording).mtimeMs;
  const changed = files.find((file) => file.endsWith(".xosc") && statSync(file).mtimeMs > recordedAtMs + COPY_MS);
  if (changed) warn(`${recording} is replayed, and ${changed} has changed since; to run it, name it alone`);
}

/** The files that a path stands for: itself, or the main ones of a scenario's folder or of a bundled scenario. */
export function filesOf(given: string, warn: (text: string) => void): string[] {
  const path = !existsSync(given) && bundledScenarios().includes(given) ? packagePath("scenarios", given) : given;
  if (!existsSync(path) || !statSync(path).isDirectory()) return [path];
  const names = readdirSync(path).sort();
  const main = MAIN_FILES.map((pattern) => names.filter((name) => pattern.test(name))).find(
    (found) => found.length > 0,
  );
  if (!main) throw new InputError(`${given}: this folder holds no scenario; name a file in it`);
  const files = main.map((name) => join(path, name));
  if (path === given) warnOfStaleRecording(files, warn);
  return files;
}
