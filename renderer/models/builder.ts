import { Box3, BoxGeometry, type BufferGeometry, CylinderGeometry, Quaternion, SphereGeometry, Vector3 } from "three";
import { RoundedBoxGeometry } from "three/addons/geometries/RoundedBoxGeometry.js";
import { type Detail, EYE_AT_FRONT, FINISH, type Fit, MOTION, type Model, type Vec3 } from "./model.js";
import { AT, areaNormal, clip, type Polygon } from "./polygon.js";
import { Stretch } from "./stretch.js";
import type { Surface } from "./surfaces.js";
import { VERTEX_FLOATS, welded } from "./weld.js";

export type Range = readonly [from: number, to: number];

/** Left, then right: the sign of y. */
export const SIDES = [1, -1] as const;
/** Edges gentler than this are shaded smooth. */
const CREASE_RAD = 0.62;
/** How far an arch and its lip reach beyond the wheel, as a share of its radius. */
const ARCH_REACH = 0.3;

interface Face {
  readonly polygon: Polygon;
  readonly surface: Surface;
  readonly pivot: readonly [...Vec3, motion: number];
}

/**
 * The quads between rings of equally many points. Seen from the first ring toward the last, each runs anticlockwise.
 * Whatever a point holds beyond x, y and z follows its normal in the vertex.
 */
export function skinOf(rings: readonly (readonly (readonly number[])[])[], creaseRad = CREASE_RAD): Polygon[][] {
  const count = rings[0]!.length;
  const cornersOf = (ring: number, edge: number): [number, number][] => [
    [ring, edge],
    [ring + 1, edge],
    [ring + 1, (edge + 1) % count],
    [ring, (edge + 1) % count],
  ];
  const normals = rings
    .slice(1)
    .map((points, ring) => points.map((_, edge) => areaNormal(cornersOf(ring, edge).map(([r, e]) => rings[r]![e]!))));
  return normals.map((row, ring) =>
    row.map((own, edge) =>
      cornersOf(ring, edge).map(([r, e]) => {
        // Weighted by area, so that a flat panel stays flat beside its rounded edge.
        const normal = new Vector3();
        for (const around of [normals[r - 1], normals[r]])
          for (const other of around ? [around.at(e - 1)!, around[e]!] : [])
            if (other.angleTo(own) < creaseRad) normal.add(other);
        const point = rings[r]![e]!;
        return [...point.slice(0, 3), ...normal.normalize(), ...point.slice(3)];
      }),
    ),
  );
}

const isWheel = ({ pivot }: Face) => pivot[3] === MOTION.wheel || pivot[3] === MOTION.steeredWheel;

/** Collects faces into one model, at one level of detail. */
export class ModelBuilder {
  /** The driver's eye, in metres. */
  eye: Vec3 | undefined;
  /** The driver's head, which shows through the glass of a detailed model. */
  head: Vec3 | undefined;
  fit: Fit = "box";
  legM: number | undefined;
  /** True at the two finer levels. */
  readonly detailed: boolean;
  /** True at the finest. */
  readonly close: boolean;
  private readonly faces: Face[] = [];
  private pivot: Face["pivot"] = [0, 0, 0, MOTION.rigid];

  constructor(private readonly detail: Detail) {
    this.detailed = detail !== "middle";
    this.close = detail === "close";
  }

  /** The one of three values that is for this level. */
  byDetail<Value>(close: Value, near: Value, middle: Value): Value {
    return { close, near, middle }[this.detail];
  }

  /** Whatever `build` adds moves about `pivot`. */
  moving(motion: number, pivot: Vec3, build: () => void): void {
    const outer = this.pivot;
    this.pivot = [...pivot, motion];
    build();
    this.pivot = outer;
  }

  polygon(surface: Surface, polygon: Polygon): void {
    if (areaNormal(polygon).length() > 1e-8) this.faces.push({ polygon, surface, pivot: this.pivot });
  }

  /** A flat convex polygon, anticlockwise from outside, or clockwise if `flip`. */
  face(surface: Surface, corners: readonly Vec3[], flip = false): void {
    const points = flip ? corners.toReversed() : corners;
    const normal = areaNormal(points).normalize();
    this.polygon(
      surface,
      points.map((point) => [...point, ...normal]),
    );
  }

  add(surface: Surface, geometry: BufferGeometry): void {
    const { position, normal } = (geometry.index ? geometry.toNonIndexed() : geometry).attributes;
    const [places, normals] = [position!.array, normal!.array];
    const at = (index: number) => {
      const [x, y, z] = [index * 3, index * 3 + 1, index * 3 + 2];
      return [places[x]!, places[y]!, places[z]!, normals[x]!, normals[y]!, normals[z]!];
    };
    for (let index = 0; index < position!.count; index += 3)
      this.polygon(surface, [at(index), at(index + 1), at(index + 2)]);
  }

  /** `y` may be a half width. At the finest level, the edges are rounded by `radius`. */
  box(surface: Surface, x: Range, y: Range | number, z: Range, radius = 0): void {
    const across: Range = typeof y === "number" ? [-y, y] : y;
    const span = ([from, to]: Range) => Math.abs(to - from);
    const middle = ([from, to]: Range) => (from + to) / 2;
    const size = [span(x), span(across), span(z)] as const;
    const geometry = this.close && radius > 0 ? new RoundedBoxGeometry(...size, 1, radius) : new BoxGeometry(...size);
    this.add(surface, geometry.translate(middle(x), middle(across), middle(z)));
  }

