import {
  BufferAttribute,
  BufferGeometry,
  CustomBlending,
  DataTexture,
  DoubleSide,
  InterleavedBuffer,
  InterleavedBufferAttribute,
  Mesh,
  OneFactor,
  OneMinusSrcAlphaFactor,
  ShaderMaterial,
  type Vector3,
} from "three";
import { RIBBON_FLOATS, type Ribbons } from "../../src/road/index.js";
import { FRAME_GLSL, FRAME_UNIFORMS } from "./vehicles/shaders.js";

const LANES_IN_ROW = 1024;

/** Over a whole city the lines must be thin, or they would hide one another. */
const LEAST = { reach: 26, offsetM: 3, thinnest: 1.4, widest: 6 };
/** An edge's least width in CSS pixels, as the vertex shader has it. */
export const leastRibbonPx = (pixelM: number): number =>
  Math.min(LEAST.widest, Math.max(LEAST.thinnest, LEAST.reach / (pixelM + LEAST.offsetM)));

const VERTEX = /* glsl */ `
  ${FRAME_GLSL}
  uniform sampler2D colors;
  // See RIBBON_FLOATS.
  attribute vec2 across;
  attribute vec3 strip;
  flat varying vec4 color;
  // In CSS pixels from the edge's inner border, and its width.
  varying vec2 span;
  varying float nearness;

  void main() {
    int lane = int(strip.z + 0.5);
    color = texelFetch(colors, ivec2(lane % ${LANES_IN_ROW}, lane / ${LANES_IN_ROW}), 0);
    vec3 world = (modelMatrix * vec4(position, 1.0)).xyz;
    float pixelM = max(1e-4, metresPerCssPixel(world));
    float leastPx = clamp(${LEAST.reach}.0 / (pixelM + ${LEAST.offsetM}.0), ${LEAST.thinnest}, ${LEAST.widest}.0);
    // Seen at a slant, a road that runs across the picture is foreshortened.
    vec3 sight = normalize(mat3(viewMatrix) * towardEye(world));
    pixelM /= max(0.3, length(cross(sight, mat3(viewMatrix) * vec3(normalize(across), 0.0))));
    float scale = max(1.0, leastPx * pixelM / strip.y);
    world.xy += across * (strip.x * (scale - 1.0) + 0.4 * pixelM * step(1.0001, scale));
    span = vec2(strip.x, strip.y) * scale / pixelM;
    nearness = 1.0 - smoothstep(0.12, 0.4, pixelM);
    // Slid toward the camera, so that it keeps its pixel and wins the depth test against the road and its paint.
    vec3 seen = (viewMatrix * vec4(world, 1.0)).xyz + 0.02 * viewMatrix[2].xyz;
    gl_Position = color.a == 0.0 ? vec4(2.0, 2.0, 2.0, 1.0) : projectNearer(seen, 0.9992);
  }`;

const FRAGMENT = /* glsl */ `
  flat varying vec4 color;
  varying vec2 span;
  varying float nearness;

  void main() {
    float fromBorder = min(span.x, span.y - span.x);
    // A casing keeps a pale colour apart from the pale ground, where there is room for one.
    float casing = (1.0 - smoothstep(0.6, 1.3, fromBorder)) * smoothstep(2.5, 4.5, span.y);
    // Close up, the lanes' markings show through.
    gl_FragColor = vec4(color.rgb * (1.0 - 0.3 * casing), 1.0 - 0.12 * nearness);
  }`;

/** The roads, coloured by a measure. One draw call, whatever the network. */
export class RoadColorView {
  readonly object: Mesh<BufferGeometry, ShaderMaterial>;
  private ribbons: Ribbons | undefined;
  private texture: DataTexture | undefined;
  private colors: Uint8Array | undefined;

  constructor(private readonly origin: Vector3) {
    // It blends without being `transparent`, since three.js would then draw it over the dots of far vehicles.
    const material = new ShaderMaterial({
      uniforms: { ...FRAME_UNIFORMS, colors: { value: null } },
      ...{ vertexShader: VERTEX, fragmentShader: FRAGMENT, side: DoubleSide, depthWrite: false },
      ...{ blending: CustomBlending, blendSrcAlpha: OneFactor, blendDstAlpha: OneMinusSrcAlphaFactor },
    });
    this.object = Object.assign(new Mesh(new BufferGeometry(), material), {
      frustumCulled: false,
      visible: false,
      renderOrder: 4.5,
    });
  }

  /** `colors` are red, green, blue and alpha for each lane. With no alpha, a lane is not drawn. Returns whether it changed. */
  set(ribbons: Ribbons | undefined, colors: Uint8Array | undefined): boolean {
    const wasVisible = this.object.visible;
    this.object.visible = Boolean(ribbons && colors);
    if (ribbons && ribbons !== this.ribbons) this.build(ribbons);
    if (!ribbons || !colors) return wasVisible;
    this.object.position.copy(ribbons.origin).sub(this.origin);
    if (colors === this.colors) return !wasVisible;
    this.colors = colors;
    this.texture!.image.data!.set(colors);
    this.texture!.needsUpdate = true;
    return true;
  }

  private build(ribbons: Ribbons): void {
    const { object } = this;
    const buffer = new InterleavedBuffer(ribbons.vertices, RIBBON_FLOATS);
    object.geometry.dispose();
    object.geometry = new BufferGeometry()
      .setAttribute("position", new InterleavedBufferAttribute(buffer, 3, 0))
      .setAttribute("across", new InterleavedBufferAttribute(buffer, 2, 3))
      .setAttribute("strip", new InterleavedBufferAttribute(buffer, 3, 5))
      .setIndex(new BufferAttribute(ribbons.indices, 1));
    const rows = Math.ceil(ribbons.laneCount / LANES_IN_ROW) || 1;
    this.texture?.dispose();
    this.texture = new DataTexture(new Uint8Array(4 * LANES_IN_ROW * rows), LANES_IN_ROW, rows);
    object.material.uniforms.colors!.value = this.texture;
    [this.ribbons, this.colors] = [ribbons, undefined];
  }
}
