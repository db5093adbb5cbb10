import { chained, type PaintedLine, YELLOW } from "../lane-map/lines.js";
import type { Material, PavedArea, Point, RoadObject } from "../network.js";
import { polylineOf } from "../polyline.js";
import { numberTag, type Tags, type Way } from "./osm.js";

// All in metres.
const LANE_DASH = { length: 3, space: 4.5 };
/** By a way's `type`. */
const PAINT = new Map<string | undefined, { width: number; dash?: { length: number; space: number } }>(
  Object.entries({
    line_thin: { width: 0.12 },
    line_thick: { width: 0.25 },
    stop_line: { width: 0.45 },
    pedestrian_marking: { width: 0.12, dash: { length: 0.5, space: 0.25 } },
    bike_marking: { width: 0.2, dash: { length: 0.5, space: 0.25 } },
    "zig-zag": { width: 0.12 },
    keepout: { width: 0.12 },
  }),
);
const BARRIERS = new Map<string | undefined, { height: number; width: number }>(
  Object.entries({
    guard_rail: { height: 0.75, width: 0.12 },
    jersey_barrier: { height: 0.85, width: 0.45 },
    fence: { height: 1.1, width: 0.06 },
    wall: { height: 1.5, width: 0.3 },
  }),
);
const KERB_HEIGHT = { high: 0.13, low: 0.04 };
const BUILDING_HEIGHT = 9;
/** By an area's `subtype`. */
const PAVINGS = new Map<string | undefined, Material>(
  Object.entries({
    freespace: "asphalt",
    keepout: "concrete",
    exit: "asphalt",
    intersection_area: "asphalt",
    hatched_road_markings: "asphalt",
    parking_lot: "asphalt",
    parking: "concrete",
    walkway: "pavement",
    shared_walkway: "pavement",
    traffic_island: "pavement",
  } as const),
);

/** Undefined for a way that is not painted, such as a `virtual` one. */
export function paintOf({ tags, points }: Way): PaintedLine | undefined {
  const paint = PAINT.get(tags.type);
  if (!paint || points.length < 2) return undefined;
  const stroke = { ...paint, color: tags.color === "yellow" ? YELLOW : undefined };
  if (tags.type === "stop_line" && tags.subtype === "dashed")
    return { points, strokes: [{ ...stroke, dash: { length: 0.5, space: 0.25 } }] };
  const kinds = tags.type!.startsWith("line_") ? (tags.subtype ?? "solid").split("_").slice(0, 2) : ["solid"];
  return { points, strokes: kinds.map((kind) => (kind === "dashed" ? { ...stroke, dash: LANE_DASH } : stroke)) };
}

/** A kerb or a barrier, if the way is one. */
export function edgingOf(way: Way): Extract<RoadObject, { kind: "kerb" | "barrier" }>[] {
  const { type, subtype } = way.tags;
  const [points, barrier] = [polylineOf(way.points), BARRIERS.get(type)];
  if (way.points.length < 2) return [];
  if (barrier)
    return [{ kind: "barrier", points, width: barrier.width, height: numberTag(way, "height") ?? barrier.height }];
  if (type !== "curbstone" && type !== "road_border") return [];
  return [
    { kind: "kerb", points, height: type === "curbstone" && subtype !== "low" ? KERB_HEIGHT.high : KERB_HEIGHT.low },
  ];
}

/** What an area is drawn as. `outer` are the lines around it, in any order and direction. */
export function areasOf({ type, subtype }: Tags, outer: readonly (readonly Point[])[]): (PavedArea | RoadObject)[] {
  const material = PAVINGS.get(subtype) ?? PAVINGS.get(type);
  return chained(outer)
    .filter((ring) => ring.length > 2)
    .flatMap((ring): (PavedArea | RoadObject)[] => {
      const outline = polylineOf(ring);
      if (material) return [{ outline, material }];
      if (subtype === "building") return [{ kind: "building", outline, height: BUILDING_HEIGHT }];
      return subtype === "vegetation" ? [{ kind: "area", outline, cover: "grass" }] : [];
    });
}
