import { MathUtils } from "three";
import { type Arches, addArch, holeOf } from "./arches.js";
import { type ModelBuilder, type Range, skinOf } from "./builder.js";
import { Decals } from "./decals.js";
import type { Vec3 } from "./model.js";
import { AT, clipAll, fan, fillet, mixed, type Polygon, rounded, subtract } from "./polygon.js";
import { PAINT, type Surface, UNDERSIDE } from "./surfaces.js";

/** A horizontal slice through a body. */
export type Level = readonly [z: number, rear: number, front: number, halfWidth: number];
/** Points of x and z, from rear to front. */
export type Profile = readonly (readonly [x: number, z: number])[];

/**
 * A smooth body: a stack of rounded rectangles under a lid. Metres.
 *
 * A place on its wall has two coordinates, which follow the body's rake and corners. `up` is the z of its level.
 * `around` is 0 in the middle of the rear, 1 to 2 over the rear corner, 3 to 4 over the front corner, and 5 in the
 * middle of the front.
 */
export interface Shell {
  /** From the floor up. */
  readonly levels: readonly Level[];
  /** The lid's height along x, where that is not the last level's. The walls are drawn up or down to meet it. */
  readonly top?: Profile;
  /** How far the lid falls from its middle to its sides. */
  readonly crown?: number;
  /** The lid's rounded edge: how far it reaches down, and in from the rear, the front and the sides. */
  readonly edge: Level;
  /** Seen from above, at the rear and at the front: the corners' radius, and how far the end bulges. */
  readonly corners: Range;
  readonly bulge?: Range;
  /** The share of the width that is lost toward either end. */
  readonly taper?: number;
  readonly arches?: Arches;
  readonly body?: Surface;
  readonly roof?: Surface;
}

/** How far a bend in a wall is rounded, and one in the lid. */
const WALL_BEND_M = 0.09;
const LID_BEND_M = 0.6;
/** The plain model leaves out a level that lies this close to the line between its neighbours. */
const PLAIN_TOLERANCE_M = 0.075;

function heightAt(profile: readonly (readonly number[])[], x: number): number {
  const after = profile.findIndex(([at]) => at! >= x);
  if (after <= 0) return profile.at(after)![1]!;
  const [[x0, z0], [x1, z1]] = [profile[after - 1]!, profile[after]!];
  return MathUtils.mapLinear(x, x0!, x1!, z0!, z1!);
}

/** The levels with their bends rounded, ending with the lid's edge. */
function slicesOf(builder: ModelBuilder, { levels, edge }: Shell): (readonly number[])[] {
  const [below, last] = [levels.at(-2)!, levels.at(-1)!];
  const eaves = mixed(last, below, edge[0] / (last[0] - below[0]));
  const rim = [last[0], last[1] + edge[1], last[2] - edge[2], last[3] - edge[3]];
  const wall = rounded([...levels.slice(0, -1), eaves], WALL_BEND_M, builder.byDetail(2, 0, 0));
  for (let at = wall.length - 2; at > 0 && !builder.detailed; at--) {
    const [lower, here, upper] = [wall[at - 1]!, wall[at]!, wall[at + 1]!];
    const straight = mixed(lower, upper, (here[0]! - lower[0]!) / (upper[0]! - lower[0]!));
    if (straight.every((value, index) => Math.abs(value - here[index]!) < PLAIN_TOLERANCE_M)) wall.splice(at, 1);
  }
  return [...wall, ...fillet(eaves, last, rim, builder.byDetail(4, 2, 1)).slice(1)];
}

/** The values of `around` at which the wall has a vertex. */
function stationsOf(builder: ModelBuilder, { top, bulge = [0, 0] }: Shell): number[] {
  const end = (bulgeM: number) => (bulgeM > 0 ? builder.byDetail(4, 2, 1) : 1);
  const corner = builder.byDetail(5, 2, 1);
  const segments = [end(bulge[0]), corner, top ? builder.byDetail(12, 5, 2) : 1, corner, end(bulge[1])];
  return [...segments.flatMap((count, part) => Array.from({ length: count }, (_, at) => part + at / count)), 5];
}

