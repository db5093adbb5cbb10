import { BufferAttribute, BufferGeometry, DynamicDrawUsage, Mesh, NoBlending, ShaderMaterial } from "three";
import type { SignalStates } from "../../../src/frame/index.js";
import type { Movement, Point, SignalJunction } from "../../../src/road/index.js";
import { FRAME_GLSL, FRAME_UNIFORMS } from "../vehicles/shaders.js";
import { CORNERS, TRIANGLES } from "./movement-batch.js";
import { MOVEMENT_COLORS } from "./signal-colors.js";

/** Red, amber and the two greens. A signal that is off shows one colour on all of its links. */
const MAX_COLORS = 4;

const VARYINGS = /* glsl */ `
  // Counts the colours from the driver's left.
  varying float across;
  flat varying vec4 barColors;`;

const VERTEX = /* glsl */ `
  ${FRAME_GLSL}
  ${VARYINGS}
  attribute vec2 corner;
  // The heading into the junction, the metres to its centre, and the metres to the next junctions.
  attribute vec3 approach;
  // Each as 0xrrggbb. Those that are not used are 0.
  attribute vec4 colors;
  const float HALF_LENGTH_PX = 3.0, HALF_THICKNESS_PX = 1.0;

  void main() {
    float pixelM = metresPerCssPixel(position);
    // Bars shrink where those of neighbouring junctions would meet.
    float scale = clamp(approach.z / pixelM / 14.0, 0.6, 1.0);
    float back = max(approach.y / pixelM, (HALF_LENGTH_PX + HALF_THICKNESS_PX) * scale);
    vec2 offset = corner * vec2(HALF_THICKNESS_PX, HALF_LENGTH_PX) * scale - vec2(back, 0.0);
    barColors = colors;
    across = (0.5 - 0.5 * corner.y) * dot(sign(colors), vec4(0.999));
    vec3 world = position + vec3(rotated(offset, approach.x) * pixelM, 0.0);
    gl_Position = colors.x > 0.0 ? projectionMatrix * viewMatrix * vec4(world, 1.0) : vec4(2.0, 2.0, 2.0, 1.0);
  }`;

const FRAGMENT = /* glsl */ `
  ${VARYINGS}
  void main() {
    int color = int(across < 1.0 ? barColors.x : across < 2.0 ? barColors.y : across < 3.0 ? barColors.z : barColors.w);
    gl_FragColor = vec4(vec3(color >> 16, (color >> 8) & 255, color & 255) / 255.0, 1.0);
  }`;

interface Bars {
  /** The number of the junction's first bar. */
  readonly first: number;
  readonly approaches: readonly (readonly Movement[])[];
  readonly signals: readonly string[];
  /** The states of `signals` that the bars were last coloured by. */
  states: (string | undefined)[];
}

function approachesOf({ movements }: SignalJunction): Movement[][] {
  const approaches: Movement[][] = [];
  for (const movement of movements) {
    if (movement.isInner) continue;
    approaches[movement.approach] ??= [];
    approaches[movement.approach]!.push(movement);
  }
  return approaches;
}

/**
 * For junctions that are too many or too close together for rings: one short bar across each approach, divided
 * among the colours that its links show. It is one opaque quad, so that a whole city's cost little without a GPU.
 */
export class ApproachBars {
  readonly object: Mesh<BufferGeometry, ShaderMaterial>;
  private readonly bars = new Map<SignalJunction, Bars>();
  private readonly colors: BufferAttribute;
  private readonly indices: BufferAttribute;
  private shown: readonly SignalJunction[] = [];

  constructor(junctions: readonly SignalJunction[], origin: Point) {
    const columns: Record<"position" | "approach" | "corner", number[]> = { position: [], approach: [], corner: [] };
    let count = 0;
    for (const junction of junctions) {
      const { x, y, z, radius, neighbours, movements } = junction;
      const approaches = approachesOf(junction);
      const signals = [...new Set(movements.map(({ signal }) => signal))];
      this.bars.set(junction, { first: count, approaches, signals, states: [] });
      count += approaches.length;
      for (const [movement] of approaches) {
        for (const [along, left] of CORNERS) {
          columns.position.push(x - origin.x, y - origin.y, z - origin.z);
          columns.approach.push(movement!.heading, radius, neighbours[1]);
          columns.corner.push(along, left);
        }
      }
    }
    this.colors = new BufferAttribute(new Float32Array(4 * MAX_COLORS * count), MAX_COLORS).setUsage(DynamicDrawUsage);
    this.indices = new BufferAttribute(new Uint32Array(TRIANGLES.length * count), 1).setUsage(DynamicDrawUsage);
    const geometry = new BufferGeometry().setAttribute("colors", this.colors).setIndex(this.indices);
    for (const [name, values] of Object.entries(columns))
      geometry.setAttribute(name, new BufferAttribute(new Float32Array(values), name === "corner" ? 2 : 3));
    const material = new ShaderMaterial({
      uniforms: FRAME_UNIFORMS,
      vertexShader: VERTEX,
      fragmentShader: FRAGMENT,
      depthTest: false,
      depthWrite: false,
      // Only so that it is drawn after the far vehicles, which are transparent.
      transparent: true,
      blending: NoBlending,
    });
    this.object = Object.assign(new Mesh(geometry, material), { renderOrder: 14, frustumCulled: false });
  }

  show(junctions: readonly SignalJunction[], states: SignalStates): void {
    this.object.visible = junctions.length > 0;
    if (junctions.length !== this.shown.length || junctions.some((one, i) => one !== this.shown[i]))
      this.select(junctions);
    for (const junction of junctions) {
      const bars = this.bars.get(junction)!;
      if (bars.signals.some((id, i) => states[id] !== bars.states[i])) this.paint(bars, states);
    }
  }

  dispose(): void {
    this.object.geometry.dispose();
    this.object.material.dispose();
  }

  private select(junctions: readonly SignalJunction[]): void {
    let count = 0;
    for (const junction of junctions) {
      const { first, approaches } = this.bars.get(junction)!;
      for (let bar = first; bar < first + approaches.length; bar++)
        for (const corner of TRIANGLES) this.indices.setX(count++, 4 * bar + corner);
    }
    this.shown = junctions;
    this.object.geometry.setDrawRange(0, count);
    this.indices.needsUpdate = true;
  }

  private paint(bars: Bars, states: SignalStates): void {
    bars.states = bars.signals.map((id) => states[id]);
    bars.approaches.forEach((movements, i) => {
      const all = movements.flatMap(
        ({ signal, linkIndex }) => MOVEMENT_COLORS[states[signal]?.[linkIndex] ?? ""]?.[0] ?? [],
      );
      const [a = 0, b = 0, c = 0, d = 0] = new Set(all);
      for (let corner = 0; corner < 4; corner++) this.colors.setXYZW(4 * (bars.first + i) + corner, a, b, c, d);
    });
    this.colors.needsUpdate = true;
  }
}
