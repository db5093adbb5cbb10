import { existsSync, readFileSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { NodeIO } from "@gltf-transform/core";
import { PNG } from "pngjs";
import { describe, expect, it } from "vitest";
import { drawnVehicles, seek, usePages, waitFor } from "../support/browser.js";
import { clickCell, shownRows } from "../support/grid.js";
import { car } from "../support/model.js";
import { CLI, roadstage as command, roadstageOrFail, runOrFail, startViewer, until } from "../support/processes.js";
import { lacks, ROOT, temporaryFolder } from "../support/programs.js";

const folder = temporaryFolder();
const env = { ROADSTAGE_HOME: join(folder, "home") };
const ownTable = join(env.ROADSTAGE_HOME, "vehicles.csv");
const shippedTable = join(ROOT, "definitions", "vehicles.csv");
const openPage = usePages();

/** For 12 s, a Golf drives east at 5 m/s, and beside it a vehicle of a type that no row knows at 3 m/s. */
const run = join(folder, "it's a run.jsonl");
const frames = Array.from({ length: 13 }, (_, time) => ({
  time,
  vehicles: [
    { name: "golf", position: [5 * time, 0], heading: 0, speed: 5 },
    { name: "<b>x</b>", type: "shuttle", boundingBox: [5, 2, 2], position: [3 * time, 5], heading: 0, speed: 3 },
  ],
}));
writeFileSync(run, frames.map((frame) => JSON.stringify({ controller: "lab", ...frame })).join("\n"));

async function probe(film) {
  const entries = "stream=codec_name,nb_read_frames,duration,width,height,pix_fmt,r_frame_rate";
  const { stdout } = await runOrFail("ffprobe", ["-count_frames", "-show_entries", entries, "-of", "json", film]);
  return JSON.parse(stdout).streams[0];
}

const pixelsOf = (path) => PNG.sync.read(readFileSync(path)).data;

describe.skipIf(lacks("chromium", "ffprobe", "ffmpeg", "sh"))("the workbench", () => {
  it("filters, sorts, duplicates and deletes rows, and sets the colours and the speed, from the keyboard alone", async () => {
    const page = await openPage((await startViewer([run])).url, { width: 1000, height: 640 });
    await seek(page, 4);
    const { keyboard } = page;
    /** Tabs on until the control of this name has the focus. */
    const tabTo = async (name, key = "Tab") => {
      const focused = () => page.evaluate(() => document.activeElement.ariaLabel ?? document.activeElement.textContent);
      for (let presses = 0; (await focused()).trim() !== name; presses++) {
        expect(presses).toBeLessThan(80);
        await keyboard.press(key);
      }
    };
    const names = () => shownRows(page).then((rows) => rows.map(({ name }) => name));
    for (const key of "uuu") await keyboard.press(key);
    expect(await page.evaluate(() => roadstage.display.colorBy.value)).toBe("acceleration");
    await page.getByLabel("Speed", { exact: true }).focus();
    await keyboard.press("ArrowDown");
    expect(await page.evaluate(() => roadstage.playback.speed.value)).toBe(2);
    await keyboard.press("t");
    await page.getByLabel("Filter rows").waitFor();
    await tabTo("Filter rows");
    await keyboard.type("hatchback");
    await tabTo("power_kw");
    await keyboard.press("Enter");
    // 48, 110, 150 and 180 kW: as text, 48 would come last.
    await expect.poll(names).toEqual(["VW_Up", "VW_Golf_150PS", "VW_ID3", "VW_Golf_GTI_245PS"]);

    const rows = () => page.evaluate(() => roadstage.table.sheet.value.rows.length);
    const before = await rows();
    await tabTo("Duplicate", "Shift+Tab");
    await keyboard.press("Enter");
    await expect.poll(rows).toBe(before + 1);
    await tabTo("Delete");
    await keyboard.press("Enter");
    await expect.poll(rows).toBe(before);
  });

  it("lets a researcher fix a vehicle, find the moment, and leave with a figure and a film", async () => {
    const shipped = readFileSync(shippedTable, "utf8");
    const page = await openPage((await startViewer([run], { env })).url, { width: 1000, height: 640 });
    page.setDefaultTimeout(45_000);
    const click = (name, within = page) => within.getByRole("button", { name, exact: true }).first().click();
    const shuttleIs = (field, value) =>
      expect.poll(async () => (await drawnVehicles(page))["<b>x</b>"][field], { timeout: 30_000 }).toBe(value);
    const saved = async (act) => {
      const [download] = await Promise.all([page.waitForEvent("download"), act()]);
      const path = join(folder, `app-${download.suggestedFilename()}`);
      await download.saveAs(path);
      return path;
    };
    await seek(page, 4);

    await page.keyboard.press("l");
    await page.getByLabel("Search vehicles").fill("shuttle");
    await expect
      .poll(() => page.getByLabel("Spawned vehicles").locator("td:first-child").allInnerTexts())
      .toEqual(["<b>x</b>"]);
    expect(readFileSync(await saved(() => click("Export CSV")), "utf8")).toMatch(
      /lab,<b>x<\/b>,shuttle,van,\w+,van,box/,
    );
    await click("Make a row for each");
    await shuttleIs("definition", "shuttle");

    const color = page.locator(".cell-input");
    const typeColor = async (text) => {
      await clickCell(page, "shuttle", "color");
      await page.keyboard.type(text);
    };
    await typeColor("greenish");
    await color.press("Control+s");
    await page.getByText(/not saved: line \d+: color: "greenish"/).waitFor();
    expect(await color.getAttribute("aria-invalid")).toBe("true");
    expect(existsSync(ownTable)).toBe(false);
    await color.press("Control+z");
    await typeColor("#00ff00");
    await color.press("Enter");
    await shuttleIs("color", "#00ff00");
    await typeColor("#0000ff");
    await color.press("Enter");
    await shuttleIs("color", "#0000ff");
    await page.keyboard.press("Control+z");
    await shuttleIs("color", "#00ff00");

    const model = [...(await new NodeIO().writeBinary(car()))];
    await page.evaluate((bytes) => {
      const dataTransfer = new DataTransfer();
      dataTransfer.items.add(new File([Uint8Array.from(bytes)], "mine.glb"));
      dispatchEvent(new DragEvent("drop", { dataTransfer }));
    }, model);
    await click("mine.glb");
    await shuttleIs("asset", "mine.glb");
    await click("Save table");
    await until(() => existsSync(ownTable));
    expect(readFileSync(ownTable, "utf8").slice(0, shipped.length)).toBe(shipped);
    expect(readFileSync(shippedTable, "utf8")).toBe(shipped);

    const editOutside = (from, to) => writeFileSync(ownTable, readFileSync(ownTable, "utf8").replace(from, to));
    editOutside("mine.glb", "gone.glb");
    await page.getByText("gone.glb is drawn as a marked box").waitFor();
    await typeColor("#0000ff");
    await color.press("Enter");
    await shuttleIs("color", "#0000ff");
    editOutside(/gone.glb(.*)#00ff00/, "mine.glb$1#00ffff");
    await click("Take theirs");
    await shuttleIs("color", "#00ffff");
    await click("Close (Escape)");

    await page.keyboard.press("h");
    await page.getByLabel("Colour by").selectOption("Speed");
    for (const overlay of ["Labels", "Trails"]) await page.getByLabel(overlay, { exact: true }).check();
    await page.getByLabel("Signal states").uncheck();
    await click("Save this view");
    await page.getByRole("button", { name: "View 1", exact: true }).waitFor();
    await page.keyboard.press("2");
    await click("Export");
    await page.getByLabel("Width").fill("320");
    await page.getByLabel("Height").fill("180");
    await page.evaluate(() => roadstage.stage.settle());
    const figure = await saved(() => click("Save PNG"));
    await click("Copy as command");
    const line = await page.locator(".settings code").innerText();
    expect(line).toContain("--hide signals");
    const options = { cwd: folder, env: { ...env, NODE: process.execPath, CLI } };
    const { stdout } = await runOrFail("sh", ["-c", `roadstage() { "$NODE" "$CLI" "$@"; }; ${line}`], options);
    expect(pixelsOf(join(folder, stdout.trim())).equals(pixelsOf(figure))).toBe(true);

    await page.getByLabel("To, s").fill("4.2");
    await page.getByLabel("View 1").check();
    await page.getByLabel("Draft").check();
    expect(await probe(await saved(() => click("Save MP4")))).toMatchObject({ nb_read_frames: "6", width: 320 });
    await page.getByLabel("To, s").fill("12");
    await click("Save MP4");
    await click("Cancel");
    await waitFor(page, () => !document.querySelector("dialog") && roadstage.stage.getView().mode === "top");
  });

  it("gives the same pixels for the same screenshot command", async () => {
    const shoot = async (name) => {
      const display = ["--color-by", "definition", "--overlays", "labels,trails,boxes,legend,scale,clock"];
      await roadstageOrFail([
        "screenshot",
        run,
        "--at",
        6,
        "--size",
        "240x160",
        ...display,
        "--out",
        join(folder, name),
      ]);
      return pixelsOf(join(folder, name));
    };
    const first = await shoot("a.png");
    expect(new Set(first).size).toBeGreaterThan(100);
    expect(first.equals(await shoot("b.png"))).toBe(true);
  });

  it("films 10 s at 30 fps as 300 frames, with the camera moving from view to view", async () => {
    const film = join(folder, "film.mp4");
    // From the sky to the ground, which is seen from straight above.
    const views = ["--view", "0,0,500,10,0,0.03", "--view", "0,0,0,30,0,1.57"];
    await roadstageOrFail([
      "video",
      run,
      "--from",
      1,
      "--to",
      11,
      "--size",
      "64x36",
      "--draft",
      ...views,
      "--out",
      film,
    ]);
    expect(await probe(film)).toMatchObject({
      codec_name: "h264",
      pix_fmt: "yuv420p",
      nb_read_frames: "300",
      r_frame_rate: "30/1",
      duration: "10.000000",
    });
    await runOrFail("ffmpeg", [
      "-i",
      film,
      "-vf",
      "select=not(mod(n\\,299))",
      "-vsync",
      "0",
      join(folder, "end%d.png"),
    ]);
    const blueness = (name) => pixelsOf(join(folder, name))[2] - pixelsOf(join(folder, name))[0];
    expect(blueness("end1.png")).toBeGreaterThan(blueness("end2.png") + 20);
  });

  it.each([
    [["--size", "101x100"], 2, "even width"],
    [["--from", 5, "--to", 5], 2, "must come after"],
    [["--to", 99], 1, "outside the run"],
    [["--view", "Nowhere"], 1, 'no saved view is called "Nowhere"'],
  ])("refuses a film with %j", async (words, status, cause) => {
    const result = await command(["video", run, ...words, "--out", join(folder, "refused.mp4")]);
    expect(result).toMatchObject({ status, stderr: expect.stringContaining(cause) });
    expect(existsSync(join(folder, "refused.mp4"))).toBe(false);
  });
});
