import type { View } from "../../src/api/index.js";
import { nameOfKey, type Scene } from "../../src/frame/index.js";

const MOST_ACTORS = 20;
const DISTANCE_M = { least: 38, most: 110 };
/** From behind and a little to the left, in radians. */
const ANGLES = { azimuthFromHeading: -0.42, elevation: 0.4 };

/**
 * For a scenario of a few actors, whom the camera follows and from where: Ego, or else the first actor, as in esmini.
 * Far enough out that the others near it are in the picture.
 */
export function openingView(scene: Scene, isScenario: boolean): { follow: string; view: View } | undefined {
  const slots = Array.from({ length: Math.min(scene.count, MOST_ACTORS * 10) }, (_, slot) => slot);
  const actors = slots.filter(
    (slot) => !scene.descriptions[slot]!.ghost && scene.descriptions[slot]!.class !== "other",
  );
  const named = (pattern: RegExp) => actors.find((slot) => pattern.test(nameOfKey(scene.names[slot]!)));
  const ego = named(/^ego$/i) ?? (isScenario ? (named(/^ego/i) ?? actors[0]) : undefined);
  if (ego === undefined || actors.length > MOST_ACTORS) return undefined;
  const [x, y, z] = [scene.x[ego]!, scene.y[ego]!, scene.z[ego]!];
  const farthestM = Math.max(...actors.map((slot) => Math.hypot(scene.x[slot]! - x, scene.y[slot]! - y)));
  return {
    follow: scene.names[ego]!,
    view: {
      mode: "overview",
      target: [x, y, z],
      distance: Math.min(DISTANCE_M.most, Math.max(DISTANCE_M.least, 1.3 * farthestM)),
      azimuth: (scene.heading[ego]! || 0) + ANGLES.azimuthFromHeading,
      elevation: ANGLES.elevation,
    },
  };
}
