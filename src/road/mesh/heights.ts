import { BoxIndex, boxOf, type Triangle, topAt } from "../triangles.js";
import type { MeshTile, RoadMesh } from "./road-mesh.js";

function indexTile({ origin, positions, indices }: MeshTile): BoxIndex<Triangle> {
  const corner = (i: number) => {
    const at = 3 * indices[i]!;
    return { x: origin.x + positions[at]!, y: origin.y + positions[at + 1]!, z: origin.z + positions[at + 2]! };
  };
  const triangle = (_: unknown, i: number): Triangle => [corner(3 * i), corner(3 * i + 1), corner(3 * i + 2)];
  return new BoxIndex(Array.from({ length: indices.length / 3 }, triangle), boxOf);
}

function covers({ origin, positions }: MeshTile): (x: number, y: number) => boolean {
  let reach = 0;
  for (const value of positions) reach = Math.max(reach, Math.abs(value));
  return (x, y) => Math.abs(x - origin.x) <= reach && Math.abs(y - origin.y) <= reach;
}

export const isLevel = ({ bounds, groundZ }: RoadMesh): boolean => bounds.maxZ - groundZ < 0.1;

/** Returns a function from a place to the height of the topmost road or ground there. */
export function meshHeights(mesh: RoadMesh): (x: number, y: number) => number {
  if (isLevel(mesh)) return () => mesh.bounds.maxZ;
  const tiles = mesh.tiles
    .filter(({ kind }) => kind === "ground" || kind === "road")
    .map((tile) => ({ tile, covers: covers(tile), index: undefined as BoxIndex<Triangle> | undefined }));
  return (x, y) => {
    const heights = tiles.flatMap((entry) => {
      if (!entry.covers(x, y)) return [];
      entry.index ??= indexTile(entry.tile);
      return topAt(entry.index, x, y) ?? [];
    });
    return heights.length > 0 ? Math.max(...heights) : mesh.groundZ;
  };
}
