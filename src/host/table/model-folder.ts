import { createWriteStream, type Dirent, existsSync, readdirSync, realpathSync, statSync } from "node:fs";
import { isAbsolute, join, relative, resolve, sep } from "node:path";
import type { Readable } from "node:stream";
import { pipeline } from "node:stream/promises";
import { isModelPart } from "../../api/index.js";
import { makeWhole, readWhole } from "../../files/index.js";
import { InputError, withFile } from "../../frame/index.js";
import { isModelFile } from "../../vehicle-manager/index.js";

/** Changes when the file does. Undefined if there is none. */
export function stampOf(path: string): string | undefined {
  try {
    const stats = statSync(path);
    return stats.isFile() ? `${stats.ino} ${stats.size} ${stats.mtimeMs}` : undefined;
  } catch {
    return undefined;
  }
}

function entriesIn(folder: string): Dirent[] {
  try {
    return readdirSync(folder, { withFileTypes: true }).filter(({ name }) => !name.startsWith("."));
  } catch {
    return [];
  }
}

/** Below `models`, so many folders are looked into, those nearest the top first. */
const MOST_FOLDERS = 200;

/**
 * The glTF files in the table's folder and anywhere below `models` in it, and those that rows name, each with its
 * stamp. It looks into no other folder, since the table may lie in one that holds a whole home.
 */
export function listModels(folder: string, named: readonly string[]): Record<string, string> {
  const names = [...entriesIn(folder).map(({ name }) => name), ...named];
  const folders = ["models"];
  for (let at = 0; at < Math.min(folders.length, MOST_FOLDERS); at++)
    for (const entry of entriesIn(join(folder, folders[at]!)))
      (entry.isDirectory() ? folders : names).push(`${folders[at]}/${entry.name}`);
  const models = names.filter((name) => isModelFile(name) && !name.startsWith(".")).sort();
  return Object.fromEntries(
    models.flatMap((name) => {
      const stamp = stampOf(join(folder, name));
      return stamp ? [[name, stamp]] : [];
    }),
  );
}

export function isInside(folder: string, path: string): boolean {
  const way = relative(folder, path);
  return way.split(sep)[0] !== ".." && !isAbsolute(way);
}

/** A model, or a buffer or picture that one names. Neither `..` nor a link leads out of the folder. */
export function readModelFile(folder: string, name: string): Promise<Uint8Array> {
  const outside = new InputError(`${name}: this lies outside the table's folder, and is not read`);
  const path = resolve(folder, name.replaceAll("\\", "/"));
  if (name.includes(":") || !isInside(folder, path)) return Promise.reject(outside);
  if (!isModelPart(name)) return Promise.reject(new InputError(`${name}: this is no model, buffer or picture`));
  if (!stampOf(path)) return Promise.reject(new InputError(`${name} is not in ${folder}`));
  const real = realpathSync(path);
  return isInside(realpathSync(folder), real) ? withFile(name, () => readWhole(real)) : Promise.reject(outside);
}

/** Gives false, and writes nothing, if the file exists and is not to be replaced. */
export async function writeModelFile(
  folder: string,
  name: string,
  bytes: Readable,
  replace: boolean,
): Promise<boolean> {
  if (!isModelPart(name) || /[\\/:\p{Cc}]/u.test(name)) throw new InputError(`${name}: this is no model's file`);
  const path = join(folder, name);
  if (existsSync(path) && !replace) return false;
  await makeWhole(path, (partial) => pipeline(bytes, createWriteStream(partial)));
  return true;
}
