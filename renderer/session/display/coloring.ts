import { fieldOf, type ReadField } from "../../../src/analysis/index.js";
import type { AttributeSummary } from "../../../src/api/index.js";
import { hexColor, type Scene } from "../../../src/frame/index.js";
import { titleOf } from "./attribute-text.js";
import type { Ramps } from "./ramps.js";

/** Okabe and Ito's colours, which suit colour blindness too, with violet for the black that asphalt would hide. */
const CATEGORY_COLORS = ["#0072b2", "#e69f00", "#009e73", "#cc79a7", "#d55e00", "#56b4e9", "#f0e442", "#7b3fc4"];
const ACCELERATION_END = 3;
/** So many colours are shared by the texts that a run's summary does not list. */
const FURTHER_COLORS = 240;
const SPEED_SCALES_KMH = [30, 60, 100, 140, 200, 300];
export const MOST_LEGEND_ENTRIES = 14;
export const UNKNOWN_COLOR = "#8a8f98";

/** `clips` tells for each end whether values may lie beyond it. */
export interface Scale {
  ramp: readonly string[];
  from: number;
  to: number;
  clips: readonly [boolean, boolean];
}

/** `notes` are lines below the title. */
export type Legend = { title: string; notes?: string[] } & (
  | { entries: { label: string; color: string }[] }
  | (Scale & { hasUnknown: boolean })
);

export interface ColorScheme {
  colorBy: string;
  speedScale: number;
  ramps: Ramps;
  /** Set for an attribute that is a number. */
  scale?: Scale;
  /** For `run`: the label of each controller. */
  labels?: Record<string, string>;
  /** The categories. A name's place here decides its colour, so that time does not change it. */
  names: readonly string[];
}

/** Past the first eight, hues a golden angle apart. */
export function categoryColor(index: number): string {
  if (index < CATEGORY_COLORS.length) return CATEGORY_COLORS[index] ?? UNKNOWN_COLOR;
  const lightness = [0.36, 0.55, 0.74][index % 3]!;
  const channel = (at: number) => {
    const sector = (at + (index * 137.5) / 30) % 12;
    return (
      255 * (lightness - 0.8 * Math.min(lightness, 1 - lightness) * Math.max(-1, Math.min(sector - 3, 9 - sector, 1)))
    );
  };
  return hexColor(channel(0), channel(8), channel(4));
}

export const channelsOf = (color: string): number[] =>
  [1, 3, 5].map((at) => Number.parseInt(color.slice(at, at + 2), 16));

/** The scale that holds all but the fastest few, such as a train. A run that starts from rest still gets a town's speeds. */
export function speedScaleFor({ speed, count }: Scene): number {
  const speeds = speed
    .slice(0, count)
    .map((one) => Math.abs(one) || 0)
    .sort();
  const fastestKmh = 3.6 * Math.max(12, speeds[Math.ceil(0.93 * (count - 1))] ?? 0);
  return SPEED_SCALES_KMH.find((scale) => scale * 1.1 >= fastestKmh) ?? SPEED_SCALES_KMH.at(-1)!;
}

export const speedScalesWith = (scale: number) => [...new Set([...SPEED_SCALES_KMH, scale])].sort((a, b) => a - b);

/** Round ends that hold the whole run's values, and so seldom move while it grows. */
export function scaleFor(
  { min = 0, max = 1 }: AttributeSummary,
  ramps: Ramps,
  range?: readonly [number, number],
  isOpenEnded = false,
): Scale {
  const diverges = range ? range[0] < 0 && range[0] === -range[1] : max > 0 && min < -max / 10;
  const reach = Math.max(max, -min);
  const [low, high] = diverges ? [-reach, reach] : [min >= 0 && min < max / 2 ? 0 : min, max];
  const power = 10 ** Math.floor(Math.log10(high - low || 1));
  const step = (high - low) / power < 3 ? power / 2 : power;
  const [from, to] = range ?? [
    Math.floor(low / step) * step,
    Math.max(Math.ceil(high / step), Math.floor(low / step) + 1) * step,
  ];
  return { ramp: diverges ? ramps.diverging : ramps.rising, from, to, clips: [min < from, isOpenEnded || max > to] };
}

function indexOfUnlisted(text: string, listed: number): number {
  let hash = 0;
  for (let at = 0; at < text.length; at++) hash = (Math.imul(hash, 31) + text.charCodeAt(at)) >>> 0;
  return listed + (hash % FURTHER_COLORS);
}

const TITLES = new Map(
  ["Controller", "Definition", "Type", "Class", "Run"].map((title) => [title.toLowerCase(), title]),
);

