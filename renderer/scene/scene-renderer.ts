import { Group, LinearSRGBColorSpace, Mesh, Vector3, type WebGLRenderer, Scene as World } from "three";
import type { Layer } from "../../src/api/index.js";
import type { Ribbons } from "../../src/road/index.js";
import { halfHeightOf, placeCamera, StageCamera, type View } from "../cameras/index.js";
import { BackgroundView } from "./background/index.js";
import { BACKGROUND } from "./background/shader.js";
import type { Sight } from "./background/tile-grid.js";
import { captureTiles, SUPERSAMPLING } from "./capture.js";
import { FlowFieldView } from "./flow-field-view.js";
import { Grid } from "./grid.js";
import { createRenderer, Lighting } from "./lighting.js";
import { QUALITY_SETTINGS, type QualityLevel, rendersInSoftware } from "./quality.js";
import type { RoadView } from "./road/index.js";
import { farShareAt } from "./road/map-colors.js";
import { SCENERY_UNIFORMS } from "./road/materials.js";
import { viewpointOf } from "./road/viewpoint.js";
import { RoadColorView } from "./road-color-view.js";
import { ShapeLayers } from "./shapes/index.js";
import { StaticLayerCache } from "./static-layer-cache.js";
import { mapOf, THEME, type Theme } from "./themes.js";
import { TrailView } from "./trails.js";
import type { Fleet } from "./vehicles/fleet.js";
import { MARK_UNIFORMS, MARKS_FROM_M_PER_PX } from "./vehicles/map-marks.js";
import { FRAME_UNIFORMS } from "./vehicles/shaders.js";

/** Turns the road, the fleet and a view into pixels, on the canvas or in a picture. */
export class SceneRenderer {
  readonly software = rendersInSoftware();
  readonly camera = new StageCamera();
  readonly trails = new TrailView();
  readonly flow = new FlowFieldView();
  readonly shapes: ShapeLayers;
  readonly background: BackgroundView;
  private readonly roadColors: RoadColorView;
  /** The canvas's size in CSS pixels, and the screen's pixels to each. */
  size = { width: 300, height: 150, pixelRatio: 1 };
  private hidden: readonly Layer[] = [];
  private readonly renderer: WebGLRenderer;
  private readonly world = new World();
  private readonly staticObjects = new Group();
  private readonly dynamicObjects = new Group();
  private readonly lighting = new Lighting();
  private readonly grid = new Grid();
  private readonly staticLayer: StaticLayerCache;
  private road: RoadView | undefined;
  private theme = THEME.day;
  private hasRoadColors = false;
  private isTransparent = false;

  constructor(
    private readonly canvas: HTMLCanvasElement,
    private readonly fleet: Fleet,
    private readonly origin: Vector3,
    /** The key of the vehicle that no building may hide. */
    private readonly followed: () => string | undefined,
  ) {
    this.renderer = createRenderer(canvas, !this.software);
    this.renderer.info.autoReset = false;
    this.staticLayer = new StaticLayerCache(this.renderer.getContext() as WebGL2RenderingContext);
    this.background = new BackgroundView(this.renderer, this.software);
    this.shapes = new ShapeLayers(origin);
    this.roadColors = new RoadColorView(origin);
    this.staticObjects.add(this.roadColors.object);
    this.world.fog = this.lighting.fog;
    this.staticObjects.add(this.lighting.sky, this.grid.object);
    this.dynamicObjects.add(fleet.object, this.trails.object, this.flow.object, this.shapes.object);
    this.world.add(this.lighting.lights, this.staticObjects, this.dynamicObjects);
    this.applyTheme();
  }

  /** Of the last frame. */
  get counts(): { calls: number; triangles: number } {
    return this.renderer.info.render;
  }

  /** Disposes of the road before. */
  setRoad(road: RoadView | undefined): void {
    this.road?.dispose();
    this.road = road;
    this.staticLayer.invalidate();
    if (!road) return;
    this.staticObjects.add(road.object);
    this.dynamicObjects.add(road.lamps.object, road.movements.object);
    road.hideLayers(this.hidden);
    this.applyTheme();
  }

  setTheme(theme: Theme): void {
    if (theme === this.theme) return;
    this.theme = theme;
    this.applyTheme();
  }

  private applyTheme(): void {
    const { theme } = this;
    this.road?.setColors(mapOf(theme, this.hasRoadColors, this.background.isShown));
    this.lighting.setTheme(theme);
    this.grid.setTheme(theme);
    this.background.theme = theme;
    MARK_UNIFORMS.casingColor.value.setStyle(theme.casing, LinearSRGBColorSpace);
    MARK_UNIFORMS.glow.value = Number(theme.isDark);
    this.staticLayer.invalidate();
  }

  hideLayers(layers: readonly Layer[]): void {
    if (layers.join() === this.hidden.join()) return;
    this.hidden = layers;
    this.road?.hideLayers(layers);
    this.shapes.showsShapes = !layers.includes("shapes");
    this.background.isHidden = layers.includes("background");
    this.fleet.showsVehicles = !layers.includes("vehicles");
    this.fleet.showsPeople = !layers.includes("people");
    this.staticLayer.invalidate();
  }

  setRoadColors(ribbons: Ribbons | undefined, colors: Uint8Array | undefined): void {
    if (this.roadColors.set(ribbons, colors)) this.staticLayer.invalidate();
    if (this.hasRoadColors === Boolean(ribbons)) return;
    this.hasRoadColors = Boolean(ribbons);
    this.applyTheme();
  }

