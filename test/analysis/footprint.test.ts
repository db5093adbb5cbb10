import { expect, test } from "vitest";
import { footprintOf, scenesOver } from "../../src/analysis/index.js";

const RANGE = { start: 0, end: 100 };

/** Each vehicle is its class, x and y. */
function sceneOf(vehicles) {
  return {
    count: vehicles.length,
    names: vehicles.map((_, slot) => `v${slot}`),
    descriptions: vehicles.map(([vehicleClass]) => ({ class: vehicleClass, asset: "box" })),
    x: vehicles.map(([, x]) => x),
    y: vehicles.map(([, , y]) => y),
    z: vehicles.map(() => 0),
  };
}

const reachOf = ({ outline }) => Math.max(...outline.map(([x, y]) => Math.hypot(x, y)));

test("a district's footprint is its cars', and neither its trains' nor one stray's", () => {
  const cars = Array.from({ length: 200 }, (_, index) => ["car", 500 * Math.cos(index), 500 * Math.sin(index)]);
  const trains = Array.from({ length: 20 }, (_, index) => ["train", 400 * index, 0]);
  const footprint = footprintOf(scenesOver(RANGE, () => sceneOf([...cars, ...trains, ["car", 0, 9000]])));
  expect(footprint.isFew).toBe(false);
  expect(reachOf(footprint)).toBeCloseTo(525, -1);
});

test("a few actors keep their whole way, and obstacles do not count", () => {
  const cones = Array.from({ length: 50 }, (_, index) => ["other", -100 * index, 0]);
  const footprint = footprintOf(scenesOver(RANGE, (time) => sceneOf([...cones, ["car", 10 * time, 0]])));
  expect(footprint.isFew).toBe(true);
  const xs = footprint.outline.map(([x]) => x);
  expect([Math.min(...xs), Math.max(...xs)]).toEqual([expect.closeTo(0, -2), expect.closeTo(1000, -2)]);
});

test("a run with no vehicles has none", () => {
  expect(footprintOf([]).outline).toEqual([]);
});
