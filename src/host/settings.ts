import { existsSync, readFileSync } from "node:fs";
import { type SavedView, type Settings, settingsSchema } from "../api/index.js";
import { replaceFile, userPath } from "../files/index.js";
import { check, InputError, inFile, parseJson } from "../frame/index.js";
import { decodeText } from "../text/index.js";

const settingsPath = () => userPath("settings.json");

/** Read each time, since several viewers may share the file. */
export function readSettings(path = settingsPath()): Settings {
  if (!existsSync(path)) return { version: 1, views: [], recent: [] };
  try {
    const json = parseJson(decodeText(readFileSync(path)));
    if (json instanceof Object && "version" in json && Number(json.version) > 1) {
      throw new InputError(`it is of version ${json.version}, from a later Roadstage, and is left as it is`);
    }
    return check(settingsSchema, json);
  } catch (error) {
    throw inFile(path, error);
  }
}

/** A file that cannot be read is never written over. */
export function changeSettings(change: (settings: Settings) => Partial<Settings>, path = settingsPath()): Settings {
  const before = readSettings(path);
  const after = { ...before, ...change(before) };
  try {
    replaceFile(path, `${JSON.stringify(after, undefined, 2)}\n`);
  } catch (error) {
    throw inFile(path, error);
  }
  return after;
}

/** With no view, forgets the one of this name. Gives all that are saved. */
export function saveView(name: string, view: SavedView | undefined): SavedView[] {
  return changeSettings(({ views }) => {
    const at = views.findIndex((saved) => saved.name === name);
    return { views: views.toSpliced(at < 0 ? views.length : at, 1, ...(view ? [view] : [])) };
  }).views;
}
