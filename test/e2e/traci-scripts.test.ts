import { readFileSync } from "node:fs";
import { join } from "node:path";
import { describe, expect, test } from "vitest";
import { otherClientPorts, parseNetstat } from "../../src/players/sumo/traci/other-clients.js";
import {
  dump,
  freePort,
  info,
  jsonLines,
  roadstageOrFail,
  start,
  startRecorder,
  startRoadstage,
  until,
} from "../support/processes.js";
import { lacks, ROOT, temporaryFolder } from "../support/programs.js";
import { copyHill, expectAtFcdPoses, fcdRows, SUMOS } from "../support/sumo.js";

const folder = temporaryFolder();
const SCRIPT = join(ROOT, "test", "fixtures", "traci", "script.py");
const EPISODES = [0, 1, 2];
let count = 0;

/** SUMO's header holds the date and the options. */
const withoutHeader = (path) => readFileSync(path, "utf8").replace(/<!--[\s\S]*?-->/, "");
const outputsIn = (cwd) =>
  EPISODES.flatMap((episode) =>
    ["fcd", "tripinfo", "vehroute"].map((kind) => withoutHeader(join(cwd, `${episode}.${kind}.xml`))),
  );
/** Off the road, where the script puts one vehicle, TraCI gives no slope, and FCD the last one. */
const rowsOf = ({ cwd }, episode) =>
  fcdRows(join(cwd, `${episode}.fcd.xml`)).map((row) => (row.x === 40 && row.y === 40 ? { ...row, slope: 0 } : row));
const byEpisode = (items) =>
  items.reduce((episodes, item, at) => {
    if (at === 0 || item.time < items[at - 1].time) episodes.push([]);
    episodes.at(-1).push(item);
    return episodes;
  }, []);

