import { type HostState, type PhysicsStatus, towingName } from "../../../src/api/index.js";
import { nameOfKey, type Scene } from "../../../src/frame/index.js";
import { categoryColor, channelsOf, type Legend, UNKNOWN_COLOR } from "./coloring.js";

const COLORS = { full: categoryColor(4), light: categoryColor(0), kinematic: UNKNOWN_COLOR };

export const LEVELS_LEGEND: Legend = {
  title: "Physics",
  entries: Object.entries(COLORS).map(([label, color]) => ({ label, color })),
};

/** Of the internal simulator, or else of the user's car in another player's run. */
export function physicsOf(state: HostState | undefined): PhysicsStatus | undefined {
  const { running, driver } = state?.internal ?? {};
  return (running?.status ?? driver)?.physics;
}

/** Red, green and blue for each slot, by its level of detail. */
export function paintLevels(scene: Scene, status: PhysicsStatus | undefined): Uint8Array {
  const rgb = new Uint8Array(3 * scene.count);
  const [full, light, kinematic] = Object.values(COLORS).map(channelsOf);
  const byName = new Map([
    ...(status?.full ?? []).map((name) => [name, full] as const),
    ...(status?.light ?? []).map((name) => [name, light] as const),
  ]);
  for (let slot = 0; slot < scene.count; slot++)
    rgb.set(byName.get(towingName(nameOfKey(scene.names[slot]!))) ?? kinematic!, 3 * slot);
  return rgb;
}
