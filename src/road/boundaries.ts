import type { Lane, Marking, Material, Point, Polyline, RoadNetwork } from "./network.js";
import { V_CLASSES } from "./permissions.js";
import {
  between,
  boundsOf,
  distance,
  lengthOf,
  offset,
  pointsOf,
  polylineOf,
  subdivided,
  withoutRepeats,
} from "./polyline.js";
import { NO_PROJECTION } from "./projection.js";
import { castRay, segmentsOf } from "./rays.js";

export interface LaneBoundary {
  /** x, y, z triples. */
  readonly points: ArrayLike<number>;
  /** An `edge` bounds the road and is not painted. A `broken` line is cut into dashes here. */
  readonly kind: "solid" | "broken" | "edge";
  readonly width?: number;
  /** 0xrrggbb; white if absent. */
  readonly color?: number;
}

export interface CentreLine {
  /** x, y, z triples. */
  readonly points: ArrayLike<number>;
  /** Asphalt if absent. */
  readonly material?: Material;
}

// All in metres.
const STEP = 4;
const USUAL_WIDTH = 3.5;
/** The asphalt that a boundary with no neighbour lies on. */
const MARGIN = 0.3;
const MOTOR = new Set(V_CLASSES.motor);

/**
 * A road to draw from bare lines, such as an OSI trace's. A centre line widens to the boundaries beside it; with no
 * centre lines, the gaps between boundaries are paved. The lanes have no links.
 */
export function roadFromBoundaries(
  boundaries: readonly LaneBoundary[],
  centreLines: readonly CentreLine[] = [],
): RoadNetwork {
  const clean = (points: ArrayLike<number>) => polylineOf(withoutRepeats(pointsOf(Float64Array.from(points))));
  const isLine = (line: Polyline) => line.length >= 6 && line.every(Number.isFinite);
  const lines = boundaries.map((one) => ({ ...one, points: clean(one.points) })).filter(({ points }) => isLine(points));
  const segments = segmentsOf(lines.map(({ points }) => points));
  const centres = centreLines
    .map((one) => ({ ...one, points: clean(one.points) }))
    .filter(({ points }) => isLine(points));
  const hasCentres = centres.length > 0;
  const lanes = (hasCentres ? centres : lines).map((one, index): Lane => {
    const { points: line, material = "asphalt" }: CentreLine & { points: Polyline } = one;
    const spine = subdivided(line, STEP);
    const [left, right] = [1, -1].map((side) => {
      const outward = pointsOf(offset(polylineOf(spine), side));
      return spine.map((point, i) => {
        const found = castRay(segments, point, outward[i]!, hasCentres ? 0.02 : 0.5);
        // Two boundaries each pave a little over half of the gap between them.
        if (found)
          return between(
            point,
            found,
            hasCentres ? 1 + (material === "asphalt" ? 0.1 : 0) / distance(point, found) : 0.55,
          );
        return between(point, outward[i]!, hasCentres ? USUAL_WIDTH / 2 : MARGIN);
      });
    }) as [Point[], Point[]];
    const points = polylineOf(spine);
    return {
      id: String(index),
      road: String(index),
      lane: 0,
      type: "driving",
      material,
      points,
      width: 2 * spine.reduce((most, at, i) => Math.max(most, distance(at, left[i]!), distance(at, right[i]!)), 0),
      borders: { left: polylineOf(left), right: polylineOf(right) },
      length: lengthOf(points),
      speedLimit: undefined,
      allows: material === "asphalt" ? MOTOR : new Set(),
      junction: undefined,
      left: undefined,
      right: undefined,
      links: [],
    };
  });
  const markings = lines.flatMap(({ points, kind, width, color }): Marking[] =>
    kind === "edge"
      ? []
      : [{ points, width: width || 0.12, color, dash: kind === "broken" ? { length: 4, space: 8 } : undefined }],
  );
  const nothing = { links: [], junctions: [], signals: [], roundabouts: [], objects: [], warnings: [] };
  const bounds = boundsOf(lanes.map((lane) => lane.points));
  return { format: "boundaries", lanes, markings, ...nothing, leftHand: false, bounds, projection: NO_PROJECTION };
}
