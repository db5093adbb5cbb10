import type { Axis } from "../../api/index.js";

const DAY_S = 86_400;
const CLOCK_STEPS_S = [1, 2, 5, 10, 15, 30, 60, 120, 300, 600, 900, 1800, 3600, 7200, 10_800, 21_600, 43_200, DAY_S];

export interface Tick {
  value: number;
  label: string;
}

/** The smallest 1, 2 or 5 times a power of ten that is at least this. */
export function roundStep(least: number): number {
  const power = 10 ** Math.floor(Math.log10(least));
  return power * [1, 2, 5, 10].find((factor) => factor * power >= least * (1 - 1e-9))!;
}

/** Round ends that hold both values. */
export function roundRange(low: number, high: number): { from: number; to: number } {
  if (!(low <= high)) return { from: 0, to: 1 };
  const step = roundStep((high - low || Math.abs(high) || 8) / 8);
  const from = Math.floor(low / step + 1e-9) * step;
  return { from, to: Math.max(Math.ceil(high / step - 1e-9) * step, from + step) };
}

const decimalsOf = (step: number) => Math.min(20, Math.max(0, -Math.floor(Math.log10(step) + 1e-9)));

/** A value of an axis, to the precision of `step`. */
export function formatOnAxis({ isClock, categories }: Axis, value: number, step: number): string {
  if (categories) return categories[Math.round(value)] ?? "";
  const decimals = decimalsOf(step);
  if (!isClock) return (Math.abs(value) < step / 2 ? 0 : value).toFixed(decimals).replace("-", "−");
  const date = new Date(Math.round(value / 10 ** -decimals) * 10 ** (3 - decimals));
  return date.toISOString().slice(11, step >= 60 ? 16 : step >= 1 ? 19 : 20 + Math.min(3, decimals));
}

/** At round values, with at most `most` steps from one end to the other. */
export function ticksOf(axis: Axis, most: number): Tick[] {
  const { from, to, isClock, categories } = axis;
  const least = (to - from) / Math.max(1, most);
  const clockStep = isClock && least > 0.5 ? CLOCK_STEPS_S.find((step) => step >= least) : undefined;
  const step = categories ? Math.ceil(least) : (clockStep ?? roundStep(least));
  const first = Math.ceil(from / step - 1e-6);
  return Array.from({ length: Math.floor(to / step + 1e-6) - first + 1 }, (_, index) => {
    const value = (first + index) * step;
    return { value, label: formatOnAxis(axis, value, step) };
  });
}
