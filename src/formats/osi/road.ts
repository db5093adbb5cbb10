import { LIMITS } from "../../frame/index.js";
import { type BareRoad, type LaneBoundary, packBareRoad } from "../../road/index.js";
import { lampsBySignal } from "./lamps.js";
import { type GroundTruth, LAMP_COLOR } from "./schema.js";

/** By `LaneBoundary.Classification.Type`: a solid line, a dashed one, and Botts' dots. The others are not painted. */
const KINDS: Readonly<Record<number, LaneBoundary["kind"]>> = { 3: "solid", 4: "broken", 5: "broken" };
const COLORS: Readonly<Record<number, number>> = { 4: 0xe8c23a, 5: 0xc8402f, 6: 0x3a6fc8, 7: 0x3f9b55, 9: 0xe8862a };

/** By `Lane.Classification.Subtype`: biking, sidewalk and border. */
const MATERIALS: Readonly<Record<number, BareRoad["centreLines"][number]["material"]>> = {
  3: "cycleway",
  4: "pavement",
  8: "concrete",
};
const MAX_JUNCTION_EDGES = 200;

const triples = (points: readonly { x?: number; y?: number; z?: number }[]) =>
  points.flatMap(({ x = 0, y = 0, z = 0 }) => [x, y, z]);
const isLine = ({ points }: { points: number[] }) =>
  points.length >= 6 && points.every((value) => Math.abs(value) <= LIMITS.coordinate);

/** The road that a message describes by itself, as the bytes of a road file. Undefined if it has no lane boundaries. */
export function ownRoadOf({ laneBoundaries, lanes, trafficLights }: GroundTruth): Uint8Array | undefined {
  const lines = laneBoundaries
    .map(({ id, points, classification: { type = 0, color = 0 } = {} }) => ({
      id: id?.value,
      points: triples(points.map(({ position }) => position ?? {})),
      kind: KINDS[type] ?? "edge",
      width: points[0]?.width || undefined,
      color: COLORS[color],
    }))
    .filter(isLine);
  const boundaries = lines.map(({ id, ...boundary }) => boundary);
  const pointsById = new Map(lines.map(({ id, points }) => [id, points]));
  const kinds = lanes.flatMap(({ classification }) => classification ?? []);
  const centreLines = kinds
    .map(({ centreLine, subtype }) => ({
      points: triples(centreLine),
      material: MATERIALS[subtype] ?? "asphalt",
    }))
    .filter(isLine);
  const junctions = kinds
    .map(({ freeBoundaryIds }) => freeBoundaryIds.map(({ value }) => pointsById.get(value) ?? []))
    .filter((edges) => edges.length > 0 && edges.length <= MAX_JUNCTION_EDGES);
  const heads: BareRoad["heads"] = [...lampsBySignal(trafficLights)].flatMap(([signal, lamps]) => {
    const mean = (axis: "x" | "y" | "z") =>
      lamps.reduce((sum, { base }) => sum + (base?.position?.[axis] ?? Number.NaN), 0) / lamps.length;
    const at = { x: mean("x"), y: mean("y"), z: mean("z"), heading: lamps[0]!.base?.orientation?.yaw ?? 0 };
    const hasAmber = lamps.some(({ classification }) => classification?.color === LAMP_COLOR.amber);
    return Object.values(at).every(Number.isFinite) ? { ...at, signal, linkIndex: 0, lamps: hasAmber ? 3 : 2 } : [];
  });
  return boundaries.length > 0 ? packBareRoad({ boundaries, centreLines, junctions, heads }) : undefined;
}
