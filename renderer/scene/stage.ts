import { Box3, type Ray, Vector3 } from "three";
import type { FlowStatus, Footprint, Layer, SumoViewport, ThemeName } from "../../src/api/index.js";
import type { BoundingBox, Scene, Shape } from "../../src/frame/index.js";
import type { Ribbons, RoadMesh } from "../../src/road/index.js";
import {
  attachCameraInput,
  behindFirstActor,
  type CameraMode,
  CameraRig,
  copyView,
  halfHeightOf,
  OVERVIEW,
  outlineOfActors,
  outlineOfRoad,
  outlineOfStreets,
  outlineOfVehicles,
  type Point,
  placeCamera,
  rides,
  type View,
  type Viewport,
  withoutStrays,
} from "../cameras/index.js";
import type { BackgroundContent, BackgroundView } from "./background/index.js";
import { pickGround, pickSignalHead, pickVehicle } from "./pick.js";
import { type Quality, QualityGovernor, type QualityLevel } from "./quality.js";
import { RoadView } from "./road/index.js";
import type { PartSource } from "./road/parts.js";
import { SceneRenderer } from "./scene-renderer.js";
import type { ShapeLabel } from "./shapes/index.js";
import { THEME } from "./themes.js";
import { Thumbnails } from "./thumbnails.js";
import type { Trails } from "./trails.js";
import { AssetLibrary, type AssetLoader, type AssetProblemHandler, type TurnHandler } from "./vehicles/assets.js";
import { Fleet } from "./vehicles/fleet.js";

/** Of the last frame. Calls and triangles include the road and the shadow pass. */
export interface StageStats {
  readonly drawCalls: number;
  readonly triangles: number;
  readonly quality: QualityLevel;
  readonly vehicles: { readonly near: number; readonly middle: number; readonly far: number };
}

type Subject = "road" | "traffic" | "actors";

const PICK_TOLERANCE_PX = 12;
/** With no road, the origin moves to the vehicles once they are this far from it. A float steps by 1 mm there. */
const MAX_ORIGIN_DISTANCE_M = 16_000;

/** Whether the boxes around two sets of points meet, seen from above. */
function overlap(a: readonly (readonly number[])[], b: typeof a): boolean {
  const least = (points: typeof a, axis: number) => Math.min(...points.map((point) => point[axis]!));
  const passes = (points: typeof a, others: typeof a, axis: number) => {
    const edge = least(others, axis);
    return points.some((point) => point[axis]! >= edge);
  };
  return [0, 1].every((axis) => passes(a, b, axis) && passes(b, a, axis));
}

/**
 * The 3D scene on a canvas. Points go in and out in road coordinates; three's world is those minus `origin`.
 * It draws only when told to, and calls `onChange` when it needs to be.
 */
export class Stage {
  private readonly origin = new Vector3();
  private readonly rig = new CameraRig();
  private readonly sceneRenderer: SceneRenderer;
  private readonly assets: AssetLibrary;
  private readonly fleet: Fleet;
  private readonly governor: QualityGovernor;
  private road: { view: RoadView; outline: Point[]; streets: Point[] } | undefined;
  /** The part of the picture that is framed in, unless another is given. */
  clear: Viewport | undefined;
  private framed: Subject = "traffic";
  /** Where view settings have the camera start. While it is set, it is framed in place of the traffic. */
  viewport: SumoViewport | undefined;
  private footprint: Footprint | undefined;
  private thumbnails: Thumbnails | undefined;
  private level: QualityLevel = "high";
  /** Whether, with no road, the origin has been taken from the vehicles yet. */
  private anchored = false;

  constructor(
    canvas: HTMLCanvasElement,
    private readonly onChange: () => void,
  ) {
    this.assets = new AssetLibrary(onChange);
    this.fleet = new Fleet(this.assets, this.origin);
    this.sceneRenderer = new SceneRenderer(canvas, this.fleet, this.origin, () => this.rig.follow);
    this.governor = new QualityGovernor(this.sceneRenderer.software ? "low" : "high", onChange);
    this.takeInputFrom(canvas);
    canvas.addEventListener("webglcontextrestored", onChange);
  }

