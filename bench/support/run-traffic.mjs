// Steps the internal simulator in a separate process, so that its memory can be measured. Prints its rate.
import { readFileSync } from "node:fs";
import { plainScenario, readDefinitions, readRoad, Simulation } from "../../dist/index.js";

const [vehicles, step, seconds] = process.argv.slice(3).map(Number);
/** The city's own mix. */
const SHARES = { VW_Golf_150PS: 5, Mercedes_G400d: 2, Mercedes_Sprinter: 1, Mercedes_Atego: 1, Mercedes_Citaro: 1 };
const fleet = Object.entries(SHARES).map(([definition, share]) => ({ definition, share }));
const [network, definitions] = [readRoad(readFileSync(process.argv[2])), await readDefinitions()];
const simulation = new Simulation({ network, definitions, scenario: plainScenario({ vehicles, step, fleet }) });
const startMs = performance.now();
let updates = 0;
while (simulation.timeS < seconds) {
  simulation.step();
  updates += simulation.frame().count;
}
console.log(JSON.stringify({ updatesPerSecond: updates / ((performance.now() - startMs) / 1000) }));
