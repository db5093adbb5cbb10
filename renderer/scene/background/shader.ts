import { type Texture, Vector3, Vector4, type WebGLProgramParametersWithUniforms } from "three";

/** So many textures lie around the view's target, each wider and coarser than the one before. */
export const LEVELS = 4;

export const BACKGROUND_UNIFORMS = {
  /** Premultiplied, and in sRGB as they are written. */
  backgroundMaps: { value: new Array<Texture | null>(LEVELS).fill(null) },
  /** Of each: the left and the top edge in the scene's coordinates, and one over its side, or 0 if it is not in use. */
  backgroundAreas: { value: Array.from({ length: LEVELS }, () => new Vector3()) },
  /** The theme's veil in sRGB, and how much of it shows. */
  backgroundVeil: { value: new Vector4() },
  backgroundSaturation: { value: 1 },
};

/** Whether shaders are built with a background. Without one they do not pay for it. */
export const BACKGROUND = { isOn: false };

const levelGlsl = (level: number) => /* glsl */ `
  uv = (onGround.xy - backgroundAreas[${level}].xy) * vec2(1.0, -1.0) * backgroundAreas[${level}].z;
  share = min(left, clamp(40.0 * (0.5 - max(abs(uv.x - 0.5), abs(uv.y - 0.5))), 0.0, 1.0));
  if (share > 0.0) sum += share * textureGrad(backgroundMaps[${level}], uv, dx * backgroundAreas[${level}].z, dy * backgroundAreas[${level}].z);
  left -= share;`;

const FRAGMENT = /* glsl */ `
  uniform sampler2D backgroundMaps[${LEVELS}];
  uniform vec3 backgroundAreas[${LEVELS}];
  uniform vec4 backgroundVeil;
  uniform float backgroundSaturation;
  varying vec3 onGround;
  // The finest level that holds the place, which fades into the next along its rim.
  vec4 backgroundHere() {
    vec2 uv, dx = dFdx(onGround.xy), dy = dFdy(onGround.xy);
    float share, left = step(0.5, onGround.z);
    vec4 sum = vec4(0.0);
    ${Array.from({ length: LEVELS }, (_, level) => levelGlsl(level)).join("")}
    vec3 toned = mix(vec3(dot(sum.rgb, vec3(0.213, 0.715, 0.072))), sum.rgb, backgroundSaturation);
    return vec4(mix(toned, backgroundVeil.rgb * sum.a, backgroundVeil.a), sum.a);
  }
`;

/** A picture has its own light, so only shadows and steep slopes darken it. The power takes linear light to about sRGB. */
const OVER = /* glsl */ `
  vec4 picture = backgroundHere();
  float lit = dot(outgoingLight, vec3(1.0)) / max(1e-4, dot(diffuseColor.rgb, vec3(1.0)));
  picture.rgb *= pow(min(1.0, lit * 1.1), 0.4 * (1.0 - 0.7 * mapShare));
  gl_FragColor.rgb = gl_FragColor.rgb * (1.0 - picture.a) + picture.rgb;`;

/**
 * Has a Lambert material show the background in place of its own colour, where the GLSL `covers` holds for a vertex.
 * So it follows any terrain, and has no surface of its own that could flicker. `after` is GLSL that may use `picture`.
 */
export function addBackground(shader: WebGLProgramParametersWithUniforms, covers: string, after = ""): void {
  if (!BACKGROUND.isOn) return;
  Object.assign(shader.uniforms, BACKGROUND_UNIFORMS);
  shader.vertexShader = `#define HAS_BACKGROUND\nvarying vec3 onGround;\n${shader.vertexShader}`.replace(
    "#include <begin_vertex>",
    `$&\nonGround = vec3((modelMatrix * vec4(position, 1.0)).xy, float(${covers}));`,
  );
  shader.fragmentShader = FRAGMENT + shader.fragmentShader.replace("#include <fog_fragment>", `${OVER}${after}\n$&`);
}
