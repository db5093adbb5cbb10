#!/usr/bin/env node
// Thirty simulated minutes of busy lane traffic on each road, with three seeds. Run `npm run build` first.
// usage: soak.mjs [--minutes 30] [--seeds 1,2,3] [--step 0.1] [ROAD…]
import { existsSync, readFileSync } from "node:fs";
import { join } from "node:path";
import { fileURLToPath } from "node:url";
import { parseArgs } from "node:util";
import * as roadstage from "../dist/index.js";

const { Audit, onOverlaidWays, parseDefinitionTable, plainScenario, RedLightCamera, readRoad, Simulation } = roadstage;
const root = fileURLToPath(new URL("..", import.meta.url));
const text = (value) => ({ type: "string", default: value });
const { values, positionals } = parseArgs({
  allowPositionals: true,
  options: { minutes: text("30"), seeds: text("1,2,3"), step: text("0.1") },
});
const games = join(process.env.SUMO_HOME ?? "/usr/share/sumo", "tools", "game");
const usual = [
  join(root, "scenarios", "sumo-town", "town.net.xml"),
  join(games, "A10KW", "osm.net.xml"),
  join(games, "DRT", "osm.net.xml"),
  join(root, "..", "shared", "corpus", "opendrive", "multi_intersections.xodr"),
];
const { definitions } = parseDefinitionTable(readFileSync(join(root, "definitions", "vehicles.csv")));

function soak(network, seed) {
  const scenario = plainScenario({ seed, step: Number(values.step) });
  const simulation = new Simulation({ network, definitions, scenario });
  const { state, population } = simulation.traffic;
  const atBridges = new Set();
  const audit = new Audit((a, b) => onOverlaidWays(state, a, b) && Boolean(atBridges.add(`${a} ${b}`)));
  const camera = new RedLightCamera(state);
  let fewest = population.size;
  while (simulation.timeS < 60 * values.minutes) {
    simulation.step();
    audit.observe(simulation.frame());
    camera.observe();
    fewest = Math.min(fewest, population.size);
  }
  for (const [pair, { time, x, y }] of [...audit.collisions].slice(0, 5))
    console.error(`${pair} collide at ${time} s, at ${x.toFixed(1)}, ${y.toFixed(1)}`);
  const faults = {
    collisions: audit.collisions.size,
    stuck: audit.stuck.size,
    redLights: camera.caught.length,
    jumps: audit.jumps.size,
  };
  if (Object.values(faults).some(Boolean)) process.exitCode = 1;
  return {
    vehicles: population.targetSize,
    fewest,
    meanSpeed: Number(audit.meanSpeed.toFixed(1)),
    ...faults,
    atFlatBridges: atBridges.size,
  };
}

for (const path of positionals.length > 0 ? positionals : usual) {
  if (!existsSync(path)) {
    console.log(`${path}: not there, skipped`);
    continue;
  }
  const network = readRoad(readFileSync(path));
  for (const seed of values.seeds.split(",").map(Number))
    console.log(path, JSON.stringify({ seed, ...soak(network, seed) }));
}
