import type { Bounds, Placement, Point, Polyline } from "../network.js";
import {
  between,
  distance,
  leftOf,
  lifted,
  pointCount,
  pointOf,
  pointsOf,
  polylineOf,
  rectangle,
} from "../polyline.js";
import { normalOf, triangulate } from "../triangles.js";
import { Growing } from "./growing.js";
import type { Style } from "./palette.js";
import { type MeshTile, TILE_KINDS, type TileKind } from "./road-mesh.js";

/** Small tiles let the page leave out far detail; few large ones keep the draw calls down for the rest. */
export const DETAIL_TILE_SIZE = 400;
const SMALLEST_TILE_SIZE = 1000;
const TILES_ACROSS = 4;
const LONGEST_PIECE_M = 70;

export const UP: Point = { x: 0, y: 0, z: 1 };

const LINEAR = Uint16Array.from({ length: 256 }, (_, i) => {
  const share = i / 255;
  return Math.round(65535 * (share <= 0.04045 ? share / 12.92 : ((share + 0.055) / 1.055) ** 2.4));
});

/** The depth of a long, thin triangle is too coarse near the camera, where a road would then cover its own paint. */
function inShortPieces(left: Polyline, right: Polyline): [Polyline, Polyline] {
  const piecesAt = (at: number) =>
    Math.ceil(Math.hypot(left[3 * at + 3]! - left[3 * at]!, left[3 * at + 4]! - left[3 * at + 1]!) / LONGEST_PIECE_M) ||
    1;
  let at = 0;
  while (at + 1 < pointCount(left) && piecesAt(at) === 1) at++;
  if (at + 1 >= pointCount(left)) return [left, right];
  const cut = (line: Polyline) =>
    polylineOf(
      pointsOf(line).flatMap((point, index, all) => {
        const count = index + 1 < all.length ? piecesAt(index) : 1;
        return Array.from({ length: count }, (_, piece) =>
          piece ? between(point, all[index + 1]!, piece / count) : point,
        );
      }),
    );
  return [cut(left), cut(right)];
}

class TileBuilder {
  readonly indices = new Growing();
  readonly uvs = new Growing();
  private readonly positions = new Growing();
  private readonly normals = new Growing();
  private readonly colors = new Growing();
  private readonly layers = new Growing();

  constructor(
    private readonly kind: TileKind,
    private readonly origin: Point,
  ) {}

  vertex({ color, layer }: Style, at: Point, normal: Point): number {
    this.positions.push3(at.x - this.origin.x, at.y - this.origin.y, at.z - this.origin.z);
    this.normals.push3(Math.round(127 * normal.x), Math.round(127 * normal.y), Math.round(127 * normal.z));
    this.colors.push3(LINEAR[color >> 16]!, LINEAR[(color >> 8) & 255]!, LINEAR[color & 255]!);
    this.layers.push(layer);
    return this.layers.length - 1;
  }

  finish(): MeshTile {
    return {
      kind: this.kind,
      origin: this.origin,
      positions: this.positions.as(Float32Array),
      normals: this.normals.as(Int8Array),
      colors: this.colors.as(Uint16Array),
      layers: this.layers.as(Uint8Array),
      uvs: this.uvs.as(Float32Array),
      indices: this.indices.as(Uint32Array),
    };
  }
}

/** Takes shapes in road coordinates, and merges them into tiles. */
export class MeshBuilder {
  private readonly tiles = new Map<number, TileBuilder>();
  private readonly tileSize: number;

  /** With an `origin`, there is one tile of each kind, which lies around that. */
  constructor(
    private readonly bounds: Bounds,
    private readonly origin?: Point,
  ) {
    const extent = Math.max(bounds.maxX - bounds.minX, bounds.maxY - bounds.minY);
    this.tileSize = Math.max(SMALLEST_TILE_SIZE, extent / TILES_ACROSS);
  }

  finish(): MeshTile[] {
    return [...this.tiles.values()].map((tile) => tile.finish()).filter((tile) => tile.indices.length > 0);
  }

