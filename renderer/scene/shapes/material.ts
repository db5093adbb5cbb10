import {
  CustomBlending,
  DoubleSide,
  type IUniform,
  OneFactor,
  OneMinusSrcAlphaFactor,
  ShaderMaterial,
  type Texture,
} from "three";
import { SINK_GLSL } from "../road/materials.js";
import { FRAME_GLSL, FRAME_UNIFORMS } from "../vehicles/shaders.js";

/** A pose is two texels: x, y, z and 1 if the vehicle is there; then heading, pitch and roll. */
export const POSE_FLOATS = 8;
export const POSES_IN_ROW = 128;

const VERTEX = /* glsl */ `
  ${FRAME_GLSL}
  uniform highp sampler2D poses;
  // See VERTEX_NUMBERS.
  attribute vec3 outward;
  attribute vec4 along;
  attribute vec4 tint;
  // The pose that it moves with or -1; 1 if it lies under the road; and the metres from that pose's plane to the ground.
  attribute vec3 mount;
  varying vec4 color;
  varying float side;
  const float LEAST_HALF_WIDTH_PX = 1.15, LEAST_RADIUS_PX = 2.5;

  void main() {
    color = tint;
    side = along.w;
    mat3 turn = mat3(1.0);
    vec3 world = position;
    if (mount.x >= 0.0) {
      int pose = int(mount.x + 0.5);
      ivec2 texel = ivec2(2 * (pose % ${POSES_IN_ROW}), pose / ${POSES_IN_ROW});
      vec4 place = texelFetch(poses, texel, 0);
      vec3 angles = texelFetch(poses, texel + ivec2(1, 0), 0).xyz;
      vec3 c = cos(angles), s = sin(angles);
      turn = mat3(c.x, s.x, 0.0, -s.x, c.x, 0.0, 0.0, 0.0, 1.0)
        * mat3(c.y, 0.0, -s.y, 0.0, 1.0, 0.0, s.y, 0.0, c.y)
        * mat3(1.0, 0.0, 0.0, 0.0, c.z, s.z, 0.0, -s.z, c.z);
      world = turn * position + place.xyz + vec3(0.0, 0.0, mount.z);
      if (place.w == 0.0) {
        gl_Position = vec4(2.0, 2.0, 2.0, 1.0);
        return;
      }
    }
    vec3 away = turn * vec3(outward.xy, 0.0);
    float pixelM = metresPerCssPixel(world);
    if (side == 0.0) world += away * max(0.0, LEAST_RADIUS_PX * pixelM - outward.z);
    else {
      // A line that looks too thin is widened across the line of sight, and raised so that the road does not cut it.
      vec3 facing = side * normalize(cross(towardEye(world), turn * along.xyz) + 1e-9);
      float seenM = dot(away, facing) * outward.z;
      float lackM = max(0.0, LEAST_HALF_WIDTH_PX * pixelM - abs(seenM));
      world += lackM * (seenM < 0.0 ? -facing : facing) + vec3(0.0, 0.0, lackM * abs(facing.z));
    }
    vec4 mvPosition = viewMatrix * vec4(world, 1.0);
    if (mount.y > 0.0) {
      // Between the road's lowest layer and the ground's covers.
      float layer = 6.5;
      ${SINK_GLSL}
      gl_Position = projectionMatrix * mvPosition;
    } else {
      // Slid toward the camera, so that it keeps its pixel and wins the depth test against the paint.
      gl_Position = projectNearer(mvPosition.xyz + 0.03 * viewMatrix[2].xyz, 0.999);
    }
  }`;

const FRAGMENT = /* glsl */ `
  varying vec4 color;
  varying float side;
  void main() {
    float covered = clamp((1.0 - abs(side)) / (fwidth(side) + 1e-6) + 0.35, 0.0, 1.0);
    gl_FragColor = vec4(color.rgb, color.a * covered);
  }`;

/** It blends without being `transparent`, since three.js would then draw it over the dots of far vehicles. */
export function shapeMaterial(poses: IUniform<Texture>): ShaderMaterial {
  return new ShaderMaterial({
    uniforms: { ...FRAME_UNIFORMS, poses },
    vertexShader: VERTEX,
    fragmentShader: FRAGMENT,
    side: DoubleSide,
    depthWrite: false,
    blending: CustomBlending,
    blendSrcAlpha: OneFactor,
    blendDstAlpha: OneMinusSrcAlphaFactor,
  });
}
