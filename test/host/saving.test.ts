import { mkdtempSync, readdirSync, statSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import mqtt from "mqtt";
import { describe, expect, it, onTestFinished } from "vitest";
import { connectPlayer } from "../../src/index.js";
import { clientOf, reopen, roadBytes, startHost, vehiclesOf, writeLog } from "../support/host.js";
import { dump, info, roadstageOrFail, startViewer, until } from "../support/processes.js";
import { temporaryFolder } from "../support/programs.js";

const folder = temporaryFolder();

async function rawClient(host) {
  const client = await mqtt.connectAsync(host.mqtt);
  onTestFinished(() => client.endAsync(true));
  return (controller, payload, kind = "updates") =>
    client.publishAsync(`roadstage/${controller}/${kind}`, JSON.stringify(payload), {
      qos: 1,
      retain: kind === "status",
    });
}

describe("what was watched is saved", () => {
  it("a vehicle that was published once stays until it expires, on screen and in the file alike", async () => {
    const host = await startHost(folder, [], { expire: 4 });
    const publish = await rawClient(host);
    await publish("me", { name: "parked", time: 0, position: [7, 0] });
    for (let time = 0; time <= 8; time++) await publish("me", { name: "moving", time, position: [time, 5] });
    await until(() => host.state().range?.end === 8);
    const saved = await host.save();
    for (const [time, names] of [
      [3, ["moving", "parked"]],
      [6, ["moving"]],
    ]) {
      expect((await dump(saved, "--at", time)).map(({ name }) => name).sort()).toEqual(names);
      expect(vehiclesOf((await reopen(saved)).sceneAt(time))).toEqual(await host.at(time));
    }
    const { stderr } = await roadstageOrFail(["convert", saved, join(folder, "once.csv")]);
    expect(stderr).toMatch(/a vehicle of me ends at its last update/);
  });

  it("a log that is saved while it loads is saved whole", async () => {
    const host = await startHost(folder);
    await host.post("open", { paths: [writeLog(join(folder, "long.jsonl"), "a", 0, 60_000)] });
    expect(host.state().busy?.what).toBe("Reading long.jsonl");
    expect(await info(await host.save())).toMatchObject({ frames: 60_001, end: 60_000 });
  });

  it("the first screen says why it has nothing to save", async () => {
    const host = await startHost(folder, [], { fallback: true });
    await until(() => host.state().range);
    expect(host.state().opened.cannotSave).toMatch(/fallback's traffic is not saved/);
    await expect(host.save()).rejects.toThrow(/fallback's traffic is not saved/);
  });

  it.each(["SIGINT", "SIGKILL"])("an unsaved run outlasts %s, and the next start offers it", async (signal) => {
    const env = { ROADSTAGE_HOME: mkdtempSync(join(folder, "home-")), TMPDIR: mkdtempSync(join(folder, "tmp-")) };
    const first = await startViewer(["--no-fallback"], { env });
    await fetch(`${first.url}upload?name=a.csv&batch=1`, { method: "PUT", body: "x" });
    const player = await connectPlayer({ controller: "p", mqtt: first.mqtt });
    player.publishRoad(roadBytes("hill"));
    for (let time = 0; time < 50; time++)
      await player.publish({ time, vehicles: [{ name: "a", position: [time, 0] }] });
    await player.close();
    const place = join(env.ROADSTAGE_HOME, "unsaved-runs");
    const watching = clientOf(first.url, folder);
    await until(() => watching.page.state?.range?.end === 49);
    await first.stop(signal);

    const second = await startViewer(["--no-fallback"], { env });
    await second.says(/left unsaved: p/);
    expect(readdirSync(env.TMPDIR)).toEqual([]);
    const client = clientOf(second.url, folder);
    const { recoverable } = await client.connected;
    await client.post("recover", { id: recoverable[0].id });
    const run = await reopen(await client.save());
    expect([run.timeline.range, vehiclesOf(run.sceneAt(49))]).toEqual([{ start: 0, end: 49 }, ["p/a@49"]]);
    expect(run.roads.latest.drawn.network.format).toBe("sumo-net");
    await second.stop();
    expect(readdirSync(place)).toEqual([]);
  });

  it("an unsaved run is kept within --live-cap, and comes back with its episodes and roads", async () => {
    const home = mkdtempSync(join(folder, "home-"));
    const first = await startViewer(["--no-fallback", "--live-cap", 0.001], { env: { ROADSTAGE_HOME: home } });
    const player = await connectPlayer({ controller: "p", mqtt: first.mqtt });
    const vehicles = Array.from({ length: 100 }, (_, name) => ({ name, position: [name + 0.5, 1], heading: 1 }));
    for (const [road, seconds] of [
      ["hill", 1000],
      ["lane", 100],
    ]) {
      player.publishRoad(roadBytes(road));
      for (let time = 0; time < seconds; time++) await player.publish({ time, vehicles });
    }
    await player.close();
    await first.stop();
    const place = join(home, "unsaved-runs", readdirSync(join(home, "unsaved-runs"))[0]);
    const bytes = readdirSync(place).reduce((sum, name) => sum + statSync(join(place, name)).size, 0);
    expect(bytes).toBeLessThan(1.05e6);

    const second = await startHost(folder, [], { home });
    await second.post("recover", { id: second.state().recoverable[0].id });
    const { timeline, roads } = await reopen(await second.save());
    expect(timeline.episodes.map(({ end, clock }) => [end, clock.offset])).toEqual([
      [999, 0],
      [99, 1000],
    ]);
    expect(timeline.range.start).toBeLessThan(900);
    expect([999, 1000].map((time) => roads.at(time).drawn.bytes.length)).toEqual(
      ["hill", "lane"].map((road) => roadBytes(road).length),
    );
  });

  it("a run that another viewer still holds is not offered", async () => {
    const home = mkdtempSync(join(folder, "home-"));
    const first = await startHost(folder, [], { home });
    await (await first.player("p")).send(0, 1);
    expect(readdirSync(join(home, "unsaved-runs"))).toHaveLength(1);
    const second = await startViewer(["--no-fallback"], { env: { ROADSTAGE_HOME: home } });
    expect((await clientOf(second.url, folder).connected).recoverable).toEqual([]);
  });

  it("short episodes count toward --live-cap, with a warning before any is dropped", async () => {
    const host = await startHost(folder, [], { liveCap: 0.0005 });
    const player = await host.player("p");
    const vehicles = Array.from({ length: 20 }, (_, name) => ({ name, position: [name, 0], heading: 0 }));
    for (let run = 0; run < 400; run++)
      for (let time = 0; time < 5; time++) await player.publish({ time, run: String(run), vehicles });
    await until(() => host.frames() === 2000);
    const { live, runs } = host.state();
    expect(live.bytes).toBeLessThanOrEqual(5e5);
    expect(live.bytes).toBeGreaterThan(4.9e5);
    expect(runs.length).toBeLessThan(400);
    expect(host.texts().filter((text) => text.includes("live run"))).toEqual([
      expect.stringMatching(/nearing its 0.0005 GB/),
      expect.stringMatching(/oldest frames are being dropped/),
    ]);
  });

  it("players that have ended give up their slots", async () => {
    const host = await startHost(folder);
    const publish = await rawClient(host);
    for (let index = 0; index < 600; index++) {
      await publish(`p${index}`, { state: "running" }, "status");
      await publish(`p${index}`, { time: 0, complete: true, vehicles: [{ name: "a", position: [index, 0] }] });
      await publish(`p${index}`, { state: "ended" }, "status");
    }
    await until(() => host.frames() === 600);
    expect(host.state().players.map(({ controller }) => controller)).toEqual(["p599"]);
    expect(vehiclesOf(await host.scene({ live: "now" }))).toEqual(["p599/a@599"]);
    expect(await info(await host.save())).toMatchObject({ runs: 600, warnings: [] });

    const [late, retained] = [await mqtt.connectAsync(host.mqtt), []];
    onTestFinished(() => late.endAsync(true));
    late.on("message", (topic) => retained.push(topic));
    await late.subscribeAsync("roadstage/+/status");
    await until(() => retained.includes("roadstage/p599/status"));
    expect(retained).toHaveLength(16);
  });
});

describe("stray times", () => {
  const CASES = [
    ["late", [100, 101, 95, 102, 103], 95],
    ["zero", [100, 101, 0, 102, 103], 0],
    ["early", [100, 101, 130, 102, 103], 130],
    ["epoch first", [1.8e9, 100, 101, 102, 103], 1.8e9],
    ["epoch", [100, 101, 1.8e9, 102, 103], 1.8e9],
  ];
  const update = (time) => ({ name: "a", time, position: [1, 0] });

  it.each(CASES)("one %s update is counted and named, live", async (_, times, stray) => {
    const host = await startHost(folder);
    const publish = await rawClient(host);
    for (const time of times) await publish("me", update(time));
    await until(() => host.frames() === 4);
    const { range, runs, players } = host.state();
    expect([range, runs.length, players[0].dropped]).toEqual([{ start: 100, end: 103 }, 1, 1]);
    expect(host.texts()).toEqual([expect.stringMatching(`roadstage/me/updates: .*"a" has the time ${stray} s`)]);
  });

  it.each(CASES)("one %s update makes no second run of a file", async (name, times, stray) => {
    const path = join(folder, `${name}.jsonl`);
    writeFileSync(
      path,
      times.map((time) => `${JSON.stringify({ time, complete: true, vehicles: [update(time)] })}\n`).join(""),
    );
    expect(await info(path)).toMatchObject({
      ...{ start: 100, end: 103, runs: 1 },
      warnings: [expect.stringMatching(`"a" has the time ${stray} s`), expect.stringMatching(/1 bad frame left out/)],
    });
  });

  it("a first frame, and one after a long step, are shown though no other follows", async () => {
    const host = await startHost(folder);
    const publish = await rawClient(host);
    for (const time of [0, 1, 2, 60]) {
      await publish("me", update(time));
      await until(() => host.state().range?.end === time);
    }
    expect(host.texts()).toEqual([]);
  });

  it("a true restart is announced, and info counts it", async () => {
    const host = await startHost(folder);
    await (await host.player("p")).send(10, 11, 12, 0, 1);
    expect(host.texts()).toEqual(["p began a new episode at 0 s; the one before had reached 12 s"]);
    expect(await info(await host.save())).toMatchObject({ runs: 2, frames: 5 });
  });
});

it("notices of one topic are all kept, each with its own count", async () => {
  const host = await startHost(folder);
  const publish = await rawClient(host);
  for (const payload of [{ name: "a" }, { name: "a", position: "x" }, { name: "a" }]) await publish("me", payload);
  await until(() => host.state().players[0]?.dropped === 3);
  host.page.send({ kind: "dismiss" });
  await until(() => host.state().notices.length === 0);
  const { notices } = JSON.parse(Buffer.from(await host.bytes("notices")));
  expect(notices.map(({ count }) => count)).toEqual([1, 2]);
});
