/** Which of day and month comes first in a date such as 01/05/2024. */
export type DateOrder = "dmy" | "mdy";

const DATE =
  /^(\d{4}|\d\d?)([-/.]?)(\d\d?)\2(\d{4}|\d\d?)(?:T|,?\s+|_)(\d\d?):?(\d\d)(?::?(\d\d)(?:[.,](\d+))?)?\s*([AP]M)?\s*(?:Z|UTC|GMT)?(?:([+-]\d\d):?(\d\d)?)?$/i;

const padded = (part: string | number) => String(part).padStart(2, "0");

/** The order that one date proves, `open` if it could be either, and undefined if it is no date with its year last. */
export function dateOrderOf(text: string): DateOrder | "open" | undefined {
  const [, first = "", mark, second = "", last = ""] = DATE.exec(text.trim()) ?? [];
  if (last.length !== 4) return undefined;
  if (mark === "." || Number(first) > 12) return "dmy";
  return Number(second) > 12 ? "mdy" : Number(first) === Number(second) ? undefined : "open";
}

/** Unix seconds of a date with its time of day, which is UTC unless it says otherwise. NaN for anything else. */
export function parseDate(text: string, order: DateOrder = "dmy"): number {
  const match = DATE.exec(text.trim());
  if (!match) return Number.NaN;
  const [
    ,
    first = "",
    ,
    second = "",
    last = "",
    hour = "",
    minute,
    whole = "00",
    fraction = "0",
    half,
    zone,
    zoneMinutes = "00",
  ] = match;
  const [year, month, day] =
    first.length === 4 ? [first, second, last] : order === "dmy" ? [last, second, first] : [last, first, second];
  const hours = half ? (Number(hour) % 12) + (/p/i.test(half) ? 12 : 0) : hour;
  const date = `${year}-${padded(month)}-${padded(day)}`;
  // `Date` would carry the 30th of February over into March.
  if (new Date(date).getUTCDate() !== Number(day)) return Number.NaN;
  const ms = Date.parse(`${date}T${padded(hours)}:${minute}:${whole}${zone ? `${zone}:${zoneMinutes}` : "Z"}`);
  return ms / 1000 + Number(`0.${fraction}`);
}
