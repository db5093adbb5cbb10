import { readFileSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { beforeAll, describe, expect, it } from "vitest";
import { ROADS } from "../support/host.js";
import { csvRows, meandataRows } from "../support/meandata.js";
import { roadstage, roadstageOrFail, runOrFail } from "../support/processes.js";
import { programPath, temporaryFolder } from "../support/programs.js";
import { SUMOS, SYSTEM_SUMO } from "../support/sumo.js";

const folder = temporaryFolder();
const write = (name, text) => {
  writeFileSync(join(folder, name), text);
  return join(folder, name);
};
const measure = async (...words) => csvRows((await roadstageOrFail(["measure", ...words])).stdout);

/** The median and the 90th percentile of the relative error. */
function errorsOf(pairs, name) {
  const errors = pairs.map(([ours, theirs]) => Math.abs(ours[name] / theirs[name] - 1)).sort((a, b) => a - b);
  return [0.5, 0.9].map((share) => errors[Math.floor(share * errors.length)]);
}

describe.each(SUMOS)("measure, beside the edgeData of $name", (sumo) => {
  const at = (name) => join(folder, `${SUMOS.indexOf(sumo)}-${name}`);
  const isMissing = sumo.missing || SYSTEM_SUMO.missing;
  beforeAll(async () => {
    if (isMissing) return;
    const spider = "--spider --spider.arm-number 5 --spider.circle-number 3 --spider.space-radius 120";
    const options = `${spider} -L 2 -j traffic_light --no-turnarounds -W`.split(" ");
    await runOrFail(programPath("netgenerate"), [...options, "-o", at("net.xml")]);
    const rim = ["D1", "D2", "D3", "D4", "D5"];
    const flows = rim.flatMap((from, index) =>
      [2, 3].map(
        (step) =>
          `<flow id="${from}.${step}" type="${step > 2 && index < 2 ? "bus" : "DEFAULT_VEHTYPE"}" end="400" period="7" fromJunction="${from}" toJunction="${rim[(index + step) % 5]}" departLane="best"/>`,
      ),
    );
    writeFileSync(at("rou.xml"), `<routes><vType id="bus" vClass="bus"/>${flows.join("")}</routes>`);
    writeFileSync(
      at("add.xml"),
      `<additional><edgeData id="e" file="${at("edges.xml")}"/><laneData id="l" period="200" file="${at("lanes.xml")}"/></additional>`,
    );
    const files = ["-n", at("net.xml"), "-r", at("rou.xml"), "-a", at("add.xml"), "--fcd-output", at("fcd.xml")];
    // A vehicle that enters an edge and is teleported off it in one step is in no FCD.
    await runOrFail(
      sumo.program,
      [...files, "--collision.action", "none", "--junction-taz", "-e", "400", "-X", "never"],
      { env: sumo.env },
    );
    writeFileSync(at("poses.xml"), readFileSync(at("fcd.xml"), "utf8").replace(/ (lane|pos)="[^"]*"/g, ""));
  });

  it.skipIf(isMissing).for(["fcd.xml", "poses.xml"])("gives its counts, speeds and seconds from %s", async (log) => {
    const ours = new Map((await measure(at(log))).map((row) => [row.edge, row]));
    const busy = meandataRows(at("edges.xml")).filter(({ sampledSeconds }) => sampledSeconds >= 200);
    const pairs = busy.map((theirs) => [ours.get(theirs.id), theirs]);
    expect(pairs.length).toBeGreaterThan(15);
    const counts = (side) => pairs.map((pair) => [pair[1].id, pair[side].entered + pair[side].departed]);
    expect(counts(0)).toEqual(counts(1));
    for (const name of ["speed", "sampledSeconds", "density"]) {
      const [median, high] = errorsOf(pairs, name);
      expect(median, name).toBeLessThan(0.04);
      expect(high, name).toBeLessThan(0.1);
    }
    const waits = pairs.filter(([, theirs]) => theirs.waitingTime > 100);
    expect(errorsOf(waits, "waitingTime")[1]).toBeLessThan(0.1);
  });

  it.skipIf(isMissing)("writes lanes and periods as meandata", async () => {
    await roadstageOrFail(["measure", at("fcd.xml"), "--lanes", "--period", 200, "--out", at("ours.xml")]);
    const ours = new Map(meandataRows(at("ours.xml")).map((row) => [`${row.begin} ${row.id}`, row]));
    const busy = meandataRows(at("lanes.xml")).filter(({ sampledSeconds }) => sampledSeconds >= 200);
    const pairs = busy.map((theirs) => [ours.get(`${theirs.begin} ${theirs.id}`), theirs]);
    expect(new Set(busy.map(({ begin }) => begin))).toEqual(new Set([0, 200]));
    for (const name of ["speed", "sampledSeconds"]) expect(errorsOf(pairs, name)[1], name).toBeLessThan(0.1);
  });
});

it.skipIf(SYSTEM_SUMO.missing)("measure has SUMO's figures for edges that are passed within a step", async () => {
  // From A to D, the way over the short edges has more links than the one over X, which no vehicle takes.
  const nodes = { S: [-100, 0], A: [0, 0], B: [12, 0], C: [15, 0], D: [27, 0], X: [13.5, -10], E: [140, 0] };
  const rows = Object.entries(nodes).map(([id, [x, y]]) => `<node id="${id}" x="${x}" y="${y}" radius="5"/>`);
  const edge = (id) =>
    `<edge id="${id}" from="${id[0]}" to="${id[1]}" ${["SA", "DE"].includes(id) ? "" : 'length="0.5"'}/>`;
  const route = ["SA", "AB", "BC", "CD", "DE"];
  const [net, fcd, theirs] = ["short.net.xml", "short.xml", "short-edges.xml"].map((name) => join(folder, name));
  const { program, env } = SYSTEM_SUMO;
  const edges = write("short.edg.xml", `<edges>${[...route, "AX", "XD"].map(edge).join("")}</edges>`);
  await runOrFail(
    "netconvert",
    ["-n", write("short.nod.xml", `<nodes>${rows.join("")}</nodes>`), "-e", edges, "-o", net],
    { env },
  );
  const flow = `<flow id="f" end="100" period="5"><route edges="${route.join(" ")}"/></flow>`;
  const additional = write("short.add.xml", `<additional><edgeData id="e" file="${theirs}"/>${flow}</additional>`);
  await runOrFail(program, ["-n", net, "-a", additional, "--fcd-output", fcd], { env });
  const ours = new Map((await measure(fcd)).map((row) => [row.edge, row]));
  expect([...ours.keys()].sort()).toEqual(route.toSorted());
  for (const { id, entered, sampledSeconds } of meandataRows(theirs).filter(({ id }) => route.includes(id))) {
    expect(ours.get(id).entered, id).toBe(entered);
    expect(Math.abs(ours.get(id).sampledSeconds / sampledSeconds - 1), id).toBeLessThan(0.1);
  }
});

describe("measure", () => {
  /** Along AB_0, which is 116 m long, at 10 m/s from x = 10. */
  const driving = (name, y) => Array.from({ length: 10 }, (_, time) => `${time},${name},${10 + 10 * time},${y},0,10`);
  const log = (name, ...rows) => write(name, ["time,name,x,y,heading,speed", ...rows.flat(), ""].join("\n"));

  it("follows the definitions, in the interface's columns", async () => {
    const { stdout } = await roadstageOrFail(["measure", log("one.csv", driving("a", -4.8)), "--net", ROADS.lane]);
    expect(stdout).toMatch(/^begin,end,edge,sampledSeconds,speed,density,flow,waitingTime,entered,departed,/);
    const [row, ...others] = csvRows(stdout);
    expect(others).toEqual([]);
    expect(row).toMatchObject({ begin: 0, end: 9, edge: "AB", sampledSeconds: 9, speed: 10, entered: 0, departed: 1 });
    expect(row.density).toBeCloseTo(1 / 0.116, 2);
    expect(row.flow).toBeCloseTo(row.density * 36, 1);
  });

  it("keeps two runs apart, and keeps to --from and --to", async () => {
    const logs = [log("first.csv", driving("a", -4.8)), log("second.csv", driving("a", -4.8), driving("b", -1.6))];
    const rows = await measure(...logs, "--net", ROADS.lane, "--from", 2, "--to", 6);
    expect(rows.map(({ run, begin, end, sampledSeconds }) => [run, begin, end, sampledSeconds]).sort()).toEqual([
      ["first.csv", 2, 6, 4],
      ["second.csv", 2, 6, 8],
    ]);
  });

  it("counts the vehicles that match no lane, and names a missing road", async () => {
    const path = log("stray.csv", driving("a", -4.8), driving("lost", 300));
    const { stderr } = await roadstageOrFail(["measure", path, "--net", ROADS.lane]);
    expect(stderr).toMatch(/1 vehicle matched no lane of .*n.net.xml in 10 of 20 samples.*lost/);
    expect(await roadstage(["measure", path])).toMatchObject({
      status: 1,
      stderr: expect.stringMatching(/stray.csv: roads cannot be measured without a road/),
    });
  });
});
