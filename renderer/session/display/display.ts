import { computed, type ReadonlySignal, signal } from "@preact/signals";
import { attributesOfFilter, type Filter, isAttributeName, matcherOf, tryFilter } from "../../../src/analysis/index.js";
import {
  type AttributeSummary,
  type DisplayOptions,
  type HostState,
  INTERNAL,
  isColoring,
  type Layer,
  type Overlay,
  STANDING_TIME,
} from "../../../src/api/index.js";
import { nameOfKey, type Scene, VEHICLE_CLASSES, vehicleKey } from "../../../src/frame/index.js";
import { type Stage, THEME, type Trails } from "../../scene/index.js";
import { clockAt } from "../clock.js";
import { fetchScene } from "../host-link.js";
import { steady } from "../steady.js";
import { type ColorScheme, Colors, scaleFor, speedScaleFor } from "./coloring.js";
import { Comparison } from "./comparison.js";
import { EventMarks } from "./event-marks.js";
import { LEVELS_LEGEND, paintLevels, physicsOf } from "./levels.js";
import { drawOverlays, hasOverlays, type OverlayContent, signatureOf } from "./overlays.js";
import { type Pen, penOn } from "./pen.js";
import { rampsOf } from "./ramps.js";
import { RoadColors } from "./road-colors.js";
import { SceneFilter } from "./scene-filter.js";
import { drawShapeLabels } from "./shape-labels.js";
import { TrailHistory } from "./trail-history.js";

/** The height of the playback bar, which lies over the screen's overlays. */
const TRANSPORT_PX = 58;

/** Shows a scene as the user chose: its colours, and what is drawn over it. */
export class Display {
  readonly options = signal<DisplayOptions>({ overlays: ["legend", "scale"] });
  readonly comparison: Comparison;
  readonly roads: RoadColors;
  readonly eventMarks: EventMarks;
  private readonly run = steady(() => ({
    attributes: this.state.value?.attributes ?? [],
    types: this.state.value?.types ?? [],
  }));
  /** A choice that this run has no attribute for is kept, and has no effect. */
  readonly colorBy = computed((): string => {
    const { colorBy } = this.options.value;
    if (colorBy !== undefined && (isColoring(colorBy) || this.attributeNamed(colorBy))) return colorBy;
    if (this.comparison.mode.value) return this.comparison.mode.value === "split" ? "player" : "run";
    return (this.state.value?.recordings ?? 0) > 1 ? "controller" : "player";
  });
  /** In a difference, the runs' two colours would be taken for the roads' blue and red. */
  readonly hidden = computed(
    (): readonly Layer[] =>
      this.options.value.hide ?? (this.comparison.mode.value === "difference" ? ["vehicles", "people"] : []),
  );
  readonly theme = computed(() => THEME[this.options.value.theme ?? "day"]);
  readonly labelBy = computed((): string => {
    const { labelBy = "name" } = this.options.value;
    return isAttributeName(labelBy) && !this.attributeNamed(labelBy) ? "name" : labelBy;
  });
  /** A filter with a fault hides nothing. */
  readonly filter = steady((): { parsed?: Filter; fault?: string } => {
    const { filter = "" } = this.options.value;
    return filter.trim() ? tryFilter(filter, this.run.value.attributes) : {};
  });
  /** The names of those that scenes must bring. */
  readonly attributes = steady(() => {
    const { parsed } = this.filter.value;
    const labels = this.options.value.overlays.includes("labels") ? [this.labelBy.value] : [];
    const colors = isColoring(this.colorBy.value) ? [] : [this.colorBy.value];
    return [...new Set([...colors, ...labels, ...(parsed ? attributesOfFilter(parsed) : [])])].filter(isAttributeName);
  });
  readonly scheme = steady((): ColorScheme => {
    const [colorBy, { speedScale = 60, colorRange, theme }] = [this.colorBy.value, this.options.value];
    const attribute = isColoring(colorBy) ? undefined : this.attributeNamed(colorBy);
    const scale =
      attribute?.kind === "number"
        ? scaleFor(attribute, rampsOf(theme), colorRange, colorBy === STANDING_TIME)
        : undefined;
    return {
      colorBy,
      speedScale,
      ramps: rampsOf(theme),
      scale,
      labels:
        colorBy === "run"
          ? Object.fromEntries(this.categoriesOf("controller").map((one) => [one, this.comparison.labelOf(one)]))
          : undefined,
      names: attribute ? (attribute.texts ?? ["false", "true"]) : this.categoriesOf(colorBy),
    };
  });
  /** The legend in words, for those who cannot see the canvas. */
  readonly legendText = signal("");
  /** Colours by the physics' level of detail, in place of `colorBy`. */
  readonly showsLevels = signal(false);
  private readonly colors = new Colors();
  private readonly sceneFilter = new SceneFilter();
  private readonly history = new TrailHistory(fetchScene);
  private hasTrails = false;
  private onScreen: string | undefined;
  private readonly canvas = Object.assign(document.createElement("canvas"), { id: "overlays", hidden: true });

