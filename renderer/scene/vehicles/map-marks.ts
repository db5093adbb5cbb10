import { Color, MathUtils, type Points } from "three";
import type { Appearance } from "../../../src/frame/index.js";
import { hazyPoints } from "./far-points.js";

/** Where a CSS pixel spans more metres than this at the view's target, small vehicles are drawn as on a map. */
export const MARKS_FROM_M_PER_PX = 0.3;
/** A vehicle of a smaller apparent size than so many CSS pixels is a mark there. */
export const MARK_PX = 13;
/** What is shorter than this, in metres, is a person, and gets a dot. */
const DOT_LENGTH_M = 1.3;
/** Half a car's least length in CSS pixels is this, less `fall` for each doubling of the metres to a pixel. */
const MARK_SIZE = { half: 5.6, fall: 0.95, least: 1.7, slenderness: 0.52 } as const;

export const MARK_UNIFORMS = {
  /** As written, in sRGB. */
  casingColor: { value: new Color() },
  /** 1 on a dark map, where a mark glows in place of having a casing. */
  glow: { value: 0 },
  /** By which vehicles are enlarged. */
  vehicleScale: { value: 1 },
};

const VARYINGS = "flat varying vec3 color, sizes; flat varying vec4 body;";

/** `body` is the heading on screen, and half the length and width. `sizes` are the point's side, a CSS pixel, and 1 for a dot. */
const vertex = (marginPx: string) => /* glsl */ `
  ${VARYINGS}
  uniform float glow, vehicleScale;
  void main() {
    vec3 centre = place.xyz + vec3(0.0, 0.0, 0.5 * shape.z);
    vec3 seen = (viewMatrix * vec4(centre, 1.0)).xyz;
    float pixelM = metresPerCssPixel(centre);
    vec3 ahead = mat3(viewMatrix) * vec3(cos(place.w), sin(place.w), 0.0);
    vec2 along = ahead.xy - (parallelDistance > 0.0 ? vec2(0.0) : seen.xy / seen.z) * ahead.z;
    float least = max(${MARK_SIZE.least}, ${MARK_SIZE.half} - ${MARK_SIZE.fall} * log2(max(1.0, pixelM))) * vehicleScale;
    float isDot = step(shape.x, ${DOT_LENGTH_M} * vehicleScale);
    // A bicycle's mark is smaller than a car's, and a bus's is longer.
    least *= clamp(pow(shape.x / vehicleScale / 4.5, 0.4), 0.62, 1.4);
    vec2 halves = vec2(least, min(least, ${MARK_SIZE.half} * vehicleScale) * ${MARK_SIZE.slenderness});
    halves = max(0.5 * shape.xy * vec2(length(along), 1.0) / pixelM, mix(halves, halves.yy, isDot));
    body = vec4(normalize(along + 1e-6), halves * cssPixel);
    gl_PointSize = 2.0 * (length(halves) + ${marginPx}) * cssPixel + 1.0;
    sizes = vec3(gl_PointSize, cssPixel, isDot);
    color = unpackColor(shape.w);
    // A black car would be lost on a dark map. A value's colour is the legend's, and stays.
    color += glow * (1.0 - recoloured) * max(0.0, 0.55 - dot(color, vec3(0.3, 0.55, 0.15)));
    // A point has one depth, so it moves toward the camera until neither the road nor a house cuts it.
    float clearanceM = 2.0 * length(halves) * pixelM + 25.0 * smoothstep(0.4, 1.2, pixelM);
    gl_Position = projectNearer(seen, max(0.5, 1.0 - clearanceM / length(seen)));
  }`;

/** `outside` gives the pixels from the mark's outline: a bar with a pointed nose, or a dot. */
const fragment = (main: string) => /* glsl */ `
  ${VARYINGS}
  uniform vec3 casingColor;
  uniform float glow;
  float outside() {
    vec2 seen = (gl_PointCoord - 0.5) * vec2(sizes.x, -sizes.x);
    if (sizes.z > 0.5) return length(seen) - body.w;
    vec2 at = vec2(dot(seen, body.xy), abs(seen.x * body.y - seen.y * body.x));
    return max(max(-at.x - body.z, at.y - body.w), (at.x - body.z) * 0.56 + at.y * 0.83);
  }
  void main() {${main}}`;

const CASING = /* glsl */ `
  float away = outside();
  float halo = 1.0 - clamp(away / (5.0 * sizes.y), 0.0, 1.0);
  float width = min(0.9 * sizes.y, 0.3 * body.w);
  gl_FragColor = glow > 0.5
    ? vec4(color, 0.42 * halo * halo * halo)
    : vec4(casingColor, 0.9 * clamp(width + 0.5 - away, 0.0, 1.0));`;

/** A darker rim parts the marks of a queue, where they are large enough for one. */
const FILL = /* glsl */ `
  float away = outside();
  float rim = clamp(1.0 + away / (0.6 * sizes.y), 0.0, 1.0) * smoothstep(1.6, 2.6, body.w / sizes.y);
  gl_FragColor = vec4(mix(color, mix(casingColor, vec3(1.0), 0.8 * step(dot(color, vec3(0.3, 0.55, 0.15)), 0.25)), 0.45 * rim), clamp(0.5 - away, 0.0, 1.0));`;

/**
 * Vehicles as a map's symbols, which keep a size at which colour and direction can be read. All casings are drawn
 * before any fill, so that a queue becomes one band in its own colour.
 */
export function createMapMarks(): Points[] {
  const casings = hazyPoints(vertex("mix(1.0, 5.0, glow)"), fragment(CASING), MARK_UNIFORMS);
  casings.renderOrder -= 0.1;
  return [casings, hazyPoints(vertex("0.0"), fragment(FILL), MARK_UNIFORMS)];
}

/** The corners of the mark that the shader draws from straight above, in CSS pixels ahead of its centre and to the left. */
export function markOf({ boundingBox, wholeLength }: Appearance, pixelM: number, scale: number): [number, number][] {
  const { length, width } = boundingBox;
  const { half, fall, slenderness } = MARK_SIZE;
  const least =
    scale *
    Math.max(MARK_SIZE.least, half - fall * Math.log2(Math.max(1, pixelM))) *
    MathUtils.clamp((length / 4.5) ** 0.4, 0.62, 1.4);
  const side = Math.max((scale * width) / 2 / pixelM, Math.min(least, half * scale) * slenderness);
  const around = (step: number) => (step * Math.PI) / 6;
  if (length <= DOT_LENGTH_M)
    return Array.from({ length: 12 }, (_, step) => [side * Math.cos(around(step)), side * Math.sin(around(step))]);
  const front = Math.max(((wholeLength ? 1 : scale) * length) / 2 / pixelM, least);
  // Close up the nose is blunt, so that the mark fills the box.
  const shoulder = Math.max(-front, front - side * (front > least ? 0.7 : 1.48));
  return [
    [front, 0],
    [shoulder, side],
    [-front, side],
    [-front, -side],
    [shoulder, -side],
  ];
}
