import { mkdtempSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { describe, expect, it, onTestFinished } from "vitest";
import { clientOf, startHost, writeLog } from "../support/host.js";
import { codeIn } from "../support/manual.js";
import {
  dump,
  freePort,
  info,
  isRunning,
  runOrFail,
  start,
  startMosquitto,
  startViewer,
  until,
} from "../support/processes.js";
import { lacks, ROOT, temporaryFolder } from "../support/programs.js";
import { copyHill } from "../support/sumo.js";
import { itemsOf, TRACI } from "./support.js";

const folder = temporaryFolder();
const config = copyHill(join(folder, "hill"));
const { python, env } = TRACI;
const OPENING = `import os, sys, time, traci, roadstage
sleep, time.sleep = time.sleep, lambda seconds: sleep(min(seconds, 0.05))
SUMO = ["sumo", "-c", ${JSON.stringify(config)}]
`;
const startScript = (code, options = {}) =>
  start(python, ["-u", "-c", OPENING + code], { ...options, env: { ...env, ...options.env } });

/** It takes steps at a speed that lets none out after the first, and then says that it is done. */
const held = (mqtt) =>
  startScript(`
roadstage.watch(traci, mqtt="${mqtt}", speed=1e-6)
traci.start(SUMO)
try:
    for step in range(1, 4):
        traci.simulationStep()
        print("step", step)
finally:
    print("at", traci.simulation.getTime())
    traci.close()`);

describe.skipIf(TRACI.missing)("a watched script and the viewer", () => {
  it("pauses and steps, and a Ctrl-C in the pause is the script's", async () => {
    const host = await startHost(folder);
    const script = held(host.mqtt);
    await until(() => host.frames() === 1);
    host.page.send({ kind: "control", controller: "sumo", control: { command: "step" } });
    await script.says(/step 2/);
    await until(() => host.frames() === 2 && host.state().players[0].state === "paused");
    const { stdout, stderr, status } = await script.stop("SIGINT");
    expect([stdout, stderr, status]).toEqual([
      expect.stringMatching(/step 2\nat 3.0\n$/),
      expect.stringMatching(/KeyboardInterrupt\n$/),
      "SIGINT",
    ]);
    await until(() => host.state().players[0].state === "ended");
  });

  it("runs on when the viewer is killed in a pause", async () => {
    const viewer = await startViewer(["--no-fallback"]);
    const { page } = clientOf(viewer.url, folder);
    const script = startScript(`roadstage.watch(traci, mqtt="${viewer.mqtt}")
traci.start(SUMO)
while not os.path.exists(${JSON.stringify(join(folder, "killed"))}): traci.simulationStep()
traci.close()`);
    await until(() => page.state?.players.length);
    page.send({ kind: "control", controller: "sumo", control: { command: "pause" } });
    await until(() => page.state.players[0].state === "paused");
    await viewer.stop("SIGKILL");
    writeFileSync(join(folder, "killed"), "");
    expect(await script.ended).toMatchObject({ status: 0, stderr: "" });
  });

  it("gives its road and its vehicles to a viewer that comes late", async () => {
    const port = await freePort();
    const script = startScript(`roadstage.watch(traci, mqtt="127.0.0.1:${port}")
traci.start([*SUMO, "--step-length", "0.01"])
while True:
    traci.simulationStep()
    sleep(0.1)`);
    await script.says(/not connected/);
    const host = await startHost(folder, [], { brokerPort: port });
    await until(() => host.frames() > 0);
    const path = await host.save();
    expect((await dump(path)).map(({ name }) => name)).toContain("lorry");
    expect((await itemsOf(path)).map(({ kind }) => kind)).toContain("road");
  });

  it("is told by an open page that the pause still holds, and runs on when that closes", async () => {
    const host = await startHost(folder);
    const script = startScript(`from roadstage.pace import Pace
obey = Pace.obey
def hear(self, control):
    obey(self, control)
    if control["command"] == "heartbeat" and self.is_paused:
        print("heartbeat")
        roadstage.pace.LEASE_S = 2
Pace.obey = hear
roadstage.watch(traci, mqtt="${host.mqtt}", speed=1e-6)
traci.start(SUMO)
traci.simulationStep()
traci.simulationStep()`);
    await until(() => host.frames() === 1);
    host.page.send({ kind: "control", controller: "sumo", control: { command: "pause" } });
    await script.says(/heartbeat/);
    host.page.close();
    await until(() => host.state().players[0].state === "running");
  });

  it("shows every Nth episode of one label, and counts no start without a step", async () => {
    const host = await startHost(folder);
    const script = startScript(`traci.start(SUMO, label="other")
traci.start(SUMO, label="mine")
roadstage.watch(traci, mqtt="${host.mqtt}")
view = roadstage.watch(traci.getConnection("mine"), mqtt="${host.mqtt}", every=2)
traci.close()
for episode in range(1, 5):
    traci.start(SUMO, label="mine")
    traci.getConnection("other").simulationStep()
    for _ in range(episode): traci.simulationStep()
    traci.close()
    view.note(f"after {episode}")
traci.getConnection("other").close()`);
    expect(await script.ended).toMatchObject({ status: 0, stderr: "" });
    await until(() => host.state().players[0]?.state === "ended");
    const { runLabels } = await info(await host.save());
    // One step and three, and a further frame for each note.
    expect([runLabels, host.frames()]).toEqual([["episode 1", "episode 3"], 6]);
  });

  it("shows one of several forked workers, and leaves their parent's connection alone", async () => {
    const host = await startHost(folder);
    const script = startScript(`import multiprocessing
fork = multiprocessing.get_context("fork")
def run(barrier):
    traci.start(SUMO)
    traci.simulationStep()
    barrier.wait()
    traci.simulationStep()
    traci.close()
def in_workers():
    barrier = fork.Barrier(3)
    workers = [fork.Process(target=run, args=[barrier]) for _ in range(3)]
    for worker in workers: worker.start()
    for worker in workers: worker.join()
    assert [worker.exitcode for worker in workers] == [0, 0, 0]
roadstage.watch(traci, mqtt="${host.mqtt}")
in_workers()
run(fork.Barrier(1))
in_workers()
run(fork.Barrier(1))`);
    const { status, stderr } = await script.ended;
    expect([status, stderr.match(/another process is shown as "sumo"/g)?.length], stderr).toEqual([0, 2 + 3]);
    await until(() => host.frames() === 6 && host.state().players[0].state === "ended");
    expect(host.texts().join()).not.toContain("lost");
  });

  it("opens a viewer that has the first step, outlasts the script and ends with its page", async () => {
    const [port, home] = [await freePort(), mkdtempSync(join(folder, "home-"))];
    const script = startScript(
      `roadstage.watch(traci, broker_port=${port})
traci.start(SUMO)
traci.simulationStep()
traci.close()
print("viewer", roadstage.viewer._started[0].pid)`,
      { env: { ROADSTAGE_HOME: home, DISPLAY: "", WAYLAND_DISPLAY: "" } },
    );
    const pid = Number((await script.says(/viewer (\d+)/))[1]);
    onTestFinished(() => void (isRunning(pid) && process.kill(pid)));
    const { status, stderr } = await script.ended;
    expect([status, stderr]).toEqual([0, expect.stringMatching(/^roadstage: the viewer is at http:\S+\n$/)]);
    const client = clientOf(/http:\S+/.exec(stderr)[0], folder);
    await client.connected;
    expect(await client.at(0)).toContainEqual(expect.stringMatching(/^sumo\/bus@/));
    client.page.close();
    await until(() => !isRunning(pid));
  });

  it.skipIf(lacks("mosquitto"))(
    "opens a viewer beside a Mosquitto on its port, unless one has a page open",
    async () => {
      const broker = await startMosquitto(folder);
      const code = `roadstage.publisher.open_viewer = lambda port: print("opens", port)
roadstage.publisher._HEARTBEAT_PATIENCE_S = float(os.environ["PATIENCE_S"])
roadstage.Player(broker_port=${broker.port})`;
      expect((await startScript(code, { env: { PATIENCE_S: 0 } }).ended).stdout).toBe(`opens ${broker.port}\n`);
      await startHost(folder, [], { brokerPort: broker.port });
      expect(await startScript(code, { env: { PATIENCE_S: 999 } }).ended).toMatchObject({ status: 0, stdout: "" });
    },
  );

  it.each([
    ["Roadstage", "roadstage.viewer.find_command = lambda: None", /npm install -g/],
    ["paho-mqtt", 'sys.modules["paho"] = None', /pip install/],
  ])("says how to install %s if it is missing, and runs on", async (_, removal, advice) => {
    const { status, stderr } = await startScript(`${removal}
view = roadstage.watch(traci, broker_port=${await freePort()})
traci.start(SUMO)
for _ in range(3):
    traci.simulationStep()
    view.values(reward=1)
traci.close()`).ended;
    expect([status, stderr.trim().split("\n")]).toEqual([0, [expect.stringMatching(advice)]]);
  });

  it("runs the manual's player", async () => {
    const host = await startHost(folder);
    const code = codeIn("docs/reference/python.md", "python").find((block) => block.includes("Player("));
    await runOrFail(python, ["-c", code.replace('"circle"', `"circle", mqtt="${host.mqtt}", speed="max"`)], { env });
    await until(() => host.state().players[0]?.state === "ended");
    expect(await host.at(2)).toEqual([`circle/golf@${Number((20 * Math.cos(1)).toFixed(2))}`]);
  });

  it("runs the guide's script", async () => {
    const host = await startHost(folder);
    const code = codeIn("docs/guide/watch-python.md", "python")[0].replace("speed=4", `mqtt="${host.mqtt}"`);
    await runOrFail(python, ["-c", code], { env, cwd: join(ROOT, "scenarios") });
    await until(() => host.state().players[0]?.state === "ended");
    expect(host.state().range).toEqual({ start: 0, end: 299.5 });
  });

  it("shows a log as a page in an iframe, and passes on a refusal", async () => {
    const log = writeLog(join(folder, "log.jsonl"), "car");
    const { status, stdout, stderr } = await startScript(`import html.parser
class Reader(html.parser.HTMLParser):
    def handle_starttag(self, tag, attributes): print(tag, dict(attributes)["srcdoc"] == page.html)
page = roadstage.show(${JSON.stringify(log)}, from_=1, title='"</iframe>')
Reader().feed(page._repr_html_())
print(page.html[:15].lower())
roadstage.show("nothing.mcap")`).ended;
    expect([status, stdout]).toEqual([1, "iframe True\n<!doctype html>\n"]);
    expect(stderr).toMatch(/RuntimeError: .*nothing\.mcap/);
  });
});
