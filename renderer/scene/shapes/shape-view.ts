import { BufferAttribute, BufferGeometry, DataTexture, Euler, FloatType, Mesh, RGBAFormat, Vector3 } from "three";
import { type Scene, type Shape, slotFinder } from "../../../src/frame/index.js";
import { type DrapedRange, drape, MOST_DRAPED_VERTICES } from "./drape.js";
import { POSE_FLOATS, POSES_IN_ROW, shapeMaterial } from "./material.js";
import { type Ground, type Tessellation, tessellate, VERTEX_NUMBERS } from "./tessellate.js";

/** A shape of the kind `label`, in road coordinates. */
export interface ShapeLabel {
  readonly at: Vector3;
  readonly text: string;
  readonly color: string | undefined;
  /** It names a POI, and must not cover it. */
  readonly standsAbove?: boolean;
}

const DEFAULT_COLOR = "#2060ff";
/** A filled shape with no colour lets the road show through. */
const DEFAULT_FILL = `${DEFAULT_COLOR}59`;

/** As `#rrggbbaa`. */
export const colorOfShape = ({ kind, fill, color }: Shape): string =>
  (color ?? (kind === "line" || fill === false ? DEFAULT_COLOR : DEFAULT_FILL)).padEnd(9, "f");
/** Vertices for following uneven ground: of all the shapes together, and the least and the most of one. */
const BUDGET = { all: 100_000, least: 16, most: 8000 };
/** The same for one that moves with a vehicle. */
const MOVING_BUDGET = 200;

const hasNoHeights = ({ points }: Shape) => points.every((point) => point.length < 3);

function sameGeometry(a: Shape, b: Shape): boolean {
  if (a === b) return true;
  if ((["kind", "radius", "width", "fill", "follow"] as const).some((key) => a[key] !== b[key])) return false;
  const samePoint = ([x, y, z]: number[], i: number) =>
    x === b.points[i]![0] && y === b.points[i]![1] && z === b.points[i]![2];
  return a.points.length === b.points.length && a.points.every(samePoint);
}

function rgbaOf(shape: Shape): number[] {
  const hex = colorOfShape(shape);
  return [1, 3, 5, 7].map((at) => Number.parseInt(hex.slice(at, at + 2), 16));
}

function poseTexture(count: number): DataTexture {
  const rows = Math.max(1, Math.ceil(count / POSES_IN_ROW));
  const data = new Float32Array(rows * POSES_IN_ROW * POSE_FLOATS);
  return Object.assign(new DataTexture(data, 2 * POSES_IN_ROW, rows, RGBAFormat, FloatType), { needsUpdate: true });
}

/** Any number of shapes, in one draw call. They are painted in the order of their layers, and so cannot flicker. */
export class ShapeView {
  private readonly poses = { value: poseTexture(0) };
  readonly object = new Mesh(new BufferGeometry(), shapeMaterial(this.poses));
  private built: { shapes: Scene["shapes"]; ground: Ground; origin: Vector3 } | undefined;
  /** By id, so that one shape that changes in every step does not cost the others' triangles. */
  private meshes = new Map<string, { shape: Shape; mesh: Tessellation }>();
  private texts: { shape: Shape; at: Vector3 }[] = [];
  /** The keys of the vehicles that shapes move with, and each one's slot in the last scene. */
  private followed = new Map<string, number>();
  private draped: DrapedRange[] = [];

  constructor(renderOrder: number) {
    Object.assign(this.object, { frustumCulled: false, visible: false, renderOrder });
  }

  /** Call before drawing. It builds anew only if `shapes` or `ground` is another object, or the origin has moved. */
  update(shapes: Scene["shapes"], scene: Scene, ground: Ground, origin: Vector3): void {
    const { built } = this;
    if (built?.ground !== ground) this.meshes.clear();
    if (!built || built.shapes !== shapes || built.ground !== ground || !built.origin.equals(origin))
      this.build(shapes ?? new Map(), ground, origin);
    this.built = { shapes, ground, origin: origin.clone() };
    if (this.followed.size > 0) this.writePoses(scene, origin);
    for (const range of this.draped) {
      const slot = this.followed.get(range.follow)!;
      if (slot >= 0) drape(this.object.geometry, range, scene, slot, ground);
    }
  }

  /** The highest layer's first. `scene` is that of the last update. */
  labels(scene: Scene): ShapeLabel[] {
    return this.texts.flatMap(({ shape: { text = "", color, follow }, at }) => {
      if (follow === undefined) return { at, text, color };
      const slot = this.followed.get(follow)!;
      if (slot < 0) return [];
      const attitude = new Euler(scene.roll[slot], scene.pitch[slot], scene.heading[slot], "ZYX");
      const position = new Vector3(scene.x[slot], scene.y[slot], scene.z[slot]);
      return { at: at.clone().applyEuler(attitude).add(position), text, color };
    });
  }

