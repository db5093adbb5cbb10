import type { Footprint } from "../api/index.js";
import { isActor, type Scene } from "../frame/index.js";
import { outlineOfSpots, type Spot } from "../road/index.js";

/** The run is looked at so many times, or fewer, so that about so many vehicles are read. */
const MOST_LOOKS = 24;
const MOST_READ = 120_000;
const MOST_SPOTS = 20_000;
const FEW_ACTORS = 12;
/** The outermost share of the traffic, on each side, may lie outside the picture. */
const TRIMMED = 0.015;
const MARGIN_M = 25;

/** Halves the gaps in turn, so that the first few already spread over the run: 1/2, 1/4, 3/4, 1/8… */
function shareOf(look: number): number {
  let share = 0;
  for (let bits = look + 1, weight = 0.5; bits > 0; bits >>= 1, weight /= 2) share += (bits & 1) * weight;
  return share;
}

/** Scenes spread over a run's time. */
export function* scenesOver(range: { start: number; end: number }, sceneAt: (time: number) => Scene): Iterable<Scene> {
  for (let look = 0, read = 0; look < MOST_LOOKS && read < MOST_READ; look++) {
    const scene = sceneAt(range.start + (range.end - range.start) * shareOf(look));
    read += scene.count;
    yield scene;
  }
}

/** Where the traffic of these scenes is. */
export function footprintOf(scenes: Iterable<Scene>): Footprint {
  const [road, rail]: [Spot[], Spot[]] = [[], []];
  const actors = new Set<string>();
  for (const { count, names, descriptions, x, y, z } of scenes) {
    for (let slot = 0; slot < count; slot++) {
      if (!isActor(descriptions[slot]!)) continue;
      if (actors.size <= FEW_ACTORS) actors.add(names[slot]!);
      (descriptions[slot]!.class === "train" ? rail : road).push([x[slot]!, y[slot]!, z[slot]!]);
    }
  }
  // Trains run far beyond a district's streets.
  const all = road.length > rail.length ? road : [...road, ...rail];
  const stride = Math.ceil(all.length / MOST_SPOTS);
  const isFew = actors.size <= FEW_ACTORS;
  const spots = all.filter((_, index) => index % stride === 0);
  return { outline: outlineOfSpots(spots, MARGIN_M, isFew ? 0 : TRIMMED), isFew };
}
