import { readFileSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { beforeAll, describe, expect, it } from "vitest";
import { startHost } from "../support/host.js";
import { elementsOf, plotRows, runArterial, textsOf } from "../support/plots.js";
import { roadstage, roadstageOrFail, until } from "../support/processes.js";
import { temporaryFolder } from "../support/programs.js";
import { SUMOS, SYSTEM_SUMO } from "../support/sumo.js";

const root = temporaryFolder();
const ROUTE = "WA,AB,BE";
const read = (path, tag) => elementsOf(readFileSync(path, "utf8")).filter((element) => element.tag === tag);
const keyOf = ({ time, name, id }) => `${Number(time)} ${name ?? id}`;

/** A copy of an FCD file without some attributes. */
function without(fcd, names) {
  const path = fcd.replace(/\.xml$/, `-${names.length}.xml`);
  writeFileSync(path, readFileSync(fcd, "utf8").replace(new RegExp(` (${names.join("|")})="[^"]*"`, "g"), ""));
  return path;
}

/** In metres. At a lane's sharp corner, a pose may fit the piece before it better. */
function expectClose(errors) {
  expect(errors.filter((error) => !(Math.abs(error) < 0.5))).toEqual([]);
  expect(errors.filter((error) => Math.abs(error) > 0.02).length).toBeLessThan(errors.length / 100);
}

describe.each(SUMOS)("plots beside $name", (sumo) => {
  const folder = join(root, String(SUMOS.indexOf(sumo)));
  let [fcd, poses, vehicles] = ["", "", []];
  beforeAll(async () => {
    if (sumo.missing) return;
    const ssm = ["probability", "1", "measures", "TTC TGAP", "thresholds", "8 100", "file", join(folder, "ssm.xml")];
    ({ fcd } = await runArterial(
      ...[folder, sumo, "--fcd-output.max-leader-distance", "100"],
      ...ssm.map((word, at) => (at % 2 ? word : `--device.ssm.${word}`)),
    ));
    poses = without(fcd, ["lane", "pos", "leaderID", "leaderGap", "leaderSpeed"]);
    vehicles = read(fcd, "vehicle");
  });

  it.skipIf(sumo.missing)("has the route's own traffic at SUMO's positions, with and without its lanes", async () => {
    const lengths = new Map(
      read(join(folder, "arterial.net.xml"), "lane").map(({ id, length }) => [id, Number(length)]),
    );
    const lanes = ["WA_0", ":A_6_0", "AB_0", ":B_3_0", "BE_0"];
    const startOf = (lane) => lanes.slice(0, lanes.indexOf(lane)).reduce((sum, id) => sum + lengths.get(id), 0);
    const expected = new Map(vehicles.filter(({ lane }) => lanes.includes(lane)).map((row) => [keyOf(row), row]));
    for (const rows of await Promise.all([
      plotRows("time-space", fcd, "--route", ROUTE),
      plotRows("time-space", poses, "--follow", "east.0"),
    ])) {
      // By its pose, one that turns off may still be at the very end of its lane.
      const own = rows.filter((row) => expected.has(keyOf(row)) || Math.abs(row.distance - lengths.get("WA_0")) > 0.02);
      expect(own.map(keyOf).sort()).toEqual([...expected.keys()].sort());
      expectClose(
        own.map((row) => row.distance - startOf(expected.get(keyOf(row)).lane) - expected.get(keyOf(row)).pos),
      );
      expect(own.filter((row) => !(Math.abs(row.speed - expected.get(keyOf(row)).speed) < 0.001))).toEqual([]);
    }
  });

  it.skipIf(sumo.missing)("finds SUMO's leader, gap, time gap and TTC from poses alone", async () => {
    const names = ["east.0", "east.1", "east.2", "east.3", "turn.0"];
    const rows = await plotRows("vehicle", poses, "--follow", names.join(), "--values", "gap,headway,ttc");
    const byKey = new Map(rows.map((row) => [keyOf(row), row]));
    // SUMO also names those that cross a junction ahead.
    const led = vehicles.filter(
      ({ id, leaderID, leaderGap }) => names.includes(id) && /^(east|truck)/.test(leaderID) && leaderGap < 100,
    );
    expect(led.length).toBeGreaterThan(400);
    expect(led.filter((row) => byKey.get(keyOf(row)).leader !== row.leaderID)).toEqual([]);
    expectClose(led.map((row) => byKey.get(keyOf(row)).gap - row.leaderGap));
    const ssm = join(folder, "ssm.xml");
    // Type 2 is "ego follows foe".
    const conflicts = read(ssm, "minTTC").filter(
      (one) => one.type === "2" && byKey.get(keyOf({ ...one, name: one.ego }))?.leader === one.foe,
    );
    expect(conflicts.length).toBeGreaterThan(2);
    for (const { time, ego, value } of conflicts)
      expect(Math.abs(byKey.get(keyOf({ time, name: ego })).ttc - value)).toBeLessThan(0.05);
    const { time, value } = read(ssm, "minTGAP").find(({ ego }) => ego === "east.0");
    expect(byKey.get(keyOf({ time, name: "east.0" })).headway).toBeCloseTo(Number(value), 1);
  });

  it.skipIf(sumo.missing)("has edgeData's numbers in the fundamental diagram", async () => {
    const rows = await plotRows("fundamental", fcd, "--route", ROUTE, "--period", 40);
    const edges = read(join(folder, "edges.xml"), "edge").filter(
      ({ id, sampledSeconds }) => ROUTE.split(",").includes(id) && sampledSeconds > 0,
    );
    expect(rows.map(({ begin, edge }) => `${begin} ${edge}`).sort()).toEqual(
      edges.map(({ begin, id }) => `${Number(begin)} ${id}`).sort(),
    );
    for (const { begin, id, speed, density, overlapDensity = density } of edges.filter(
      (one) => one.sampledSeconds > 30,
    )) {
      const row = rows.find((one) => one.begin === Number(begin) && one.edge === id);
      expect(Math.abs(row.speed / speed - 1)).toBeLessThan(0.04);
      expect(Math.abs(row.density / overlapDensity - 1)).toBeLessThan(0.04);
      expect(Math.abs(row.flow / (3.6 * speed * density) - 1)).toBeLessThan(0.1);
    }
  });
});

describe.skipIf(SYSTEM_SUMO.missing)("plots of a SUMO log", () => {
  let [plan, other] = [];
  beforeAll(async () => {
    [plan, other] = await Promise.all([
      runArterial(join(root, "plan")),
      runArterial(join(root, "other"), SYSTEM_SUMO, "--tls.all-off"),
    ]);
  });
  const chartOf = async (host, request) => {
    await until(() => host.viewer.current.reading.size === 0);
    return until(async () => {
      const answer = await host.post("plot", { ...request, size: { width: 800, height: 400 } });
      return answer.progress === 1 && answer;
    });
  };

  it("gives each run a panel, with the states of the route's own links at their stop lines", async () => {
    const host = await startHost(root, [plan.tls, plan.fcd, other.fcd, other.tls]);
    const { chart, notes } = await chartOf(host, { kind: "time-space", route: ["WA", "AB"], to: 60 });
    expect(chart.panels.map(({ title }) => title)).toEqual(["plan/fcd.xml", "other/fcd.xml"]);
    // The net's program for link 6 of A, at the end of WA.
    const bands = chart.panels[0].bands.filter(({ y }) => y === 192.8);
    expect(bands.map(({ from, to, aspect }) => `${from} ${to} ${aspect}`)).toEqual([
      "0 17 green",
      "17 20 amber",
      "20 40 red",
      "40 57 green",
      "57 60 amber",
    ]);
    expect([chart.panels[1].bands, notes]).toEqual([[], []]);
    expect(chart.panels[0].landmarks.map(({ label }) => label)).toEqual(["Mill & <Lane>", "B"]);
  });

  it("takes the side of the street that leads from the first click to the second", async () => {
    const host = await startHost(root, [plan.fcd]);
    await until(() => host.viewer.current.reading.size === 0);
    const pick = (start, end) => host.post("route", { start, end, tolerance: 1, at: 0 });
    expect(await pick([50.5, 1.6], [150.5, 1.6])).toEqual({ edges: ["WA"], distance: [50, 151] });
    expect((await pick([500, 58], [50, -2])).edges).toEqual(["-BE", "-AB", "-WA"]);
    await expect(pick([200, -80], [50, 0])).rejects.toThrow(/no way leads from "AS" to "-?WA"/);
    await expect(pick([50, 0], [50, 90])).rejects.toThrow("the second point is on no road");
  });

  it("draws axes with units, a legend, and a street's name as text", async () => {
    const out = join(root, "diagram.svg");
    await roadstageOrFail(["plot", "time-space", plan.tls, plan.fcd, "--follow", "truck", "--out", out]);
    expect(textsOf(readFileSync(out, "utf8"))).toEqual(
      expect.arrayContaining(["Time (s)", "Distance (m)", "Speed (km/h)", "red light", "truck", "Mill & <Lane>"]),
    );
  });

  it("never picks silently between two runs", async () => {
    const both = ["vehicle", plan.fcd, other.fcd, "--values", "speed", "--follow"];
    const [refused, rows] = await Promise.all([
      roadstage(["plot", ...both, "east.1"]),
      plotRows(...both, "other/fcd.xml/east.1"),
    ]);
    expect(refused.stderr).toContain('write "plan/fcd.xml/east.1" or "other/fcd.xml/east.1"');
    expect(rows.map(({ time, speed, run }) => [time, speed, run])).toEqual(
      read(other.fcd, "vehicle")
        .filter(({ id }) => id === "east.1")
        .map(({ time, speed }) => [Number(time), expect.closeTo(Number(speed), 2), "other/fcd.xml"]),
    );
  });

  it("refuses a request with what there is", async () => {
    const host = await startHost(root, [plan.fcd]);
    const faultOf = async (request) => (await chartOf(host, request)).fault;
    const along = (...route) => faultOf({ kind: "time-space", route });
    expect(await along("WA", "XY")).toMatch(/has no edge "XY" for vehicles; "WA" leads to AS, AB$/);
    expect(await along("WA_0")).toMatch(/that is a lane of "WA"$/);
    expect(await along("AS", "WA")).toBe('the route breaks between "AS" and "WA": "AS" leads nowhere');
    expect(await faultOf({ kind: "vehicle", follow: ["eas"] })).toMatch(
      /^no vehicle is called "eas"; there are east\.0, east\.1/,
    );
    expect(await faultOf({ kind: "vehicle", follow: ["truck"], values: ["sped"] })).toMatch(
      /no value "sped"; there are speed, .*lane/,
    );
    const { status, stderr } = await roadstage(["plot", "fundamental", plan.fcd, "--route", "WA,BE"]);
    expect([status, stderr]).toEqual([1, 'error: the route breaks between "WA" and "BE": a way between them is AB\n']);
  });
});
