import { cpSync, mkdirSync, readFileSync, rmSync, writeFileSync } from "node:fs";
import { dirname, join } from "node:path";
import { beforeAll, describe, expect, it } from "vitest";
import { Inputs, ownerOf, PlannedDestinations } from "../../src/formats/index.js";
import { vehicleKey } from "../../src/frame/index.js";
import { fixturePath, ROADS, startHost } from "../support/host.js";
import { roadstage, until } from "../support/processes.js";
import { temporaryFolder } from "../support/programs.js";
import { SYSTEM_SUMO, writeFcd } from "../support/sumo.js";

const folder = temporaryFolder();
const at = (name) => join(folder, name);
function write(name, text) {
  mkdirSync(dirname(at(name)), { recursive: true });
  writeFileSync(at(name), text);
  return at(name);
}
const settled = (host, route, body) =>
  until(async () => {
    const answer = await host.post(route, body);
    return answer.progress === 1 && answer;
  });
const sidesOf = (host) => host.state().sides.map(({ controllers }) => controllers);

describe("a file of SUMO's beside two logs", () => {
  const header = (log, time) =>
    `<!-- generated on 2024-05-01 ${time} by Eclipse SUMO sumo Version 1.15.0\n<configuration><fcd-output value="${log}"/></configuration>\n-->\n`;
  const log = (name, ...run) => write(name, `${header(...run)}<fcd-export>\n</fcd-export>`);
  const signals = (name, ...run) => write(name, `${run.length > 0 ? header(...run) : ""}<tlsStates>\n</tlsStates>`);
  async function owners(...paths) {
    const warnings = [];
    const { recordings } = await Inputs.of(paths, {}, (text) => warnings.push(text));
    const supplements = recordings.filter(({ reader }) => reader.isSupplement);
    return [...supplements.map((one) => ownerOf(one, recordings).owner.source.path), ...warnings];
  }
  const [a, b] = [log("a.xml", "a.xml", "10:00:00"), log("b.xml", "b.xml", "10:00:00")];

  it("goes by its header's options, then by its folder, then by its time of writing", async () => {
    expect(await owners(a, b, signals("s.xml", "a.xml", "10:00:01"))).toEqual([a]);
    const twin = log("twin/a.xml", "a.xml", "10:00:00");
    expect(await owners(a, twin, at("s.xml"))).toEqual([a]);
    expect(await owners(a, log("later.xml", "a.xml", "10:00:30"), at("s.xml"))).toEqual([a]);
  });

  it("with no header goes by the order, and says so", async () => {
    const [s, t] = [signals("s.xml"), signals("t.xml")];
    expect(await owners(a, s, b)).toEqual([
      a,
      expect.stringMatching(/s.xml: no header.*given to .*a.xml.*right after/),
    ]);
    expect((await owners(a, b, s, t)).slice(0, 2)).toEqual([a, b]);
    expect(await owners(a, s)).toEqual([a]);
  });

  it("is warned of if it is of another run", async () => {
    expect(await owners(a, signals("s.xml", "b.xml", "10:00:00"))).toEqual([
      a,
      expect.stringMatching(/another run, that of b.xml/),
    ]);
    expect(await owners(a, signals("s.xml", "a.xml", "11:00:00"))).toEqual([
      a,
      expect.stringMatching(/another run, begun 60 min/),
    ]);
  });
});

describe("two runs", () => {
  /** One car on AB, whose speed at a time is given. */
  function log(name, seconds, speedAt, begin = 0) {
    let x = 10;
    const rows = Array.from({ length: seconds + 1 - begin }, (_, step) => {
      x += speedAt(begin + step);
      return `${begin + step},car,${x},-4.8,0,${speedAt(begin + step)}`;
    });
    return write(name, ["time,name,x,y,heading,speed", ...rows, ""].join("\n"));
  }
  const standsFrom = (time) => (now) => (now > time ? 0 : 0.5);
  const [long, short] = [log("long.csv", 200, standsFrom(140)), log("short.csv", 150, standsFrom(130))];
  const edgeData = write(
    "ed.xml",
    '<meandata><interval begin="0" end="150" id="e"><edge id="AB" waitingTime="999"/></interval></meandata>',
  );

  it("are counted over the time that both have, and from the same kind of source", async () => {
    const host = await startHost(folder);
    await host.open([ROADS.lane, long, edgeData, short]);
    const sides = sidesOf(host);
    expect(await settled(host, "totals", { sides })).toMatchObject({
      span: { begin: 0, end: 150 },
      sides: [
        { durationS: 200, waitingS: 150 - 140 },
        { durationS: 150, waitingS: 150 - 130 },
      ],
    });
    expect(await settled(host, "measures", { measure: "waitingTime", at: 0, sides })).toMatchObject({
      ...{ isRead: false, isOneSided: true, span: { begin: 0, end: 150 } },
      sides: [{ worst: [{ id: "AB", value: 10 }] }, { worst: [{ id: "AB", value: 20 }] }],
    });
  });

  it("have no last sliver of a period", async () => {
    const host = await startHost(folder);
    await host.open([ROADS.lane, log("sliver.csv", 121, standsFrom(100))]);
    expect(await settled(host, "measures", { measure: "waitingTime", at: 121, period: 60 })).toMatchObject({
      span: { begin: 60, end: 121 },
      sides: [{ worst: [{ value: 21 }] }],
    });
  });

  it("that were set side by side here are named by their logs, and open again as the same sides", async () => {
    const host = await startHost(folder);
    await host.open([ROADS.lane, log("late.csv", 50, standsFrom(30), 20)]);
    const first = Object.assign(host.viewer.current, { isKept: true });
    await host.open([ROADS.lane, short]);
    await host.post("compare", { picks: [{ run: first.id }, {}] });
    const { sides } = host.state();
    expect(sides.map(({ label }) => label)).toEqual(["late.csv", "short.csv"]);
    expect(await host.post("command", { command: "screenshot", words: [] })).toEqual({
      line: "roadstage screenshot late.mcap",
      notes: [expect.stringContaining("save it as late.mcap")],
    });
    await host.open([await host.save()]);
    expect(host.state()).toMatchObject({ sides, isComparison: true });
  });
});

