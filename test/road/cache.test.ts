import { mkdtempSync, readdirSync, readFileSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { describe, expect, it, vi } from "vitest";
import { DiskCache } from "../../src/files/index.js";
import { CACHED_FROM_BYTES, RoadCache } from "../../src/formats/road-cache.js";
import { readRoadFile } from "../../src/formats/road-files.js";
import { STORED_FROM_BYTES } from "../../src/formats/stored-net.js";
import { RoadFile, readRoad } from "../../src/road/index.js";
import { packNet, unpackNet } from "../../src/road/sumo/packed-net.js";
import { RoadMeshes, Roads } from "../../src/scene/index.js";
import { LARGE_FROM_LANES } from "../../src/scene/road-meshes.js";
import { fixturePath } from "../support/host.js";
import { roadstageOrFail } from "../support/processes.js";
import { temporaryFolder } from "../support/programs.js";
import { bytes, readFile, TOWN } from "./support.js";

const folder = temporaryFolder();

/** Parallel streets, and one faulty lane. */
function streets(count, speed = 13) {
  const edge = (_, at) =>
    `<edge id="e${at}" name="Straße ${at}"><lane id="e${at}_0" index="0" speed="${speed}" shape="-0.00,${at} 90,${at}"/></edge>`;
  return `<net>${Array.from({ length: count }, edge).join("\n")}<edge id="x"><lane id="x_0" shape="oops"/></edge></net>`;
}

/** A road as the host opens it, with a cache in `place`. `written` settles when its entries are there. */
function opened(place, xml) {
  const store = new RoadCache(bytes(xml), new DiskCache(place, 1e9), 0);
  const write = vi.spyOn(store, "write");
  const written = async () => (await Promise.all(write.mock.results.map(({ value }) => value))).length;
  return { road: new RoadFile("a.net.xml", bytes(xml), store), written };
}

describe("a SUMO net from the cache", () => {
  it.each([
    ["a town", () => readFile(TOWN, "town.net.xml")],
    ["crossings and rails", () => readFile(fixturePath("furniture", "n.net.xml"))],
    ["more lanes than one batch, and a warning", () => readRoad(bytes(streets(9000)))],
  ])("equals a fresh one: %s", (_, read) => {
    const network = read();
    expect(unpackNet([...packNet(network)])).toStrictEqual(network);
  });

  it("is read from there the second time, unless the file has changed", async () => {
    const place = mkdtempSync(join(folder, "cache-"));
    const first = opened(place, streets(3));
    const { network, facts } = first.road;
    expect([network.warnings.length, readdirSync(place)]).toEqual([1, []]);
    expect(await first.written()).toBe(2);

    first.road.release();
    const again = opened(place, streets(3));
    expect([again.road.facts, again.road.network]).toStrictEqual([facts, network]);
    expect(await again.written()).toBe(0);

    const changed = opened(place, streets(3, 14));
    expect(changed.road.network.lanes[0].speedLimit).toBe(14);
    await changed.written();
  });

  it.each([
    ["emptied", () => Buffer.alloc(0)],
    ["cut", (entry) => entry.subarray(0, -30)],
    ["given a wrong length", (entry) => entry.fill(255, 0, 4)],
    ["changed in one bit", (entry) => entry.map((byte, at) => (at === entry.length >> 1 ? byte ^ 1 : byte))],
  ])("is read anew, and its entry mended, if that was %s", async (_, damage) => {
    const place = mkdtempSync(join(folder, "cache-"));
    const first = opened(place, streets(3));
    const { network, facts } = first.road;
    await first.written();
    // Or the next would share its network.
    first.road.release();
    for (const path of readdirSync(place).map((name) => join(place, name)))
      writeFileSync(path, damage(readFileSync(path)));
    for (const writes of [2, 0]) {
      const { road, written } = opened(place, streets(3));
      expect([road.facts, road.network]).toStrictEqual([facts, network]);
      expect(await written()).toBe(writes);
      road.release();
    }
  });

  it("has the same overview with the same warnings, and another with other scenery", async () => {
    const place = mkdtempSync(join(folder, "cache-"));
    const overview = async (xml, lanes = LARGE_FROM_LANES) => {
      const [{ road, written }, roads, warnings] = [opened(place, streets(lanes)), new Roads(() => {}), []];
      roads.give([road], [{ name: "a.add.xml", xml: `<additional>${xml}</additional>` }]);
      const mesh = new RoadMeshes((...warning) => warnings.push(warning)).overview(roads.latest);
      road.release();
      return { mesh: mesh && Buffer.from(mesh).toString("base64"), warnings, writes: await written() };
    };
    const faulty = '<busStop id="s" lane="nowhere_0"/>';
    const first = await overview(faulty);
    expect(first.warnings).toEqual([["a.add.xml", expect.stringContaining("nowhere_0")]]);
    expect(await overview(faulty)).toEqual({ ...first, writes: 0 });
    expect(await overview("")).toMatchObject({ warnings: [], writes: 1 });
    expect((await overview("", LARGE_FROM_LANES - 1)).mesh).toBeUndefined();
  });

  it("is left there by a command, if it is large and the cache is on", async () => {
    const [home, net] = [mkdtempSync(join(folder, "home-")), join(folder, "padded.net.xml")];
    const padded = (length) => Buffer.from(streets(3).padEnd(length)).subarray(0, length);
    writeFileSync(net, padded(CACHED_FROM_BYTES));
    const info = async () => (await roadstageOrFail(["info", net], { env: { ROADSTAGE_HOME: home } })).stdout;
    const first = await info();
    expect(readdirSync(join(home, "cache"))).toHaveLength(2);
    expect(await info()).toEqual(first);
    expect(RoadCache.of(padded(CACHED_FROM_BYTES - 1))).toBeUndefined();
    vi.stubEnv("ROADSTAGE_CACHE_MB", "0");
    expect(RoadCache.of(padded(CACHED_FROM_BYTES))).toBeUndefined();
  });
});

it("a net too large to hold as text stays what it was when its file changes", async () => {
  vi.stubEnv("ROADSTAGE_CACHE_MB", "0");
  const path = join(folder, "huge.net.xml");
  const [text, other] = [13, 14].map((speed) => Buffer.from(streets(4000, speed).padEnd(STORED_FROM_BYTES)));
  writeFileSync(path, text);
  const road = await readRoadFile(path);
  writeFileSync(path, other);
  const { lanes, warnings } = road.network;
  expect([lanes.length, lanes.at(-1).speedLimit, warnings]).toEqual([4000, 13, [expect.stringContaining("line 4000")]]);
  expect(text.equals(road.bytes)).toBe(true);
  expect([road.equals(new RoadFile("", text)), road.equals(await readRoadFile(path))]).toEqual([true, false]);
});
