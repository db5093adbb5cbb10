import { besideFile, readText } from "../../files/index.js";
import { InputError, withFile } from "../../frame/index.js";
import { descendants, parseXml } from "../../text/index.js";
import { parseSumoConfig } from "./config.js";

const MOST_FILES = 100;

async function decalsOf(configPath: string): Promise<number> {
  const { options } = parseSumoConfig(await readText(configPath));
  const named = (options.get("gui-settings-file") ?? options.get("g") ?? "").split(",").map((name) => name.trim());
  const files = new Set(named.filter(Boolean).map((name) => besideFile(configPath, name)));
  let count = 0;
  for (const path of files) {
    const root = parseXml(await readText(path));
    // One that is fixed to the screen is a logo, and no part of the map.
    count += descendants(root, "decal").filter((decal) => !decal.flag("screenRelative")).length;
    for (const { attributes } of descendants(root, "include"))
      if (attributes.href && files.size < MOST_FILES) files.add(besideFile(path, attributes.href));
  }
  return count;
}

/** Counts the background pictures in the view settings of the configurations among these files. None is drawn. */
export async function warnOfDecals(paths: readonly string[], warn: (text: string) => void): Promise<void> {
  for (const path of paths.filter((one) => /cfg$/i.test(one))) {
    // Only sumo-gui reads view settings, so a run does not suffer from faulty ones.
    const count = await withFile(path, () => decalsOf(path)).catch((error: unknown) =>
      error instanceof InputError ? 0 : Promise.reject(error),
    );
    if (count > 0) warn(`${path}: not drawn: ${count} decal${count === 1 ? "" : "s"} of its view settings`);
  }
}
