import { Box3, Vector3 } from "three";
import { isActor, type Scene } from "../../src/frame/index.js";
import { type MeshTile, outlineOfSpots, RANK, type RoadMesh, type TileKind } from "../../src/road/index.js";
import type { Angles, Point } from "./view.js";

const ACTORS_ROOM_M = 7;
const MAX_SAMPLES = 10_000;
const TOWN_VERTICES = 500;
/** The margin around a road's outermost points. It also keeps a tiny road from filling the picture. */
const MARGIN_M = 8;
/** A stray is so many `times` as far from the middle as this `share` of the vehicles, and `leastM` at least. */
const STRAYS = { times: 8, share: 0.9, leastM: 500, samples: 1000 };

/** Of a town's streets, this share is left out on each side: the roads that trail off into the country. */
const TRIMMED_STREETS = 0.02;

function samplesOf({ bounds }: RoadMesh, tiles: readonly MeshTile[], isWanted = (_layer: number) => true): Point[] {
  const stride = Math.ceil(tiles.reduce((sum, { layers }) => sum + layers.length, 1) / MAX_SAMPLES);
  const samples: Point[] = [];
  for (const { positions, layers, origin } of tiles) {
    for (let at = 0; at < layers.length; at += stride) {
      const [x, y] = [positions[3 * at]! + origin.x, positions[3 * at + 1]! + origin.y];
      // The same tiles can hold scenery that reaches far beyond the lanes.
      const beyondM = Math.max(bounds.minX - x, x - bounds.maxX, bounds.minY - y, y - bounds.maxY);
      if (beyondM < MARGIN_M && isWanted(layers[at]!)) samples.push([x, y, positions[3 * at + 2]! + origin.z]);
    }
  }
  return samples;
}

const tilesOf = ({ tiles }: RoadMesh, kind: TileKind) => tiles.filter((tile) => tile.kind === kind);

/** The points that a picture of the whole road must hold. Its box's corners are mostly empty. */
export function outlineOfRoad(mesh: RoadMesh): Point[] {
  const lines = samplesOf(mesh, tilesOf(mesh, "far"));
  // In a town's net, one stray footpath must not push the carriageways aside.
  const samples = lines.length > TOWN_VERTICES ? lines : samplesOf(mesh, tilesOf(mesh, "road"));
  const { minX, minY, minZ } = mesh.bounds;
  return outlineOfSpots(samples.length > 0 ? samples : [[minX, minY, minZ]], MARGIN_M);
}

/** Where a town's traffic is likely to be, before any is known: its streets, and not its railways. */
export function outlineOfStreets(mesh: RoadMesh): Point[] {
  const streets = samplesOf(mesh, tilesOf(mesh, "far"), (rank) => rank < RANK.rail);
  return streets.length > TOWN_VERTICES ? outlineOfSpots(streets, 3 * MARGIN_M, TRIMMED_STREETS) : outlineOfRoad(mesh);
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

/** Points around each of a scenario's few actors, with room for its road. Empty with none. */
export function outlineOfActors(scene: Scene): Point[] {
  return withoutStrays(scene).flatMap((slot) => {
    const [x, y, z, appearance] = [scene.x[slot]!, scene.y[slot]!, scene.z[slot]!, scene.descriptions[slot]!];
    const roomM = ACTORS_ROOM_M + appearance.boundingBox.length / 2;
    const around = [-roomM, roomM].flatMap((by): Point[] => [
      [x + by, y, z],
      [x, y + by, z],
    ]);
    return isActor(appearance) ? [...around, [x, y, z + appearance.boundingBox.height + 2] as Point] : [];
  });
}

/** From behind and to one side of the first actor, and low, so that a line of them along a road fills the picture. */
export function behindFirstActor({ descriptions, heading, count }: Scene): Angles {
  return { azimuth: (heading[descriptions.slice(0, count).findIndex(isActor)] || 0) - 0.45, elevation: 0.36 };
}
