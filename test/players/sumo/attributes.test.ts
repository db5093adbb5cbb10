import { readFileSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { describe, expect, test } from "vitest";
import { attributesAt } from "../../../src/frame/index.js";
import { readRecording } from "../../../src/host/index.js";
import { startHost } from "../../support/host.js";
import { freePort, roadstage, start, startRoadstage, until } from "../../support/processes.js";
import { lacks, temporaryFolder } from "../../support/programs.js";
import { copyHill, SUMOS, writeFcdWith } from "../../support/sumo.js";
import { fcdAttributes, traciFixture, truthOf, useSumo } from "./support.js";

const folder = temporaryFolder();

const rowsOf = (frames) =>
  frames.flatMap((frame) =>
    frame.names.map((name, slot) => ({ time: frame.time, name, ...attributesAt(frame, slot) })),
  );

async function framesOf(path, options) {
  const [frames, warnings] = [[], []];
  for await (const item of readRecording(path, options)) {
    if (item.kind === "frame") frames.push(item.frame);
    if (item.kind === "warning") warnings.push(item.message);
  }
  return { frames, rows: rowsOf(frames), warnings };
}

/** The hill, where the lorry has a battery and a parameter, and a car follows it. */
function hillWithFollower(name) {
  const config = copyHill(join(folder, name));
  const routes = join(folder, name, "hill.rou.xml");
  const parameters = '<param key="has.battery.device" value="true"/><param key="load" value="sand"/>';
  const follower = '<vehicle id="behind" type="golf" depart="8"><route edges="wUp eDown"/></vehicle>';
  const text = readFileSync(routes, "utf8")
    .replace('<route edges="wUp eDown"/>', `$&${parameters}`)
    .replace("</routes>", `${follower}$&`);
  writeFileSync(routes, text);
  return config;
}

test("an unknown attribute is refused, with the known ones", async () => {
  const { status, stderr } = await roadstage(["bridge", "sumo", "any.sumocfg", "--attributes", "lane,wait"]);
  expect(status).not.toBe(0);
  expect(stderr).toMatch(/"wait" is not an attribute.*waitingTime.*leaderGap.*param:KEY/);
});

describe.each(SUMOS)("what is asked of $name", (sumo) => {
  const it = test.skipIf(sumo.missing || lacks("python3"));
  const config = hillWithFollower(sumo.name);

  it("is by default the lane, position and waiting time that Python's traci gets, and can be nothing", async () => {
    useSumo(sumo);
    const [{ rows }, truth] = await Promise.all([framesOf(config), truthOf(sumo, "-c", config)]);
    const known = rows.filter(({ time, name }) => truth.get(time).vehicles[name]);
    expect(known.filter(({ waitingTime }) => waitingTime > 5).length).toBeGreaterThan(10);
    for (const { time, name, ...attributes } of known) {
      const { lane, pos, waitingTime } = truth.get(time).vehicles[name];
      // A parked vehicle has no lane, and in SUMO 1.15 no position.
      const expected = { lane: lane || undefined, pos: pos < 0 ? undefined : expect.closeTo(pos, 5.9), waitingTime };
      expect(attributes, `${name} at ${time}`).toEqual(expected);
    }
    const { frames } = await framesOf(config, { attributes: [] });
    expect(frames.filter(({ attributes }) => attributes)).toEqual([]);
  });

  it("equals its FCD, for persons, leaders and parameters too", async () => {
    useSumo(sumo);
    const charge = "device.battery.actualBatteryCapacity";
    const logged = ["--fcd-output.attributes", "all", "--fcd-output.max-leader-distance", 200];
    const fcd = fcdAttributes(await writeFcdWith(sumo, config, `${config}.fcd.xml`, ...logged));
    const numbers = ["pos", "posLat", "odometer", "waiting", "CO2", "noise", "fuel", "leaderGap", "leaderSpeed"];
    const attributes = [...numbers, "lane", "edge", "leaderID", "waitingTime", "param:load", `param:${charge}`];
    const { rows, warnings } = await framesOf(config, { attributes: [...attributes, "param:device.battery.no"] });
    for (const row of rows.filter(({ lane }) => lane)) {
      const own = fcd.get(`${row.time} ${row.name}`);
      const place = `${row.name} at ${row.time}`;
      // In a junction, TraCI and FCD differ on who leads among crossing vehicles.
      const follows = row.name === "behind" && own.leaderID === "lorry" && !own.lane.startsWith(":");
      if (follows) expect(row.leaderID, place).toBe("lorry");
      for (const name of ["lane", "edge"]) if (name in own) expect(row[name], place).toBe(own[name]);
      for (const name of numbers.filter((one) => one in own && (follows || !one.startsWith("leader"))))
        expect(row[name], `${name} of ${place}`).toBeCloseTo(Number(own[name]), 3);
      expect(row.waiting).toBe(row.waitingTime);
    }
    expect(rows).toContainEqual(expect.objectContaining({ name: "behind", leaderID: "lorry" }));
    expect(rows).toContainEqual(expect.objectContaining({ name: "person:north", edge: "sUp" }));
    const loaded = rows.filter((row) => "load" in row || charge in row);
    expect(loaded).toEqual(rows.filter(({ name }) => name === "lorry"));
    expect(loaded[0]).toMatchObject({ load: "sand", [charge]: expect.any(Number) });
    expect(warnings.filter((text) => text.includes("SUMO refuses"))).toEqual([
      '--attributes: SUMO refuses the parameter "device.battery.no", so it is left out',
    ]);
  });

  it("includes the polygons and POIs that a script makes, and none that are as their file has them", async () => {
    const cwd = join(folder, `shapes of ${sumo.name}`);
    copyHill(cwd);
    const [port, host, frames] = [await freePort(), await startHost(folder), []];
    host.viewer.current.on("frame", (frame) => frames.push(frame));
    const script = start("python3", [traciFixture("shapes.py"), port, 2], { cwd, env: sumo.env });
    startRoadstage(["bridge", "sumo", "--traci", port, "--speed", "max", "--mqtt", host.mqtt], { cwd });
    expect(await script.ended).toMatchObject({ status: 0, stderr: expect.not.stringContaining("Error") });
    await until(() => host.state().players[0].state === "ended");

    expect(rowsOf(frames)).toContainEqual(expect.objectContaining({ name: "lorry", lane: "wUp_1", waitingTime: 0 }));
    const zone = {
      kind: "polygon",
      points: [
        [0, 0],
        [10, 0],
        [10, 10],
      ],
    };
    const circle = (x, y, radius) => ({ kind: "circle", points: [[x, y]], radius, color: "#ff0000", layer: 1 });
    const plan = Array.from({ length: 300 }, (_, n) => [n, n % 2]);
    const [x, y] = script.stdout
      .match(/lorry (\S+) (\S+)/)
      .slice(1)
      .map((text) => expect.closeTo(Number(text), 6));
    const halo = (points) => ({ kind: "polygon", points, color: "#010203" });
    const again = [{ "poi:again": circle(7, 8, 1) }, undefined];
    expect(frames.map(({ shapes }) => shapes)).toEqual([
      { zone: { ...zone, color: "#00ff0080" } },
      { plan: { kind: "line", points: plan, color: "#0000ff", width: 0.5 }, "poi:zone": circle(3, 4, 2.5) },
      {
        zone: { ...zone, color: "#ffff00" },
        house7: expect.objectContaining({ color: "#000000" }),
        "poi:zone": circle(5, 6, 2.5),
      },
      { plan: null, halo: halo(expect.any(Array)) },
      { house7: null, halo: halo(expect.arrayContaining([[x, y]])) },
      ...again,
      ...again,
    ]);
  });
});
