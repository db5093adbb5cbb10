import { readFileSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { beforeAll, describe, expect, it } from "vitest";
import { Inputs } from "../../../src/formats/index.js";
import { drawnAt, drawnFrames, Run } from "../../../src/host/index.js";
import { Notices } from "../../../src/host/notices.js";
import { readDefinitions, VehicleManager } from "../../../src/index.js";
import { dump, info, roadstageOrFail } from "../../support/processes.js";
import { temporaryFolder } from "../../support/programs.js";
import { copyHill, expectAtFcdPoses, fcdRows, NEWEST_SUMO, writeFcdWith } from "../../support/sumo.js";

const folder = temporaryFolder();
const hill = copyHill(folder);
const at = (name) => join(folder, name);
const definitions = await readDefinitions();

/** The hill with other traffic. */
function scenario(name, routes, options = "") {
  writeFileSync(at(`${name}.rou.xml`), `<routes>${routes}</routes>`);
  const config = readFileSync(hill, "utf8").replace("hill.rou", `${name}.rou`).replace("<end ", `${options}<end `);
  writeFileSync(at(`${name}.sumocfg`), config);
  return at(`${name}.sumocfg`);
}

/** A table's columns are named for its first row: in the hill that is a vehicle's, and here a person's. */
const PERSON_FIRST = `<vType id="line" vClass="bus" containerCapacity="1"/>
  <person id="rider" depart="0" departPos="30"><ride from="nUp" to="sDown" lines="bus"/><walk edges="sDown"/></person>
  <container id="box" depart="1" departPos="30"><transport from="nUp" to="sDown" lines="bus"/></container>
  <person id="bus" depart="2"><walk edges="sUp"/></person>
  <vehicle id="bus" type="line" depart="3"><route edges="nUp sDown"/><stop lane="nUp_1" startPos="20" endPos="45" duration="3"/></vehicle>`;
const CONFIGS = { "a vehicle": hill, "a person": scenario("person", PERSON_FIRST) };

const write = (config, name, flags = "") =>
  writeFcdWith(NEWEST_SUMO, config, at(name), "--precision", 2, ...flags.split(" ").filter(Boolean));

/** What `dump` prints and warns of; with `time`, what the viewer shows then. */
async function read(files, time) {
  const warnings = [];
  const notices = new Notices((_level, text) => warnings.push(text));
  const inputs = await Inputs.of(files, {}, notices.warn);
  const run = new Run(new VehicleManager(definitions), {}, notices);
  const updates = time === undefined ? [] : await drawnAt(run, inputs, {}, time, () => {});
  if (time === undefined) for await (const frame of drawnFrames(run, inputs, {})) updates.push(...frame.updates);
  await run.close();
  return { updates, warnings };
}

describe.skipIf(NEWEST_SUMO.missing).each(Object.entries(CONFIGS))(
  "the newest SUMO, with %s first",
  (first, config) => {
    let rows;
    beforeAll(async () => {
      rows = fcdRows(await write(config, "reference.xml"));
    });
    const POSE = "--fcd-output.attributes x,y,z,angle,slope,type";

    it.each([
      ["xml", "--fcd-output.utm"],
      ["xml", "--fcd-output.utm --fcd-output.geo --precision.geo 9"],
      ["xml", "--fcd-output.attributes all"],
      ["csv", ""],
      ["csv.gz", "--fcd-output.skip-empty --human-readable-time"],
      ["csv", "--fcd-output.utm"],
      ["csv", "--fcd-output.geo --precision.geo 9"],
      ["csv", "--output.column-header plain"],
      ["csv", POSE],
    ])("%s %s", async (extension, flags) => {
      const { updates, warnings } = await read([await write(config, `log.${extension}`, flags), config]);
      expectAtFcdPoses(updates, rows);
      expect(warnings).toEqual([]);
    });

    it.each([
      "--fcd-output.attributes all",
      "--fcd-output.attributes all --output.column-separator , --output.column-header auto",
      "--fcd-output.signals --fcd-output.acceleration --fcd-output.distance --fcd-output.max-leader-distance 50",
      `${POSE},signals,acceleration,vehicle`,
    ])("csv whose kinds have rows of different widths: %s", async (flags) => {
      const { updates, warnings } = await read([await write(config, "wide.csv", flags), config]);
      expectAtFcdPoses(updates, rows);
      const hasNamedColumns = first === "a vehicle";
      expect(updates.some(({ lights }) => lights?.includes("brake"))).toBe(hasNamedColumns);
      expect(warnings).toEqual(hasNamedColumns ? [] : [expect.stringMatching(/named no columns.*--person-fcd-output/)]);
    });

    it("tells persons from vehicles in a CSV with all attributes without the route file, also once padded", async () => {
      const path = await write(config, "wide.csv", "--fcd-output.attributes all");
      const lines = readFileSync(path, "utf8").trimEnd().split("\n");
      // A spreadsheet saves every row as wide as the widest.
      const padded = lines.map((line) => line + ";".repeat(40 - line.split(";").length));
      for (const variant of [lines, lines.map((line) => `${line};`), padded]) {
        writeFileSync(path, `${variant.join("\n")}\n`);
        const { updates } = await read([path]);
        expect(updates.map(({ time, name }) => [time, name])).toEqual(rows.map(({ time, name }) => [time, name]));
      }
    });

    it.each([
      ["xml", ""],
      ["xml", "--fcd-output.utm --fcd-output.skip-empty"],
      ["csv", ""],
      ["csv", "--fcd-output.utm"],
    ])("leaves out riders that are in a file of their own: %s %s", async (extension, flags) => {
      const persons = at(`persons.${extension}`);
      const files = [await write(config, `vehicles.${extension}`, `--person-fcd-output ${persons} ${flags}`), persons];
      for (const ordered of [files, files.toReversed()]) {
        const { updates, warnings } = await read([...ordered, config]);
        expectAtFcdPoses(updates, rows);
        expect(warnings).toEqual([]);
      }
    });

    it.each(["", "--fcd-output.attributes all"])("a mesoscopic CSV %s", async (flags) => {
      const meso = at("meso.sumocfg");
      writeFileSync(meso, readFileSync(config, "utf8").replace("<end ", '<mesosim value="true"/><end '));
      const { updates, warnings } = await read([await write(meso, "meso.csv", flags), meso]);
      expectAtFcdPoses(updates, fcdRows(await write(meso, "meso.xml")));
      expect(warnings[0]).toMatch(/meso\.csv: this is a mesoscopic run/);
    });
  },
);

describe.skipIf(NEWEST_SUMO.missing)("the newest SUMO", () => {
  it("has no rider from a person file in info, in a converted file or in the scene", async () => {
    const rows = fcdRows(await write(hill, "reference.xml"));
    const files = [at("persons.xml"), await write(hill, "vehicles.xml", `--person-fcd-output ${at("persons.xml")}`)];
    expect((await info(...files)).updates).toBe(rows.length);
    await roadstageOrFail(["convert", ...files, at("both.mcap")]);
    expectAtFcdPoses(await dump(at("both.mcap")), rows);
    expect(readFileSync(files[0], "utf8")).toMatch(/time="16\.0*">\s*<person id="rider"/);
    expectAtFcdPoses(
      (await read(files, 16)).updates,
      rows.filter(({ time }) => time === 16),
    );
  });

  it("places UTM whose first vehicle comes long after the first walker has told metres from degrees", async () => {
    const config = scenario("late", PERSON_FIRST.replace('depart="3"', 'depart="40"'));
    const { updates } = await read([await write(config, "late.csv", "--fcd-output.utm"), config]);
    expectAtFcdPoses(updates, fcdRows(await write(config, "late.xml")));
  });

  it("says that persons lie apart in a UTM log without its net", async () => {
    const { warnings } = await read([await write(hill, "utm.csv", "--fcd-output.utm"), at("hill.rou.xml")]);
    expect(warnings).toEqual([expect.stringMatching(/utm\.csv: .*vehicles in UTM.*--net/)]);
  });

  const trip = (id, depart) => `<vehicle id="${id}" depart="${depart}"><route edges="wUp"/></vehicle>`;
  const sparse = scenario("sparse", trip("early", 0) + trip("late", 48));

  it.each([
    ["xml", ""],
    ["xml", "--device.fcd.period 4"],
    ["xml", "--device.fcd.period 1 --step-length 0.3"],
    // The gap is then the first time between two steps, and only the header tells that it is one.
    ["xml", "--device.fcd.period 16"],
    ["csv", "--device.fcd.period 4"],
  ])("with skip-empty, %s %s shows whom the whole log shows", async (extension, flags) => {
    const whole = await write(sparse, "whole.xml", flags);
    const skipping = await write(sparse, `skipping.${extension}`, `${flags} --fcd-output.skip-empty`);
    const rows = fcdRows(whole);
    const leftAt = rows.findLast(({ name }) => name === "early").time;
    expect(leftAt).toBeLessThan(16);
    const namesAt = async (log, time) => (await read([log], time)).updates.map(({ name }) => name);
    for (const time of [0.5, 2.5, 6, leftAt + 1.5, leftAt + 4.5, 48])
      expect(await namesAt(skipping, time), `${time} s`).toEqual(await namesAt(whole, time));
    expect(await namesAt(skipping, 2.5)).toEqual(["early"]);
    expect(await namesAt(skipping, 40)).toEqual([]);
  });
});

it.each([
  ["vehicle", "0,b,1,50,2,50,90,car,e_0,,0", "11 cells, but the header has 9"],
  ["person", "0,b,1,50,2,50,90,car,e_0,,0", "11 cells, but the header has 9"],
  ["vehicle", "0,b,1,2", "4 cells, but the header has 9"],
])("a damaged row below a header for a %s is not taken for another kind's: %s", async (kind, row, fault) => {
  const header = ["id", "x", "y", "angle", "type", "lane", "edge", "slope"].map((name) => `${kind}_${name}`);
  writeFileSync(at("damaged.csv"), `timestep_time,${header}\n0,a,200,2,90,DEFAULT_VEHTYPE,e_0,,0\n${row}\n`);
  const { updates, warnings } = await read([at("damaged.csv")]);
  expect(updates.map(({ name }) => name)).toEqual(["a"]);
  expect(warnings[0]).toContain(`line 3: ${fault}`);
});
