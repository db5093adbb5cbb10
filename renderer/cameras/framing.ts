import { Box3, Vector3 } from "three";
import type { Scene } from "../../src/frame/index.js";
import type { RoadMesh } from "../../src/road/index.js";
import type { Point } from "./view.js";

const DIRECTIONS = 24;
const MAX_SAMPLES = 50_000;
const TOWN_VERTICES = 500;
/** The margin around a road's outermost points. It also keeps a tiny road from filling the picture. */
const MARGIN_M = 8;
/** A stray is so many `times` as far from the middle as this `share` of the vehicles, and `leastM` at least. */
const STRAYS = { times: 8, share: 0.9, leastM: 500, samples: 1000 };

/** The points that a picture of a road must hold: the furthest in each direction. Its box's corners are mostly empty. */
export function outlineOfRoad({ bounds, tiles }: RoadMesh): Point[] {
  const threads = tiles.filter(({ kind }) => kind === "far");
  // In a town's net, one stray footpath must not push the carriageways aside.
  const isTown = threads.reduce((sum, { positions }) => sum + positions.length / 3, 0) > TOWN_VERTICES;
  const surfaces = isTown ? threads : tiles.filter(({ kind }) => kind === "road");
  const stride = Math.ceil(surfaces.reduce((sum, { positions }) => sum + positions.length / 3, 1) / MAX_SAMPLES);
  const samples: Point[] = [];
  for (const { positions, origin } of surfaces) {
    for (let at = 0; at < positions.length; at += 3 * stride) {
      const [x, y] = [positions[at]! + origin.x, positions[at + 1]! + origin.y];
      // The same tiles can hold scenery that reaches far beyond the lanes.
      const beyondM = Math.max(bounds.minX - x, x - bounds.maxX, bounds.minY - y, y - bounds.maxY);
      if (beyondM < MARGIN_M) samples.push([x, y, positions[at + 2]! + origin.z]);
    }
  }
  return Array.from({ length: DIRECTIONS }, (_, index) => {
    const [east, north] = [Math.cos((2 * Math.PI * index) / DIRECTIONS), Math.sin((2 * Math.PI * index) / DIRECTIONS)];
    const reach = (point: Point) => point[0] * east + point[1] * north;
    const start: Point = samples[0] ?? [bounds.minX, bounds.minY, bounds.minZ];
    const [x, y, z] = samples.reduce((best, point) => (reach(point) > reach(best) ? point : best), start);
    return [x + east * MARGIN_M, y + north * MARGIN_M, z];
  });
}

/** The slots of all but the few vehicles that lie far beyond the others, as a GPS fix at 0°, 0° does. */
export function withoutStrays({ count, x, y }: Scene): number[] {
  const slots = Array.from({ length: count }, (_, slot) => slot);
  if (count < 3) return slots;
  const step = Math.ceil(count / STRAYS.samples);
  const sampled = slots.filter((slot) => slot % step === 0);
  const quantile = (value: (slot: number) => number, share: number) =>
    Float64Array.from(sampled, value).sort()[Math.floor((sampled.length - 1) * share)]!;
  const [middleX, middleY] = [quantile((slot) => x[slot]!, 0.5), quantile((slot) => y[slot]!, 0.5)];
  const gap = (slot: number) => Math.hypot(x[slot]! - middleX, y[slot]! - middleY);
  const reach = Math.max(STRAYS.leastM, STRAYS.times * quantile(gap, STRAYS.share));
  return slots.filter((slot) => gap(slot) <= reach);
}

/** Points around the vehicles, with room for each on every side. There must be one at least. */
export function outlineOfVehicles(scene: Scene): Point[] {
  const bounds = new Box3();
  const point = new Vector3();
  let roomM = 0;
  for (const slot of withoutStrays(scene)) {
    bounds.expandByPoint(point.set(scene.x[slot]!, scene.y[slot]!, scene.z[slot]!));
    const { length, height } = scene.descriptions[slot]!.boundingBox;
    roomM = Math.max(roomM, 2 + length * 0.7, height * 1.5);
  }
  const { min, max } = bounds;
  return [min.x, max.x].flatMap((x) =>
    [min.y, max.y].flatMap((y) =>
      [-roomM, roomM].flatMap((by): Point[] => [
        [x + by, y, min.z],
        [x, y + by, min.z],
        [x, y, (by < 0 ? min.z : max.z) + by * 0.9],
      ]),
    ),
  );
}