  /** Lets a canvas of the stage's size move the camera. */
  takeInputFrom(canvas: HTMLCanvasElement): void {
    attachCameraInput(canvas, this.rig, (x, y) => this.groundAt(x, y), this.onChange);
  }

  /** Frames the new road, unless the camera follows a vehicle or was put somewhere over it. An overview needs `loadPart`. */
  setRoad(mesh: RoadMesh | undefined, loadPart?: PartSource["load"]): void {
    this.road = undefined;
    this.anchored = false;
    this.sceneRenderer.setRoad(undefined);
    if (!mesh) return;
    const outline = outlineOfRoad(mesh);
    const bounds = new Box3().setFromArray(outline.flat());
    bounds.getCenter(this.origin).round();
    const view = new RoadView(mesh, this.origin.clone(), loadPart && { load: loadPart, onLoad: this.onChange });
    this.road = { view, outline, streets: outlineOfStreets(mesh) };
    this.sceneRenderer.setRoad(this.road.view);
    const { automatic, follow, shown } = this.rig;
    const isOffRoad = bounds.distanceToPoint(new Vector3(...shown.target)) > shown.distance;
    if (automatic || (isOffRoad && follow === undefined)) this.frameAtOnce();
  }

  /** The scene is read when it is drawn, so it may be reused. */
  setScene(scene: Scene): void {
    this.fleet.setScene(scene);
    if (!this.road && scene.count > 0) this.followVehiclesWithOrigin(scene);
    this.rig.track(this.fleet.subject(this.rig.follow));
  }

  /** Has a part of the scene drawn in its place. The camera goes on following in the whole. */
  setPart(part: Scene): void {
    this.fleet.setScene(part);
  }

  private followVehiclesWithOrigin(scene: Scene): void {
    const [slot = 0] = withoutStrays(scene);
    const first = new Vector3(scene.x[slot], scene.y[slot], scene.z[slot]);
    if (!this.anchored || first.distanceTo(this.origin) > MAX_ORIGIN_DISTANCE_M) {
      this.anchored = true;
      // The grid's lines then fall on round road coordinates.
      this.origin.copy(first).divideScalar(100).round().multiplyScalar(100);
      this.origin.z = scene.descriptions[slot]!.class === "drone" ? 0 : first.z;
      if (this.rig.automatic) this.frameAtOnce();
    } else if (this.rig.automatic && !this.rig.shows(outlineOfVehicles(scene), this.aspect)) this.frameAll();
  }

  /** Draws a frame. Returns true while the camera is still easing, and so needs another. */
  render(wallDtS: number): boolean {
    const easing = this.rig.ease(wallDtS);
    this.level = this.governor.nextLevel(wallDtS);
    this.sceneRenderer.paint(this.rig.shown, this.level);
    return easing;
  }

  /** Draws the last frame's view again, with what is on the stage now. */
  repaint(): void {
    this.sceneRenderer.paint(this.rig.shown, this.level);
  }

  /** Brings `project` and `shapeLabels` up to date for a picture, and draws nothing. */
  aim(): void {
    this.sceneRenderer.prepare(this.rig.shown, this.aspect, this.size.height, "low", true);
  }

  /** The view at any size, and unless a draft at the best quality. It shows as much from top to bottom as the screen does. */
  capture(width: number, height: number, draft = false, transparent = false): HTMLCanvasElement {
    const picture = this.sceneRenderer.capture(this.rig.shown, width, height, draft, transparent);
    this.onChange();
    return picture;
  }

