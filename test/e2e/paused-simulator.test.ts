import { writeFileSync } from "node:fs";
import { join } from "node:path";
import { describe, expect, test } from "vitest";
import { straight } from "../simulator/support.js";
import { drawnVehicles, usePages, waitFor } from "../support/browser.js";
import { startViewer } from "../support/processes.js";
import { lacks, temporaryFolder } from "../support/programs.js";

const folder = temporaryFolder();
const openPage = usePages();
/** No vehicle leaves a ring, so the fleet has its size at whatever moment the pause comes. */
const RADIUS_M = 1000 / Math.PI;
const angles = Array.from({ length: 24 }, (_, at) => (at * Math.PI) / 12);
const points = angles.map((angle) => [RADIUS_M * Math.cos(angle), RADIUS_M * Math.sin(angle)]);
const RING = { splines: [{ id: "ring", points, closed: true }] };

async function openPaused(fields) {
  const path = join(folder, "scenario.json");
  writeFileSync(path, JSON.stringify({ roadstageScenario: 1, waypoints: straight(2000), ...fields }));
  const page = await openPage((await startViewer([path])).url, { width: 480, height: 360 });
  await waitFor(page, () => roadstage.scene.time > 1 && !roadstage.loadingRoad.value);
  await page.keyboard.press("Space");
  await waitFor(page, () => {
    const { players, range } = roadstage.state.value;
    return players[0].state === "paused" && roadstage.scene.time === range.end;
  });
  const command = (given) => page.evaluate((one) => roadstage.link.send({ kind: "simulator", command: one }), given);
  const time = () => page.evaluate(() => roadstage.scene.time);
  return { page, command, time };
}

describe.skipIf(lacks("chromium"))("a paused internal simulator", () => {
  test("shows obstacles and a new density at once, and moves nobody", async () => {
    const { page, command, time } = await openPaused({ vehicles: 4, waypoints: RING });
    const [pausedAt, before] = [await time(), await drawnVehicles(page)];
    const shows = (vehicles, obstacles) =>
      waitFor(
        page,
        (wanted) => {
          const { traffic } = roadstage.state.value.internal.running.status;
          const isInPanel = traffic.vehicles === wanted.vehicles && traffic.obstacles === wanted.obstacles;
          return isInPanel && roadstage.scene.count === wanted.vehicles + wanted.obstacles;
        },
        { vehicles, obstacles },
      );
    await command({ command: "obstacle", x: -RADIUS_M, y: 0 });
    await shows(4, 1);
    // The road is one lane of 2 km.
    await command({ command: "density", perKm: 5 });
    await shows(10, 1);
    await command({ command: "clear-obstacles" });
    await shows(10, 0);
    expect(await drawnVehicles(page)).toMatchObject(before);
    expect(await time()).toBe(pausedAt);

    // The step after the pause was computed before the commands, and must not undo them.
    await page.keyboard.press(".");
    await waitFor(page, (wanted) => Math.abs(roadstage.scene.time - wanted) < 1e-6, pausedAt + 0.1);
    expect(await page.evaluate(() => roadstage.scene.count)).toBe(10);
  });

  test("shows a flow field's new target, block and agents at once", async () => {
    const area = [
      [0, -50],
      [400, 50],
    ];
    const flow = { kind: "drones", area, height: 40, agents: 20, replace: true, targets: [[390, 0, 10]] };
    const { page, command, time } = await openPaused({ vehicles: 0, flow });
    const pausedAt = await time();
    await command({ command: "flow-target", x: 20, y: 0 });
    await command({ command: "flow-block", at: { x: 200, y: 0 } });
    await waitFor(page, () => {
      const { targets, blocks, isComputing } = roadstage.state.value.internal.running.status.flow;
      return targets[0][0] < 30 && blocks.length === 1 && !isComputing;
    });
    await command({ command: "flow-remove" });
    await waitFor(page, () => roadstage.scene.count === 0);
    await command({ command: "flow-spawn" });
    await waitFor(page, () => roadstage.scene.count === 100);
    expect(await time()).toBe(pausedAt);
  });
});