/** Fills `rgb` with a colour for each slot. True if some have no value, and are grey. */
export function paintValues(rgb: Uint8Array, { ramp, from, to }: Scale, valueAt: (slot: number) => number): boolean {
  const [stops, unknown] = [ramp.map(channelsOf), channelsOf(UNKNOWN_COLOR)];
  let hasUnknown = false;
  for (let slot = 0; 3 * slot < rgb.length; slot++) {
    const place = Math.min(1, Math.max(0, (valueAt(slot) - from) / (to - from))) * (stops.length - 1);
    const stop = Math.min(Math.floor(place), stops.length - 2);
    const [low = unknown, high = unknown] = [stops[stop], stops[stop + 1]];
    hasUnknown ||= low === unknown;
    for (let at = 0; at < 3; at++) rgb[3 * slot + at] = low[at]! + (high[at]! - low[at]!) * (place - stop || 0);
  }
  return hasUnknown;
}

/** Red, green and blue for each slot, and the legend that explains them. */
export class Colors {
  rgb = new Uint8Array();
  legend: Legend | undefined;
  private madeFor: (Pick<Scene, "descriptions" | "attributes"> & { scheme: ColorScheme }) | undefined;

  /** Undefined for the vehicles' own colours. */
  paint(scene: Scene, scheme: ColorScheme): Uint8Array | undefined {
    const { colorBy, speedScale, ramps } = scheme;
    if (colorBy === "player") {
      this.legend = this.madeFor = undefined;
      return undefined;
    }
    if (this.rgb.length !== 3 * scene.count) this.rgb = new Uint8Array(3 * scene.count);
    const { descriptions, attributes } = scene;
    const { madeFor } = this;
    if (colorBy === "speed") {
      const scale: Scale = { ramp: ramps.speed, from: 0, to: speedScale, clips: [false, true] };
      this.byValue("Speed, km/h", scale, (slot) => Math.abs(scene.speed[slot]!) * 3.6);
    } else if (colorBy === "acceleration") {
      const scale: Scale = {
        ramp: ramps.diverging,
        from: -ACCELERATION_END,
        to: ACCELERATION_END,
        clips: [true, true],
      };
      this.byValue("Acceleration, m/s²", scale, (slot) => scene.acceleration[slot]!);
    } else if (
      madeFor?.descriptions !== descriptions ||
      madeFor.attributes !== attributes ||
      madeFor.scheme !== scheme
    ) {
      const { labels } = scheme;
      const read: ReadField = labels ? (slot) => labels[descriptions[slot]!.controller] : fieldOf(scene, colorBy);
      if (scheme.scale) this.byValue(titleOf(colorBy), scheme.scale, (slot) => Number(read(slot)));
      else this.byCategory(scene.count, scheme, (slot) => read(slot)?.toString());
    }
    this.madeFor = { descriptions, attributes, scheme };
    return this.rgb;
  }

  private byValue(title: string, scale: Scale, valueAt: (slot: number) => number): void {
    this.legend = { title, ...scale, hasUnknown: paintValues(this.rgb, scale, valueAt) };
  }

  private byCategory(
    count: number,
    { colorBy, names }: ColorScheme,
    textAt: (slot: number) => string | undefined,
  ): void {
    const listed = new Map(names.map((name, index) => [name, index]));
    const seen = new Map<
      string | undefined,
      { label: string; color: string; channels: number[]; index: number; count: number }
    >();
    const entryOf = (text: string | undefined) => {
      if (!seen.has(text)) {
        const index =
          text === undefined ? Number.MAX_SAFE_INTEGER : (listed.get(text) ?? indexOfUnlisted(text, names.length));
        const color = text === undefined ? UNKNOWN_COLOR : categoryColor(index);
        seen.set(text, { label: text ?? "not given", color, channels: channelsOf(color), index, count: 0 });
      }
      return seen.get(text)!;
    };
    if (colorBy === "controller" || colorBy === "run") names.forEach(entryOf);
    for (let slot = 0; slot < count; slot++) {
      const entry = entryOf(textAt(slot));
      entry.count++;
      this.rgb.set(entry.channels, 3 * slot);
    }
    // Of more than a legend has room for, the most numerous come first.
    const isLong = seen.size > MOST_LEGEND_ENTRIES;
    const entries = [...seen.values()].sort((a, b) => (isLong ? b.count - a.count : 0) || a.index - b.index);
    this.legend = {
      title: TITLES.get(colorBy) ?? colorBy,
      entries: entries.map(({ label, color }) => ({ label, color })),
    };
  }
}
