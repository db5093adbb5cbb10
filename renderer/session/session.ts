import { computed, effect, signal } from "@preact/signals";
import type { CameraMode, Notice, Openable } from "../../src/api/index.js";
import { messageOf, nameOfKey, type Scene, wholeKey } from "../../src/frame/index.js";
import { decodeRoadMesh, type RoadMesh } from "../../src/road/index.js";
import { emptyScene, Stage } from "../scene/index.js";
import { BackgroundFeed } from "./background.js";
import { Display } from "./display/display.js";
import { Framing } from "./framing.js";
import { HostLink, runSource } from "./host-link.js";
import { openingView } from "./opening-view.js";
import { PageNotices } from "./page-notices.js";
import { watchPixelRatio } from "./pixel-ratio.js";
import { Playback } from "./playback.js";
import { SplitView } from "./split-view.js";
import { steady } from "./steady.js";
import { TableDraft } from "./table/table-draft.js";

/** After a longer gap the page was hidden or idle, and the run must not leap. */
const LONGEST_FRAME_S = 1;

/** What it takes to draw a run: the link to the host, the stage, the playback, and what the user has chosen. */
export class Session {
  readonly link = new HostLink();
  readonly state = this.link.state;
  readonly stage: Stage;
  readonly playback = new Playback(this.link, () => this.redraw());
  /** As last drawn, with those that the filter hides. It may be changed in place: read `frames` to learn when. */
  scene = emptyScene();
  /** Without them. */
  drawn = this.scene;
  readonly frames = signal(0);
  /** A vehicle's key. */
  readonly selected = signal<string | undefined>(undefined);
  readonly camera = signal<CameraMode>("overview");
  readonly following = signal<string | undefined>(undefined);
  readonly loadingRoad = signal(false);
  /** What a folder that was picked holds, while the user chooses from it. */
  /** Set to the models of a folder or a zip that the user has opened, for `Models` to add. */
  readonly foundModels = signal<{ folder: string; paths: string[] } | undefined>(undefined);
  readonly folderContents = signal<{ found: Openable[]; add: boolean } | undefined>(undefined);
  /** The scene as of the clock on screen, which follows a few times a second. It is for text that costs too much for each frame. */
  readonly toldScene = signal({ scene: this.scene, time: 0 });
  readonly notices = new PageNotices();
  /** Settles when the road that is wanted is on the stage. */
  roadLoaded: Promise<void> = Promise.resolve();
  /** The time whose road is wanted. */
  private readonly roadTime = signal(Number.NEGATIVE_INFINITY);
  /** Of that road. Zero with none. */
  readonly roadRevision = computed(
    () =>
      this.state.value?.roads.findLast(({ from }) => (from ?? Number.NEGATIVE_INFINITY) <= this.roadTime.value)
        ?.revision ?? 0,
  );

  readonly table = new TableDraft(this.state);
  readonly display: Display;
  readonly split: SplitView;
  readonly background: BackgroundFeed;
  readonly framing = new Framing(this);
  /** A picture or a film is being drawn, and the screen waits. */
  private isStageLent = false;
  private isStarted = false;
  private isFrameAsked = false;
  /** What is still to be done for the files that were last opened. */
  private pending = { aim: true, report: true };
  private lastFrameMs: number | undefined;

  constructor(readonly canvas: HTMLCanvasElement) {
    this.stage = new Stage(canvas, () => this.redraw());
    this.display = new Display(this.stage, this.state, this.table.names, this.roadRevision, () => this.redraw());
    this.split = new SplitView(this);
    this.background = new BackgroundFeed(this);
    const opening = computed(() => this.state.value?.opening);
    const revision = this.roadRevision;
    const road = computed(() => (revision.value ? `${opening.value} ${revision.value}` : ""));
    effect(() => {
      this.roadLoaded = this.loadRoad(road.value, revision.peek(), () => road.peek());
    });
    opening.subscribe(() => {
      // Whoever runs a simulator again wants to see it from where they were.
      const keepsView = this.frames.peek() > 0 && this.state.peek()?.opened.isRepeat;
      this.pending = { aim: !keepsView, report: true };
      if (keepsView) return;
      this.framing.forget();
      this.select(undefined);
      this.notices.dismiss("search");
      this.display.change({ speedScale: undefined, colorRange: undefined, roadRange: undefined, sides: undefined });
      this.setCamera("overview");
      this.stage.frameAll();
    });
  }

  /** Starts to play and to draw on screen. */
  start(): void {
    this.isStarted = true;
    steady(() => ({ attributes: this.display.attributes.value, vehicle: this.selected.value })).subscribe((wanted) =>
      this.playback.want(wanted),
    );
    this.playback.start();
    this.framing.start();
    effect(() => void document.documentElement.classList.toggle("dark", this.display.theme.value.isDark));
    document.addEventListener("visibilitychange", () => document.hidden || this.resumeDrawing());
    new ResizeObserver(() => this.fitCanvas()).observe(this.canvas);
    watchPixelRatio(() => this.fitCanvas());
    this.fitCanvas();
  }

  private resumeDrawing(): void {
    this.lastFrameMs = undefined;
    this.playback.catchUp();
  }

  private fitCanvas(): void {
    if (this.isStageLent) return;
    this.stage.resize(this.canvas.clientWidth, this.canvas.clientHeight, devicePixelRatio);
    this.redraw();
  }

