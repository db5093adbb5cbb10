import * as THREE from "three";
import type { Layer } from "../../../src/api/index.js";
import type { Shape, SignalStates } from "../../../src/frame/index.js";
import {
  DETAIL_TILE_SIZE,
  isLevel,
  type MeshTile,
  meshHeights,
  type Point,
  type RoadMesh,
  type SignalHead,
  signalHousings,
  type TileKind,
} from "../../../src/road/index.js";
import type { MapColors } from "../themes.js";
import { Cutaway } from "./cutaway.js";
import { Lamps } from "./lamps.js";
import { MEADOW_SIZE, PAINT_MAX_VIEW_HEIGHT_M, RoadMaterials } from "./materials.js";
import { Movements } from "./movements.js";

/** Detail shows where the view is under `maxViewHeightM` metres high, and only in the nearest tiles. */
const DETAIL = [
  { kind: "paint", maxViewHeightM: PAINT_MAX_VIEW_HEIGHT_M, maxTiles: 16 },
  { kind: "furniture", maxViewHeightM: 420, maxTiles: 6 },
  { kind: "housings", maxViewHeightM: 420, maxTiles: 6 },
] as const;
/** From lower down, no road that matters is thinner than a pixel. */
const FAR_ABOVE_M = 150;
/** What hides most is drawn first, so that the ground is shaded only where it shows. */
const RENDER_ORDER: Record<TileKind, number> = {
  facade: 0,
  building: 0,
  tree: 0,
  structure: 0,
  furniture: 0,
  paint: 1,
  road: 2,
  far: 1.5,
  ground: 4,
  shade: 9,
  glass: 11,
};
const CASTS_SHADOW: readonly TileKind[] = ["structure", "facade", "building", "tree", "furniture"];
const LAYER_OF: Partial<Record<Tile["kind"], Layer>> = {
  facade: "buildings",
  building: "buildings",
  glass: "buildings",
  shade: "buildings",
  tree: "trees",
};

/** A part of the road with its bounds. Signal housings are built when they first come into view. */
interface Tile {
  readonly kind: TileKind | "housings";
  readonly object: THREE.Object3D;
  readonly box: THREE.Box3;
  build?: () => void;
}

function geometryOf(tile: MeshTile): THREE.BufferGeometry {
  const geometry = new THREE.BufferGeometry()
    .setIndex(new THREE.BufferAttribute(tile.indices, 1))
    .setAttribute("position", new THREE.BufferAttribute(tile.positions, 3))
    .setAttribute("normal", new THREE.BufferAttribute(tile.normals, 3, true))
    .setAttribute("color", new THREE.BufferAttribute(tile.colors, 3, true))
    .setAttribute("layer", new THREE.BufferAttribute(Float32Array.from(tile.layers), 1));
  const uvs = tile.kind === "ground" ? meadowUvs(tile) : tile.uvs;
  if (uvs.length > 0) geometry.setAttribute("uv", new THREE.BufferAttribute(uvs, 2));
  geometry.computeBoundingBox();
  return geometry;
}

function meadowUvs({ positions, origin }: MeshTile): Float32Array {
  const start = [origin.x % MEADOW_SIZE, origin.y % MEADOW_SIZE];
  const uv = (_: unknown, i: number) => (start[i % 2]! + positions[3 * (i >> 1) + (i % 2)]!) / MEADOW_SIZE;
  return Float32Array.from({ length: (2 * positions.length) / 3 }, uv);
}

/** The roads, the ground and all that stands on it. The scene is z-up, at road coordinates minus `origin`. */
export class RoadView {
  readonly object: THREE.Object3D = new THREE.Group();
  /** The top of the road or the ground at a place. All in road coordinates. */
  readonly heightAt: (x: number, y: number) => number;
  readonly isLevel: boolean;
  private readonly materials = new RoadMaterials();
  readonly cutaway = new Cutaway([this.materials.of.facade, this.materials.of.building, this.materials.of.tree]);
  readonly shapes: ReadonlyMap<string, Shape>;
  readonly signalHeads: readonly SignalHead[];
  private readonly tiles: Tile[];
  /** These two are not part of `object`, which has only static scenery. */
  readonly lamps: Lamps;
  readonly movements: Movements;

