import {
  boundsOf,
  contains,
  type Polyline,
  pointsOf,
  type RoadNetwork,
  type RoadObject,
  RoadSurface,
  subdivided,
  Terrain,
} from "../../road/index.js";
import type { FlowSettings } from "./schema.js";
import { Cell, type Triple, Volume } from "./volume.js";

// All in metres.
/** Drones keep this far above the ground and the roads, which clears the traffic. */
const HEADROOM = 4.5;
const DECK = 1.5;
/** Room for a pitched roof; and the height of a wood. */
const [ROOF, WOOD] = [4, 18];
/** Half an agent's width, and a little more: solids are this much larger than they look. */
export const CLEARANCE = { drones: 0.7, crowd: 0.3 };
const CELL = { drones: 2, crowd: 0.5 };
const MARGIN = 20;
/** What a metre of carriageway or of wood costs someone on foot, on top of 1. */
const ROUGH = 5;

/** Voxelises the scene: in 3D for drones, and as one layer on the ground for a crowd. */
export class SceneVolume {
  readonly volume: Volume;
  readonly isFlat: boolean;
  /** By column: the height of the ground, or of the road over it. */
  private readonly floor: Float32Array;
  private readonly clearance: number;

  constructor(network: RoadNetwork, objects: readonly RoadObject[], settings: FlowSettings) {
    const { minX, minY, minZ, maxX, maxY } = network.bounds;
    const [[ax, ay], [bx, by]] = settings.area ?? [
      [minX - MARGIN, minY - MARGIN],
      [maxX + MARGIN, maxY + MARGIN],
    ];
    this.isFlat = settings.kind === "crowd";
    const cellM = settings.cell ?? CELL[settings.kind];
    const from: Triple = [Math.min(ax, bx), Math.min(ay, by), minZ];
    const to: Triple = [Math.max(ax, bx), Math.max(ay, by), minZ + (this.isFlat ? 0 : settings.height)];
    this.volume = Volume.between(from, to, cellM);
    this.floor = new Float32Array(this.volume.nx * this.volume.ny);
    this.clearance = CLEARANCE[settings.kind] / cellM;

    const waters = objects.flatMap((one) => (one.kind === "area" && one.cover === "water" ? [one.outline] : []));
    const surface = new RoadSurface(network);
    const terrain = new Terrain(network, surface, waters);
    for (const outline of this.isFlat ? waters : []) this.raisePrism(outline, 0, 0, Cell.Solid);
    this.addGround(surface, terrain);
    for (const object of objects) this.add(object, terrain);
  }

  /** The height of the ground or the road under a place, in metres. */
  floorAt(x: number, y: number): number {
    const { nx, ny } = this.volume;
    return this.floor[Math.max(0, Math.min(ny - 1, y | 0)) * nx + Math.max(0, Math.min(nx - 1, x | 0))]!;
  }

  /** Like `Volume.placeOf`, except that a crowd's single layer follows the ground. */
  placeOf(point: Triple): Triple {
    const [x, y, z] = this.volume.placeOf(point);
    return [x, y, this.isFlat ? 0.5 : z];
  }

  pointOf(place: Triple): Triple {
    const [x, y, z] = this.volume.pointOf(place);
    return [x, y, this.isFlat ? this.floorAt(place[0], place[1]) : z];
  }

  private addGround(surface: RoadSurface, terrain: Terrain): void {
    const { volume } = this;
    const { nx, ny, origin, cellM } = volume;
    const layerOf = (z: number) => (z - origin[2]) / cellM;
    for (let y = 0; y < ny; y++) {
      for (let x = 0; x < nx; x++) {
        const [east, north] = [origin[0] + (x + 0.5) * cellM, origin[1] + (y + 0.5) * cellM];
        const [ground, road] = [terrain.heightAt(east, north), surface.sample(east, north)];
        this.floor[y * nx + x] = road?.z ?? ground;
        if (!this.isFlat) {
          volume.raiseColumn(x, y, 0, layerOf(ground + HEADROOM - cellM / 2), Cell.Ground);
          const isRaised = road && road.z > ground + DECK;
          if (road)
            volume.raiseColumn(
              x,
              y,
              layerOf(road.z - DECK),
              layerOf(road.z + HEADROOM - cellM / 2),
              isRaised ? Cell.Solid : Cell.Ground,
            );
        } else if (road && road.material !== "water") {
          const isForWalking =
            road.material === "pavement" || road.material === "verge" || road.lane?.type === "crossing";
          volume.cells[y * nx + x] = isForWalking ? Cell.Free : ROUGH;
        }
      }
    }
  }

  private add(object: RoadObject, terrain: Terrain): void {
    const topOf = (line: Polyline) =>
      pointsOf(line).reduce(
        (most, { x, y, z }) => Math.max(most, Number.isNaN(z) ? terrain.heightAt(x, y) : z),
        Number.NEGATIVE_INFINITY,
      );
    if (object.kind === "building" || object.kind === "block") {
      const top = topOf(object.outline) + object.height + (object.kind === "building" ? ROOF : 0);
      this.raisePrism(object.outline, top, this.clearance, Cell.Solid);
    } else if (object.kind === "area" && object.cover === "wood") {
      this.raisePrism(object.outline, topOf(object.outline) + WOOD, 0, this.isFlat ? ROUGH : Cell.Solid);
    } else if (object.kind === "tree" || object.kind === "pole") {
      const line = Float64Array.of(object.at.x, object.at.y, object.at.z);
      const margin = this.clearance + (this.isFlat ? 0.2 : object.radius) / this.volume.cellM;
      this.raiseLine(line, topOf(line) + object.height, margin, Cell.Solid);
    } else if (object.kind === "barrier") {
      const margin = this.clearance + object.width / 2 / this.volume.cellM;
      this.raiseLine(object.points, topOf(object.points) + object.height, margin, Cell.Solid);
    }
  }

  private layerAbove(top: number): number {
    return this.isFlat ? 1 : (top - this.volume.origin[2]) / this.volume.cellM + this.clearance;
  }

  /** `top` is in metres, and `margin`, to either side, in cells. */
  private raiseLine(line: Polyline, top: number, margin: number, value: number): void {
    const { volume } = this;
    for (const point of line.length > 3 ? subdivided(line, volume.cellM / 4) : pointsOf(line)) {
      const [x, y] = volume.placeOf([point.x, point.y, 0]);
      volume.raiseBox([x - margin, y - margin, 0], [x + margin, y + margin, this.layerAbove(top)], value);
    }
  }

  private raisePrism(outline: Polyline, top: number, margin: number, value: number): void {
    const { volume } = this;
    const { origin, cellM } = volume;
    const { minX, minY, maxX, maxY } = boundsOf([outline]);
    const [[fromX, fromY], [toX, toY]] = [volume.placeOf([minX, minY, 0]), volume.placeOf([maxX, maxY, 0])];
    for (let y = Math.max(0, Math.floor(fromY)); y < Math.min(volume.ny, toY); y++) {
      for (let x = Math.max(0, Math.floor(fromX)); x < Math.min(volume.nx, toX); x++) {
        if (contains(outline, origin[0] + (x + 0.5) * cellM, origin[1] + (y + 0.5) * cellM))
          volume.raiseColumn(x, y, 0, this.layerAbove(top), value);
      }
    }
    // A wall may be thinner than a cell, and miss every middle.
    if (margin > 0) this.raiseLine(Float64Array.from([...outline, ...outline.subarray(0, 3)]), top, margin, value);
  }
}
