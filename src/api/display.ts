/** `player` is the colour that the player gave, else the row's, else an everyday one. */
export const COLORINGS = ["player", "definition", "speed", "acceleration", "controller"] as const;
export type Coloring = (typeof COLORINGS)[number];

/** `scale` is the scale bar and the north arrow, which show from above only. */
export const OVERLAYS = ["labels", "trails", "boxes", "legend", "scale", "clock"] as const;
export type Overlay = (typeof OVERLAYS)[number];

/**
 * Parts of the scene that can be left out. `signals` is their states on the ground and their lit lamps. `shapes` is
 * the players' own, and the outlines, POIs and overlaid zones of SUMO's files.
 */
export const LAYERS = ["buildings", "trees", "signals", "people", "shapes"] as const;
export type Layer = (typeof LAYERS)[number];

/** How a run is shown, on screen and in pictures alike. */
export interface DisplayOptions {
  /** By default `controller` with several recordings, else `player`. */
  colorBy?: Coloring;
  /** km/h at the end of the speed's colour scale. By default it suits the first scene. */
  speedScale?: number;
  overlays: readonly Overlay[];
  hide?: readonly Layer[];
}
