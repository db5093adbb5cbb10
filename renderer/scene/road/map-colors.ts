import { MathUtils } from "three";
import { RANK, type TileKind } from "../../../src/road/index.js";
import type { MapColors } from "../themes.js";

/** The layer of the ground that nothing covers. */
export const BARE_GROUND = 14;
/** The layers before this one are lanes and junctions. From it on they are covers, such as water or a car park. */
export const FIRST_COVER = 7;
/** A junction's surface has this layer, whatever it is made of. */
export const JUNCTION = 5;
/** A junction of a greater linear luminance is a pavement. */
export const PAVEMENT_LUMINANCE = 0.35;
export const PAVEMENT = 3;
/** The least width of a carriageway in CSS pixels, by `RANK`. */
export const LEAST_ROAD_PX = [2.6, 2.1, 1.5, 0.9, 0.55, 0.8] as const;
/** Over a whole region, lines that wide would fill it. They thin by a share, between these many metres to a pixel. */
export const THINNING = { share: 0.45, fromM: 5, toM: 25 } as const;

export const leastRoadPx = (rank: number, pixelM: number): number =>
  LEAST_ROAD_PX[rank]! * (1 - THINNING.share * MathUtils.smoothstep(pixelM, THINNING.fromM, THINNING.toM));

/**
 * From 0 close up to 1 where the view is a map, by the metres to a CSS pixel. A slanted view shows the houses' walls,
 * and stays a landscape for twice as long.
 */
export const farShareAt = (pixelM: number, elevation = Math.PI / 2): number =>
  MathUtils.smoothstep(pixelM * (0.5 + 0.5 * MathUtils.smoothstep(elevation, 1, 1.5)), 0.36, 0.56);

/** The layer that gives a vertex its map colour. `green` is its own colour's, from 0 to 1. */
export const materialLayer = (kind: TileKind, layer: number, green: number): number =>
  kind === "road" && layer === JUNCTION && green > PAVEMENT_LUMINANCE ? PAVEMENT : layer;

/**
 * A map's colour for each layer of a kind of tile, from close up or from afar. The mesh has a layer for each material
 * and cover, and for a far line its rank.
 */
export function layerColors(kind: TileKind, map: MapColors, isUrban: boolean, isFar: boolean): string[] {
  const asphalt = isFar ? map.roads[RANK.service] : map.asphalt;
  const ground = isUrban ? map.urbanGround : map.ruralGround;
  const all = (color: string) => new Array<string>(BARE_GROUND + 1).fill(color);
  if (kind === "far")
    return all(asphalt).map((other, rank) =>
      isFar ? (map.roads[rank] ?? other) : rank === RANK.rail ? map.ballast : other,
    );
  if (kind === "paint") return all(map.paint).with(1, map.structure);
  if (kind === "tree") return all(map.tree);
  if (kind === "structure" || kind === "furniture") return all(map.structure);
  if (kind !== "road" && kind !== "ground") return all(map.building);
  const verge = kind === "ground" ? map.grass : map.paved;
  return [
    ...[asphalt, map.cycleway, asphalt, map.pavement, asphalt, asphalt, map.ballast, verge],
    ...[map.water, map.wood, map.grass, map.paved, map.field, map.land, ground],
  ];
}
