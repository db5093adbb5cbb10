import type { Coloring } from "../../../src/api/index.js";
import { type Appearance, hexColor, type Scene } from "../../../src/frame/index.js";

/** Okabe and Ito's colours, which suit colour blindness too, with violet for the black that asphalt would hide. */
const CATEGORY_COLORS = ["#0072b2", "#e69f00", "#009e73", "#cc79a7", "#d55e00", "#56b4e9", "#f0e442", "#7b3fc4"];
/** Slow traffic is dark red and fast is pale, as on a congestion map. The lightness rises all the way. */
const SPEED_RAMP = ["#8c0a25", "#dd3d2d", "#f99e2c", "#f5e663", "#c9f4fb"];
const ACCELERATION_RAMP = ["#b2182b", "#ef8a62", "#f2f2f2", "#67a9cf", "#1a56a8"];
const ACCELERATION_END = 3;
const SPEED_SCALES_KMH = [30, 60, 100, 140, 200, 300];
export const UNKNOWN_COLOR = "#8a8f98";

export type Legend =
  | { title: string; entries: { label: string; color: string }[] }
  | { title: string; ramp: readonly string[]; from: number; to: number; hasUnknown: boolean };

export interface ColorScheme {
  colorBy: Coloring;
  speedScale: number;
  /** The controllers, or the table's rows. A name's place here decides its colour, so that time does not change it. */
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

/** The scale that holds the fastest vehicle. A run that starts from rest still gets a town's speeds. */
export function speedScaleFor({ speed, count }: Scene): number {
  const fastestKmh = 3.6 * speed.subarray(0, count).reduce((most, one) => Math.max(most, Math.abs(one) || 0), 12);
  return SPEED_SCALES_KMH.find((scale) => scale * 1.1 >= fastestKmh) ?? SPEED_SCALES_KMH.at(-1)!;
}

export const speedScalesWith = (scale: number) => [...new Set([...SPEED_SCALES_KMH, scale])].sort((a, b) => a - b);

/** Red, green and blue for each slot, and the legend that explains them. */
export class Colors {
  rgb = new Uint8Array();
  legend: Legend | undefined;
  private madeFor: { descriptions: readonly Appearance[]; scheme: ColorScheme } | undefined;

  /** Undefined for the vehicles' own colours. */
  paint(scene: Scene, scheme: ColorScheme): Uint8Array | undefined {
    const { colorBy, speedScale } = scheme;
    if (colorBy === "player") {
      this.legend = this.madeFor = undefined;
      return undefined;
    }
    if (this.rgb.length !== 3 * scene.count) this.rgb = new Uint8Array(3 * scene.count);
    if (colorBy === "speed") {
      this.byValue("Speed, km/h", SPEED_RAMP, 0, speedScale, (slot) => Math.abs(scene.speed[slot]!) * 3.6);
    } else if (colorBy === "acceleration") {
      const end = ACCELERATION_END;
      this.byValue("Acceleration, m/s²", ACCELERATION_RAMP, -end, end, (slot) => scene.acceleration[slot]!);
    } else if (this.madeFor?.descriptions !== scene.descriptions || this.madeFor.scheme !== scheme) {
      this.byName(scene, colorBy, scheme.names);
    }
    this.madeFor = { descriptions: scene.descriptions, scheme };
    return this.rgb;
  }

  private byValue(title: string, ramp: string[], from: number, to: number, valueAt: (slot: number) => number): void {
    const { rgb } = this;
    const [stops, unknown] = [ramp.map(channelsOf), channelsOf(UNKNOWN_COLOR)];
    let hasUnknown = false;
    for (let slot = 0; 3 * slot < rgb.length; slot++) {
      const place = Math.min(1, Math.max(0, (valueAt(slot) - from) / (to - from))) * (stops.length - 1);
      const stop = Math.min(Math.floor(place), stops.length - 2);
      const [low = unknown, high = unknown] = [stops[stop], stops[stop + 1]];
      hasUnknown ||= low === unknown;
      for (let at = 0; at < 3; at++) rgb[3 * slot + at] = low[at]! + (high[at]! - low[at]!) * (place - stop || 0);
    }
    this.legend = { title, ramp, from, to, hasUnknown };
  }

  private byName(scene: Scene, field: "controller" | "definition", names: readonly string[]): void {
    const seen = new Map<string, { label: string; color: string; channels: number[]; index: number }>();
    const entryOf = (label: string) => {
      if (!seen.has(label)) {
        const index = names.indexOf(label);
        seen.set(label, { label, color: categoryColor(index), channels: channelsOf(categoryColor(index)), index });
      }
      return seen.get(label)!;
    };
    if (field === "controller") names.forEach(entryOf);
    for (let slot = 0; slot < scene.count; slot++)
      this.rgb.set(entryOf(scene.descriptions[slot]![field]).channels, 3 * slot);
    const entries = [...seen.values()].sort((a, b) => a.index - b.index);
    this.legend = { title: field === "controller" ? "Controller" : "Definition", entries };
  }
}
