import { type ModelBuilder, SIDES } from "./builder.js";
import type { Decals } from "./decals.js";
import type { Vec3 } from "./model.js";
import { AT, sidesOf, type Vertex } from "./polygon.js";
import { type Surface, UNDERSIDE } from "./surfaces.js";

/** Metres. */
export interface Arches {
  /** The x of each axle, from rear to front. */
  readonly axles: readonly number[];
  /** The wheels'. */
  readonly radius: number;
  /** The lip's, where it is not the body's. */
  readonly lip?: Surface;
}

/** The opening's radius, as a share of the wheel's. */
const OPENING = 1.13;
/** How far a wheel's well reaches into the body. */
const WELL_M = 0.42;

/** Points of x and z on an arch that is `outM` wider than the opening: up from the floor, over, and down again. */
function pathOf(builder: ModelBuilder, { radius }: Arches, x: number, floor: number, outM = 0): [number, number][] {
  const [segments, reach] = [builder.byDetail(16, 6, 0), radius * OPENING + outM];
  const arc = Array.from({ length: segments + 1 }, (_, step): [number, number] => {
    const angle = (step * Math.PI) / segments;
    return [x + reach * Math.cos(angle), Math.max(floor, radius + reach * Math.sin(angle))];
  });
  return floor < radius ? [[x + reach, floor], ...arc, [x - reach, floor]] : arc;
}

/** The opening that a body is cut by. */
export const holeOf = (builder: ModelBuilder, arches: Arches, x: number): ((vertex: Vertex) => number)[] =>
  sidesOf(pathOf(builder, arches, x, 0), [AT.x, AT.z]);

/** The flared lips and the dark wells of one axle. `uncut` is the body before the openings were made. */
export function addArch(
  builder: ModelBuilder,
  arches: Arches,
  x: number,
  floor: number,
  uncut: Decals,
  body: Surface,
): void {
  // Across the lip and into the well: metres out from the opening, and out from the body's side.
  // biome-ignore format: a profile reads best on one line
  const section = builder.close
    ? [[0.07, -0.002], [0.04, 0.007], [0.018, 0.016], [0, 0.016], [-0.005, 0.008], [-0.005, -WELL_M]]
    : [[0.055, -0.002], [0, 0.016], [0, -WELL_M]];
  const paths = section.map(([outM, proudM]) =>
    pathOf(builder, arches, x, floor, outM).map(([atX, z]): Vec3 => [atX, uncut.sideAt(atX, z) + proudM!, z]),
  );
  for (const side of SIDES) {
    const rings = paths[0]!.map((_, step) =>
      paths.map((path): Vec3 => [path[step]![0], side * path[step]![1], path[step]![2]]),
    );
    builder.loft(
      side > 0 ? rings.reverse() : rings,
      (_, edge) => (edge < section.length - 2 ? (arches.lip ?? body) : UNDERSIDE),
      1,
    );
  }
  const well = paths.at(-1)!;
  const [reach, top] = [arches.radius * OPENING, arches.radius * (1 + OPENING)];
  builder.box(UNDERSIDE, [x - reach, x + reach], Math.max(...well.map(([, y]) => y)), [floor, top]);
}
