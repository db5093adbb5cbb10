import type { AttributeValue } from "../../../src/frame/index.js";

/** Only of names that are SUMO's or ours alone. Anybody's `distance` may be in feet. */
const UNITS = new Map([
  ...["waitingTime", "waiting", "standingTime", "accumulatedWaitingTime", "timeLoss"].map(
    (name) => [name, "s"] as const,
  ),
  ...["leaderGap", "posLat"].map((name) => [name, "m"] as const),
  ["leaderSpeed", "m/s"],
  ["acceleration", "m/s²"],
]);

/** With its unit, where that is known. */
export const titleOf = (name: string): string => (UNITS.has(name) ? `${name}, ${UNITS.get(name)}` : name);

/** A number keeps two decimals, or three digits if it is small. */
export function formatValue(value: AttributeValue | undefined): string {
  if (typeof value !== "number") return String(value ?? "");
  return String(Number(Math.abs(value) < 1 ? value.toPrecision(3) : value.toFixed(2))).replace(/^-/, "−");
}

export function formatWithUnit(name: string, value: AttributeValue): string {
  if (name === "speed") return `${Math.round(Number(value) * 3.6)} km/h`;
  return formatValue(value) + (typeof value === "number" && UNITS.has(name) ? ` ${UNITS.get(name)}` : "");
}
