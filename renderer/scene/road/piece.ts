import * as THREE from "three";
import {
  DETAIL_TILE_SIZE,
  type MeshTile,
  meshHeights,
  type Point,
  type RoadMesh,
  type SignalHead,
  signalHousings,
  type TileKind,
} from "../../../src/road/index.js";
import { MEADOW_SIZE, type RoadMaterials } from "./materials.js";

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

/** One kind of thing in one square, with its bounds. Signal housings are built when they first come into view. */
export interface Tile {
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

/** The objects of one mesh: of a whole road, of an overview, or of one of its parts. */
export class RoadPiece {
  readonly tiles: readonly Tile[];
  /** The top of its roads and its ground at a place. All in road coordinates. */
  readonly heightAt: (x: number, y: number) => number;

  constructor(
    readonly mesh: RoadMesh,
    private readonly origin: Point,
    private readonly materials: RoadMaterials,
  ) {
    this.heightAt = meshHeights(mesh);
    const tiles = mesh.tiles.map((tile): Tile => {
      const object = this.meshOf(tile);
      return { kind: tile.kind, object, box: object.geometry.boundingBox!.clone().translate(object.position) };
    });
    this.tiles = [...tiles, ...this.housingTiles(mesh)];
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

  dispose(): void {
    for (const { object } of this.tiles)
      object.traverse((part) => part instanceof THREE.Mesh && part.geometry.dispose());
  }
}
