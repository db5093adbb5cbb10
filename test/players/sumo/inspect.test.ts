import { readFileSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { connectAsync } from "mqtt";
import { describe, expect, onTestFinished, test } from "vitest";
import { vehicleKey } from "../../../src/frame/index.js";
import { clientOf, startHost } from "../../support/host.js";
import { freePort, start, startRoadstage, until } from "../../support/processes.js";
import { lacks, temporaryFolder } from "../../support/programs.js";
import { copyHill, SUMOS, writeFcdWith } from "../../support/sumo.js";
import { fcdAttributes, truthOf, useSumo } from "./support.js";

const folder = temporaryFolder();
const withoutHeader = (path) => readFileSync(path, "utf8").replace(/<!--[\s\S]*?-->/, "");

function select(page, name, signal) {
  page.send({ kind: "inspect", vehicle: name && vehicleKey("sumo", name), signal });
}

/** The page's details, once they are of this time and this vehicle. */
const detailsAt = (page, time, name) =>
  until(() => {
    const { details } = page.state;
    return details?.time === time && details.vehicle?.key === (name && vehicleKey("sumo", name)) && details;
  }, 20_000);

/** The hill, where the bus has a line and a timetable, and a car follows the lorry. */
function hillWithTimetable(name) {
  const config = copyHill(join(folder, name));
  const routes = join(folder, name, "hill.rou.xml");
  const text = readFileSync(routes, "utf8")
    .replace('<vehicle id="bus"', '$& line="7"')
    .replace('duration="3"', 'until="20"')
    .replace("</routes>", '<vehicle id="behind" type="golf" depart="8"><route edges="wUp eDown"/></vehicle>$&');
  writeFileSync(routes, text);
  return config;
}

test("a player whose status does not offer it is not asked", async () => {
  const host = await startHost(folder);
  const heard = [];
  const player = await host.player("sumo", { onControl: ({ command }) => heard.push(command) });
  await player.send(0);
  select(host.page, "car", "top");
  host.page.send({ kind: "control", control: { command: "pause" } });
  await expect.poll(() => heard).toEqual(["pause"]);
});

describe.each(SUMOS)("the selection's details from $name", (sumo) => {
  const it = test.skipIf(sumo.missing || lacks("python3"));
  const config = hillWithTimetable(sumo.name);

  it("are SUMO's own for the step on screen, while paused and for each page", async () => {
    useSumo(sumo);
    const logged = await writeFcdWith(sumo, config, `${config}.fcd.xml`, "--fcd-output.max-leader-distance", 200);
    const [fcd, truth] = [fcdAttributes(logged), await truthOf(sumo, "-c", config)];
    const host = await startHost(folder, [config], { openAt: 13, attributes: [] });
    const { page } = host;
    await until(() => host.state().players[0]?.state === "paused");
    select(page, "bus");
    expect((await detailsAt(page, 13, "bus")).vehicle).toMatchObject({
      route: ["nUp", "sDown"],
      attributes: { line: "7", nextStop: "nUp_1", nextStopUntil: 20, stopState: "stopped", passengers: 1 },
    });

    const other = clientOf(host.url, folder);
    await other.connected;
    select(other.page, "parks");
    select(page, "behind", "top");
    page.send({ kind: "run-until", time: 15 });
    await detailsAt(page, 15, "behind");
    page.send({ kind: "control", control: { command: "step" } });
    const { vehicle, signal } = await detailsAt(page, 16, "behind");
    const { CO2, pos, timeLoss, signal: next, ...exact } = truth.get(16).vehicles.behind;
    const { leaderID, leaderGap, leaderSpeed } = fcd.get("16 behind");
    const near = (value) => expect.closeTo(Number(value), 3);
    expect(vehicle.attributes).toEqual({
      ...{ ...exact, pos: near(pos), timeLoss: near(timeLoss), destination: "eDown", routeID: "!behind" },
      ...{ leaderID, leaderGap: near(leaderGap), leaderSpeed: near(leaderSpeed) },
      ...{ nextSignal: next[0], nextSignalLink: next[1], nextSignalDistance: near(next[2]), nextSignalState: next[3] },
    });
    expect([signal.program, signal.phase, signal.nextSwitch]).toEqual(truth.get(16).signals.top);
    expect((await detailsAt(other.page, 16, "parks")).vehicle.attributes.stopState).toBe("parked");

    select(page);
    await until(() => !page.state.details);
  });

  it("come over the broker beside a script, change nothing, cause no error, and stop with the page", async () => {
    const cwd = join(folder, sumo.name);
    const [port, host] = [await freePort(), await startHost(folder)];
    const script = start(
      "python3",
      [
        "-c",
        `import sys
sys.path.append(${JSON.stringify(sumo.tools)})
import traci
traci.start(["sumo", "-c", "hill.sumocfg", "--num-clients", "2", "--fcd-output", "watched.xml"], port=${port})
traci.setOrder(1)
for step in range(70): traci.simulationStep()
traci.close()`,
      ],
      { cwd, env: sumo.env },
    );
    const listener = await connectAsync(host.mqtt);
    onTestFinished(() => listener.endAsync(true));
    const answers = [];
    listener.on("message", (_, payload) => answers.push(JSON.parse(payload)));
    await listener.subscribeAsync("roadstage/sumo/details");
    startRoadstage(["bridge", "sumo", "--traci", port, "--speed", 0.001, "--mqtt", host.mqtt], { cwd });
    const { page } = host;
    await until(() => page.state.range);

    select(page, "no such", "no such");
    page.send({ kind: "run-until", time: 3 });
    select(page, "person:north");
    expect((await detailsAt(page, 3, "person:north")).vehicle.attributes.lane).toBe("sUp_0");
    // It arrives on the way.
    select(page, "north", "top");
    page.send({ kind: "run-until", time: 60 });
    expect((await detailsAt(page, 60)).signal.id).toBe("top");
    expect(new Set(answers.filter(({ signal }) => signal).map(({ time }) => time)).size).toBe(58);

    page.close();
    await until(() => host.viewer.pages.size === 0);
    host.viewer.runTo(100);
    expect(await script.ended).toMatchObject({ status: 0, stderr: expect.not.stringMatching(/Error/) });
    expect(answers.at(-1).time).toBe(60);
    const alone = await writeFcdWith(sumo, config, join(cwd, "alone.xml"));
    expect(withoutHeader(join(cwd, "watched.xml"))).toBe(withoutHeader(alone));
  });

  it("cause no warning in a mesoscopic run", async () => {
    useSumo(sumo);
    const options = { openAt: 5, simulatorArguments: ["--mesosim"], attributes: ["leaderID", "edge"] };
    const host = await startHost(folder, [config], options);
    select(host.page, "lorry");
    expect((await detailsAt(host.page, 5, "lorry")).vehicle.attributes.destination).toBe("eDown");
    host.page.send({ kind: "run-until", time: 100 });
    await host.done;
    expect(host.texts().filter((text) => /not yet implemented|Error/.test(text))).toEqual([]);
  });
});
