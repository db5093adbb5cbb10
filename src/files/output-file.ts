import { randomBytes } from "node:crypto";
import {
  closeSync,
  fsyncSync,
  mkdirSync,
  openSync,
  realpathSync,
  renameSync,
  rmSync,
  statSync,
  writeFileSync,
  writeSync,
} from "node:fs";
import { basename, dirname, join } from "node:path";
import { InputError, inFile } from "../frame/index.js";
import { clearLeftovers } from "./leftovers.js";
import { PROCESS_MARK, processMark } from "./process-mark.js";

export interface Sink {
  write(content: Uint8Array | string): void;
}

/** One write may take only part of its bytes. */
export function writeAll(file: number, content: Uint8Array | string, position?: number): void {
  const bytes = typeof content === "string" ? Buffer.from(content) : content;
  for (let at = 0; at < bytes.length; ) {
    at += writeSync(file, bytes, at, bytes.length - at, position === undefined ? null : position + at);
  }
}

/** Throws if the output is one of the inputs, even under another name or through a link. */
export function refuseToOverwrite(output: string, inputs: readonly string[]): void {
  const identity = (path: string) => {
    const stats = statSync(path, { throwIfNoEntry: false, bigint: true });
    return stats && `${stats.dev} ${stats.ino}`;
  };
  const target = identity(output);
  if (target && inputs.some((input) => identity(input) === target)) {
    throw new InputError(`${output}: this is an input, and is not overwritten; choose another name`);
  }
}

const PARTIAL_NAMES = new RegExp(`^\\.partial-(${PROCESS_MARK})-[0-9a-f]{8}-`);
/** A film's frames go into one folder by the thousand, which must not be listed for each. */
const CLEAR_EVERY_MS = 2000;
let cleared = { folder: "", atMs: 0 };

/** A temporary name beside `path`. The partial files that killed processes left in that folder are removed. */
function partialPathOf(path: string): string {
  const folder = dirname(path);
  if (folder !== cleared.folder || performance.now() > cleared.atMs + CLEAR_EVERY_MS) {
    clearLeftovers(folder, PARTIAL_NAMES, rmSync);
    cleared = { folder, atMs: performance.now() };
  }
  // The end of the name keeps the extension, and leaves room for the prefix.
  const ending = [...basename(path)].slice(-40).join("");
  return join(folder, `.partial-${processMark()}-${randomBytes(4).toString("hex")}-${ending}`);
}

/**
 * Replaces a small file atomically, and keeps its permissions and any link to it. The usual libraries
 * for this take over the process's signals, which would cut short our orderly end on Ctrl-C.
 */
export function replaceFile(given: string, text: string): void {
  const before = statSync(given, { throwIfNoEntry: false });
  const path = before ? realpathSync(given) : given;
  const partial = partialPathOf(path);
  mkdirSync(dirname(path), { recursive: true });
  try {
    writeFileSync(partial, text, { mode: before?.mode, flush: true });
    renameSync(partial, path);
  } finally {
    rmSync(partial, { force: true });
  }
}

/** `make` writes the file under a temporary name, and it is renamed once it is complete. */
export async function makeWhole(path: string, make: (partialPath: string) => Promise<void>): Promise<void> {
  const partial = partialPathOf(path);
  const discard = () => rmSync(partial, { force: true });
  try {
    mkdirSync(dirname(path), { recursive: true });
    if (statSync(path, { throwIfNoEntry: false })?.isFile() === false) throw new InputError("this is not a file");
  } catch (error) {
    throw inFile(path, error);
  }
  process.once("exit", discard);
  try {
    await make(partial);
    renameSync(partial, path);
  } catch (error) {
    discard();
    throw error instanceof InputError ? error : inFile(path, error);
  } finally {
    process.off("exit", discard);
  }
}

export function writeWhole(
  path: string,
  fill: (sink: { write(content: Uint8Array | string, position?: number): void }) => void | Promise<void>,
): Promise<void> {
  return makeWhole(path, async (partial) => {
    const file = openSync(partial, "wx");
    try {
      await fill({ write: (content, position) => writeAll(file, content, position) });
      fsyncSync(file);
    } finally {
      closeSync(file);
    }
  });
}