  constructor(
    private readonly stage: Stage,
    private readonly state: ReadonlySignal<HostState | undefined>,
    private readonly definitions: ReadonlySignal<readonly string[]>,
    roadRevision: ReadonlySignal<number>,
    private readonly redraw: () => void,
  ) {
    this.comparison = new Comparison(state, this.options);
    this.roads = new RoadColors(state, this.options, roadRevision, this.comparison, redraw);
    this.eventMarks = new EventMarks(stage, this.options, redraw);
    document.getElementById("scene")?.after(this.canvas);
    this.options.subscribe(redraw);
    this.showsLevels.subscribe(redraw);
    computed(() => `${state.value?.opening} ${state.value?.sceneRevision}`).subscribe(() => this.history.forget());
  }

  private attributeNamed(name: string): AttributeSummary | undefined {
    return this.run.value.attributes.find((attribute) => attribute.name === name);
  }

  private placeOf(label: string): number {
    return this.comparison.all.value.findIndex((side) => side.label === label);
  }

  private categoriesOf(colorBy: string): readonly string[] {
    if (colorBy === "definition") return this.definitions.value;
    if (colorBy === "run")
      return [...new Set(this.categoriesOf("controller").map((one) => this.comparison.labelOf(one)))].sort(
        (a, b) => this.placeOf(a) - this.placeOf(b),
      );
    if (colorBy === "type") return this.run.value.types;
    if (colorBy === "class") return VEHICLE_CLASSES;
    return colorBy === "controller" ? [...new Set(this.state.value?.runs.map(({ controller }) => controller))] : [];
  }

  /** The vehicles that are to be drawn. The one that is `followed` always is. */
  filtered(scene: Scene, followed: string | undefined): Scene {
    const { parsed } = this.filter.value;
    const shown = parsed ? this.sceneFilter.apply(scene, matcherOf(parsed, scene), followed) : scene;
    const own = this.comparison.oneSidesSignals(scene);
    return own ? { ...shown, signals: own.signals } : shown;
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
    for (let next = this.roads.fetchNext(time); next; next = this.roads.fetchNext(time)) await next;
    await this.eventMarks.prepare(time);
    if (!this.options.value.overlays.includes("trails")) return;
    for (let next = this.history.fetchNext(time); next; next = this.history.fetchNext(time)) await next;
  }

  /** `side` tells which half of a split picture the scene is. Gives the vehicles' colours, unless they are their own, and their trails. */
  show(scene: Scene, side = 0): { rgb?: Uint8Array; trails?: Trails } {
    const { stage, history } = this;
    const { overlays, speedScale, theme = "day", vehicleScale = 1 } = this.options.value;
    stage.setTheme(theme);
    stage.setVehicleScale(vehicleScale);
    if (this.colorBy.value === "speed" && !speedScale && scene.count > 0)
      this.change({ speedScale: speedScaleFor(scene) });
    const rgb = this.showsLevels.value
      ? paintLevels(scene, physicsOf(this.state.value))
      : this.colors.paint(scene, this.scheme.value);
    stage.setColors(rgb);
    stage.setOverlays({ boxes: overlays.includes("boxes") });
    stage.hideLayers(this.hidden.value);
    // A host that has stopped is told of elsewhere.
    this.roads.fetchNext(scene.time)?.then(this.redraw, () => {});
    const painted = this.roads.painted.value;
    stage.setRoadColors(painted?.ribbons, painted?.colors[side]);
    const hadTrails = this.hasTrails;
    this.hasTrails = overlays.includes("trails");
    if (this.hasTrails) {
      history.fetchNext(scene.time)?.then(this.redraw, () => {});
      const trails = history.trailsOf(scene, rgb, stage.getView().target, (slot) => stage.hides(slot));
      stage.setTrails(trails);
      return { rgb, trails };
    }
    if (hadTrails) stage.setTrails(undefined);
    return { rgb };
  }

  private controllersOf(side: number | undefined): readonly string[] | undefined {
    return side === undefined ? undefined : this.comparison.pair.value[side]?.controllers;
  }

