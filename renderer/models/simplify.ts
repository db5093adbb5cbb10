import { MeshoptSimplifier } from "meshoptimizer/simplifier";
import { BufferAttribute, BufferGeometry } from "three";
import type { Model } from "./model.js";

/** The error that is allowed, as a share of the model's diagonal: the first that is tried, its growth, and the last. */
const ERROR = { first: 0.0005, growth: 1.3, last: 0.07 };
/** Loose pieces up to this share of the diagonal may be dropped. A wheel is larger. */
const LARGEST_DROPPED = 0.03;
/** What a change of 1 in an attribute counts, beside a shift by the model's diagonal. */
const WEIGHTS: Record<string, number> = { normal: 0.15, uv: 0.5, color: 0.5 };

export const simplifierReady = (): Promise<void> => MeshoptSimplifier.ready;

/** One part of a model, whose triangles are thinned out step by step. */
class Thinning {
  indices: Uint32Array;
  private readonly positions: Float32Array;
  private readonly values: Float32Array;
  private readonly weights: number[];
  /** The model's diagonal in units of this part's extent, by which the simplifier measures. */
  private readonly scale: number;

  constructor(
    private readonly geometry: BufferGeometry,
    diagonal: number,
  ) {
    const position = geometry.getAttribute("position");
    this.indices = Uint32Array.from(geometry.index!.array);
    this.positions = Float32Array.from(position.array);
    this.scale = diagonal / (MeshoptSimplifier.getScale(this.positions, 3) || diagonal);
    const columns = Object.entries(WEIGHTS).flatMap(([name, weight]) => {
      const attribute = geometry.attributes[name];
      return Array.from({ length: attribute?.itemSize ?? 0 }, (_, item) => ({ attribute: attribute!, item, weight }));
    });
    this.weights = columns.map(({ weight }) => weight);
    this.values = new Float32Array(position.count * columns.length);
    columns.forEach(({ attribute, item }, column) => {
      for (let vertex = 0; vertex < position.count; vertex++)
        this.values[vertex * columns.length + column] = attribute.getComponent(vertex, item);
    });
  }

  /** `error` is a share of the model's diagonal. */
  thin(error: number): void {
    const { positions, values, weights, scale } = this;
    const kept = MeshoptSimplifier.simplifyPrune(this.indices, positions, 3, Math.min(error, LARGEST_DROPPED) * scale);
    // Permissive, since a flat-shaded mesh is all seams, and would not be thinned at all.
    [this.indices] = MeshoptSimplifier.simplifyWithAttributes(
      ...([kept, positions, 3, values, weights.length, weights, null, 0, error * scale] as const),
      ["Permissive"],
    );
  }

  /** Joins the vertices in each cell of a grid, which works on any tangle. `cell` is a share of the model's diagonal. */
  cluster(cell: number): void {
    [this.indices] = MeshoptSimplifier.simplifySloppy(
      this.indices,
      this.positions,
      3,
      null,
      0,
      Math.min(1, cell * this.scale),
    );
  }

  /** With only the vertices that are still used. */
  result(): BufferGeometry {
    const used = [...new Set(this.indices)];
    const places = new Map(used.map((vertex, place) => [vertex, place]));
    const geometry = new BufferGeometry().setIndex(Array.from(this.indices, (vertex) => places.get(vertex)!));
    for (const [name, { array, itemSize }] of Object.entries(this.geometry.attributes)) {
      const values = used.flatMap((vertex) => [...array.subarray(vertex * itemSize, (vertex + 1) * itemSize)]);
      geometry.setAttribute(name, new BufferAttribute(Float32Array.from(values), itemSize));
    }
    return geometry;
  }
}

/**
 * The model with at most so many triangles, unless it would then lose its shape. All its parts are allowed the same
 * error, so small ones go first.
 */
export function simplified(model: Model, mostTriangles: number): Model {
  const isLight = (lists: readonly ArrayLike<number>[]) =>
    lists.reduce((sum, { length }) => sum + length / 3, 0) <= mostTriangles;
  if (isLight(model.parts.map(({ geometry }) => geometry.index!.array))) return model;
  const parts = model.parts.map(({ geometry }) => new Thinning(geometry, model.size.length()));
  for (const step of ["thin", "cluster"] as const) {
    for (let error = ERROR.first; error < ERROR.last; error *= ERROR.growth) {
      if (isLight(parts.map(({ indices }) => indices))) break;
      for (const part of parts) if (part.indices.length > 0) part[step](error);
    }
  }
  return {
    ...model,
    parts: model.parts.flatMap(({ material }, at) =>
      parts[at]!.indices.length > 0 ? [{ geometry: parts[at]!.result(), material }] : [],
    ),
  };
}
