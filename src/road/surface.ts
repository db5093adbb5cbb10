import type { Junction, Lane, Material, PavedArea, Point, Polyline, RoadNetwork } from "./network.js";
import { bordersOf, boundsOf, distance, nearestBetween, pointCount, pointOf, ringOf } from "./polyline.js";
import { BoxIndex, normalOf, planeAt, type Triangle, trianglesOf } from "./triangles.js";

export interface SurfaceSample {
  readonly z: number;
  /** Of unit length, and pointing up. */
  readonly normal: Point;
  readonly material: Material;
  /** Undefined on a paved area, and on a part of a junction that no lane covers. */
  readonly lane: Lane | undefined;
  /** The id of the junction that it lies in. */
  readonly junction: string | undefined;
}

type Surfaces = Pick<RoadNetwork, "lanes" | "junctions" | "pavedAreas">;
type Owner = Lane | Junction | PavedArea;

/** A junction, a paved or walking area, or a range of a lane's segments from `first`. */
interface Patch {
  readonly owner: Owner;
  readonly first: number;
}

const PATCH_SEGMENTS = 8;
/** Surfaces closer than this in height, in metres, are one level of road. */
const SAME_LEVEL = 0.3;
/** In metres: more than the height between any two levels. */
const ANY_HEIGHT = 1e4;
/** The patch with the nearest box need not be the nearest, so several are looked at. */
const NEAREST_PATCHES = 6;
const MAX_CACHED_PATCHES = 20_000;
/** How far a SUMO lane's surface reaches past its border, in metres, to close the cracks between lanes. */
export const LANE_OVERLAP = 0.06;

/** All that makes up the road's surface. */
export const surfacesOf = ({ lanes, junctions, pavedAreas = [] }: Surfaces): Owner[] => [
  ...lanes,
  ...junctions,
  ...pavedAreas,
];

export function outlineOf(owner: Owner): Polyline | undefined {
  if ("outline" in owner) return owner.outline;
  return owner.type === "walkingarea" ? owner.points : undefined;
}

/** Which of two surfaces on one level counts: the higher rank. */
function rank({ lane, material }: SurfaceSample): number {
  if (!lane || material === "verge") return 0;
  return lane.type === "crossing" ? 3 : material === "pavement" ? 1 : 2;
}

/** Whether a patch of a lane is more than 30° off the heading, whichever way it is driven. */
function runsAcross({ points }: Lane, first: number, heading: number): boolean {
  const from = pointOf(points, first);
  const to = pointOf(points, Math.min(first + PATCH_SEGMENTS, pointCount(points) - 1));
  return Math.abs(Math.sin(Math.atan2(to.y - from.y, to.x - from.x) - heading)) > 0.5;
}

/** The height and tilt of the road at any point, as it is drawn. */
export class RoadSurface {
  private index: BoxIndex<Patch> | undefined;
  private readonly cache = new Map<Patch, Triangle[]>();

  constructor(private readonly network: Surfaces) {}

  private get patches(): BoxIndex<Patch> {
    if (this.index) return this.index;
    const patches: Patch[] = [];
    for (const owner of surfacesOf(this.network)) {
      const outline = outlineOf(owner);
      const segments = outline ? Math.min(1, outline.length) : pointCount((owner as Lane).points) - 1;
      for (let first = 0; first < segments; first += PATCH_SEGMENTS) patches.push({ owner, first });
    }
    this.index = new BoxIndex(patches, ({ owner, first }) => {
      const outline = outlineOf(owner);
      const reach = outline ? 0 : (owner as Lane).width + 2 * LANE_OVERLAP;
      const box = boundsOf([outline ?? (owner as Lane).points.subarray(3 * first, 3 * (first + PATCH_SEGMENTS + 1))]);
      return [box.minX - reach, box.minY - reach, box.maxX + reach, box.maxY + reach];
    });
    return this.index;
  }

