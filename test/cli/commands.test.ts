import { existsSync, linkSync, mkdirSync, readdirSync, readFileSync, utimesSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import Papa from "papaparse";
import { describe, expect, it } from "vitest";
import { vehicleDataUpdateSchema } from "../../src/index.js";
import { CLI, dump, info, roadstage, roadstageOrFail, run } from "../support/processes.js";
import { lacks, ROOT, temporaryFolder } from "../support/programs.js";

const folder = join(temporaryFolder(), "mein Läufe");
mkdirSync(folder);
const at = (name) => join(folder, name);
const written = (name, content) => {
  writeFileSync(at(name), content);
  return at(name);
};
const NET = join(ROOT, "test", "fixtures", "hill", "hill.net.xml");
const RUN = written("run.csv", "time,name,x,y,type\n0,=1+1,200,0,golf\n2,=1+1,220,0,golf\n1,b,0,0,\n3,b,0,8,\n");

describe("the command line", () => {
  it("says when --offset or --drape names no controller, or would swallow a file", async () => {
    const stderrOf = async (...flags) => (await roadstageOrFail(["dump", RUN, "--at", 1, ...flags])).stderr;
    expect(await stderrOf("--offset", "rnu=1", "--drape", "sumo")).toBe(
      'warning: --offset: no controller is called "rnu"; there are run\n' +
        'warning: --drape: no controller is called "sumo"; there are run\n',
    );
    expect(await stderrOf("--offset", "run=1", "--drape", "run")).toMatch(
      /^warning: .*run.csv: nothing is draped, since there is no road\n$/,
    );
    expect(await roadstage(["dump", "--drape", NET, RUN])).toMatchObject({
      status: 2,
      stderr: expect.stringContaining("put --drape after the files"),
    });
  });

  it("info counts distinct vehicles", async () => {
    expect(await info(RUN)).toEqual({
      format: "csv",
      attributes: [],
      start: 0,
      end: 3,
      frames: 4,
      runs: 1,
      vehicles: 2,
      updates: 4,
      controllers: ["run"],
      warnings: [],
    });
    expect(await info(NET)).toMatchObject({
      format: "sumo-net",
      lanes: readFileSync(NET, "utf8").split("<lane ").length - 1,
      signals: 1,
    });
  });

  it("dump --at interpolates each vehicle between its own samples, as valid updates", async () => {
    const updates = await dump(RUN, "--at", 1.5);
    expect(updates.toSorted((a, b) => a.position.y - b.position.y)).toMatchObject([
      {
        name: "=1+1",
        time: 1.5,
        position: { x: 215, y: 0 },
        definition: "VW_Golf_150PS",
        asset: "hatchback",
        matchedBy: "type",
      },
      { name: "b", position: { x: 0, y: 2 }, matchedBy: "default" },
    ]);
    for (const update of updates) vehicleDataUpdateSchema.parse(update);
    expect(await dump(RUN, "--at", 2.5)).toMatchObject([{ name: "b" }]);
  });

  it("puts two runs of one name into one scene, and --offset moves one", async () => {
    mkdirSync(at("other"));
    const updates = await dump(RUN, written("other/run.csv", readFileSync(RUN)), "--offset", "run-2=1", "--at", 1.5);
    expect(updates.filter(({ name }) => name !== "b")).toMatchObject([
      { controller: "run", time: 1.5, position: { x: 215 } },
      { controller: "run-2", time: 0.5, position: { x: 205 } },
    ]);
  });

  it("convert keeps a formula as text, and reads it back unchanged", async () => {
    await roadstageOrFail(["convert", "run.csv", "out.csv"], { cwd: folder });
    const cells = Papa.parse(readFileSync(at("out.csv"), "utf8")).data.flat();
    expect(cells.filter((cell) => cell.includes("1+1"))).toEqual(["'=1+1", "'=1+1"]);
    expect(await dump(at("out.csv"))).toEqual(await dump(RUN));
  });

  it("convert overwrites no input, and leaves nothing when it fails", async () => {
    linkSync(RUN, at("alias.csv"));
    expect(await roadstage(["convert", RUN, at("alias.csv")])).toMatchObject({
      status: 1,
      stderr: expect.stringContaining("is an input"),
    });
    const before = readdirSync(folder).length + 1;
    expect(
      (await roadstage(["convert", written("yaw.csv", "t,id,x,y,yaw\n0,a,0,0,1\n1,a,9,9,45\n"), at("half.mcap")]))
        .status,
    ).toBe(1);
    expect(readdirSync(folder)).toHaveLength(before);
  });

  it("resolve gives both Golfs one asset", async () => {
    const resolve = async (...flags) => JSON.parse((await roadstageOrFail(["resolve", "--json", ...flags])).stdout);
    expect(await resolve("--name", "vw_golf_150ps")).toMatchObject({
      definition: "VW_Golf_150PS",
      asset: "hatchback",
      matchedBy: "name",
    });
    expect(await resolve("--type", "VW_Golf_GTI_245PS")).toMatchObject({ asset: "hatchback", matchedBy: "type" });
    expect(await resolve("--box", "12,2.5,3")).toMatchObject({ asset: "bus", matchedBy: "box" });
  });

  it("definitions check passes the shipped table, lists faults, and says when the user's copy is used", async () => {
    expect((await roadstageOrFail(["definitions", "check"])).stdout.trim().split("\n").length).toBeGreaterThan(25);
    written("vehicles.csv", "name,asset\na,bus\nb,zeppelin\n");
    expect(await roadstage(["definitions", "check"], { env: { ROADSTAGE_HOME: folder } })).toMatchObject({
      status: 1,
      stderr: expect.stringMatching(/your own definition table[\s\S]*vehicles\.csv: line 3: asset/),
    });
  });

  it("road writes the file's own centre lines, and a mesh", async () => {
    await roadstageOrFail(["road", NET, at("road.json")]);
    const shape = /<lane id="nUp_1".* shape="(.+?)"/.exec(readFileSync(NET, "utf8"))[1];
    const points = shape.split(" ").map((point) => [...point.split(",").map(Number), 0].slice(0, 3));
    expect(JSON.parse(readFileSync(at("road.json"), "utf8")).lanes.find(({ id }) => id === "nUp_1")).toMatchObject({
      road: "nUp",
      points,
    });
    await roadstageOrFail(["road", NET, at("road.glb")]);
    expect(readFileSync(at("road.glb")).toString("latin1", 0, 4)).toBe("glTF");
  });

  it("warns that a folder's recording is older than its scenario", async () => {
    await roadstageOrFail(["example", "near-miss", "edited"], { cwd: folder });
    const warnings = async () => (await roadstageOrFail(["events", at("edited")])).stderr;
    expect(await warnings()).toBe("");
    utimesSync(at("edited/near-miss.dat"), 0, 0);
    expect(await warnings()).toMatch(/near-miss\.dat is replayed, and .*near-miss\.xosc has changed since/);
  });

  it("example copies a scenario out, also twice, and overwrites no change", async () => {
    expect((await roadstageOrFail(["example"])).stdout).toContain("sumo-town\n");
    await roadstageOrFail(["example", "sumo-town"], { cwd: folder });
    expect(existsSync(at("sumo-town/town.sumocfg"))).toBe(true);
    await roadstageOrFail(["example", "sumo-town"], { cwd: folder });
    writeFileSync(at("sumo-town/town.sumocfg"), "mine");
    expect(await roadstage(["example", "sumo-town"], { cwd: folder })).toMatchObject({
      status: 1,
      stderr: expect.stringContaining("another town.sumocfg"),
    });
    expect(readFileSync(at("sumo-town/town.sumocfg"), "utf8")).toBe("mine");
  });

  it.each([
    [["info", "gone.xml"], 1, /gone\.xml: no such file/],
    [["dump", written("empty.csv", "")], 1, /empty\.csv: the file is empty/],
    [["dump", NET], 1, /not a recording/],
    [["gone.sumocfg", "--serve", "--broker-port", 0], 1, /gone\.sumocfg: no such file/],
    [["screenshot", RUN, "--at", 9, "--out", at("x.png")], 1, /outside the run/],
    [["info"], 2, /missing required argument/],
    [["dump", RUN, "--at", "soon"], 2, /Expected seconds/],
    [["convert", RUN, "out.docx"], 2, /\.mcap/],
    [["screenshot", RUN, "--size", "9000x9000", "--out", "x.png"], 2, /8192/],
  ])("%j ends with %i and no stack trace", async (cliArguments, status, message) => {
    const result = await roadstage(cliArguments);
    expect(result).toMatchObject({ status, stdout: "", stderr: expect.stringMatching(message) });
    expect(result.stderr).not.toMatch(/^\s+at /m);
  });

  it("takes paths from where the user typed under npm start", async () => {
    const { stdout } = await run(process.execPath, ["scripts/start.mjs", "info", "run.csv", "--json"], {
      cwd: ROOT,
      env: { INIT_CWD: folder },
    });
    expect(JSON.parse(stdout).updates).toBe(4);
  });

  it.skipIf(lacks("sh"))("stops quietly when the reader of its output has had enough", async () => {
    const long = written(
      "long.csv",
      `time,name,x,y\n${Array.from({ length: 5000 }, (_, t) => `${t},a,${t},0`).join("\n")}`,
    );
    expect(await run("sh", ["-c", '"$0" "$1" dump "$2" | head -c 1', process.execPath, CLI, long])).toMatchObject({
      stdout: "{",
      stderr: "",
    });
  });
});
