import { mkdirSync, readFileSync, rmSync, statSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import mqtt from "mqtt";
import { describe, expect, it, onTestFinished, vi } from "vitest";
import { Notices, record } from "../../src/host/index.js";
import { connectPlayer, readRecording } from "../../src/index.js";
import {
  CLI,
  dump,
  freePort,
  info,
  mosquittoPub,
  roadstage,
  roadstageOrFail,
  start,
  startRecorder,
  startRoadstage,
  until,
} from "../support/processes.js";
import { lacks, ROOT, temporaryFolder } from "../support/programs.js";

const folder = temporaryFolder();
const NET = readFileSync(join(ROOT, "test", "fixtures", "hill", "hill.net.xml"));
const at = (name) => join(folder, name);
const frameAt = (time) => ({
  time,
  vehicles: [{ name: "a", position: [5e6 + time * 1.2345, 0], heading: 1.23456 }],
  signals: { top: time < 2 ? "G" : "r" },
});

async function recorderFor(name, ...flags) {
  const port = await freePort();
  return Object.assign(await startRecorder(at(name), ["--broker-port", port, ...flags]), {
    port,
    mqtt: `127.0.0.1:${port}`,
  });
}

describe("record", () => {
  it("keeps every controller, the road, the signals and a restart, and publish plays them again", async () => {
    const recorder = await recorderFor("two.mcap", "--until-end");
    const [first, second] = await Promise.all(
      ["first", "second"].map((controller) => connectPlayer({ controller, mqtt: recorder.mqtt })),
    );
    first.publishRoad(NET);
    for (const time of [100, 101, 102]) await first.publish(frameAt(time));
    await first.close();
    for (const time of [0, 1, 2, 3, 0, 1]) await second.publish(frameAt(time));
    await second.close();
    expect((await recorder.ended).status).toBe(0);

    const updates = await dump(at("two.mcap"));
    expect(updates.map(({ controller, time }) => `${controller[0]}${time}`).join(" ")).toBe(
      "f100 f101 f102 s0 s1 s2 s3 s0 s1",
    );
    for (const { time, position, heading } of updates) {
      expect(Math.abs(position.x - (5e6 + time * 1.2345))).toBeLessThan(0.001);
      expect(Math.abs(heading - 1.23456)).toBeLessThan(0.0001);
    }
    // The second player follows the first, which ended at 102 s, a second later on the scene's clock.
    expect(await dump(at("two.mcap"), "--at", 104.5)).toMatchObject([{ controller: "second", time: 1.5 }]);

    const again = await recorderFor("again.mcap", "--until-end");
    await roadstageOrFail(["publish", at("two.mcap"), "--mqtt", again.mqtt, "--speed", "max"]);
    await again.ended;
    const byController = (a, b) => a.controller.localeCompare(b.controller);
    expect((await dump(at("again.mcap"))).sort(byController)).toEqual(updates);
    const items = [];
    for await (const item of readRecording(at("again.mcap"))) items.push(item);
    expect(items.filter(({ kind }) => kind === "road")).toMatchObject([{ controller: "first" }]);
    expect(items.flatMap(({ frame }) => (frame?.controller === "second" ? frame.signals.top : [])).join("")).toBe(
      "GGrrGG",
    );
  });

  it("records each round of publish --loop as a run", async () => {
    writeFileSync(at("short.csv"), "time,name,x,y\n0,a,200,0\n0.1,a,201,0\n");
    const recorder = await recorderFor("loop.mcap");
    const player = startRoadstage(["publish", at("short.csv"), "--loop", "--json", "--mqtt", recorder.mqtt]);
    await until(async () => (await info(at("loop.mcap"))).frames >= 6);
    expect([(await player.stop()).status, (await recorder.stop()).status]).toEqual([0, 0]);
    expect((await dump(at("loop.mcap"))).slice(0, 6).map(({ time }) => time)).toEqual([0, 0.1, 0, 0.1, 0, 0.1]);
    expect((await info(at("loop.mcap"))).warnings).toEqual([]);
  });

  it("has on disk all that came over a second before", async () => {
    vi.useFakeTimers({ toFake: ["setInterval", "clearInterval"] });
    const [brokerPort, notices, stop] = [await freePort(), new Notices(() => {}), new AbortController()];
    let recording;
    await new Promise((onListening) => {
      recording = record(at("flushed.mcap"), { brokerPort, onListening }, notices, stop.signal);
    });
    onTestFinished(() => {
      stop.abort();
      return recording.finally(() => vi.useRealTimers());
    });
    const player = await connectPlayer({ controller: "p", mqtt: `127.0.0.1:${brokerPort}` });
    for (let time = 0; time < 30; time++) await player.publish(frameAt(time));
    await player.close();
    // The recorder has the frames once it warns of a message that came after them.
    const marker = await mqtt.connectAsync(`mqtt://127.0.0.1:${brokerPort}`);
    await marker.publishAsync("roadstage/p/updates", "{", { qos: 1 });
    await marker.endAsync();
    await until(() => notices.all.some(({ text }) => text.includes("dropped")));
    vi.advanceTimersByTime(1000);
    expect(await info(at("flushed.mcap"))).toMatchObject({ frames: 30 });
  });

  it("keeps, when it is killed, all that it has written", async () => {
    const recorder = await recorderFor("killed.mcap");
    const player = await connectPlayer({ controller: "p", mqtt: recorder.mqtt });
    const isOnDisk = (frames) => until(async () => (await info(at("killed.mcap"))).frames >= frames);
    for (let time = 0; time < 30; time++) {
      await player.publish(frameAt(time));
      // So that the file has more than one chunk.
      if (time === 15) await isOnDisk(15);
    }
    await player.close();
    await isOnDisk(30);
    await recorder.stop("SIGKILL");
    expect(await info(at("killed.mcap"))).toMatchObject({ frames: 30, warnings: [expect.stringContaining("cut off")] });
  });

  it.skipIf(lacks("sh"))("stops with a message when the disk takes no more, and keeps what was written", async () => {
    const port = await freePort();
    // A limit on the size of files refuses a write in the middle, as a full disk does.
    const recorder = start("sh", [
      "-c",
      'trap "" XFSZ; ulimit -f 16; exec "$@"',
      "sh",
      process.execPath,
      CLI,
      "record",
      at("full.mcap"),
      "--broker-port",
      port,
    ]);
    await recorder.says(/^recording$/m);
    const player = await connectPlayer({ controller: "p", mqtt: `127.0.0.1:${port}` });
    await player.publish(frameAt(0));
    await until(() => statSync(at("full.mcap")).size > 100);
    await player.publish({
      time: 1,
      vehicles: Array.from({ length: 9000 }, (_, name) => ({ name, position: [1e5 * Math.sin(name), 0] })),
    });
    expect(await recorder.ended).toMatchObject({
      status: 1,
      stderr: expect.stringMatching(/full\.mcap: .*The recording has stopped/),
    });
    await player.close();
    expect(await dump(at("full.mcap"))).toMatchObject([{ name: "a", time: 0 }]);
  });

  it("overwrites no earlier recording", async () => {
    writeFileSync(at("earlier.mcap"), "a run");
    expect((await roadstage(["record", at("earlier.mcap"), "--broker-port", 0])).status).toBe(1);
    expect(readFileSync(at("earlier.mcap"), "utf8")).toBe("a run");
  });

  it.skipIf(lacks("mosquitto_pub"))(
    "takes loose updates from other topics, and goes on after a malformed one",
    async () => {
      const recorder = await recorderFor("loose.mcap", "--topic", "fleet/#", "--until-end");
      await mosquittoPub(recorder.port, "fleet/7", "{not json");
      await mosquittoPub(recorder.port, "fleet/7", [
        { ControllerName: "cars", name: 7, time: 3, position: [1, 2], angle: 180, class: "bus" },
      ]);
      await mosquittoPub(recorder.port, "roadstage/cars/status", { state: "ended" });
      expect((await recorder.ended).stderr).toMatch(/fleet\/7: dropped a message: .*JSON/);
      expect(await dump(at("loose.mcap"))).toMatchObject([
        { controller: "cars", name: "7", time: 3, heading: expect.closeTo(-Math.PI / 2, 4), asset: "bus" },
      ]);
    },
  );

  it("is converted with its road inside, so that the one file replays elsewhere", async () => {
    mkdirSync(at("here"));
    writeFileSync(at("here/road.xml"), NET);
    writeFileSync(at("here/run.jsonl"), JSON.stringify(frameAt(0)));
    await roadstageOrFail(["convert", at("here/run.jsonl"), at("whole.mcap"), "--net", at("here/road.xml")]);
    rmSync(at("here"), { recursive: true });
    const kinds = [];
    for await (const { kind } of readRecording(at("whole.mcap"))) kinds.push(kind);
    expect(kinds.filter((kind) => kind === "road" || kind === "frame")).toEqual(["road", "frame"]);
  });
});