describe.each(SUMOS)("beside a TraCI script, with $name", (sumo) => {
  const it = test.skipIf(sumo.missing || lacks("python3"));

  async function startScript(clients, pythonArguments) {
    const cwd = join(folder, String(count++));
    copyHill(cwd);
    const port = await freePort();
    return Object.assign(start("python3", pythonArguments(port, clients), { cwd, env: sumo.env }), { cwd, port });
  }
  const episodic = (way) => (port, clients) => [SCRIPT, port, clients, way];
  /** `body` runs once the script is connected. TraCI would wait a second between its tries at that. */
  const inline = (body) => (port, clients) => [
    "-c",
    `import sys, time
sleep, time.sleep = time.sleep, lambda seconds: sleep(min(seconds, 0.05))
sys.path.append(${JSON.stringify(sumo.tools)})
import traci
traci.start(["sumo", "-c", "hill.sumocfg", "--num-clients", "${clients}", "--fcd-output", "fcd.xml"], port=${port}, numRetries=1200)
traci.setOrder(1)
${body}
print("script reached", traci.simulation.getTime(), flush=True)
traci.close()`,
  ];

  const runsAlone = new Map();
  /** What a script does with no bridge. Tests that give the same name share one run. */
  async function alone(name, pythonArguments) {
    if (!runsAlone.has(name)) runsAlone.set(name, await (await startScript(1, pythonArguments)).ended);
    return runsAlone.get(name);
  }

  async function startWatching(pythonArguments, flags) {
    const broker = ["--broker-port", await freePort()];
    const recording = join(folder, `${count++}.mcap`);
    const recorder = await startRecorder(recording, ["--until-end", ...broker]);
    const script = await startScript(2, pythonArguments);
    const bridge = startRoadstage(["bridge", "sumo", "--traci", `localhost:${script.port}`, ...broker, ...flags], {
      cwd: script.cwd,
    });
    return { script, bridge, recorder, recording };
  }

  async function watch(pythonArguments, ...flags) {
    const { script, bridge, recorder, recording } = await startWatching(pythonArguments, ["--speed", "max", ...flags]);
    expect(await script.ended).toMatchObject({ status: 0 });
    expect(await (flags.includes("--stay") ? bridge.stop() : bridge.ended)).toMatchObject({ status: 0 });
    await recorder.ended;
    return { script, bridge, recording };
  }

  it.for([
    ["load", []],
    ["load", ["--end", 20, "--order", 2]],
    ["restart", ["--stay"]],
    ["idle", []],
    ["leap", []],
  ])("changes nothing that it prints or writes, and records its FCD: %s %s", async ([way, flags]) => {
    const unwatched = await alone(way, episodic(way));
    expect(unwatched).toMatchObject({ status: 0, stdout: expect.stringContaining("'zone'") });
    const { script, recording } = await watch(episodic(way), ...flags);
    expect(script.stdout).toBe(unwatched.stdout);
    expect(script.stderr).toBe(unwatched.stderr);
    expect(outputsIn(script.cwd)).toEqual(outputsIn(unwatched.cwd));

    const end = flags[0] === "--end" ? flags[1] : Number.POSITIVE_INFINITY;
    const episodes = byEpisode(await dump(recording));
    expect(episodes).toHaveLength(3);
    for (const episode of EPISODES) {
      const rows = rowsOf(script, episode).filter(({ time }) => time < end);
      expectAtFcdPoses(episodes[episode], rows);
    }
    expect((await info(recording)).warnings).toEqual([]);
  });

  it("shows the signal's states, though the script subscribes to other things of it", async () => {
    const { script, recording } = await watch(
      inline(`traci.trafficlight.subscribe("top", [traci.constants.TL_CURRENT_PHASE])
for step in range(50):
    traci.simulationStep()
    print("state", traci.trafficlight.getRedYellowGreenState("top"))`),
    );
    const jsonl = recording.replace(/mcap$/, "jsonl");
    await roadstageOrFail(["convert", recording, jsonl]);
    const states = [...script.stdout.matchAll(/state (\w+)/g)].map((match) => match[1]);
    expect(new Set(states).size).toBeGreaterThan(1);
    expect(jsonLines(readFileSync(jsonl, "utf8")).map(({ signals }) => signals.top)).toEqual(states);
  });

  it("begins an episode where the script loads a saved state, and goes past the configuration's end", async () => {
    const { recording } = await watch(
      inline(`traci.simulationStep(5)
traci.simulation.saveState("state.xml")
traci.simulationStep(12)
traci.simulation.loadState("state.xml")
traci.simulationStep(80)`),
    );
    const jsonl = recording.replace(/mcap$/, "jsonl");
    await roadstageOrFail(["convert", recording, jsonl]);
    const episodes = byEpisode(jsonLines(readFileSync(jsonl, "utf8")));
    expect(episodes.map((frames) => [frames[0].time, frames.at(-1).time, frames.length])).toEqual([
      [0, 11, 12],
      [5, 79, 75],
    ]);
  });

  describe("that advances 2 s at once, and subscribes to departures and arrivals", () => {
    const leaping = inline(`traci.simulation.subscribe([0x66, 0x74, 0x7a])
for leap in range(1, 21):
    traci.simulationStep(2 * leap)
    print("subscribed", traci.simulation.getSubscriptionResults())
    print("asked", traci.simulation.getDepartedIDList(), traci.simulation.getArrivedIDList())`);
    const linesOf = ({ stdout }, word) => stdout.split("\n").filter((line) => line.startsWith(word));

    it("--period gives it the lists that it gets alone", async () => {
      const unwatched = await alone("leaping", leaping);
      expect(linesOf(unwatched, "subscribed")[0]).toContain("'north'");
      const { script, bridge, recording } = await watch(leaping, "--period", 2);
      expect(linesOf(script, "subscribed")).toEqual(linesOf(unwatched, "subscribed"));
      expect(bridge.stderr).not.toContain("--period");
      const fcd = join(script.cwd, "fcd.xml");
      expect(withoutHeader(fcd)).toBe(withoutHeader(join(unwatched.cwd, "fcd.xml")));
      expectAtFcdPoses(
        await dump(recording),
        fcdRows(fcd).filter(({ time }) => time % 2 === 1),
      );
    });

    it("without --period, the bridge names that flag once, and the getters give what they give alone", async () => {
      const unwatched = await alone("leaping", leaping);
      const { script, bridge } = await watch(leaping);
      expect(bridge.stderr.match(/--period/g)).toHaveLength(1);
      expect(linesOf(script, "subscribed")).not.toEqual(linesOf(unwatched, "subscribed"));
      expect(linesOf(script, "asked")).toEqual(linesOf(unwatched, "asked"));
    });
  });

  it("with --period, SUMO runs to the end of the period in which the script closes", async () => {
    const { script } = await watch(inline("traci.simulationStep(7)"), "--period", 5);
    expect(fcdRows(join(script.cwd, "fcd.xml")).at(-1).time).toBe(9);
  });

  it("does not name --period for a subscription that holds no events", async () => {
    const { bridge } = await watch(inline("traci.simulation.subscribe([0x66, 0x7d])\ntraci.simulationStep(5)"));
    expect(bridge.stderr).not.toContain("--period");
  });

  it("tells at what time a script crashed, and does not blame setOrder", async () => {
    const crashing = inline("traci.simulationStep(10)\nraise SystemExit(1)");
    const { bridge } = await startWatching(crashing, ["--speed", "max"]);
    expect(await bridge.ended).toMatchObject({ status: 1, stderr: expect.stringContaining("after the step at 9 s") });
    expect(bridge.stderr).not.toContain("setOrder");
  });

  it("lets a script that only looks at the net end without a step", async () => {
    const { script, bridge } = await startWatching(inline("pass"), []);
    expect(await script.ended).toMatchObject({ status: 0, stdout: expect.stringContaining("script reached 0") });
    expect(await bridge.ended).toMatchObject({ status: 0, stderr: expect.stringContaining("--stay") });
    expect(withoutHeader(join(script.cwd, "fcd.xml"))).not.toContain("<timestep");
  });

  it("leaves by Ctrl-C without ending the script's run", async () => {
    const body = 'for step in range(60):\n    traci.simulationStep()\n    print("step", flush=True)';
    const { script, bridge } = await startWatching(inline(body), []);
    await until(() => script.stdout.includes("step\nstep"));
    expect(await bridge.stop()).toMatchObject({ status: 0, stderr: expect.stringContaining("holds your script") });
    expect(await script.ended).toMatchObject({ status: 0, stdout: expect.stringContaining("script reached 60") });
  });

  test.skipIf(sumo.missing || sumo === SUMOS[0])("watches a script that takes half steps", async () => {
    const unwatched = await alone("execute-move", episodic("execute-move"));
    const { script, recording } = await watch(episodic("execute-move"), "--execute-move");
    expect(unwatched.status).toBe(0);
    expect(script.stdout).toBe(unwatched.stdout);
    const episodes = byEpisode(await dump(recording));
    for (const episode of EPISODES) expectAtFcdPoses(episodes[episode], rowsOf(script, episode));
  });
});

