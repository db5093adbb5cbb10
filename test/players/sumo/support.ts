import { readFileSync } from "node:fs";
import { join } from "node:path";
import { SaxesParser } from "saxes";
import { vi } from "vitest";
import { jsonLines, runOrFail } from "../../support/processes.js";
import { ROOT } from "../../support/programs.js";

export const traciFixture = (name) => join(ROOT, "test", "fixtures", "traci", name);

/** Has this process start that one of `SUMOS`. */
export function useSumo({ env }) {
  for (const [name, value] of Object.entries(env)) vi.stubEnv(name, value);
}

/** What Python's traci is told, by the step's time. */
export async function truthOf({ env }, ...sumoArguments) {
  const { stdout } = await runOrFail("python3", [traciFixture("truth.py"), ...sumoArguments], { env });
  const steps = jsonLines(stdout.replace(/^[^{].*$/gm, ""));
  return new Map(steps.map((step) => [step.time, step]));
}

/** Every attribute of each row of an FCD file, as text, by `TIME NAME`. */
export function fcdAttributes(path) {
  const rows = new Map();
  let time;
  const parser = new SaxesParser();
  parser.on("opentag", ({ name, attributes }) => {
    if (name === "timestep") time = Number(attributes.time);
    if (name === "vehicle") rows.set(`${time} ${attributes.id}`, attributes);
    if (name === "person") rows.set(`${time} person:${attributes.id}`, attributes);
  });
  parser.write(readFileSync(path, "utf8")).close();
  return rows;
}
