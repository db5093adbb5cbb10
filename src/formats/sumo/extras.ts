import { besideFile, readText } from "../../files/index.js";
import { InputError, withFile } from "../../frame/index.js";
import { holdsScenery, type SceneryFile } from "../../road/index.js";
import { SumoTypes } from "./types.js";

/** Reads route and additional files: their scenery, and their vTypes into `types` if that is given. */
export async function readSumoExtras(
  paths: readonly string[],
  types: SumoTypes | undefined,
  warn: (text: string) => void,
  onInclude?: (path: string) => void,
): Promise<SceneryFile[]> {
  const scenery: SceneryFile[] = [];
  const all = new Set(paths);
  for (const path of all) {
    try {
      await withFile(path, async () => {
        const xml = await readText(path);
        if (holdsScenery(xml)) scenery.push({ name: path, xml });
        if (!(types && /<(vType|vehicle|trip|flow|person|container)/.test(xml)) && !xml.includes("<include")) return;
        const { warnings, includes } = (types ?? new SumoTypes()).add(xml);
        for (const warning of types ? warnings : []) warn(`${path}: ${warning}`);
        for (const included of includes.map((named) => besideFile(path, named))) {
          if (all.size < 1000) all.add(included);
          onInclude?.(included);
        }
      });
    } catch (error) {
      if (!(error instanceof InputError)) throw error;
      warn(`${error.message}; its types are not used`);
    }
  }
  return scenery;
}
