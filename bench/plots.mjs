import { join } from "node:path";
import { tenfold } from "./logs.mjs";
import { city, fcdOf } from "./support/city.mjs";
import { roadstage, Watched, WORK } from "./support/processes.mjs";
import { bestOfThree, row } from "./support/report.mjs";

/** A street across the whole city. */
const ROUTE = Array.from({ length: 19 }, (_, at) => `${at}/10to${at + 1}/10`).join();

const diagram = (path, name) =>
  roadstage(["plot", "time-space", path, "--route", ROUTE, "--out", join(WORK, name)]).finished();

/** Debian's Python, which is the one that has python3-matplotlib. */
function plotTrajectories(path, ...filter) {
  const script = join(process.env.SUMO_HOME ?? "/usr/share/sumo", "tools", "plot_trajectories.py");
  const options = ["-t", "td", ...filter, "-o", join(WORK, "trajectories.svg")];
  return new Watched("/usr/bin/python3", [script, path, ...options], { env: { MPLBACKEND: "Agg" } }).finished();
}

/** A time–space diagram of one street, compared with SUMO's tool, and from a log of ten times the length. */
export async function timeSpace() {
  const path = fcdOf(city());
  const { peer, own } = await bestOfThree({
    peer: () => plotTrajectories(path, "--filter-edges", ROUTE),
    own: () => diagram(path, "time-space.svg"),
  });
  // Once, as it takes long.
  const unfiltered = await plotTrajectories(path);
  const against = (comparedWith, { seconds }) => ({ comparedWith, peer: seconds, atMost: 1 / 5 });
  row(
    "A time–space diagram of 3.8 km, as SVG",
    "s",
    own.seconds,
    against("`plot_trajectories.py`, which draws the whole city", unfiltered),
  );
  row("The same", "s", own.seconds, against("that with `--filter-edges` for this street", peer));
  const long = await diagram(tenfold(path), "time-space-tenfold.svg");
  row("That diagram of 600 s", "s", long.seconds, { comparedWith: "60 s", peer: own.seconds, atMost: 10 });
  row("Its peak memory", "MB", long.peakMb, { atMost: 500 });
}
