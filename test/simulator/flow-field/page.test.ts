import { expect, test } from "vitest";
import { usePages, waitFor } from "../../support/browser.js";
import { roadstageOrFail, startViewer } from "../../support/processes.js";
import { lacks } from "../../support/programs.js";

const openPage = usePages();

test("simulate counts a crowd's agents and arrivals", async () => {
  const { agents, arrived } = JSON.parse((await roadstageOrFail(["simulate", "crowd", "--duration", 3])).stdout);
  expect(arrived).toBeGreaterThan(0);
  expect(agents).toBe(1200 + arrived);
});

test.skipIf(lacks("chromium"))(
  "the keys and a click work the flow field",
  async () => {
    const page = await openPage((await startViewer(["drone-city"])).url, { width: 640, height: 480 });
    await page.evaluate(() => {
      window.flow = () => roadstage.state.value.internal.running?.status.flow;
      window.drones = () =>
        roadstage.scene.descriptions.slice(0, roadstage.scene.count).filter((one) => one.class === "drone");
    });
    await waitFor(page, () => drones().length > 500 && !roadstage.loadingRoad.value);
    await page.locator("#scene").focus();
    await page.keyboard.press("ArrowDown");
    await waitFor(page, () => drones().length === 0);
    await page.keyboard.press("r");
    await waitFor(page, () => flow().targets.length === 1);
    const { x, y } = await page.evaluate(() => roadstage.stage.project(200, -170, 0));
    await page.mouse.click(x, y);
    await waitFor(page, () => Math.hypot(flow().targets[0][0] - 200, flow().targets[0][1] + 170) < 20);
    for (const key of ["ArrowUp", "v", "b"]) await page.keyboard.press(key);
    await waitFor(page, () => drones().length === 100 && flow().overlay?.arrows && flow().overlay.boxes);
  },
  120_000,
);
