// npm run bench [-- NAME…]: compares Roadstage with each peer, and prints the rows of docs/internals/benchmarks.md. Linux only.
import { fork } from "node:child_process";
import { once } from "node:events";
import { cpus } from "node:os";
import { fileURLToPath } from "node:url";
import { setUp } from "../scripts/set-up.mjs";

await setUp();
const { stopAll, WORK } = await import("./support/processes.mjs");
const { header, row } = await import("./support/report.mjs");

/** Each one's file, its function, and the city's vehicles. */
const BENCHMARKS = {
  live: ["live", "live"],
  "live-10x": ["live", "liveLarge"],
  fcd: ["logs", "fcd", 10_000],
  "fcd-all": ["logs", "fcdWithAll"],
  "fcd-10x": ["logs", "fcd", 100_000],
  "long-log": ["logs", "longLog"],
  "reopening-mcap": ["reopening", "mcap"],
  "reopening-fcd": ["reopening", "fcd"],
  million: ["million", "million"],
  events: ["events", "events"],
  "events-long": ["events", "eventsOfLongLog"],
  "time-space": ["plots", "timeSpace"],
  measure: ["measure", "measure"],
  python: ["python", "python"],
  table: ["table", "table"],
  json: ["json", "json", 10_000],
  "json-10x": ["json", "json", 100_000],
  drawing: ["drawing", "drawing", 10_000],
  "drawing-10x": ["drawing", "drawing", 100_000],
  "heavy-model": ["heavy-model", "heavyModel", 2000],
  film: ["sharing", "film"],
  share: ["sharing", "share"],
  traffic: ["simulator", "traffic", 10_000],
  "traffic-10x": ["simulator", "traffic", 100_000],
  opening: ["drawing", "opening", 10_000],
  physics: ["physics", "physics"],
  "opening-10x": ["drawing", "opening", 100_000],
  "large-net": ["large-net", "largeNet"],
  "large-net-again": ["large-net", "largeNetAgain"],
  "live-on-screen": ["drawing", "liveOnScreen"],
  "key-press": ["drawing", "keyPress"],
  hour: ["hour", "hour"],
  "four-bridges": ["live", "fourBridges"],
  "flow-field": ["flow-field", "flowField"],
};

const names = process.argv.length > 2 ? process.argv.slice(2) : Object.keys(BENCHMARKS);
if (!names.every((name) => Object.hasOwn(BENCHMARKS, name))) {
  console.error(`The benchmarks are: ${Object.keys(BENCHMARKS).join(", ")}`);
  process.exit(2);
}
if (process.send) {
  const [file, measure, vehicles] = BENCHMARKS[names[0]];
  try {
    await (await import(`./${file}.mjs`))[measure](vehicles);
  } catch (error) {
    row(names[0], "", `failed: ${error.message.split("\n")[0]}`);
    process.exitCode = 1;
  }
  await stopAll();
} else {
  const machine = `${cpus().length} cores of ${cpus()[0].model}, Node ${process.versions.node}`;
  console.log(`${machine}. Files and pictures are in ${WORK}\n`);
  header();
  // Each has a process of its own, so that none inherits another's heap or peak memory.
  for (const name of names) {
    const [status] = await once(fork(fileURLToPath(import.meta.url), [name]), "exit");
    if (status !== 0) process.exitCode = 1;
  }
}
process.exit();
