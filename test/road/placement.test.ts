import { readFileSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { describe, expect, it } from "vitest";
import { connectPlayer, readUpdates } from "../../src/index.js";
import { lonLatToRoad, NO_PROJECTION } from "../../src/road/index.js";
import { fixturePath, startHost } from "../support/host.js";
import { roadstage, roadstageOrFail, until } from "../support/processes.js";
import { temporaryFolder } from "../support/programs.js";

const folder = temporaryFolder();
const at = (...parts) => fixturePath("placement", ...parts);
const FLAT = at("half-buried", "road.xodr");

function table(...rows) {
  const path = join(folder, "t.csv");
  writeFileSync(path, rows.join("\n"));
  return path;
}

async function open(path, options) {
  const [updates, warnings] = [[], []];
  for await (const update of readUpdates(path, { ...options, onWarning: (text) => warnings.push(text) }))
    updates.push(update);
  const positions = updates.map(({ position: { x, y, z } }) => [x, y, z].map((value) => Number(value.toFixed(2)) + 0));
  return { updates, positions, warnings };
}

describe("a geoReference", () => {
  it("puts a point where PROJ does, in every form", () => {
    const misses = JSON.parse(readFileSync(at("projections.json"), "utf8")).flatMap(([proj, lon, lat, x, y]) => {
      const [east, north] = lonLatToRoad({ projection: { ...NO_PROJECTION, proj } })?.(lon, lat) ?? [];
      const gap = Math.hypot(east - x, north - y);
      // PROJ chooses among several shifts between two datums, which differ by about a metre.
      return gap < (/^EPSG:\d+$/.test(proj) ? 2 : 0.01) ? [] : [`${proj.slice(0, 60)}: ${gap}`];
    });
    expect(misses).toEqual([]);
  });

  it("with exponents places a GPS track, and one that is not known is named", async () => {
    const [gps, net] = ["gps.csv", "road.xodr"].map((name) => at("georeference-exponent", name));
    expect((await open(gps, { net })).positions[0]).toEqual([14.63, 0, 0]);
    writeFileSync(join(folder, "odd.xodr"), readFileSync(net, "utf8").replace(/\+lat_0.*e\+0/, "EPSG:99999"));
    await expect(open(gps, { net: join(folder, "odd.xodr") })).rejects.toThrow(/"EPSG:99999" is not understood/);
  });
});

describe("vehicles land on their road", () => {
  it.each([
    ["fcd-on-xodr-ignores-net", -301.75],
    ["xodr-offset-from-netconvert", -1.75],
  ])("%s", async (name, y) => {
    expect(await open(at(name, "fcd.xml"), { net: at(name, "road.xodr") })).toMatchObject({
      positions: [[17.5, y, 0]],
      warnings: [],
    });
  });

  it("from degrees, by an offset with netconvert's sign", async () => {
    // pyproj's for 20 m and 30 m along the lane.
    const gps = table("time,name,lon,lat", "0,a,8.0002603044,48.9999818043", "1,a,8.0003970029,48.9999829888");
    const { positions } = await open(gps, { net: at("xodr-offset-from-netconvert", "road.xodr") });
    expect(positions).toEqual([
      [20, -1.75, 0],
      [30, -1.75, 0],
    ]);
  });

  it("by --drape, on it and beside it, which says what it left", async () => {
    const rows = ["0,on,10,-2,3,car", "0,beside,10,5,3,pedestrian", "0,far,10,90,3,car", "0,flies,10,-2,30,drone"];
    const { positions, warnings } = await open(table("time,name,x,y,z,class", ...rows), { net: FLAT, drape: true });
    expect(positions.map(([, , z]) => z)).toEqual([0, 0, 3, 30]);
    expect(warnings).toEqual([
      expect.stringMatching(/about 34% of the positions are not draped, since they are over 15 m/),
    ]);
  });
});

describe("vehicles that miss their road", () => {
  const FAR = [at("off-the-road", "t.csv"), "--net", at("off-the-road", "road.net.xml")];

  it.each([["dump"], ["info"], ["convert", join(folder, "far.mcap")], ["measure"], ["events"]])(
    "are told of by %s",
    async (command, ...more) => {
      const { stdout, stderr } = await roadstage([command, ...FAR, ...more]);
      expect((stdout + stderr).match(/t\.csv: most vehicles are far from the road, about 7 km from/g)).toHaveLength(1);
    },
  );

  it("are told of with their height, in OSI too", async () => {
    await roadstageOrFail(["convert", at("half-buried", "t.csv"), join(folder, "b.osi")]);
    expect((await open(join(folder, "b.osi"), { net: FLAT })).warnings).toEqual([
      expect.stringMatching(/about 0.75 m under the road/),
    ]);
    const { warnings } = await open(table("time,name,x,y,z", "0,a,10,-2,112"), { net: FLAT });
    expect(warnings).toEqual([expect.stringMatching(/about 112 m above the road/)]);
  });

  it("are not told of when they are few, or only on their way to it", async () => {
    const rows = Array.from({ length: 300 }, (_, time) => `${time},a,${Math.min(40, 5 * time - 500)},-2`);
    expect((await open(table("time,name,x,y", ...rows), { net: FLAT })).warnings).toEqual([]);
  });

  it("are told of in the viewer while their player runs", async () => {
    const { viewer, mqtt } = await startHost(folder);
    const player = await connectPlayer({ mqtt, controller: "mine" });
    player.publishRoad(readFileSync(FLAT));
    for (let time = 0; time < 60; time++)
      await player.publish({ time, vehicles: [{ name: "a", position: [10, 3000] }] });
    const notice = await until(() => viewer.notices.all.find(({ text }) => text.includes("far from the road")), 20_000);
    expect(notice.text).toMatch(/^mine: most vehicles are far from the road, about 3 km/);
    await player.close();
  });
});

it("a SUMO type that is called trailer is still a whole lorry", async () => {
  const { updates } = await open(at("vtype-named-trailer", "fcd.xml"), {
    types: [at("vtype-named-trailer", "t.rou.xml")],
  });
  expect(updates.map(({ asset }) => asset)).toEqual(["truck", "truck"]);
});
