import { readFileSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { describe, expect, it } from "vitest";
import { timingAt } from "../../renderer/panels/place/signal-timing.js";
import { Places, RoadSurface, readRoad } from "../../src/road/index.js";
import { fixturePath, startHost } from "../support/host.js";
import { runOrFail } from "../support/processes.js";
import { lacks, temporaryFolder } from "../support/programs.js";
import { openDrive, read, road } from "./support.js";

const folder = temporaryFolder();
const NET = fixturePath("furniture", "n.net.xml");
const placesOf = (network, xml?) =>
  new Places(network, xml ? [{ name: "a", xml }] : [], () => new RoadSurface(network));
const factsOf = ({ facts }) =>
  Object.fromEntries(facts.map(({ name, values }) => [name, values.map((value) => value.label ?? value).join(" ")]));
const furniture = placesOf(readRoad(readFileSync(NET)), readFileSync(fixturePath("furniture", "a.add.xml"), "utf8"));

it("finds places by name and by id, with an exact name first", () => {
  const found = (text) => furniture.search(text).map(({ kind, id }) => `${kind} ${id}`);
  expect(found("B").slice(0, 4)).toEqual(["signal B", "junction B", "edge BC", "edge BD"]);
  expect(found("ab")).toEqual(["edge AB", "lane AB_0", "lane AB_1"]);
  expect(found("STREET")).toEqual(["street Main Street", "stop offstreet"]);
  expect(found("hall")).toEqual(["stop stop"]);
  expect(found(" ")).toEqual([]);
});

it("tells what a click means", () => {
  const at = (x, y, tolerance = 0.5) => Object.values(furniture.at({ x, y, z: 0 }, tolerance) ?? {}).join(" ");
  expect([at(5, -1.6), at(5, 0.3), at(5, 2), at(122, -3)]).toEqual(["lane AB_1", "lane AB_1", "", "junction B"]);
  expect([at(100, -1.6), at(100, -4.8), at(60, -4.8), at(12, -9)]).toEqual([
    "detector e1",
    "detector e2",
    "stop stop",
    "stop lot",
  ]);
  expect(at(110, 8, 10)).toBe("signal B");
});

it("keeps apart two stops of one id", () => {
  const both = '<additional><busStop id="a" lane="AB_0"/><chargingStation id="a" lane="BC_0"/></additional>';
  const places = placesOf(readRoad(readFileSync(NET)), both);
  const stops = places.search("a").filter(({ kind }) => kind === "stop");
  expect(stops.map((stop) => places.details(stop))).toMatchObject([
    { noun: "Bus stop", ownId: "a" },
    { noun: "Charging station", ownId: "a" },
  ]);
});

it("describes OpenDRIVE's roads and lanes alike", () => {
  const named = road()
    .replace("<road ", '<road name="Große Straße" ')
    .replace("<planView", '<type s="0" type="town"><speed max="30" unit="mph"/></type><planView');
  const places = placesOf(read(openDrive(named)));
  expect(places.search("grosse")).toMatchObject([{ kind: "street", id: "Große Straße" }]);
  const lane = places.details(places.at({ x: 5, y: -1, z: 0 }, 0));
  expect(factsOf(lane)).toMatchObject({
    Street: "Große Straße",
    Road: "1",
    Lane: "-1, driving",
    Limit: "48 km/h · 13.41 m/s",
  });
});

describe.skipIf(lacks("sumo"))("a recorded signal", () => {
  it("has the program, phase and next switch that SUMO wrote, though two phases look alike", async () => {
    const phases = [
      [20, "GGr"],
      [3, "yyr"],
      [2, "rrr"],
      [9, "rrG"],
      [3, "rry"],
      [4, "rrr"],
    ];
    const [plan, log] = [join(folder, "plan.xml"), join(folder, "states.xml")];
    writeFileSync(
      plan,
      `<additional><tlLogic id="B" programID="peak" type="static" offset="7">
        ${phases.map(([duration, state]) => `<phase duration="${duration}" state="${state}"/>`).join("")}
      </tlLogic><timedEvent type="SaveTLSStates" source="B" dest="${log}"/></additional>`,
    );
    await runOrFail("sumo", ["-n", NET, "-a", plan, "--end", "400", "-X", "never"]);
    const rows = [...readFileSync(log, "utf8").matchAll(/time="([\d.]+)" id="B" programID="(\w+)" phase="(\d)"/g)];
    const host = await startHost(folder);
    await host.open([log, NET, plan]);
    const ask = async (route) => JSON.parse(new TextDecoder().decode(await host.bytes(route)));
    const { signal } = (await ask("place?kind=signal&id=B")).place;
    // Forward as in playing, and then back as after a seek.
    for (const at of [...Array(330).keys(), 100, 3]) {
      const history = await ask(`signal?signal=B&from=${at - 50}&to=${at + 50}`);
      const [, , program, phase] = rows[at];
      const next = rows.findIndex((row, later) => later > at && row[3] !== phase);
      expect(timingAt(signal, history, undefined, at), `${at} s`).toMatchObject({
        program: `${program} · static, 6 phases`,
        phase,
        nextSwitch: `in ${next - at} s`,
        note: expect.stringContaining("inferred"),
      });
    }
    const unknown = await ask("signal?signal=constructor&from=0&to=50");
    expect(timingAt(signal, unknown, undefined, 9)).toMatchObject({ phase: "not known", nextSwitch: "not known" });
  });
});

it("takes a live player's word only while no switch lies between", () => {
  const { signal } = furniture.details({ kind: "signal", id: "B" });
  const changes = [
    { time: 0, state: "GGG" },
    { time: 82, state: "yyy" },
  ];
  const live = { time: 83, signal: { id: "B", program: "online", phase: 7, nextSwitch: 85 } };
  const at = (time) => timingAt(signal, { from: 0, to: 83, changes }, live, time);
  expect(at(82.5)).toMatchObject({ program: "online", phase: "7", nextSwitch: "in 2.5 s" });
  expect(at(81)).toMatchObject({ phase: "0", nextSwitch: "in 1 s" });
});
