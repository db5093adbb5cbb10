import type { ThemeName } from "../../../src/api/index.js";

/** Colour scales whose lightness changes evenly, so that they suit the colour-blind and grey print. */
export interface Ramps {
  /** Plasma, as in the time–space diagram: a queue is its darkest, and it has no green to be taken for a signal's. */
  readonly speed: readonly string[];
  /** Viridis. */
  readonly rising: readonly string[];
  /** For values on both sides of zero, whose middle is as quiet as the map. */
  readonly diverging: readonly string[];
  /** Magma, toward the end that is the loudest on the map. */
  readonly worsening: readonly string[];
}

const colors = (text: string) => text.split(" ").map((color) => `#${color}`);
const PLASMA = colors("0d0887 4c02a1 7e03a8 a92395 cc4778 e66c5c f89540 fdc527 f0f921");
const VIRIDIS = colors("440154 472d7b 3b528b 2c728e 21918c 28ae80 5ec962 addc30 fde725");

const ON_LIGHT: Ramps = {
  speed: PLASMA.slice(0, -1),
  rising: VIRIDIS,
  diverging: colors("b2182b ef8a62 f2f2f2 67a9cf 1a56a8"),
  worsening: colors("fcf3b4 fec488 fc8961 e75263 b73779 832681 51127c 1d1147"),
};

/** Without the dark ends, which a dark map would swallow. */
const ON_DARK: Ramps = {
  speed: PLASMA.slice(3),
  rising: VIRIDIS.slice(3),
  diverging: colors("ff7a66 b8544f 5b6472 3f86c4 6cc6ff"),
  worsening: colors("51127c 832681 b73779 e75263 fc8961 fec488 fcfdbf"),
};

export const rampsOf = (theme: ThemeName | undefined): Ramps => (theme === "dark" ? ON_DARK : ON_LIGHT);
