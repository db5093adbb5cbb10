import type { SceneRequest, Wanted } from "../../src/api/index.js";
import type { Scene } from "../../src/frame/index.js";
import { SceneInterpolator } from "./scene-interpolator.js";

export type RequestScene = (request: SceneRequest, wanted: Wanted, onScene: (scene: Scene) => void) => void;

/** A longer wait for a live scene is a pause of the player, and not its pace. */
const LONGEST_STEP_MS = 5000;
const AFTER_PAUSE_MS = 200;
/** A little slower than the scenes come, so that a late one does not stop the picture. */
const LIVE_SLACK = 1.12;

/** Fetches the scenes round the time on screen, one request at a time, and moves that time on. */
export class SceneFeed {
  /** For driving: each live scene is shown as it comes, with no interpolation. */
  showsNewest = false;
  /** Seconds on the scene's clock. While playing, it may run ahead of the scenes that have come. */
  private clock = 0;
  /** The scene at or before the clock, and up to two later ones. */
  private scenes: Scene[] = [];
  private readonly interpolator = new SceneInterpolator();
  private waiting: "jump" | "more" | undefined;
  private lastJump: SceneRequest | undefined;
  private queuedJump: SceneRequest | undefined;
  private wanted: Wanted = {};
  private answerS = 0.02;
  private live = { arrivedAtMs: Number.NEGATIVE_INFINITY, stepMs: AFTER_PAUSE_MS, rate: 1 };

  constructor(
    private readonly requestScene: RequestScene,
    private readonly fetchScene: (time: number, wanted: Wanted) => Promise<Scene>,
    private readonly onScene: () => void,
  ) {}

  get scene(): Scene | undefined {
    const [from, to] = this.scenes;
    return from && this.interpolator.at(from, to, this.clock);
  }

  get time(): number {
    return Math.min(this.clock, this.scenes.at(-1)?.time ?? this.clock);
  }

  get isJumping(): boolean {
    return this.waiting === "jump";
  }

  /** The scenes on hand are fetched again with these attributes, while the picture goes on undisturbed. */
  want(wanted: Wanted): void {
    this.wanted = wanted;
    for (const scene of this.scenes) void this.renew(scene);
  }

  private async renew(scene: Scene): Promise<void> {
    const { wanted } = this;
    // A host that has stopped is told of elsewhere.
    const renewed = await this.fetchScene(scene.time, wanted).catch(() => undefined);
    const at = this.scenes.indexOf(scene);
    if (!renewed || at < 0 || wanted !== this.wanted) return;
    this.scenes[at] = renewed;
    this.onScene();
  }

  private request(request: SceneRequest, onScene: (scene: Scene) => void): void {
    const { wanted } = this;
    this.requestScene(request, wanted, (scene) => {
      onScene(scene);
      if (wanted !== this.wanted) void this.renew(scene);
    });
  }

  /** For a new connection, on which no answer to an earlier request will come. */
  forgetRequests(): void {
    this.waiting = this.queuedJump = undefined;
  }

  /** Goes straight to another scene. Of the jumps asked for while the host works on one, only the last is made. */
  jump(request: SceneRequest): void {
    this.lastJump = request;
    this.queuedJump = this.isJumping ? request : undefined;
    if (this.queuedJump) return;
    this.waiting = "jump";
    this.request(request, (scene) => {
      this.waiting = undefined;
      this.scenes = [scene];
      this.clock = scene.time;
      // The time spent elsewhere tells nothing of a live player's pace.
      if (Number.isFinite(this.live.arrivedAtMs)) this.live.arrivedAtMs = performance.now();
      if (this.queuedJump) this.jump(this.queuedJump);
      this.onScene();
    });
  }

  /** Fetches the scenes again, for where it is or is going. */
  jumpAgain(): void {
    this.jump(this.isJumping && this.lastJump ? this.lastJump : { at: this.time });
  }

  private fetchMore(request: SceneRequest, take: (scene: Scene) => void): void {
    const askedAtMs = performance.now();
    this.waiting = "more";
    this.request(request, (scene) => {
      this.waiting = undefined;
      if (!("live" in request))
        this.answerS += (Math.min(1, (performance.now() - askedAtMs) / 1000) - this.answerS) / 4;
      take(scene);
      this.onScene();
    });
  }

  private dropPassed(): void {
    while (this.scenes[1] && this.scenes[1].time <= this.clock) this.scenes.shift();
  }

  /** Plays on toward `end`. Where the page or the host is too slow for every sample, some are skipped. */
  play(wallDtS: number, speed: number, end: number): void {
    if (this.isJumping || this.scenes.length === 0) return;
    this.clock = Math.min(Math.max(end, this.clock), this.clock + wallDtS * speed);
    this.dropPassed();
    const last = this.scenes.at(-1)!;
    if (this.waiting || this.scenes.length > 2 || last.time >= end) return;
    const after = Math.max(last.time, this.clock + speed * Math.max(this.answerS, wallDtS));
    this.fetchMore({ after }, (scene) => scene.time > last.time && this.scenes.push(scene));
  }

  /** Moves toward the newest live scene, to reach it about when the next one comes. True while on the way. */
  followLive(wallDtS: number): boolean {
    if (this.isJumping || this.scenes.length === 0) return false;
    this.clock = Math.min(this.scenes.at(-1)!.time, this.clock + wallDtS * this.live.rate);
    this.dropPassed();
    if (!this.waiting && this.scenes.length < 3) this.fetchMore({ live: "next" }, (scene) => this.takeLive(scene));
    return this.scenes.length > 1;
  }

  private takeLive(scene: Scene): void {
    const { live } = this;
    const waitedMs = performance.now() - live.arrivedAtMs;
    live.arrivedAtMs = performance.now();
    live.stepMs = waitedMs > LONGEST_STEP_MS ? AFTER_PAUSE_MS : (live.stepMs + waitedMs) / 2;
    if (this.showsNewest) {
      [this.scenes, this.clock] = [[scene], scene.time];
      this.fetchMore({ live: "next" }, (next) => this.takeLive(next));
      return;
    }
    const last = this.scenes.at(-1)!;
    if (scene.time > last.time && last.count > 0) this.scenes.push(scene);
    else if (scene.time === last.time) this.scenes[this.scenes.length - 1] = scene;
    else [this.scenes, this.clock] = [[scene], scene.time];
    live.rate = (scene.time - this.clock) / ((LIVE_SLACK * live.stepMs) / 1000);
  }
}
