// biome-ignore-all lint/suspicious/noTemplateCurlyInString: SUMO's variables are written so.
import { mkdirSync, writeFileSync } from "node:fs";
import { join, resolve } from "node:path";
import { afterAll, describe, expect, it, vi } from "vitest";
import { readText } from "../../../src/files/index.js";
import { parseSumoConfig } from "../../../src/formats/index.js";
import { configInHeader } from "../../../src/formats/sumo/config.js";
import { jsonLines, roadstageOrFail, run } from "../../support/processes.js";
import { temporaryFolder } from "../../support/programs.js";
import { copyHill, HILL_SIZES, SUMOS, writeFcdWith } from "../../support/sumo.js";

const folder = temporaryFolder();
const at = (name) => join(folder, name);
copyHill(folder);
for (const name of ["home", "logs/far"]) mkdirSync(at(name), { recursive: true });
for (const name of ["a", "b", "a b", "a;b", "a%20c", "é", "100%", "a+b", "home/h"])
  writeFileSync(at(`${name}.xml`), "<additional/>");

const VARIABLES = { HOME: at("home"), A: "a", LIST: "a.xml,b.xml", ESCAPED: "a%20b.xml", NESTED: "${A}.xml" };
for (const [name, value] of Object.entries(VARIABLES)) vi.stubEnv(name, value);
afterAll(() => vi.unstubAllEnvs());

const VALUES = [
  " a.xml ,\n b.xml ",
  "a b.xml,a;b.xml,a+b.xml,é.xml",
  "a%20b.xml,a%3bb.xml,a%2520c.xml,%C3%A9.xml,100%.xml",
  "~/h.xml",
  "a.xml,~/h.xml",
  "${LIST},${ESCAPED}",
  "${A}.xml,${NOT_SET}b.xml,${HOME}/h.xml",
];
const ELEMENTS = [
  ...VALUES.map((value) => `<additional-files value="${value}"/>`),
  "<input><additional-files>\n  a.xml,\n  ${A} b.xml\n</additional-files></input>",
  '<additional value=""/><a v="b.xml"/>',
];
/** Each is one name to SUMO, and no file has it. */
const NOT_FILES = ["a.xml b.xml", "a.xml;b.xml", "$A.xml", "${NESTED}"];

describe.each(SUMOS)("$name", (sumo) => {
  const load = async (element) => {
    const xml = `<configuration><n value="hill.net.xml"/>${element}</configuration>`;
    writeFileSync(at("x.sumocfg"), xml);
    const flags = ["-c", "x.sumocfg", "-v", "-e", 0, "-X", "never", "--fcd-output", "out.xml"];
    return { xml, ...(await run(sumo.program, flags, { cwd: folder, env: sumo.env })) };
  };

  it.skipIf(sumo.missing).each(ELEMENTS)(
    "loads the files that we read from %j, and from its log's header",
    async (element) => {
      const { xml, stdout, status } = await load(element);
      expect(status).toBe(0);
      const loaded = Array.from(stdout.matchAll(/additional-files from '(.*?)'/g), (match) =>
        resolve(folder, match[1]),
      );
      expect(loaded).not.toEqual([]);
      for (const config of [parseSumoConfig(xml), configInHeader(await readText(at("out.xml")))])
        expect(config.additionals.map((path) => resolve(folder, path))).toEqual(loaded);
    },
  );

  it.skipIf(sumo.missing).each(NOT_FILES)("takes %j for one name, as we do", async (value) => {
    const { xml, stderr } = await load(`<a value="${value}"/>`);
    expect(parseSumoConfig(xml).additionals).toEqual([/File '(.*)' is not accessible/.exec(stderr)[1]]);
  });

  it.skipIf(sumo.missing)("writes a log whose net and types are found through a variable", async () => {
    const config = at("logs/far/run.sumocfg");
    writeFileSync(config, '<configuration><net>${SCN}/hill.net.xml</net><r v="${SCN}/hill.rou.xml"/></configuration>');
    const env = { ...sumo.env, SCN: folder };
    const log = await writeFcdWith({ ...sumo, env }, config, at("logs/far/geo.xml"), "--fcd-output.geo", "-e", 1);
    for (const files of [[log], [log, config]]) {
      const { stdout, stderr } = await roadstageOrFail(["dump", ...files], { env });
      expect(stderr).toBe("");
      expect(jsonLines(stdout).find(({ name }) => name === "lorry").boundingBox).toEqual(HILL_SIZES.lorry);
    }
    const { stderr } = await roadstageOrFail(["info", log, config, "--net", at("hill.net.xml")]);
    expect(stderr).toMatch(/run\.sumocfg: it names \/hill\.rou\.xml, which is not there; the variable SCN is not set/);
  });
});
