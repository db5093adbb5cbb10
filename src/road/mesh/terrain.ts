import Delatin from "delatin";
import type { Point, Polyline, RoadNetwork } from "../network.js";
import { bordersOf, boundsOf, contains, leftOf, subdivided } from "../polyline.js";
import { outlineOf, type RoadSurface } from "../surface.js";
import { BoxIndex, boxOf, clip, planeAt, type Triangle, topAt, trianglesOf, unit } from "../triangles.js";
import { type MeshBuilder, UP } from "./builder.js";
import { HeightGrid } from "./height-grid.js";
import { GROUND, type Style } from "./palette.js";

// All in metres.
const HORIZON = 60_000;
const SMALLEST_CELL = 3;
const LEVEL_GROUND_DROP = 0.04;
/** The triangles may deviate this far from the grid, so the ground lies a little more than this below the road. */
const TOLERANCE = 0.12;
const GROUND_DROP = 0.18;
const WATER_DROP = 1.2;
const HEADROOM = 3;
/** A bridge reaches this far past what it spans. */
const SPAN_REACH = 11;
/** Slopes are shaded as if this much steeper, or gentle hills would not show at all. */
const RELIEF = 1.8;
const CELLS_ACROSS = 320;
const MAX_TRIANGLES = 60_000;

/** The ground: it meets the roads, passes under their bridges, and levels out toward the horizon. */
export class Terrain {
  readonly isLevel: boolean;
  readonly baseZ: number;
  /** How finely a road must be sampled to tell how it meets this ground. */
  readonly step: number;
  private readonly grid: HeightGrid;
  private readonly corners: Point[] = [];
  private readonly indices: number[] = [];
  private readonly triangles: BoxIndex<Triangle>;
  private spans = new BoxIndex<Point>([], () => [0, 0, 0, 0]);

  constructor(network: RoadNetwork, surface: RoadSurface, waters: readonly Polyline[]) {
    const { minX, minY, minZ, maxX, maxY, maxZ } = network.bounds;
    // A raised pavement has its own kerb down to the ground.
    const lines: Polyline[] = [];
    for (const { borders, points, raised } of network.lanes) {
      if (raised) continue;
      if (borders) lines.push(borders.left, borders.right);
      else lines.push(points);
    }
    const roads = lines.length > 0 ? boundsOf(lines) : network.bounds;
    const lowest = Math.min(minZ, roads.minZ);
    this.isLevel = roads.maxZ - lowest < 0.03 && maxZ - lowest < 0.3;
    this.baseZ = lowest - (this.isLevel ? LEVEL_GROUND_DROP : GROUND_DROP);
    const margin = 150 + 8 * (maxZ - minZ);
    const [width, depth] = [maxX - minX + 2 * margin, maxY - minY + 2 * margin];
    const cell = Math.max(SMALLEST_CELL, Math.max(width, depth) / (this.isLevel ? 8 : CELLS_ACROSS));
    const [columns, rows] = [Math.ceil(width / cell) + 1, Math.ceil(depth / cell) + 1];
    this.grid = new HeightGrid(minX - margin, minY - margin, cell, columns, rows);
    this.step = Math.max(2, cell / 2);
    if (this.isLevel) this.grid.heights.fill(this.baseZ);
    else this.shape(network, surface, waters);
    this.triangulate();
    this.extendToHorizon();
    const triangles = Array.from({ length: this.indices.length / 3 }, (_, i): Triangle => {
      const [a, b, c] = this.indices.slice(3 * i, 3 * i + 3).map((index) => this.corners[index]!) as [
        Point,
        Point,
        Point,
      ];
      return leftOf(a, b, c.x, c.y) > 0 ? [a, b, c] : [a, c, b];
    });
    this.triangles = new BoxIndex(triangles, boxOf);
  }

  heightAt(x: number, y: number): number {
    return this.isLevel ? this.baseZ : (topAt(this.triangles, x, y) ?? this.baseZ);
  }

  /** Whether the road at this point is on a bridge. */
  isBridge({ x, y, z }: Point): boolean {
    const isClose = (span: Point) => Math.abs(span.z - z) < 1.5 && Math.hypot(span.x - x, span.y - y) < SPAN_REACH;
    return this.spans.near(x, y, SPAN_REACH).some(isClose);
  }

  normalAt({ x, y }: Point): Point {
    const { grid } = this;
    const [column, row] = [Math.round((x - grid.minX) / grid.cell), Math.round((y - grid.minY) / grid.cell)];
    if (column <= 0 || row <= 0 || column >= grid.columns - 1 || row >= grid.rows - 1) return UP;
    const east = grid.at(column + 2, row) - grid.at(column - 2, row);
    return unit(-east, grid.at(column, row - 2) - grid.at(column, row + 2), (4 * grid.cell) / RELIEF);
  }

  draw(builder: MeshBuilder): void {
    builder.sheet(GROUND, this.corners, this.indices, (i) => this.normalAt(this.corners[i]!));
  }

