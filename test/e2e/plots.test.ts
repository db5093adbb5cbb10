import { readFileSync } from "node:fs";
import { join } from "node:path";
import { PNG } from "pngjs";
import { describe, expect, it } from "vitest";
import { picture, seek, usePages, waitFor } from "../support/browser.js";
import { startHost } from "../support/host.js";
import { elementsOf, runArterial } from "../support/plots.js";
import { roadstageOrFail } from "../support/processes.js";
import { lacks, temporaryFolder } from "../support/programs.js";

const folder = temporaryFolder();
const openPage = usePages();

describe.skipIf(lacks("sumo", "chromium"))("the Plots tab", () => {
  it("takes a route from two clicks, leads back to the scene, and saves what its command writes", async () => {
    const { fcd, tls } = await runArterial(folder);
    const host = await startHost(folder, [fcd, tls]);
    const page = await openPage(host.url, { width: 1100, height: 700 });
    const button = (name) => page.getByRole("button", { name, exact: true });
    await seek(page, 100);
    await page.keyboard.press("q");
    await button("Pick two points").click();
    await waitFor(page, () => roadstage.stage.size.height < 500);
    await picture(page, {
      mode: "top",
      target: [275, 30, 0],
      distance: 400,
      azimuth: Math.PI / 2,
      elevation: Math.PI / 2,
    });
    for (const point of [
      [20, 0, 0],
      [500, 60, 0],
    ]) {
      const { x, y } = await page.evaluate((on) => roadstage.stage.project(...on), point);
      await page.mouse.click(x, y);
    }
    await expect.poll(() => page.getByLabel("Edges of the route").inputValue()).toBe("WA,AB,BE");
    await waitFor(page, () => roadstage.plots.feed.answer.value?.progress === 1);

    // The truck is alone at 10 s, where SUMO says.
    const truck = elementsOf(readFileSync(fcd, "utf8")).find(({ id, time }) => id === "truck" && Number(time) === 10);
    const { x: timeAxis, panels } = await page.evaluate(() => roadstage.plots.chart.value);
    const area = await page.locator(".chart").boundingBox();
    const clip = await page
      .locator("#lines-0 rect")
      .evaluate(({ x, y, width, height }) => [x, y, width, height].map(({ baseVal }) => baseVal.value));
    const pixelAt = (time, distance) => [
      area.x + clip[0] + (clip[2] * (time - timeAxis.from)) / (timeAxis.to - timeAxis.from),
      area.y + clip[1] + (clip[3] * (panels[0].y.to - distance)) / (panels[0].y.to - panels[0].y.from),
    ];
    await page.mouse.click(...pixelAt(10, Number(truck.pos)));
    await waitFor(page, () => roadstage.selected.value?.endsWith("truck") && Math.abs(roadstage.scene.time - 10) < 0.5);
    await page.locator(".chart .emphasis").waitFor();
    expect(Math.abs((await page.locator(".time-cursor").boundingBox()).x - pixelAt(10, 0)[0])).toBeLessThan(3);

    await page.mouse.move(...pixelAt(5, 300));
    await page.mouse.down();
    await page.mouse.move(...pixelAt(65, 300));
    await page.mouse.up();
    const saved = {};
    for (const format of ["SVG", "PNG", "CSV"]) {
      const [download] = await Promise.all([page.waitForEvent("download"), button(format).click()]);
      saved[format] = readFileSync(await download.path());
    }
    await button("Copy as command").click();
    const words = (await page.locator(".plots code").innerText()).split(" ").slice(1, -1);
    expect(words.join(" ")).toContain("--follow truck");
    expect(Number(words[words.indexOf("--to") + 1])).toBeCloseTo(65, 0);
    const written = async (name) => {
      await roadstageOrFail([...words, join(folder, name)]);
      return readFileSync(join(folder, name));
    };
    const [svg, csv, png] = await Promise.all(["same.svg", "same.csv", "same.png"].map(written));
    expect([String(saved.SVG), String(saved.CSV)]).toEqual([String(svg), String(csv)]);
    for (const { width, height, data } of [saved.PNG, png].map((bytes) => PNG.sync.read(bytes))) {
      // The red of a signal's band.
      expect([width, height, data.includes(Buffer.from([0xd0, 0x1c, 0x1f]))]).toEqual([2520, 1560, true]);
    }

    await button("More").click();
    await page.getByRole("img", { name: "truck", exact: true }).waitFor();
    await host.open(["esmini-hill-bend"]);
    await page.getByText("Select a vehicle and add it").waitFor();
  });
});
