#!/usr/bin/env node
// Internal lane traffic, poses included, beside SUMO on the same net, fleet and step. Run `npm run build` first.
// usage: simulator.mjs [--vehicles 10000] [--seconds 60] [--step 0.5]  [--no-sumo]
import { spawnSync } from "node:child_process";
import { readFileSync } from "node:fs";
import { join } from "node:path";
import { fileURLToPath } from "node:url";
import { parseArgs } from "node:util";
import { parseDefinitionTable, plainScenario, readRoad, Simulation } from "../dist/index.js";
import { city as standardCity } from "./support/city.mjs";

const here = fileURLToPath(new URL(".", import.meta.url));
const text = (value) => ({ type: "string", default: value });
const { values } = parseArgs({
  options: {
    vehicles: text("10000"),
    seconds: text("60"),
    step: text("0.5"),

    "no-sumo": { type: "boolean" },
  },
});
const [vehicles, seconds, step] = [values.vehicles, values.seconds, values.step].map(Number);
/** The city's own mix. */
const SHARES = { VW_Golf_150PS: 5, Mercedes_G400d: 2, Mercedes_Sprinter: 1, Mercedes_Atego: 1, Mercedes_Citaro: 1 };

/** By SUMO's own count, which leaves out its loading. */
function timeSumo(city) {
  const options = [
    "-c",
    join(city, "city.sumocfg"),
    "--step-length",
    step,
    "--end",
    seconds,
    "--duration-log.statistics",
  ];
  const { stdout, stderr, error } = spawnSync("sumo", options.map(String), { encoding: "utf8", timeout: 1_800_000 });
  const rate = stdout?.match(/UPS: ([\d.]+)/)?.[1];
  return rate ? { updatesPerSecond: Math.round(rate) } : { failed: error?.message ?? stderr.trim() };
}

function timeOurs(city) {
  const { definitions } = parseDefinitionTable(readFileSync(join(here, "..", "definitions", "vehicles.csv")));
  const fleet = Object.entries(SHARES).map(([definition, share]) => ({ definition, share }));
  const loadingAt = performance.now();
  const network = readRoad(readFileSync(join(city, "city.net.xml")));
  const simulation = new Simulation({ network, definitions, scenario: plainScenario({ vehicles, step, fleet }) });
  const [startAt, cpuAt] = [performance.now(), process.cpuUsage()];
  let updates = 0;
  while (simulation.timeS < seconds) {
    simulation.step();
    updates += simulation.frame().count;
  }
  const [wallS, { user, system }] = [(performance.now() - startAt) / 1000, process.cpuUsage(cpuAt)];
  return {
    updatesPerSecond: Math.round(updates / wallS),
    updatesPerCpuSecond: Math.round(updates / ((user + system) / 1e6)),
    timesRealTime: Number((seconds / wallS).toFixed(1)),
    loadingS: Number(((startAt - loadingAt) / 1000).toFixed(1)),
    peakMb: Math.round(process.resourceUsage().maxRSS / 1024),
  };
}

const { folder } = standardCity(vehicles);
const ours = timeOurs(folder);
const sumo = values["no-sumo"] ? undefined : timeSumo(folder);
const timesSumo = sumo?.updatesPerSecond && Number((ours.updatesPerSecond / sumo.updatesPerSecond).toFixed(1));
console.log(JSON.stringify({ vehicles, step, seconds, ours, sumo, timesSumo }));
