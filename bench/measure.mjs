import { join } from "node:path";
import { tenfold } from "./logs.mjs";
import { city, fcdOf } from "./support/city.mjs";
import { python, roadstage, WORK } from "./support/processes.mjs";
import { bestOfThree, row } from "./support/report.mjs";

/** Road measures of the standard city, compared with a sumolib script, and of a log ten times as long. */
export async function measure() {
  const path = fcdOf(city());
  const run = (log) => roadstage(["measure", log, "--out", join(WORK, "measures.csv")]).finished();
  const best = await bestOfThree({
    peer: () => python("measure_fcd.py", [path, city().net, 0.5]).finished(),
    ours: () => run(path),
  });
  row("`measure` on the standard city", "s", best.ours.seconds, {
    comparedWith: "a sumolib script",
    peer: best.peer.seconds,
    atMost: 0.5,
  });
  const long = await run(tenfold(path));
  row("`measure` on ten times the length", "s", long.seconds, {
    comparedWith: "the standard length",
    peer: best.ours.seconds,
    atMost: 10,
  });
  row("Its peak memory", "MB", long.peakMb, { atMost: 500 });
}
