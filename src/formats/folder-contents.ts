import { readdirSync } from "node:fs";
import { dirname, join, relative } from "node:path";
import { isModelPart, type Openable } from "../api/index.js";
import { InputError } from "../frame/index.js";
import { isModelFile } from "../vehicle-manager/index.js";
import { Inputs } from "./inputs.js";
import { hasKnownColumns } from "./table/delimited.js";

/** So many files of a folder are looked at, those nearest its top first. */
const MOST_FILES = 2000;

/** Hidden files are left out, and so are the shadows that macOS puts into a zip. */
function filesBelow(folder: string): string[] {
  const [files, folders] = [[] as string[], [folder]];
  for (let next = folders.shift(); next && files.length < MOST_FILES; next = folders.shift())
    for (const entry of readdirSync(next, { withFileTypes: true }).filter(({ name }) => !/^(\.|__MACOSX$)/.test(name)))
      (entry.isDirectory() ? folders : entry.isFile() ? files : []).push(join(next, entry.name));
  return files.slice(0, MOST_FILES);
}

/** What can be opened in a folder, by the files' content: configurations, scenarios and recordings, or else roads, or else models. */
export async function openablesIn(folder: string): Promise<Openable[]> {
  const all = new Inputs();
  const files = filesBelow(folder);
  const models = files.filter(isModelFile);
  for (const path of models.length > 0 ? files.filter((file) => !isModelPart(file)) : files)
    await all.add(path).catch((error) => (error instanceof InputError ? undefined : Promise.reject(error)));
  const entry = (about: string, path: string, ...more: string[]): Openable => ({
    name: relative(folder, path),
    about,
    paths: [path, ...more],
  });
  const logs = all.recordings.filter(({ reader }) => !reader.isSupplement);
  // A table of results has the shape of a table too.
  const likely = logs.filter(({ source, reader }) => reader.format !== "csv" || hasKnownColumns(source.head));
  const ofLog = ({ source: { path, head }, reader }: (typeof logs)[number]) => {
    const beside = all.roads.filter((road) => dirname(road.path) === dirname(path));
    const findsRoad = reader.references?.(head).length || reader.mapsBeside?.(path).length || reader.format === "mcap";
    return entry("A recording", path, ...(beside.length === 1 && !findsRoad ? [beside[0]!.path] : []));
  };
  const runs = [
    ...all.scenarios.map(({ path }) => entry("A scenario of the internal simulator", path)),
    ...all.sumoConfigs.map((path) => entry("Run by SUMO", path)),
    ...all.openScenarios
      .filter((path) => !/catalog/i.test(relative(folder, path)))
      .map((path) => entry("Run by esmini", path)),
    ...likely.map(ofLog),
  ];
  if (runs.length + all.roads.length === 0 && models.length > 0)
    return [{ name: relative(folder, models[0]!), about: "Models", paths: models, modelFolder: folder }];
  return runs.length > 0 ? runs : [...logs.map(ofLog), ...all.roads.map(({ path }) => entry("A road", path))];
}