  tube(surface: Surface, from: Vec3, to: Vec3, radius: number, endRadius = radius): void {
    const start = new Vector3(...from);
    const along = new Vector3(...to).sub(start);
    const sides = radius > 0.035 ? this.byDetail(16, 8, 4) : this.byDetail(8, 5, 4);
    const geometry = new CylinderGeometry(endRadius, radius, along.length(), sides, 1, !this.detailed)
      .translate(0, along.length() / 2, 0)
      .applyQuaternion(new Quaternion().setFromUnitVectors(new Vector3(0, 1, 0), along.normalize()));
    this.add(surface, geometry.translate(...from));
  }

  /** Tubes from each point to the next. */
  path(surface: Surface, radius: number, points: readonly Vec3[]): void {
    for (let index = 1; index < points.length; index++) this.tube(surface, points[index - 1]!, points[index]!, radius);
  }

  /** An ellipsoid. */
  blob(surface: Surface, centre: Vec3, radii: Vec3): void {
    const sphere = new SphereGeometry(1, this.byDetail(16, 8, 4), this.byDetail(10, 6, 3));
    this.add(
      surface,
      sphere
        .rotateX(Math.PI / 2)
        .scale(...radii)
        .translate(...centre),
    );
  }

  /** Skins rings as `skinOf` does. */
  loft(
    rings: readonly (readonly Vec3[])[],
    surfaceAt: (ring: number, edge: number) => Surface,
    creaseRad?: number,
  ): void {
    for (const [ring, quads] of skinOf(rings, creaseRad).entries())
      for (const [edge, quad] of quads.entries()) this.polygon(surfaceAt(ring, edge), quad);
  }

  finish(): Model {
    const [bounds, point] = [new Box3(), new Vector3()];
    for (const { polygon } of this.faces) for (const vertex of polygon) bounds.expandByPoint(point.fromArray(vertex));
    const size = bounds.getSize(new Vector3());
    const shift = bounds.getCenter(new Vector3()).setZ(bounds.min.z).negate();
    const hubs = this.fit === "box" ? [...new Set(this.faces.filter(isWheel).map(({ pivot }) => pivot))] : [];
    const reach = (radius: number) => radius * (1 + ARCH_REACH);
    const along = new Stretch(
      [bounds.min.x, bounds.max.x],
      hubs.map(([x, , radius]) => [x - reach(radius), x + reach(radius)]),
    );
    const up = new Stretch(
      [bounds.min.z, bounds.max.z],
      hubs.map(([, , radius]) => [0, radius + reach(radius)]),
    );
    const knees = [...along.knees.map((x) => [AT.x, x] as const), ...up.knees.map((z) => [AT.z, z] as const)];
    const head = this.detailed && this.head && [...this.head, MOTION.rigid];
    const values: number[] = [];
    const indices: number[] = [];
    for (const face of this.faces) {
      const { surface } = face;
      // Glass is rigid, so its pivot is free to say where the head is.
      const pivot = (surface[3] === FINISH.glass && head) || face.pivot;
      const hub = isWheel(face) ? face.pivot : undefined;
      // A face that crossed a change of scale would not bend there, and would part from its decals.
      for (const piece of this.close && !hub ? cut(face.polygon, knees) : [face.polygon]) {
        const first = values.length / VERTEX_FLOATS;
        for (let corner = 2; corner < piece.length; corner++) indices.push(first, first + corner - 1, first + corner);
        for (const vertex of piece) {
          point.fromArray(vertex, AT.nx).normalize();
          values.push(vertex[0]! + shift.x, vertex[1]! + shift.y, vertex[2]! + shift.z, point.x, point.y, point.z);
          values.push(surface[0], surface[1], surface[2], surface[3]);
          values.push(pivot[0]! + shift.x, pivot[1]! + shift.y, pivot[2]! + shift.z, pivot[3]!);
          values.push(along.unstretched((hub ?? vertex)[0]!), up.unstretched((hub ?? vertex)[2]!));
        }
      }
    }
    const eye = this.eye ? new Vector3(...this.eye).add(shift).divide(size).toArray() : EYE_AT_FRONT;
    return { parts: [{ geometry: welded(values, indices) }], size, eye, fit: this.fit, legM: this.legM };
  }
}

/** The pieces of a polygon on either side of each plane. */
function cut(polygon: Polygon, planes: readonly (readonly [axis: number, at: number])[]): Polygon[] {
  let pieces = [polygon];
  for (const [axis, at] of planes) {
    const isAbove = polygon[0]![axis]! > at;
    if (polygon.every((vertex) => vertex[axis]! > at === isAbove)) continue;
    pieces = pieces.flatMap((piece) => {
      const above = clip(piece, (vertex) => vertex[axis]! - at);
      return above === piece || above.length === 0 ? [piece] : [above, clip(piece, (vertex) => at - vertex[axis]!)];
    });
  }
  return pieces;
}
