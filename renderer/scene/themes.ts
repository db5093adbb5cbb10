import type { ThemeName } from "../../src/api/index.js";

/** The flat colours of a map, as `#rrggbb`. */
export interface MapColors {
  readonly urbanGround: string;
  readonly ruralGround: string;
  readonly land: string;
  readonly field: string;
  readonly grass: string;
  readonly wood: string;
  readonly water: string;
  readonly paved: string;
  readonly pavement: string;
  readonly cycleway: string;
  readonly ballast: string;
  readonly paint: string;
  readonly building: string;
  readonly tree: string;
  /** Bridges, kerbs and poles. */
  readonly structure: string;
  /** Close up, every carriageway has this one. */
  readonly asphalt: string;
  /** From afar, by `RANK`. */
  readonly roads: readonly [string, string, string, string, string, string];
}

export interface Theme {
  readonly map: MapColors;
  /** Whether it is a map from close up too. Otherwise the scenery has its own colours there. */
  readonly isAlwaysMap: boolean;
  readonly isDark: boolean;
  /** The sky at the horizon, and overhead. */
  readonly haze: string;
  readonly zenith: string;
  /** Around a vehicle's mark. */
  readonly casing: string;
  /** Of text on the picture, and of what it stands on. */
  readonly ink: string;
  readonly quietInk: string;
  readonly plate: string;
  /** Between the halves of a split picture. */
  readonly divider: string;
  /** Aerial pictures and maps keep a share of their colour, and lie under a veil, so that the traffic stands out. */
  readonly background: {
    readonly saturation: number;
    readonly veil: string;
    /** How much of the veil shows, close up and from afar. */
    readonly veilShare: readonly [near: number, far: number];
    /** The map's own would be lost in a picture. */
    readonly roads: MapColors["roads"];
  };
}

export const THEME: Readonly<Record<ThemeName, Theme>> = {
  day: {
    map: {
      ...{ urbanGround: "#eceae3", ruralGround: "#dde4cd", land: "#e6e3da", field: "#e9e6cb", grass: "#d2e0bd" },
      ...{ wood: "#bfd3ab", water: "#a9cde0", paved: "#dedcd6", pavement: "#d8d5cd", cycleway: "#d9c6be" },
      ...{ ballast: "#c4beb5", paint: "#f4f4f0", building: "#dcd5c9", tree: "#afc79a", structure: "#d2cfc8" },
      asphalt: "#a5a8ad",
      roads: ["#7f8590", "#8f949c", "#a5a8ad", "#bcbdbe", "#d0cfcb", "#b3aca2"],
    },
    ...{ isAlwaysMap: false, isDark: false, haze: "#dbe6ee", zenith: "#4f97dc" },
    ...{ casing: "#232a35", ink: "#1b2330", quietInk: "#474f5c", divider: "#ffffff", plate: "#ffffff" },
    background: {
      saturation: 0.92,
      veil: "#ffffff",
      veilShare: [0.06, 0.3],
      roads: ["#4d535d", "#575d67", "#646972", "#747880", "#898c91", "#7a7167"],
    },
  },
  paper: {
    map: {
      ...{ urbanGround: "#ffffff", ruralGround: "#ffffff", land: "#ffffff", field: "#fcfcf9", grass: "#f5f8f3" },
      ...{ wood: "#edf2ea", water: "#dfeaf1", paved: "#f6f6f6", pavement: "#ebebeb", cycleway: "#e4e2e2" },
      ...{ ballast: "#dcdcdc", paint: "#ffffff", building: "#ededee", tree: "#e3eae0", structure: "#dadada" },
      asphalt: "#cbcdd0",
      roads: ["#a3a7ad", "#b0b3b8", "#c3c5c9", "#d5d6d9", "#e4e5e6", "#c9c9c9"],
    },
    ...{ isAlwaysMap: true, isDark: false, haze: "#ffffff", zenith: "#ffffff" },
    ...{ casing: "#1b2028", ink: "#14181f", quietInk: "#4b515b", divider: "#c3c5c9", plate: "#ffffff" },
    background: {
      saturation: 0.45,
      veil: "#ffffff",
      veilShare: [0.5, 0.6],
      roads: ["#6c7178", "#777b82", "#85898f", "#96999e", "#aaacaf", "#999999"],
    },
  },
  dark: {
    map: {
      ...{ urbanGround: "#0d1117", ruralGround: "#0d1117", land: "#0f141b", field: "#0f1418", grass: "#101918" },
      ...{ wood: "#111c1a", water: "#0c1c2e", paved: "#141a22", pavement: "#1d242f", cycleway: "#262b37" },
      ...{ ballast: "#252a32", paint: "#6b7789", building: "#1b222d", tree: "#16241f", structure: "#323b49" },
      asphalt: "#2c3543",
      roads: ["#4a586e", "#404c60", "#343f50", "#29323f", "#1e252f", "#333a45"],
    },
    ...{ isAlwaysMap: true, isDark: true, haze: "#0d1117", zenith: "#06080c" },
    ...{ casing: "#0a0d12", ink: "#e8ecf2", quietInk: "#94a0b2", divider: "#404c60", plate: "#171d27" },
    background: {
      saturation: 0.45,
      veil: "#0d1117",
      veilShare: [0.66, 0.72],
      roads: ["#7f90ab", "#71819b", "#626f86", "#535f73", "#454f5f", "#5a616d"],
    },
  },
};

/** Roads that are coloured by a measure need the quietest map. */
export function mapOf(theme: Theme, hasRoadColors: boolean, hasBackground: boolean): MapColors {
  if (hasRoadColors) return (theme.isDark ? theme : THEME.paper).map;
  return hasBackground ? { ...theme.map, roads: theme.background.roads } : theme.map;
}