  /** A flat, convex face, seen from the side on which its corners run anticlockwise. */
  face(style: Style, corners: readonly Point[], normals?: readonly Point[], uvs?: readonly number[]): void {
    const tile = this.tileAt(style.kind, corners[0]!);
    const flat = normalOf(corners[0]!, corners[1]!, corners[2]!);
    const first = tile.vertex(style, corners[0]!, normals?.[0] ?? flat);
    for (let i = 1; i < corners.length; i++) {
      tile.vertex(style, corners[i]!, normals?.[i] ?? flat);
      if (i > 1) tile.indices.push3(first, first + i - 1, first + i);
    }
    for (const value of uvs ?? []) tile.uvs.push(value);
  }

  /** Triangles that share their corners, each turned to face up. */
  sheet(
    style: Style,
    corners: readonly Point[],
    indices: ArrayLike<number>,
    normalAt: (i: number) => Point,
    uvAt?: (i: number) => readonly number[],
  ): void {
    if (indices.length === 0) return;
    const tile = this.tileAt(style.kind, corners[corners.length >> 1]!);
    const first = corners.map((corner, i) => tile.vertex(style, corner, normalAt(i)))[0]!;
    for (let i = 0; uvAt && i < corners.length; i++) for (const value of uvAt(i)) tile.uvs.push(value);
    for (let i = 0; i < indices.length; i += 3) {
      const [a, b, c] = [indices[i]!, indices[i + 1]!, indices[i + 2]!];
      const area = leftOf(corners[a]!, corners[b]!, corners[c]!.x, corners[c]!.y);
      if (area !== 0) tile.indices.push3(first + a, first + (area > 0 ? b : c), first + (area > 0 ? c : b));
    }
  }

  /** The band between two rings with as many corners, anticlockwise, whose colour runs from one style to the other. */
  band(inner: Style, outer: Style, inside: readonly Point[], outside: readonly Point[]): void {
    const tile = this.tileAt(inner.kind, inside[0]!);
    const pairs = inside.map((corner, i) => [tile.vertex(inner, corner, UP), tile.vertex(outer, outside[i]!, UP)]);
    for (const [i, [a, b]] of pairs.entries()) {
      const [c, d] = pairs[(i + 1) % pairs.length]!;
      tile.indices.push3(a!, b!, d!);
      tile.indices.push3(a!, d!, c!);
    }
  }

  /** A polygon of any shape that faces up. */
  polygon(style: Style, ring: readonly Point[]): void {
    this.sheet(style, ring, triangulate(ring), () => UP);
  }

  /** The surface between two lines with as many points, facing up. `level` shades it as if it had no slope. */
  ribbon(style: Style, leftLine: Polyline, rightLine: Polyline, level = false): void {
    const [left, right] = inShortPieces(leftLine, rightLine);
    const last = pointCount(left) - 1;
    const corners: Point[] = [];
    const indices: number[] = [];
    for (let i = 0; i <= last; i++) {
      corners.push(pointOf(left, i), pointOf(right, i));
      if (i < last) indices.push(2 * i, 2 * i + 1, 2 * i + 3, 2 * i, 2 * i + 3, 2 * i + 2);
    }
    this.sheet(style, corners, indices, (corner) => {
      if (level) return UP;
      const i = corner & ~1;
      const [here, before, after] = [corners[i]!, corners[i - 2], corners[i + 2]];
      // The longer segment decides, so that a step in a kerb does not darken the pavement beside it.
      const other = !before || (after && distance(here, after) > distance(here, before)) ? after! : before;
      const normal = normalOf(here, corners[i + 1]!, other);
      return normal.z < 0 ? { x: -normal.x, y: -normal.y, z: -normal.z } : normal;
    });
  }

  /** An upright face from `bottom` to `top` above the line from a to b, seen from that line's right. */
  wall(style: Style, a: Point, b: Point, bottom: number, top: number): void {
    this.face(style, [lifted(a, bottom), lifted(b, bottom), lifted(b, top), lifted(a, top)]);
  }