test.each([
  [
    "Windows, in German",
    `
Aktive Verbindungen

  Proto  Lokale Adresse         Remoteadresse          Status
  TCP    127.0.0.1:8813         127.0.0.1:50001        HERGESTELLT
  TCP    127.0.0.1:8813         127.0.0.1:50002        HERGESTELLT\r
  TCP    127.0.0.1:8813         127.0.0.1:49000        WARTEND
  TCP    127.0.0.1:50002        127.0.0.1:8813         HERGESTELLT`,
  ],
  [
    "macOS",
    `Active Internet connections
Proto Recv-Q Send-Q  Local Address          Foreign Address        (state)
tcp4       0      0  127.0.0.1.8813         127.0.0.1.50001        ESTABLISHED
tcp4       0     12  127.0.0.1.8813         127.0.0.1.50002        ESTABLISHED
tcp4       0      0  127.0.0.1.50001        127.0.0.1.8813         ESTABLISHED
tcp4       0      0  127.0.0.1.8813         127.0.0.1.49000        TIME_WAIT`,
  ],
])("SUMO's other clients are found in the form of netstat's table on %s", (_system, table) => {
  expect(otherClientPorts(parseNetstat(table), { server: 8813, client: 50001 })).toEqual([50002]);
  expect(otherClientPorts(parseNetstat(table), { server: 8813, client: 50003 })).toEqual([]);
});
