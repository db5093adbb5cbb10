import * as z from "zod";
import { check, parseJsonFile } from "../frame/index.js";
import { decodeHead, decodeText } from "../text/index.js";
import { laneNetwork } from "./lane-map/lane-network.js";
import { chained, markingsOf, type PaintedLine, YELLOW } from "./lane-map/lines.js";
import { followingLanes } from "./lane-map/paved-areas.js";
import { keyOf, LANE_USES, type Strip } from "./lane-map/strip.js";
import { zebrasOf } from "./lane-map/zebras.js";
import type { PavedArea, Point, RoadNetwork, RoadObject } from "./network.js";
import {
  between,
  boundsOf,
  contains,
  distance,
  headingOf,
  lengthOf,
  moved,
  polylineOf,
  ringOf,
  subdivided,
  withoutRepeats,
} from "./polyline.js";
import { NO_PROJECTION } from "./projection.js";
import { RoadSurface } from "./surface.js";
import { Warnings } from "./warnings.js";

const metres = z.number().min(-1e5).max(1e5);
const line = z.array(z.object({ x: metres, y: metres, z: metres.default(0) })).min(2);
const id = z.union([z.number(), z.string()]).transform(String);
const records = z.record(z.string(), z.unknown());

const mapSchema = z.object({
  lane_segments: records,
  drivable_areas: records.default({}),
  pedestrian_crossings: records.default({}),
});
// The centre line is not read: its heights may be 0, and the sensor data set's maps have none.
const laneSchema = z.object({
  lane_type: z.enum(["VEHICLE", "BIKE", "BUS"]).default("VEHICLE"),
  is_intersection: z.boolean().optional(),
  left_lane_boundary: line,
  right_lane_boundary: line,
  left_lane_mark_type: z.string().default("NONE"),
  right_lane_mark_type: z.string().default("NONE"),
  successors: z.array(id).default([]),
});
const areaSchema = z.object({ area_boundary: line.min(3) });
const crossingSchema = z.object({ edge1: line, edge2: line });

const USES = {
  VEHICLE: LANE_USES.street,
  BUS: LANE_USES.bus,
  BIKE: { ...LANE_USES.cycle, material: "asphalt" },
} as const;
const COLORS: Readonly<Record<string, number>> = { YELLOW, BLUE: 0x3f6fb5 };
// All in metres. A broken line in the USA has 10 ft of paint and 30 ft of gap, and less in towns.
const PAINT = { width: 0.12, step: 0.5, shortest: 4, dash: { length: 3, space: 6 } };
const KERB = { height: 0.13, step: 2, beyond: 0.25 };

