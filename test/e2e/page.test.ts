import { readFileSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { PNG } from "pngjs";
import { beforeAll, describe, expect, it } from "vitest";
import { clickVehicle, drawnVehicles, seek, usePages, waitFor } from "../support/browser.js";
import {
  dump,
  mosquittoPub,
  roadstage as roadstageCommand,
  roadstageOrFail,
  startMosquitto,
  startRoadstage,
  startViewer,
} from "../support/processes.js";
import { lacks, ROOT, temporaryFolder } from "../support/programs.js";
import { copyHill, expectAtFcdPoses, fcdRows, forwardOf, HILL_SIZES, radians, writeFcd } from "../support/sumo.js";

const folder = temporaryFolder();
const config = copyHill(folder);
const fcd = join(folder, "fcd.xml");
const openPage = usePages();
const timeOf = (page) => page.evaluate(() => roadstage.scene.time);

/** How many pixels of a PNG pass the test. */
function countPixels(png, test) {
  const { data } = PNG.sync.read(png);
  let count = 0;
  for (let at = 0; at < data.length; at += 4) if (test(data[at], data[at + 1], data[at + 2])) count++;
  return count;
}

describe.skipIf(lacks("chromium", "sumo", "mosquitto", "mosquitto_pub"))("the page", () => {
  let rows;
  beforeAll(async () => {
    rows = fcdRows(await writeFcd(config, fcd));
  });

  it("opens a log, plays, steps, scrubs, tells about a clicked vehicle, and follows it", async () => {
    const page = await openPage((await startViewer(["--no-fallback"])).url);
    let chooser;
    page.on("filechooser", (opened) => {
      chooser = opened;
    });
    // Playwright takes a moment to start catching file dialogs, and one that opens before then is lost.
    await expect
      .poll(async () => chooser ?? (await page.keyboard.press("Control+o")), { timeout: 60_000, interval: 500 })
      .toBeDefined();
    await chooser.setFiles(["fcd.xml", "hill.net.xml", "hill.rou.xml"].map((name) => join(folder, name)));
    // Until the page learns of the files it is still live, and may already show their last scene.
    await waitFor(page, () => roadstage.playback.mode.value === "playing" && roadstage.scene.time > 1);
    await page.keyboard.press("Space");
    await page.getByLabel("Time").fill("12");
    await waitFor(page, () => roadstage.scene.time === 12 && roadstage.playback.mode.value === "paused");
    await page.keyboard.press(".");
    await waitFor(page, () => roadstage.scene.time === 13);
    await page.getByRole("button", { name: "One step back" }).click();
    await expect.poll(() => page.getByRole("timer").innerText(), { timeout: 30_000 }).toBe("12.00 s");

    await clickVehicle(page, "west");
    const inspector = page.getByLabel("Selected vehicle");
    const { speed } = rows.find(({ time, name }) => time === 12 && name === "west");
    const facts = await inspector.innerText();
    for (const fact of ["west", "golf", `${speed.toFixed(2)} m/s`, "VW_Golf_150PS", "is an alias of this row"])
      expect(facts).toContain(fact);

    await inspector.getByRole("button", { name: "Follow" }).click();
    await page.getByRole("button", { name: "Chase" }).click();
    await page.getByLabel("Speed", { exact: true }).selectOption("2");
    await page.getByRole("button", { name: "Play or pause" }).click();
    await waitFor(page, () => roadstage.scene.time > 14);
    await seek(page, 18.5);
    const { x, y } = (await drawnVehicles(page)).west;
    expect((await dump(fcd, "--at", 18.5)).find(({ name }) => name === "west").position).toMatchObject({
      x: expect.closeTo(x, 4),
      y: expect.closeTo(y, 4),
    });
    await waitFor(
      page,
      ([x, y]) => Math.hypot(roadstage.stage.getView().target[0] - x, roadstage.stage.getView().target[1] - y) < 0.1,
      [x, y],
    );

    // Paused and untouched, it comes to rest and draws nothing.
    const drawnIn = (turns) =>
      page.evaluate(async (count) => {
        const before = roadstage.frames.value;
        for (let turn = 0; turn < count; turn++) await new Promise(requestAnimationFrame);
        return roadstage.frames.value - before;
      }, turns);
    await expect.poll(() => drawnIn(12), { timeout: 60_000 }).toBe(0);
  });

  it("draws a live run's boxes at SUMO's poses, rewinds it while it goes on, and saves it", async () => {
    const page = await openPage((await startViewer([config])).url);
    await page.getByLabel("Speed", { exact: true }).selectOption("4");
    for (const time of [4, 9, 14, 22, 33, 45]) {
      await seek(page, time);
      const vehicles = await drawnVehicles(page);
      const present = rows.filter((row) => row.time === time);
      expect(Object.keys(vehicles).sort()).toEqual(present.map(({ name }) => name).sort());
      for (const row of present) {
        const corners = await page.evaluate((key) => roadstage.stage.drawnBox(key), vehicles[row.name].key);
        const { length, width, height } = HILL_SIZES[row.type ?? "walker"];
        const left = [-Math.cos(radians(row.angle)), Math.sin(radians(row.angle)), 0];
        const wanted = [
          [0, 1],
          [0, -1],
          [1, -1],
          [1, 1],
        ].map(([back, side]) =>
          [row.x, row.y, row.z].map(
            (front, axis) => front - back * length * forwardOf(row)[axis] + (side * width * left[axis]) / 2,
          ),
        );
        const distance = (a, b) => Math.hypot(...a.map((value, axis) => value - b[axis]));
        for (const [corner, point] of wanted.entries()) expect(distance(corners[corner], point)).toBeLessThan(0.01);
        expect(distance(corners[4], corners[0])).toBeCloseTo(height, 2);
      }
    }
    await waitFor(page, () => roadstage.state.value.players[0].state === "ended");
    expect(await timeOf(page)).toBe(45);
    await page.keyboard.press("End");
    await waitFor(page, () => roadstage.scene.time === 69);

    const download = page.waitForEvent("download");
    await page.getByRole("button", { name: "Save the run" }).click();
    await (await download).saveAs(join(folder, "saved.mcap"));
    expectAtFcdPoses(await dump(join(folder, "saved.mcap")), rows);
    await waitFor(page, () => !roadstage.state.value.live.unsaved);
  });

  it("joins a paused player late, steers it, and moves smoothly between its 1 s steps", async () => {
    const { mqtt, port } = await startMosquitto(folder);
    startRoadstage(["bridge", "sumo", config, "--mqtt", mqtt, "--speed", 0.1, "--end", 1000]);
    await roadstageOrFail(["screenshot", "--mqtt", mqtt, "--size", "64x64", "--out", join(folder, "live.png")]);
    await mosquittoPub(port, "roadstage/sumo/control", { command: "pause" });
    await mosquittoPub(port, "roadstage/sumo/control", { command: "speed", factor: 1 });
    const page = await openPage((await startViewer(["--mqtt", mqtt])).url, { width: 480, height: 320 });
    await page.getByRole("button", { name: "Paused" }).waitFor();
    await waitFor(page, () => roadstage.state.value.roadRevision > 0 && roadstage.scene.count > 0);
    const joinedAt = await timeOf(page);
    expect(Object.keys(await drawnVehicles(page)).sort()).toEqual(
      rows.flatMap(({ time, name }) => (time === joinedAt ? name : [])).sort(),
    );
    await page.keyboard.press(".");
    await waitFor(page, (time) => roadstage.scene.time === time + 1, joinedAt);

    await page.evaluate(() => {
      window.times = [];
      roadstage.frames.subscribe(() => times.push(roadstage.scene.time));
    });
    await page.keyboard.press("Space");
    await waitFor(page, () => times.filter((time) => time % 1 !== 0).length > 10);
    const times = await page.evaluate(() => window.times);
    expect(times).toEqual(times.toSorted((a, b) => a - b));
  });

  it("shows the README's car with no road, beside another controller's, and survives a malformed message", async () => {
    const viewer = await startViewer(["--no-fallback"]);
    const page = await openPage(viewer.url);
    await page.getByText("Nothing to show yet").waitFor();
    await mosquittoPub(viewer.port, "roadstage/bad/updates", { name: "<b>x</b>", position: "here" });
    await page.getByText("none could be read").waitFor();
    expect(await page.getByRole("alert").innerText()).toMatch(/roadstage\/bad\/updates: dropped a message: position/);

    const [, topic, message] = /^mosquitto_pub -t (\S+) -m '(.*)'$/m.exec(
      readFileSync(join(ROOT, "README.md"), "utf8"),
    );
    await mosquittoPub(viewer.port, topic, message);
    await waitFor(page, () => roadstage.scene.count === 1);
    expect(
      countPixels(await page.screenshot(), (red, green, blue) => red > 110 && red > 2 * Math.max(green, blue)),
    ).toBeGreaterThan(300);
    await mosquittoPub(viewer.port, "roadstage/bad/updates", { name: "<b>x</b>", position: [0, 5] });
    await waitFor(page, () => roadstage.scene.count === 2);
    await page.evaluate(() => roadstage.select("bad\0<b>x</b>"));
    expect(await page.getByLabel("Selected vehicle").getByRole("heading").innerText()).toBe("<b>x</b>");
  });

  it("takes dropped files, and tells two runs apart by colour", async () => {
    const page = await openPage((await startViewer(["--no-fallback"])).url);
    await page.evaluate(() => {
      const dataTransfer = new DataTransfer();
      for (const [name, y] of [
        ["before", 0],
        ["after", 4],
      ])
        dataTransfer.items.add(new File([`time,name,x,y\n0,golf,200,${y}\n900,golf,201,${y}\n`], `${name}.csv`));
      document.body.dispatchEvent(new DragEvent("drop", { dataTransfer, bubbles: true, cancelable: true }));
    });
    await waitFor(page, () => roadstage.scene.count === 2);
    expect(await page.getByLabel("Colours").innerText()).toMatch(/before\.csv\s+after\.csv/);
    const png = await page.screenshot({ clip: { x: 200, y: 100, width: 560, height: 400 } });
    expect(countPixels(png, (red, _green, blue) => blue > 120 && blue > 3 * red)).toBeGreaterThan(300);
    expect(countPixels(png, (red, green, blue) => red > 150 && green > 100 && red > 3 * blue)).toBeGreaterThan(300);
  });

  it("gives SUMO's own error for a configuration that it refuses", async () => {
    writeFileSync(
      join(folder, "broken.sumocfg"),
      readFileSync(config, "utf8").replace("<end ", '<colour value="red"/><end '),
    );
    const page = await openPage((await startViewer([join(folder, "broken.sumocfg")])).url);
    expect(await page.getByRole("alert").innerText()).toMatch(
      /broken\.sumocfg: SUMO stopped: Error: No option with the name 'colour'/,
    );
  });

  it("takes screenshots with no display, the same each time", async () => {
    const shoot = (...flags) =>
      roadstageCommand(["screenshot", "fcd.xml", "--size", "320x200", ...flags], { cwd: folder, env: { DISPLAY: "" } });
    expect(await shoot("--at", 5, "--at", 12.5, "--follow", "north", "--out", "shots/{t}.png")).toMatchObject({
      status: 0,
      stdout: "shots/5.png\nshots/12.5.png\n",
    });
    await shoot("--at", 12.5, "--follow", "north", "--out", "again.png");
    const [first, second, again] = ["shots/5.png", "shots/12.5.png", "again.png"].map((name) =>
      readFileSync(join(folder, name)),
    );
    expect(PNG.sync.read(first)).toMatchObject({ width: 320, height: 200 });
    expect(countPixels(second, (red, green, blue) => blue > 90 && blue > 2 * Math.max(red, green))).toBeGreaterThan(
      300,
    );
    expect([again.equals(second), again.equals(first)]).toEqual([true, false]);
    expect(await shoot("--follow", "nobody", "--out", "none.png")).toMatchObject({
      status: 1,
      stderr: expect.stringMatching(/no vehicle is called "nobody".*lorry/),
    });
  });
});
