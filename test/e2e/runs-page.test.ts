import { mkdtempSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { describe, expect, it } from "vitest";
import { connectPlayer } from "../../src/index.js";
import { drawnVehicles, seek, usePages, waitFor } from "../support/browser.js";
import { clientOf, fixturePath, roadBytes, writeLog } from "../support/host.js";
import { mosquittoPub, startViewer, until } from "../support/processes.js";
import { lacks, temporaryFolder } from "../support/programs.js";

const folder = temporaryFolder();
const openPage = usePages();

const pick = async (page, path) => {
  const choosing = page.waitForEvent("filechooser");
  // The browser must have heard that its dialog is to be caught.
  await page.evaluate(() => {});
  await page.keyboard.press("Control+o");
  const chooser = await choosing;
  await chooser.setFiles(path);
};

describe.skipIf(lacks("chromium"))("runs on the page", () => {
  it.skipIf(lacks("sumo"))(
    "a paused SUMO is resumed, stepped after a step back, and keeps its speed through a reload",
    async () => {
      const viewer = await startViewer([fixturePath("hill", "hill.sumocfg")]);
      const page = await openPage(viewer.url);
      await waitFor(page, () => roadstage.scene.time >= 2);
      await page.getByLabel("Speed", { exact: true }).selectOption("0.5");
      await page.evaluate(() => roadstage.canvas.focus());
      await page.keyboard.press("Space");
      await page.getByText("sumo is paused.").waitFor();
      await page.reload();
      await expect.poll(() => page.getByLabel("Speed", { exact: true }).inputValue(), { timeout: 60_000 }).toBe("0.5");

      const end = await page.evaluate(() => roadstage.state.value.range.end);
      const isAt = (time) => waitFor(page, (t) => roadstage.scene.time === t && !roadstage.playback.isJumping, time);
      await isAt(end);
      for (const [key, time] of [
        [",", end - 1],
        [".", end],
        [".", end + 1],
      ]) {
        await page.keyboard.press(key);
        await isAt(time);
      }
      await page.getByRole("button", { name: "Resume" }).click();
      await waitFor(page, (t) => roadstage.scene.time > t, end + 1);
      expect(await page.evaluate(() => roadstage.state.value.internal.running)).toBeUndefined();
    },
  );

  it("episodes are picked from a list, each on its own road, and the time bar counts the scene's vehicles", async () => {
    const viewer = await startViewer(["--no-fallback"]);
    const page = await openPage(viewer.url);
    const player = await connectPlayer({ controller: "p", mqtt: viewer.mqtt });
    const at = (name, x, speed, more) => ({ name, position: [x, 0], heading: 0, speed, ...more });
    for (const road of ["hill", "lane"]) {
      player.publishRoad(roadBytes(road));
      for (let time = 0; time <= 4; time++) {
        const vehicles = [at(road, time, 5 * time), at("walker", 9, 1, { class: "pedestrian" })];
        await player.publish({ time, vehicles: time >= 3 ? [...vehicles, at("late", 20, 0)] : vehicles });
      }
    }
    await player.close();
    /** The hill's net ends 150 m east, and the lane's 180 m. A road comes a moment after its scene. */
    const roadIs = (name) =>
      waitFor(
        page,
        (isLane) => roadstage.stage.road && roadstage.stage.road.outline.some(([x]) => x >= 180) === isLane,
        name === "lane",
      );
    await waitFor(page, () => roadstage.scene.time === 9);
    await roadIs("lane");
    await page.getByLabel("Episode").selectOption({ label: "Episode 1: 0.00 s to 4.00 s" });
    await waitFor(page, () => roadstage.scene.time === 0);
    expect(Object.keys(await drawnVehicles(page))).toEqual(["hill", "walker"]);
    await roadIs("hill");

    // Between two samples, 5 m/s² have brought it to 13 m/s.
    await seek(page, 2.6);
    await expect.poll(() => page.locator(".fleet-now").innerText()).toMatch(/^1 veh\s+47 km\/h$/);
  });

  it.skipIf(lacks("mosquitto_pub"))(
    "a live run is set aside and shown again, and a failed file shows no vehicles",
    async () => {
      const viewer = await startViewer(["--no-fallback"]);
      const page = await openPage(viewer.url);
      await page.keyboard.press("Control+s");
      await page.getByText(/Nothing was saved: no player has run yet/).waitFor();
      await mosquittoPub(viewer.port, "roadstage/me/updates", { name: "live", position: [0, 0] });
      const shows = (names) =>
        expect.poll(async () => Object.keys(await drawnVehicles(page)), { timeout: 60_000 }).toEqual(names);
      await shows(["live"]);
      await pick(page, writeLog(join(folder, "log.jsonl"), "logged"));
      await shows(["logged"]);
      writeFileSync(join(folder, "bad.jsonl"), '{"name":"a"}\n');
      await pick(page, join(folder, "bad.jsonl"));
      await page.getByText("bad.jsonl could not be shown").waitFor();
      await shows([]);
      await page.getByLabel("Other runs").getByRole("button", { name: "Show" }).click();
      await shows(["live"]);
      await page.getByRole("button", { name: "List all notices" }).click();
      await page
        .getByRole("dialog")
        .getByText(/bad\.jsonl: line 1/)
        .waitFor();
    },
  );

  it("a run that was left unsaved is offered, and folded away while a file is on screen", async () => {
    const env = { ROADSTAGE_HOME: mkdtempSync(join(folder, "home-")) };
    const first = await startViewer(["--no-fallback"], { env });
    const watching = clientOf(first.url, folder);
    const player = await connectPlayer({ controller: "left", mqtt: first.mqtt });
    for (const time of [0, 1]) await player.publish({ time, vehicles: [{ name: "a", position: [time, 0] }] });
    await player.close();
    await until(() => watching.page.state?.range?.end === 1);
    await first.stop();

    const page = await openPage((await startViewer(["--no-fallback"], { env })).url);
    const offer = page.getByLabel("Other runs").getByRole("button", { name: "Open" });
    await offer.waitFor();
    await pick(page, writeLog(join(folder, "asked-for.jsonl"), "b"));
    await seek(page, 1);
    expect(await offer.count()).toBe(0);
    await page.getByText("Other runs (1)").click();
    await offer.waitFor();
  });
});
