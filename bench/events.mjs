import { execFileSync } from "node:child_process";
import { existsSync, readFileSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { tenfold } from "./logs.mjs";
import { city, fcdOf } from "./support/city.mjs";
import { roadstage, Watched } from "./support/processes.mjs";
import { bestOfThree, row } from "./support/report.mjs";

/** Debian's SUMO 1.15 fails an assertion of its SSM device on this city, so the newest is taken where it is there. */
const { NEWEST_SUMO_HOME } = process.env;
const SUMO = NEWEST_SUMO_HOME ? join(NEWEST_SUMO_HOME, "bin", "sumo") : "sumo";

/**
 * The CPU seconds that the SSM device adds to SUMO's run of the city, for the same two measures. That takes minutes,
 * so it is kept in the city's folder: delete `ssm-VERSION.json` to take it again. A run that fails counts as far as it got.
 */
async function ssmCost({ folder, config }) {
  const [version] = execFileSync(SUMO, ["--version"], { encoding: "utf8" }).match(/\d+\.\d+\.\d+/);
  const kept = join(folder, `ssm-${version}.json`);
  if (!existsSync(kept)) {
    const env = NEWEST_SUMO_HOME ? { SUMO_HOME: NEWEST_SUMO_HOME } : {};
    const run = (...more) => new Watched(SUMO, ["-c", config, ...more], { env, seconds: 600 });
    const device = { probability: 1, measures: "TTC PET", file: join(folder, "ssm.xml") };
    const plain = await run().finished();
    const withDevice = await run(...Object.entries(device).flatMap(([key, value]) => [`--device.ssm.${key}`, value]))
      .ended;
    writeFileSync(kept, JSON.stringify({ seconds: withDevice.ownCpuS - plain.ownCpuS, isWhole: !withDevice.failure }));
  }
  return { version, ...JSON.parse(readFileSync(kept, "utf8")) };
}

const runEvents = (path) => roadstage(["events", path]).finished();

export async function events() {
  const place = city();
  const { version, seconds, isWhole } = await ssmCost(place);
  const { ours } = await bestOfThree({ ours: () => runEvents(fcdOf(place)) });
  row("`events` on the city's log, with its reading", "s", ours.seconds, {
    comparedWith: `what the SSM device adds to SUMO ${version}${isWhole ? "" : ", until that fails"}`,
    peer: seconds,
    atMost: 1 / 3,
  });
}

export async function eventsOfLongLog() {
  const path = fcdOf(city());
  const [standard, long] = [await runEvents(path), await runEvents(tenfold(path))];
  row("`events` on a log of ten times the length", "s", long.seconds, {
    comparedWith: "the standard log",
    peer: standard.seconds,
    atMost: 10,
  });
  row("Its peak memory", "MB", long.peakMb, { atMost: 500 });
}
