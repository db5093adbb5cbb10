import { writeFileSync } from "node:fs";
import { basename, join } from "node:path";
import { city } from "./support/city.mjs";
import { roadstage, Watched } from "./support/processes.mjs";
import { attempt, bestOfThree, row } from "./support/report.mjs";

const SECONDS = 60;
/** Each step in seconds, and how many times SUMO's speed `simulate` is to reach at it. */
const TARGETS = [
  [0.1, 30],
  [0.5, 20],
];
/** The city's own mix. */
const SHARES = { VW_Golf_150PS: 5, Mercedes_G400d: 2, Mercedes_Sprinter: 1, Mercedes_Atego: 1, Mercedes_Citaro: 1 };
const { NEWEST_SUMO_HOME } = process.env;
const SUMOS = [
  ["SUMO", "sumo", {}],
  ...(NEWEST_SUMO_HOME
    ? [["the newest SUMO", join(NEWEST_SUMO_HOME, "bin", "sumo"), { SUMO_HOME: NEWEST_SUMO_HOME }]]
    : []),
];

/** The whole command, with its start-up, its loading and its audit. */
async function simulate({ folder, net, vehicles }, step) {
  const path = join(folder, "traffic.json");
  const fleet = Object.entries(SHARES).map(([definition, share]) => ({ definition, share }));
  writeFileSync(path, JSON.stringify({ roadstageScenario: 1, road: basename(net), fleet }));
  const run = await roadstage([
    "simulate",
    path,
    "--vehicles",
    vehicles,
    "--step",
    step,
    "--duration",
    SECONDS,
  ]).finished();
  const { collisions } = JSON.parse(run.output.match(/^\{.*/m)[0]);
  if (collisions > 0) throw new Error(`${collisions} collisions`);
  return run;
}

/** `simulate` beside `sumo` with the same net, fleet and step, both by the wall clock. The large city is too slow in SUMO. */
export async function traffic(vehicles) {
  const place = city(vehicles);
  const work = (step) =>
    `\`simulate\`: ${SECONDS} s of ${vehicles.toLocaleString("en")} vehicles, at steps of ${step} s`;
  if (vehicles > 10_000) {
    const [[step]] = TARGETS;
    row(work(step), "× real time", SECONDS / (await simulate(place, step)).seconds, { atLeast: 1 });
    return;
  }
  let peakMb = 0;
  for (const [step, atLeast] of TARGETS) {
    const { ours } = await bestOfThree({ ours: () => simulate(place, step) });
    peakMb = Math.max(peakMb, ours.peakMb);
    // One run of SUMO is long enough to even out a shared machine's drift.
    for (const [comparedWith, program, env] of SUMOS) {
      const flags = ["-c", place.config, "--step-length", step, "--end", SECONDS];
      const peer = await attempt(async () => SECONDS / (await new Watched(program, flags, { env }).finished()).seconds);
      row(work(step), "× real time", SECONDS / ours.seconds, { comparedWith, peer, atLeast });
    }
  }
  const { ours: reading } = await bestOfThree({ ours: () => roadstage(["info", place.net]).finished() });
  row("The least that it can take: `info` on its net", "s", reading.seconds);
  row("Its peak memory", "MB", peakMb, { atMost: 400 });
}
