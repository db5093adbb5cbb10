import { type Point, turnAngle } from "../../../src/road/index.js";
import type { MovementStyle } from "./movement-batch.js";
import { movementMaterial } from "./movement-material.js";

/** `at` is in metres ahead of the stop line and to the side to which the arrow bends. */
const VARYINGS = /* glsl */ `
  varying vec2 at;
  flat varying vec3 arrow;
  flat varying vec2 sizes;`;

const VERTEX = /* glsl */ `
  ${VARYINGS}
  // Half the stop line's width, the stem's length, the bend to the left in radians, and the arrow's scale.
  attribute vec4 shape;
  // The heading and the slope.
  attribute vec2 course;

  vec4 project() {
    float pixelM = metresPerCssPixel(position);
    // From further off an arrow grows, as far as its neighbours leave room.
    float growth = shape.w * clamp(pixelM / 0.13, 1.0, 1.3);
    float ahead = shape.y > 0.0 ? (shape.y + 1.4) * growth + 0.5 : 1.2;
    float aside = max(shape.x + 0.4, (shape.z == 0.0 ? 1.0 : 2.0) * growth);
    vec2 local = vec2(corner.x > 0.0 ? ahead : -1.2, corner.y * aside);
    at = vec2(local.x, shape.z < 0.0 ? -local.y : local.y);
    arrow = vec3(shape.xy, abs(shape.z));
    sizes = vec2(growth, pixelM);
    vec3 world = position + vec3(rotated(local, course.x), 0.05 + max(0.0, local.x) * course.y);
    // Slid toward the camera, so that it keeps its pixel and wins the depth test against the paint.
    return projectNearer((viewMatrix * vec4(world, 1.0)).xyz, 0.9985);
  }`;

/** `paint` is given `outside`, the metres from the mark's edge, and `isTip`. */
const fragment = (paint: string) => /* glsl */ `
  ${VARYINGS}
  const float BEND_RADIUS = 0.45, HALF_STROKE = 0.15;
  // Its length and half its width.
  const vec2 TIP = vec2(0.8, 0.42);

  // Each of these is a signed distance, in metres.
  void main() {
    float growth = sizes.x, pixelM = sizes.y, stem = arrow.y, bend = arrow.z;
    float line = max(abs(at.x) - clamp(1.6 * pixelM, 0.28, 0.9), abs(at.y) - arrow.x + 0.06);
    vec2 point = at / growth;
    vec2 fromPivot = point - vec2(stem, BEND_RADIUS);
    float shaft = length(point - vec2(clamp(point.x, 0.0, stem), 0.0));
    float swept = atan(fromPivot.x, -fromPivot.y);
    if (swept > 0.0 && swept < bend) shaft = min(shaft, abs(length(fromPivot) - BEND_RADIUS));
    vec2 onward = vec2(cos(bend), sin(bend));
    vec2 fromBase = fromPivot - BEND_RADIUS * vec2(onward.y, -onward.x);
    vec2 inTip = vec2(dot(fromBase, onward), abs(fromBase.x * onward.y - fromBase.y * onward.x));
    float tip = max(-inTip.x - 0.02, dot(inTip - vec2(TIP.x, 0.0), normalize(TIP.yx))) * growth;
    shaft = (shaft - HALF_STROKE) * growth;
    float outside = stem > 0.0 ? min(line, min(shaft, tip)) : line;
    float fragmentM = 0.7071 * length(vec2(length(dFdx(at)), length(dFdy(at))));
    bool isTip = stem > 0.0 ? tip < max(0.0, shaft) + fragmentM : at.x > 0.0;
    ${paint}
  }`;

/** Wide enough to join up under a lane's arrows, so that a zebra crossing does not show between them. */
const CASING = /* glsl */ `
  float casing = stem > 0.0 ? 0.27 * min(growth, 1.0) : clamp(0.8 * pixelM, 0.08, 0.2);
  gl_FragColor = vec4(stem > 0.0 ? 1.6 * CASING : CASING, clamp(0.5 - (outside - casing) / fragmentM, 0.0, 1.0));`;
const COLOR = "gl_FragColor = vec4(isTip ? tipColor : lineColor, clamp(0.5 - outside / fragmentM, 0.0, 1.0));";

/** Each movement as its share of the stop line, with an arrow that leads into the junction, clear of the queue. */
export function arrowStyle(origin: Point, leftHand: boolean): MovementStyle {
  return {
    passes: [CASING, COLOR].map((paint, i) => ({
      material: movementMaterial(VERTEX, fragment(paint), true),
      renderOrder: 5 + i,
    })),
    attributes: ({ x, y, z, heading, slope, width, scale, stem, turn = "straight" }) => ({
      position: [x - origin.x, y - origin.y, z - origin.z],
      shape: [width / 2, stem, turnAngle(turn, leftHand), scale],
      course: [heading, slope],
    }),
  };
}
