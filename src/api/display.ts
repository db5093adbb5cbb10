import type { CompareMode } from "./comparison.js";
import type { Thresholds } from "./events.js";

/** `player` is the colour that the player gave, else the row's, else an everyday one. */
export const COLORINGS = [
  "player",
  "definition",
  "speed",
  "acceleration",
  "controller",
  "type",
  "class",
  "run",
] as const;
export type Coloring = (typeof COLORINGS)[number];
export const isColoring = (name: string): name is Coloring => COLORINGS.some((known) => known === name);

/** `scale` is the scale bar and the north arrow, which show from above only. */
export const OVERLAYS = ["labels", "trails", "boxes", "legend", "scale", "clock", "events", "streets"] as const;
export type Overlay = (typeof OVERLAYS)[number];

/**
 * Parts of the scene that can be left out. `signals` is their states on the ground and their lit lamps. `shapes` is
 * the players' own, and the outlines, POIs and overlaid zones of SUMO's files. `background` is aerial pictures and maps.
 */
export const LAYERS = ["buildings", "trees", "signals", "vehicles", "people", "shapes", "background"] as const;
export type Layer = (typeof LAYERS)[number];

export const THEMES = ["day", "paper", "dark"] as const;
export type ThemeName = (typeof THEMES)[number];
export const MAX_VEHICLE_SCALE = 20;

/** How a run is shown, on screen and in pictures alike. */
export interface DisplayOptions {
  /** By default `day`. */
  theme?: ThemeName;
  title?: string;
  /** Vehicles and people are drawn this many times their size. */
  vehicleScale?: number;
  /** One of `COLORINGS`, or an attribute's name. By default `run` for runs that are compared, `controller` for other recordings together, else `player`. */
  colorBy?: string;
  /** The ends of an attribute's colour scale. By default they suit the whole run. */
  colorRange?: readonly [from: number, to: number];
  /** One of `ROAD_MEASURES`, or an attribute of an edgeData file. */
  colorRoads?: string;
  /** Seconds in each interval of that, or 0 for the whole run. */
  period?: number;
  /** The ends of its colour scale. By default they suit the whole run. */
  roadRange?: readonly [from: number, to: number];
  /** By default `overlay`. */
  compare?: CompareMode;
  /** Which two of `HostState.sides` are compared. By default the first two. */
  sides?: readonly [first: number, second: number];
  /** What labels say: an attribute, `speed`, `type` or `class`. By default the name. */
  labelBy?: string;
  /** Only the vehicles for which this holds are shown. */
  filter?: string;
  /** km/h at the end of the speed's colour scale. By default it suits the first scene. */
  speedScale?: number;
  overlays: readonly Overlay[];
  /** By default none, or in a `difference` the vehicles and people. */
  hide?: readonly Layer[];
  /** The kinds of event that are not marked. */
  hideEvents?: readonly string[];
  /** Only the conflicts under these are marked. By default all that are found. */
  thresholds?: Thresholds;
}
