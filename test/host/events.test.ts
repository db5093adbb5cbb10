import { join } from "node:path";
import { expect, test } from "vitest";
import { CASES } from "../formats/esmini/support.js";
import { startHost } from "../support/host.js";
import { jsonLines, roadstageOrFail, until } from "../support/processes.js";
import { temporaryFolder } from "../support/programs.js";

const folder = temporaryFolder();
const DAT = join(CASES, "collision", "case.dat");

async function listed(host, text) {
  await until(async () => {
    const { progress, isStale } = await host.post("events/summary", { work: "all" });
    return progress.others === 1 && progress.conflicts === 1 && !isStale;
  });
  return host.post("events/rows", { text, order: "time", first: 0, count: 100 });
}

test("a note makes a replay unsaved, is saved with it, and can then be changed and deleted", async () => {
  const host = await startHost(folder);
  const change = (body) => fetch(`${host.url}notes`, { method: "PUT", body: JSON.stringify(body) });
  await host.open([DAT]);
  await host.post("notes", { text: "too late", time: 4.92 });
  await host.post("notes", { text: "=1+1", time: 1, position: [1, 2, 0] });
  expect(await host.post("close")).toEqual({ unsaved: true });
  const saved = await host.save();
  expect(host.state().opened.hasUnsavedNotes).toBe(false);
  await host.open([saved]);
  const [first, second, ...more] = await listed(host, "note");
  expect([first, second, more]).toMatchObject([
    { text: "=1+1", time: 1, position: [1, 2, 0] },
    { text: "too late", time: 4.9 },
    [],
  ]);
  await change({ id: first.note });
  await change({ id: second.note, text: "much too late" });
  expect((await change({ id: first.note })).ok).toBe(false);
  const { stdout } = await roadstageOrFail(["events", await host.save(), "--kinds", "note,story"]);
  expect(jsonLines(stdout)).toEqual([
    { kind: "story", time: 4.9, text: "brake" },
    { kind: "note", time: 4.9, text: "much too late" },
  ]);
  const counts = await until(async () => {
    const answer = await (await fetch(`${host.url}events/counts`)).json();
    return answer.progress === 1 && answer.counts;
  });
  expect(counts).toEqual({ case: { story: 1, note: 1, braking: 1, ttc: 1, collision: 1 } });
  const [{ value }] = await listed(host, "ttc");
  const underTtc = async (ttc) =>
    new Map((await host.post("events/summary", { work: "all", thresholds: { ttc, pet: 2 } })).overall).get("ttc");
  expect([await underTtc(1.01 * value), await underTtc(0.99 * value)]).toEqual([1, undefined]);
});

test("a live player is paused at each new collision, with no page asking", async () => {
  const host = await startHost(folder);
  const commands = [];
  const player = await host.player("p", { onControl: ({ command }) => command === "pause" && commands.push(command) });
  const boundingBox = { length: 4, width: 2, height: 1.5 };
  const standing = [20, 40, 60].map((x) => ({ name: `at${x}`, position: [x, 0], heading: 0, speed: 0, boundingBox }));
  let time = 0;
  const driveTo = async (x) => {
    for (; 4 * time <= x; time += 0.25) {
      const car = { name: "car", position: [4 * time, 0], heading: 0, speed: 4, boundingBox };
      await player.publish({ time, complete: true, vehicles: [car, ...standing] });
    }
    await until(() => host.state().range?.end === time - 0.25);
  };
  const pausedAt = async () => (await host.post("events/summary", { work: "none" })).pausing.at?.time;
  await driveTo(30);
  await host.post("events/pause", { onCollision: true });
  await driveTo(50);
  await until(async () => (await pausedAt()) === 36 / 4);
  await driveTo(56);
  await until(async () => (await pausedAt()) === 56 / 4);
  await until(() => commands.length >= 2);
  expect(commands).toHaveLength(2);
});
