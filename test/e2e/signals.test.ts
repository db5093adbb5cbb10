import { readFileSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { PNG } from "pngjs";
import { describe, expect, it } from "vitest";
import { signalledCross } from "../road/signalled-cross.js";
import { seek, usePages, waitFor } from "../support/browser.js";
import { mosquittoPub, runOrFail, startViewer } from "../support/processes.js";
import { lacks, ROOT, temporaryFolder } from "../support/programs.js";

const folder = temporaryFolder();
const openPage = usePages();
const TOP = { mode: "top", target: [0, 0, 0], azimuth: Math.PI / 2, elevation: Math.PI / 2 };

/** SUMO's letter for a signal's colour, by hue and brightness alone. Grass, asphalt and paint have none. */
function letterOf([red, green, blue]) {
  if (red > 190 && blue < 70) return green < 80 ? "r" : green > 130 ? "y" : undefined;
  if (red < 50 && green > 125 && green > 1.5 * blue) return green > 200 ? "G" : green < 165 ? "g" : undefined;
  return undefined;
}

/** Draws a view. Gives the letter at a place on the canvas, in CSS pixels, and at a point of the road. */
async function look(page, view) {
  const { url, width } = await page.evaluate((wanted) => {
    const { stage } = roadstage;
    stage.setView(wanted);
    return { url: stage.capture(2 * stage.size.width, 2 * stage.size.height, true).toDataURL(), ...stage.size };
  }, view);
  const png = PNG.sync.read(Buffer.from(url.split(",")[1], "base64"));
  const scale = png.width / width;
  const atPixel = ({ x, y }) =>
    letterOf(png.data.subarray(4 * (Math.floor(scale * y) * png.width + Math.floor(scale * x))));
  const project = (points) =>
    page.evaluate((all) => all.map(([x, y, z = 0]) => roadstage.stage.project(x, y, z)), points);
  return { atPixel, project, atPoints: async (points) => (await project(points)).map(atPixel) };
}

/** The colours of the ring around a point, clockwise from the north, less repeats. A `mirror` of -1 swaps north and south. */
function readRing(atPixel, centre, mirror) {
  const letters = [];
  for (let degrees = -45; degrees < 315; degrees++) {
    const [east, north] = [Math.sin((degrees * Math.PI) / 180), mirror * Math.cos((degrees * Math.PI) / 180)];
    const ray = Array.from({ length: 120 }, (_, i) =>
      atPixel({ x: centre.x + (east * i) / 2, y: centre.y - (north * i) / 2 }),
    );
    // A pixel at the edge of bright green is as dark as the dark one, so a colour has to hold for 1.5 px.
    letters.push(ray.findLast((letter, i) => letter && letter === ray[i - 1] && letter === ray[i - 2]));
  }
  const steady = letters.filter((letter, i) => letter && [1, 2, 3].every((back) => letter === letters[i - back]));
  return steady.filter((letter, i) => letter !== steady[i - 1]).join("");
}

describe.skipIf(lacks("sumo", "netconvert", "chromium", "mosquitto_pub"))("signals, by their pixels", () => {
  /** No two neighbours are alike, and it does not repeat, so a link that is out of place shows. */
  const STATE = "rGyrgyGrygrGryGyrgry";

  it.each([false, true])("show each link's state from above at every zoom (left-hand: %s)", async (leftHand) => {
    const { approaches } = signalledCross(folder, { leftHand });
    writeFileSync(
      join(folder, "plan.xml"),
      `<additional><tlLogic id="C" programID="x" type="static"><phase duration="99" state="${STATE}"/></tlLogic></additional>`,
    );
    writeFileSync(
      join(folder, "run.sumocfg"),
      '<configuration><net-file value="net.xml"/><additional-files value="plan.xml"/><end value="99"/></configuration>',
    );
    const page = await openPage((await startViewer([join(folder, "run.sumocfg")])).url);
    await waitFor(
      page,
      () => roadstage.scene.signals.C && roadstage.state.value.roadRevision && !roadstage.loadingRoad.value,
    );

    for (const distance of [70, 190]) {
      const { atPoints } = await look(page, { ...TOP, distance });
      for (const { links, place } of approaches) {
        // Lanes are 3.2 m wide. Each link's arrow starts from the middle of its share of the lane.
        const stems = links.map((_, i) => place(0.3, 1.6 - (3.2 * (i + 0.5)) / links.length));
        expect(await atPoints(stems)).toEqual(links.map(({ linkIndex }) => STATE[linkIndex]));
      }
    }
    for (const distance of [300, 1000, 5000]) {
      const { atPixel, project } = await look(page, { ...TOP, distance });
      // SUMO numbers links clockwise from the north, and a left-hand net's as in a mirror.
      const seen = readRing(atPixel, (await project([[0, 0]]))[0], leftHand ? -1 : 1);
      expect(seen, `from ${distance} m`).toBe(STATE);
    }
  });

  it("show each approach's colours where a city has too many junctions for rings, unless they are hidden", async () => {
    const net = join(folder, "grid.net.xml");
    const grid = ["--grid", "--grid.number=14", "--grid.length=200", "--default-junction-type=traffic_light"];
    await runOrFail("netgenerate", [...grid, "--no-turnarounds", "-o", net]);
    const viewer = await startViewer(["--no-fallback", "--net", net]);
    const page = await openPage(viewer.url, { width: 800, height: 600 });
    const ids = [...readFileSync(net, "utf8").matchAll(/<tlLogic id="(\w+)"/g)].map(([, id]) => id);
    // SUMO numbers the links clockwise from the north, and each approach's from the right turn to the left.
    const signals = { ...Object.fromEntries(ids.map((id) => [id, "r".repeat(12)])), H7: "GGgrrryyyGrr" };
    await mosquittoPub(viewer.port, "roadstage/p/updates", { time: 1, complete: true, vehicles: [], signals });
    await waitFor(
      page,
      () => roadstage.scene.signals.H7 && roadstage.state.value.roadRevision && !roadstage.loadingRoad.value,
    );
    const lettersAround = async () => {
      const { atPixel, project } = await look(page, { ...TOP, target: [1300, 1300, 0], distance: 7000 });
      const [{ x, y }, corner] = await project([
        [1400, 1400],
        [2600, 2600],
      ]);
      expect(corner.y).toBeGreaterThan(0);
      // To the north, east, south and west, each from the driver's right to the left.
      return [
        [0, -1],
        [1, 0],
        [0, 1],
        [-1, 0],
      ].map(([dx, dy]) => {
        const row = [2, 1, -1, -2].map((right) => atPixel({ x: x + 4 * dx + right * dy, y: y + 4 * dy - right * dx }));
        return [...new Set(row)].join("");
      });
    };
    expect(await lettersAround()).toEqual(["Gg", "r", "y", "Gr"]);
    await page.keyboard.press("h");
    await page.getByLabel("Signal states").uncheck();
    await expect.poll(lettersAround).toEqual(["", "", "", ""]);
  });

  it("show no colour for a signal that is off, a letter that SUMO lacks, or a state that is too short", async () => {
    const { approaches } = signalledCross(folder);
    const viewer = await startViewer(["--no-fallback", "--net", join(folder, "net.xml")]);
    const page = await openPage(viewer.url);
    const stems = approaches
      .flatMap(({ links, place }) =>
        links.map(({ linkIndex }, i) => [linkIndex, place(0.3, 1.6 - (3.2 * (i + 0.5)) / links.length)]),
      )
      .sort(([a], [b]) => a - b)
      .map(([, point]) => point);
    for (const [time, state, expected] of [
      [1, "G".repeat(20), "G".repeat(20)],
      [2, "Oo?usG", `---rrG${"-".repeat(14)}`],
    ]) {
      await mosquittoPub(viewer.port, "roadstage/p/updates", {
        time,
        complete: true,
        vehicles: [],
        signals: { C: state },
      });
      await seek(page, time);
      await waitFor(page, (wanted) => roadstage.scene.signals.C === wanted, state);
      const letters = await (await look(page, { ...TOP, distance: 70 })).atPoints(stems);
      expect(letters.map((letter) => letter ?? "-").join("")).toBe(expected);
    }
  });

  it("give a red turn on a shared lane a red arrow of its own", async () => {
    const page = await openPage(
      (await startViewer([join(ROOT, "test", "fixtures", "shared-lane", "run.sumocfg")])).url,
    );
    await waitFor(page, () => roadstage.scene.signals.B === "GGr" && !roadstage.loadingRoad.value);
    const view = { mode: "overview", target: [116, -1.6, 5.6], distance: 6, azimuth: 0, elevation: 0.05 };
    const { atPixel } = await look(page, view);
    const { width, height } = await page.evaluate(() => roadstage.stage.size);
    // The view is on the middle of the shared lane, and 4 m high. The next lane's head is out of the part that is read.
    const lit = { r: [], G: [] };
    for (let x = width / 2 - 100; x < width / 2 + 100; x++) {
      for (let y = height / 2 - 100; y < height / 2 + 100; y++)
        lit[atPixel({ x, y })]?.push([x - width / 2, height / 2 - y]);
    }
    const extent = (pixels, axis) => [Math.min, Math.max].map((end) => end(...pixels.map((pixel) => pixel[axis])));
    const mean = (pixels, axis) => pixels.reduce((sum, pixel) => sum + pixel[axis], 0) / pixels.length;
    /** An arrow is widest toward its tip, and a disc in its middle. */
    const lean = (pixels, axis) => {
      const [from, to] = extent(pixels, axis);
      const widest = Math.max(...pixels.map((pixel) => Math.abs(pixel[1 - axis] - mean(pixels, 1 - axis))));
      const barbs = pixels.filter((pixel) => Math.abs(pixel[1 - axis] - mean(pixels, 1 - axis)) > widest / 2);
      return (mean(barbs, axis) - (from + to) / 2) / (to - from);
    };
    expect([Math.sign(mean(lit.r, 0)), Math.sign(mean(lit.r, 1))]).toEqual([-1, 1]);
    expect([Math.sign(mean(lit.G, 0)), Math.sign(mean(lit.G, 1))]).toEqual([1, -1]);
    expect(lean(lit.r, 0)).toBeLessThan(-0.04);
    expect(lean(lit.G, 1)).toBeGreaterThan(0.04);
  });
});
