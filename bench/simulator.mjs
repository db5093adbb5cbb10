import { city } from "./support/city.mjs";
import { node, Watched } from "./support/processes.mjs";
import { attempt, row } from "./support/report.mjs";

const STEP_S = 0.1;

/** Internal lane traffic, poses included, compared with SUMO with the same net, fleet and step. Loading is left out of both. */
export async function traffic(vehicles) {
  const { net, config } = city(vehicles);
  const isLarge = vehicles > 10_000;
  let [updatesPerSecond, peer, peakMb] = [0, 0, 0];
  // The best of three, in turns, as a shared machine's speed drifts.
  for (let round = 0; round < (isLarge ? 1 : 3); round++) {
    const run = await node("bench/support/run-traffic.mjs", [net, vehicles, STEP_S, isLarge ? 20 : 60]).finished();
    updatesPerSecond = Math.max(updatesPerSecond, JSON.parse(run.output).updatesPerSecond);
    peakMb = Math.max(peakMb, run.peakMb);
    peer = await attempt(async () => {
      const flags = ["-c", config, "--step-length", STEP_S, "--end", isLarge ? 2 : 8, "--duration-log.statistics"];
      return Math.max(
        Number(peer) || 0,
        (await new Watched("sumo", flags).finished()).output.match(/UPS: ([\d.]+)/)[1],
      );
    });
  }
  const work = `Internal traffic, ${vehicles.toLocaleString("en")} vehicles`;
  row(work, "updates/s", updatesPerSecond, { comparedWith: "SUMO", peer, atLeast: 30 });
  if (isLarge)
    row(`${work}, at steps of ${STEP_S} s`, "× real time", (updatesPerSecond * STEP_S) / vehicles, { atLeast: 1 });
  else row("Its peak memory", "MB", peakMb, { atMost: 400 });
}
