import { readFileSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { describe, expect, it } from "vitest";
import { seek, usePages, waitFor } from "../support/browser.js";
import { roadstageOrFail, runOrFail, startViewer } from "../support/processes.js";
import { lacks, temporaryFolder } from "../support/programs.js";

const folder = temporaryFolder();
const at = (name) => join(folder, name);
const openPage = usePages();
const [WIDTH, HEIGHT] = [320, 240];

const bus = (name, x, color) => ({ name, position: [x, 0], heading: 0, speed: 0, type: "bus", color });
const frames = [0, 1, 2, 3, 4].map((time) => ({
  time,
  vehicles: [bus("red", 15, "#ff0000"), bus("blue", -15, "#0000ff")],
}));
writeFileSync(at("run.jsonl"), frames.map((frame) => JSON.stringify(frame)).join("\n"));

/** As ffmpeg decodes it: for each frame, a function that gives the mean x of the pixels of a colour in some rows. */
async function decoded(name) {
  await runOrFail("ffmpeg", [
    "-v",
    "error",
    "-i",
    at(name),
    "-vsync",
    "0",
    "-f",
    "rawvideo",
    "-pix_fmt",
    "rgb24",
    at(`${name}.rgb`),
  ]);
  const bytes = readFileSync(at(`${name}.rgb`));
  return Array.from({ length: bytes.length / (3 * WIDTH * HEIGHT) }, (_, frame) => (isIn, top, bottom) => {
    const xs = [];
    for (let pixel = top * WIDTH; pixel < bottom * WIDTH; pixel++) {
      const first = 3 * (frame * WIDTH * HEIGHT + pixel);
      if (isIn(...bytes.subarray(first, first + 3))) xs.push(pixel % WIDTH);
    }
    return xs.reduce((sum, x) => sum + x, 0) / xs.length;
  });
}

const isRed = (red, green, blue) => red > 2 * Math.max(green, blue) + 30;
const isCursor = (red, green, blue) => blue > red + 50 && green > red + 20;

describe.skipIf(lacks("chromium", "ffmpeg"))("films", () => {
  it.each(["mp4", "webm", "gif"])("orbit, with a cursor that keeps time on the plot, as %s", async (format) => {
    const words = `--from 0 --to 4 --fps 2 --size ${WIDTH}x${HEIGHT} --draft --view 0,0,0,90,1.5708,0.7 --orbit 360 --plot vehicle --plot-follow red`;
    await roadstageOrFail(["video", at("run.jsonl"), ...words.split(" "), "--out", at(`film.${format}`)]);
    const film = await decoded(`film.${format}`);
    expect(film).toHaveLength(8);
    // The red bus is east of the target: on the right when the camera faces north, and on the left when it faces south.
    const sides = [0, 2, 4].map((frame) => Math.round((film[frame](isRed, 0, 150) - WIDTH / 2) / 30));
    expect(sides.map((side) => Math.sign(side) + 0)).toEqual([1, 0, -1]);
    const [first, second, third] = [2, 4, 6].map((frame) => film[frame](isCursor, 182, 196));
    expect(second - first).toBeGreaterThan(WIDTH / 6);
    expect(Math.abs(third - second - (second - first))).toBeLessThan(3);
  });

  it("keep their settings over a visit to Display, and a copied command is not shown once it is stale", async () => {
    const page = await openPage((await startViewer([at("run.jsonl")])).url);
    await seek(page, 1);
    const click = (name) => page.getByRole("button", { name, exact: true }).last().click();
    await click("Export");
    await page.getByLabel("To, s").fill("3");
    await page.getByLabel("Format").selectOption("GIF");
    await click("Display");
    await click("Export");
    await click("Copy as command");
    await page
      .locator("code")
      .getByText(/video .*--to 3 .*run\.gif/)
      .waitFor();
    await page.evaluate(() => roadstage.setCamera("top"));
    await page.locator("code").waitFor({ state: "detached" });
  });

  it("have a command on the first screen, which runs", async () => {
    const page = await openPage((await startViewer([])).url);
    await waitFor(page, () => roadstage.scene.count > 0);
    const { line } = await page.evaluate(() => {
      roadstage.exporter.size.value = { width: 160, height: 90 };
      return roadstage.exporter.command();
    });
    const { stdout } = await roadstageOrFail(line.split(" ").slice(1), { cwd: folder });
    expect(readFileSync(at(stdout.trim())).subarray(1, 4).toString()).toBe("PNG");
  });
});
