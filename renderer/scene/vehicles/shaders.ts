import { Vector2 } from "three";
import { FLAG } from "../../../src/frame/index.js";
import { MOTION } from "../../models/index.js";

/** Set before each draw, and shared by every material that shows vehicles. */
export const FRAME_UNIFORMS = {
  /** Scene time, wrapped to keep its precision as a float. */
  timeS: { value: 0 },
  /** 1 while the fleet is coloured by a measure, which must then show on every vehicle. */
  recoloured: { value: 0 },
  /** The drawing buffer's size. */
  viewportPx: { value: new Vector2(1, 1) },
  /** Pixels of the drawing buffer to one CSS pixel. */
  cssPixel: { value: 1 },
  /** In a view with no perspective, the camera's distance in metres. Otherwise 0. */
  parallelDistance: { value: 0 },
};

/** For vertex shaders. */
export const FRAME_GLSL = /* glsl */ `
uniform float timeS;
uniform float recoloured;
uniform vec2 viewportPx;
uniform float cssPixel;
uniform float parallelDistance;

// The metres that the viewport spans from top to bottom, at a z of view space.
float viewHeightAt(float z) {
  return 2.0 * (parallelDistance > 0.0 ? 1.0 : -z) / projectionMatrix[1].y;
}

float metresPerCssPixel(vec3 world) {
  return max(0.0, viewHeightAt((viewMatrix * vec4(world, 1.0)).z)) * cssPixel / viewportPx.y;
}

// Projects a point of view space from a share of its distance, so that it keeps its pixel and wins the depth test.
vec4 projectNearer(vec3 seen, float share) {
  seen = parallelDistance > 0.0 ? seen + vec3(0.0, 0.0, (1.0 - share) * parallelDistance) : seen * share;
  return projectionMatrix * vec4(seen, 1.0);
}

vec4 projectOnRoad(vec3 world) {
  return projectNearer((viewMatrix * vec4(world, 1.0)).xyz, 0.996);
}

// Toward the camera, and of any length.
vec3 towardEye(vec3 world) {
  return parallelDistance > 0.0 ? vec3(0.0, 0.0, 1.0) : cameraPosition - world;
}

vec3 unpackColor(float hex) {
  int bits = int(hex);
  return vec3(bits >> 16, (bits >> 8) & 255, bits & 255) / 255.0;
}

vec2 rotated(vec2 point, float angle) {
  float c = cos(angle);
  float s = sin(angle);
  return vec2(c * point.x - s * point.y, s * point.x + c * point.y);
}`;

/** The attributes of `instance.ts`, and the turn from a vehicle's axes to the world's. */
export const INSTANCE_GLSL = /* glsl */ `
${FRAME_GLSL}
attribute vec4 place;
attribute vec4 shape;
attribute vec4 attitude;
attribute vec2 state;

mat3 orientation() {
  vec3 angles = vec3(place.w, attitude.xy);
  vec3 c = cos(angles);
  vec3 s = sin(angles);
  return mat3(c.x, s.x, 0.0, -s.x, c.x, 0.0, 0.0, 0.0, 1.0)
    * mat3(c.y, 0.0, -s.y, 0.0, 1.0, 0.0, s.y, 0.0, c.y)
    * mat3(1.0, 0.0, 0.0, 0.0, c.z, s.z, 0.0, -s.z, c.z);
}`;

