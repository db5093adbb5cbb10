import { mkdtempSync, rmdirSync, rmSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { clearLeftovers } from "./leftovers.js";
import { PROCESS_MARK, processMark } from "./process-mark.js";

const TEMPORARY = "roadstage";
const OUTPUTS = "roadstage-outputs";

const createFolder = (parent: string, kind: string) => mkdtempSync(join(parent, `${kind}-${processMark()}-`));
const namesOf = (kind: string) => new RegExp(`^${kind}-(${PROCESS_MARK})-\\w{6}$`);
const removeFolder = (path: string) => rmSync(path, { recursive: true, force: true, maxRetries: 3 });

/** A folder that goes when `remove` is called, or else when the process exits. */
export function temporaryFolder(): { path: string; remove(): void } {
  const path = createFolder(tmpdir(), TEMPORARY);
  const remove = () => {
    process.off("exit", remove);
    removeFolder(path);
  };
  process.once("exit", remove);
  return { path, remove };
}

/** A simulator's results are the user's, so only an empty folder goes. */
const clearEmptyOutputs = (parent: string) => clearLeftovers(parent, namesOf(OUTPUTS), rmdirSync);

/** A fresh folder for a simulator's results, which outlives the process. */
export function outputsFolder(parent: string): string {
  clearEmptyOutputs(parent);
  return createFolder(parent, OUTPUTS);
}

/** Removes the folders that killed processes of ours have left. It never throws. */
export function clearStaleTemporaryFolders(): void {
  clearLeftovers(tmpdir(), namesOf(TEMPORARY), removeFolder);
  clearEmptyOutputs(tmpdir());
}
