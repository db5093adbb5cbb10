import proj4 from "proj4";
import { proj4Definition } from "./geo-reference.js";
import type { Bounds, Projection, RoadNetwork } from "./network.js";

export type PointMap = (x: number, y: number) => [number, number];

export const NO_PROJECTION: Projection = { proj: undefined, offset: { x: 0, y: 0, z: 0 }, heading: 0 };

/** Undefined if proj4 cannot use the string. */
function converter(proj: string | undefined): { forward: PointMap; inverse: PointMap } | undefined {
  const definition = proj && proj4Definition(proj);
  if (!definition) return undefined;
  try {
    const convert = proj4("WGS84", definition);
    return { forward: (x, y) => convert.forward([x, y]), inverse: (x, y) => convert.inverse([x, y]) };
  } catch {
    return undefined;
  }
}

function toProjected({ offset, heading }: Projection): PointMap {
  const [cos, sin] = [Math.cos(heading), Math.sin(heading)];
  return (x, y) => [x * cos - y * sin + offset.x, x * sin + y * cos + offset.y];
}

function fromProjected({ offset, heading }: Projection): PointMap {
  const [cos, sin] = [Math.cos(heading), Math.sin(heading)];
  return (x, y) => [(x - offset.x) * cos + (y - offset.y) * sin, (y - offset.y) * cos - (x - offset.x) * sin];
}

/** From WGS 84 degrees to road coordinates. Undefined if the road has no usable projection. */
export function lonLatToRoad({ projection }: Pick<RoadNetwork, "projection">): PointMap | undefined {
  const convert = converter(projection.proj);
  const toRoad = fromProjected(projection);
  return convert && ((lon, lat) => toRoad(...convert.forward(lon, lat)));
}

/** The other way. */
export function roadToLonLat({ projection }: Pick<RoadNetwork, "projection">): PointMap | undefined {
  const convert = converter(projection.proj);
  const project = toProjected(projection);
  return convert && ((x, y) => convert.inverse(...project(x, y)));
}

/** Metres east and north of a place. */
export const localPlane = (lat: number, lon: number): Projection => ({
  ...NO_PROJECTION,
  proj: `+proj=tmerc +lat_0=${lat} +lon_0=${lon} +ellps=WGS84`,
});

/**
 * The ways to read a road's offset, the standard's first. `netconvert --opendrive-output` may write it with the sign
 * of SUMO's `netOffset`, and no header says so.
 */
export function offsetReadings<Road extends Pick<RoadNetwork, "projection"> & { format?: string }>(road: Road): Road[] {
  const { x, y, z } = road.projection.offset;
  if (road.format !== "opendrive" || (x === 0 && y === 0)) return [road];
  return [road, { ...road, projection: { ...road.projection, offset: { x: -x, y: -y, z } } }];
}

const middleOf = ({ minX, minY, maxX, maxY }: Bounds): [number, number] => [(minX + maxX) / 2, (minY + maxY) / 2];

/** Metres from a point to a box, seen from above. Infinite for a point that is nowhere. */
export function gapTo({ minX, minY, maxX, maxY }: Bounds, [x, y]: readonly [number, number]): number {
  const gap = Math.hypot(Math.max(0, minX - x, x - maxX), Math.max(0, minY - y, y - maxY));
  return Number.isNaN(gap) ? Number.POSITIVE_INFINITY : gap;
}

export interface RoadTransform {
  readonly point: PointMap;
  /** Add to a heading, in radians. Between two projections it is exact at the middle of the first road. */
  readonly turn: number;
  /** Add to z. */
  readonly rise: number;
}

type Placed = Pick<RoadNetwork, "projection" | "bounds"> & { format?: string };

/**
 * From one road's coordinates to another's. Unless both name a projection, they are taken to share one. An offset is
 * read with the other sign where only that lays the two roads on each other.
 */
export function roadToRoad(from: Placed, to: Placed): RoadTransform {
  const transforms = offsetReadings(from).flatMap((source) =>
    offsetReadings(to).map((target) => transformBetween(source, target)),
  );
  const gaps = transforms.map(({ point }) => gapTo(to.bounds, point(...middleOf(from.bounds))));
  const size = Math.hypot(from.bounds.maxX - from.bounds.minX, from.bounds.maxY - from.bounds.minY);
  return transforms[gaps.findIndex((gap) => gap <= size / 2 && gap < gaps[0]! / 2)] ?? transforms[0]!;
}

function transformBetween(from: Placed, to: Placed): RoadTransform {
  const [project, toRoad] = [toProjected(from.projection), fromProjected(to.projection)];
  const [source, target] = [converter(from.projection.proj), converter(to.projection.proj)];
  const point: PointMap =
    source && target && from.projection.proj !== to.projection.proj
      ? (x, y) => toRoad(...target.forward(...source.inverse(...project(x, y))))
      : (x, y) => toRoad(...project(x, y));
  const [x, y] = middleOf(from.bounds);
  const [middle, east] = [point(x, y), point(x + 10, y)];
  const turn = Math.atan2(east[1] - middle[1], east[0] - middle[0]);
  return { point, turn, rise: from.projection.offset.z - to.projection.offset.z };
}

/** Of the UTM zone that holds this place. */
export const utmDefinition = (lat: number, lon: number): string =>
  `+proj=utm +zone=${Math.floor(lon / 6) + 31}${lat < 0 ? " +south" : ""} +datum=WGS84`;

/** From the metres of the UTM zone that holds this place. */
export function utmToLonLat(lat: number, lon: number): PointMap {
  const zone = proj4(utmDefinition(lat, lon));
  return (x, y) => zone.inverse<[number, number]>([x, y]);
}
