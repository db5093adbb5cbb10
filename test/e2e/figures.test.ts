import { readFileSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { PNG } from "pngjs";
import { SaxesParser } from "saxes";
import { describe, expect, it } from "vitest";
import { usePages, waitFor } from "../support/browser.js";
import { ROADS } from "../support/host.js";
import { roadstageOrFail, roadstage as runRoadstage, startViewer } from "../support/processes.js";
import { lacks, temporaryFolder } from "../support/programs.js";

const folder = temporaryFolder();
const at = (name) => join(folder, name);
const openPage = usePages();
const [WIDTH, HEIGHT, DISTANCE] = [640, 360, 200];
/** The top view shows what a lens of 36 degrees would show at its distance. */
const PIXEL_M = (2 * DISTANCE * Math.tan(Math.PI / 10)) / HEIGHT;
const pixelOf = (x, y) => [WIDTH / 2 + (x - 90) / PIXEL_M, HEIGHT / 2 - y / PIXEL_M];
const TITLE = 'Plan <b> & "two" </text>';

const vehicle = (name, position, color) => ({ name, position, heading: 0, type: "bus", color });
writeFileSync(
  at("run.jsonl"),
  JSON.stringify({
    time: 0,
    vehicles: [vehicle("<low>", [20, -1.6, 0], "#ff0000"), vehicle("high", [170, 30, 60], "#0000ff")],
  }),
);
writeFileSync(at("named.net.xml"), readFileSync(ROADS.lane, "utf8").replace("Main Street", "Große &amp; Lange Straße"));

async function figure(name, ...more) {
  const view = ["--camera", "top", "--view", `90,0,0,${DISTANCE},0,0`, "--size", `${WIDTH}x${HEIGHT}`];
  await roadstageOrFail([
    "screenshot",
    at("run.jsonl"),
    "--net",
    at("named.net.xml"),
    ...view,
    ...more,
    "--out",
    at(name),
  ]);
  return readFileSync(at(name));
}

function middleOf({ data }, isIn) {
  const pixels = Array.from({ length: WIDTH * HEIGHT }, (_, index) => index).filter((index) =>
    isIn(...data.subarray(4 * index, 4 * index + 3)),
  );
  const middle = (values) => (Math.min(...values) + Math.max(...values) + 1) / 2;
  return [middle(pixels.map((index) => index % WIDTH)), middle(pixels.map((index) => Math.floor(index / WIDTH)))];
}

const near = (point, within) => point.map((value) => expect.toSatisfy((seen) => Math.abs(seen - value) <= within));

describe.skipIf(lacks("chromium"))("figures", () => {
  it("have no perspective from above, white paper, and with --transparent no ground", async () => {
    const paper = PNG.sync.read(await figure("paper.png", "--theme", "paper", "--color-by", "player"));
    expect(middleOf(paper, (red, green, blue) => red > 2 * Math.max(green, blue) + 20)).toEqual(
      near(pixelOf(20, -1.6), 1.5),
    );
    // With perspective, 60 m of height would move it by 95 pixels.
    expect(middleOf(paper, (red, green, blue) => blue > 2 * Math.max(red, green) + 40)).toEqual(
      near(pixelOf(170, 30), 1.5),
    );
    expect([...paper.data.subarray(0, 4)]).toEqual([255, 255, 255, 255]);

    const { data } = PNG.sync.read(await figure("clear.png", "--transparent", "--draft"));
    const [x, y] = pixelOf(70, -1.6).map(Math.round);
    expect([data[3], data[4 * (y * WIDTH + x) + 3]]).toEqual([0, 255]);
  });

  it("are SVG with real text, in which each vehicle is where it is on the road", async () => {
    const svg = String(
      await figure("figure.svg", `--title=${TITLE}`, "--overlays", "streets,scale", "--theme", "paper"),
    );
    const [texts, marks, open] = [[], {}, []];
    const parser = new SaxesParser();
    parser.on("opentag", (tag) => open.push(tag));
    parser.on("closetag", () => open.pop());
    parser.on("text", (text) => {
      if (open.at(-1)?.name === "text") texts.push(text);
      if (open.at(-1)?.name === "title") marks[text] = open.at(-2).attributes;
    });
    parser.write(svg).close();
    expect(texts).toEqual(expect.arrayContaining([TITLE, "Große & Lange Straße", "N"]));
    expect(svg).not.toContain("<image");
    const xs = marks["<low>"].d.match(/-?[\d.]+/g).filter((_, index) => index % 2 === 0);
    const ends = [20 - 12.14 / 2, 20 + 12.14 / 2].map((x) => pixelOf(x, 0)[0]);
    expect([Math.min(...xs), Math.max(...xs)]).toEqual(near(ends, 0.1));
    expect(marks.high.fill).toBe("#0000ff");
  });

  it("refuse an SVG from any other camera", async () => {
    const { status, stderr } = await runRoadstage([
      "screenshot",
      at("run.jsonl"),
      "--camera",
      "chase",
      "--out",
      at("a.svg"),
    ]);
    expect([status > 0, stderr]).toEqual([true, expect.stringContaining("only --camera top")]);
  });

  it("open on the traffic, show the whole road on a second 0, and ask before a view is replaced", async () => {
    const queue = Array.from({ length: 14 }, (_, index) => vehicle(`v${index}`, [100 + index, -1.6]));
    writeFileSync(at("queue.jsonl"), JSON.stringify({ time: 0, vehicles: queue }));
    const page = await openPage((await startViewer([at("queue.jsonl"), "--net", ROADS.lane])).url);
    const showsWestEnd = (wanted) =>
      waitFor(
        page,
        (shows) => {
          const [end, { width, height }] = [roadstage.stage.project(0, 0, 0), roadstage.stage.size];
          const isIn = Boolean(end && end.x >= 0 && end.x <= width && end.y >= 0 && end.y <= height);
          return roadstage.scene.count === 14 && roadstage.stage.mesh && isIn === shows;
        },
        wanted,
      );
    await showsWestEnd(false);
    await page.keyboard.press("0");
    await page.keyboard.press("0");
    await showsWestEnd(true);

    await page.keyboard.press("h");
    const save = async () => {
      await page.getByLabel("Name of the view").fill("Here");
      await page.getByRole("button", { name: "Save this view" }).click();
    };
    await save();
    await page.getByRole("button", { name: "Here", exact: true }).waitFor();
    const distanceOf = () => page.evaluate(() => roadstage.settings.views.value[0].distance);
    const first = await distanceOf();
    await page.evaluate(() => roadstage.stage.setView({ ...roadstage.stage.getView(), distance: 33 }));
    await save();
    await page.getByRole("button", { name: "Replace it" }).waitFor();
    expect(await distanceOf()).toBe(first);
    await page.getByRole("button", { name: "Replace it" }).click();
    await expect.poll(distanceOf).toBe(33);

    await page.getByLabel("Theme").selectOption({ label: "Dark, for slides" });
    await waitFor(page, () =>
      getComputedStyle(document.querySelector(".panel")).backgroundColor.startsWith("rgba(23, 29"),
    );
  });
});