  /**
   * Where roads cross on several levels, gives the one that runs along `heading`; among those, the one nearest to
   * `nearZ`, or else the highest.
   */
  sample(x: number, y: number, nearZ?: number, heading?: number): SurfaceSample | undefined {
    let best: SurfaceSample | undefined;
    let lowestCost = Number.POSITIVE_INFINITY;
    for (const patch of this.patches.near(x, y)) {
      for (const triangle of this.trianglesOf(patch)) {
        const { z, inside } = planeAt(triangle, x, y);
        if (!inside) continue;
        const [a, b, c] = triangle;
        const normal = normalOf(a, b, c);
        const lane = "outline" in patch.owner ? undefined : patch.owner;
        const { material } = patch.owner;
        const id = "id" in patch.owner ? patch.owner.id : undefined;
        const found = {
          z,
          normal: normal.z < 0 ? normalOf(a, c, b) : normal,
          material,
          lane,
          junction: lane ? lane.junction : id,
        };
        const ranks = best && Math.abs(z - best.z) < SAME_LEVEL ? rank(found) - rank(best) : 0;
        const isAcross = heading !== undefined && lane !== undefined && runsAcross(lane, patch.first, heading);
        const cost = (nearZ === undefined ? -z : Math.abs(z - nearZ)) + (isAcross ? ANY_HEIGHT : 0);
        if (ranks > 0 || (ranks === 0 && cost < lowestCost)) [best, lowestCost] = [found, cost];
      }
    }
    return best;
  }

  /** Whether the lowest road under a point is more than `gap` metres below it. */
  passesUnder({ x, y, z }: Point, gap: number): boolean {
    const dips = (line: Polyline) => {
      for (let at = 2; at < line.length; at += 3) if (line[at]! < z - gap) return true;
      return false;
    };
    // Nearly everywhere nothing lies that low, which is told with no triangle.
    const isLow = ({ owner }: Patch) =>
      "outline" in owner
        ? dips(owner.outline)
        : owner.borders
          ? dips(owner.borders.left) || dips(owner.borders.right)
          : dips(owner.points);
    return this.patches.near(x, y).some(isLow) && z - (this.sample(x, y, -ANY_HEIGHT)?.z ?? z) > gap;
  }

  /** The place on the road's rim that is nearest to a point off the road, seen from above. */
  nearest(x: number, y: number): Point | undefined {
    const from = { x, y, z: 0 };
    let best: Point | undefined;
    for (const patch of this.patches.nearest(x, y, NEAREST_PATCHES)) {
      for (const corners of this.trianglesOf(patch)) {
        for (let side = 0; side < 3; side++) {
          const point = nearestBetween(corners[side]!, corners[(side + 1) % 3]!, from);
          if (!best || distance(from, point) < distance(from, best)) best = point;
        }
      }
    }
    return best;
  }

  /** The road at a point's own level, not one that passes over or under it. */
  at({ x, y, z }: Point): SurfaceSample | undefined {
    const found = this.sample(x, y, z);
    return found && Math.abs(found.z - z) < 1 ? found : undefined;
  }

  /** The highest of the surfaces drawn at a point's own level. They differ where lanes cross a junction on a slope. */
  topAt({ x, y, z }: Point): number {
    const heights = this.patches
      .near(x, y)
      .filter(({ owner }) => "outline" in owner || owner.type !== "crossing")
      .flatMap((patch) => this.trianglesOf(patch).map((triangle) => planeAt(triangle, x, y)))
      .flatMap((plane) => (plane.inside && Math.abs(plane.z - z) < 1 ? [plane.z] : []));
    return heights.length > 0 ? Math.max(...heights) : z;
  }

  private trianglesOf(patch: Patch): Triangle[] {
    let triangles = this.cache.get(patch);
    if (triangles) return triangles;
    const outline = outlineOf(patch.owner);
    triangles = outline ? trianglesOf(ringOf(outline)) : [];
    if (!outline) {
      const { left, right } = bordersOf(patch.owner as Lane, LANE_OVERLAP);
      for (let i = patch.first; i < Math.min(patch.first + PATCH_SEGMENTS, pointCount(left) - 1); i++) {
        const [a, c] = [pointOf(left, i), pointOf(right, i + 1)];
        triangles.push([a, pointOf(right, i), c], [a, c, pointOf(left, i + 1)]);
      }
    }
    if (this.cache.size >= MAX_CACHED_PATCHES) this.cache.clear();
    this.cache.set(patch, triangles);
    return triangles;
  }
}
