import { unitOf } from "../../../src/api/index.js";
import type { AttributeValue } from "../../../src/frame/index.js";

/** With its unit, where that is known. */
export const titleOf = (name: string): string => (unitOf(name) ? `${name}, ${unitOf(name)}` : name);

/** A number keeps two decimals, or three digits if it is small. */
export function formatValue(value: AttributeValue | undefined): string {
  if (typeof value !== "number") return String(value ?? "");
  return String(Number(Math.abs(value) < 1 ? value.toPrecision(3) : value.toFixed(2))).replace(/^-/, "−");
}

export function formatWithUnit(name: string, value: AttributeValue): string {
  if (name === "speed") return `${Math.round(Number(value) * 3.6)} km/h`;
  return formatValue(value) + (typeof value === "number" && unitOf(name) ? ` ${unitOf(name)}` : "");
}
