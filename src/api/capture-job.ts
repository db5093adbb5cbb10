import type { DisplayOptions } from "./display.js";
import type { PlotRequest } from "./plots.js";

export const FILM_FORMATS = ["mp4", "webm", "gif"] as const;
export type FilmFormat = (typeof FILM_FORMATS)[number];
/** A GIF counts in hundredths of a second, and players slow down one that asks for less than two. */
export const MOST_GIF_FPS = 50;
export const DEFAULT_GIF_FPS = 15;

export const CAMERA_MODES = ["overview", "top", "chase", "driver"] as const;
export type CameraMode = (typeof CAMERA_MODES)[number];

/** Where the camera is, as plain data that can be saved. */
export interface View {
  mode: CameraMode;
  /** The point in the middle of the picture, in road coordinates. */
  target: [x: number, y: number, z: number];
  /** Metres from the camera to the target. */
  distance: number;
  /** The way the camera faces, in radians anticlockwise from +x, like a heading: π/2 puts north up. */
  azimuth: number;
  /** Radians above the target's horizon: π/2 looks straight down. */
  elevation: number;
}

/** Where a run's traffic is. */
export interface Footprint {
  /** Empty with no vehicles. */
  outline: View["target"][];
  /** It is a scenario of a few actors. */
  isFew: boolean;
}

/** Pictures or a film, for the command line and the app alike. */
export interface CaptureJob extends DisplayOptions {
  /** On the scene's clock, one for each picture. */
  times: number[];
  width: number;
  height: number;
  camera: CameraMode;
  /** A vehicle's name, or `controller/name`. */
  follow?: string;
  /** A free camera, in place of the one that frames the traffic. A film moves through several in turn. */
  views: Omit<View, "mode">[];
  /** Without shadows and smoothed edges, which take most of the time where there is no GPU. */
  draft?: boolean;
  /** With no sky and no bare ground. */
  transparent?: boolean;
  /** A top view as SVG, in place of PNG. */
  vector?: boolean;
  /** A chart below the scene, with a cursor on its time. */
  plot?: PlotRequest;
  /** Degrees that the camera circles its target during a film, anticlockwise. */
  orbit?: number;
  /** Of a film. By default `mp4`. */
  format?: FilmFormat;
  /** Set for a film, whose frames the pictures then are. */
  fps?: number;
}

/** A film's frame times. `to` is where its last frame ends, so 10 s at 30 fps are 300 frames. */
export function filmTimes(from: number, to: number, fps: number, speed: number): number[] {
  const length = Math.max(1, Math.round(((to - from) / speed) * fps));
  return Array.from({ length }, (_, frame) => from + (frame * speed) / fps);
}
