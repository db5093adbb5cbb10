import type { Fit } from "../../models/index.js";

/**
 * Changes the three scales at `at`, which stretch a model to its box, so that people keep their proportions. They go by
 * the box's height, since its length may be a stride or a chest. A rider grows beyond life size only if the machine
 * still fits the length.
 */
export function fitScale(data: Float32Array, at: number, fit: Fit): void {
  if (fit === "box") return;
  const byHeight = data[at + 2]!;
  data.fill(fit === "person" ? byHeight : Math.min(byHeight, Math.max(1, data[at]!)), at, at + 3);
}
