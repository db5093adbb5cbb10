import { computed, type ReadonlySignal, signal } from "@preact/signals";
import { type Coloring, type DisplayOptions, type HostState, INTERNAL, type Overlay } from "../../../src/api/index.js";
import type { Scene } from "../../../src/frame/index.js";
import type { Stage } from "../../scene/index.js";
import { clockAt } from "../clock.js";
import { fetchScene } from "../host-link.js";
import { type ColorScheme, Colors, speedScaleFor } from "./coloring.js";
import { LEVELS_LEGEND, paintLevels, physicsOf } from "./levels.js";
import { drawOverlays, hasOverlays, type OverlayContent, signatureOf } from "./overlays.js";
import { penOn } from "./pen.js";
import { drawShapeLabels } from "./shape-labels.js";
import { TrailHistory } from "./trail-history.js";

/** The height of the playback bar, which lies over the screen's overlays. */
const TRANSPORT_PX = 58;

/** Shows a scene as the user chose: its colours, and what is drawn over it. */
export class Display {
  readonly options = signal<DisplayOptions>({ overlays: ["legend", "scale"] });
  readonly colorBy = computed((): Coloring => {
    return this.options.value.colorBy ?? ((this.state.value?.recordings ?? 0) > 1 ? "controller" : "player");
  });
  private readonly controllers = computed(() =>
    JSON.stringify([...new Set(this.state.value?.runs.map(({ controller }) => controller))]),
  );
  /** The same object for as long as it says the same. */
  private readonly scheme = computed((): ColorScheme => {
    const colorBy = this.colorBy.value;
    const names = colorBy === "definition" ? this.definitions.value : JSON.parse(this.controllers.value);
    return { colorBy, names, speedScale: this.options.value.speedScale ?? 60 };
  });
  /** The legend in words, for those who cannot see the canvas. */
  readonly legendText = signal("");
  /** Colours by the physics' level of detail, in place of `colorBy`. */
  readonly showsLevels = signal(false);
  private readonly colors = new Colors();
  private readonly history = new TrailHistory(fetchScene);
  private hasTrails = false;
  private onScreen: string | undefined;
  private readonly canvas = Object.assign(document.createElement("canvas"), { id: "overlays", hidden: true });

  constructor(
    private readonly stage: Stage,
    private readonly state: ReadonlySignal<HostState | undefined>,
    private readonly definitions: ReadonlySignal<readonly string[]>,
    private readonly redraw: () => void,
  ) {
    document.getElementById("scene")?.after(this.canvas);
    this.options.subscribe(redraw);
    this.showsLevels.subscribe(redraw);
    computed(() => `${state.value?.opening} ${state.value?.sceneRevision}`).subscribe(() => this.history.forget());
  }

  change(some: Partial<DisplayOptions>): void {
    this.options.value = { ...this.options.peek(), ...some };
  }

  toggle(overlay: Overlay): void {
    const { overlays } = this.options.peek();
    this.change({
      overlays: overlays.includes(overlay) ? overlays.filter((one) => one !== overlay) : [...overlays, overlay],
    });
  }

  /** Waits for what `show` would otherwise fetch in the background. */
  async prepare(time: number): Promise<void> {
    if (!this.options.value.overlays.includes("trails")) return;
    for (let next = this.history.fetchNext(time); next; next = this.history.fetchNext(time)) await next;
  }

  show(scene: Scene): void {
    const { stage, history } = this;
    const { overlays, speedScale, hide = [] } = this.options.value;
    if (this.colorBy.value === "speed" && !speedScale && scene.count > 0)
      this.change({ speedScale: speedScaleFor(scene) });
    const rgb = this.showsLevels.value
      ? paintLevels(scene, physicsOf(this.state.value))
      : this.colors.paint(scene, this.scheme.value);
    stage.setColors(rgb);
    stage.setOverlays({ boxes: overlays.includes("boxes") });
    stage.hideLayers(hide);
    const hadTrails = this.hasTrails;
    this.hasTrails = overlays.includes("trails");
    if (this.hasTrails) {
      // A host that has stopped is told of elsewhere.
      history.fetchNext(scene.time)?.then(this.redraw, () => {});
      stage.setTrails(history.trailsOf(scene, rgb, stage.getView().target, (slot) => stage.hides(slot)));
    } else if (hadTrails) stage.setTrails(undefined);
  }

  private contentOf(scene: Scene): OverlayContent {
    const { overlays } = this.options.value;
    const clock = overlays.includes("clock") ? clockAt(scene.time, this.state.value?.runs) : "";
    return {
      stage: this.stage,
      scene,
      overlays,
      legend: this.showsLevels.value ? LEVELS_LEGEND : this.colors.legend,
      clock,
    };
  }

  /** Call after the stage has drawn. With nothing to show, the canvas is hidden and costs nothing. */
  drawOnScreen(scene: Scene): void {
    const { canvas } = this;
    const content = this.contentOf(scene);
    const { legend } = content;
    this.legendText.value = legend && "entries" in legend ? legend.entries.map(({ label }) => label).join("\n") : "";
    const hasTexts = this.stage.shapeLabels().length > 0;
    const isEmpty = !hasTexts && !hasOverlays(content);
    if (canvas.hidden !== isEmpty) canvas.hidden = isEmpty;
    if (isEmpty) return;
    const footPx = this.state.value?.range ? TRANSPORT_PX : 0;
    const signature = hasTexts ? undefined : signatureOf(content)?.concat(` ${footPx}`);
    if (signature && signature === this.onScreen) return;
    this.onScreen = signature;
    const { width, height, pixelRatio } = this.stage.size;
    const pixels = { width: Math.round(width * pixelRatio), height: Math.round(height * pixelRatio) };
    if (canvas.width !== pixels.width || canvas.height !== pixels.height) Object.assign(canvas, pixels);
    const pen = penOn(canvas, pixelRatio);
    pen.clearRect(0, 0, width, height);
    drawShapeLabels(pen, this.stage, width, height);
    const reachPx = drawOverlays(pen, content, width, height, footPx);
    // Without a GPU, laying a clear canvas over the whole scene costs as much as drawing the scene.
    canvas.style.clipPath = signature ? `inset(0 ${Math.floor(width - reachPx)}px 0 0)` : "";
  }

  drawOnPicture(scene: Scene, picture: HTMLCanvasElement): void {
    const { width, height } = this.stage.size;
    const isInternal = scene.descriptions.slice(0, scene.count).some(({ controller }) => controller === INTERNAL);
    const content = { ...this.contentOf(scene), badge: isInternal ? "Roadstage's internal simulator" : undefined };
    const pen = penOn(picture, picture.height / height);
    drawShapeLabels(pen, this.stage, width, height);
    drawOverlays(pen, content, width, height);
  }
}