  /** The page sets the canvas's CSS size; this sets how many pixels it has. */
  resize(cssWidth: number, cssHeight: number, pixelRatio: number): void {
    const before = this.aspect;
    this.sceneRenderer.size = { width: Math.max(1, cssWidth), height: Math.max(1, cssHeight), pixelRatio };
    if (this.rig.automatic && this.aspect !== before) this.frameAtOnce();
  }

  /** In CSS pixels. */
  get size(): Readonly<SceneRenderer["size"]> {
    return this.sceneRenderer.size;
  }

  private get aspect(): number {
    return this.sceneRenderer.size.width / this.sceneRenderer.size.height;
  }

  setQuality(quality: Quality): void {
    this.governor.quality = quality;
  }

  stats(): StageStats {
    const { calls, triangles } = this.sceneRenderer.counts;
    return { drawCalls: calls, triangles, quality: this.level, vehicles: { ...this.fleet.drawn } };
  }

  /** `follow` is a vehicle's key. Panning lets go of it: see `following`. */
  setCamera(mode: CameraMode, follow?: string): void {
    const isChange = mode !== this.rig.shown.mode;
    this.rig.setMode(mode, follow);
    if (this.rig.automatic && !rides(mode) && isChange) this.frameAll(undefined, this.framed);
    this.rig.track(this.fleet.subject(follow));
  }

  /** True until someone places the camera. */
  get isFramingItself(): boolean {
    return this.rig.automatic;
  }

  following(): string | undefined {
    return this.rig.follow;
  }

  /** Says where the traffic is, for the next framing. */
  setFootprint(footprint: Footprint | undefined): void {
    this.footprint = footprint?.outline.length ? footprint : undefined;
  }

  /**
   * Fills the picture with a `subject`: the whole `road`; the `traffic` of the whole run; or the `actors`, which is
   * where a few are now, and else the traffic. With no road, it is every vehicle.
   */
  frameAll(within = this.clear, subject: Subject = "traffic"): void {
    this.framed = subject;
    const { road, footprint } = this;
    const { scene } = this.fleet;
    if (!road) {
      if (scene.count > 0) this.rig.frame(outlineOfVehicles(scene), this.aspect, within);
      return;
    }
    if (this.viewport && overlap(this.viewport.corners, footprint?.outline ?? road.streets)) {
      const corners = this.viewport.corners.map(([x, y]): Point => [x, y, road.view.heightAt(x, y)]);
      this.rig.frame(corners, this.aspect, within, { ...OVERVIEW, azimuth: this.viewport.azimuth });
      return;
    }
    const actors = subject === "actors" && footprint?.isFew ? outlineOfActors(scene) : [];
    if (actors.length > 0) this.rig.frame(actors, this.aspect, within, behindFirstActor(scene));
    else
      this.rig.frame(
        subject === "road" ? road.outline : (footprint?.outline ?? road.streets),
        this.aspect,
        within,
        OVERVIEW,
      );
  }

  /** Eases to where the points fill the picture, and stays there. */
  frame(points: readonly Point[]): void {
    this.rig.frame(points, this.aspect);
    this.rig.automatic = false;
    this.onChange();
  }

  frameAtOnce(): void {
    this.frameAll(undefined, this.framed);
    this.settle();
  }

  getView(): View {
    return copyView(this.rig.shown);
  }

  /** Jumps there. A followed vehicle is still followed, from the view's distance and angles. */
  setView(view: View): void {
    this.rig.setView(view);
    this.rig.track(this.fleet.subject(this.rig.follow));
    this.settle();
  }

  /** Moves the camera on as `render` would, and draws nothing. */
  ease(dtS: number): void {
    this.rig.ease(dtS);
  }

  /** Turns the camera about its target at once, anticlockwise, in radians. */
  turn(angle: number): void {
    this.rig.orbit(angle, 0);
    this.rig.shown.azimuth += angle;
  }

  /** Ends all easing at once. */
  settle(): void {
    this.rig.settle();
  }

