import { writeFileSync } from "node:fs";
import { join } from "node:path";
import { expect } from "vitest";
import { readUpdates } from "../../../src/index.js";
import { ROOT } from "../../support/programs.js";

export const casePath = (...parts) => join(ROOT, "test", "fixtures", "tables", ...parts);
/** In UTM zone 32, with its origin at 426857, 5427937. */
export const NET = casePath("road.net.xml");

/** The updates as drawn, each with its position and its box spread out. */
export async function read(path, options = {}) {
  const [rows, warnings] = [[], []];
  for await (const update of readUpdates(path, { ...options, onWarning: (text) => warnings.push(text) }))
    rows.push({ ...update, ...update.position, ...update.boundingBox });
  return { rows, warnings };
}

export const writerIn =
  (folder) =>
  (name, ...lines) => {
    writeFileSync(join(folder, name), `${lines.flat().join("\n")}\n`);
    return join(folder, name);
  };

/** For `toMatchObject`: each number within 0.005. */
export const about = (fields) =>
  Object.fromEntries(
    Object.entries(fields).map(([key, value]) => [key, typeof value === "number" ? expect.closeTo(value, 2) : value]),
  );

export const times = (count, row) => Array.from({ length: count }, (_, index) => row(index));
