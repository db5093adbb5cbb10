import { cpSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import Papa from "papaparse";
import { SaxesParser } from "saxes";
import { fixturePath } from "./host.js";
import { roadstageOrFail } from "./processes.js";
import { SYSTEM_SUMO, writeFcdWith } from "./sumo.js";

/** Has SUMO write the arterial's FCD and signal states into a folder. */
export async function runArterial(folder, sumo = SYSTEM_SUMO, ...sumoArguments) {
  cpSync(fixturePath("arterial"), folder, { recursive: true });
  const [config, fcd, tls, additional] = ["arterial.sumocfg", "fcd.xml", "tls.xml", "tls.add.xml"].map((name) =>
    join(folder, name),
  );
  writeFileSync(
    additional,
    `<additional><timedEvent type="SaveTLSSwitchStates" dest="tls.xml"/><edgeData id="e" period="40" file="edges.xml"/></additional>`,
  );
  await writeFcdWith(sumo, config, fcd, "-a", additional, "--precision", "4", ...sumoArguments);
  return { config, fcd, tls };
}

/** Each element's attributes, with those of the elements around it. `tag` is its name, and `text` what it holds. */
export function elementsOf(xml) {
  const [all, open, parser] = [[], [], new SaxesParser()];
  parser.on("opentag", ({ name, attributes }) =>
    all.push(open[open.push({ ...open.at(-1), ...attributes, tag: name, text: "" }) - 1]),
  );
  parser.on("text", (text) => open.length > 0 && Object.assign(open.at(-1), { text: open.at(-1).text + text }));
  parser.on("closetag", () => open.pop());
  parser.write(xml).close();
  return all;
}

export const textsOf = (svg) => elementsOf(svg).flatMap(({ tag, text }) => (tag === "text" ? text : []));

/** The CSV that `roadstage plot` prints. An empty cell is null. */
export async function plotRows(...plotArguments) {
  const { stdout } = await roadstageOrFail(["plot", ...plotArguments]);
  return Papa.parse(stdout.trim(), { header: true, dynamicTyping: true }).data;
}
