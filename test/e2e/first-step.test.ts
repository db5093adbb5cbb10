import { readFileSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { describe, expect, test } from "vitest";
import { WebSocket } from "ws";
import { CASES, STAND_IN } from "../formats/esmini/support.js";
import { drawnVehicles, usePages, waitFor } from "../support/browser.js";
import { dump, roadstageOrFail, start, startViewer } from "../support/processes.js";
import { lacks, temporaryFolder } from "../support/programs.js";
import { copyHill, expectAtFcdPoses, fcdRows } from "../support/sumo.js";

const folder = temporaryFolder();
const config = copyHill(folder);
const openPage = usePages();
const SMALL = { width: 900, height: 400 };
const updatesOf = (viewer, count) =>
  start("mosquitto_sub", ["-p", viewer.port, "-t", "roadstage/+/updates", "-C", count, "-F", "%l"]).ended;

describe.skipIf(lacks("sumo", "chromium", "mosquitto_sub"))("a simulator that Roadstage starts", () => {
  test("gets what follows --, and writes an output that is named there to that place", async () => {
    const given = ["--", "--step-length", 0.5, "--fcd-output", "mine.xml"];
    await roadstageOrFail(["convert", config, "out.mcap", "--end", 10, ...given], { cwd: folder });
    const rows = fcdRows(join(folder, "mine.xml"));
    expect(rows.at(-1).time).toBe(9.5);
    expectAtFcdPoses(await dump(join(folder, "out.mcap")), rows);
  });

  test("waits at its first step for the page, and runs again with the files as they then are", async () => {
    const viewer = await startViewer([config, "--", "--begin", 3]);
    const firstState = new Promise((resolve) => {
      const socket = new WebSocket(`${viewer.url.replace("http", "ws")}socket`);
      socket.on("message", (text) => JSON.parse(text).range && resolve({ socket, ...JSON.parse(text) }));
    });
    const { socket, range } = await firstState;
    expect(range).toEqual({ start: 3, end: 3 });
    const page = await openPage(viewer.url, SMALL);
    socket.close();
    await waitFor(page, () => roadstage.scene.time > 4 && roadstage.playback.mode.value === "live");
    expect(Object.keys(await drawnVehicles(page))).toContain("Straße-ü");

    const routes = join(folder, "hill.rou.xml");
    writeFileSync(routes, readFileSync(routes, "utf8").replace("Straße-ü", "renamed"));
    const view = { mode: "overview", target: [5, 6, 7], distance: 80, azimuth: 1, elevation: 0.5 };
    await page.evaluate((given) => roadstage.stage.setView(given), view);
    await page.getByRole("button", { name: "Run again" }).click();
    await expect.poll(async () => Object.keys(await drawnVehicles(page)), { timeout: 90_000 }).toContain("renamed");
    const shown = () =>
      page.evaluate(() => [roadstage.state.value.runs.map(({ start }) => start), roadstage.stage.getView()]);
    await expect.poll(shown, { timeout: 90_000 }).toEqual([[3], view]);
  });

  test("goes on without a page, which then plays from the start", async () => {
    const viewer = await startViewer([config]);
    await updatesOf(viewer, 8);
    const page = await openPage(viewer.url, SMALL);
    await waitFor(page, () => roadstage.playback.mode.value === "playing");
    expect(await page.evaluate(() => roadstage.state.value.range.end - roadstage.playback.time.value)).toBeGreaterThan(
      5,
    );
  });

  test.skipIf(process.platform === "win32")("opens on Ego, and names the variant on screen", async () => {
    const viewer = await startViewer([join(CASES, "variants", "dist.xosc")], { env: { ESMINI_HOME: STAND_IN } });
    const page = await openPage(viewer.url, SMALL);
    const label = page.getByRole("region", { name: "Run" });
    await expect.poll(() => label.textContent(), { timeout: 90_000 }).toBe("2 of 2: Kind = motorbike");
    await page.keyboard.press("Home");
    await expect.poll(() => label.textContent(), { timeout: 90_000 }).toBe("1 of 2: Kind = car_white");
    await waitFor(page, () => roadstage.scene.time === 0);
    const { Ego, Target } = await drawnVehicles(page);
    expect(await page.evaluate(() => roadstage.following.value)).toBe(Ego.key);
    const { x, y } = await page.evaluate((place) => roadstage.stage.project(...place), [Target.x, Target.y, Target.z]);
    expect([x > 0 && x < SMALL.width, y > 0 && y < SMALL.height]).toEqual([true, true]);
  });
});
