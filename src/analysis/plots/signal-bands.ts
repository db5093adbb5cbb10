import type { Axis, Band, SignalAspect } from "../../api/index.js";
import type { PlotInput } from "./plot.js";
import type { StopLine } from "./route.js";
import type { TrajectoryFold } from "./trajectory-fold.js";

/** Of several lanes, the most permissive counts. A signal that is off has none. */
function aspectOf(state: string, { links }: StopLine): SignalAspect | undefined {
  const letters = links.map((link) => state[link] ?? "").join("");
  return /[Ggs]/.test(letters) ? "green" : /[yY]/.test(letters) ? "amber" : /[ru]/.test(letters) ? "red" : undefined;
}

/** The episode itself, and the logs of signals that were opened with it, or else with no recording at all. */
function sourcesOf(fold: TrajectoryFold, all: readonly TrajectoryFold[], input: PlotInput): TrajectoryFold[] {
  const originOf = ({ context }: TrajectoryFold) => input.originOf(context.clock.controller);
  const taken = new Set(all.filter(({ hasVehicles }) => hasVehicles).map(originOf));
  const logs = all.filter(
    (log) =>
      !log.hasVehicles &&
      log.context.clock.controller !== fold.context.clock.controller &&
      (originOf(log) === originOf(fold) || !taken.has(originOf(log))),
  );
  return [fold, ...logs];
}

/** The recorded states at each stop line of an episode's corridor, on its own clock, and the signals that have none. */
export function bandsOf(fold: TrajectoryFold, all: readonly TrajectoryFold[], input: PlotInput, { from, to }: Axis) {
  const [bands, unknown] = [[] as Band[], new Set<string>()];
  const sources = sourcesOf(fold, all, input);
  for (const stopLine of fold.corridor!.stopLines) {
    const source = sources.find(({ signals }) => signals.has(stopLine.signal));
    if (!source) unknown.add(stopLine.signal);
    const changes = source?.signals.get(stopLine.signal) ?? [];
    const shift = (source ?? fold).context.clock.offset - fold.context.clock.offset;
    let last: Band | undefined;
    for (const [at, { time, state }] of changes.entries()) {
      const aspect = aspectOf(state, stopLine);
      const begin = Math.max(from, time + shift);
      const end = Math.min(to, fold.latest, (changes[at + 1]?.time ?? Number.POSITIVE_INFINITY) + shift);
      if (!aspect || end <= begin) continue;
      if (last?.aspect === aspect && last.to === begin) last.to = end;
      else {
        last = { y: stopLine.distance, from: begin, to: end, aspect };
        bands.push(last);
      }
    }
  }
  return { bands, unknown };
}
