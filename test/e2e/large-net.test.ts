import { readFileSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { PNG } from "pngjs";
import { beforeAll, describe, expect, it } from "vitest";
import { usePages, waitFor } from "../support/browser.js";
import { roadstageOrFail, startViewer } from "../support/processes.js";
import { lacks, temporaryFolder } from "../support/programs.js";

const folder = temporaryFolder();
const openPage = usePages();
const NET = join(folder, "large.net.xml");
const SIDE = 290;

/** More streets than the screen draws at once: 40 m long, one to each square of 50 m. */
beforeAll(() => {
  const edge = (_, at) => {
    const [x, y] = [50 * (at % SIDE), 50 * Math.floor(at / SIDE)];
    return `<edge id="e${at}"><lane id="e${at}_0" index="0" speed="13" shape="${x},${y} ${x + 40},${y}"/></edge>`;
  };
  writeFileSync(NET, `<net>${Array.from({ length: SIDE ** 2 }, edge).join("\n")}</net>`);
});

describe.skipIf(lacks("chromium"))("a large net", () => {
  it("opens as an overview, and gets its lanes and their paint where the camera goes", async () => {
    const routes = new Set();
    const onRequest = (url) => routes.add(new URL(url).pathname.split("/").slice(2).join("/"));
    const page = await openPage((await startViewer(["--no-fallback", NET])).url, undefined, { onRequest });
    await waitFor(page, () => roadstage.stage.mesh && !roadstage.loadingRoad.value);
    expect([...routes].filter((route) => route.startsWith("road"))).toEqual(["road/overview"]);
    for (const target of [
      [1020, 1000, 0],
      [13_020, 12_000, 0],
    ]) {
      const frames = await page.evaluate((target) => {
        roadstage.stage.setView({ mode: "top", target, distance: 60, azimuth: Math.PI / 2, elevation: Math.PI / 2 });
        roadstage.redraw();
        return roadstage.frames.value;
      }, target);
      await waitFor(page, (frames) => roadstage.frames.value > frames && !roadstage.stage.awaitsParts, frames);
      await waitFor(page, () => roadstage.stage.shownMesh.tiles.some(({ kind }) => kind === "paint"));
      const tiles = await page.evaluate(() =>
        roadstage.stage.shownMesh.tiles.map(({ kind, origin }) => ({ kind, origin })),
      );
      const gaps = tiles.flatMap(({ kind, origin }) =>
        kind === "road" || kind === "paint" ? Math.hypot(origin.x - target[0], origin.y - target[1]) : [],
      );
      expect(Math.max(...gaps)).toBeLessThan(1600);
    }
  });

  it("has them in a picture, which is the same from the cache", async () => {
    const pictures = [];
    for (const name of ["first.png", "again.png"]) {
      const view = ["--camera", "top", "--view", "13020,12000,0,12,1.5708,1.5708", "--size", "160x160"];
      await roadstageOrFail(["screenshot", NET, ...view, "--out", join(folder, name)]);
      pictures.push(PNG.sync.read(readFileSync(join(folder, name))).data);
    }
    expect(pictures[1].equals(pictures[0])).toBe(true);
    // The picture is 7.8 m high. Edge lines lie 1.4 m from the lane's middle.
    const greenAt = (northM) => pictures[0][4 * (160 * Math.floor(80 - (northM * 160) / 7.8) + 80) + 1];
    expect(greenAt(0)).toBeLessThan(130);
    expect(Math.min(greenAt(1.4), greenAt(-1.4))).toBeGreaterThan(190);
  });
});
