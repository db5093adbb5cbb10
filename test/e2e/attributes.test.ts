import { cpSync, readFileSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { PNG } from "pngjs";
import { describe, expect, it } from "vitest";
import { picture, seek, usePages, waitFor } from "../support/browser.js";
import { fixturePath } from "../support/host.js";
import { roadstage as cli, roadstageOrFail, startViewer } from "../support/processes.js";
import { lacks, temporaryFolder } from "../support/programs.js";
import { copyHill, fcdRows, writeFcd } from "../support/sumo.js";

const folder = temporaryFolder();
const openPage = usePages();
const textOf = (page, label) =>
  expect.poll(() => page.getByLabel(label, { exact: true }).innerText(), { timeout: 30_000 });
const drawnNames = (page) =>
  expect.poll(() => page.evaluate(() => roadstage.drawn.names.map((key) => key.split("\0")[1])), { timeout: 30_000 });

describe.skipIf(lacks("sumo", "chromium"))("a jam on the hill", () => {
  it("live: the longest wait, its signal and its destination are three clicks away", async () => {
    const { url } = await startViewer([copyHill(join(folder, "live")), "--at", 35]);
    const page = await openPage(url);
    await waitFor(page, () => roadstage.scene.time === 35);
    const rows = fcdRows(await writeFcd(join(folder, "live", "hill.sumocfg"), join(folder, "live", "fcd.xml")));
    const lastMove = rows.findLast(({ name, time, speed }) => name === "west" && time <= 35 && speed >= 0.1).time;

    await page.getByRole("button", { name: "Vehicles" }).click();
    expect(await page.evaluate(() => document.activeElement.ariaLabel)).toBe("Search vehicles");
    await page.getByRole("button", { name: "waitingTime, s" }).click();
    const top = page.locator(".list tbody tr").first();
    await expect
      .poll(() => top.locator("td").allInnerTexts())
      .toEqual(expect.arrayContaining(["west", String(35 - lastMove)]));
    await top.click();
    // hill.rou.xml routes it from eUp to wDown, and the net's first phase holds that way for 45 s.
    await textOf(page, "Selected vehicle").toMatch(
      new RegExp(
        `Lane\\s+eUp_\\d.*Waiting\\s+${35 - lastMove} s.*Next signal\\s+top\\s+red.*Destination\\s+wDown`,
        "s",
      ),
    );
    await waitFor(page, () => roadstage.vehicle.outlook.value?.lines[0]?.at(-1)[0] < -50);

    await page.keyboard.press("Escape");
    await page.getByRole("timer").click();
    await page.keyboard.type("+15");
    await page.keyboard.press("Enter");
    await waitFor(page, () => roadstage.scene.time === 50 && roadstage.state.value.players[0].state === "paused");
  });

  it("replayed: the search finds a vehicle at another time, a place and a command", async () => {
    const fcd = await writeFcd(copyHill(join(folder, "replay")), join(folder, "replay", "fcd.xml"));
    const page = await openPage((await startViewer([fcd])).url);
    await seek(page, 1);
    const search = async (key, text) => {
      await page.keyboard.press(key);
      await page.getByRole("combobox", { name: "Search" }).waitFor();
      await page.keyboard.type(text);
      await page.keyboard.press("Enter");
      await page.getByRole("combobox", { name: "Search" }).waitFor({ state: "detached" });
    };
    await search("/", "left");
    await waitFor(page, (time) => roadstage.scene.time === time, fcdRows(fcd).find(({ name }) => name === "left").time);
    await textOf(page, "Selected vehicle").toMatch(/^left.*Next signal\s+top.*Destination\s+wDown/s);
    // The person of that name holds it too, but only the vehicle is called just that.
    await search("Control+k", "north");
    await textOf(page, "Selected vehicle").toMatch(/^north/);
    await page.getByLabel("What to plot").selectOption("lane");
    await textOf(page, "Selected vehicle").toMatch(/sUp_\d\s+:top_\S+\s+nDown_\d/);
    await search("/", "eDown");
    await waitFor(page, () => roadstage.place.selected.value?.id === "eDown");
    await search("/", "bounding");
    await waitFor(page, () => roadstage.display.options.value.overlays.includes("boxes"));
  });

  it("a train's position is its front, as in SUMO", async () => {
    cpSync(fixturePath("train"), join(folder, "train"), { recursive: true });
    const page = await openPage(
      (await startViewer([await writeFcd(join(folder, "train", "r.sumocfg"), join(folder, "train", "fcd.xml"))])).url,
    );
    await seek(page, 99);
    await page.keyboard.press("n");
    await textOf(page, "Selected vehicle").toMatch(/Position\s+100\.00, \S+, 0\.00 \(front\)/);
    const rings = () => page.evaluate(() => [roadstage.stage.fleet.ring.count, roadstage.scene.count]);
    await expect.poll(async () => new Set(await rings()).size).toBe(1);
    expect((await rings())[0]).toBeGreaterThan(2);
  });
});

describe.skipIf(lacks("chromium"))("any player's attributes", () => {
  const log = join(folder, "fleet.csv");
  const rows = [0, 10].flatMap((time) => [
    `${time},low,0,0,0,0,<b>x</b>`,
    `${time},high,20,0,0,100,=1+1`,
    `${time},none,40,0,0,,`,
  ]);
  writeFileSync(log, ["time,name,x,y,heading,soc,note", ...rows, ""].join("\n"));
  const VIRIDIS = { first: [0x44, 0x01, 0x54], last: [0xfd, 0xe7, 0x25] };
  const near = (color) => color.map((channel) => expect.closeTo(channel, -1.3));

  it("colour, filter and stay text", async () => {
    const page = await openPage((await startViewer([log])).url);
    await seek(page, 5);
    await page.keyboard.press("h");
    await page.getByLabel("Colour by").selectOption({ label: "soc" });
    await waitFor(page, () => roadstage.scene.attributes?.has("soc"));
    const colorAt = await picture(page, {
      mode: "top",
      target: [20, 0, 0],
      distance: 500,
      azimuth: Math.PI / 2,
      elevation: Math.PI / 2,
    });
    expect([await colorAt(0, 0, 1), await colorAt(20, 0, 1)]).toEqual([near(VIRIDIS.first), near(VIRIDIS.last)]);
    await page.getByLabel("Colour by").selectOption({ label: "note" });
    await textOf(page, "Colours").toBe("<b>x</b>\n=1+1\nnot given");

    const filter = page.getByLabel("Filter", { exact: true });
    await filter.fill("soc > lots");
    await filter.press("Enter");
    expect(await page.getByRole("alert").innerText()).toBe(
      'At character 7: expected a number for soc, but found "lots"',
    );
    await filter.fill("soc > 50");
    await filter.press("Enter");
    await drawnNames(page).toEqual(["high"]);
    await textOf(page, "Active filter").toMatch(/1 of 3 shown/);
    await page.getByLabel("Show all vehicles").click();
    await drawnNames(page).toEqual(["low", "high", "none"]);

    await page.getByRole("button", { name: "Vehicles" }).click();
    await textOf(page, "Spawned vehicles").toContain("<b>x</b>");
    const [download] = await Promise.all([
      page.waitForEvent("download"),
      page.getByRole("button", { name: "Export CSV" }).click(),
    ]);
    expect(readFileSync(await download.path(), "utf8")).toMatch(/,100,'=1\+1\n/);
  });

  it("do the same in a picture, and a wrong name is refused", async () => {
    const out = join(folder, "soc.png");
    const words = [
      "screenshot",
      log,
      "--size",
      "400x200",
      "--draft",
      "--overlays",
      "none",
      "--camera",
      "top",
      "--view",
      "20,0,0,300,1.5708,1.5708",
      "--out",
      out,
    ];
    await roadstageOrFail([...words, "--color-by", "soc", "--filter", "name != low"]);
    const { data } = PNG.sync.read(readFileSync(out));
    const has = (color) =>
      data.some((_, at) => at % 4 === 0 && color.every((channel, index) => Math.abs(data[at + index] - channel) < 25));
    expect([has(VIRIDIS.first), has(VIRIDIS.last)]).toEqual([false, true]);
    expect(await cli([...words, "--color-by", "SOC"])).toMatchObject({
      status: 1,
      stderr: expect.stringContaining('--color-by: this run has no attribute "SOC"; did you mean soc?'),
    });
    expect((await cli([...words, "--filter", "soc >"])).stderr).toContain("--filter: at character 6: expected a value");
  });
});
