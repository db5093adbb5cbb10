import { Group, PerspectiveCamera, type Vector3, type WebGLRenderer, Scene as World } from "three";
import { placeCamera, type View } from "../cameras/index.js";
import { Backdrop } from "./backdrop.js";
import { captureTiles, SUPERSAMPLING } from "./capture.js";
import { createRenderer, Daylight } from "./daylight.js";
import { FlowMarks } from "./flow.js";
import { Grid } from "./grid.js";
import { QUALITY_SETTINGS, type QualityLevel, rendersInSoftware } from "./quality.js";
import type { RoadView } from "./road/index.js";
import { TrailView } from "./trails.js";
import type { Fleet } from "./vehicles/fleet.js";
import { FRAME_UNIFORMS } from "./vehicles/shaders.js";

/** Turns the road, the fleet and a view into pixels, on the canvas or in a picture. */
export class Painter {
  readonly software = rendersInSoftware();
  readonly camera = new PerspectiveCamera();
  readonly trails = new TrailView();
  readonly flow = new FlowMarks();
  /** The canvas's size in CSS pixels, and the screen's pixels to each. */
  size = { width: 300, height: 150, pixelRatio: 1 };
  showsSignals = true;
  private readonly renderer: WebGLRenderer;
  private readonly world = new World();
  private readonly standing = new Group();
  private readonly changing = new Group();
  private readonly daylight = new Daylight();
  private readonly grid = new Grid();
  private readonly backdrop: Backdrop;
  private road: RoadView | undefined;

  constructor(
    private readonly canvas: HTMLCanvasElement,
    private readonly fleet: Fleet,
    private readonly origin: Vector3,
  ) {
    this.renderer = createRenderer(canvas, !this.software);
    this.renderer.info.autoReset = false;
    this.backdrop = new Backdrop(this.renderer.getContext() as WebGL2RenderingContext);
    this.world.fog = this.daylight.fog;
    this.standing.add(this.daylight.sky, this.grid.object);
    this.changing.add(fleet.object, this.trails.object, this.flow.object);
    this.world.add(this.daylight.lights, this.standing, this.changing);
  }

  /** Of the last frame. */
  get counts(): { calls: number; triangles: number } {
    return this.renderer.info.render;
  }

  /** Disposes of the road before. */
  setRoad(road: RoadView | undefined): void {
    this.road?.dispose();
    this.road = road;
    this.grid.object.visible = !road;
    this.backdrop.forget();
    if (!road) return;
    this.standing.add(road.object);
    this.changing.add(road.lamps.object, road.movements.object);
  }

  paint(view: View, level: QualityLevel): void {
    const { canvas, size, software } = this;
    // Software has no multisampling, so its best level draws larger and lets the browser shrink the picture.
    const best = software ? Math.max(SUPERSAMPLING, size.pixelRatio) : size.pixelRatio;
    const ratio = level === "high" ? best : Math.min(size.pixelRatio, level === "low" || software ? 1 : 1.5);
    const [width, height] = [Math.round(size.width * ratio), Math.round(size.height * ratio)];
    if (canvas.width !== width || canvas.height !== height) this.renderer.setSize(width, height, false);
    const shadows = this.prepare(view, size.width / size.height, size.height, level);
    // Vehicles' shadows fall on the road, which then does not stand still.
    this.draw(ratio, software && !shadows);
  }

  capture(view: View, width: number, height: number, draft: boolean): HTMLCanvasElement {
    if (this.renderer.getContext().isContextLost()) throw new Error("The graphics context is lost; try again.");
    const samples = draft ? 1 : SUPERSAMPLING;
    const cssPixel = (samples * height) / this.size.height;
    this.prepare(view, width / height, height, draft ? "low" : "high");
    return captureTiles(this.renderer, this.camera, width, height, samples, () => this.draw(cssPixel, false));
  }

  /** Returns whether the sun casts shadows. */
  private prepare(view: View, aspect: number, heightPx: number, level: QualityLevel): boolean {
    const { camera, fleet } = this;
    const quality = QUALITY_SETTINGS[level];
    placeCamera(camera, view, this.origin, aspect);
    const shadowReachM = this.daylight.update(camera, view, quality.shadowMapPx);
    this.grid.update(camera);
    this.road?.update(camera, this.showsSignals ? fleet.scene.signals : {}, this.size.height);
    fleet.update(camera, heightPx, quality, shadowReachM);
    return shadowReachM > 0;
  }

  private draw(cssPixel: number, overBackdrop: boolean): void {
    const { renderer } = this;
    FRAME_UNIFORMS.viewportPx.value.set(this.canvas.width, this.canvas.height);
    FRAME_UNIFORMS.cssPixel.value = cssPixel;
    renderer.info.reset();
    renderer.setClearColor(this.daylight.fog.color);
    if (overBackdrop) this.backdrop.show(this.camera, () => this.pass(true, false));
    this.pass(!overBackdrop, true);
  }

  private pass(standing: boolean, changing: boolean): void {
    this.standing.visible = this.renderer.autoClear = standing;
    this.changing.visible = changing;
    this.renderer.render(this.world, this.camera);
  }
}
