import { nameOfKey, type Scene, wholeKey } from "../../src/frame/index.js";

/** The keys of a scene's vehicles, without their trailers and carriages. */
export function vehicleKeys({ names, count }: Scene): string[] {
  return names.slice(0, count).filter((key) => wholeKey(key) === key);
}

/** By its name, or by `controller/name`. */
export function findVehicle(scene: Scene, named: string): string | undefined {
  const { names, descriptions, count } = scene;
  const keys = names.slice(0, count);
  const found =
    keys.find((key) => nameOfKey(key) === named) ??
    keys.find((key, slot) => `${descriptions[slot]!.controller}/${nameOfKey(key)}` === named);
  return found && wholeKey(found);
}

/** The vehicle for a camera that needs one: near this point, and if possible one that drives. */
export function vehicleNear(scene: Scene, [x, y]: readonly [number, number, number]): string | undefined {
  let [nearest, least] = [-1, Number.POSITIVE_INFINITY];
  for (let slot = 0; slot < scene.count; slot++) {
    const { class: vehicleClass, ghost } = scene.descriptions[slot]!;
    const isOdd = ghost || ["pedestrian", "trailer", "other"].includes(vehicleClass);
    const distance = Math.hypot(scene.x[slot]! - x, scene.y[slot]! - y) + (isOdd ? 1e9 : 0);
    if (distance < least) [nearest, least] = [slot, distance];
  }
  return nearest < 0 ? undefined : wholeKey(scene.names[nearest]!);
}
