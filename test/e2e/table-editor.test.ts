import { readFileSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { describe, expect, it } from "vitest";
import { clickVehicle, seek, usePages } from "../support/browser.js";
import { clickButton, clickCell, openEditor, paste, settled, shownRows } from "../support/grid.js";
import { startViewer } from "../support/processes.js";
import { lacks, temporaryFolder } from "../support/programs.js";

const folder = temporaryFolder();
const [path, run] = [join(folder, "vehicles.csv"), join(folder, "run.jsonl")];
const TEXT = "name,asset,class,length\ngolf,hatchback,car,4.28\ncitaro,bus,bus,12\nsprinter,van,van,5.9\n";
const vehicles = [
  { name: "sprinter", position: [0, 0] },
  { name: "odd", type: "shuttle", boundingBox: [6, 2, 2], position: [0, 8] },
];
writeFileSync(run, [0, 1].map((time) => JSON.stringify({ controller: "lab", time, vehicles })).join("\n"));
const WINDOW = { width: 1200, height: 640 };
const PATIENCE = { timeout: 60_000 };
const openPage = usePages();
const inFile = () => readFileSync(path, "utf8");

async function open(text = TEXT) {
  writeFileSync(path, text);
  const { url } = await startViewer([run, "--definitions", path]);
  const page = await openPage(url, WINDOW);
  await seek(page, 0);
  await openEditor(page);
  return { page, url, keyboard: page.keyboard };
}

async function typeIn(page, row, title, text) {
  await clickCell(page, row, title);
  await page.keyboard.type(text);
}

async function saved(page) {
  await page.keyboard.press("Control+s");
  await settled(page);
  return inFile();
}

const column = async (page, title) => (await shownRows(page)).map((row) => row[title]);

describe.skipIf(lacks("chromium"))("the table editor", () => {
  it("saves what it shows after Undo and a paste, and the cell that is being typed in", async () => {
    const { page, keyboard } = await open();
    await typeIn(page, "golf", "length", "5.1\n");
    await clickButton(page, "Undo");
    await keyboard.press("Control+z");
    await clickCell(page, "golf", "name");
    await paste(page, "golf\tsuv\tcar\t4.6\n");
    expect(await saved(page)).toBe(TEXT.replace("hatchback,car,4.28", "suv,car,4.6"));
    expect((await shownRows(page))[0]).toMatchObject({ asset: "suv", length: "4.6" });

    await typeIn(page, "citaro", "length", "13");
    await clickButton(page, "Save table");
    await expect.poll(inFile, PATIENCE).toContain("citaro,bus,bus,13\n");
    // The keys still go to the grid: these would else step, and open other panels.
    await keyboard.press("Home");
    await keyboard.type("lgh");
    expect(await saved(page)).toContain("lgh,bus,bus,13\n");

    await clickCell(page, "golf", "asset", { double: true });
    await keyboard.press("Control+a");
    await keyboard.press("Backspace");
    await paste(page, "estate\tcar\n");
    expect(await saved(page)).toContain("golf,estate,car,4.6\n");
  });

  it("acts on the rows that a filter shows, and keeps one that is renamed", async () => {
    const { page, keyboard } = await open();
    await keyboard.type("citaro");
    await clickButton(page, "Delete");
    expect(await saved(page)).toBe(TEXT.replace("citaro,bus,bus,12\n", ""));
    await keyboard.press("Control+f");
    await keyboard.type("sprinter\ncrafter");
    await keyboard.press("Tab");
    await keyboard.type("pickup\n");
    expect(await column(page, "name")).toEqual(["crafter"]);
    expect(await saved(page)).toContain("golf,hatchback,car,4.28\ncrafter,pickup,van,5.9\n");
  });

  it("copies a range, takes rows with no cell focused, and shows text as text", async () => {
    const { page, keyboard } = await open();
    await paste(page, '"Big" Rig\ttruck\n\t\n<img src=x>\tvan\n');
    await keyboard.press("Control+End");
    await keyboard.press("Home");
    await keyboard.type("typed\n");
    expect((await column(page, "name")).slice(3)).toEqual(['"Big" Rig', "<img src=x>", "typed"]);
    await clickCell(page, "golf", "class");
    for (const key of ["Shift+ArrowRight", "Shift+ArrowDown", "Control+c"]) await keyboard.press(key);
    expect(await page.evaluate(() => navigator.clipboard.readText())).toBe("car\t4.28\nbus\t12\n");
    await keyboard.press("End");
    await paste(page, "1\t2\n");
    await page.getByText("Nothing was pasted: the block has 2 columns").waitFor();
  });

  it("takes the text of an input method, and a range that is dragged", async () => {
    const { page, keyboard } = await open();
    await clickCell(page, "golf", "name");
    const devTools = await page.context().newCDPSession(page);
    for (const text of ["に", "にほ"])
      await devTools.send("Input.imeSetComposition", { text, selectionStart: text.length, selectionEnd: text.length });
    await devTools.send("Input.insertText", { text: "日本" });
    await page.getByRole("gridcell", { name: "12", exact: true }).hover();
    await page.mouse.down();
    const { x, y } = await page.getByRole("gridcell", { name: "5.9", exact: true }).boundingBox();
    await page.mouse.move(x + 10, y + 10, { steps: 8 });
    await page.mouse.up();
    await paste(page, "7\n");
    await keyboard.press("Enter");
    expect(await saved(page)).toContain("\n日本,hatchback,car,4.28\ncitaro,bus,bus,7\nsprinter,van,van,7\n");
  });

  it("shares the edits of two tabs, and undoes only a tab's own", async () => {
    const { page, url } = await open();
    const second = await openPage(url, WINDOW);
    await openEditor(second);
    await typeIn(second, "sprinter", "length", "6.1\n");
    await typeIn(page, "golf", "length", "4.4");
    await saved(page);
    await typeIn(second, "citaro", "length", "13\n");
    expect(await saved(second)).toBe(TEXT.replace("4.28", "4.4").replace("12", "13").replace("5.9", "6.1"));
    await expect.poll(() => column(page, "length"), PATIENCE).toEqual(["4.4", "13", "6.1"]);
    await page.keyboard.press("Control+z");
    expect(await saved(page)).toBe(TEXT.replace("12", "13").replace("5.9", "6.1"));
  });

  it("keeps typed text in its row when the file changes, and asks when the same cell does", async () => {
    const { page, keyboard } = await open();
    await typeIn(page, "citaro", "length", "13");
    const inserted = TEXT.replace("golf", "tram,tram,tram,30\ngolf");
    writeFileSync(path, inserted);
    await expect.poll(() => column(page, "name"), PATIENCE).toContain("tram");
    await keyboard.type(".5");
    expect(await saved(page)).toBe(inserted.replace("12", "13.5"));

    for (const [answer, theirs, kept] of [
      ["Take theirs", "14", "14"],
      ["Keep mine", "15", "11"],
    ]) {
      await typeIn(page, "citaro", "length", "11");
      writeFileSync(path, inserted.replace("12", theirs));
      await page.getByText(`length of citaro: yours is "11", theirs "${theirs}"`).waitFor();
      expect(await saved(page)).toBe(inserted.replace("12", theirs));
      await clickButton(page, answer);
      expect(await saved(page)).toBe(inserted.replace("12", kept));
      expect((await column(page, "length"))[2]).toBe(kept);
    }
  });

  it("marks an absurd size and an unknown build, and shows each header whole", async () => {
    const { page } = await open(
      "name,asset,class,Length (mm),physics\ngolf,hatchback,car,4.28,rocket\nup,suv,car,3600,bus\n",
    );
    expect(await page.locator(".slick-cell:not(.line) [data-mark=warning]").allInnerTexts()).toEqual([
      "4.28",
      "rocket",
    ]);
    await page.getByText('physics: "rocket" is not one of').waitFor();
    await page.getByRole("columnheader", { name: "Length (mm)" }).click();
    const isCut = (headers) => headers.filter((one) => one.scrollWidth > one.clientWidth).map((one) => one.textContent);
    expect(await page.getByRole("columnheader").evaluateAll(isCut)).toEqual([]);
  });

  it("gives a model of the gallery to the selected vehicle's row, or to a new one for its type", async () => {
    const { page, keyboard } = await open();
    for (const [vehicle, asset] of [
      ["sprinter", "ambulance"],
      ["odd", "pickup"],
    ]) {
      await keyboard.press("Escape");
      await page.evaluate(() => roadstage.stage.settle());
      await clickVehicle(page, vehicle);
      await keyboard.press("g");
      await clickButton(page, asset);
    }
    const rows = (await saved(page)).split("\n").slice(1, -1);
    expect(rows.map((row) => row.split(",", 2).join())).toEqual([
      "golf,hatchback",
      "citaro,bus",
      "sprinter,ambulance",
      "shuttle,pickup",
    ]);
  });
});
