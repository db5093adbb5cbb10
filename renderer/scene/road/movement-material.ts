import { DoubleSide, ShaderMaterial } from "three";
import { FRAME_GLSL, FRAME_UNIFORMS } from "../vehicles/shaders.js";

/**
 * A material for a `MovementStyle`. `vertex` defines `vec4 project()`. `fragment` defines `main`, and is given
 * the movement's two colours. A movement whose state is unknown has the colour 0, and is not drawn.
 */
export function movementMaterial(vertex: string, fragment: string, depthTest: boolean): ShaderMaterial {
  return new ShaderMaterial({
    uniforms: FRAME_UNIFORMS,
    transparent: true,
    depthWrite: false,
    depthTest,
    side: DoubleSide,
    forceSinglePass: true,
    vertexShader: /* glsl */ `
      ${FRAME_GLSL}
      attribute vec2 corner;
      attribute vec2 colors;
      flat varying vec3 lineColor, tipColor;
      ${vertex}
      void main() {
        lineColor = unpackColor(colors.x);
        tipColor = unpackColor(colors.y);
        gl_Position = colors.x > 0.0 ? project() : vec4(2.0, 2.0, 2.0, 1.0);
      }`,
    fragmentShader: /* glsl */ `
      flat varying vec3 lineColor, tipColor;
      const vec3 CASING = vec3(0.15, 0.16, 0.17);
      ${fragment}`,
  });
}
