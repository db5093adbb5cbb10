import { describe, expect, it } from "vitest";
import { picture, seek, usePages, waitFor } from "../support/browser.js";
import { ROADS, startHost } from "../support/host.js";
import { lacks, temporaryFolder } from "../support/programs.js";

const folder = temporaryFolder();
const openPage = usePages();
const above = (target, distance) => ({ mode: "top", target, distance, azimuth: Math.PI / 2, elevation: Math.PI / 2 });
const square = (x, y, half) =>
  [-1, 1].flatMap((east) => [-east, east].map((north) => [x + east * half, y - north * half]));
const [RED, BLUE, MAGENTA] = [
  [255, 0, 0],
  [0, 0, 255],
  [255, 0, 255],
];

/** A car that drives north along x = 0, at 10 m/s. */
async function showShapes(shapes, road?) {
  const host = await startHost(folder, road ? [road] : []);
  const player = await host.player("planner");
  for (const time of [0, 1, 2]) {
    const car = { name: "car", position: [0, 10 * time, road ? 12 : 0], heading: Math.PI / 2, color: "#ffffff" };
    await player.publish({ time, vehicles: [car], shapes: time === 0 ? shapes : undefined });
  }
  const page = await openPage(host.url);
  await seek(page, 0);
  await waitFor(page, () => roadstage.scene.shapes);
  return page;
}

describe.skipIf(lacks("chromium"))("shapes, by their pixels", () => {
  it("are painted by layer and alpha, under vehicles, and move with the one that they follow", async () => {
    const page = await showShapes({
      upper: { kind: "polygon", points: square(-20, 0, 4), color: "#0000ff80", layer: 2 },
      lower: { kind: "polygon", points: square(-20, 0, 8), color: "#ff0000", layer: 1 },
      ring: { kind: "circle", points: [[20, 0]], radius: 6, width: 1, fill: false, color: "#0000ff" },
      floor: { kind: "circle", points: [[0, 0]], radius: 4, color: "#ff0000" },
      sensor: { kind: "polygon", points: square(8, 3, 1), color: "#ff00ff", follow: "car" },
      lost: { kind: "circle", points: [[0, 0]], radius: 90, color: "#ff00ff", follow: "nobody", layer: 9 },
      name: { kind: "label", points: [[8, 3]], text: "<b>sensor</b>", follow: "car" },
    });
    const view = above([0, 10, 0], 90);
    const at = await picture(page, view);
    expect(await at(-26, 6)).toEqual(RED);
    expect(await at(-20, 0)).toEqual([127, 0, 128]);
    expect(await at(26, 0)).toEqual(BLUE);
    expect(await at(20, 0)).not.toEqual(BLUE);
    expect(await at(-3, 0)).toEqual(RED);
    expect(await at(0, 0)).not.toEqual(RED);
    // Ahead is north, and left is west.
    expect(await at(-3, 8)).toEqual(MAGENTA);
    await seek(page, 1.5);
    const later = await picture(page, view);
    expect(await later(-3, 23)).toEqual(MAGENTA);
    expect(await later(-3, 8)).not.toEqual(MAGENTA);
    expect(await page.evaluate(() => roadstage.stage.shapeLabels())).toMatchObject([
      { text: "<b>sensor</b>", at: { x: expect.closeTo(-3, 3), y: expect.closeTo(23, 3) } },
    ]);
  });

  it("lie on a hill, stay in sight from afar, and cost one draw call; marks outlast their hiding", async () => {
    const dots = Array.from({ length: 500 }, (_, i) => [`dot${i}`, { kind: "circle", points: [[i, -90]], radius: 1 }]);
    const line = [
      [-900, -300],
      [900, -300],
    ];
    const page = await showShapes(
      {
        ...Object.fromEntries(dots),
        cover: { kind: "polygon", points: square(100, 100, 100), color: "#ff0000" },
        cone: { kind: "polygon", points: square(0, -40, 15), color: "#ff00ff", follow: "car", layer: 1 },
        thread: { kind: "line", points: line, width: 0.05, color: "#0000ff" },
      },
      ROADS.hill,
    );
    const at = await picture(page, above([100, 100, 0], 400));
    for (let x = 20; x < 190; x += 17)
      for (let y = 20; y < 190; y += 17) expect(await at(x, y), `${x},${y}`).toEqual(RED);
    // The car stands level on the hill's top, and the road to its right falls away.
    const beside = await picture(page, above([0, 0, 0], 150));
    const roadZ = (x) => (12 * (150 - x)) / (150 - 10.4);
    expect(await beside(25.3, 3, roadZ(25.3))).toEqual(MAGENTA);
    expect(await beside(54.7, 3, roadZ(54.7))).toEqual(MAGENTA);
    expect(await beside(55.3, 3, roadZ(55.3))).not.toEqual(MAGENTA);
    expect(await (await picture(page, above([0, -300, 0], 5000)))(0, -300)).toEqual(BLUE);

    const mark = { kind: "polygon", points: square(100, 100, 10), color: "#ff00ff" };
    const drawCalls = (hide) =>
      page.evaluate((layers) => {
        roadstage.stage.hideLayers(layers);
        roadstage.stage.capture(64, 64, true);
        return roadstage.stage.stats().drawCalls;
      }, hide);
    await page.evaluate((shape) => roadstage.stage.setMarks("test", [shape]), mark);
    await page.evaluate(() => roadstage.display.change({ hide: ["shapes"] }));
    const hidden = await picture(page, above([100, 100, 0], 400));
    expect(await hidden(100, 100)).toEqual(MAGENTA);
    expect(await hidden(50, 50)).not.toEqual(RED);
    expect((await drawCalls([])) - (await drawCalls(["shapes"]))).toBe(1);
  });
});
