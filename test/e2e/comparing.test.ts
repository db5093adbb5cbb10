import { cpSync, readFileSync } from "node:fs";
import { join } from "node:path";
import { describe, expect, it } from "vitest";
import { picture, seek, usePages, waitFor } from "../support/browser.js";
import { fixturePath } from "../support/host.js";
import { roadstage as command, runOrFail, startViewer } from "../support/processes.js";
import { lacks, temporaryFolder } from "../support/programs.js";

const folder = temporaryFolder();
const openPage = usePages();
for (const name of ["two-plans", "shared-lane"]) cpSync(fixturePath(name), join(folder, name), { recursive: true });
const [RED, GREEN] = ["red", "green"].map((plan) => join(folder, "two-plans", `${plan}.sumocfg`));
const ABOVE = { mode: "top", target: [110, 10, 0], distance: 160, azimuth: Math.PI / 2, elevation: Math.PI / 2 };
const lightness = (rgb) => (rgb[0] + rgb[1] + rgb[2]) / 3;
const saturation = (rgb) => Math.max(...rgb) - Math.min(...rgb);

async function tripsOf(config) {
  await runOrFail("sumo", ["-c", config, "-X", "never", "--tripinfo-output", `${config}.trips`]);
  return readFileSync(`${config}.trips`, "utf8").split("<tripinfo ").length - 1;
}

describe.skipIf(lacks("sumo", "chromium"))("two plans", () => {
  it("are told apart in the table, at a signal and on the roads", async () => {
    const page = await openPage((await startViewer([RED, GREEN, "--at", 59])).url, { width: 1300, height: 700 });
    await seek(page, 59);
    await expect.poll(() => page.getByLabel("Colours").innerText()).toMatch(/red.sumocfg\s+green.sumocfg/);
    await page.keyboard.press("Shift+K");
    const finished = page.getByRole("row", { name: /Trips finished/ }).getByRole("cell");
    const trips = [await tripsOf(RED), await tripsOf(GREEN)];
    await expect.poll(() => finished.allInnerTexts(), { timeout: 30_000 }).toEqual(trips.map(String));

    await page.evaluate(() => roadstage.selectPlace({ kind: "signal", id: "B" }));
    const letters = async () => (await page.locator(".band .letter").allInnerTexts()).join("");
    await expect.poll(letters, { timeout: 30_000 }).toBe("rrr");
    await page.getByLabel("In the run").selectOption({ label: "green.sumocfg" });
    await expect.poll(letters, { timeout: 30_000 }).toBe("GGG");
    await page.evaluate(() => roadstage.selectPlace(undefined));

    const colorsWith = async (options) => {
      await page.evaluate((some) => roadstage.display.change({ hide: ["vehicles", "signals"], ...some }), options);
      await waitFor(page, () => roadstage.display.roads.answer.value?.progress === 1);
      const at = await picture(page, ABOVE);
      return { approach: await at(60, -4), unused: await at(121, 30) };
    };
    const [red, green] = [await colorsWith({ colorRoads: "speed" }), await colorsWith({ sides: [1, 0] })];
    expect(lightness(red.approach)).toBeLessThan(lightness(green.approach) - 30);
    expect(saturation(green.approach)).toBeGreaterThan(40);
    expect(saturation(green.unused)).toBeLessThan(15);
    const { approach: better } = await colorsWith({ compare: "difference", sides: [0, 1] });
    expect(better[2]).toBeGreaterThan(better[0] + 40);
    expect(await page.getByLabel("Colours").innerText()).toMatch(/green\.sumocfg\W+minus red\.sumocfg/);
    const { line } = await page.evaluate(() => roadstage.exporter.command());
    expect(line).toContain("--color-roads speed --compare difference --sides 1,2");
  });

  it("pick no vehicle by a name that both have", async () => {
    const { status, stderr } = await command([
      "screenshot",
      RED,
      GREEN,
      "--at",
      5,
      "--follow",
      "f.0",
      "--out",
      join(folder, "o.png"),
    ]);
    expect(status).toBe(1);
    expect(stderr).toMatch(/red.sumocfg\/f.0.*green.sumocfg\/f.0/);
  });
});
