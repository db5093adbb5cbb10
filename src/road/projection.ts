import proj4 from "proj4";
import type { Projection, RoadNetwork } from "./network.js";

export type PointMap = (x: number, y: number) => [number, number];

export const NO_PROJECTION: Projection = { proj: undefined, offset: { x: 0, y: 0, z: 0 }, heading: 0 };

/** Undefined if proj4 cannot use the string. */
function converter(proj: string | undefined): { forward: PointMap; inverse: PointMap } | undefined {
  if (!proj) return undefined;
  try {
    // Geoid grids only concern heights, and are files that we do not have.
    const plain = proj.replace(/\+geoidgrids=\S+/, "").trim();
    // CARLA's maps give an origin and no projection, and mean a transverse Mercator.
    const convert = proj4("WGS84", /^\+(?!.*(proj|init)=)/s.test(plain) ? `+proj=tmerc ${plain}` : plain);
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

export interface RoadTransform {
  readonly point: PointMap;
  /** Add to a heading, in radians. Between two projections it is exact at the middle of the first road. */
  readonly turn: number;
  /** Add to z. */
  readonly rise: number;
}

/** From one road's coordinates to another's. Unless both name a projection, they are taken to share one. */
export function roadToRoad(
  from: Pick<RoadNetwork, "projection" | "bounds">,
  to: Pick<RoadNetwork, "projection">,
): RoadTransform {
  const [project, toRoad] = [toProjected(from.projection), fromProjected(to.projection)];
  const [source, target] = [converter(from.projection.proj), converter(to.projection.proj)];
  const point: PointMap =
    source && target && from.projection.proj !== to.projection.proj
      ? (x, y) => toRoad(...target.forward(...source.inverse(...project(x, y))))
      : (x, y) => toRoad(...project(x, y));
  const [x, y] = [(from.bounds.minX + from.bounds.maxX) / 2, (from.bounds.minY + from.bounds.maxY) / 2];
  const [middle, east] = [point(x, y), point(x + 10, y)];
  const turn = Math.atan2(east[1] - middle[1], east[0] - middle[0]);
  return { point, turn, rise: from.projection.offset.z - to.projection.offset.z };
}

/** From the metres of the UTM zone that holds this place. */
export function utmToLonLat(lat: number, lon: number): PointMap {
  const zone = proj4(`+proj=utm +zone=${Math.floor(lon / 6) + 31}${lat < 0 ? " +south" : ""} +datum=WGS84`);
  return (x, y) => zone.inverse<[number, number]>([x, y]);
}
