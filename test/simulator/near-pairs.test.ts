import fc from "fast-check";
import { expect, test } from "vitest";
import { NearPairs } from "../../src/simulator/near-pairs.js";
import { seed } from "../support/frames.js";

const metres = fc.noBias(fc.integer({ min: -400, max: 400 })).map((quarters) => quarters / 4);
// Mostly people and vehicles, and now and then something that spans the scene.
const radius = fc.oneof(
  { weight: 200, arbitrary: fc.constantFrom(0, 0.3, 2.25, 7) },
  { weight: 1, arbitrary: fc.constant(300) },
);

test("the grid finds each pair that comparing all with all does, and each once", () => {
  const nearPairs = new NearPairs();
  const scene = fc.array(fc.tuple(metres, metres, radius), { maxLength: 400, size: "max" });
  const property = fc.property(scene, fc.constantFrom(0, 5_400_000), (circles, northing) => {
    const [x, y, radii] = [0, 1, 2].map((at) => Float64Array.from(circles, (circle) => circle[at]));
    const north = y.map((value) => value + northing);
    const expected = [];
    for (let b = 0; b < circles.length; b++) {
      for (let a = 0; a < b; a++)
        if (Math.max(Math.abs(x[a] - x[b]), Math.abs(y[a] - y[b])) < radii[a] + radii[b]) expected.push(`${a} ${b}`);
    }
    const found = [];
    nearPairs.each(x, north, radii, circles.length, (a, b) => found.push(`${a} ${b}`));
    expect(found.sort()).toEqual(expected.sort());
  });
  fc.assert(property, { seed, numRuns: 100 });
});
