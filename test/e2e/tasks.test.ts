import { describe, expect, it } from "vitest";
import { drawnVehicles, seek, usePages, waitFor } from "../support/browser.js";
import { clickCell } from "../support/grid.js";
import { startViewer } from "../support/processes.js";
import { lacks } from "../support/programs.js";

const openPage = usePages();

describe.skipIf(lacks("chromium"))("the start screen", () => {
  it("leads to the near miss's verdict, and the guide's steps give the van another model", async () => {
    const page = await openPage((await startViewer(["--no-fallback"])).url);
    await page.getByRole("button", { name: /Judge an esmini test/ }).click();
    await page.getByText(/No collision.*1 conflict/).waitFor();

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
});
