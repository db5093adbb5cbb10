import { Box3, Frustum, Matrix4, Vector3 } from "three";
import { MAX_TILE_ZOOM, MIN_TILE_ZOOM } from "../../../src/api/index.js";
import type { PointMap } from "../../../src/road/index.js";
import type { StageCamera } from "../../cameras/index.js";
import type { Patch } from "./patch.js";

/** Counted from the north-west, as OpenStreetMap does. */
export type Tile = readonly [z: number, x: number, y: number];

/** The camera, the scene origin and the target in road coordinates, and the picture's height. */
export interface Sight {
  readonly camera: StageCamera;
  readonly origin: Vector3;
  readonly target: Vector3;
  readonly heightPx: number;
}

/** A tile has 256 pixels. One that would take more than so many of the picture's gives way to its four children. */
const SPLIT_PX = 340;
/** Of one view. Past that, coarser ones are taken. */
const MOST_TILES = 200;
/** From this zoom on, a tile is a parallelogram in any local projection, to a fraction of a pixel. */
const FLAT_FROM_ZOOM = 13;
const EQUATOR_M = 40_075_017;

export const parentOf = ([z, x, y]: Tile): Tile => [z - 1, x >> 1, y >> 1];

/** Web Mercator's tiles, in road coordinates. */
export class TileGrid {
  constructor(
    private readonly toRoad: PointMap,
    private readonly toLonLat: PointMap,
  ) {}

  gridOf([z, x, y]: Tile, cells = 2 ** Math.min(3, Math.max(0, FLAT_FROM_ZOOM - z))): Patch["grid"] {
    return Array.from({ length: (cells + 1) ** 2 }, (_, at) => {
      const [east, south] = [x + (at % (cells + 1)) / cells, y + Math.floor(at / (cells + 1)) / cells];
      const lat = Math.atan(Math.sinh(Math.PI * (1 - (2 * south) / 2 ** z)));
      return this.toRoad((360 * east) / 2 ** z - 180, (lat * 180) / Math.PI);
    });
  }

  /** The nine around the target that reach at least `reachM` from it. */
  private rootsAround({ x, y }: Vector3, reachM: number): Tile[] {
    const [lon, degrees] = this.toLonLat(x, y);
    const lat = (degrees * Math.PI) / 180;
    const fitting = Math.floor(Math.log2((EQUATOR_M * Math.cos(lat)) / reachM));
    const z = Math.min(MAX_TILE_ZOOM, Math.max(MIN_TILE_ZOOM, fitting));
    const [column, row] = [(lon + 180) / 360, (1 - Math.asinh(Math.tan(lat)) / Math.PI) / 2].map((share) =>
      Math.floor(share * 2 ** z),
    );
    return [-1, 0, 1]
      .flatMap((down) => [-1, 0, 1].map((right): Tile => [z, column! + right, row! + down]))
      .filter(([, ...place]) => place.every((index) => index >= 0 && index < 2 ** z));
  }

  /** Those in sight within `reachM` of the target, each at the zoom that suits its distance, the nearest to the target first. */
  tilesIn({ camera, origin, target, heightPx }: Sight, reachM: number): Tile[] {
    const toClip = new Matrix4().multiplyMatrices(camera.projectionMatrix, camera.matrixWorldInverse);
    const frustum = new Frustum().setFromProjectionMatrix(toClip);
    const [aim, pixelRad] = [target.clone().sub(origin), (2 * Math.tan((camera.fov * Math.PI) / 360)) / heightPx];
    const visit = (tile: Tile, splitPx: number): { tile: Tile; gapM: number }[] => {
      const corners = this.gridOf(tile, 1).map(([x, y]) => new Vector3(x, y, target.z).sub(origin));
      const [box, sideM] = [new Box3().setFromPoints(corners), corners[0]!.distanceTo(corners[1]!)];
      const gapM = box.distanceToPoint(aim);
      // The ground is taken to be level with the target, give or take a slope of 15 %.
      const hills = box.clone().expandByVector(new Vector3(0, 0, 0.15 * (gapM + sideM)));
      if (!(gapM < reachM) || !frustum.intersectsBox(hills)) return [];
      const pixelM = pixelRad * (camera.parallelDistance || box.distanceToPoint(camera.position));
      const [z, x, y] = tile;
      if (z >= MAX_TILE_ZOOM || sideM <= splitPx * pixelM) return [{ tile, gapM }];
      return [0, 1, 2, 3].flatMap((child) => visit([z + 1, 2 * x + (child % 2), 2 * y + (child >> 1)], splitPx));
    };
    for (let splitPx = SPLIT_PX; ; splitPx *= Math.SQRT2) {
      const found = this.rootsAround(target, reachM).flatMap((root) => visit(root, splitPx));
      if (found.length <= MOST_TILES) return found.sort((a, b) => a.gapM - b.gapM).map(({ tile }) => tile);
    }
  }
}
