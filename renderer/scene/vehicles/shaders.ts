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
};

/** For vertex shaders. */
export const FRAME_GLSL = /* glsl */ `
uniform float timeS;
uniform float recoloured;
uniform vec2 viewportPx;
uniform float cssPixel;

float metresPerCssPixel(vec3 world) {
  return max(0.0, -(viewMatrix * vec4(world, 1.0)).z) * 2.0 * cssPixel / (projectionMatrix[1].y * viewportPx.y);
}

// Slides a point toward the camera, so that it keeps its pixel and wins the depth test against the road.
vec4 projectOnRoad(vec3 world) {
  return projectionMatrix * vec4((viewMatrix * vec4(world, 1.0)).xyz * 0.996, 1.0);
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

bool isDamaged() {
  return (int(state.x + 0.5) & ${FLAG.damaged}) != 0;
}

// From -1 to 1. It depends on the point alone, so that a dented body does not tear.
vec3 crumple(vec3 point) {
  return sin(point.yzx * 7.0 + 2.0 * sin(point.zxy * 5.0 + point * 3.0));
}

void placeVertex(inout vec3 point, inout vec3 facing) {
  int motion = int(pivot.w + 0.5);
  vec3 scale = shape.xyz;
  float travel = attitude.w;
  vec3 arm = point - pivot.xyz;
  if (motion == ${MOTION.wheel} || motion == ${MOTION.steeredWheel}) {
    // One scale for length and height keeps the wheel round, and the smaller one keeps it in its arch.
    float roundScale = min(scale.x, scale.z);
    float spin = -mod(travel / (pivot.z * roundScale), 6.2831853);
    float steering = motion == ${MOTION.steeredWheel} ? attitude.z : 0.0;
    arm *= vec3(roundScale, scale.y, roundScale);
    arm.xz = rotated(arm.xz, spin);
    arm.xy = rotated(arm.xy, steering);
    facing.xz = rotated(facing.xz, spin);
    facing.xy = rotated(facing.xy, steering);
    point = pivot.xyz * vec3(scale.xy, roundScale) + arm;
  } else {
    if (motion == ${MOTION.rotor}) {
      arm.xy = rotated(arm.xy, mod(timeS * 41.0 + pivot.x * 9.0, 6.2831853) * sign(pivot.x * pivot.y));
    } else if (motion != ${MOTION.rigid}) {
      float metresPerCycle = motion == ${MOTION.pedal} ? 4.0 : 1.6;
      float phase = 6.2831853 * fract(travel / metresPerCycle + step(0.0, pivot.y) * 0.5);
      if (motion == ${MOTION.pedal}) {
        arm.xz += rotated(vec2(0.15, 0.0), -phase) * clamp(-arm.z / 0.55, 0.0, 1.0);
      } else {
        float knee = -0.48 * pivot.z;
        if (motion == ${MOTION.leg} && arm.z < knee) {
          arm.xz = rotated(arm.xz - vec2(0.0, knee), -0.85 * state.y * max(0.0, cos(phase + 0.6))) + vec2(0.0, knee);
        }
        float swing = sin(phase) * state.y * (motion == ${MOTION.leg} ? 0.4 : -0.36);
        arm.xz = rotated(arm.xz, swing);
        facing.xz = rotated(facing.xz, swing);
      }
    }
    if (isDamaged()) {
      vec3 dent = crumple(point) * (0.25 + smoothstep(0.7, 2.0, abs(point.x)));
      arm += dent * vec3(0.09, 0.045, 0.045);
      facing += 0.5 * dent;
    }
    point = (pivot.xyz + arm) * scale;
    facing /= scale;
  }
  mat3 toWorld = orientation();
  point = toWorld * point + place.xyz;
  facing = toWorld * facing;
}`;
