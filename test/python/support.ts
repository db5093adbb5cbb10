import { spawnSync } from "node:child_process";
import { delimiter, join } from "node:path";
import { Inputs, readRecordings } from "../../src/formats/index.js";
import { programPath, ROOT } from "../support/programs.js";
import { NEWEST_SUMO, SYSTEM_SUMO } from "../support/sumo.js";

export const PACKAGE = join(ROOT, "python");

/** A Python that has these modules. For `skipIf`: a user without one sees a skipped test, and CI fails. */
export function pythonWith(...modules) {
  const check = `import importlib.util as u; assert all(map(u.find_spec, ${JSON.stringify(modules)}))`;
  const found = [programPath("python3"), "/usr/bin/python3"].find(
    (python) => python && spawnSync(python, ["-c", check]).status === 0,
  );
  if (!found && process.env.CI) throw new Error(`CI needs a Python with ${modules.join(", ")}`);
  return found;
}

function library(name, module, sumo, python, paths = []) {
  const env = { ...sumo.env, PYTHONPATH: [PACKAGE, ...paths].join(delimiter), PYTHONDONTWRITEBYTECODE: "1" };
  return { name, module, sumo, python, env, missing: sumo.missing || !python };
}

const withPaho = pythonWith("paho");
export const TRACI = library("traci", "traci", SYSTEM_SUMO, withPaho, [SYSTEM_SUMO.tools]);
export const LIBSUMO = library("libsumo", "libsumo", SYSTEM_SUMO, pythonWith("paho", "libsumo"));
export const LIBRARIES = [
  TRACI,
  library("the newest traci", "traci", NEWEST_SUMO, withPaho, [NEWEST_SUMO.tools]),
  LIBSUMO,
];

/** A recording's frames, roads and scenery. */
export async function itemsOf(...paths) {
  const items = [];
  for await (const item of readRecordings(await Inputs.of(paths, {}, () => {}), {}, true)) items.push(item);
  return items;
}

export const script = (name) => join(ROOT, "test", "python", name);
