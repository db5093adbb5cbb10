import { INTERNAL } from "../../api/index.js";
import {
  type Appearance,
  addSlot,
  copyState,
  createColumns,
  describe,
  nameOfKey,
  type Scene,
  type VehicleDescription,
} from "../../frame/index.js";
import type { Inheritance } from "../../simulator/index.js";
import type { Episode } from "../../timeline/index.js";
import type { Run } from "../runs/run.js";
import type { Job } from "./messages.js";

/** Some controllers' vehicles, described so that they look the same under another controller. */
function inheritanceOf(scene: Scene, controllers: readonly string[]): Inheritance {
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

/** Where some players, and the internal simulator itself, left off. With no vehicles left, there is nothing to inherit. */
export function lastSceneOf(
  run: Run,
  controllers: readonly string[],
  stepS: number,
): Pick<Job, "startS" | "inheritance"> {
  const time = run.timeline.range?.end ?? 0;
  const ownTimeOf = (episode: Episode) => (Number.isFinite(episode.supersededAt) ? episode.supersededAt : episode.end);
  const inheritance = inheritanceOf(run.scenes.build({ time, ownTimeOf }, false), [...controllers, INTERNAL]);
  return { startS: time + stepS, inheritance: inheritance.vehicles.count > 0 ? inheritance : undefined };
}
