import type { Frustum, Vector3 } from "three";

/** What the camera sees, in the scene's coordinates. */
export interface Viewpoint {
  readonly eye: Vector3;
  /** A unit vector. */
  readonly forward: Vector3;
  readonly frustum: Frustum;
  /** The metres that the view spans from top to bottom, one metre away. */
  readonly height: number;
  /** The same span in CSS pixels. */
  readonly heightPx: number;
}
