import fc from "fast-check";
import { expect, test } from "vitest";
import { dijkstra } from "../../../bench/peers/dijkstra.mjs";
import { Cell, FlowField, Volume } from "../../../src/simulator/index.js";
import { seededRandom } from "../../../src/simulator/random.js";

const RUNS = { seed: 8, numRuns: Number(process.env.FLOW_RUNS ?? 8) };

/** By where it crosses the planes between cells. Infinite if it touches a solid, even at an edge. */
function costOf(volume, a, b) {
  const shares = [0, 1];
  for (let k = 0; k < 3; k++)
    for (let plane = Math.floor(Math.min(a[k], b[k])) + 1; plane < Math.max(a[k], b[k]); plane++)
      shares.push((plane - a[k]) / (b[k] - a[k]));
  shares.sort((one, other) => one - other);
  const [dx, dy, dz] = [b[0] - a[0], b[1] - a[1], b[2] - a[2]];
  const cellAt = (share, corner) => {
    const nudge = (bit) => (corner & bit ? -1e-9 : 1e-9);
    return volume.at(a[0] + share * dx + nudge(1), a[1] + share * dy + nudge(2), a[2] + share * dz + nudge(4));
  };
  let cost = 0;
  for (let n = 1; n < shares.length; n++) {
    const isAtAnEdge = shares[n] - shares[n - 1] < 1e-12;
    for (let corner = 0; corner < (isAtAnEdge ? 8 : 1); corner++) {
      const cell = cellAt((shares[n] + shares[n - 1]) / 2, corner);
      if (cell >= Cell.Solid) return Number.POSITIVE_INFINITY;
      cost += (shares[n] - shares[n - 1]) * (1 + cell);
    }
  }
  return cost * Math.hypot(dx, dy, dz);
}
const pathCost = (volume, path) => path.slice(1).reduce((sum, to, k) => sum + costOf(volume, path[k], to), 0);

function randomScene(seed, sizes, boxes, widest) {
  const random = seededRandom(seed);
  const volume = new Volume([0, 0, 0], 1, ...sizes);
  const place = () => sizes.map((size) => Math.floor(random() * size));
  for (let n = Math.ceil(random() * boxes); n > 0; n--) {
    const from = place();
    const to = from.map((at) => at + Math.ceil(random() * widest));
    volume.raiseBox(from, to, random() < 0.75 ? Cell.Solid : Math.ceil(random() * 6));
  }
  return { volume, targets: Array.from({ length: Math.ceil(random() * 3) }, () => volume.nearestFree(place())) };
}

function eachCell({ nx, ny, nz }, visit) {
  for (let z = 0, cell = 0; z < nz; z++)
    for (let y = 0; y < ny; y++) for (let x = 0; x < nx; x++) visit([x + 0.5, y + 0.5, z + 0.5], cell++);
}

test.each([
  ["a few large obstacles", [35, 30, 13], 10, 14],
  ["rubble", [15, 14, 9], 400, 2],
  ["one layer", [90, 77, 1], 40, 18],
])("among %s, every cell that Dijkstra reaches has a clear way that costs at most a twentieth more", (_, ...scene) => {
  const holds = (seed) => {
    const { volume, targets } = randomScene(seed, ...scene);
    const [field, best] = [FlowField.solve(volume, targets), dijkstra(volume, targets)];
    const faults = [];
    eachCell(volume, (place, cell) => {
      const path = field.pathFrom(...place);
      const isReached = Number.isFinite(best[cell]);
      if (Boolean(path) !== isReached || field.aim(...place) !== isReached) faults.push(`${place}: reached`);
      if (!path) return;
      if (!targets.some((target) => target.every((at, k) => at === path.at(-1)[k]))) faults.push(`${place}: astray`);
      const cost = pathCost(volume, path);
      if (cost > 1.05 * best[cell]) faults.push(`${place}: ${cost} for ${best[cell]}`);
    });
    expect(faults.slice(0, 3)).toEqual([]);
  };
  fc.assert(fc.property(fc.noShrink(fc.integer()), holds), RUNS);
});

test("in open space, following the directions is within 3 % of the straight line", () => {
  const [volume, target] = [new Volume([0, 0, 0], 1, 120, 90, 40), [31.5, 70.5, 9.5]];
  const field = FlowField.solve(volume, [target]);
  const gapFrom = (place) => Math.hypot(...place.map((at, k) => at - target[k]));
  const holds = (start) => {
    let [place, length] = [start, 0];
    for (; gapFrom(place) > 0.5 && length < 500; length += 0.25) {
      field.aim(...place);
      place = place.map((at, k) => at + 0.25 * field.direction[k]);
    }
    expect(length + gapFrom(place)).toBeLessThanOrEqual(1.03 * gapFrom(start));
  };
  fc.assert(fc.property(fc.tuple(...[119, 89, 39].map((most) => fc.nat(most).map((at) => at + 0.5))), holds), {
    seed: 8,
  });
  expect(field.tree.count).toBeLessThan(volume.cells.length / 100);
});

test("two solids that meet at a corner let nobody through", () => {
  const volume = new Volume([0, 0, 0], 1, 2, 2, 1, Uint8Array.of(0, Cell.Solid, Cell.Solid, 0));
  expect(FlowField.solve(volume, [[0.5, 0.5, 0.5]]).aim(1.5, 1.5, 0.5)).toBe(false);
});
