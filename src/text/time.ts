import { type DecimalMark, parseNumber } from "./numbers.js";

const SECONDS_PER_PART = [1, 60, 3600, 86_400];

/** Seconds from a number, or from SUMO's clock times `HH:MM:SS.ss` and `D:HH:MM:SS.ss`. NaN for anything else. */
export function parseTime(text: string, mark?: DecimalMark): number {
  if (!text.includes(":")) return parseNumber(text, mark);
  const negative = text.trim().startsWith("-");
  const parts = text.trim().replace(/^-/, "").split(":").reverse();
  if (parts.length < 3 || parts.length > 4) return Number.NaN;
  const seconds = parts.reduce((sum, part, at) => sum + parseNumber(part) * SECONDS_PER_PART[at]!, 0);
  // The sum must equal the same time written as one number.
  return Math.round((negative ? -seconds : seconds) * 1e6) / 1e6;
}

/** Past this, a time is a Unix time. */
export const UNIX_S = 1e9;

/** Whether an episode's clock is a time of day: a morning begins at 21,600 s or so, and a whole day lasts for hours. */
export const isDayTime = (start: number, end: number): boolean => end < UNIX_S && (start >= 3600 || end > 4 * 3600);
