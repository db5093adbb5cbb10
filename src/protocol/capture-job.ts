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

/** Pictures that are asked of a page opened with `?capture`. */
export interface CaptureJob {
  /** On the scene's clock, one for each picture. */
  times: number[];
  width: number;
  height: number;
  camera: CameraMode;
  /** A vehicle's name, or `controller/name`. */
  follow?: string;
  /** A free camera, in place of the one that frames the whole road. */
  view?: Omit<View, "mode">;
}
