import { BufferAttribute, BufferGeometry, DynamicDrawUsage, Group, Mesh, type ShaderMaterial } from "three";
import type { SignalStates } from "../../../src/frame/index.js";
import type { Movement, Sector, SignalJunction } from "../../../src/road/index.js";
import { MOVEMENT_COLORS } from "./signal-colors.js";

export const CORNERS = [
  [-1, -1],
  [1, -1],
  [1, 1],
  [-1, 1],
] as const;
export const TRIANGLES = [0, 1, 2, 0, 2, 3];

/** A way to draw movements, as one quad each. Its shaders also get `corner`, of ±1, and `colors`, as two 0xrrggbb. */
export interface MovementStyle {
  /** All quads are drawn with one material, and then all with the next. */
  readonly passes: readonly { readonly material: ShaderMaterial; readonly renderOrder: number }[];
  /** The values of the shaders' own attributes for one movement. `position` is relative to the scene's origin. */
  attributes(movement: Movement & Sector, index: number, junction: SignalJunction): Record<string, readonly number[]>;
}

/** Draws the movements of the junctions in view together. Its buffers change only when those or their states do. */
export class MovementBatch {
  readonly object = new Group();
  private readonly meshes: Mesh[];
  private geometry = new BufferGeometry();
  private junctions: readonly SignalJunction[] = [];
  private movements: readonly Movement[] = [];
  private letters: (string | undefined)[] = [];
  private colors = new BufferAttribute(new Float32Array(), 2);
  private signals: string[] = [];
  private states: (string | undefined)[] = [];
  /** Each junction's vertex data, kept from when it first came into view. */
  private readonly columns = new Map<SignalJunction, Record<string, Float32Array>>();

  constructor(private readonly style: MovementStyle) {
    this.meshes = style.passes.map(({ material, renderOrder }) =>
      Object.assign(new Mesh(this.geometry, material), { renderOrder, frustumCulled: false }),
    );
    this.object.add(...this.meshes);
  }

  show(junctions: readonly SignalJunction[], signals: SignalStates): void {
    this.object.visible = junctions.length > 0;
    if (!this.object.visible) return;
    const isSame = junctions.length === this.junctions.length && junctions.every((one, i) => one === this.junctions[i]);
    if (!isSame) this.gather(junctions);
    else if (this.signals.every((id, i) => signals[id] === this.states[i])) return;
    this.states = this.signals.map((id) => signals[id]);
    this.movements.forEach(({ signal, linkIndex }, i) => {
      const letter = signals[signal]?.[linkIndex];
      if (letter === this.letters[i]) return;
      this.letters[i] = letter;
      const [line, tip] = MOVEMENT_COLORS[letter ?? ""] ?? [0, 0];
      for (let corner = 0; corner < 4; corner++) this.colors.setXY(4 * i + corner, line, tip);
    });
    this.colors.needsUpdate = true;
  }

  dispose(): void {
    this.geometry.dispose();
    for (const { material } of this.style.passes) material.dispose();
  }

  private gather(junctions: readonly SignalJunction[]): void {
    this.junctions = junctions;
    this.movements = junctions.flatMap((junction) => junction.movements);
    this.signals = [...new Set(this.movements.map(({ signal }) => signal))];
    this.letters = [];
    const quads = this.movements.length;
    const parts = junctions.map((junction) => this.columnsOf(junction));
    const geometry = new BufferGeometry();
    for (const name of Object.keys(parts[0]!)) {
      const values = new Float32Array(parts.reduce((sum, part) => sum + part[name]!.length, 0));
      let at = 0;
      for (const part of parts) {
        values.set(part[name]!, at);
        at += part[name]!.length;
      }
      geometry.setAttribute(name, new BufferAttribute(values, values.length / (4 * quads)));
    }
    this.colors = new BufferAttribute(new Float32Array(8 * quads), 2).setUsage(DynamicDrawUsage);
    const indices = new Uint32Array(6 * quads).map((_, i) => 4 * Math.floor(i / 6) + TRIANGLES[i % 6]!);
    this.geometry.dispose();
    this.geometry = geometry.setAttribute("colors", this.colors).setIndex(new BufferAttribute(indices, 1));
    for (const mesh of this.meshes) mesh.geometry = geometry;
  }

  private columnsOf(junction: SignalJunction): Record<string, Float32Array> {
    const known = this.columns.get(junction);
    if (known) return known;
    const rows = junction.movements.map((movement, i) => this.style.attributes(movement, i, junction));
    const columns: Record<string, Float32Array> = { corner: Float32Array.from(rows.flatMap(() => CORNERS.flat())) };
    for (const name of Object.keys(rows[0]!)) {
      columns[name] = Float32Array.from(rows.flatMap((row) => CORNERS.flatMap(() => row[name]!)));
    }
    this.columns.set(junction, columns);
    return columns;
  }
}