  /** A beam between two lines with as many points, from `bottom` to `top` above them. */
  beam(style: Style, left: Polyline, right: Polyline, bottom: number, top: number): void {
    const last = pointCount(left) - 1;
    for (let i = 0; i < last; i++) {
      const [a, b, c, d] = [pointOf(right, i), pointOf(right, i + 1), pointOf(left, i + 1), pointOf(left, i)];
      this.wall(style, a, b, bottom, top);
      this.wall(style, c, d, bottom, top);
      this.face(style, [lifted(a, top), lifted(b, top), lifted(c, top), lifted(d, top)]);
      if (i === 0) this.wall(style, d, a, bottom, top);
      if (i === last - 1) this.wall(style, b, c, bottom, top);
    }
  }

  /** A box that stands on `base`, with its length along the heading. */
  box(style: Style, base: Placement, length: number, width: number, height: number): void {
    const ring = rectangle(base, length, width);
    for (let i = 0; i < 4; i++) this.wall(style, ring[i]!, ring[(i + 1) % 4]!, 0, height);
    const top = ring.map((corner) => lifted(corner, height));
    this.face(style, top);
    this.face(style, ring.reverse());
  }

  /** An upright, smooth-shaded cylinder or cone with open ends. */
  column(style: Style, base: Point, radius: number, height: number, topRadius = radius, sides = 5): void {
    const tile = this.tileAt(style.kind, base);
    for (let i = 0; i <= sides; i++) {
      const normal = { x: Math.cos((2 * Math.PI * i) / sides), y: Math.sin((2 * Math.PI * i) / sides), z: 0 };
      const at = (reach: number, z: number) => ({ x: base.x + normal.x * reach, y: base.y + normal.y * reach, z });
      const low = tile.vertex(style, at(radius, base.z), normal);
      tile.vertex(style, at(topRadius, base.z + height), normal);
      if (i === 0) continue;
      tile.indices.push3(low - 2, low, low + 1);
      tile.indices.push3(low - 2, low + 1, low - 1);
    }
  }

  /** An upright regular polygon that faces along the heading. `turn` is its first corner's angle from level. */
  plate(style: Style, centre: Placement, radius: number, sides: number, turn = 0): void {
    const tile = this.tileAt(style.kind, centre);
    const normal = { x: Math.cos(centre.heading), y: Math.sin(centre.heading), z: 0 };
    for (let i = 0; i < sides; i++) {
      const angle = turn + (2 * Math.PI * i) / sides;
      const [left, up] = [radius * Math.cos(angle), radius * Math.sin(angle)];
      const corner = { x: centre.x - left * normal.y, y: centre.y + left * normal.x, z: centre.z + up };
      const index = tile.vertex(style, corner, normal);
      if (i > 1) tile.indices.push3(index - i, index - 1, index);
    }
  }

  private tileAt(kind: TileKind, { x, y }: Point): TileBuilder {
    const { minX, minY, minZ, maxX, maxY } = this.bounds;
    const size = kind === "paint" || kind === "furniture" ? DETAIL_TILE_SIZE : this.tileSize;
    const cell = (at: number, min: number, max: number) =>
      Math.max(0, Math.min(Math.floor((at - min) / size), Math.ceil((max - min) / size) - 1));
    const column = this.origin ? 0 : cell(x, minX, maxX);
    const row = this.origin ? 0 : cell(y, minY, maxY);
    const key = (column * 2 ** 20 + row) * TILE_KINDS.length + TILE_KINDS.indexOf(kind);
    let tile = this.tiles.get(key);
    if (!tile) {
      tile = new TileBuilder(
        kind,
        this.origin ?? { x: minX + (column + 0.5) * size, y: minY + (row + 0.5) * size, z: minZ },
      );
      this.tiles.set(key, tile);
    }
    return tile;
  }
}