  /** In CSS pixels, at the view's target. */
  metresPerPixel(): number {
    const { distance, mode } = this.rig.shown;
    return (2 * distance * halfHeightOf(mode)) / this.sceneRenderer.size.height;
  }

  /** The key of the vehicle at a place on the canvas, or close to it. */
  pick(cssX: number, cssY: number, controllers?: readonly string[]): string | undefined {
    if (this.ringAt(cssX, cssY) !== undefined) return undefined;
    const toleranceRad = (PICK_TOLERANCE_PX * this.metresPerPixel()) / this.rig.shown.distance;
    const { scene } = this.fleet;
    const isOut = (slot: number) =>
      this.hides(slot) || controllers?.includes(scene.descriptions[slot]!.controller) === false;
    return pickVehicle(scene, this.rayAt(cssX, cssY), toleranceRad, isOut);
  }

  /** The id of the signal whose head or ring is at a place on the canvas. */
  pickSignal(cssX: number, cssY: number): string | undefined {
    return this.ringAt(cssX, cssY) ?? pickSignalHead(this.road?.view.signalHeads ?? [], this.rayAt(cssX, cssY))?.signal;
  }

  /** A ring is drawn over the vehicles, so it takes their clicks. */
  private ringAt(cssX: number, cssY: number): string | undefined {
    const point = this.groundAt(cssX, cssY);
    return point && this.road?.view.movements.signalAt(new Vector3(...point), this.metresPerPixel());
  }

  /** The point of the road or ground at a place on the canvas. Undefined in the sky. */
  groundAt(cssX: number, cssY: number): Point | undefined {
    const ray = this.rayAt(cssX, cssY);
    const guessZ = this.road ? Math.min(this.rig.shown.target[2], ray.origin.z - 1) : this.origin.z;
    return pickGround(ray, guessZ, this.road?.view.ground.heightAt);
  }

  private rayAt(cssX: number, cssY: number): Ray {
    const { camera, size } = this.sceneRenderer;
    placeCamera(camera, this.rig.shown, this.origin, this.aspect);
    const ray = camera.rayThrough((2 * cssX) / size.width - 1, 1 - (2 * cssY) / size.height);
    ray.origin.add(this.origin);
    return ray;
  }

  /** Where a point was in the last frame, in CSS pixels; it may be off the canvas. Undefined behind the camera. */
  project(x: number, y: number, z: number): { x: number; y: number; distance: number } | undefined {
    const { matrixWorldInverse, parallelDistance } = this.sceneRenderer.camera;
    const point = new Vector3(x, y, z).sub(this.origin).applyMatrix4(matrixWorldInverse);
    if (point.z >= 0 && !parallelDistance) return undefined;
    const { width, height } = this.sceneRenderer.size;
    const scale = height / 2 / halfHeightOf(this.rig.shown.mode) / (parallelDistance || -point.z);
    return { x: width / 2 + point.x * scale, y: height / 2 - point.y * scale, distance: -point.z };
  }

  /**
   * The corners of the model's bounds under the instance data of the last frame: front left, front right, rear right
   * and rear left of the underside, then of the top. A vehicle that was culled or a point gets the data it would have.
   * A person or rider, who is not stretched to the box, gives the box itself.
   */
  drawnBox(key: string): Point[] | undefined {
    return this.fleet.drawnBox(key);
  }

  select(key: string | undefined): void {
    this.fleet.selected = key;
  }

  /** Red, green and blue for each slot of the scene, in place of the vehicles' own colours. */
  setColors(rgb: Uint8Array | undefined): void {
    this.fleet.colors = rgb;
  }

  /** `colors` are red, green, blue and alpha for each lane. With ribbons, the scenery turns pale. */
  setRoadColors(ribbons: Ribbons | undefined, colors: Uint8Array | undefined): void {
    this.sceneRenderer.setRoadColors(ribbons, colors);
  }

