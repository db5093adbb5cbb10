import { readFileSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { gunzipSync } from "node:zlib";
import { SaxesParser } from "saxes";
import { describe, expect, it } from "vitest";
import { readUpdates } from "../../src/index.js";
import { fixturePath, reopen } from "../support/host.js";
import { dump, roadstageOrFail } from "../support/processes.js";
import { temporaryFolder } from "../support/programs.js";
import { copyHill, NEWEST_SUMO, SUMOS, writeFcdWith } from "../support/sumo.js";

const folder = temporaryFolder();

async function read(path) {
  const [updates, warnings] = [[], []];
  for await (const update of readUpdates(path, { onWarning: (text) => warnings.push(text.replace(`${path}: `, "")) }))
    updates.push(update);
  return { updates, warnings, attributes: updates.map(({ attributes }) => attributes) };
}

function written(name, ...lines) {
  writeFileSync(join(folder, name), `${lines.join("\n")}\n`);
  return join(folder, name);
}

const POSE = ["id", "x", "y", "z", "angle", "slope", "type", "speed", "acceleration"];

/** By time and name, what SUMO wrote beside the pose. An empty text and SUMO's "invalid" are no value. */
function sumoAttributes(path) {
  const rows = new Map();
  let time;
  const parser = new SaxesParser();
  parser.on("opentag", ({ name, attributes: row }) => {
    if (name === "timestep") time = Number(row.time);
    const given = Object.entries(row).filter(
      ([key, text]) => !POSE.includes(key) && text !== "" && Number(text) !== -1073741824,
    );
    const typed = given.map(([key, text]) => [key, Number.isNaN(Number(text)) ? text : Number(text)]);
    rows.set(`${time} ${name === "vehicle" ? "" : `${name}:`}${row.id}`, Object.fromEntries(typed));
  });
  parser.write(readFileSync(path, "utf8")).close();
  return rows;
}

/** JSON has no negative zero. */
const plain = (value) => JSON.parse(JSON.stringify(value));

describe.each(SUMOS)("$name", (sumo) => {
  const ALL = ["--fcd-output.attributes", "all", "--fcd-output.max-leader-distance", "100"];

  it.skipIf(sumo.missing)("every attribute of its FCD survives each format", async () => {
    const config = copyHill(join(folder, "hill"));
    const fcd = await writeFcdWith(sumo, config, join(folder, "hill", "all.xml"), ...ALL);
    const expected = sumoAttributes(fcd);
    const forms = [fcd];
    for (const extension of ["mcap", "jsonl", "csv"]) {
      forms.push(join(folder, `all.${extension}`));
      await roadstageOrFail(["convert", fcd, forms.at(-1)]);
    }
    if (sumo === NEWEST_SUMO)
      for (const separator of [";", ","])
        forms.push(
          await writeFcdWith(
            sumo,
            config,
            join(folder, `sumo${forms.length}.csv`),
            ...ALL,
            "--output.column-separator",
            separator,
          ),
        );
    for (const path of forms) {
      // SUMO's own table has columns only for the kind of row that comes first.
      const updates = (await read(path)).updates.filter(({ name }) => !(path.includes("sumo") && name.includes(":")));
      expect(updates.filter(({ attributes }) => attributes.leaderID).length).toBeGreaterThan(10);
      expect(plain(updates.map(({ attributes }) => attributes)), path).toEqual(
        plain(updates.map(({ time, name }) => expected.get(`${time} ${name}`))),
      );
    }
    const { attributes } = JSON.parse((await roadstageOrFail(["info", "--json", fcd])).stdout);
    expect(attributes).toEqual(expect.arrayContaining(["lane", "edge", "pos", "odometer", "leaderGap"]));
  });
});

it.skipIf(NEWEST_SUMO.missing)(
  "the time for which a vehicle has stood is SUMO's waiting time, in any order of asking",
  async () => {
    const config = copyHill(join(folder, "hill"));
    const told = sumoAttributes(
      await writeFcdWith(NEWEST_SUMO, config, join(folder, "hill", "told.xml"), "--fcd-output.attributes", "waiting"),
    );
    const run = await reopen(
      await writeFcdWith(NEWEST_SUMO, config, join(folder, "hill", "plain.xml"), "--precision", "4"),
    );
    const pairs = [40, 12, 41, 60, 25, 26, 59].flatMap((time) => {
      const { names, attributes } = run.sceneAt(time, { attributes: ["standingTime"] });
      // SUMO does not count the time at a planned stop, which speeds alone cannot tell.
      const cars = names.map((key, slot) => [key.split("\0")[1], slot]).filter(([name]) => !/:|bus|parks/.test(name));
      return cars.map(([name, slot]) => [
        attributes.get("standingTime").values[slot],
        told.get(`${time} ${name}`).waiting,
      ]);
    });
    expect(pairs.filter(([, waiting]) => waiting > 2).length).toBeGreaterThan(1);
    expect(pairs.map(([ours]) => ours)).toEqual(pairs.map(([, waiting]) => waiting));
  },
);

describe("a table's further columns", () => {
  it("are attributes, each of the kind that its cells have", async () => {
    const { attributes, warnings } = await read(
      written(
        "more.csv",
        ";time;id;x;y;Lane ID;soc (%);plate;charging;run;note",
        "0;0;a;0,5;0;2;80,5;007;TRUE;first;=1+1",
        "1;1;a;1,5;0;ramp;NaN;12;false;first;",
      ),
    );
    expect(attributes).toEqual([
      { "Lane ID": "2", "soc (%)": 80.5, plate: "007", charging: true, run: "first", note: "=1+1" },
      { "Lane ID": "ramp", plate: "12", charging: false, run: "first" },
    ]);
    expect(warnings).toEqual([]);
  });

  it("name the line at which one changes its kind, and lose no pose", async () => {
    const rows = Array.from({ length: 120_000 }, (_, time) => `${time},a,${time},0,${time === 119_000 ? "full" : 5}`);
    const path = join(folder, "late.csv");
    writeFileSync(path, ["time,name,x,y,load", ...rows, ""].join("\n"));
    const { stdout, stderr } = await roadstageOrFail(["info", "--json", path]);
    expect(JSON.parse(stdout).updates).toBe(120_000);
    expect(stderr).toContain('late.csv: line 119002: the attribute "load" of "a" is text, but was a number before');
  });

  it("are written so that a spreadsheet runs none, and one that comes late is kept", async () => {
    const early = Array.from({ length: 51 }, (_, time) =>
      JSON.stringify({
        time,
        complete: true,
        vehicles: Array.from({ length: 1000 }, (_, name) => ({
          name,
          position: [time, name],
          attributes: { note: "=1+1" },
        })),
      }),
    );
    const late = JSON.stringify({
      time: 51,
      complete: true,
      vehicles: [{ name: 0, position: [0, 0], attributes: { late: 4 } }],
    });
    const csv = join(folder, "late.csv");
    await roadstageOrFail(["convert", written("late.jsonl", ...early, late), csv]);
    const [header, first] = readFileSync(csv, "utf8")
      .split("\n", 2)
      .map((line) => line.split(","));
    expect(first[header.indexOf("note")]).toBe("'=1+1");
    expect((await dump(csv, "--at", 51))[0].attributes).toEqual({ note: "=1+1", late: 4 });
  });
});

describe("in messages", () => {
  const update = (time, attributes, more) =>
    JSON.stringify({ name: "a", time, position: [time, 0], attributes, ...more });

  it("a value holds until the next, is not interpolated, and null clears it, in whatever order the lines are", async () => {
    const path = written(
      "held.jsonl",
      update(2, { soc: 60 }),
      update(0, { soc: 80, lane: "e" }),
      update(1),
      update(3, { lane: null }),
    );
    expect((await read(path)).attributes).toEqual([
      { soc: 80, lane: "e" },
      { soc: 80, lane: "e" },
      { soc: 60, lane: "e" },
      { soc: 60 },
    ]);
    expect((await dump(path, "--at", 1.9))[0].attributes).toEqual({ soc: 80, lane: "e" });
  });

  it("a change of kind and a faulty shape are named by line, and cost nothing else", async () => {
    const shapes = {
      good: { kind: "circle", points: [[0, 0]], radius: 2 },
      bad: { kind: "polygon", points: [[0, 0]] },
    };
    const path = written(
      "faults.jsonl",
      update(0, { soc: 80 }),
      update(1, { soc: "low", n: 1 }),
      update(2, undefined, { shapes }),
    );
    const { attributes, warnings } = await read(path);
    expect(attributes).toEqual([{ soc: 80 }, { n: 1 }, { n: 1 }]);
    expect(warnings).toEqual([
      'line 2: the attribute "soc" of "a" is text, but was a number before; such values are left out',
      "line 3: shapes.bad.points: a polygon needs at least 3",
    ]);
    expect((await dump(path, "--shapes")).at(-1)).toEqual({
      controller: "faults",
      time: 2,
      shapes: { good: shapes.good },
    });
  });

  it("dump prints events only when asked, and says that there are some", async () => {
    const events = [{ kind: "note", text: "episode 3", vehicles: ["a"], position: [10, 2] }];
    const path = written("events.jsonl", update(0, undefined, { events }));
    const { stdout, stderr } = await roadstageOrFail(["dump", path]);
    expect([stdout.trim().split("\n").length, stderr]).toEqual([1, "the run has events too; --events prints them\n"]);
    expect((await dump(path, "--events", "--at", 0))[1]).toEqual({ controller: "events", time: 0, events });
  });
});

it.each(["v2.dat.gz", "v4.dat.gz", "csv.gz"])(
  "esmini's hill-bend.%s gives the lane, s and t of its CSV log",
  async (form) => {
    const lines = gunzipSync(readFileSync(fixturePath("esmini", "hill-bend.csv.gz")))
      .toString()
      .split("\n");
    const header = lines.find((line) => line.startsWith("Index")).split(", ");
    const row = lines.map((line) => line.split(", ")).find((cells) => Number(cells[1]) === 1);
    const cell = (title) => row[header.findIndex((name) => name.startsWith(`#1 ${title}`))];
    const { attributes } = (await dump(fixturePath("esmini", `hill-bend.${form}`), "--at", 1)).find(
      ({ name }) => name === "Ego",
    );
    expect(attributes).toEqual({
      ...(form === "csv.gz" ? {} : { road: "1" }),
      lane: cell("lane_id"),
      s: expect.closeTo(Number(cell("Distance_Travelled")), 2),
      t: expect.closeTo(Number(cell("Lateral_Distance")), 2),
    });
  },
);