  constructor(
    readonly mesh: RoadMesh,
    private readonly origin: Point,
  ) {
    this.heightAt = meshHeights(mesh);
    this.isLevel = isLevel(mesh);
    this.shapes = new Map(mesh.shapes.map((shape, i) => [String(i), shape]));
    this.signalHeads = mesh.signalHeads;
    this.tiles = mesh.tiles.map((tile): Tile => {
      const object = this.meshOf(tile);
      return { kind: tile.kind, object, box: object.geometry.boundingBox!.clone().translate(object.position) };
    });
    this.tiles.push(...this.housingTiles(mesh));
    this.lamps = new Lamps(mesh, origin, DETAIL[1].maxViewHeightM);
    this.movements = new Movements(mesh, origin);
    for (const tile of this.tiles) this.object.add(tile.object);
  }

  private meshOf(tile: MeshTile): THREE.Mesh {
    const { kind } = tile;
    const mesh = new THREE.Mesh(geometryOf(tile), this.materials.of[kind]);
    mesh.position.copy(tile.origin).sub(this.origin);
    mesh.renderOrder = RENDER_ORDER[kind];
    mesh.castShadow = CASTS_SHADOW.includes(kind);
    // Kerbs and poles are thinner than a shadow's texel, and would only speckle themselves.
    mesh.receiveShadow = kind !== "furniture";
    return mesh;
  }

  private housingTiles({ signalHeads, bounds }: RoadMesh): Tile[] {
    const cells = new Map<string, SignalHead[]>();
    for (const head of signalHeads) {
      const key = `${Math.floor((head.x - bounds.minX) / DETAIL_TILE_SIZE)} ${Math.floor((head.y - bounds.minY) / DETAIL_TILE_SIZE)}`;
      if (!cells.get(key)?.push(head)) cells.set(key, [head]);
    }
    const point = new THREE.Vector3();
    return [...cells.values()].map((heads) => {
      const [object, box] = [new THREE.Group(), new THREE.Box3()];
      for (const head of heads) box.expandByPoint(point.copy(head).sub(this.origin));
      const build = () => void object.add(...signalHousings(heads, bounds).map((tile) => this.meshOf(tile)));
      // A head just out of view may still cast its shadow into it.
      return { kind: "housings", object, box: box.expandByScalar(20), build };
    });
  }

  setColors(map: MapColors): void {
    this.materials.setColors(map, this.mesh.isUrban);
  }

  /** Plain scenery is lit at its corners, and takes no shadows. */
  setPlain(isPlain: boolean): void {
    this.materials.setPlain(isPlain);
  }

  hideLayers(layers: readonly Layer[]): void {
    for (const { kind, object } of this.tiles) if (LAYER_OF[kind]) object.visible = !layers.includes(LAYER_OF[kind]);
  }

  /**
   * Call before drawing, to leave out detail that is too far to see. A signal that `signals` lacks goes dark.
   * `heightPx` is the view's height in CSS pixels.
   */
  update(camera: THREE.PerspectiveCamera, signals: SignalStates, heightPx: number): void {
    camera.updateMatrixWorld();
    const eye = camera.getWorldPosition(new THREE.Vector3());
    // The metres that the view spans from top to bottom, one metre away.
    const height = 2 * Math.tan(THREE.MathUtils.degToRad(camera.fov / 2));
    const view = new THREE.Matrix4().multiplyMatrices(camera.projectionMatrix, camera.matrixWorldInverse);
    const frustum = new THREE.Frustum().setFromProjectionMatrix(view);
    for (const { kind, maxViewHeightM, maxTiles } of DETAIL) {
      const tiles = this.tiles.filter((tile) => tile.kind === kind);
      for (const tile of tiles) tile.object.visible = false;
      const nearest = tiles
        .filter(({ box }) => height * box.distanceToPoint(eye) < maxViewHeightM && frustum.intersectsBox(box))
        .sort((a, b) => a.box.distanceToPoint(eye) - b.box.distanceToPoint(eye));
      for (const tile of nearest.slice(0, maxTiles)) {
        tile.build?.();
        tile.build = undefined;
        tile.object.visible = true;
      }
    }
    for (const { kind, object } of this.tiles)
      if (kind === "far") object.visible = eye.z - object.position.z > FAR_ABOVE_M;
    const viewpoint = { eye, forward: camera.getWorldDirection(new THREE.Vector3()), frustum, height, heightPx };
    this.lamps.update(signals, viewpoint);
    this.movements.update(signals, viewpoint);
  }

  dispose(): void {
    this.object.removeFromParent();
    this.lamps.dispose();
    this.movements.dispose();
    this.object.traverse((part) => part instanceof THREE.Mesh && part.geometry.dispose());
    this.materials.dispose();
  }
}
