import { Color, type Points } from "three";
import { DRONE_ROTORS } from "../../models/index.js";
import { vec3Of } from "../lighting.js";
import { hazyPoints } from "./far-points.js";

/** In CSS pixels: half the least width. Any more, and a far drone would look as large as a car. */
const MIN_HALF_PX = 1.6;
/** A drone of a smaller apparent size, as a share of the picture's height, is a point: its model would be smaller still. */
export const DRONE_POINT_SHARE = 8 / 720;
/** Seen from the side, discs would vanish, so they are drawn as if from at least this high: the sine of the angle. */
const MIN_TILT = 0.75;

const { offset, radius, color } = DRONE_ROTORS;
/** `sizes` are the point's side and half the drone's width, in pixels, and the tilt. */
const VARYINGS = "flat varying vec3 paint, pale; flat varying vec2 rotorA, rotorB; flat varying vec3 sizes;";

/**
 * Far drones, at one vertex each. A drone fills too little of its box to be drawn as that, so each point holds four
 * pale rotor discs on a cross in the drone's colour, one of which shows against any ground.
 */
export function createFarDrones(): Points {
  return hazyPoints(
    /* glsl */ `
      ${VARYINGS}

      void main() {
        vec3 centre = place.xyz + vec3(0.0, 0.0, shape.z * 0.8);
        vec4 seen = viewMatrix * vec4(centre, 1.0);
        float halfPx = max(0.25 * (shape.x + shape.y) / metresPerCssPixel(centre), ${MIN_HALF_PX.toFixed(1)}) * cssPixel;
        // The camera never rolls, so its x axis is level, and gives the heading as it is seen.
        float turn = place.w - atan(viewMatrix[1].x, viewMatrix[0].x);
        rotorA = rotated(vec2(${offset.toFixed(3)}), turn);
        rotorB = vec2(-rotorA.y, rotorA.x);
        float tilt = max(abs(normalize(towardEye(centre)).z), ${MIN_TILT});
        gl_PointSize = 2.0 * ${(Math.SQRT2 * offset + radius).toFixed(3)} * halfPx + 2.0;
        sizes = vec3(gl_PointSize, halfPx, tilt);

        float haze = hazeAt(-seen.z);
        paint = mix(unpackColor(shape.w), fogColor, haze);
        pale = mix(mix(${vec3Of(new Color(color).convertLinearToSRGB())}, unpackColor(shape.w), recoloured), fogColor, haze);
        gl_Position = projectionMatrix * seen;
      }`,
    /* glsl */ `
      ${VARYINGS}
      // How much of the pixel lies inside an edge that is this far out, in half widths of the drone.
      float cover(float inside) {
        return clamp(inside * sizes.y + 0.5, 0.0, 1.0);
      }

      void main() {
        vec2 at = (gl_PointCoord - 0.5) * vec2(sizes.x, -sizes.x / sizes.z) / sizes.y;
        // Folded onto one arm, as all four are alike: along it, and across.
        vec2 folded = abs(vec2(dot(at, rotorA), dot(at, rotorB))) / length(rotorA);
        vec2 arm = vec2(max(folded.x, folded.y), min(folded.x, folded.y));
        float disc = cover(${radius.toFixed(3)} - length(arm - vec2(length(rotorA), 0.0)));
        float frame = cover(max(0.32 - length(at), min(0.11 - arm.y, length(rotorA) + 0.1 - arm.x)));
        gl_FragColor = vec4(mix(pale, paint, frame), max(0.9 * disc, frame));
      }`,
  );
}
