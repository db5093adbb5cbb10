import { readFileSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { pathToFileURL } from "node:url";
import { PNG } from "pngjs";
import proj4 from "proj4";
import { describe, expect, it } from "vitest";
import { centroidOf, pngOf, startTileServer } from "../support/backgrounds.js";
import { picture, usePages, waitFor } from "../support/browser.js";
import { ROADS, writeLog } from "../support/host.js";
import { roadstageOrFail, runOrFail, startViewer } from "../support/processes.js";
import { lacks, temporaryFolder } from "../support/programs.js";
import { SUMOS } from "../support/sumo.js";

const folder = temporaryFolder();
const at = (name) => join(folder, name);
const openPage = usePages();
const log = writeLog(at("run.jsonl"), "car");
const [WIDTH, HEIGHT] = [640, 400];
const [RED, GREEN, BLUE, YELLOW, CYAN, MAGENTA] = ["100", "010", "001", "110", "011", "101"].map((bits) =>
  [...bits].map(Number),
);
const QUARTERS = [RED, GREEN, BLUE, YELLOW];
const full = (color) => color.map((on) => 255 * on);
const gap = (a, b) => Math.hypot(a[0] - b[0], a[1] - b[1]);
const shows = (color) => (rgb) => rgb.every((value, channel) => value > 128 === Boolean(color[channel]));
const above = (x, y) => ({ mode: "top", target: [x, y, 0], distance: 200, azimuth: 0, elevation: 0 });

writeFileSync(
  at("quarters.png"),
  pngOf(512, 512, (x, y) => full(QUARTERS[Number(x > 256) + 2 * Number(y > 256)])),
);
const settingsWith = (more) =>
  `<viewsettings><decal file="quarters.png" centerX="60" centerY="90" width="70" height="40" rotation="25"/>${more}</viewsettings>`;

/** From above, with so many metres to a pixel. The top view shows what a lens of 36 degrees would at its distance. */
async function fromAbove(name, [x, y], pixelM, ...more) {
  const view = `--view=${x},${y},0,${(pixelM * HEIGHT) / 2 / Math.tan(Math.PI / 10)},0,0`;
  const options = ["--camera", "top", view, "--size", `${WIDTH}x${HEIGHT}`, "--overlays", "none", "--draft"];
  const { stderr } = await roadstageOrFail(["screenshot", log, ...more, ...options, "--out", at(name)]);
  return { stderr, bytes: readFileSync(at(name)) };
}

/** Each corner is twice as far from the middle as its quarter's centroid, which can be measured to a fraction of a pixel. */
function cornersIn(png) {
  const centroids = QUARTERS.map((color) => centroidOf(png, color));
  const middle = [0, 1].map((axis) => centroids.reduce((sum, point) => sum + point[axis] / 4, 0));
  return centroids.map((point) => point.map((value, axis) => 2 * value - middle[axis]));
}

describe.skipIf(lacks("chromium"))("a background", () => {
  describe.each(SUMOS)("beside $name", (sumo) => {
    it.skipIf(sumo.missing || lacks("xvfb-run"))("has a turned decal's corners where sumo-gui has them", async () => {
      // Two squares 120 m apart tell which place and scale sumo-gui's picture has.
      const square = (x, color) =>
        `<poly id="${color}" color="${color}" fill="1" layer="9" shape="${x - 5},85 ${x + 5},85 ${x + 5},95 ${x - 5},95"/>`;
      writeFileSync(at("marks.add.xml"), `<additional>${square(0, "cyan")}${square(120, "magenta")}</additional>`);
      writeFileSync(
        at("gui.xml"),
        settingsWith(
          `<viewport zoom="110" x="60" y="90"/><delay value="50"/><snapshot file="${at("gui.png")}" time="1"/>`,
        ),
      );
      const gui = ["-n", ROADS.lane, "-a", at("marks.add.xml"), "-g", at("gui.xml"), "--end", "3", "-S", "-Q"];
      await runOrFail(
        "xvfb-run",
        ["-a", "-s", "-screen 0 1024x768x24", "sumo-gui", ...gui, "--window-size", "900,700"],
        {
          env: { ...sumo.env, HOME: folder },
        },
      );
      const theirs = PNG.sync.read(readFileSync(at("gui.png")));
      const [left, right] = [centroidOf(theirs, CYAN), centroidOf(theirs, MAGENTA)];
      const shift = [WIDTH / 2 - (left[0] + right[0]) / 2, HEIGHT / 2 - left[1]];
      const { bytes } = await fromAbove("ours.png", [60, 90], 120 / gap(left, right), ROADS.lane, at("gui.xml"));
      const ours = cornersIn(PNG.sync.read(bytes));
      const gaps = cornersIn(theirs).map(([x, y], corner) => gap([x + shift[0], y + shift[1]], ours[corner]));
      expect(Math.max(...gaps)).toBeLessThan(1);
    });
  });

  /** Grey tiles up to zoom 17, with a disc of 30 pixels at that zoom around a place of the hill's net. */
  const SPOT = [70, 45];
  function answerWithSpot(response, z, x, y) {
    if (z > 17) return response.writeHead(404).end();
    const [east, north] = proj4("+proj=utm +zone=33 +datum=WGS84", "EPSG:3857", [
      390_000 + SPOT[0],
      5_819_000 + SPOT[1],
    ]);
    const spot = [east, -north].map((metres) => (metres / (2 * Math.PI * 6_378_137) + 0.5) * 256 * 2 ** z);
    const isIn = (right, down) => gap([256 * x + right, 256 * y + down], spot) < 30 * 2 ** (z - 17);
    return response.end(pngOf(256, 256, (right, down) => (isIn(right, down) ? full(MAGENTA) : [128, 128, 128])));
  }

  it("has map tiles in the road's projection, and an SVG has them under its roads, with their credit", async () => {
    const { template, requests } = await startTileServer(answerWithSpot);
    const given = [ROADS.hill, "--background", template];
    const { bytes, stderr } = await fromAbove("tiles.png", [0, 0], 0.4, ...given);
    const expected = [WIDTH / 2 + SPOT[0] / 0.4, HEIGHT / 2 - SPOT[1] / 0.4];
    expect(gap(centroidOf(PNG.sync.read(bytes), MAGENTA), expected)).toBeLessThan(1);
    // At 52.5 degrees north, zoom 18 has 0.36 m to a pixel.
    expect([...new Set(requests.map((url) => url.split("/")[1]))].sort()).toEqual(["17", "18"]);
    expect(stderr).not.toContain("tiles");
    const svg = await fromAbove("tiles.svg", [0, 0], 0.4, ...given, "--background-credit", "© A & B");
    expect(String(svg.bytes)).toMatch(/<image [^>]*data:image\/jpeg.*class="roads".*>© A &#38; B</s);
  });

  it("starts at the viewport, takes tiles from the Display panel, and is shared without them", async () => {
    writeFileSync(at("cut.png"), readFileSync(at("quarters.png")).subarray(0, 40));
    const cut = '<decal file="cut.png" width="9" height="9"/>';
    writeFileSync(at("view.xml"), settingsWith(`${cut}<viewport zoom="600" x="20" y="10"/>`));
    const { template, requests } = await startTileServer(answerWithSpot);
    const host = await startViewer([log, ROADS.hill, "--background", at("view.xml")]);
    const page = await openPage(host.url, { width: WIDTH, height: HEIGHT });
    await page.getByText("not drawn: cut.png").waitFor();
    // A sixth of the net is 50 m across.
    const offViewport = (view) => Math.max(gap(view.target, [20, 10]), Math.abs(view.distance - 75));
    await expect
      .poll(() => page.evaluate(() => roadstage.stage.getView()).then(offViewport), { timeout: 60_000 })
      .toBeLessThan(25);
    await page.keyboard.press("0");
    await waitFor(page, () => roadstage.stage.getView().distance > 100);

    await page.getByRole("button", { name: "Display" }).click();
    await page.getByLabel("Map tiles").fill(template);
    expect(requests).toEqual([]);
    await page.getByLabel("Map tiles").press("Enter");
    await expect
      .poll(async () => (await picture(page, above(60, 60)))(...SPOT), { timeout: 60_000 })
      .toSatisfy(shows(MAGENTA));

    const response = await fetch(`${host.url}share`, {
      method: "POST",
      body: JSON.stringify({ cut: {}, first: { overlays: [] } }),
    });
    writeFileSync(at("page.html"), await response.text());
    await page.getByRole("checkbox", { name: "Background" }).uncheck();
    expect(await (await picture(page, above(60, 60)))(...SPOT)).not.toSatisfy(shows(MAGENTA));

    const shared = await openPage(pathToFileURL(at("page.html")).href, { width: WIDTH, height: HEIGHT });
    await shared.getByText("not drawn: cut.png").waitFor();
    const colorAt = await picture(shared, above(60, 60));
    expect(await colorAt(40, 92)).toSatisfy(shows(RED));
    expect(await colorAt(...SPOT)).not.toSatisfy(shows(MAGENTA));
  });
});
