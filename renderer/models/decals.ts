import { type Triangle, Vector3 } from "three";
import { type ModelBuilder, type Range, SIDES } from "./builder.js";
import type { Surface } from "./surfaces.js";

type Axis = "x" | "y" | "z";
/** A surface, or one for each side (1 left, -1 right). */
type Sided = Surface | ((side: number) => Surface);

interface PatchOptions {
  /** 1 lies on the body, 2 on a patch of layer 1, and so on. */
  readonly layer?: number;
  /** Left out of the plain model. */
  readonly fine?: boolean;
}

const LAYER_M = 0.006;
/** A face turned further from a patch's axis than this cosine is left bare. */
const MIN_FACING = 0.15;

/** Projects rectangular decals onto a curved body along an axis: lamps, grilles, doors, liveries. */
export class Decals {
  constructor(
    private readonly builder: ModelBuilder,
    private readonly triangles: readonly Triangle[],
  ) {}

  /** On the front (1) or the rear (-1). `y` is a half width for one patch in the middle, or a range for a pair. */
  end(end: number, surface: Sided, y: Range | number, z: Range, options: PatchOptions = {}): void {
    for (const side of typeof y === "number" ? [1] : SIDES) {
      const across: Range = typeof y === "number" ? [-y, y] : [y[0] * side, y[1] * side];
      this.patch(typeof surface === "function" ? surface(side) : surface, ["x", "y", "z"], end, across, z, options);
    }
  }

  sides(surface: Sided, x: Range, z: Range, options: PatchOptions = {}): void {
    for (const side of SIDES) {
      this.patch(typeof surface === "function" ? surface(side) : surface, ["y", "z", "x"], side, z, x, options);
    }
  }

  top(surface: Surface, x: Range, halfWidth: number, options: PatchOptions = {}): void {
    this.patch(surface, ["z", "x", "y"], 1, x, [-halfWidth, halfWidth], options);
  }

  /** The patch faces `sign` along the first axis, and spans `u` and `v` on the others. */
  private patch(surface: Surface, axes: [Axis, Axis, Axis], sign: number, u: Range, v: Range, options: PatchOptions) {
    const { detailed } = this.builder;
    if (options.fine && !detailed) return;
    const [along, uAxis, vAxis] = axes;
    const liftM = LAYER_M * (options.layer ?? 1) * (detailed ? 1 : 2.5);
    const normal = new Vector3();
    for (const triangle of this.triangles) {
      if (triangle.getNormal(normal)[along] * sign < MIN_FACING) continue;
      let corners = [triangle.a, triangle.b, triangle.c];
      for (const [axis, range] of [
        [uAxis, u],
        [vAxis, v],
      ] as const) {
        corners = clip(corners, (point) => point[axis] - Math.min(...range));
        corners = clip(corners, (point) => Math.max(...range) - point[axis]);
      }
      const lifted = corners.map((corner) => {
        // Also outward, for patches that wrap around a corner. Along each normal, they would crack at every edge.
        const point = corner.clone().setY(corner.y * (1 + liftM * 0.5));
        point[along] += sign * liftM;
        return point.toArray();
      });
      this.builder.face(surface, lifted);
    }
  }
}

/** The part of a convex polygon where `inside` is positive (Sutherland and Hodgman). */
function clip(corners: readonly Vector3[], inside: (point: Vector3) => number): Vector3[] {
  return corners.flatMap((corner, index) => {
    const next = corners[(index + 1) % corners.length]!;
    const [here, there] = [inside(corner), inside(next)];
    const kept = here >= 0 ? [corner] : [];
    return here * there < 0 ? [...kept, corner.clone().lerp(next, here / (here - there))] : kept;
  });
}
