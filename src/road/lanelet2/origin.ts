import { InputError, median } from "../../frame/index.js";
import { decodeHead, decodeText } from "../../text/index.js";
import type { Point, Projection } from "../network.js";
import { lonLatToRoad, NO_PROJECTION } from "../projection.js";

/** WGS 84 degrees. */
export type Origin = readonly [lat: number, lon: number];
type Pair = readonly [number, number];

/** It has degrees, Autoware's `local_x` and `local_y`, or both. */
export interface MapNode {
  readonly id: string;
  readonly lonLat?: Pair;
  readonly local?: Pair;
  readonly z: number | undefined;
}

const STATED = /^<\?roadstage origin="([^,"]+),([^,"]+)"\?>/;
/** Degrees. Only open sea lies this near to 0°, 0°, so such a map was made around that origin, as INTERACTION's are. */
const NULL_ISLAND = 1;
// In metres.
const ORIGIN_GRID = 100;
const LOCAL_TOLERANCE = 0.5;
const FURTHEST_NODE = 500_000;

/**
 * A Lanelet2 map does not hold its origin. This writes it in, as a processing instruction in place of the XML
 * declaration, so that it goes wherever the bytes go: into a recording, and over MQTT.
 */
export function withOrigin(bytes: Uint8Array, origin: Origin): Uint8Array {
  const text = decodeText(bytes)
    .replace(STATED, "")
    .replace(/<\?xml\s[^>]*\?>/, "");
  return new TextEncoder().encode(`<?roadstage origin="${origin}"?>${text}`);
}

export function originIn(bytes: Uint8Array): Origin | undefined {
  const found = STATED.exec(decodeHead(bytes.subarray(0, 200)));
  return found ? [Number(found[1]), Number(found[2])] : undefined;
}

/** The UTM zone of a place, with 0, 0 at that place, as Lanelet2's `UtmProjector` has it. */
function utmAround([lat, lon]: Origin): Projection {
  const isSouthWestNorway = lat >= 56 && lat < 64 && lon >= 3 && lon < 12;
  const zone = isSouthWestNorway ? 32 : (Math.floor((lon + 180) / 6) % 60) + 1;
  const proj = `+proj=utm +zone=${zone}${lat < 0 ? " +south" : ""} +datum=WGS84 +units=m +no_defs`;
  const [x, y] = lonLatToRoad({ projection: { ...NO_PROJECTION, proj } })?.(lon, lat) ?? [0, 0];
  return { proj, offset: { x, y, z: 0 }, heading: 0 };
}

const shifted = (projection: Projection, [east, north]: Pair): Projection => ({
  ...projection,
  offset: { x: projection.offset.x + east, y: projection.offset.y + north, z: 0 },
});

const middleOf = (places: readonly Pair[]): Origin => [
  median(places.map(([, lat]) => lat)),
  median(places.map(([lon]) => lon)),
];

/** With no origin: round UTM coordinates south-west of the map. */
function defaultProjection(places: readonly Pair[]): Projection {
  const middle = middleOf(places);
  if (middle.every((degrees) => Math.abs(degrees) < NULL_ISLAND)) return utmAround([0, 0]);
  const utm = { ...utmAround(middle), offset: NO_PROJECTION.offset };
  const project = lonLatToRoad({ projection: utm })!;
  const projected = places.map((place) => project(...place));
  const corner = (axis: 0 | 1) =>
    Math.floor(projected.reduce((least, at) => Math.min(least, at[axis]), 1e9) / ORIGIN_GRID) * ORIGIN_GRID;
  return shifted(utm, [corner(0), corner(1)]);
}

/** Autoware's local metres are mostly UTM less a corner of the MGRS grid. The nodes' degrees tell whether they are. */
function projectionOfLocal(nodes: readonly MapNode[]): Projection {
  if (!nodes.every(({ lonLat }) => lonLat)) return NO_PROJECTION;
  const utm = utmAround(middleOf(nodes.map(({ lonLat }) => lonLat!)));
  const project = lonLatToRoad({ projection: utm })!;
  const shifts = nodes.map(({ lonLat, local }) => project(...lonLat!).map((value, axis) => value - local![axis]!));
  const [east, north] = [median(shifts.map(([x]) => x!)), median(shifts.map(([, y]) => y!))];
  const misfit = median(shifts.map(([x, y]) => Math.hypot(x! - east, y! - north)));
  return misfit < LOCAL_TOLERANCE ? shifted(utm, [east, north]) : NO_PROJECTION;
}

/** The nodes in the road's metres, by id. One that has no place in them is left out. */
export function placeNodes(
  nodes: readonly MapNode[],
  origin: Origin | undefined,
): { points: Map<string, Point>; projection: Projection } {
  const locals = nodes.filter(({ local }) => local);
  const places = nodes.flatMap(({ lonLat }) => (lonLat ? [lonLat] : []));
  const isLocal = places.length < nodes.length || (!origin && locals.length > nodes.length / 2);
  const projection = origin ? utmAround(origin) : isLocal ? projectionOfLocal(locals) : defaultProjection(places);
  const project = lonLatToRoad({ projection });
  if (origin && !isLocal) {
    const [lat, lon] = middleOf(places);
    if (!(Math.hypot(...(project?.(lon, lat) ?? [Number.NaN])) < FURTHEST_NODE)) {
      const near = `${lat.toFixed(4)},${lon.toFixed(4)}`;
      throw new InputError(
        `the origin ${origin} is over ${FURTHEST_NODE / 1000} km from the map, which lies at ${near} (latitude first)`,
      );
    }
  }
  const points = new Map<string, Point>();
  for (const { id, lonLat, local, z = 0 } of nodes) {
    const [x, y] = (isLocal && local) || (lonLat && project?.(...lonLat)) || [Number.NaN, Number.NaN];
    if (Number.isFinite(x + y)) points.set(id, { x, y, z });
  }
  return { points, projection };
}