  paint(view: View, level: QualityLevel): void {
    const { canvas, size, software } = this;
    // Software has no multisampling, so its best level draws larger and lets the browser shrink the picture.
    const best = software ? Math.max(SUPERSAMPLING, size.pixelRatio) : size.pixelRatio;
    const ratio = level === "high" ? best : Math.min(size.pixelRatio, level === "low" || software ? 1 : 1.5);
    const [width, height] = [Math.round(size.width * ratio), Math.round(size.height * ratio)];
    if (canvas.width !== width || canvas.height !== height) this.renderer.setSize(width, height, false);
    const shadows = this.prepare(view, size.width / size.height, size.height, level);
    this.prepareBackground(view, size.height, size.pixelRatio);
    // Vehicles' shadows fall on the road, which then cannot be cached.
    this.draw(ratio, software && !shadows);
  }

  capture(view: View, width: number, height: number, draft: boolean, transparent: boolean): HTMLCanvasElement {
    if (this.renderer.getContext().isContextLost()) throw new Error("The graphics context is lost; try again.");
    const samples = draft ? 1 : SUPERSAMPLING;
    const cssPixel = (samples * height) / this.size.height;
    this.isTransparent = transparent;
    try {
      this.prepare(view, width / height, height, draft ? "low" : "high", true);
      this.prepareBackground(view, height, 1);
      const size = { width, height, samples, magnified: height / this.size.height };
      return captureTiles(this.renderer, this.camera, size, () =>
        this.draw(cssPixel, draft && this.software && !transparent),
      );
    } finally {
      this.isTransparent = false;
    }
  }

  private sightOf({ target }: View, heightPx: number): Sight {
    return { camera: this.camera, origin: this.origin, target: new Vector3(...target), heightPx };
  }

  /** Settles when the map tiles and the road's parts for a picture of this view and size have come. */
  async fetchTiles(view: View, width: number, height: number): Promise<void> {
    placeCamera(this.camera, view, this.origin, width / height);
    const parts = this.road?.parts;
    parts?.aim(viewpointOf(this.camera, height), true);
    await Promise.all([this.background.fetchTiles(this.sightOf(view, height), view), parts?.complete()]);
  }

  private prepareBackground(view: View, heightPx: number, pixelRatio: number): void {
    if (this.background.update(this.sightOf(view, heightPx), view, pixelRatio)) this.staticLayer.invalidate();
    if (BACKGROUND.isOn === this.background.isShown) return;
    BACKGROUND.isOn = this.background.isShown;
    // Disposing has three.js build a material's shader and its uniforms anew.
    this.staticObjects.traverse((part) => part instanceof Mesh && part.material.dispose());
    this.applyTheme();
  }

  /** Returns whether the sun casts shadows. */
  prepare(view: View, aspect: number, heightPx: number, level: QualityLevel, isPicture = false): boolean {
    const { camera, fleet } = this;
    const quality = QUALITY_SETTINGS[level];
    placeCamera(camera, view, this.origin, aspect);
    const pixelM = (2 * view.distance * halfHeightOf(view.mode)) / this.size.height;
    const farShare = farShareAt(pixelM, view.elevation);
    const mapShare = this.theme.isAlwaysMap || this.hasRoadColors ? 1 : farShare;
    this.road?.setPlain(this.software && level === "low");
    SCENERY_UNIFORMS.farShare.value = this.background.farShare = farShare;
    SCENERY_UNIFORMS.groundDepth.value = this.road?.isLevel ? 1.04 : 1;
    SCENERY_UNIFORMS.mapShare.value = mapShare;
    SCENERY_UNIFORMS.bareGround.value = Number(!this.isTransparent);
    FRAME_UNIFORMS.parallelDistance.value = camera.parallelDistance;
    const shadowDistanceM = this.lighting.update(camera, view, quality.shadowMapPx, farShare, this.isTransparent);
    this.grid.object.visible = !this.road && !this.isTransparent;
    fleet.markPixelRatio = pixelM > MARKS_FROM_M_PER_PX ? heightPx / this.size.height : 0;
    this.grid.update(camera);
    const signals = this.hidden.includes("signals") ? {} : fleet.scene.signals;
    if (this.road?.update(camera, signals, this.size.height, isPicture)) this.staticLayer.invalidate();
    const followed = view.mode === "driver" ? undefined : fleet.subject(this.followed());
    if (this.road?.cutaway.update(followed, camera.matrixWorld, this.origin, pixelM)) this.staticLayer.invalidate();
    this.shapes.update(fleet.scene, this.road?.ground);
    fleet.update(camera, heightPx, quality, shadowDistanceM);
    return shadowDistanceM > 0;
  }

  private draw(cssPixel: number, usesStaticLayer: boolean): void {
    const { renderer } = this;
    FRAME_UNIFORMS.viewportPx.value.set(this.canvas.width, this.canvas.height);
    FRAME_UNIFORMS.cssPixel.value = cssPixel;
    renderer.info.reset();
    renderer.setClearColor(this.lighting.fog.color, this.isTransparent ? 0 : 1);
    if (usesStaticLayer) this.staticLayer.show(this.camera, () => this.pass(true, false));
    this.pass(!usesStaticLayer, true);
  }

  private pass(staticObjects: boolean, dynamicObjects: boolean): void {
    this.staticObjects.visible = this.renderer.autoClear = staticObjects;
    this.dynamicObjects.visible = dynamicObjects;
    this.renderer.render(this.world, this.camera);
  }
}