  private build(shapes: ReadonlyMap<string, Shape>, ground: Ground, origin: Vector3): void {
    const budget = Math.min(BUDGET.most, Math.max(BUDGET.least, BUDGET.all / shapes.size));
    const before = this.meshes;
    [this.meshes, this.followed, this.texts] = [new Map(), new Map(), []];
    for (const [id, shape] of [...shapes].sort(([, a], [, b]) => (a.layer ?? 0) - (b.layer ?? 0))) {
      if (shape.follow !== undefined) this.followed.set(shape.follow, -1);
      const floor =
        shape.follow === undefined ? ground : { isLevel: ground.isLevel || !hasNoHeights(shape), heightAt: () => 0 };
      const most = shape.follow === undefined ? budget : Math.min(budget, MOVING_BUDGET);
      if (shape.kind === "label") {
        const [x = 0, y = 0, z = floor.heightAt(x, y)] = shape.points[0]!;
        this.texts.push({ shape, at: new Vector3(x, y, z) });
        continue;
      }
      const known = before.get(id);
      const mesh = known && sameGeometry(known.shape, shape) ? known.mesh : tessellate(shape, floor, most);
      this.meshes.set(id, { shape, mesh });
    }
    this.texts.reverse();
    this.poses.value.dispose();
    this.poses.value = poseTexture(this.followed.size);
    this.object.geometry.dispose();
    this.object.geometry = this.merge(ground, origin);
    this.object.visible = this.meshes.size > 0;
  }

  private merge(ground: Ground, origin: Vector3): BufferGeometry {
    const all = [...this.meshes.values()];
    const count = all.reduce((sum, { mesh }) => sum + mesh.vertices.length / VERTEX_NUMBERS, 0);
    const floats = (size: number) => new BufferAttribute(new Float32Array(count * size), size);
    const [position, outward, along, mount] = [floats(3), floats(3), floats(4), floats(3)];
    const tints = new Uint8Array(count * 4);
    const indices = new Uint32Array(all.reduce((sum, { mesh }) => sum + mesh.indices.length, 0));
    const poseOf = new Map([...this.followed.keys()].map((key, pose) => [key, pose]));
    let [vertex, used, draped] = [0, 0, 0];
    this.draped = [];
    for (const { shape, mesh } of all) {
      const pose = shape.follow === undefined ? -1 : poseOf.get(shape.follow)!;
      const from = pose < 0 ? origin : new Vector3();
      // On uneven ground there is no room between the road and the ground to be sure of.
      const isUnderRoad = pose < 0 && ground.isLevel && (shape.layer ?? 0) < 0;
      const [rgba, v] = [rgbaOf(shape), mesh.vertices];
      if (shape.follow !== undefined && hasNoHeights(shape)) {
        const range = { follow: shape.follow, first: vertex, count: v.length / VERTEX_NUMBERS };
        draped += range.count;
        if (draped <= MOST_DRAPED_VERTICES) this.draped.push(range);
      }
      for (const index of mesh.indices) indices[used++] = vertex + index;
      for (let at = 0; at < v.length; at += VERTEX_NUMBERS, vertex++) {
        position.setXYZ(vertex, v[at]! - from.x, v[at + 1]! - from.y, v[at + 2]! - from.z);
        outward.setXYZ(vertex, v[at + 3]!, v[at + 4]!, v[at + 5]!);
        along.setXYZW(vertex, v[at + 6]!, v[at + 7]!, v[at + 8]!, v[at + 9]!);
        mount.setXY(vertex, pose, Number(isUnderRoad));
        tints.set(rgba, 4 * vertex);
      }
    }
    const attributes = { position, outward, along, mount, tint: new BufferAttribute(tints, 4, true) };
    return Object.assign(new BufferGeometry(), { attributes }).setIndex(new BufferAttribute(indices, 1));
  }

  private writePoses(scene: Scene, origin: Vector3): void {
    const data = this.poses.value.image.data as Float32Array;
    let find: ((key: string) => number) | undefined;
    let at = 0;
    for (let [key, slot] of this.followed) {
      if (slot >= scene.count || scene.names[slot] !== key) {
        find ??= slotFinder(scene);
        slot = find(key);
        this.followed.set(key, slot);
      }
      data[at + 3] = Number(slot >= 0);
      if (slot >= 0) {
        data[at] = scene.x[slot]! - origin.x;
        data[at + 1] = scene.y[slot]! - origin.y;
        data[at + 2] = scene.z[slot]! - origin.z;
        data[at + 4] = scene.heading[slot]!;
        data[at + 5] = scene.pitch[slot]!;
        data[at + 6] = scene.roll[slot]!;
      }
      at += POSE_FLOATS;
    }
    this.poses.value.needsUpdate = true;
  }
}
