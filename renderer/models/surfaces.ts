import { Color } from "three";
import { FLAG, type Light } from "../../src/frame/index.js";
import { FINISH } from "./model.js";

/** Linear red, green and blue, and a `FINISH`. */
export type Surface = readonly [number, number, number, number];

export function surface(color: string, finish: number = FINISH.matte): Surface {
  const { r, g, b } = new Color(color);
  return [r, g, b, finish];
}

/** `color` is the lens's, unlit. */
const lamp = (light: Light, color: string) => surface(color, FINISH.lamp + FLAG[light]);

export const PAINT = surface("#ffffff", FINISH.paint);
export const SEAM = surface("#909090", FINISH.cloth);
/** The gap around a door. */
export const GAP = surface("#585858", FINISH.cloth);
export const CLOTH = surface("#ffffff", FINISH.cloth);
export const PANEL = surface("#e6e7e6", FINISH.panel);
export const ROOF = surface("#cfd3d6", FINISH.panel);
export const GLASS = surface("#1b2c3b", FINISH.glass);
export const BLACK = surface("#1b1d20", FINISH.gloss);
export const TRIM = surface("#36393d");
export const UNDERSIDE = surface("#1d1e20");
export const TYRE = surface("#28292b");
export const METAL = surface("#c3c8cd", FINISH.gloss);
export const STEEL = surface("#868c93");
export const WHITE = surface("#f0f0ec");
export const HEADLAMP = lamp("head", "#d9e0e4");
export const TAIL_LAMP = lamp("brake", "#a3161b");
export const TAIL_GLASS = surface("#4a0d10", FINISH.gloss);
export const REVERSE_LAMP = lamp("reverse", "#c9c9c9");
export const BEACON = lamp("beacon", "#1f4fc4");
const LEFT_INDICATOR = lamp("left", "#b07a3a");
const RIGHT_INDICATOR = lamp("right", "#b07a3a");

/** `side` is 1 for the left and -1 for the right. */
export const indicator = (side: number): Surface => (side > 0 ? LEFT_INDICATOR : RIGHT_INDICATOR);

/** The muted colours of wagons and containers. */
export const FREIGHT = ["#8a4535", "#35618c", "#c08a38", "#4d7a62", "#b9bcbd"].map((color) =>
  surface(color, FINISH.panel),
);