/** Whether it is Argoverse 2's `log_map_archive_*.json`. Its three keys come in any order. */
export const isArgoverseMap = (head: Uint8Array): boolean =>
  /^\s*\{[^{[]*"(lane_segments|drivable_areas|pedestrian_crossings)"\s*:\s*\{/.test(decodeHead(head.subarray(0, 1024)));

/** Of a type such as `DOUBLE_SOLID_YELLOW` or `DASH_SOLID_WHITE`. `NONE` and `UNKNOWN` have none. */
function strokesOf(markType: string): PaintedLine["strokes"] {
  const words = markType.split("_");
  const strokes = words
    .filter((word) => /^(SOLID|DASH(ED)?)$/.test(word))
    .map((word) => ({
      width: PAINT.width,
      color: COLORS[words.at(-1)!],
      dash: word === "SOLID" ? undefined : PAINT.dash,
    }));
  return words[0] === "DOUBLE" ? [...strokes, ...strokes] : strokes;
}

/** Two lanes each give the line between them. Those across a junction only guide, and are not painted. */
function paintOf(segments: readonly z.output<typeof laneSchema>[]): PaintedLine[] {
  const lines = new Map<string, PaintedLine>();
  for (const segment of segments.filter(({ is_intersection }) => !is_intersection)) {
    for (const side of ["left", "right"] as const) {
      const [points, strokes] = [segment[`${side}_lane_boundary`], strokesOf(segment[`${side}_lane_mark_type`])];
      if (strokes.length > 0) lines.set([points[0]!, points.at(-1)!].map(keyOf).sort().join(" "), { points, strokes });
    }
  }
  return [...lines.values()];
}

/** Lane lines run on to the junction, but their paint ends at its crossing. */
function outsideOf(crossings: readonly Pick<Strip, "left" | "right">[], lines: readonly PaintedLine[]): PaintedLine[] {
  const outlines = crossings.map(({ left, right }) => polylineOf([...right, ...left.toReversed()]));
  const isCovered = ({ x, y }: Point) => outlines.some((outline) => contains(outline, x, y));
  return lines.flatMap(({ points, strokes }) => {
    const parts: Point[][] = [[]];
    for (const point of subdivided(polylineOf(points), PAINT.step)) {
      if (isCovered(point)) parts.push([]);
      else parts.at(-1)!.push(point);
    }
    return parts.flatMap((part) => (part.length > 1 ? [{ points: part, strokes }] : []));
  });
}

function crossingOf({ edge1, edge2 }: z.output<typeof crossingSchema>): Pick<Strip, "left" | "right"> {
  const [a, b, c, d] = [edge1[0]!, edge1.at(-1)!, edge2[0]!, edge2.at(-1)!];
  const isOpposed = distance(a, c) + distance(b, d) > distance(a, d) + distance(b, c);
  return { left: edge1, right: isOpposed ? edge2.toReversed() : edge2 };
}

/** Along the drivable areas' rims, except where the road goes on: into the next area, or as a lane. */
function kerbsOf(areas: readonly PavedArea[], lanes: RoadSurface): RoadObject[] {
  const goesOn = (a: Point, b: Point) => {
    const beyond = moved({ ...between(a, b, 0.5), heading: headingOf(a, b) }, 0, -KERB.beyond);
    return (
      areas.some(({ outline }) => contains(outline, beyond.x, beyond.y)) ||
      lanes.sample(beyond.x, beyond.y) !== undefined
    );
  };
  const pieces = areas.flatMap(({ outline }) => {
    const ring = ringOf(outline);
    const rim = ring.length < 3 ? [] : subdivided(polylineOf([...ring, ring[0]!]), KERB.step);
    return rim.flatMap((to, i) => (i === 0 || goesOn(rim[i - 1]!, to) ? [] : [[rim[i - 1]!, to]]));
  });
  return chained(pieces, false).map((kerb) => ({ kind: "kerb", points: polylineOf(kerb), height: KERB.height }));
}

export function readArgoverseMap(bytes: Uint8Array): RoadNetwork {
  const map = check(mapSchema, parseJsonFile(decodeText(bytes)));
  const warnings = new Warnings();
  const each = <Schema extends z.ZodType>(key: keyof typeof map, schema: Schema) =>
    Object.entries(map[key]).flatMap(
      ([id, value]) => warnings.attempt(() => [{ id, value: check(schema, value, `${key}.${id}`) }]) ?? [],
    );
  const segments = each("lane_segments", laneSchema);
  const strips = segments.map(
    ({ id, value }): Strip => ({
      ...USES[value.lane_type],
      ...{ id, speedLimit: undefined, isInJunction: value.is_intersection, successors: value.successors },
      ...{ left: withoutRepeats(value.left_lane_boundary), right: withoutRepeats(value.right_lane_boundary) },
    }),
  );
  if (strips.length === 0) throw warnings.refusal("it has no lane segment");
  const areas = each("drivable_areas", areaSchema).map(
    ({ value }): PavedArea => ({ outline: polylineOf(value.area_boundary), material: "asphalt" }),
  );
  const crossings = each("pedestrian_crossings", crossingSchema).map(({ value }) => crossingOf(value));
  const network = laneNetwork(strips);
  const pavedAreas = followingLanes(areas, network.lanes);
  return {
    ...network,
    // The drivable areas reach well beyond the lanes.
    bounds: boundsOf([...network.lanes.map(({ points }) => points), ...areas.map(({ outline }) => outline)]),
    format: "argoverse2",
    pavedAreas,
    markings: markingsOf(outsideOf(crossings, paintOf(segments.map(({ value }) => value)))).filter(
      ({ points }) => lengthOf(points) > PAINT.shortest,
    ),
    objects: [
      ...zebrasOf(crossings, { lanes: network.lanes, pavedAreas }),
      ...kerbsOf(areas, new RoadSurface(network)),
    ],
    ...{ signals: [], projection: NO_PROJECTION, warnings: warnings.list() },
  };
}
