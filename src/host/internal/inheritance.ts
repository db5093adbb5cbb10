import {
  type Appearance,
  addSlot,
  copyState,
  createColumns,
  describe,
  nameOfKey,
  type Scene,
  type VehicleDescription,
} from "../../protocol/index.js";
import type { Inheritance } from "../../simulator/index.js";

/** Some controllers' vehicles, described so that they look the same under another controller. */
export function inheritanceOf(scene: Scene, controllers: readonly string[]): Inheritance {
  const vehicles = createColumns<VehicleDescription>(scene.count);
  const descriptions = new Map<Appearance, VehicleDescription>();
  const names = new Set<string>();
  for (let slot = 0; slot < scene.count; slot++) {
    const appearance = scene.descriptions[slot]!;
    const { controller, definition, boundingBox, color, ghost } = appearance;
    if (!controllers.includes(controller) || ghost) continue;
    const description =
      descriptions.get(appearance) ?? describe({ type: definition, class: appearance.class, boundingBox, color });
    descriptions.set(appearance, description);
    const own = nameOfKey(scene.names[slot]!);
    const name = names.has(own) ? `${controller}:${own}` : own;
    names.add(name);
    copyState(scene, slot, vehicles, addSlot(vehicles, name, description));
  }
  return { vehicles, signals: scene.signals };
}
