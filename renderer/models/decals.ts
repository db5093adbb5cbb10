import { type ModelBuilder, type Range, SIDES } from "./builder.js";
import { AT, clipAll, mixed, type Polygon, rounded, sidesOf, type Vertex } from "./polygon.js";
import type { Surface } from "./surfaces.js";

/** A surface, or one for each side (1 left, -1 right). */
type Sided = Surface | ((side: number) => Surface);
/** The corners of a convex shape. */
export type Outline = readonly (readonly [number, number])[];

interface PatchOptions {
  /** 1 lies on the body, 2 on a patch of layer 1, and so on. */
  readonly layer?: number;
  /** Left out of the plain model. */
  readonly fine?: boolean;
  /** Only on the finest model. */
  readonly finest?: boolean;
  /** How far its corners are rounded on the finest model. */
  readonly round?: number;
  /** It is cut off outside this stretch of x. */
  readonly x?: Range;
}

/** Of each polygon, in one coordinate. */
interface Bounds {
  readonly least: readonly number[];
  readonly most: readonly number[];
}

/** A face turned further from a patch's axis than this cosine is left bare. */
const MIN_FACING = 0.15;
/** Half the side of the square in which the body is probed. */
const PROBE_M = 0.004;

export const rectangle = ([u0, u1]: Range, [v0, v1]: Range): Outline => [
  [u0, v0],
  [u1, v0],
  [u1, v1],
  [u0, v1],
];

/** Lays patches on a curved body: glass, lamps, grilles, doors, liveries. */
export class Decals {
  private readonly bounds: Bounds[] = [];

  constructor(
    private readonly builder: ModelBuilder,
    private readonly polygons: readonly Polygon[],
  ) {}

  /** On the front (1) or the rear (-1). `y` is a half width for one patch in the middle, or a range for a pair. */
  end(end: number, surface: Sided, y: Range | number, z: Range, options: PatchOptions = {}): void {
    for (const side of typeof y === "number" ? [1] : SIDES) {
      const across: Range = typeof y === "number" ? [-y, y] : [y[0] * side, y[1] * side];
      this.endShape(end, surface, rectangle(across, z), options);
    }
  }

  /** The outline is in y and z. */
  endShape(end: number, surface: Sided, outline: Outline, options: PatchOptions = {}): void {
    const isAtEnd = (vertex: Vertex) => (end > 0 ? vertex[AT.around]! >= 3 : vertex[AT.around]! <= 2);
    const faces = (polygon: Polygon) => polygon.every(isAtEnd) && facing(polygon, AT.nx) * end > MIN_FACING;
    this.patch(surface, faces, [AT.y, AT.z], outline, options);
  }

  sides(surface: Sided, x: Range, z: Range, options: PatchOptions = {}): void {
    this.sideShape(surface, rectangle(x, z), options);
  }

  /** The outline is in x and z. */
  sideShape(surface: Sided, outline: Outline, options: PatchOptions = {}): void {
    this.patch(surface, (polygon) => Math.abs(facing(polygon, AT.ny)) > MIN_FACING * 2, [AT.x, AT.z], outline, options);
  }

  top(surface: Surface, x: Range, y: Range | number, options: PatchOptions = {}): void {
    const across: Range = typeof y === "number" ? [-y, y] : y;
    this.patch(surface, (polygon) => facing(polygon, AT.nz) > 0.7, [AT.x, AT.y], rectangle(x, across), options);
  }

  /** On both sides, and around corners: the outline is in a shell's `around` and `up`. */
  wrap(surface: Sided, outline: Outline, options: PatchOptions = {}): void {
    this.patch(surface, () => true, [AT.around, AT.up], outline, options);
  }

  /** The y of the body's left side. */
  sideAt(x: number, z: number): number {
    const square = rectangle([x - PROBE_M, x + PROBE_M], [z - PROBE_M, z + PROBE_M]);
    const probe = sidesOf(square, [AT.x, AT.z]);
    return Math.max(
      0,
      ...this.near([AT.x, AT.z], square)
        .flatMap((polygon) => clipAll(polygon, probe))
        .map((vertex) => vertex[AT.y]!),
    );
  }

  /** The polygons whose bounds overlap an outline's. Clipping all of them would take most of a model's time. */
  private near([u, v]: readonly [number, number], outline: Outline): Polygon[] {
    const [atU, atV] = [this.boundsIn(u), this.boundsIn(v)];
    const [us, vs] = [outline.map(([at]) => at), outline.map(([, at]) => at)];
    const [u0, u1, v0, v1] = [Math.min(...us), Math.max(...us), Math.min(...vs), Math.max(...vs)];
    return this.polygons.filter(
      (_, at) => atU.least[at]! < u1 && atU.most[at]! > u0 && atV.least[at]! < v1 && atV.most[at]! > v0,
    );
  }

  private boundsIn(coordinate: number): Bounds {
    const of = (pick: typeof Math.min, start: number) =>
      this.polygons.map((polygon) => polygon.reduce((value, vertex) => pick(value, vertex[coordinate]!), start));
    this.bounds[coordinate] ??= { least: of(Math.min, Infinity), most: of(Math.max, -Infinity) };
    return this.bounds[coordinate];
  }

  private patch(
    surface: Sided,
    takes: (polygon: Polygon) => boolean,
    plane: readonly [number, number],
    outline: Outline,
    { layer = 1, fine, finest, round = 0, x }: PatchOptions,
  ): void {
    const { builder } = this;
    if ((fine && !builder.detailed) || (finest && !builder.close)) return;
    // The further off a model is seen, the coarser is the depth buffer.
    const liftM = layer * builder.byDetail(0.002, 0.006, 0.015);
    const seam = mixed(outline.at(-1)!, outline[0]!, 0.5);
    const corners = builder.close ? rounded([seam, ...outline, seam], round, 3).slice(1, -1) : outline;
    const sides = sidesOf(corners, plane);
    if (x)
      sides.push(
        (vertex) => vertex[AT.x]! - x[0],
        (vertex) => x[1] - vertex[AT.x]!,
      );
    for (const polygon of this.near(plane, outline)) {
      const inside = takes(polygon) ? clipAll(polygon, sides) : [];
      if (inside.length === 0) continue;
      builder.polygon(
        typeof surface === "function" ? surface(Math.sign(facing(polygon, AT.y))) : surface,
        inside.map((vertex) => vertex.map((value, at) => (at <= AT.z ? value + liftM * vertex[at + AT.nx]! : value))),
      );
    }
  }
}

/** The mean of one coordinate over a polygon's corners. */
const facing = (polygon: Polygon, coordinate: number) =>
  polygon.reduce((sum, vertex) => sum + vertex[coordinate]!, 0) / polygon.length;
