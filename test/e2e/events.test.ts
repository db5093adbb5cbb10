import { join } from "node:path";
import { PNG } from "pngjs";
import { expect, test } from "vitest";
import { CASES } from "../formats/esmini/support.js";
import { drawnVehicles, usePages, waitFor } from "../support/browser.js";
import { startHost } from "../support/host.js";
import { lacks, temporaryFolder } from "../support/programs.js";

const folder = temporaryFolder();
const openPage = usePages();

test.skipIf(lacks("chromium"))("a collision is told unasked, can be gone to, and is in a picture", async () => {
  const host = await startHost(folder, [join(CASES, "collision", "case.dat")]);
  const page = await openPage(host.url);
  const card = page.getByRole("region", { name: "Collisions" });
  expect(await card.textContent()).toContain("A collision at 5.65 s: Ego and Target");
  await card.getByRole("button", { name: "Show" }).click();
  await waitFor(page, () => Math.abs(roadstage.scene.time - 3.65) < 1e-9 && !roadstage.following.value);
  const places = Object.values(await drawnVehicles(page)).map(({ x, y, z }) => [x, y, z]);
  const areFramed = (points) =>
    points
      .map((point) => roadstage.stage.project(...point))
      .every((at) => at && at.x > 0 && at.x < 960 && at.y > 60 && at.y < 540);
  await waitFor(page, areFramed, places);

  await page.keyboard.press("Shift+E");
  await waitFor(page, () => roadstage.events.chosen.value.event.kind === "braking");
  await page.keyboard.press("Shift+A");
  await page.keyboard.type("<b>late</b>");
  await page.keyboard.press("Enter");
  await waitFor(page, () => roadstage.state.value.opened.hasUnsavedNotes && !document.querySelector("dialog"));
  await page.keyboard.press("!");
  await page.getByRole("cell", { name: "TTC" }).waitFor();
  const verdict = page.locator(".verdict");
  await expect.poll(() => verdict.textContent()).toMatch(/^1 collision\. 1 conflict with a TTC under 1.5 s/);
  await page.keyboard.type("late");
  await expect
    .poll(() => page.locator(".events tbody tr").allTextContents(), { timeout: 30_000 })
    .toEqual([expect.stringMatching(/Ego.*<b>late<\/b>/)]);

  const redPixels = async () => {
    const saving = page.waitForEvent("download");
    await page.evaluate(() => {
      roadstage.exporter.size.value = { width: 480, height: 300 };
      return roadstage.exporter.save();
    });
    const { data } = PNG.sync.read(Buffer.concat(await (await (await saving).createReadStream()).toArray()));
    return data.filter((red, at) => at % 4 === 0 && red === 0xd2 && data[at + 1] === 0x34).length;
  };
  await page.evaluate(() => roadstage.playback.seek(5.65));
  await waitFor(page, () => roadstage.scene.time === 5.65);
  expect(await redPixels()).toBeGreaterThan(500);
  await page.getByRole("checkbox", { name: "Collision", exact: true }).click();
  expect(await redPixels()).toBe(0);
  expect((await page.evaluate(() => roadstage.exporter.command())).line).toMatch(
    /--overlays \S*events --hide-events collision /,
  );
});
