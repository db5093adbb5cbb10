import { join } from "node:path";
import { describe, expect, it } from "vitest";
import { vehicleKey } from "../../src/frame/index.js";
import { reopen } from "../support/host.js";
import { runOrFail } from "../support/processes.js";
import { temporaryFolder } from "../support/programs.js";
import { copyHill, fcdRows, SYSTEM_SUMO, writeFcd } from "../support/sumo.js";

const folder = temporaryFolder();
/** Prints each vehicle's next signal and route in each step, by FCD's clock. */
const ASK_SUMO = `
import json, sys, traci
traci.start(["sumo", "-c", sys.argv[1]], stdout=sys.stderr)
rows = []
for time in range(70):
    traci.simulationStep()
    v = traci.vehicle
    rows += [dict(time=time, name=n, lane=v.getLaneID(n), signals=v.getNextTLS(n), route=v.getRoute(n), at=v.getRouteIndex(n)) for n in v.getIDList()]
traci.close()
print(json.dumps(rows))
`;

describe.skipIf(SYSTEM_SUMO.missing)("the way ahead", () => {
  const config = copyHill(folder);
  const askSumo = async () => {
    const { stdout } = await runOrFail("python3", ["-c", ASK_SUMO, config], { env: { PYTHONPATH: SYSTEM_SUMO.tools } });
    // The client of SUMO 1.15 misreads a name that is not ASCII.
    return JSON.parse(stdout.slice(stdout.indexOf("[{"))).filter(({ lane, name }) => lane && /^\w+$/.test(name));
  };

  it.each([
    ["its lanes", [], false],
    ["its poses alone", ["--fcd-output.attributes", "x,y,z,angle,type,speed"], false],
    ["a live player's route", [], true],
  ])("has SUMO's next signal and destination, from %s", async (_, options, hasRoute) => {
    const run = await reopen(await writeFcd(config, join(folder, "fcd.xml"), ...options));
    const rows = await askSumo();
    expect(rows.filter(({ signals }) => signals.length > 0).length).toBeGreaterThan(100);
    const lastTimeOf = (name) => rows.findLast((row) => row.name === name).time;
    // Backward, as after a rewind.
    for (const { time, name, signals, route, at } of rows.reverse().filter((_, index) => index % 3 === 0)) {
      const { signal, destination } = await run.outlooks.of(
        vehicleKey("fcd", name),
        time,
        hasRoute ? route.slice(at) : undefined,
      );
      const [id, link, distance] = signals[0] ?? [];
      expect(signal, `${name} at ${time} s`).toEqual(
        id && { id, links: expect.arrayContaining([link]), distance: expect.closeTo(distance, 0) },
      );
      if (hasRoute || destination.time !== undefined) expect(destination.edge).toBe(route.at(-1));
      if (destination.time !== undefined) expect(destination.time).toBeGreaterThanOrEqual(lastTimeOf(name));
    }
  });

  it("passes through every later position of the log, and no earlier one", async () => {
    const fcd = await writeFcd(config, join(folder, "fcd.xml"));
    const run = await reopen(fcd);
    const rows = fcdRows(fcd).filter(({ name }) => name === "north");
    const [line, ...others] = (await run.outlooks.of(vehicleKey("fcd", "north"), 5)).lines;
    const isOnLine = ({ x, y }) => line.some((point) => Math.hypot(point[0] - x, point[1] - y) < 0.5);
    expect(others).toEqual([]);
    expect(rows.map(isOnLine)).toEqual(rows.map(({ time }) => time >= 5));
  });
});
