import { MathUtils, Matrix4, PerspectiveCamera, Ray, Vector3 } from "three";
import { axesOf, FIELD_OF_VIEW, isParallel, type View } from "./view.js";

/** With no perspective, what lies so many metres above the camera or below its target is still drawn. */
const PARALLEL_DEPTH_M = { above: 600, below: 3000 };

/** A camera that can give up its perspective. It then shows at every depth what it would show at `parallelDistance`. */
export class StageCamera extends PerspectiveCamera {
  /** Metres, or 0 with perspective. */
  parallelDistance = 0;

  override updateProjectionMatrix(): void {
    if (!this.parallelDistance) {
      super.updateProjectionMatrix();
      return;
    }
    const halfHeight = this.parallelDistance * Math.tan(MathUtils.degToRad(this.fov / 2));
    const halfWidth = halfHeight * this.aspect;
    const whole = { fullWidth: 1, fullHeight: 1, offsetX: 0, offsetY: 0, width: 1, height: 1 };
    const { fullWidth, fullHeight, offsetX, offsetY, width, height } = this.view?.enabled ? this.view : whole;
    const x = (px: number) => halfWidth * ((2 * px) / fullWidth - 1);
    const y = (px: number) => halfHeight * (1 - (2 * px) / fullHeight);
    const far = 1.1 * this.parallelDistance + PARALLEL_DEPTH_M.below;
    const [left, right, top, bottom] = [x(offsetX), x(offsetX + width), y(offsetY), y(offsetY + height)];
    this.projectionMatrix.makeOrthographic(left, right, top, bottom, -PARALLEL_DEPTH_M.above, far);
    this.projectionMatrixInverse.copy(this.projectionMatrix).invert();
  }

  /** The line of sight through a point of the picture, which goes from -1 to 1 both ways. In the scene's coordinates. */
  rayThrough(x: number, y: number): Ray {
    const through = new Vector3(x, y, 0).unproject(this);
    if (!this.parallelDistance) return new Ray(this.position.clone(), through.sub(this.position).normalize());
    return new Ray(through.setZ(this.position.z), new Vector3(0, 0, -1));
  }
}

/** Puts a camera at a view. `origin` is the scene origin, in road coordinates. */
export function placeCamera(camera: PerspectiveCamera, view: View, origin: Vector3, aspect: number): void {
  const { forward, right, up } = axesOf(view);
  camera.position.fromArray(view.target).sub(origin).addScaledVector(forward, -view.distance);
  camera.quaternion.setFromRotationMatrix(new Matrix4().makeBasis(right, up, forward.negate()));
  camera.fov = FIELD_OF_VIEW[view.mode];
  camera.aspect = aspect;
  if (camera instanceof StageCamera) camera.parallelDistance = isParallel(view) ? view.distance : 0;
  // Depth precision depends on the near plane, so that is as far out as the camera's height allows.
  const heightM = view.distance * Math.sin(view.elevation);
  camera.near = view.mode === "driver" ? 0.3 : Math.max(0.3, Math.min(view.distance * 0.15, heightM * 0.4));
  camera.far = 6000 + view.distance * 14;
  camera.updateProjectionMatrix();
  camera.updateMatrixWorld();
}
