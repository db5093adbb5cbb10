import type { EpisodeSummary } from "../../src/api/index.js";

/** Seconds, as the simulators print them. A Unix time is shown as the time of day in UTC. */
export function formatTime(seconds: number): string {
  if (seconds > 1e9) return `${new Date(seconds * 1000).toISOString().slice(11, 22)} UTC`;
  return `${seconds.toFixed(2)} s`;
}

/** With one controller, the clock is its own: the one that its logs and `dump` show. */
export function clockAt(time: number, runs: readonly EpisodeSummary[] = []): string {
  const alone = runs.every(({ controller }) => controller === runs[0]!.controller);
  return formatTime(time - ((alone && runs.findLast(({ start }) => start <= time)?.offset) || 0));
}

/** The labels of the runs that are shown at this time, each with its controller where there are several. */
export function labelsAt(time: number, runs: readonly EpisodeSummary[] = []): string[] {
  const begun = runs.filter(
    ({ start, controller }, at) => start <= time || runs.findIndex((run) => run.controller === controller) === at,
  );
  const shown = [...new Map(begun.map((run) => [run.controller, run])).values()];
  return shown.flatMap(({ controller, label }) => (!label ? [] : shown.length > 1 ? `${controller}, ${label}` : label));
}
