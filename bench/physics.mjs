import { city } from "./support/city.mjs";
import { node } from "./support/processes.mjs";
import { row } from "./support/report.mjs";

const [FULL, LIGHT, KINEMATIC] = [50, 500, 10_000];

/** All three levels of detail at once, in the city, by the CPU time of the whole process. */
export async function physics() {
  const { net } = city(10_000);
  const run = await node("bench/support/run-physics.mjs", [net, FULL, LIGHT, KINEMATIC]).finished();
  const { timesRealTime, full, light } = JSON.parse(run.output);
  const work = `Physics: ${full} full, ${light} light and ${KINEMATIC.toLocaleString("en")} kinematic vehicles`;
  row(work, "× real time", timesRealTime, { atLeast: 1 });
  row("Its peak memory", "MB", run.peakMb, { atMost: 600 });
}
