import {
  BoxGeometry,
  BufferGeometry,
  CylinderGeometry,
  Float32BufferAttribute,
  Quaternion,
  SphereGeometry,
  Triangle,
  Vector3,
} from "three";
import { mergeVertices, toCreasedNormals } from "three/addons/utils/BufferGeometryUtils.js";
import { EYE_AT_FRONT, FINISH, MOTION, type Model, type Vec3 } from "./model.js";
import type { Surface } from "./surfaces.js";

export type Range = readonly [from: number, to: number];

/** Left, then right: the sign of y. */
export const SIDES = [1, -1] as const;
/** Edges gentler than this are shaded smooth. */
const CREASE_RAD = 0.62;

/**
 * Collects triangles into one model. Each model is built twice: `detailed` for close range, and plain for further off.
 */
export class ModelBuilder {
  /** The driver's eye, in metres. */
  eye: Vec3 | undefined;
  /** The driver's head, which shows through the glass of a detailed model. */
  head: Vec3 | undefined;
  readonly faces: { triangle: Triangle; surface: Surface; pivot: readonly number[] }[] = [];
  private pivot = [0, 0, 0, MOTION.rigid as number];

  constructor(readonly detailed: boolean) {}

  /** Whatever `build` adds moves about `pivot`. */
  moving(motion: number, pivot: Vec3, build: () => void): void {
    const outer = this.pivot;
    this.pivot = [...pivot, motion];
    build();
    this.pivot = outer;
  }

  /** A convex polygon, anticlockwise from outside, or clockwise if `flip`. */
  face(surface: Surface, corners: readonly Vec3[], flip = false): void {
    const points = corners.map((corner) => new Vector3(...corner));
    for (let index = 2; index < points.length; index++) {
      const triangle = new Triangle(points[0], points[flip ? index : index - 1], points[flip ? index - 1 : index]);
      if (triangle.getArea() < 1e-7) continue;
      this.faces.push({ triangle, surface, pivot: this.pivot });
    }
  }

  add(surface: Surface, geometry: BufferGeometry): void {
    const position = (geometry.index ? geometry.toNonIndexed() : geometry).getAttribute("position");
    const at = (index: number): Vec3 => [position.getX(index), position.getY(index), position.getZ(index)];
    for (let index = 0; index < position.count; index += 3)
      this.face(surface, [at(index), at(index + 1), at(index + 2)]);
  }

  /** `y` may be a half width. */
  box(surface: Surface, x: Range, y: Range | number, z: Range): void {
    const across: Range = typeof y === "number" ? [-y, y] : y;
    const span = ([from, to]: Range) => Math.abs(to - from);
    const middle = ([from, to]: Range) => (from + to) / 2;
    this.add(surface, new BoxGeometry(span(x), span(across), span(z)).translate(middle(x), middle(across), middle(z)));
  }

  tube(surface: Surface, from: Vec3, to: Vec3, radius: number, endRadius = radius): void {
    const start = new Vector3(...from);
    const along = new Vector3(...to).sub(start);
    const sides = !this.detailed ? 4 : radius > 0.035 ? 12 : 5;
    const geometry = new CylinderGeometry(endRadius, radius, along.length(), sides, 1, !this.detailed)
      .translate(0, along.length() / 2, 0)
      .applyQuaternion(new Quaternion().setFromUnitVectors(new Vector3(0, 1, 0), along.normalize()));
    this.add(surface, geometry.translate(...from));
  }

  /** An ellipsoid. */
  blob(surface: Surface, centre: Vec3, radii: Vec3): void {
    const sphere = this.detailed ? new SphereGeometry(1, 12, 6) : new SphereGeometry(1, 4, 3);
    this.add(
      surface,
      sphere
        .rotateX(Math.PI / 2)
        .scale(...radii)
        .translate(...centre),
    );
  }

  /** Skins rings of equally many points. Seen from the first ring toward the last, each runs anticlockwise. */
  loft(rings: readonly (readonly Vec3[])[], surfaceAt: (ring: number, edge: number) => Surface): void {
    for (let index = 0; index + 1 < rings.length; index++) {
      const [ring, next] = [rings[index]!, rings[index + 1]!];
      ring.forEach((point, edge) => {
        const after = (edge + 1) % ring.length;
        this.face(surfaceAt(index, edge), [point, next[edge]!, next[after]!, ring[after]!]);
      });
    }
  }

  finish(): Model {
    const raw = new BufferGeometry().setFromPoints(this.faces.flatMap(({ triangle: { a, b, c } }) => [a, b, c]));
    raw.computeBoundingBox();
    const size = raw.boundingBox!.getSize(new Vector3());
    const shift = raw.boundingBox!.getCenter(new Vector3()).setZ(raw.boundingBox!.min.z).negate();
    raw.translate(shift.x, shift.y, shift.z);
    const surfaces = this.faces.flatMap(({ surface }) => [...surface, ...surface, ...surface]);
    const head = this.detailed && this.head && [...this.head, MOTION.rigid];
    // Glass is rigid, so its pivot is free to say where the head is.
    const pivots = this.faces
      .map(({ pivot, surface }) => ({ pivot: (surface[3] === FINISH.glass && head) || pivot }))
      .flatMap(({ pivot }) => [...pivot, ...pivot, ...pivot])
      .map((value, index) => (index % 4 === 3 ? value : value + shift.getComponent(index % 4)));
    raw.setAttribute("surface", new Float32BufferAttribute(surfaces, 4));
    raw.setAttribute("pivot", new Float32BufferAttribute(pivots, 4));
    const geometry = mergeVertices(toCreasedNormals(raw, CREASE_RAD));
    const eye = this.eye ? new Vector3(...this.eye).add(shift).divide(size).toArray() : EYE_AT_FRONT;
    return { parts: [{ geometry }], size, eye };
  }
}
