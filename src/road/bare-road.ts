import * as z from "zod";
import { InputError } from "../frame/index.js";
import { decodeText } from "../text/index.js";
import { roadFromBoundaries } from "./boundaries.js";
import type { Junction, Point, RoadNetwork } from "./network.js";
import { between, distance, pointsOf, polylineOf, withoutRepeats } from "./polyline.js";

const FORMAT = "roadstage-boundaries";
const START = `{"format":"${FORMAT}"`;
/** How far a junction reaches under its roads, so that no crack shows. */
const OVERLAP_M = 0.2;
const metres = z.number().min(-1e9).max(1e9);

const bareRoadSchema = z.object({
  boundaries: z.array(
    z.object({
      points: z.array(metres),
      kind: z.enum(["solid", "broken", "edge"]),
      width: metres.optional(),
      color: z.number().optional(),
    }),
  ),
  centreLines: z.array(
    z.object({ points: z.array(metres), material: z.enum(["asphalt", "cycleway", "pavement", "concrete"]) }),
  ),
  /** Each junction's edges, in any order and direction. */
  junctions: z.array(z.array(z.array(metres))),
  heads: z.array(
    z.object({
      ...{ x: metres, y: metres, z: metres, heading: z.number() },
      ...{ signal: z.string(), linkIndex: z.number(), lamps: z.literal([2, 3]) },
    }),
  ),
});

/** A road that is known only by its lines and signal heads, as an OSI trace's is. */
export type BareRoad = z.infer<typeof bareRoadSchema>;

/** As a road file, so that it travels and is recorded like any other. */
export function packBareRoad(road: BareRoad): Uint8Array {
  return new TextEncoder().encode(JSON.stringify({ format: FORMAT, ...road }));
}

export function isBareRoad(head: Uint8Array): boolean {
  return decodeText(head.subarray(0, START.length)) === START;
}

/** Goes from the end of each edge to the nearest end of another, which is across the mouth of a road. */
function junctionOf(edges: readonly number[][], index: number): Junction {
  let left = edges.map((edge) => withoutRepeats(pointsOf(Float64Array.from(edge)))).filter((edge) => edge.length > 1);
  const ring: Point[] = [];
  while (left.length > 0) {
    const gapTo = (point: Point) => distance(ring.at(-1) ?? point, point);
    const ways = left.flatMap((edge) => [edge, edge.toReversed()].map((points) => ({ edge, points })));
    const next = ways.reduce((best, way) => (gapTo(way.points[0]!) < gapTo(best.points[0]!) ? way : best));
    const { points } = next;
    const beyond = (end: Point, inner: Point) => between(end, inner, -OVERLAP_M / distance(end, inner));
    ring.push(beyond(points[0]!, points[1]!), ...points, beyond(points.at(-1)!, points.at(-2)!));
    left = left.filter((edge) => edge !== next.edge);
  }
  return { id: String(index), type: "default", outline: polylineOf(withoutRepeats(ring)), material: "asphalt" };
}

export function readBareRoad(bytes: Uint8Array): RoadNetwork {
  let road: BareRoad;
  try {
    road = bareRoadSchema.parse(JSON.parse(decodeText(bytes)));
  } catch {
    throw new InputError("its lane boundaries are cut off or damaged");
  }
  const network = roadFromBoundaries(road.boundaries, road.centreLines);
  if (network.lanes.length === 0) throw new InputError("none of its lane boundaries has a length");
  return {
    ...network,
    junctions: road.junctions.map(junctionOf).filter(({ outline }) => outline.length >= 9),
    objects: road.heads.map((head) => ({ kind: "signal-head", head })),
  };
}