describe.skipIf(SYSTEM_SUMO.missing)("a SUMO log", () => {
  const inCase = (name) => join(folder, "case", name);
  beforeAll(async () => {
    cpSync(fixturePath("collision"), inCase(""), { recursive: true });
    await writeFcd(inCase("run.sumocfg"), inCase("hit.xml"), "--collision-output", inCase("c.xml"));
    await writeFcd(inCase("run.sumocfg"), inCase("cut.xml"), "--end", 4);
  });
  const collisions = () => readFileSync(inCase("c.xml"), "utf8").split("<collision ").length - 1;

  it("has the destination of its route file for a vehicle that has not arrived", async () => {
    const host = await startHost(folder);
    await host.open([inCase("cut.xml")]);
    const { planned } = await host.post("outlook", { key: vehicleKey("cut", "rammer"), at: 3 });
    expect(planned.edge).toBe("BC");
    // It was written without --fcd-output.signals.
    expect(host.state().withLights).toEqual([]);
  });

  it("has its collision file left out of a comparison with a log that has none", async () => {
    const host = await startHost(folder);
    await host.open([inCase("hit.xml"), inCase("cut.xml")]);
    const sides = sidesOf(host);
    expect((await settled(host, "events/compared", { sides })).collisions).toEqual({
      ...{ counts: [0, 0], withFiles: false },
      leftOut: { side: 0, count: collisions() },
    });
    const early = await settled(host, "events/compared", { sides, span: { begin: 0, end: 3 } });
    expect(early.collisions.leftOut.count).toBe(0);
  });

  it("that is being made has only its first few warnings printed", async () => {
    const types = Array.from({ length: 8 }, (_, at) => `<vType id="t${at}" tau="0.1"/>`);
    const additional = write("tau.add.xml", `<additional>${types.join("")}</additional>`);
    const { stderr } = await roadstage(["events", inCase("run.sumocfg"), "--", "-a", additional, "--end", 2]);
    expect(stderr.match(/^warning: SUMO: Value of tau/gm)).toHaveLength(5);
    expect(stderr).toMatch(/SUMO gave \d+ more warnings/);
  });

  it("fails the check by the collision file that its header names, and warns without it", async () => {
    const check = () => roadstage(["events", inCase("hit.xml"), "--fail-on", "collision"]);
    expect(await check()).toMatchObject({ status: 3, stderr: `--fail-on: ${collisions()} collision\n` });
    rmSync(inCase("c.xml"));
    expect(await check()).toMatchObject({ status: 0, stderr: expect.stringMatching(/1 teleport.*--collision-output/) });
  });
});

it("a route file's destinations are those that leave no choice", async () => {
  const routes = `<routes><route id="r" edges="a b"/>
    <routeDistribution id="either"><route refId="r"/><route id="s" edges="a c"/></routeDistribution>
    <vehicle id="named" route="r"/><vehicle id="own"><route edges="c d"/></vehicle><vehicle id="open" route="either"/>
    <trip id="trip" from="a" to="e"/><flow id="f" route="s"/>
    <person id="trip"><walk edges="a b"/><ride to="g"/></person></routes>`;
  const planned = await PlannedDestinations.of([write("r.rou.xml", routes)]);
  const names = ["named", "own", "open", "trip", "f.12", "person:trip", "own.1"];
  expect(names.map((name) => planned.edgeOf(name))).toEqual(["b", "d", undefined, "e", "c", "g", undefined]);
});
