import { BufferAttribute, BufferGeometry, Color, DoubleSide, Mesh, ShaderMaterial, type Vector3 } from "three";
import { FRAME_GLSL, FRAME_UNIFORMS } from "./vehicles/shaders.js";

/** Many polylines in flat arrays. */
export interface Trails {
  /** x, y and z of every point, in road coordinates. Each trail runs from its oldest point to its newest. */
  readonly points: Float64Array;
  /** Trail `i` holds the points from `offsets[i]` up to `offsets[i + 1]`, so there is one more than trails. */
  readonly offsets: ArrayLike<number>;
  /** Red, green and blue of each trail, 0 to 255. */
  readonly colors: Uint8Array;
}

/** Trails as ribbons on the road, never thinner than a line, that fade toward their old end. */
export class TrailView {
  readonly object = new Mesh(
    new BufferGeometry(),
    new ShaderMaterial({
      uniforms: FRAME_UNIFORMS,
      transparent: true,
      depthWrite: false,
      side: DoubleSide,
      forceSinglePass: true,
      vertexShader: /* glsl */ `
        ${FRAME_GLSL}
        attribute vec2 across;
        attribute vec4 tint;
        varying vec4 color;
        void main() {
          color = tint;
          float halfWidth = max(0.2, 0.9 * metresPerCssPixel(position));
          gl_Position = projectOnRoad(position + vec3(across * halfWidth, 0.06));
        }`,
      fragmentShader: "varying vec4 color; void main() { gl_FragColor = color; }",
    }),
  );

  constructor() {
    Object.assign(this.object, { frustumCulled: false, visible: false, renderOrder: 11 });
  }

  set(trails: Trails | undefined, origin: Vector3): void {
    this.object.geometry.dispose();
    this.object.visible = trails !== undefined && trails.offsets.length > 1;
    if (!trails || !this.object.visible) return;
    const { points, offsets, colors } = trails;
    const count = offsets[offsets.length - 1]!;
    const position = new BufferAttribute(new Float32Array(count * 6), 3);
    const across = new BufferAttribute(new Float32Array(count * 4), 2);
    const tint = new BufferAttribute(new Float32Array(count * 8), 4);
    const indices = new Uint32Array(count * 6);
    const color = new Color();
    let used = 0;
    for (let trail = 0; trail + 1 < offsets.length; trail++) {
      const first = offsets[trail]!;
      const last = offsets[trail + 1]! - 1;
      const { r, g, b } = color.fromArray(colors, trail * 3).multiplyScalar(1 / 255);
      for (let point = first; point <= last; point++) {
        const before = Math.max(first, point - 1) * 3;
        const after = Math.min(last, point + 1) * 3;
        const dx = points[after]! - points[before]!;
        const dy = points[after + 1]! - points[before + 1]!;
        const length = Math.hypot(dx, dy) || 1;
        const alpha = 0.15 + (0.75 * (point - first)) / Math.max(1, last - first);
        for (let edge = 0; edge < 2; edge++) {
          const vertex = point * 2 + edge;
          const at = point * 3;
          position.setXYZ(vertex, points[at]! - origin.x, points[at + 1]! - origin.y, points[at + 2]! - origin.z);
          across.setXY(vertex, ((edge * 2 - 1) * -dy) / length, ((edge * 2 - 1) * dx) / length);
          tint.setXYZW(vertex, r, g, b, alpha);
          for (let corner = 0; corner < 3 && point < last; corner++) indices[used++] = vertex + corner;
        }
      }
    }
    this.object.geometry = new BufferGeometry()
      .setAttribute("position", position)
      .setAttribute("across", across)
      .setAttribute("tint", tint)
      .setIndex(new BufferAttribute(indices.subarray(0, used), 1));
  }
}
