import {
  type Appearance,
  copyAttributes,
  copyState,
  createColumns,
  type Scene,
  wholeKey,
} from "../../../src/frame/index.js";
import { emptyScene } from "../../scene/index.js";

/** Leaves out some of a scene's vehicles. That comes after interpolation, so that one that goes does not stop first. */
export class SceneFilter {
  private kept = emptyScene();
  private slots: number[] = [];
  private keptFrom: Pick<Scene, "names" | "descriptions" | "attributes"> | undefined;

  /** The same object each time. The vehicle with the key `always` stays in any case. */
  apply(scene: Scene, holds: (slot: number) => boolean, always?: string): Scene {
    const { names, descriptions, attributes, time, signals, signalsOf, shapes } = scene;
    const slots: number[] = [];
    for (let slot = 0; slot < scene.count; slot++)
      if (holds(slot) || (always !== undefined && names[slot]!.startsWith(always) && wholeKey(names[slot]!) === always))
        slots.push(slot);
    const { keptFrom } = this;
    const isSame =
      keptFrom?.names === names &&
      keptFrom.descriptions === descriptions &&
      keptFrom.attributes === attributes &&
      slots.length === this.slots.length &&
      slots.every((slot, at) => slot === this.slots[at]);
    // The stage keeps what it knows of a fleet for as long as these lists are the same ones.
    if (!isSame) {
      this.kept = { ...this.kept, ...createColumns<Appearance>(slots.length), count: slots.length };
      this.kept.names = slots.map((slot) => names[slot]!);
      this.kept.descriptions = slots.map((slot) => descriptions[slot]!);
      for (const [at, slot] of slots.entries()) copyAttributes(scene, slot, this.kept, at);
      [this.slots, this.keptFrom] = [slots, { names, descriptions, attributes }];
    }
    for (let at = 0; at < slots.length; at++) copyState(scene, slots[at]!, this.kept, at);
    return Object.assign(this.kept, { time, signals, signalsOf, shapes });
  }
}
