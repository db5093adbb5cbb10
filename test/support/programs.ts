import { existsSync, mkdtempSync, rmSync } from "node:fs";
import { tmpdir } from "node:os";
import { delimiter, join } from "node:path";
import { fileURLToPath } from "node:url";
import { afterAll } from "vitest";

export const ROOT = fileURLToPath(new URL("../..", import.meta.url));
/** A viewer notes its recent files here. */
export const HOME = join(tmpdir(), `roadstage-test-home-${process.pid}`);
export const SHARED = join(ROOT, "..", "shared");

export function programPath(name) {
  const folders = [...(process.env.PATH ?? "").split(delimiter), "/usr/sbin"];
  return folders.flatMap((folder) => [join(folder, name), join(folder, `${name}.exe`)]).find(existsSync);
}

const hasQuickBrowser =
  programPath("chromium-headless-shell") && existsSync("/usr/share/glvnd/egl_vendor.d/50_mesa.json");
/** What opens pages, and takes the commands' pictures. The render cases and the packed package use plain Chromium. */
export const BROWSER = hasQuickBrowser
  ? join(ROOT, "test", "support", "quick-browser", "chromium")
  : programPath("chromium");

/** For `skipIf`: a user without the program sees a skipped test, and CI fails. */
export function lacks(...names) {
  const missing = names.filter((name) => !programPath(name));
  if (missing.length > 0 && process.env.CI) throw new Error(`CI needs ${missing.join(", ")} on PATH`);
  return missing.length > 0;
}

/** For `skipIf`: the corpus is not ours to ship, so it may be absent anywhere. */
export const lacksCorpus = !existsSync(join(SHARED, "corpus"));

/** Call at the top of a test file. The folder goes when the file's tests are done. */
export function temporaryFolder() {
  const folder = mkdtempSync(join(tmpdir(), "roadstage-test-"));
  afterAll(() => rmSync(folder, { recursive: true, force: true }));
  return folder;
}
