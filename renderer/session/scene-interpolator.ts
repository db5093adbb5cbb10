import { type Appearance, createColumns, Motion, type Scene, slotFinder } from "../../src/frame/index.js";
import { emptyScene } from "../scene/index.js";

/** The scene at any time between two that the host sent. */
export class SceneInterpolator {
  private readonly motion = new Motion();
  private between = emptyScene();
  private fitted: { from: Scene; to: Scene } | undefined;

  /** Between the two, the result is the same object each time. */
  at(from: Scene, to: Scene | undefined, time: number): Scene {
    if (!to || time <= from.time) return from;
    if (time >= to.time) return to;
    if (this.fitted?.from !== from || this.fitted.to !== to) this.fit(from, to);
    this.motion.evaluate(time, this.between);
    this.between.time = time;
    return this.between;
  }

  private fit(from: Scene, to: Scene): void {
    const { motion } = this;
    const { count, names, descriptions, attributes, signals, signalsOf, shapes, inspected } = from;
    const slotInTo = slotFinder(to);
    motion.clear();
    for (let slot = 0; slot < count; slot++) {
      const toSlot = names === to.names ? slot : slotInTo(names[slot]!);
      if (toSlot < 0) motion.hold(from, slot);
      else motion.move(from, slot, from.time, to, toSlot, to.time);
    }
    if (this.between.x.length < count) this.between = { ...this.between, ...createColumns<Appearance>(2 * count) };
    Object.assign(this.between, { count, names, descriptions, attributes, signals, signalsOf, shapes, inspected });
    this.fitted = { from, to };
  }
}