/** The x and y of a point of a slice's left half. */
function planAt(shell: Shell, slice: readonly number[], around: number): [number, number] {
  const [, rear = 0, front = 0, halfWidth = 0] = slice;
  const { corners, bulge = [0, 0], taper = 0 } = shell;
  const atEnd = (end: 0 | 1, from: number) => {
    const radius = corners[end];
    const angle = MathUtils.clamp(from - 1, 0, 1) * (Math.PI / 2);
    const y = Math.min(from, 1) * (halfWidth - radius) + radius * Math.sin(angle);
    const inset = radius * (1 - Math.cos(angle)) + bulge[end] * (y / halfWidth) ** 2;
    return [end ? front - inset : rear + inset, y];
  };
  const [x = 0, y = 0] =
    around <= 2 ? atEnd(0, around) : around >= 3 ? atEnd(1, 5 - around) : mixed(atEnd(0, 2), atEnd(1, 2), around - 2);
  return [x, y * (1 - taper * MathUtils.mapLinear(x, rear, front, -1, 1) ** 4)];
}

/** Each point is x, y, z, `around` and `up`. The last rings close the lid toward its middle line. */
function ringsOf(builder: ModelBuilder, shell: Shell): number[][][] {
  const { levels, top, crown = 0 } = shell;
  const [[floor], [height, , , lidWidth]] = [levels[0]!, levels.at(-1)!];
  const lid = top && rounded(top, LID_BEND_M, 8);
  const [slices, stations] = [slicesOf(builder, shell), stationsOf(builder, shell)];
  const squeezes = crown > 0 ? builder.byDetail([0.8, 0.55, 0.28, 0], [0.5, 0], [0]) : [0];
  const rows = [
    ...slices.map((slice) => ({ slice, squeeze: 1 })),
    ...squeezes.map((squeeze) => ({ slice: slices.at(-1)!, squeeze })),
  ];
  return rows.map(({ slice, squeeze }) => {
    const up = slice[0]!;
    const left = stations.map((around) => {
      const [x, y] = planAt(shell, slice, around);
      const lidZ = (lid ? heightAt(lid, x) : height) - crown * ((y * squeeze) / lidWidth) ** 2;
      return [x, y * squeeze, MathUtils.mapLinear(up, floor, height, floor, lidZ), around, up + 1 - squeeze];
    });
    return [
      ...left,
      ...left
        .slice(1, -1)
        .map((point) => point.with(AT.y, -point[AT.y]!))
        .reverse(),
    ];
  });
}

/** Adds the body, and returns its `Decals`, for glass, lamps and trim. */
export function addShell(builder: ModelBuilder, shell: Shell): Decals {
  const { body = PAINT, roof = body, levels } = shell;
  const rings = ringsOf(builder, shell);
  const whole: Polygon[] = skinOf(rings, builder.detailed ? Math.PI : 0.8)
    .flat()
    // The lid's halves meet on the middle line, where each knows only its own slope.
    .map((quad) => quad.map((vertex) => (builder.detailed && vertex[AT.y] === 0 ? vertex.with(AT.ny, 0) : vertex)))
    .flatMap((quad) => (builder.close ? fan(quad) : [quad]));
  const arches = builder.detailed ? shell.arches : undefined;
  const axles = arches?.axles ?? [];
  const uncut = new Decals(builder, whole);
  let skin = whole;
  for (const x of axles) {
    const hole = holeOf(builder, arches!, x);
    skin = skin.flatMap((polygon) => subtract(polygon, hole));
    addArch(builder, arches!, x, levels[0]![0], uncut, body);
  }
  const isLid = (polygon: Polygon) => polygon.every((vertex) => vertex[AT.up]! >= levels.at(-1)![0] - 1e-6);
  for (const polygon of skin) builder.polygon(isLid(polygon) ? roof : body, polygon);
  // The floor, between the arches.
  const edges = [-Infinity, ...axles.flatMap((x) => [x - arches!.radius * 1.1, x + arches!.radius * 1.1]), Infinity];
  for (let at = 0; at < edges.length; at += 2) {
    const piece = clipAll(rings[0]!, [([x]) => x! - edges[at]!, ([x]) => edges[at + 1]! - x!]);
    builder.face(
      UNDERSIDE,
      piece.map(([x, y, z]): Vec3 => [x!, y!, z!]),
    );
  }
  return new Decals(builder, skin);
}

/** A shell whose walls stand upright. */
export const upright = ([rear, front]: Range, halfWidth: number, [floor, height]: Range): Level[] => [
  [floor, rear, front, halfWidth],
  [height, rear, front, halfWidth],
];