  /** Lays a polygon on the ground, cut along the ground's triangles so that it lies in their planes. */
  drape(builder: MeshBuilder, style: Style, ring: readonly Point[], shadeLevel: boolean): void {
    const lift = LEVEL_GROUND_DROP / 2;
    if (this.isLevel) {
      builder.polygon(
        style,
        ring.map(({ x, y }) => ({ x, y, z: this.baseZ + lift })),
      );
      return;
    }
    for (const triangle of trianglesOf(ring)) {
      for (const ground of this.triangles.within(...boxOf(triangle))) {
        const piece = clip(triangle, ground).map(({ x, y }) => ({ x, y, z: planeAt(ground, x, y).z + lift }));
        const normals = piece.map((corner) => (shadeLevel ? UP : this.normalAt(corner)));
        if (piece.length > 2) builder.face(style, piece, normals);
      }
    }
  }

  private shape(network: RoadNetwork, surface: RoadSurface, waters: readonly Polyline[]): void {
    const { grid } = this;
    const eachSample = (lines: readonly Polyline[], visit: (point: Point) => void) => {
      for (const line of lines) if (line.length > 0) subdivided(line, this.step).forEach(visit);
    };
    const centres = network.lanes.map((lane) => lane.points);
    const levels = waters.map((outline) => ({ outline, box: boundsOf([outline]), z: Number.POSITIVE_INFINITY }));
    const shores = new BoxIndex(levels, ({ box }) => [box.minX, box.minY, box.maxX, box.maxY]);
    const spans: Point[] = [];
    eachSample(centres, (point) => {
      const { x, y, z } = point;
      for (const water of shores.near(x, y, 100)) water.z = Math.min(water.z, z - WATER_DROP);
      const isOverRoad = z - this.baseZ > HEADROOM && surface.passesUnder(point, HEADROOM);
      if (isOverRoad || shores.near(x, y).some(({ outline }) => contains(outline, x, y))) spans.push(point);
    });
    this.spans = new BoxIndex(spans, ({ x, y }) => [x, y, x, y]);

    const decks: Point[] = [];
    const meet = (point: Point) => {
      if (this.isBridge(point)) decks.push(point);
      else grid.press(point.x, point.y, point.z - GROUND_DROP);
    };
    for (const lane of network.lanes) {
      const { left, right } = bordersOf(lane);
      eachSample(outlineOf(lane) ? [lane.points] : [left, lane.points, right], meet);
    }
    eachSample(
      [...network.junctions, ...(network.pavedAreas ?? [])].map(({ outline }) => outline),
      meet,
    );
    for (const { outline, box, z } of levels) {
      if (!Number.isFinite(z)) continue;
      for (let y = grid.minY + grid.cell / 2; y < grid.minY + grid.rows * grid.cell; y += grid.cell) {
        if (y < box.minY || y > box.maxY) continue;
        for (
          let x = Math.max(box.minX, grid.minX);
          x < Math.min(box.maxX, grid.minX + grid.columns * grid.cell);
          x += grid.cell
        ) {
          if (contains(outline, x, y)) grid.press(x, y, z);
        }
      }
      eachSample([outline], ({ x, y }) => grid.press(x, y, z));
    }
    grid.frame(this.baseZ);
    grid.fill();
    for (const { x, y, z } of decks) grid.press(x, y, z - 1);
  }

  private triangulate(): void {
    const { heights, columns, rows, cell, minX, minY } = this.grid;
    const tin = new Delatin(heights, columns, rows);
    while (tin.getMaxError() > TOLERANCE && tin.triangles.length < 3 * MAX_TRIANGLES) tin.refine();
    // If the triangles ran out first, the ground must lie that much lower to stay under the roads.
    const drop = Math.max(0, tin.getMaxError() - TOLERANCE);
    for (let i = 0; i < tin.coords.length; i += 2) {
      const [column, row] = [tin.coords[i]!, tin.coords[i + 1]!];
      const isFrame = column === 0 || row === 0 || column === columns - 1 || row === rows - 1;
      const z = this.grid.at(column, row) - (isFrame ? 0 : drop);
      this.corners.push({ x: minX + column * cell, y: minY + row * cell, z });
    }
    for (const index of tin.triangles) this.indices.push(index);
  }

  /** In frames that grow outward, as one huge triangle's depth is too coarse near the camera. */
  private extendToHorizon(): void {
    const [minX, minY, maxX, maxY] = boxOf(this.corners);
    for (let reach = 0, frame = 0; reach < 4 * HORIZON; reach = Math.max(1000, 4 * reach), frame++) {
      const first = this.corners.length;
      for (const [x, y] of [
        [minX - reach, minY - reach],
        [maxX + reach, minY - reach],
        [maxX + reach, maxY + reach],
        [minX - reach, maxY + reach],
      ] as const) {
        this.corners.push({ x, y, z: this.baseZ });
      }
      for (let side = 0; side < 4 && frame > 0; side++) {
        const [a, b] = [first + side, first + ((side + 1) % 4)];
        this.indices.push(a - 4, a, b, a - 4, b, b - 4);
      }
    }
  }
}
