import { mkdirSync, mkdtempSync, readFileSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { describe, expect, it } from "vitest";
import { fixturePath, ROADS, reopen, roadBytes, startHost, vehiclesOf, writeLog } from "../support/host.js";
import { dump, info, startMosquitto, startRecorder, until } from "../support/processes.js";
import { lacks, temporaryFolder } from "../support/programs.js";

const folder = temporaryFolder();
const log = writeLog(join(folder, "log.jsonl"), "logged", 500);
const CONFIG = fixturePath("hill", "hill.sumocfg");
const isRoad = (stretch, bytes) => Buffer.from(stretch.drawn.bytes).equals(bytes);

describe("opening, adding and closing", () => {
  it("a file that is opened beside a bridge gets none of its frames, and the live run goes on aside", async () => {
    const host = await startHost(folder);
    const bridge = await host.player("bridge", { road: "hill" });
    await bridge.send(0, 1);
    await host.open([log, ROADS.lane]);
    await bridge.send(2, 3);
    expect(await host.at(3)).toEqual(["log/logged@503"]);
    expect(isRoad(host.viewer.current.roads.latest, roadBytes("lane"))).toBe(true);

    const { setAside } = host.state();
    expect(setAside).toMatchObject([{ title: "bridge", isLive: true, unsaved: true }]);
    await host.post("show", { run: setAside[0].id });
    expect([await host.at(1), await host.at(3)]).toEqual([["bridge/car@1"], ["bridge/car@3"]]);
    expect(isRoad(host.viewer.current.roads.latest, roadBytes("hill"))).toBe(true);
  });

  it("so does a scenario", async () => {
    const host = await startHost(folder);
    const bridge = await host.player("bridge", { road: "hill" });
    await bridge.send(0, 1);
    await host.open(["ring"]);
    await bridge.send(2, 3);
    await until(() => host.state().range);
    const { descriptions } = await host.scene({ live: "now" });
    expect(new Set(descriptions.map(({ controller }) => controller))).toEqual(new Set(["internal"]));
    expect(host.state()).toMatchObject({ title: "ring", setAside: [{ title: "bridge" }] });
  });

  it("a road that is opened leaves a run its own, and one that is added says so", async () => {
    const host = await startHost(folder);
    await (await host.player("bridge", { road: "hill" })).send(0, 1);
    const live = host.viewer.current;
    await host.open([ROADS.lane]);
    expect([await host.at(1), isRoad(live.roads.latest, roadBytes("hill"))]).toEqual([[], true]);
    await host.post("show", { run: live.id });
    await host.open([ROADS.lane], { add: true });
    expect(isRoad(live.roads.latest, roadBytes("lane"))).toBe(true);
    expect(host.texts()).toEqual([expect.stringMatching(/n\.net\.xml is drawn in place of the run's own road/)]);
  });

  it("Add puts a file into a live run, and both are saved", async () => {
    const host = await startHost(folder);
    const bridge = await host.player("bridge");
    await bridge.send(0, 1);
    await host.open([log], { add: true });
    await bridge.send(2, 3);
    expect(await host.at(2)).toEqual(["bridge/car@2", "log/logged@502"]);
    expect(vehiclesOf((await reopen(await host.save())).sceneAt(2))).toEqual(await host.at(2));
  });

  it("a program of the first release is still asked before an unsaved run goes", async () => {
    const host = await startHost(folder);
    await (await host.player("bridge")).send(0, 1);
    expect(await host.post("open", { paths: [log] })).toEqual({ unsaved: true });
    expect(await host.post("open", { paths: [log], discard: true })).toEqual({});
    expect(host.state()).toMatchObject({ title: "log.jsonl", setAside: [] });
  });

  it("Close asks first, lets a paused player go on, and does not bring it back unasked", async () => {
    const host = await startHost(folder);
    const commands = [];
    const bridge = await host.player("bridge", { onControl: ({ command }) => commands.push(command) });
    await bridge.send(0, 1);
    host.viewer.control(undefined, { command: "pause" });
    host.viewer.current.onStatus("bridge", "paused");
    expect(await host.post("close")).toEqual({ unsaved: true });
    await host.post("close", { discard: true });
    await expect.poll(() => commands).toEqual(["pause", "resume"]);
    expect(host.state()).toMatchObject({ range: undefined, unwatched: ["bridge"] });
    await host.post("show", { player: "bridge" });
    await bridge.publish({ time: 2, vehicles: [{ name: "car", position: [2, 0] }] });
    await expect.poll(() => host.at(2)).toEqual(["bridge/car@2"]);
  });

  it.each([
    ["is empty", '<fcd-export><timestep time="0"/></fcd-export>', false],
    ["fails", '{"name":"a"}\n', true],
  ])("a file that %s shows none of the last one's vehicles", async (name, text, hasFailed) => {
    const host = await startHost(folder);
    await host.open([log]);
    writeFileSync(join(folder, name), text);
    await host.open([join(folder, name)]);
    await expect.poll(() => host.state()).toMatchObject({ title: name, opened: { hasFailed } });
    expect(await host.at(1)).toEqual([]);
  });

  it("two picked files of one name are both shown", async () => {
    const host = await startHost(folder);
    const upload = async (name) => {
      const body = readFileSync(writeLog(join(folder, "upload"), name));
      return (await (await fetch(`${host.url}upload?batch=a&name=fcd.jsonl`, { method: "PUT", body })).json()).path;
    };
    await host.open(await Promise.all(["a", "b"].map(upload)));
    expect(await host.at(1)).toEqual(["fcd-2/b@1", "fcd/a@1"]);
  });

  it("Recent remembers --net", async () => {
    const home = mkdtempSync(join(folder, "home-"));
    await (await startHost(folder, [log], { home, net: ROADS.hill })).post("settings");
    const host = await startHost(folder, [], { home });
    const { recent } = await host.post("settings");
    await host.open(recent[0], { recent: true });
    expect(isRoad(host.viewer.current.roads.latest, roadBytes("hill"))).toBe(true);
  });
});

describe("each episode keeps its road", () => {
  it("live, and in the saved file", async () => {
    const host = await startHost(folder);
    const bridge = await host.player("bridge", { road: "hill" });
    await bridge.send(10, 11, 12);
    bridge.publishRoad(roadBytes("lane"));
    await bridge.send(0, 1);
    expect(host.state().roads.map(({ from }) => from)).toEqual([null, 13]);
    for (const { roads } of [host.viewer.current, await reopen(await host.save())])
      expect([isRoad(roads.at(12), roadBytes("hill")), isRoad(roads.at(13), roadBytes("lane"))]).toEqual([true, true]);
  });

  it("in what the first release recorded of two esmini scenarios", async () => {
    const run = await reopen(fixturePath("two-roads", "both.mcap"));
    const times = run.timeline.episodes.map(({ start, clock }) => start + clock.offset + 1);
    expect(times).toHaveLength(2);
    for (const [at, time] of times.entries()) {
      const { x, y } = run.sceneAt(time);
      const isOnRoadOf = (other) => run.roads.at(other).surface.sample(x[0], y[0]) !== undefined;
      expect([isOnRoadOf(time), isOnRoadOf(times[1 - at])]).toEqual([true, false]);
    }
  });
});

describe.skipIf(lacks("sumo"))("a SUMO that the viewer starts", () => {
  const runToEnd = async (host) => {
    host.viewer.current.firstLook.onSeen();
    await until(() => host.state().range);
    host.viewer.control(undefined, { command: "speed", factor: "max" });
    await host.done;
  };
  /** Every update that SUMO gives when it runs alone, to the millimetre that a file keeps. */
  async function expectRunOf(config, saved) {
    const [got, wanted] = await Promise.all([dump(saved), dump(config)]);
    const near = ({ x, y }) => ({ x: expect.closeTo(x, 2.5), y: expect.closeTo(y, 2.5) });
    expect(got).toMatchObject(wanted.map(({ name, time, position }) => ({ name, time, position: near(position) })));
  }

  it("is not disturbed by another viewer's on the same port, and a recorder gets both", async () => {
    const first = await startHost(folder, [CONFIG]);
    await until(() => first.state().range);
    mkdirSync(join(folder, "both"));
    const recorder = await startRecorder(join(folder, "both", "run.mcap"), ["--mqtt", first.mqtt, "--until-end"]);
    const other = fixturePath("shared-lane", "run.sumocfg");
    const second = await startHost(folder, [other], { brokerPort: first.port });
    await until(() => second.state().range);
    expect([first, second].map((host) => host.state().unwatched)).toEqual([["sumo-2"], ["sumo"]]);
    await Promise.all([first, second].map(runToEnd));
    await expectRunOf(CONFIG, await first.save());
    await expectRunOf(other, await second.save());
    await recorder.ended;
    expect(await info(join(folder, "both", "run.mcap"))).toMatchObject({ controllers: ["sumo", "sumo-2"], runs: 2 });
  });

  it("gives its name on the broker to a bridge that takes it", async () => {
    const host = await startHost(folder, [CONFIG]);
    await until(() => host.state().range);
    const bridge = await host.player("sumo", { name: "foreign" });
    await until(() => host.texts().some((text) => text.includes("ours is sumo-2")));
    await bridge.send(0, 1);
    await runToEnd(host);
    await expectRunOf(CONFIG, await host.save());
    expect(host.state().setAside).toMatchObject([{ title: "sumo", isLive: true }]);
  });

  it.skipIf(lacks("mosquitto"))("goes on, and obeys, when the viewer connects to another broker", async () => {
    const [host, broker] = [await startHost(folder, [CONFIG]), await startMosquitto(folder)];
    await until(() => host.state().range);
    await host.post("connect", { url: broker.mqtt });
    await runToEnd(host);
    await expectRunOf(CONFIG, await host.save());
  });
});

it("typing the embedded broker's address keeps it running", async () => {
  const host = await startHost(folder);
  const bridge = await host.player("bridge");
  await bridge.send(0);
  await host.post("connect", { url: `localhost:${host.port}` });
  await bridge.send(1);
  expect(host.state()).toMatchObject({ broker: { embedded: true, connected: true }, range: { end: 1 } });
});

describe("the internal simulator and a player", () => {
  it("a player that is lost during a replay is not taken over unasked", async () => {
    const host = await startHost(folder, [], { fallback: true });
    await (await host.player("bridge", { road: "hill" })).send(0, 1, 2);
    await host.scene({ at: 1 });
    host.viewer.current.onStatus("bridge", "lost");
    await new Promise((resolve) => setImmediate(resolve));
    expect(host.state().internal).toMatchObject({ running: undefined, offer: { controller: "bridge", cause: "lost" } });
  });

  it("a player that takes over says that it ends the drive", async () => {
    const host = await startHost(folder, [], { fallback: true });
    await until(() => host.state().range);
    const { x, y } = await host.scene({ live: "now" });
    host.page.send({ kind: "simulator", command: { command: "take-wheel", x: x[0], y: y[0] } });
    await until(() => host.state().internal.running.status.physics?.driven);
    await (await host.player("bridge")).send(0);
    expect(host.texts()).toContain("your drive has ended, as bridge has taken over");
  });

  it("one's own car stands still while the players are paused", async () => {
    const runWithDriver = async () => {
      const host = await startHost(folder);
      const drives = [];
      const bridge = await host.player("bridge", { road: "hill", onControl: (control) => drives.push(control) });
      await bridge.send(0, 1);
      host.page.send({ kind: "simulator", command: { command: "take-wheel", x: 50, y: 0 } });
      await until(() => drives.length > 2);
      return host.viewer.current;
    };
    const [run, unpaused] = [await runWithDriver(), await runWithDriver()];
    run.onStatus("bridge", "paused");
    const [before, unpausedBefore] = [run.feed.frames, unpaused.feed.frames];
    await until(() => unpaused.feed.frames > unpausedBefore + 60);
    expect(run.feed.frames).toBeLessThanOrEqual(before + 1);
    run.onStatus("bridge", "running");
    await until(() => run.feed.frames > before + 10);
  });
});
