import fc from "fast-check";
import { expect, test } from "vitest";
import { NearPairs } from "../../src/frame/index.js";
import { seed } from "../support/frames.js";

const metres = fc.noBias(fc.integer({ min: -400, max: 400 })).map((quarters) => quarters / 4);
// Mostly people and vehicles, and now and then something that spans the scene, or has no size.
const reach = fc.oneof(
  { weight: 200, arbitrary: fc.constantFrom(0, 0.25, 2.25, 7) },
  { weight: 2, arbitrary: fc.constantFrom(300, 1e6, Number.NaN) },
);

test("the grid finds each pair that comparing all with all does, and each once", () => {
  const nearPairs = new NearPairs();
  const scene = fc.array(fc.tuple(metres, metres, reach, reach), { maxLength: 400, size: "max" });
  const property = fc.property(scene, fc.constantFrom(0, 5_400_000), fc.constantFrom(1, 24), (boxes, north, cellM) => {
    const bounds = boxes.flatMap(([x, y, dx, dy]) => [x - dx, north + y - dy, x + dx, north + y + dy]);
    const meetAlong = (a, b, axis) => Math.abs(a[axis] - b[axis]) <= a[axis + 2] + b[axis + 2];
    const expected = boxes.flatMap((second, b) =>
      boxes
        .slice(0, b)
        .flatMap((first, a) => (meetAlong(first, second, 0) && meetAlong(first, second, 1) ? `${a} ${b}` : [])),
    );
    const found = [];
    nearPairs.each(Float64Array.from(bounds), boxes.length, cellM, (a, b) => found.push(`${a} ${b}`));
    expect(found.sort()).toEqual(expected.sort());
  });
  fc.assert(property, { seed, numRuns: 100 });
});
