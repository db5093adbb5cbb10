import { type Material, Matrix4, Quaternion, Vector3 } from "three";
import type { FollowedVehicle } from "../../cameras/index.js";

/** An ellipsoid holds a box whose half sides are 1/√3 of its own. */
const AROUND_BOX = Math.sqrt(3);
const MARGIN_M = 0.8;
const LEAST_RADIUS_PX = 16;

/**
 * In the ellipsoid's own space, where it is the unit sphere. The hole is a tube, so that a wall close to the camera
 * goes altogether. Its rim is dithered, since blending would need sorting.
 */
const FRAGMENT = /* glsl */ `
  vec3 here = (cutaway * vec4(-vViewPosition, 1.0)).xyz;
  vec3 sight = -normalize(cutaway[3].xyz);
  // What is above the line of sight goes too, or roofs would be left floating.
  float along = dot(here.xy, sight.xy) / max(dot(sight.xy, sight.xy), 1e-4);
  if (along < 0.0 && abs(sight.z) < 0.9) here.z = min(here.z, along * sight.z);
  float noise = fract(dot(floor(gl_FragCoord.xy), vec2(0.7548777, 0.5698403)));
  if (dot(here, sight) < 0.5 && length(cross(here, sight)) < 1.1 + 0.06 * noise) discard;
`;

/** Opens a hole in whatever stands between the camera and the followed vehicle. */
export class Cutaway {
  /** From view space to that of an ellipsoid around the vehicle. */
  private readonly uniform = { value: new Matrix4() };
  private isOpen = false;

  /** While there is no hole the materials are as before: a shader that may discard is slower everywhere. */
  constructor(private readonly materials: readonly Material[]) {
    for (const material of materials) {
      const { onBeforeCompile, customProgramCacheKey } = material;
      material.onBeforeCompile = (shader, renderer) => {
        onBeforeCompile(shader, renderer);
        shader.uniforms.cutaway = this.uniform;
        if (!this.isOpen) return;
        const body = shader.fragmentShader.replace("#include <clipping_planes_fragment>", FRAGMENT);
        shader.fragmentShader = `uniform mat4 cutaway;\n${body}`;
      };
      material.customProgramCacheKey = () => `${customProgramCacheKey()} ${this.isOpen}`;
    }
  }

  /** `toWorld` is the camera's matrix, and `pixelM` what a pixel spans at the vehicle. Returns whether the hole changed. */
  update(vehicle: FollowedVehicle | undefined, toWorld: Matrix4, origin: Vector3, pixelM: number): boolean {
    const wasOpen = this.isOpen;
    this.isOpen = vehicle !== undefined;
    if (this.isOpen !== wasOpen) for (const material of this.materials) material.needsUpdate = true;
    if (!vehicle) return wasOpen;
    const { length, width, height } = vehicle.box;
    const radii = new Vector3(length, width, height).multiplyScalar(AROUND_BOX / 2).addScalar(MARGIN_M);
    radii.clampScalar(LEAST_RADIUS_PX * pixelM, Number.POSITIVE_INFINITY);
    const centre = vehicle.position.clone().sub(origin);
    centre.z += height / 2;
    const turn = new Quaternion().setFromAxisAngle(new Vector3(0, 0, 1), vehicle.heading);
    const matrix = new Matrix4().compose(centre, turn, radii).invert().multiply(toWorld);
    const isSame = wasOpen && matrix.equals(this.uniform.value);
    this.uniform.value.copy(matrix);
    return !isSame;
  }
}
