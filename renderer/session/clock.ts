import type { EpisodeSummary } from "../../src/api/index.js";
import { isDayTime, parseTime, UNIX_S } from "../../src/text/index.js";

const [HOUR_S, DAY_S] = [3600, 86_400];

/** Seconds, as the simulators print them. A Unix time is shown as the time of day in UTC. */
export function formatTime(seconds: number): string {
  if (seconds > UNIX_S) return `${new Date(seconds * 1000).toISOString().slice(11, 22)} UTC`;
  return `${seconds.toFixed(2)} s`;
}

/** As SUMO writes a time of day: with the day in front, from the second on. */
export function formatTimeOfDay(seconds: number): string {
  const hundredths = Math.round(seconds * 100);
  const day = Math.floor(hundredths / 100 / DAY_S);
  return (day > 0 ? `${day}:` : "") + new Date(hundredths * 10).toISOString().slice(11, 22);
}

export const isTimeOfDay = (runs: readonly EpisodeSummary[] = []): boolean =>
  runs.some(({ start, end, offset }) => isDayTime(start - offset, end - offset));

/** From the clock on screen to the scene's. With one controller, the clock is its own: the one that its logs and `dump` show. */
export function offsetAt(time: number, runs: readonly EpisodeSummary[] = []): number {
  const alone = runs.every(({ controller }) => controller === runs[0]!.controller);
  return (alone && runs.findLast(({ start }) => start <= time)?.offset) || 0;
}

export function clockAt(time: number, runs: readonly EpisodeSummary[] = []): string {
  const seconds = time - offsetAt(time, runs);
  return isTimeOfDay(runs) && seconds >= 0 && seconds < UNIX_S ? formatTimeOfDay(seconds) : formatTime(seconds);
}

/**
 * The time that someone means, on the same clock as `now`: seconds, `5 min`, `7:30:15`, or with a sign a step from now.
 * `7:30` is hours and minutes in a time of day, and else minutes and seconds. NaN for anything else.
 */
export function parseTypedTime(typed: string, now: number, inTimeOfDay: boolean): number {
  const [, sign = "", text = "", unit = "s"] =
    /^([+−-]?)\s*(.*?)\s*(s|min|h)?$/i.exec(typed.replace(/utc\s*$/i, "").trim()) ?? [];
  const parts = text.split(":").length;
  const isOfDay = (inTimeOfDay || now > UNIX_S) && !sign;
  const seconds =
    parseTime(parts !== 2 ? text : isOfDay ? `${text}:00` : `0:${text}`) *
    ({ min: 60, h: HOUR_S }[unit.toLowerCase()] ?? 1);
  if (sign) return now + (sign === "+" ? seconds : -seconds);
  return now > UNIX_S && parts > 1 ? now - (now % DAY_S) + seconds : seconds;
}

/** The labels of the runs that are shown at this time, each with its controller where there are several. */
export function labelsAt(time: number, runs: readonly EpisodeSummary[] = []): string[] {
  const begun = runs.filter(
    ({ start, controller }, at) => start <= time || runs.findIndex((run) => run.controller === controller) === at,
  );
  const shown = [...new Map(begun.map((run) => [run.controller, run])).values()];
  return shown.flatMap(({ controller, label }) => (!label ? [] : shown.length > 1 ? `${controller}, ${label}` : label));
}
