import { type Frame, type ReadItem, setAttribute } from "../../frame/index.js";
import {
  localPlane,
  lonLatToRoad,
  type PointMap,
  type RoadNetwork,
  RoadSurface,
  utmToLonLat,
} from "../../road/index.js";
import type { ReadContext } from "../context.js";
import type { Column } from "./columns.js";
import type { Meta } from "./meta-files.js";

/** A data set's origin counts as on a road's map within so many metres of it. */
const NEAR_M = 500;

function moved(frame: Frame, map: PointMap): void {
  for (let slot = 0; slot < frame.count; slot++) [frame.x[slot], frame.y[slot]] = map(frame.x[slot]!, frame.y[slot]!);
}

/** From a recording's own metres to those of a road that has a projection and covers the place. */
export function fromUtmOrigin(
  { x, y, lat, lon }: NonNullable<Meta["utmOrigin"]>,
  road: RoadNetwork,
): PointMap | undefined {
  const [toLonLat, toRoad] = [utmToLonLat(lat, lon), lonLatToRoad(road)];
  if (!toRoad) return undefined;
  const map: PointMap = (east, north) => toRoad(...toLonLat(x + east, y + north));
  const [[atX, atY], { minX, minY, maxX, maxY }] = [map(0, 0), road.bounds];
  return Math.max(minX - atX, atX - maxX, minY - atY, atY - maxY) < NEAR_M ? map : undefined;
}

export async function* byUtmOrigin(
  items: AsyncIterable<ReadItem>,
  origin: NonNullable<Meta["utmOrigin"]>,
  context: ReadContext,
): AsyncIterable<ReadItem> {
  const road = await context.road();
  const map = road && fromUtmOrigin(origin, road);
  for await (const item of items) {
    if (map && item.kind === "frame") moved(item.frame, map);
    yield item;
  }
}

/** Longitude and latitude with no road, as metres east and north of the origin, which is by default the first point. */
export async function* onLocalPlane(
  items: AsyncIterable<ReadItem>,
  { origin, plane = {} }: ReadContext,
): AsyncIterable<ReadItem> {
  let map: PointMap | undefined;
  for await (const item of items) {
    if (item.kind === "frame" && item.frame.count > 0) {
      plane.origin ??= [item.frame.y[0]!, item.frame.x[0]!];
      map ??= lonLatToRoad({ projection: localPlane(...(origin ?? plane.origin)) })!;
      moved(item.frame, map);
    }
    yield item;
  }
}

/** That of a road within some 60 m, the nearest first. */
function heightBeside(surface: RoadSurface, x: number, y: number): number | undefined {
  for (let metres = 2; metres <= 64; metres *= Math.SQRT2)
    for (let turn = 0; turn < 2 * Math.PI; turn += Math.PI / 6) {
      const found = surface.sample(x + metres * Math.cos(turn), y + metres * Math.sin(turn));
      if (found) return found.z;
    }
  return undefined;
}

/**
 * A data set has no heights. A receiver's height is above the sea or the ellipsoid, and off by metres. So a vehicle is set on the road, or else at
 * the height where it last was on one, and its own height becomes an attribute. A drone keeps it.
 */
export async function* onTheGround(
  items: AsyncIterable<ReadItem>,
  height: Column | undefined,
  road: RoadNetwork | undefined,
): AsyncIterable<ReadItem> {
  const surface = road && road.bounds.maxZ > road.bounds.minZ ? new RoadSurface(road) : undefined;
  const last = new Map<string, number>();
  for await (const item of items) {
    for (let slot = 0; item.kind === "frame" && slot < item.frame.count; slot++) {
      const { names, descriptions, x, y, z, heading } = item.frame;
      if (descriptions[slot]!.class === "drone") continue;
      if (height && z[slot]) setAttribute(item.frame, height.title, slot, z[slot]);
      const before = last.get(names[slot]!);
      const facing = Number.isNaN(heading[slot]) ? undefined : heading[slot];
      const onRoad = surface?.sample(x[slot]!, y[slot]!, before ?? (height && z[slot]), facing)?.z;
      z[slot] = onRoad ?? before ?? (surface && heightBeside(surface, x[slot]!, y[slot]!)) ?? road?.bounds.minZ ?? 0;
      if (surface) last.set(names[slot]!, z[slot]!);
    }
    yield item;
  }
}
