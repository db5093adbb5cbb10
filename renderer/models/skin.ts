import { MathUtils, Ray, type Triangle, Vector3 } from "three";
import { type ModelBuilder, type Range, SIDES } from "./builder.js";
import type { Vec3 } from "./model.js";
import type { Surface } from "./surfaces.js";

type Axis = "x" | "y" | "z";
/** A surface, or one for each side (1 left, -1 right). */
type Sided = Surface | ((side: number) => Surface);

interface PatchOptions {
  /** 1 lies on the body, 2 on a patch of layer 1, and so on. */
  readonly layer?: number;
  /** Left out of the plain model. */
  readonly fine?: boolean;
  /** On a side: the part of its height that the patch has lost at its front edge, to follow a sloping pillar. */
  readonly cut?: number;
}

const LAYER_M = 0.006;
const SAMPLES = [0, 1, 2, 3, 4, 5, 6, 7, 8].map((step) => step / 8);

/** Lays rectangular patches on a curved body, as if projected along an axis: lamps, grilles, doors, liveries. */
export class Skin {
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

  /** The axes are right-handed: the patch faces `sign` along the first, and spans `u` and `v` on the others. */
  private patch(surface: Surface, axes: [Axis, Axis, Axis], sign: number, u: Range, v: Range, options: PatchOptions) {
    const { detailed } = this.builder;
    if (options.fine && !detailed) return;
    const [along, uAxis, vAxis] = axes;
    const overlaps = ({ a, b, c }: Triangle, axis: Axis, range: Range) =>
      Math.max(a[axis], b[axis], c[axis]) >= Math.min(...range) &&
      Math.min(a[axis], b[axis], c[axis]) <= Math.max(...range);
    const nearby = this.triangles.filter((triangle) => overlaps(triangle, uAxis, u) && overlaps(triangle, vAxis, v));
    const liftM = LAYER_M * (options.layer ?? 1) * (detailed ? 1 : 2.5);
    const ray = new Ray(new Vector3(), new Vector3(0, 0, 0));
    ray.direction[along] = -sign;
    ray.origin[along] = sign * 100;
    const hit = new Vector3();
    const pointAt = (s: number, t: number): Vector3 | undefined => {
      ray.origin[uAxis] = MathUtils.lerp(...u, s * (1 - t * (options.cut ?? 0)));
      ray.origin[vAxis] = MathUtils.lerp(...v, t);
      let outermost: Vector3 | undefined;
      for (const triangle of nearby) {
        if (!ray.intersectTriangle(triangle.a, triangle.b, triangle.c, true, hit)) continue;
        hit.addScaledVector(triangle.getNormal(new Vector3()), liftM);
        if (!outermost || hit[along] * sign > outermost[along] * sign) outermost = hit.clone();
      }
      return outermost;
    };
    const toleranceM = detailed ? 0.002 : 0.015;
    const ss = cutsFor(
      [0, 0.5, 1].map((t) => SAMPLES.map((s) => pointAt(s, t)?.[along])),
      toleranceM,
    );
    const ts = cutsFor(
      [0, 0.5, 1].map((s) => SAMPLES.map((t) => pointAt(s, t)?.[along])),
      toleranceM,
    );
    const grid = ss.map((s) => ts.map((t): Vec3 | undefined => pointAt(s, t)?.toArray()));
    const flip = sign * (u[1] - u[0]) * (v[1] - v[0]) < 0;
    for (let i = 1; i < ss.length; i++) {
      for (let j = 1; j < ts.length; j++) {
        const corners = [grid[i - 1]![j - 1], grid[i]![j - 1], grid[i]![j], grid[i - 1]![j]];
        this.builder.face(
          surface,
          corners.filter((corner) => corner !== undefined),
          flip,
        );
      }
    }
  }
}

/** The samples at which a patch must be cut to follow the body: its edges, and wherever a line of depths bends. */
function cutsFor(lines: (number | undefined)[][], toleranceM: number): number[] {
  const bendsAt = (depths: (number | undefined)[], index: number) =>
    !(Math.abs((depths[index - 1]! + depths[index + 1]!) / 2 - depths[index]!) < toleranceM / 2);
  return SAMPLES.filter((_, index) => lines.some((depths) => bendsAt(depths, index)));
}
