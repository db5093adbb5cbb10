import { expect, it } from "vitest";
import { usePages } from "../support/browser.js";
import { startViewer } from "../support/processes.js";
import { lacks } from "../support/programs.js";

const openPage = usePages();

it.skipIf(lacks("chromium"))("the canvas follows each change of the screen's pixel ratio", async () => {
  const size = { width: 400, height: 300 };
  const page = await openPage((await startViewer(["--no-fallback"])).url, size);
  await page.evaluate(() => roadstage.stage.setQuality("high"));
  const devTools = await page.context().newCDPSession(page);
  for (const [i, deviceScaleFactor] of [3, 2.5, 4].entries()) {
    await devTools.send("Emulation.setDeviceMetricsOverride", { ...size, deviceScaleFactor, mobile: false });
    // Unlike a real screen, an emulated one has Chromium check media queries only when some other setting changes.
    await page.emulateMedia({ contrast: i % 2 === 0 ? "more" : "no-preference" });
    const drawnRatio = () => page.evaluate(() => roadstage.canvas.width / roadstage.canvas.clientWidth);
    await expect.poll(drawnRatio, { timeout: 20_000 }).toBe(deviceScaleFactor);
  }
});
