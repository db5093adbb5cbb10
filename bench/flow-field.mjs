import { readFileSync } from "node:fs";
import { Cell, FlowField, parseDefinitionTable, parseScenario, readRoad, Simulation, Volume } from "../dist/index.js";
import { dijkstra } from "./peers/dijkstra.mjs";
import { median, row } from "./support/report.mjs";

const read = (path) => readFileSync(new URL(`../${path}`, import.meta.url));

function timeMs(work, runs = 1) {
  const once = () => {
    const start = performance.now();
    work();
    return performance.now() - start;
  };
  return median(Array.from({ length: runs }, once));
}

/** In cells of 2 m: a building of 30 m by 30 m, from 12 m to 40 m high, in every 60 m. */
function city(nx, ny, nz) {
  const volume = new Volume([0, 0, 0], 2, nx, ny, nz);
  for (let y = 7, n = 0; y < ny; y += 30)
    for (let x = 7; x < nx; x += 30) volume.raiseBox([x, y, 0], [x + 15, y + 15, 6 + ((n++ * 7) % 15)], Cell.Solid);
  return volume;
}

function district() {
  const volume = city(1000, 1000, 60);
  const before = FlowField.solve(volume, [[0.5, 0.5, 0.5]]);
  const work = FlowField.solving(volume, [[990.5, 990.5, 0.5]]);
  const slices = [];
  for (let done = false; !done; ) slices.push(timeMs(() => ({ done } = work.next())));
  const name = `2 km × 2 km × 120 m at 2 m, ${before.tree.count.toLocaleString("en")} leaves`;
  row(`${name}: peak memory, with the old field and the new`, "MB", process.resourceUsage().maxRSS / 1024, {
    atMost: 500,
  });
  row(
    "the same: a new field",
    "ms",
    slices.reduce((sum, ms) => sum + ms),
  );
  row("the same: its longest slice", "ms", Math.max(...slices));
}

function agents() {
  const file = JSON.parse(read("scenarios/drone-city/scenario.json"));
  const simulation = new Simulation({
    network: readRoad(read(`scenarios/${file.road}`)),
    definitions: parseDefinitionTable(read("definitions/vehicles.csv")).definitions,
    scenario: parseScenario(JSON.stringify({ ...file, flow: { ...file.flow, agents: 10_000 } })),
    scenery: file.scenery.map((path) => String(read(`scenarios/${path}`))),
  });
  const ms = timeMs(() => {
    for (; simulation.timeS < 60; simulation.frame()) simulation.step();
  });
  row("10,000 drones over the town for a minute, posed in every step", "× real time", 60_000 / ms, { atLeast: 1 });
}

/** Run it alone for its memory figure, which is the whole process's. */
export async function flowField() {
  district();
  const targets = [[1.5, 1.5, 1.5]];
  const comparedWith = "binary-heap Dijkstra";
  const [large, small] = [city(200, 200, 25), city(30, 40, 10)];
  const measured = (volume, runs) => timeMs(() => FlowField.solve(volume, targets), runs);
  const dijkstraMs = (volume, runs) => timeMs(() => dijkstra(volume, targets), runs);
  row("flow field, a million cells", "ms", measured(large, 5), {
    comparedWith,
    peer: dijkstraMs(large, 5),
    atMost: 1 / 3,
  });
  row("flow field, 12,000 cells", "ms", measured(small, 21), { atMost: 1000 / 60 });
  const withDirections = () => {
    const field = FlowField.solve(small, targets);
    for (let leaf = 1; leaf < field.tree.count; leaf++) field.aim(...field.tree.middleOf(leaf));
  };
  row("the same, asked for every direction", "ms", timeMs(withDirections, 21), {
    comparedWith,
    peer: dijkstraMs(small, 21),
  });
  agents();
}
