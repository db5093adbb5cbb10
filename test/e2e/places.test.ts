import { cpSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { describe, expect, it } from "vitest";
import { drawnVehicles, picture, seek, usePages, waitFor } from "../support/browser.js";
import { clientOf, fixturePath, ROADS, startHost } from "../support/host.js";
import { startViewer } from "../support/processes.js";
import { lacks, temporaryFolder } from "../support/programs.js";

const folder = temporaryFolder();
const openPage = usePages();
cpSync(fixturePath("furniture"), folder, { recursive: true });
const above = (x, y, distance) => ({
  mode: "top",
  target: [x, y, 0],
  distance,
  azimuth: Math.PI / 2,
  elevation: Math.PI / 2,
});

async function click(page, x, y) {
  const place = await page.evaluate((point) => roadstage.stage.project(...point), [x, y, 0]);
  await page.mouse.click(place.x, place.y);
}

describe.skipIf(lacks("sumo", "chromium"))("the map", () => {
  it("answers a click on a lane and on a live signal, and selects a place or a vehicle", async () => {
    const host = await startViewer([join(folder, "run.sumocfg"), "--at", 50]);
    const page = await openPage(host.url);
    await page.context().grantPermissions(["clipboard-read", "clipboard-write"]);
    await seek(page, 50);
    const [panel, vehicle] = ["Selected place", "Selected vehicle"].map((name) => page.getByRole("region", { name }));
    const text = async () => (await panel.innerText()).replace(/\s+/g, " ");
    const view = above(120, 0, 120);
    const plain = await (await picture(page, view))(76, -1.6);

    await click(page, 76, -1.6);
    await expect
      .poll(text)
      .toMatch(/^Lane AB_1 Street Main Street .* 50 km\/h .* Allows all .* On it now 1 left 0 km\/h$/);
    expect(await (await picture(page, view))(76, -1.6)).not.toEqual(plain);
    await panel.getByRole("button", { name: "Copy the id" }).click();
    await expect.poll(() => page.evaluate(() => navigator.clipboard.readText())).toBe("AB_1");
    await panel.getByRole("button", { name: "left" }).click();
    await vehicle.waitFor();
    expect(await panel.count()).toBe(0);

    await click(page, 125, -3);
    // Its one phase lasts 999 s, which only SUMO can tell at 50 s.
    await expect
      .poll(text, { timeout: 30_000 })
      .toMatch(/^Junction B Program x .* Phase 0 Next switch in 949 s As the player/);
    expect(await vehicle.count()).toBe(0);
    const band = panel.locator(".states").first();
    const { width } = await band.boundingBox();
    await band.click({ position: { x: width / 6, y: 5 } });
    await waitFor(page, () => Math.abs(roadstage.scene.time - 120 / 6) < 1);
    await expect.poll(text).toMatch(/Next switch not within [\d.]+ s Program and phase inferred/);

    await page.keyboard.press("Escape");
    await panel.waitFor({ state: "detached" });
    expect(await (await picture(page, view))(76, -1.6)).toEqual(plain);
    // From afar, the signal's ring lies over the vehicle that waits at it.
    await picture(page, above(120, 0, 900));
    await click(page, 109, -1.6);
    await expect.poll(text).toMatch(/^Signal B /);
    await page.evaluate(() => roadstage.selectPlace({ kind: "stop", id: "cs" }, { fly: true }));
    await waitFor(page, () => Math.abs(roadstage.stage.getView().target[0] - (127.2 + 15)) < 1);
    await clientOf(host.url, folder).post("open", { paths: [ROADS.hill], keep: true });
    await panel.waitFor({ state: "detached" });
  });

  it("hides layers, and lets no building hide the followed vehicle", async () => {
    const [scenery, log] = [join(folder, "house.xml"), join(folder, "log.jsonl")];
    writeFileSync(
      scenery,
      `<additional><poly id="house" type="building" color="blue" fill="1" shape="30,-20 70,-20 70,20 30,20"/>
      <poi id="tree" type="tree" x="20" y="-2"/></additional>`,
    );
    const updates = [0, 1].flatMap((time) => [
      { time, name: "car", class: "car", position: [50, -1.6], heading: 0, color: "#ff0000" },
      { time, name: "walker", class: "pedestrian", position: [80, -1.6], heading: 0 },
    ]);
    writeFileSync(log, updates.map((update) => `${JSON.stringify(update)}\n`).join(""));
    const page = await openPage((await startHost(folder, [log, join(folder, "n.net.xml"), scenery])).url);
    await seek(page, 1);
    const isBlue = ([red, , blue]) => blue > 150 && red < 60;
    const isGreen = ([, green, blue]) => green > blue + 30;
    const drawn = () => page.evaluate(() => Object.values(roadstage.stage.stats().vehicles).reduce((a, b) => a + b));
    const view = above(50, 0, 120);

    const whole = await picture(page, view);
    expect([isBlue(await whole(50, -1.6)), isGreen(await whole(20, -2, 6)), await drawn()]).toEqual([true, true, 2]);
    const followed = await picture(page, { ...view, follow: (await drawnVehicles(page)).car.key });
    expect([isBlue(await followed(50, -1.6)), isBlue(await followed(62, 10))]).toEqual([false, true]);
    expect(isBlue(await (await picture(page, view))(50, -1.6))).toBe(true);

    await page.evaluate(() => roadstage.display.change({ hide: ["buildings", "trees", "people"] }));
    const bare = await picture(page, view);
    expect([isBlue(await bare(62, 10)), isGreen(await bare(20, -2, 6)), await drawn()]).toEqual([false, false, 1]);
  });
});
