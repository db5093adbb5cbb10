import { expect, test } from "vitest";
import { wrapAngle } from "../../src/frame/index.js";
import { bundled, GOLF, simulationOf, vehiclesIn } from "./support.js";

/** A lane that reverses on the spot, which no body can follow at once. */
const REVERSAL = `<net>
  <edge id="there-and-back"><lane id="lane" index="0" speed="10" shape="0,0 100,0 0,0.5"/></edge>
</net>`;

test.each([
  ["in the town", bundled("town"), {}],
  ["where a lane reverses", { vehicles: 4, fleet: [GOLF] }, { net: REVERSAL }],
])("%s, skipping frames moves no vehicle in the others", (_, fields, options) => {
  const [every, some] = [0, 1].map(() => simulationOf({ ...fields, step: 0.1 }, options));
  let compared = 0;
  while (every.timeS < 60) {
    every.step();
    some.step();
    const frame = every.frame();
    if (every.steps % 10 > 0) {
      some.skipFrame();
      continue;
    }
    const [expected, found] = [frame, some.frame()].map(vehiclesIn);
    expect(found.map(({ name }) => name)).toEqual(expected.map(({ name }) => name));
    const moved = found.filter(({ x, y, heading }, slot) => {
      const other = expected[slot];
      return !(Math.hypot(x - other.x, y - other.y) < 1e-6 && Math.abs(wrapAngle(heading - other.heading)) < 1e-6);
    });
    expect(moved).toEqual([]);
    compared += found.length;
  }
  expect(compared).toBeGreaterThan(100);
});
