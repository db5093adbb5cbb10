import { MathUtils } from "three";
import type { ModelBuilder, Range } from "./builder.js";
import { Decals } from "./decals.js";
import type { Vec3 } from "./model.js";
import { GLASS, PAINT, type Surface, TRIM, UNDERSIDE } from "./surfaces.js";

/** Points of x and z in metres, from rear to front. */
export type Profile = readonly (readonly [x: number, z: number])[];

/** A body, given by its side profile. Metres. */
export interface Hull {
  /** The outline over boot, roof and bonnet. */
  readonly top: Profile;
  /** The line below the side windows. */
  readonly belt: Profile | number;
  readonly floor: number;
  readonly halfWidth: number;
  /** How far the sides lean in for each metre above the belt. */
  readonly lean: number;
  /** From the roof down to the top of the side windows. */
  readonly header?: number;
  /** Where a high roof leaves the side windows behind. */
  readonly windowTop?: number;
  /** Seen from above, at the rear and at the front: how far the corners are drawn in, and how far the end bulges. */
  readonly taper: Range;
  readonly bulge: Range;
  readonly axles?: readonly number[];
  readonly wheelRadius?: number;
  /** Stretches of x where the top is glass, and where the sides are. */
  readonly screens?: readonly Range[];
  readonly windows?: readonly Range[];
  readonly body?: Surface;
  readonly roof?: Surface;
  /** Between two windows. */
  readonly pillars?: Surface;
  /** The height of a dark strip along the sills and around the arches. */
  readonly cladding?: number;
}

/** The strips of a cross-section, from the middle of the floor, up one side, to the middle of the roof. */
const DETAILED_BANDS = ["floor", "sill", "side", "side", "window", "rail", "top", "top"] as const;
const PLAIN_BANDS = ["floor", "side", "window", "rail", "top"] as const;
const ARCH_GAP_M = 0.055;

function heightAt(profile: Profile | number, x: number): number {
  if (typeof profile === "number") return profile;
  const after = profile.findIndex(([at]) => at >= x);
  if (after <= 0) return profile.at(after)![1];
  const [[x0, z0], [x1, z1]] = [profile[after - 1]!, profile[after]!];
  return MathUtils.mapLinear(x, x0, x1, z0, z1);
}

const within = (ranges: readonly Range[] | undefined, x: number) => ranges?.some(([from, to]) => x > from && x < to);

/** The places along x at which the body is sliced. */
function stationsOf(hull: Hull, detailed: boolean): number[] {
  const [rear, front] = [hull.top[0]![0], hull.top.at(-1)![0]];
  const edges = hull.windows?.flat() ?? [];
  const windows = detailed ? edges : edges.slice(0, 1);
  const stations = [...hull.top.map(([x]) => x), ...(hull.screens?.flat() ?? []), ...windows];
  for (const inset of detailed ? [0.08, 0.25, 0.6] : []) stations.push(rear + inset, front - inset);
  const archM = (hull.wheelRadius ?? 0) + ARCH_GAP_M;
  for (const axle of detailed ? (hull.axles ?? []) : []) {
    stations.push(axle - archM - 0.012, axle + archM + 0.012);
    for (let step = 0; step <= 8; step++) stations.push(axle + archM * Math.cos((step * Math.PI) / 8));
  }
  return stations.sort((a, b) => a - b).filter((x, index) => index === 0 || x - stations[index - 1]! > 0.004);
}

