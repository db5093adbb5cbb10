import type { Appearance, Scene } from "../../../src/frame/index.js";

/** Floats for each slot in `AppearanceCache.shapes`: length, width, height, 0xrrggbb, apparent size, and culling radius. */
export const SHAPE_FLOATS = 6;

/** Each slot's size and colour in a flat array, which is rebuilt only when the fleet changes. */
export class AppearanceCache {
  shapes = new Float32Array(0);
  /** 1 for each slot that has the built-in drone, which has a shape of its own from afar. */
  isDrone = new Uint8Array(0);
  private readonly known = new WeakMap<Appearance, Float32Array>();
  private readonly appearances: Appearance[] = [];
  private readonly slots = new Map<string, number>();
  private descriptions: Appearance[] | undefined;
  private count = 0;

  constructor(private readonly onNewAppearance: (appearance: Appearance) => void) {}

  update({ descriptions, count }: Scene): void {
    if (descriptions === this.descriptions && count === this.count) return;
    this.descriptions = descriptions;
    this.count = count;
    if (this.shapes.length < count * SHAPE_FLOATS) {
      this.shapes = new Float32Array(count * SHAPE_FLOATS * 2);
      this.isDrone = new Uint8Array(count * 2);
      this.appearances.length = 0;
    }
    const { shapes, isDrone, appearances } = this;
    for (let slot = 0; slot < count; slot++) {
      const appearance = descriptions[slot]!;
      if (appearances[slot] === appearance) continue;
      appearances[slot] = appearance;
      isDrone[slot] = Number(appearance.asset === "drone");
      const shape = this.known.get(appearance) ?? this.computeShape(appearance);
      for (let index = 0; index < SHAPE_FLOATS; index++) shapes[slot * SHAPE_FLOATS + index] = shape[index]!;
    }
  }

  /** The slot of a vehicle, or -1. Quick for the few keys that are asked for in every frame. */
  slotOf(scene: Scene, key: string | undefined): number {
    if (key === undefined) return -1;
    let slot = this.slots.get(key) ?? -1;
    if (scene.names[slot] !== key) {
      slot = scene.names.indexOf(key);
      if (this.slots.size > 16) this.slots.clear();
      this.slots.set(key, slot);
    }
    return slot < scene.count ? slot : -1;
  }

  private computeShape(appearance: Appearance): Float32Array {
    const { length, width, height } = appearance.boundingBox;
    // About a car's length. Going by length alone would give buses their detail too early, and people too late.
    const apparentM = Math.max(2 * Math.cbrt(length * width * height), height * 1.5, length / 3);
    // Wide enough that a vehicle just out of view still throws its shadow in.
    const radiusM = Math.hypot(length, width) / 2 + height * 1.5;
    const color = Number.parseInt(appearance.color.slice(1), 16);
    const shape = Float32Array.of(length, width, height, color, apparentM, radiusM);
    this.known.set(appearance, shape);
    this.onNewAppearance(appearance);
    return shape;
  }
}