/** Moves a model's vertex with its wheel or limb, scales it to the box, and puts it in the world. */
export const PLACE_GLSL = /* glsl */ `
${INSTANCE_GLSL}
attribute vec4 pivot;
attribute vec2 unstretched;

const float TURN = 6.2831853;
const float METRES_PER_PEDAL_TURN = 4.0;

bool isDamaged() {
  return (int(state.x + 0.5) & ${FLAG.damaged}) != 0;
}

// From -1 to 1. It depends on the point alone, so that a dented body does not tear.
vec3 crumple(vec3 point) {
  return sin(point.yzx * 7.0 + 2.0 * sin(point.zxy * 5.0 + point * 3.0));
}

// "arm" is the vertex from its pivot, in the model's metres.
void moveLimb(int motion, inout vec3 arm, inout vec3 facing) {
  float side = step(0.0, pivot.y) * 0.5;
  if (motion == ${MOTION.rotor}) {
    arm.xy = rotated(arm.xy, mod(timeS * 41.0 + pivot.x * 9.0, TURN) * sign(pivot.x * pivot.y));
  } else if (motion == ${MOTION.head}) {
    // A child's head is larger for its height. It grows down from the crown, so that the height stays.
    arm *= clamp(inversesqrt(shape.z), 1.0, 1.3);
  } else if (motion == ${MOTION.pedal}) {
    float crank = TURN * fract(attitude.w / METRES_PER_PEDAL_TURN + side);
    arm.xz += rotated(vec2(0.15, 0.0), -crank) * clamp(-arm.z / 0.55, 0.0, 1.0);
  } else {
    float phase = TURN * (attitude.w + side);
    // The knee bends as its leg swings forward, and the elbow with the pace.
    bool isLeg = motion == ${MOTION.leg};
    vec2 joint = vec2(0.0, (isLeg ? -0.48 : -0.21) * pivot.z);
    float bend = isLeg ? -1.9 * state.y * max(0.0, cos(phase + 0.3)) : 2.2 * state.y * state.y;
    bend *= 1.0 - smoothstep(joint.y - 0.04, joint.y + 0.04, arm.z);
    float swing = sin(phase) * state.y * (isLeg ? 1.0 : -0.8);
    arm.xz = rotated(rotated(arm.xz - joint, bend) + joint, swing);
    facing.xz = rotated(facing.xz, bend + swing);
  }
}

void placeVertex(inout vec3 point, inout vec3 facing) {
  int motion = int(pivot.w + 0.5);
  vec3 scale = shape.xyz;
  // One scale for length and height keeps wheels and their arches round. The rest of the body takes up the difference.
  float roundScale = min(scale.x, scale.z);
  // Where the body makes room for them, a short vehicle's wheels shrink less than its length does.
  if (unstretched != vec2(0.0)) roundScale = min(scale.z, min(sqrt(scale.x * scale.z), 1.35 * scale.x));
  vec2 held = unstretched * (roundScale - scale.xz);
  vec3 arm = point - pivot.xyz;
  if (motion == ${MOTION.wheel} || motion == ${MOTION.steeredWheel}) {
    float spin = -mod(attitude.w / (pivot.z * roundScale), TURN);
    float steering = motion == ${MOTION.steeredWheel} ? attitude.z : 0.0;
    arm *= vec3(roundScale, scale.y, roundScale);
    arm.xz = rotated(arm.xz, spin);
    arm.xy = rotated(arm.xy, steering);
    facing.xz = rotated(facing.xz, spin);
    facing.xy = rotated(facing.xy, steering);
    point = pivot.xyz * vec3(scale.xy, roundScale) + arm;
    point.x += held.x;
  } else {
    if (motion != ${MOTION.rigid}) moveLimb(motion, arm, facing);
    if (isDamaged()) {
      vec3 dent = crumple(point) * (0.25 + smoothstep(0.7, 2.0, abs(point.x)));
      arm += dent * vec3(0.09, 0.045, 0.045);
      facing += 0.5 * dent;
    }
    // A walker dips as the legs part, so that the feet stay on the ground.
    if (state.y > 0.0) arm.z -= 0.65 * (1.0 - cos(sin(TURN * attitude.w) * state.y));
    point = (pivot.xyz + arm) * scale;
    point.xz += held;
    facing /= scale;
  }
  mat3 toWorld = orientation();
  point = toWorld * point + place.xyz;
  facing = toWorld * facing;
}`;
