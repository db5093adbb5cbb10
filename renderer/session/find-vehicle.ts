import { nameOfKey, type Scene, wholeKey } from "../../src/frame/index.js";

/** The keys of a scene's vehicles, without their trailers and carriages. */
export function vehicleKeys({ names, count }: Scene): string[] {
  return names.slice(0, count).filter((key) => wholeKey(key) === key);
}

/** By its name, or by that after its controller or its run's label and a slash. Two runs may each have the name. */
export function findVehicles(
  scene: Scene,
  named: string,
  labelOf: (controller: string) => string,
): { key: string; controller: string }[] {
  const all = scene.names
    .slice(0, scene.count)
    .flatMap((key, slot) => (wholeKey(key) === key ? { key, controller: scene.descriptions[slot]!.controller } : []));
  const byName = all.filter(({ key }) => nameOfKey(key) === named);
  if (byName.length > 0) return byName;
  return all.filter(({ key, controller }) =>
    [controller, labelOf(controller)].some((owner) => `${owner}/${nameOfKey(key)}` === named),
  );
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
