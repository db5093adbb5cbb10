import type { SignalAspect } from "../../api/index.js";
import { hexColor } from "../../frame/index.js";

/** Okabe and Ito's colours, without the yellow that white paper would hide. */
const LINE_COLORS = ["#0072b2", "#d55e00", "#009e73", "#cc79a7", "#e69f00", "#56b4e9", "#7b3fc4", "#333333"];
export const MOST_LINE_COLORS = LINE_COLORS.length;
export const lineColor = (index: number): string => LINE_COLORS[index % MOST_LINE_COLORS]!;

/** Plasma, short of its palest yellow. Its lightness rises evenly, so a queue is its darkest, and it has no green. */
const RAMP = [
  [13, 8, 135],
  [76, 2, 161],
  [126, 3, 168],
  [169, 35, 149],
  [204, 71, 120],
  [230, 108, 92],
  [248, 149, 64],
  [253, 197, 39],
];

/** `share` goes from 0 to 1. */
export function rampColor(share: number): string {
  const place = Math.min(1, Math.max(0, share)) * (RAMP.length - 1);
  const below = Math.min(RAMP.length - 2, Math.floor(place));
  const channel = (at: number) => RAMP[below]![at]! + (place - below) * (RAMP[below + 1]![at]! - RAMP[below]![at]!);
  return hexColor(channel(0), channel(1), channel(2));
}

/** The red is much darker than the green, so that the two differ in grey and to the colour-blind. */
export const ASPECT_COLORS: Record<SignalAspect, string> = { red: "#d01c1f", amber: "#ffa914", green: "#2fc46e" };

export const INK = "#1b2330";
export const QUIET_INK = "#5d6878";
export const GRID = "#e4e7ec";
export const EMPHASIS = "#0090ff";