/** Half a cross-section, as y and z: one more point than there are bands. */
function sectionAt(hull: Hull, x: number, detailed: boolean): Range[] {
  const corner = (insetM: number) => (detailed ? Math.max(0, 1 - insetM / 0.6) ** 3 : 0);
  const [atRear, atFront] = [corner(x - hull.top[0]![0]), corner(hull.top.at(-1)![0] - x)];
  const width = hull.halfWidth - hull.taper[0] * atRear - hull.taper[1] * atFront;
  const top = heightAt(hull.top, x);
  const belt = Math.min(heightAt(hull.belt, x), top - 0.06);
  let floor = hull.floor + (hull.taper[0] * atRear + hull.taper[1] * atFront) * 0.4;
  const radius = hull.wheelRadius ?? 0;
  for (const axle of detailed ? (hull.axles ?? []) : []) {
    const squared = (radius + ARCH_GAP_M) ** 2 - (x - axle) ** 2;
    if (squared > -1e-6) floor = Math.max(floor, Math.min(belt - 0.03, radius + Math.sqrt(Math.abs(squared))));
  }
  const sill = Math.min(belt - 0.02, floor + (hull.cladding ?? 0.03));
  const eaves = MathUtils.clamp(top - (hull.header ?? 0.09), belt, hull.windowTop ?? top);
  const beltWidth = width - Math.min(0.05, hull.lean * 0.2);
  const eavesWidth = beltWidth - hull.lean * (eaves - belt);
  const section: Range[] = [
    [0, floor],
    [width - 0.012, floor],
    [width, sill],
    [width, Math.max(sill, belt - 0.14)],
    [beltWidth, belt],
    [eavesWidth, eaves],
    [eavesWidth - 0.08, top - 0.03],
    [eavesWidth * 0.5, top - 0.007],
    [0, top],
  ];
  return detailed ? section : [0, 1, 4, 5, 6, 8].map((index) => section[index]!);
}

/** Adds the body, and returns its `Decals`, for lamps and trim. */
export function addHull(builder: ModelBuilder, given: Hull): Decals {
  const [rear, front] = [given.top[0]![0], given.top.at(-1)![0]];
  const bulgeAt = (x: number) => MathUtils.mapLinear(x, rear, front, -given.bulge[0], given.bulge[1]);
  // The bulge pulls the sides back from the ends, so the arches are cut that much further out.
  const hull = { ...given, axles: given.axles?.map((x) => x + bulgeAt(x + bulgeAt(x))) };
  const { detailed } = builder;
  const { body = PAINT, windows = [] } = hull;
  const stations = stationsOf(hull, detailed);
  // Each end is closed by squeezing its last slice flat.
  const squeezes = detailed ? [0, 0.4, 0.75] : [0];
  const slices = [
    ...squeezes.map((squeeze) => ({ x: rear, squeeze })),
    ...stations.map((x) => ({ x, squeeze: 1 })),
    ...squeezes.toReversed().map((squeeze) => ({ x: front, squeeze })),
  ];
  const rings = slices.map(({ x, squeeze }) => {
    const bulge = bulgeAt(x);
    const half = sectionAt(hull, x, detailed).map(([y, z]): Vec3 => {
      return [x - bulge * ((y * squeeze) / hull.halfWidth) ** 2, -y * squeeze, z];
    });
    const otherHalf = half.slice(1, -1).map(([atX, y, z]): Vec3 => [atX, -y, z]);
    return [...half, ...otherHalf.reverse()];
  });
  const bands = detailed ? DETAILED_BANDS : PLAIN_BANDS;
  const glazed: Range[] = windows.length ? [[windows[0]![0], windows.at(-1)![1]]] : [];
  const first = builder.faces.length;
  builder.loft(rings, (ring, edge) => {
    const x = (slices[ring]!.x + slices[ring + 1]!.x) / 2;
    const band = bands[Math.min(edge, bands.length * 2 - 1 - edge)];
    if (band === "floor") return UNDERSIDE;
    if (band === "sill" && hull.cladding) return TRIM;
    if (x === rear || x === front) return body;
    if (band === "window" && within(glazed, x)) return within(windows, x) || !detailed ? GLASS : (hull.pillars ?? body);
    if (band === "top" && within(hull.screens, x)) return GLASS;
    if (band === "top" && heightAt(hull.top, x) > heightAt(hull.belt, x) + 0.3) return hull.roof ?? body;
    return body;
  });
  const skin = new Decals(
    builder,
    builder.faces
      .slice(first)
      .filter(({ surface }) => surface !== UNDERSIDE)
      .map(({ triangle }) => triangle),
  );
  const archM = (hull.wheelRadius ?? 0) + ARCH_GAP_M;
  for (const axle of detailed ? (given.axles ?? []) : []) {
    builder.box(UNDERSIDE, [axle - archM - 0.1, axle + archM + 0.1], hull.halfWidth - 0.32, [
      hull.floor,
      archM * 2 - 0.14,
    ]);
  }
  return skin;
}
