import { existsSync, readdirSync } from "node:fs";
import { dirname, join } from "node:path";
import { packagePath, readText } from "../../files/index.js";
import { InputError, inFile } from "../../frame/index.js";
import { type Build, loadRapier, type PhysicsKit, parseBuild, TRAILER_BUILD } from "../../simulator/index.js";
import type { Definition } from "../../vehicle-manager/index.js";
import { tableInUse } from "./definitions.js";

const buildFolders = (table: string) => [
  ...new Set([join(dirname(table), "builds"), packagePath("definitions", "builds")]),
];

/** The names that `physics` can have in this table. */
export function listBuilds(table: string): string[] {
  const files = buildFolders(table).flatMap((folder) => {
    try {
      return readdirSync(folder);
    } catch {
      return [];
    }
  });
  return [...new Set(files.flatMap((file) => /^(.+)\.json$/.exec(file)?.[1] ?? []))].sort();
}

async function readBuild(name: string, row: string, table: string): Promise<Build> {
  const folders = buildFolders(table);
  const path = folders.map((folder) => join(folder, `${name}.json`)).find(existsSync);
  if (!path)
    throw new InputError(`${row}: physics: there is no build "${name}": no ${name}.json in ${folders.join(" or ")}`);
  try {
    return parseBuild(await readText(path));
  } catch (error) {
    throw inFile(path, error);
  }
}

/** Rapier, and the builds that these rows name: from `builds/` beside their table, or else the bundled ones. */
export async function loadPhysics(rows: readonly Definition[], table?: string): Promise<PhysicsKit> {
  const builds = new Map<string, Build>();
  for (const { name, physics } of [...rows, { name: "trailers", physics: TRAILER_BUILD }])
    if (physics && !builds.has(physics)) builds.set(physics, await readBuild(physics, name, tableInUse(table).path));
  return { rapier: await loadRapier(), builds };
}