  /** Lets `work` draw what it likes on the stage, and then puts everything back. */
  async withStage(work: () => Promise<void>): Promise<void> {
    const { stage, display } = this;
    const [view, followed, options] = [stage.getView(), stage.following(), display.options.value];
    this.isStageLent = true;
    this.canvas.style.visibility = "hidden";
    stage.select(undefined);
    stage.showMarks(false);
    try {
      await work();
    } finally {
      this.isStageLent = false;
      this.canvas.style.visibility = "";
      this.resumeDrawing();
      display.options.value = options;
      void this.showRoadAt(this.scene.time);
      stage.select(this.selected.value);
      stage.showMarks(true);
      this.drawn = display.filtered(this.scene, followed);
      stage.setScene(this.drawn);
      stage.setCamera(view.mode, followed);
      stage.setView(view);
      this.fitCanvas();
    }
  }

  private async loadRoad(version: string, revision: number, wanted: () => string): Promise<void> {
    this.loadingRoad.value = version !== "";
    try {
      // Vehicles must not be seen on the road of another episode meanwhile.
      if ((this.state.peek()?.roads.length ?? 0) > 1) this.stage.setRoad(undefined);
      const routes = [
        "GET road/overview",
        ...(this.isStarted ? (["GET road/sketch"] as const) : []),
        "GET road",
      ] as const;
      for (const route of version ? routes : (["GET road"] as const)) {
        const bytes = version ? await runSource(route, { query: { revision } }) : undefined;
        if (version !== wanted()) return;
        if (!bytes?.length && route !== "GET road") continue;
        const mesh = bytes?.length ? decodeRoadMesh(bytes) : undefined;
        this.stage.setRoad(mesh, (index) => this.loadPart(index, revision, () => version === wanted()));
        this.redraw();
        if (mesh?.parts) break;
      }
    } catch (error) {
      this.notify("error", `The road cannot be shown: ${messageOf(error)}`);
    }
    this.loadingRoad.value = false;
    this.redraw();
  }

  private async loadPart(index: number, revision: number, isWanted: () => boolean): Promise<RoadMesh> {
    try {
      return decodeRoadMesh(await runSource("GET road/part", { query: { revision, index } }));
    } catch (error) {
      const text = `A part of the road cannot be shown: ${messageOf(error)}`;
      if (isWanted() && this.link.connected.peek()) this.notify("error", text, "road part");
      throw new Error(text);
    }
  }

  /** Settles when the road of this time is on the stage. */
  showRoadAt(time: number): Promise<void> {
    this.roadTime.value = time;
    return this.roadLoaded;
  }

  notify(level: Notice["level"], text: string, group = text): void {
    this.notices.add(level, text, group);
  }

  /** Takes a group of notices off the scene, or all of them. */
  dismiss(group?: string): void {
    this.notices.dismiss(group);
    this.link.send({ kind: "dismiss", notice: group });
  }

  /** Asks for a frame. Nothing is drawn until something changes. */
  redraw(): void {
    if (this.isFrameAsked || !this.isStarted) return;
    this.isFrameAsked = true;
    requestAnimationFrame((nowMs) => this.drawFrame(nowMs));
  }

  private drawFrame(nowMs: number): void {
    this.isFrameAsked = false;
    if (this.isStageLent) return;
    const wallDtS = Math.min(
      LONGEST_FRAME_S,
      this.lastFrameMs === undefined ? 1 / 60 : (nowMs - this.lastFrameMs) / 1000,
    );
    const { scene, moving } = this.playback.advance(wallDtS);
    if (scene) this.show(scene);
    if (scene && !this.playback.isJumping) this.onSceneShown(scene, moving);
    const isSplit = this.split.isOn.peek();
    const goesOn = (isSplit ? this.split : this.stage).render(wallDtS) || moving;
    if (!isSplit) this.display.drawOnScreen(this.drawn);
    this.following.value = this.stage.following();
    this.frames.value++;
    this.lastFrameMs = goesOn ? nowMs : undefined;
    if (goesOn) this.redraw();
  }

  private onSceneShown(scene: Scene, moving: boolean): void {
    const { pending } = this;
    const [told, time] = [this.toldScene.peek(), this.playback.time.peek()];
    if (time !== told.time || (!moving && scene !== told.scene)) this.toldScene.value = { scene, time };
    void this.showRoadAt(scene.time);
    const state = this.state.peek();
    if (!state?.range) return;
    if (pending.aim && scene.count > 0) {
      pending.aim = false;
      const opening = this.stage.isFramingItself && openingView(scene, state.opened.isScenario);
      // With no road, the camera may still be framing the vehicles of the run before.
      if (this.stage.isFramingItself && !state.roadRevision) this.stage.frameAll();
      if (opening) this.setCamera("overview", opening.follow);
      if (opening) this.stage.setView(opening.view);
      if (opening && this.display.comparison.mode.peek() === "overlay")
        this.notify(
          "info",
          `The camera follows ${nameOfKey(opening.follow)} of ${this.display.comparison.labelOf(scene.descriptions[scene.names.indexOf(opening.follow)]!.controller)}.`,
        );
    }
    if (pending.report && !this.loadingRoad.peek()) {
      pending.report = false;
      // After the frame is drawn, which takes long the first time.
      requestAnimationFrame(() => this.link.send({ kind: "shown", opening: state.opening }));
    }
  }

  /** Puts a scene on the stage, coloured as the user chose. */
  show(scene: Scene): void {
    this.scene = scene;
    this.drawn = this.display.filtered(scene, this.stage.following());
    this.stage.setScene(this.drawn);
    if (!this.split.isOn.peek()) this.display.show(this.drawn);
  }

  /** A camera that follows a vehicle goes over to the new one. */
  select(key: string | undefined): void {
    const whole = key && wholeKey(key);
    this.selected.value = whole;
    this.stage.select(whole);
    if (whole && this.stage.following()) this.setCamera(this.camera.peek(), whole);
    this.redraw();
  }

  setCamera(mode: CameraMode, follow?: string): void {
    this.camera.value = mode;
    this.following.value = follow;
    this.stage.setCamera(mode, follow);
    this.redraw();
  }
}
