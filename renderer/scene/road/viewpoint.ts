import { Frustum, MathUtils, Matrix4, type PerspectiveCamera, Vector3 } from "three";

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

export function viewpointOf(camera: PerspectiveCamera, heightPx: number): Viewpoint {
  camera.updateMatrixWorld();
  const view = new Matrix4().multiplyMatrices(camera.projectionMatrix, camera.matrixWorldInverse);
  return {
    eye: camera.getWorldPosition(new Vector3()),
    forward: camera.getWorldDirection(new Vector3()),
    frustum: new Frustum().setFromProjectionMatrix(view),
    height: 2 * Math.tan(MathUtils.degToRad(camera.fov / 2)),
    heightPx,
  };
}
