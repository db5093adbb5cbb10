import type { WebGLProgramParametersWithUniforms } from "three";
import { DAYLIGHT_GLSL, SRGB_GLSL, TONE_MAPPING_GLSL } from "../lighting.js";

/** The light on level ground in the sun, by which a map's shading is divided so that flat things keep their colour. */
export const LEVEL_LIGHT = 1.02;

const VARYINGS = "varying vec4 shown;";

/** `shown` is the colour on screen, and the depth for the haze. */
const VERTEX = (tint: string) => /* glsl */ `
  vec3 light = daylight(normalize(vNormal) * mat3(viewMatrix));
  shown.rgb = toSrgb(CustomToneMapping(vColor.rgb * ${tint} * light));
  float shade = min(dot(light, LUMINANCE) / ${LEVEL_LIGHT}, 1.0);
  shown = vec4(mix(shown.rgb, mapColor * mix(1.0, shade, relief), mapShare), -mvPosition.z);
`;

/** The square root is near enough to sRGB's curve for a factor. */
const WINDOWS = "color *= mix(sqrt(texture2D(map, vMapUv).rgb), vec3(1.0), mapShare);";

/**
 * Has a scenery material work out its colour at each vertex, and leave little more than the haze to each pixel. Without
 * a GPU the pixels are nearly all of a frame's cost. The ground then has its mean colour, and only walls keep their texture.
 */
export function shadePlainly(shader: WebGLProgramParametersWithUniforms, kind: string): void {
  shader.vertexShader = shader.vertexShader
    .replace("void main() {", `${VARYINGS}${DAYLIGHT_GLSL}${TONE_MAPPING_GLSL}${SRGB_GLSL}\n$&`)
    .replace("#include <fog_vertex>", VERTEX(kind === "ground" ? "MEADOW_MEAN" : "1.0"));
  shader.fragmentShader = /* glsl */ `
    ${VARYINGS}
    uniform float opacity, mapShare, fogNear, fogFar;
    uniform vec3 fogColor;
    ${kind === "facade" ? "uniform sampler2D map; varying vec2 vMapUv;" : ""}
    varying vec3 vViewPosition;
    void main() {
      #include <clipping_planes_fragment>
      vec3 color = shown.rgb;
      ${kind === "facade" ? WINDOWS : ""}
      gl_FragColor = vec4(mix(color, fogColor, smoothstep(fogNear, fogFar, shown.w)), opacity);
    }`;
}
