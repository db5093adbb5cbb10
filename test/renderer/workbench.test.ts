import { expect, test } from "vitest";
import { viewAlong } from "../../renderer/session/capture/staging.js";
import { Colors, categoryColor, channelsOf, UNKNOWN_COLOR } from "../../renderer/session/display/coloring.js";
import { roundLength } from "../../renderer/session/display/overlays.js";
import { TrailHistory } from "../../renderer/session/display/trail-history.js";
import { guessesIn, mappingCsv, search, spawnedIn } from "../../renderer/session/spawned.js";
import { addSlot, createColumns, partKey, vehicleKey } from "../../src/frame/index.js";

const van = {
  ...{ controller: "lab", class: "van", definition: "A", asset: "van", matchedBy: "box", why: "", color: "#102030" },
  boundingBox: { length: 5.25, width: 2, height: 2 },
};

function sceneOf(time, vehicles) {
  const scene = { ...createColumns(), time, signals: {} };
  for (const { key, appearance = van, ...numbers } of vehicles) {
    const slot = addSlot(scene, key, appearance);
    for (const [column, value] of Object.entries(numbers)) scene[column][slot] = value;
  }
  return scene;
}

test("the list holds whole vehicles, gathers guesses by type, and exports names as text", () => {
  const [first, second] = ["=1+1", "two"].map((name) => vehicleKey("lab", name));
  const appearance = { ...van, type: "shuttle@two" };
  const spawned = spawnedIn(
    sceneOf(
      0,
      [first, second, partKey(first, 1)].map((key) => ({ key, appearance })),
    ),
  );
  expect(search(spawned, "LAB 1+").map(({ name }) => name)).toEqual(["=1+1"]);
  expect(guessesIn(spawned)).toMatchObject([{ name: "shuttle", count: 2 }]);
  expect(mappingCsv(spawned).split("\n")[1]).toBe("lab,'=1+1,shuttle@two,van,A,van,box,");
});

test("speeds take the legend's colours, and an unknown one is grey", () => {
  const colors = new Colors();
  const scene = sceneOf(
    0,
    [0, 10, 99, Number.NaN].map((speed) => ({ key: String(speed), speed })),
  );
  const ramp = ["#000080", "#400080", "#800080", "#c08040", "#ffff00"];
  const rgb = colors.paint(scene, { colorBy: "speed", speedScale: 72, names: [], ramps: { speed: ramp } });
  expect(colors.legend).toMatchObject({ ramp, to: 72, clips: [false, true] });
  expect([...rgb]).toEqual([ramp[0], ramp[2], ramp[4], UNKNOWN_COLOR].flatMap(channelsOf));
  expect(new Set(Array.from({ length: 60 }, (_, row) => categoryColor(row))).size).toBe(60);
});

test("a trail runs back to where its vehicle jumped", async () => {
  const at = (time) => sceneOf(time, [{ key: "a", x: 10 * time + (time < 9 ? -500 : 0) }]);
  const history = new TrailHistory(async (time) => at(time));
  while (history.fetchNext(10.2)) await history.fetchNext(10.2);
  const { points, offsets } = history.trailsOf(at(10.2), undefined, [0, 0, 0], () => false);
  expect([...points.subarray(0, 3 * offsets[1])].filter((_, index) => index % 3 === 0)).toEqual([90, 95, 100, 102]);
});

test("a film's camera passes through each view, and a scale bar has a round length", () => {
  const views = [0, 100, 50].map((x) => ({
    mode: "overview",
    target: [x, 0, 0],
    distance: 9,
    azimuth: 0,
    elevation: 1,
  }));
  expect([0, 0.25, 0.5, 1].map((share) => viewAlong(views, share).target[0])).toEqual([0, 50, 100, 50]);
  expect([0.3, 19, 20, 730].map(roundLength)).toEqual([0.2, 10, 20, 500]);
});
