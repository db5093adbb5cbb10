import { computed, effect, signal } from "@preact/signals";
import {
  type Appearance,
  type CameraMode,
  createColumns,
  messageOf,
  type Notice,
  type Scene,
  wholeKey,
} from "../../src/protocol/index.js";
import { decodeRoadMesh } from "../../src/road/index.js";
import { Stage } from "../scene/index.js";
import { ControllerColors } from "./coloring.js";
import { askHost, HostLink } from "./host-link.js";
import { Playback } from "./playback.js";

/** After a longer gap the page was hidden or idle, and the run must not leap. */
const LONGEST_FRAME_S = 1;

/** One page's whole state: the link to the host, the stage, the playback, and what the user has chosen. */
export class Session {
  readonly link = new HostLink();
  readonly state = this.link.state;
  readonly stage: Stage;
  readonly playback = new Playback(this.link, () => this.redraw());
  /** As last drawn. It may be changed in place: read `frames` to learn when. */
  scene: Scene = { ...createColumns<Appearance>(), time: 0, signals: {} };
  readonly frames = signal(0);
  /** A vehicle's key. */
  readonly selected = signal<string | undefined>(undefined);
  readonly camera = signal<CameraMode>("overview");
  readonly following = signal<string | undefined>(undefined);
  readonly loadingRoad = signal(false);
  /** The page's own, beside the host's. */
  readonly notices = signal<Notice[]>([]);
  /** Settles when the road that the host last announced is on the stage. */
  roadLoaded: Promise<void> = Promise.resolve();

  private readonly controllerList = computed(() =>
    JSON.stringify([...new Set(this.state.value?.runs.map(({ controller }) => controller))]),
  );
  /** Those with vehicles. The array stays the same while they do. */
  readonly controllers = computed((): string[] => JSON.parse(this.controllerList.value));
  readonly colorsByController = computed(() => (this.state.value?.recordings ?? 0) > 1);
  private readonly controllerColors = new ControllerColors();
  private isStarted = false;
  private isFrameAsked = false;
  private lastFrameMs: number | undefined;

  constructor(readonly canvas: HTMLCanvasElement) {
    this.stage = new Stage(canvas, () => this.redraw());
    const opening = computed(() => this.state.value?.opening);
    const road = computed(() =>
      this.state.value?.roadRevision ? `${opening.value} ${this.state.value.roadRevision}` : "",
    );
    effect(() => {
      this.roadLoaded = this.loadRoad(road.value, () => road.peek());
    });
    opening.subscribe(() => {
      this.select(undefined);
      this.setCamera("overview");
      this.stage.frameAll();
    });
  }

  /** Starts to play and to draw on screen. */
  start(): void {
    this.isStarted = true;
    this.playback.start();
    const resize = () => {
      this.stage.resize(this.canvas.clientWidth, this.canvas.clientHeight, devicePixelRatio);
      this.redraw();
    };
    new ResizeObserver(resize).observe(this.canvas);
    resize();
  }

  private async loadRoad(version: string, wanted: () => string): Promise<void> {
    this.loadingRoad.value = version !== "";
    try {
      const bytes = version ? new Uint8Array(await (await askHost("GET", "road")).arrayBuffer()) : undefined;
      if (version !== wanted()) return;
      this.stage.setRoad(bytes?.length ? decodeRoadMesh(bytes) : undefined);
    } catch (error) {
      this.notify("error", `The road cannot be shown: ${messageOf(error)}`);
    }
    this.loadingRoad.value = false;
    this.redraw();
  }

  notify(level: Notice["level"], text: string): void {
    const others = this.notices.peek().filter(({ key }) => key !== text);
    this.notices.value = [...others, { key: text, level, text, count: 1 }];
  }

  dismiss(key: string): void {
    this.notices.value = this.notices.value.filter((notice) => notice.key !== key);
    this.link.send({ kind: "dismiss", notice: key });
  }

  /** Asks for a frame. Nothing is drawn until something changes. */
  redraw(): void {
    if (this.isFrameAsked || !this.isStarted) return;
    this.isFrameAsked = true;
    requestAnimationFrame((nowMs) => this.drawFrame(nowMs));
  }

  private drawFrame(nowMs: number): void {
    this.isFrameAsked = false;
    const wallDtS = Math.min(
      LONGEST_FRAME_S,
      this.lastFrameMs === undefined ? 1 / 60 : (nowMs - this.lastFrameMs) / 1000,
    );
    const { scene, moving } = this.playback.advance(wallDtS);
    if (scene) this.show(scene);
    const goesOn = this.stage.render(wallDtS) || moving;
    this.following.value = this.stage.following();
    this.frames.value++;
    this.lastFrameMs = goesOn ? nowMs : undefined;
    if (goesOn) this.redraw();
  }

  /** Puts a scene on the stage, coloured as the user chose. */
  show(scene: Scene): void {
    this.scene = scene;
    this.stage.setScene(scene);
    this.stage.setColors(
      this.colorsByController.value ? this.controllerColors.of(scene, this.controllers.value) : undefined,
    );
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