  setBackground(content: BackgroundContent): void {
    this.sceneRenderer.background.set(content);
    this.onChange();
  }

  get background(): Pick<BackgroundView, "isShown" | "credit" | "plan"> {
    return this.sceneRenderer.background;
  }

  /**
   * Settles when the map tiles for a picture of the view have come or have failed, and the road's parts have come.
   * Wait for it before a capture.
   */
  tilesLoaded(width: number, height: number): Promise<void> {
    return this.sceneRenderer.fetchTiles(this.rig.shown, width, height);
  }

  setTheme(theme: ThemeName): void {
    this.sceneRenderer.setTheme(THEME[theme]);
  }

  /** Draws vehicles and people this many times their size. */
  setVehicleScale(factor: number): void {
    this.fleet.scale = factor;
  }

  /** Of the road on the stage. */
  get mesh(): RoadMesh | undefined {
    return this.road?.view.mesh;
  }

  /** The same with the parts that the last frame had. */
  get shownMesh(): RoadMesh | undefined {
    return this.road?.view.shownMesh;
  }

  /** Whether parts of the road that the last frame needs are still to come. */
  get awaitsParts(): boolean {
    return this.road?.view.parts?.isComplete === false;
  }

  setOverlays({ boxes }: { boxes: boolean }): void {
    this.fleet.showBoxes = boxes;
  }

  hideLayers(layers: readonly Layer[]): void {
    this.sceneRenderer.hideLayers(layers);
  }

  /** Whether the vehicle in a slot of the scene is in a hidden layer. */
  hides(slot: number): boolean {
    return this.fleet.hides(slot);
  }

  /** The page's own marks, such as an outline, in place of those that had this id. Hiding `shapes` leaves them. */
  setMarks(id: string, shapes: readonly Shape[] | undefined): void {
    this.sceneRenderer.shapes.setMarks(id, shapes);
    this.onChange();
  }

  setRoute(shapes: readonly Shape[] | undefined): void {
    this.sceneRenderer.shapes.setRoute(shapes);
    this.onChange();
  }

  showRoute(shows: boolean): void {
    this.sceneRenderer.shapes.showsRoute = shows;
  }

  showMarks(shows: boolean): void {
    this.sceneRenderer.shapes.showsMarks = shows;
  }

  /** The shapes and marks that are text, as of the last frame. The stage does not draw them. */
  shapeLabels(): ShapeLabel[] {
    return this.sceneRenderer.shapes.labels(this.fleet.scene);
  }

  setTrails(trails: Trails | undefined): void {
    this.sceneRenderer.trails.set(trails, this.origin);
  }

  /** The targets, the blocks and the overlays of a flow field. */
  setFlow(flow: FlowStatus | undefined): void {
    this.sceneRenderer.flow.set(flow, this.origin);
    this.onChange();
  }

  /** The only way by which a .glb or .gltf asset, or anything that it names, is read. */
  setAssetSource(load: AssetLoader, onProblem: AssetProblemHandler, onTurned?: TurnHandler): void {
    this.assets.setSource(load, onProblem, onTurned);
  }

  reloadAsset(asset: string): void {
    this.assets.reload(asset);
  }

  /** Resolves when the scene's model files have loaded or failed. Wait for it before a capture. */
  async assetsLoaded(): Promise<void> {
    const { descriptions, count } = this.fleet.scene;
    for (const { asset } of new Set(descriptions.slice(0, count))) this.assets.request(asset);
    await this.assets.loaded();
  }

  /** A square PNG with a clear background, as a data URL. A size that `box` lacks is the model's own. */
  renderThumbnail(
    asset: string,
    box: Partial<BoundingBox>,
    color: string,
    sizePx: number,
    azimuth?: number,
    turn?: number,
  ) {
    this.thumbnails ??= new Thumbnails(this.assets);
    return this.thumbnails.render({ asset, boundingBox: box, color, turn }, sizePx, azimuth);
  }
}
