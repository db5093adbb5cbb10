import { readdirSync, statSync } from "node:fs";
import { basename, dirname, join, resolve } from "node:path";
import { InputError } from "../../frame/index.js";
import { firstFew } from "../../text/index.js";
import { Distribution } from "./distribution.js";
import { type OpenScenario, readOpenScenario } from "./open-scenario.js";

/** The scenario that a recording was made of, with the label of its variant if it is one of a distribution. */
type RecordedScenario = OpenScenario & { label?: string };

/** No recording stores its variant, but esmini puts it in the file's name. */
export const VARIANT_NAME = /_(\d+)_of_(\d+)\.[^\\/]*$/;

/** The distributions of a scenario that lie beside it, beside the recording, or in a `Variations` folder near them. */
async function distributionsOf(scenario: string, recording: string): Promise<Distribution[]> {
  const near = [".", "Variations", "../Variations"];
  const folders = [scenario, recording].flatMap((path) => near.map((folder) => resolve(dirname(path), folder)));
  const found: Distribution[] = [];
  for (const folder of new Set(folders)) {
    const isFolder = statSync(folder, { throwIfNoEntry: false })?.isDirectory();
    const names = isFolder
      ? readdirSync(folder, { encoding: "utf8", recursive: basename(folder) === "Variations" })
      : [];
    for (const name of names.filter((one) => /\.xosc$/i.test(one))) {
      const distribution = await Distribution.read(join(folder, name)).catch((error) => {
        // Another scenario's fault is of no concern here.
        if (!(error instanceof InputError)) throw error;
      });
      if (distribution && resolve(distribution.scenario) === resolve(scenario)) found.push(distribution);
    }
  }
  return found;
}

/** `path` is a scenario or a distribution. What depends on an unknown variant is left out. */
export async function readRecordedScenario(
  path: string,
  recording: string | undefined,
  warn: (text: string) => void,
): Promise<RecordedScenario> {
  const given = await Distribution.read(path);
  const [number = 1, count] =
    VARIANT_NAME.exec(recording ?? "")
      ?.slice(1)
      .map(Number) ?? [];
  if (!given && (!recording || !count)) return readOpenScenario(path, warn);
  const candidates = given ? [given] : await distributionsOf(path, recording!);
  const [fitting, rival] = candidates.filter((one) => one.count === (count ?? 1) && number >= 1 && number <= one.count);
  if (fitting && !rival) {
    const { values, label } = fitting.variant(number - 1);
    return { ...(await readOpenScenario(fitting.scenario, warn, { values })), label };
  }
  const cause = given
    ? `only a name such as run_1_of_${given.count}.dat tells which variant of ${basename(path)} a recording is`
    : `${recording} is one variant of ${count}. Open it with the file of its parameter distribution`;
  warn(`${path}: the types that depend on a parameter are not used: ${cause}`);
  return readOpenScenario(given?.scenario ?? path, warn, { values: given?.commonValues ?? "unknown" });
}

/** The warnings for what a scenario does and a format does not record. */
export function unrecordedChanges(
  { hidden, changedObstacles }: Pick<OpenScenario, "hidden" | "changedObstacles">,
  format: string,
): string[] {
  const list = (names: string[]) => firstFew(names.map((name) => `"${name}"`));
  const remedy = "esmini's --record writes a .dat, which does";
  const warnings: string[] = [];
  if (hidden.length > 0 && format !== "esmini-dat")
    warnings.push(
      `the scenario hides ${list(hidden)}, which is still drawn, since this format does not record visibility; ${remedy}`,
    );
  if (changedObstacles.length > 0 && format.startsWith("osi"))
    warnings.push(
      `the scenario moves, adds or deletes the obstacle ${list(changedObstacles)}, and esmini's OSI does not record all such changes; ${remedy}`,
    );
  return warnings;
}
