import {
  existsSync,
  mkdirSync,
  mkdtempSync,
  readdirSync,
  readFileSync,
  renameSync,
  rmSync,
  statSync,
  writeFileSync,
} from "node:fs";
import { join } from "node:path";
import type { RecoverableRun } from "../../api/index.js";
import { isProcessAlive, processMark, userPath } from "../../files/index.js";
import { InputError, inFile, type ReadItem } from "../../frame/index.js";
import { readPart } from "./journal-format.js";

/*
 * Each unsaved run has a folder, named after the process that holds it. It has the run's title, and the parts of its journal.
 */
const place = () => userPath("unsaved-runs");
const TITLE = "title.txt";

export const partName = (number: number): string => `part-${String(number).padStart(6, "0")}.journal`;

const partsIn = (folder: string) =>
  readdirSync(folder)
    .filter((name) => /^part-\d+\.journal$/.test(name))
    .sort()
    .map((name) => join(folder, name));

function newFolder(): string {
  mkdirSync(place(), { recursive: true });
  return mkdtempSync(join(place(), `${processMark()}-`));
}

export function createJournalFolder(title: string): string {
  const folder = newFolder();
  writeFileSync(join(folder, TITLE), title);
  return folder;
}

function describe(id: string): RecoverableRun[] {
  try {
    const folder = join(place(), id);
    const stats = partsIn(folder).map((path) => statSync(path));
    const bytes = stats.reduce((sum, { size }) => sum + size, 0);
    const endedAtMs = Math.max(0, ...stats.map(({ mtimeMs }) => mtimeMs));
    return [{ id, title: readFileSync(join(folder, TITLE), "utf8"), endedAtMs, bytes }];
  } catch {
    // It is no folder of ours, or another viewer has just taken it.
    return [];
  }
}

export function discardUnsavedRun(id: string): void {
  rmSync(join(place(), id), { recursive: true, force: true });
}

/** Those that no running viewer holds, the newest first. Past `capBytes` in all, the oldest are deleted. */
export function findUnsavedRuns(capBytes: number, warn: (text: string) => void): RecoverableRun[] {
  const names = existsSync(place()) ? readdirSync(place()) : [];
  const runs = names.filter((name) => !isProcessAlive(name.split("-")[0]!)).flatMap(describe);
  let total = 0;
  return runs
    .sort((a, b) => b.endedAtMs - a.endedAtMs)
    .filter(({ id, title, bytes }, at) => {
      total += bytes;
      const stays = bytes > 0 && (at === 0 || total <= capBytes);
      if (!stays) discardUnsavedRun(id);
      if (!stays && bytes > 0)
        warn(`the unsaved run of ${title} was deleted, as newer ones fill the space of --live-cap`);
      return stays;
    });
}

/** Makes it this process's own, so that no other viewer offers it. Gives its folder. */
export function claimUnsavedRun({ id, title }: RecoverableRun): string {
  const folder = join(place(), `${processMark()}-${id.split("-").at(-1)}`);
  try {
    renameSync(join(place(), id), folder);
  } catch (error) {
    throw new InputError(`the unsaved run of ${title} is not there any more`, { cause: error });
  }
  return folder;
}

/** Its parts as one recording. */
export async function* readUnsavedRun(folder: string): AsyncGenerator<ReadItem> {
  const offsets = new Map<string, number>();
  for (const path of partsIn(folder)) {
    try {
      for await (const item of readPart(path)) {
        // Each part names its episodes' offsets again.
        if (item.kind === "offset" && offsets.get(item.controller) === item.seconds) continue;
        if (item.kind === "offset") offsets.set(item.controller, item.seconds);
        yield item;
      }
    } catch (error) {
      throw inFile(path, error);
    }
  }
}
