import { join } from "node:path";
import { describe, expect, it } from "vitest";
import { drawnVehicles, seek, usePages, waitFor } from "../support/browser.js";
import { clickCell } from "../support/grid.js";
import { startViewer } from "../support/processes.js";
import { lacks, ROOT } from "../support/programs.js";

const openPage = usePages();

describe.skipIf(lacks("chromium"))("the start screen", () => {
  it("leads to the near miss's verdict, and the guide's steps give the van another model", async () => {
    const page = await openPage((await startViewer(["--no-fallback"])).url);
    await page.getByRole("button", { name: /Judge an esmini test/ }).click();
    await page.getByText(/No collision.*1 conflict/).waitFor();
    await page.getByRole("cell", { name: "TTC" }).click();
    await waitFor(
      page,
      () => Math.abs(roadstage.scene.time - 4.65) < 1e-9 && roadstage.following.value?.endsWith("Ego"),
    );

    await seek(page, 3);
    await page.getByLabel("Search events").press("Space");
    await waitFor(page, () => roadstage.scene.time > 3);
    expect(await page.getByLabel("Search events").inputValue()).toBe("");

    await seek(page, 3);
    await page.evaluate((key) => roadstage.select(key), (await drawnVehicles(page)).CutIn.key);
    await page.getByRole("button", { name: "Make a row for it" }).click();
    await clickCell(page, "van", "asset");
    await page.keyboard.type("ambulance");
    await page.keyboard.press("Enter");
    await expect.poll(async () => (await drawnVehicles(page)).CutIn.asset, { timeout: 60_000 }).toBe("ambulance");
  });

  it.each([
    [".welcome", []],
    [".banner", [join(ROOT, "scenarios", "corridor", "corridor.net.xml")]],
  ])("has %s below the toolbars, however narrow the window", async (selector, files) => {
    const page = await openPage((await startViewer(["--no-fallback", ...files])).url);
    await page.getByText(/Nothing to show yet|Waiting for a player/).waitFor();
    for (const width of [1280, 1100, 900, 600]) {
      await page.setViewportSize({ width, height: 400 });
      const [bars, card] = [await page.locator(".bars").boundingBox(), await page.locator(selector).boundingBox()];
      expect(card.y, `at ${width} px`).toBeGreaterThan(bars.y + bars.height);
    }
  });
});