  private captionOf({ time }: Scene, side: number): string {
    const { label, controllers } = this.comparison.pair.value[side]!;
    const { runs = [], live } = this.state.value ?? {};
    const end = Math.max(...runs.filter(({ controller }) => controllers.includes(controller)).map((run) => run.end));
    const followed = this.stage.following();
    const follows = followed && controllers.some((one) => followed === vehicleKey(one, nameOfKey(followed)));
    const hasEnded = Number.isFinite(end) && time > end + (live ? 1 : 0);
    return [label, hasEnded && `ended at ${clockAt(end, runs)}`, follows && `following ${nameOfKey(followed)}`]
      .filter(Boolean)
      .join(" · ");
  }

  /** Of a split picture, the first half has the legends. */
  private contentOf(scene: Scene, side?: number): OverlayContent {
    const [{ overlays, title, vehicleScale }, hide] = [this.options.value, this.hidden.value];
    const clock = overlays.includes("clock") ? clockAt(scene.time, this.state.value?.runs) : "";
    const ofVehicles =
      hide.includes("vehicles") || this.state.value?.runs.length === 0
        ? undefined
        : this.showsLevels.value
          ? LEVELS_LEGEND
          : this.colors.legend;
    return {
      stage: this.stage,
      scene,
      overlays: side === 1 ? overlays.filter((one) => !["legend", "scale", "clock"].includes(one)) : overlays,
      legends: [this.roads.legend.value, ofVehicles].filter((legend) => legend !== undefined),
      clock,
      ...(side !== 1 && { title: title?.trim(), vehicleScale }),
      labelBy: this.labelBy.value,
      caption: side === undefined ? undefined : { text: this.captionOf(scene, side), side },
      signalsOf: hide.includes("signals") ? undefined : this.comparison.oneSidesSignals(scene)?.owner,
    };
  }

  /** Call after the stage has drawn. With nothing to show, the canvas is hidden and costs nothing. */
  drawOnScreen(scene: Scene, side?: number): void {
    const { canvas } = this;
    const content = this.contentOf(scene, side);
    this.legendText.value = content.legends
      .flatMap((legend) =>
        "entries" in legend
          ? legend.entries.map(({ label }) => label)
          : legend.notes
            ? [legend.title, ...legend.notes]
            : [],
      )
      .join("\n");
    this.eventMarks.keepUp(scene.time);
    const hasTexts = this.stage.shapeLabels().length + this.eventMarks.at(scene.time).length > 0;
    const isEmpty = !hasTexts && !hasOverlays(content);
    if (canvas.hidden !== isEmpty) canvas.hidden = isEmpty;
    if (isEmpty) return;
    const footPx = this.state.value?.range ? TRANSPORT_PX : 0;
    const signature = hasTexts ? undefined : signatureOf(content)?.concat(` ${footPx} ${this.options.value.theme}`);
    if (signature && signature === this.onScreen) return;
    this.onScreen = signature;
    const { width, height, pixelRatio } = this.stage.size;
    const pixels = { width: Math.round(width * pixelRatio), height: Math.round(height * pixelRatio) };
    if (canvas.width !== pixels.width || canvas.height !== pixels.height) Object.assign(canvas, pixels);
    const pen = penOn(canvas.getContext("2d")!, pixelRatio, this.theme.value);
    pen.clearRect(0, 0, width, height);
    drawShapeLabels(pen, this.stage, width, height);
    this.eventMarks.draw(pen, scene, this.controllersOf(side), true);
    const reachPx = drawOverlays(pen, content, width, height, footPx);
    // Without a GPU, laying a clear canvas over the whole scene costs as much as drawing the scene.
    canvas.style.clipPath = signature ? `inset(0 ${Math.floor(width - reachPx)}px 0 0)` : "";
  }

  /** For the half of the screen that is a copy of the stage. */
  drawOnCopy(scene: Scene, copy: HTMLCanvasElement): void {
    const { width, height } = this.stage.size;
    const pen = penOn(copy.getContext("2d")!, copy.height / height, this.theme.value);
    drawShapeLabels(pen, this.stage, width, height);
    this.eventMarks.draw(pen, scene, this.controllersOf(0), true);
    drawOverlays(pen, this.contentOf(scene, 0), width, height, TRANSPORT_PX);
  }

  drawOnPicture(scene: Scene, pen: Pen, cardScale: number, side?: number): void {
    const { width, height } = this.stage.size;
    const isInternal = scene.descriptions.slice(0, scene.count).some(({ controller }) => controller === INTERNAL);
    const content = {
      ...this.contentOf(scene, side),
      cardScale,
      filter: this.options.value.filter,
      badge: isInternal ? "Roadstage's internal simulator" : undefined,
    };
    drawShapeLabels(pen, this.stage, width, height);
    this.eventMarks.draw(pen, scene, this.controllersOf(side), false);
    drawOverlays(pen, content, width, height);
  }
}
