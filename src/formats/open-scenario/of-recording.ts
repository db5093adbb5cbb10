import { existsSync } from "node:fs";
import { besideFile } from "../../files/index.js";
import { InputError } from "../../frame/index.js";
import type { EntityType } from "../esmini/entity.js";
import type { Recording } from "../inputs.js";
import { readRecordedScenario, unrecordedChanges } from "./recorded-scenario.js";

/** What the scenarios that a recording names, and those that the user gave, add to it. The user's take precedence. */
export async function scenariosOfRecording(
  { source, reader }: Recording,
  named: readonly string[],
  given: readonly string[],
): Promise<{ entityTypes: Map<string, EntityType>; runLabel: string | undefined; warnings: string[] }> {
  const warnings: string[] = [];
  if (reader.roadFormat !== "opendrive") return { entityTypes: new Map(), runLabel: undefined, warnings };
  const read = (path: string) => readRecordedScenario(path, source.path, (text) => warnings.push(text));
  const ignoreInputError = (error: unknown) => (error instanceof InputError ? [] : Promise.reject(error));
  // A scenario that the user gave takes the place of the one that the recording names.
  const scenarios = (
    await Promise.all(given.length > 0 ? given.map(read) : named.map((path) => read(path).catch(ignoreInputError)))
  ).flat();
  // One that only shares the recording's name is too weak a link for types, but enough for a warning.
  const sameNamePath = besideFile(source.path, `${source.stem}.xosc`);
  const checksSameName = scenarios.length === 0 && reader.format !== "esmini-dat" && existsSync(sameNamePath);
  const likely = checksSameName
    ? [await readRecordedScenario(sameNamePath, undefined, () => {}).catch(ignoreInputError)].flat()
    : scenarios;
  for (const scenario of likely)
    warnings.push(...unrecordedChanges(scenario, reader.format).map((text) => `${source.path}: ${text}`));
  return {
    entityTypes: new Map(scenarios.flatMap(({ types }) => [...types])),
    runLabel: scenarios.findLast(({ label }) => label)?.label,
    warnings,
  };
}
