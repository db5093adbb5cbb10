import * as THREE from "three";
import type { Layer } from "../../../src/api/index.js";
import type { Shape, SignalStates } from "../../../src/frame/index.js";
import { isLevel, type Point, type RoadMesh, type SignalHead } from "../../../src/road/index.js";
import type { Ground } from "../shapes/index.js";
import type { MapColors } from "../themes.js";
import { Cutaway } from "./cutaway.js";
import { Lamps } from "./lamps.js";
import { PAINT_MAX_VIEW_HEIGHT_M, RoadMaterials, SCENERY_UNIFORMS } from "./materials.js";
import { Movements } from "./movements.js";
import { type PartSource, RoadParts } from "./parts.js";
import { RoadPiece, type Tile } from "./piece.js";
import { viewpointOf } from "./viewpoint.js";

/** Detail shows where the view is under `maxViewHeightM` metres high, and only in the nearest tiles. */
const DETAIL = [
  { kind: "paint", maxViewHeightM: PAINT_MAX_VIEW_HEIGHT_M, maxTiles: 16 },
  { kind: "furniture", maxViewHeightM: 420, maxTiles: 6 },
  { kind: "housings", maxViewHeightM: 420, maxTiles: 6 },
] as const;
/** From lower down, no road that matters is thinner than a pixel. */
const FAR_ABOVE_M = 150;
const LAYER_OF: Partial<Record<Tile["kind"], Layer>> = {
  facade: "buildings",
  building: "buildings",
  glass: "buildings",
  shade: "buildings",
  tree: "trees",
};

/** The roads, the ground and all that stands on it. The scene is z-up, at road coordinates minus `origin`. */
export class RoadView {
  readonly object: THREE.Object3D = new THREE.Group();
  /** The top of the road or the ground at a place, whichever parts are shown. All in road coordinates. */
  readonly heightAt: (x: number, y: number) => number;
  readonly isLevel: boolean;
  /** The same with the parts that are shown, and the scenery's shapes. Where those differ, it is another object. */
  ground: Ground & { readonly shapes: ReadonlyMap<string, Shape> };
  private readonly materials = new RoadMaterials();
  readonly cutaway = new Cutaway([this.materials.of.facade, this.materials.of.building, this.materials.of.tree]);
  private readonly base: RoadPiece;
  readonly parts: RoadParts<RoadPiece> | undefined;
  private shownParts: readonly RoadPiece[] = [];
  private tiles: readonly Tile[] = [];
  private hidden: readonly Layer[] = [];
  /** These two are not part of `object`, which has only static scenery. */
  readonly lamps: Lamps;
  readonly movements: Movements;

  /** An overview needs a `source` for its parts. */
  constructor(
    readonly mesh: RoadMesh,
    origin: Point,
    source?: PartSource,
  ) {
    const pieceOf = (part: RoadMesh) => new RoadPiece(part, origin, this.materials);
    this.base = pieceOf(mesh);
    this.parts = mesh.parts && source && new RoadParts(mesh.parts, origin, source, pieceOf);
    this.heightAt = this.base.heightAt;
    this.isLevel = isLevel(mesh);
    const shapes = new Map(mesh.shapes.map((shape, i) => [String(i), shape]));
    this.ground = { isLevel: this.isLevel, heightAt: this.heightAt, shapes };
    this.lamps = new Lamps(mesh, origin, DETAIL[1].maxViewHeightM);
    this.movements = new Movements(mesh, origin);
    this.show([]);
  }

  get signalHeads(): readonly SignalHead[] {
    return [this.base, ...this.shownParts].flatMap(({ mesh }) => mesh.signalHeads);
  }

  /** With the tiles of the parts that are shown. */
  get shownMesh(): RoadMesh {
    return { ...this.mesh, tiles: [this.base, ...this.shownParts].flatMap(({ mesh }) => mesh.tiles) };
  }

  private show(parts: readonly RoadPiece[]): void {
    const pieces = [this.base, ...parts];
    this.shownParts = parts;
    this.tiles = pieces.flatMap(({ tiles }) => tiles);
    this.object.clear();
    for (const { object } of this.tiles) this.object.add(object);
    this.hideLayers(this.hidden);
    this.lamps.setHeads(this.signalHeads);
    if (this.isLevel || !this.parts?.hasSurfaces) return;
    this.ground = { ...this.ground, heightAt: (x, y) => Math.max(...pieces.map((piece) => piece.heightAt(x, y))) };
  }

  setColors(map: MapColors): void {
    this.materials.setColors(map, this.mesh.isUrban);
  }

  /** Plain scenery is lit at its corners, and takes no shadows. */
  setPlain(isPlain: boolean): void {
    this.materials.setPlain(isPlain);
  }

  hideLayers(layers: readonly Layer[]): void {
    this.hidden = layers;
    for (const { kind, object } of this.tiles) if (LAYER_OF[kind]) object.visible = !layers.includes(LAYER_OF[kind]);
  }

  /**
   * Call before drawing, to leave out detail that is too far to see. A signal that `signals` lacks goes dark.
   * `heightPx` is the view's height in CSS pixels. Returns whether other parts are shown than before.
   */
  update(camera: THREE.PerspectiveCamera, signals: SignalStates, heightPx: number, isPicture = false): boolean {
    const viewpoint = viewpointOf(camera, heightPx);
    const { eye, frustum, height } = viewpoint;
    this.parts?.aim(viewpoint, isPicture);
    SCENERY_UNIFORMS.surfacesEnd.value = Number(Boolean(this.parts?.hasSurfaces) && !isPicture);
    const isBare = this.parts?.isBare === true;
    SCENERY_UNIFORMS.linesStandIn.value = Number(isBare);
    const parts = this.parts?.shown ?? [];
    const isChange = parts.length !== this.shownParts.length || parts.some((part, at) => part !== this.shownParts[at]);
    if (isChange) this.show(parts);
    for (const { kind, maxViewHeightM, maxTiles } of DETAIL) {
      const tiles = this.tiles.filter((tile) => tile.kind === kind);
      for (const tile of tiles) tile.object.visible = false;
      const nearest = tiles
        .filter(({ box }) => height * box.distanceToPoint(eye) < maxViewHeightM && frustum.intersectsBox(box))
        .sort((a, b) => a.box.distanceToPoint(eye) - b.box.distanceToPoint(eye));
      // The tiles of parts overlap, so their order by distance says little. The parts' own limit holds for them.
      for (const tile of this.parts ? nearest : nearest.slice(0, maxTiles)) {
        tile.build?.();
        tile.build = undefined;
        tile.object.visible = true;
      }
    }
    for (const { kind, object } of this.tiles)
      if (kind === "far") object.visible = isBare || eye.z - object.position.z > FAR_ABOVE_M;
    this.lamps.update(signals, viewpoint);
    this.movements.update(signals, viewpoint);
    return isChange;
  }

  dispose(): void {
    this.object.removeFromParent();
    this.lamps.dispose();
    this.movements.dispose();
    this.base.dispose();
    this.parts?.dispose();
    this.materials.dispose();
  }
}
