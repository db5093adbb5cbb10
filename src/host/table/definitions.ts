import { existsSync } from "node:fs";
import { packagePath, readWhole, userPath } from "../../files/index.js";
import { withFile } from "../../frame/index.js";
import { type DefinitionTable, parseDefinitionTable } from "../../vehicle-manager/index.js";
import type { Notices } from "../notices.js";

export interface TableFile {
  path: string;
  origin: "given" | "user" | "shipped";
}

/** The one given, else the user's own copy, else the shipped one. */
export function tableInUse(given: string | undefined): TableFile {
  if (given) return { path: given, origin: "given" };
  const own = userPath("vehicles.csv");
  return existsSync(own)
    ? { path: own, origin: "user" }
    : { path: packagePath("definitions", "vehicles.csv"), origin: "shipped" };
}

export function readTable(path: string): Promise<DefinitionTable> {
  return withFile(path, async () => parseDefinitionTable(await readWhole(path)));
}

/** Tells the user which table it is, if it may surprise them, and what is wrong with it. */
export async function loadDefinitions(
  given: string | undefined,
  notices: Notices,
): Promise<DefinitionTable["definitions"]> {
  const { path, origin } = tableInUse(given);
  if (origin === "user") notices.add("info", `using your own definition table, ${path}`);
  const { definitions, faults, warnings } = await readTable(path);
  for (const { line, message } of [...faults, ...warnings]) notices.warn(`${path}: line ${line}: ${message}`);
  return definitions;
}
