import { cpSync, mkdirSync, readFileSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { describe, expect, it } from "vitest";
import { drawnVehicles, seek, usePages, waitFor } from "../support/browser.js";
import { fixturePath, startHost } from "../support/host.js";
import { runOrFail, startViewer, until } from "../support/processes.js";
import { lacks, temporaryFolder } from "../support/programs.js";

const folder = temporaryFolder();
const openPage = usePages();
const TABLE = join(folder, "Messung.csv");
writeFileSync(TABLE, "Bild;Kfz;Ost;Nord\n0;7;1000,0;0\n250;7;1100,0;0\n");
const PLANS = join(folder, "study");
for (const name of ["two-plans", "shared-lane"]) cpSync(fixturePath(name), join(PLANS, name), { recursive: true });

describe.skipIf(lacks("sumo", "chromium"))("in a browser", () => {
  it("a table of unknown columns is asked about, once, and a folder's configuration finds its files", async () => {
    const page = await openPage((await startViewer(["--no-fallback"])).url);
    const pick = async (name, path) => {
      const chooser = page.waitForEvent("filechooser");
      await page.getByRole("dialog").or(page.locator(".welcome")).getByRole("button", { name }).click();
      await (await chooser).setFiles(path);
    };
    const dialog = page.getByRole("dialog");
    const settled = () => page.locator('.import[aria-busy="false"]').waitFor();
    await pick("Open files", TABLE);
    await dialog.getByText(/no column gives the time, x or y/).waitFor();
    expect(await page.locator("#panels").innerText()).not.toMatch(/--|\/tmp/);
    for (const [label, choice] of Object.entries({
      "What Bild gives": "time",
      "What Kfz gives": "name",
      "What Ost gives": "x",
      "The unit of Ost": "ft",
      "What Nord gives": "y",
    })) {
      await page.getByLabel(label).selectOption(choice);
      await settled();
    }
    await page.getByLabel("Frames a second").fill("25");
    await dialog.getByText("1 vehicle over 10 s, usually at 11 km/h").waitFor();
    await dialog.getByRole("button", { name: "Open", exact: true }).click();
    await seek(page, 10);
    expect((await drawnVehicles(page))[7].x).toBeCloseTo(1100 * 0.3048);

    await page.keyboard.press("o");
    await pick("Open files", TABLE);
    await dialog.getByText("1 vehicle over 10 s").waitFor();
    await page.keyboard.press("Escape");
    await waitFor(page, () => !roadstage.dialog.value);

    await page.keyboard.press("o");
    await pick("Open a folder", PLANS);
    await dialog.getByText("study/two-plans/green.sumocfg").dblclick();
    await waitFor(page, () => roadstage.state.value.title === "green.sumocfg" && roadstage.scene.count > 0);
  });
});

it("Recent opens a table with its answers", async () => {
  const host = await startHost(folder);
  await host.open([TABLE]);
  await host.post("import", { answers: { columns: "time=1,name=2,x=3,y=4", rate: 25 }, header: [], drape: false });
  await host.post("settings");
  await host.open([fixturePath("shared-lane", "n.net.xml")]);
  await host.open([TABLE], { recent: true });
  await until(() => host.state().range);
  expect(host.state().range.end).toBe(10);
});

it.skipIf(lacks("python3"))("a zip gives what it holds, and a bad one says why not", async () => {
  const host = await startHost(folder);
  const zip = join(folder, "study.zip");
  await runOrFail("python3", ["-m", "zipfile", "-c", zip, PLANS]);
  const found = await host.post("openables", { path: zip, batch: "a" });
  expect(found.map(({ name }) => name).sort()).toEqual(
    ["shared-lane/run", "two-plans/green", "two-plans/red"].map((name) => `study/${name}.sumocfg`),
  );
  writeFileSync(zip, readFileSync(zip).subarray(0, 900));
  await expect(host.post("openables", { path: zip, batch: "b" })).rejects.toThrow(
    /study.zip: the zip cannot be unpacked/,
  );
  mkdirSync(join(folder, "empty"));
  await expect(host.post("openables", { path: join(folder, "empty") })).rejects.toThrow(/empty holds no configuration/);
});
