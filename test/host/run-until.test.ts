import { join } from "node:path";
import { describe, expect, onTestFinished, test } from "vitest";
import { createFrame } from "../../src/frame/index.js";
import { Publisher } from "../../src/mqtt/index.js";
import { SCENARIO, STAND_IN } from "../formats/esmini/support.js";
import { startHost } from "../support/host.js";
import { startRoadstage, until } from "../support/processes.js";
import { ROOT, temporaryFolder } from "../support/programs.js";
import { copyHill, SYSTEM_SUMO } from "../support/sumo.js";

const folder = temporaryFolder();
const config = copyHill(join(folder, "hill"));
const withSumo = test.skipIf(SYSTEM_SUMO.missing);

/** Where the run stands once its player has paused. */
async function pausedAt(host) {
  await until(() => host.state().players[0]?.state === "paused" && host.state().runsUntil === undefined);
  return host.state().range.end;
}
async function runUntil(host, time) {
  const before = host.state().range.end;
  host.page.send({ kind: "run-until", time });
  await until(() => host.state().range.end > before);
  return pausedAt(host);
}
const control = (host, control) => host.page.send({ kind: "control", control });

describe("run until", () => {
  withSumo("--at pauses our own SUMO at that step, and it goes on to others at its old speed", async () => {
    const host = await startHost(folder, [config], { openAt: 20 });
    expect(await pausedAt(host)).toBe(20);
    control(host, { command: "speed", factor: 0.01 });
    // Between two steps, the later one is needed to show that time.
    expect(await runUntil(host, 40.5)).toBe(41);
    expect(host.state().players[0].speed).toBe(0.01);
    control(host, { command: "step" });
    await until(() => host.state().range.end > 41);
    expect(await pausedAt(host)).toBe(42);

    host.page.send({ kind: "run-until", time: 500 });
    await until(() => host.texts().includes("the run has ended at 69 s, before 500 s"));
    expect(host.state().runsUntil).toBeUndefined();
  });

  withSumo("a bridge on the broker stops at the very step, on the scene's clock", async () => {
    const host = await startHost(folder, [], { offset: new Map([["sumo", 100]]) });
    startRoadstage(["bridge", "sumo", config, "--speed", 0.001, "--mqtt", host.mqtt]);
    await until(() => host.state().range);
    expect(await runUntil(host, 130)).toBe(130);
    expect(host.state().players[0].speed).toBe(0.001);
  });

  test.skipIf(process.platform === "win32")("--at pauses a stand-in for esmini there", async () => {
    const host = await startHost(folder, [join(SCENARIO, "hill-bend.xosc")], { openAt: 10, esmini: STAND_IN });
    expect(await pausedAt(host)).toBe(10);
  });

  test("--at pauses the internal simulator there", async () => {
    const host = await startHost(folder, [join(ROOT, "scenarios", "ring", "scenario.json")], { openAt: 30 });
    expect(await pausedAt(host)).toBe(30);
  });

  test("a second target holds, though the player had just paused at the first", async () => {
    const host = await startHost(folder);
    const heard = [];
    const onControl = (one) => heard.push(one.time ?? one.command);
    const player = await Publisher.connect({ controller: "own", mqtt: host.mqtt, accepts: ["run-until"], onControl });
    onTestFinished(() => player.close());
    const send = async (time) => {
      await player.publish(createFrame("own", time, true));
      await until(() => host.state().range?.end === time);
    };
    await send(0);
    host.viewer.runTo(2);
    await send(1);
    host.viewer.runTo(9);
    await send(2);
    player.setStatus("paused", 1);
    await until(() => host.state().players[0].state === "paused");
    player.setStatus("running", 1);
    await send(3);
    expect([host.state().runsUntil, heard.at(-1)]).toEqual([9, 9]);
  });

  test("a player that does not know the command is hurried, and then paused at its old speed", async () => {
    const host = await startHost(folder);
    const heard = [];
    const player = await host.player("own", { onControl: (one) => heard.push(one.factor ?? one.command) });
    await player.send(0);
    host.page.send({ kind: "run-until", time: 2 });
    await expect.poll(() => heard).toEqual(["max", "resume"]);
    expect(host.state().runsUntil).toBe(2);
    await player.send(1, 2);
    await expect.poll(() => heard).toEqual(["max", "resume", "pause", 1]);

    heard.length = 0;
    host.page.send({ kind: "run-until", time: 9 });
    control(host, { command: "pause" });
    await expect.poll(() => heard).toEqual(["max", "resume", 1, "pause"]);
    expect(host.state().runsUntil).toBeUndefined();
  });

  test("another program's pause ends it", async () => {
    const host = await startHost(folder);
    const heard = [];
    const options = { controller: "own", mqtt: host.mqtt, accepts: ["run-until"] };
    const publisher = await Publisher.connect({ ...options, onControl: (one) => heard.push(one) });
    await publisher.publish(createFrame("own", 0, true));
    host.page.send({ kind: "run-until", time: 50 });
    await expect.poll(() => heard).toEqual([{ command: "run-until", time: 50 }]);
    await publisher.publish(createFrame("own", 1, true));
    publisher.setStatus("paused");
    await until(() => host.state().runsUntil === undefined);
    await publisher.close();
  });
});
