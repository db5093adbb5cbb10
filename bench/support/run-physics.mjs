// Steps the internal simulator with physics in a process of its own. Prints its rate, and each level's mean count.
import { readFileSync } from "node:fs";
import { loadPhysics, plainScenario, readDefinitions, readRoad, Simulation } from "../../dist/index.js";

const SECONDS = 30;
const [mostFull, mostLight, kinematic] = process.argv.slice(3).map(Number);
const [network, definitions] = [readRoad(readFileSync(process.argv[2])), await readDefinitions()];
const { minX, maxX, minY, maxY } = network.bounds;
const physics = { focus: [(minX + maxX) / 2, (minY + maxY) / 2], fullM: 1e4, lightM: 1e4, mostFull, mostLight };
const scenario = plainScenario({ vehicles: mostFull + mostLight + kinematic, pedestrians: 0, physics });
const simulation = new Simulation({ network, definitions, scenario, physics: await loadPhysics(definitions) });
const start = process.cpuUsage();
let [full, light] = [0, 0];
while (simulation.timeS < SECONDS) {
  simulation.step();
  simulation.frame();
  const status = simulation.status().physics;
  full += status.full.length;
  light += status.light.length;
}
const { user, system } = process.cpuUsage(start);
const mean = (sum) => Math.round(sum / simulation.steps);
console.log(JSON.stringify({ timesRealTime: (1e6 * SECONDS) / (user + system), full: mean(full), light: mean(light) }));
