import { computed, effect, signal, untracked } from "@preact/signals";
import type { HostState, SceneRequest, Wanted } from "../../src/api/index.js";
import type { Control, Scene, Speed } from "../../src/frame/index.js";
import { fetchScene, type HostLink } from "./host-link.js";
import { SceneFeed } from "./scene-feed.js";

export const SPEEDS = [0.1, 0.25, 0.5, 1, 2, 4, 8, 16, 32, 64] as const;
/** Without a GPU, painting the clock and the time bar costs as much as the scene. */
const TELL_EVERY_MS = 200;

/** What play, pause, step and speed mean. Live they go to the players; in the past they move only the picture. */
export class Playback {
  readonly mode = signal<"live" | "playing" | "paused">("paused");
  /** The time on screen, on the scene's clock. While it runs, this follows a few times a second. */
  readonly time = signal(0);
  /** A time that the recordings have not been read up to yet, and at which the picture is to pause. */
  private readonly unreadTime = signal<number | undefined>(undefined);
  /** The time that is on its way: the players run to it, or the recordings are read up to it. */
  readonly target = computed(() => this.link.state.value?.runsUntil ?? this.unreadTime.value);
  private readonly replaySpeed = signal(1);
  private readonly feed: SceneFeed;
  private seen: HostState | undefined;
  /** The opening whose first frames are waited for. */
  private awaited: number | undefined;
  private connections = 0;
  private toldAtMs = 0;
  /** It has paused by itself at the end, and plays on if a log grows after all. */
  private hasRunOut = false;

  /** The players that take commands and are still there. */
  private readonly obeying = computed(
    () => this.link.state.value?.players.filter(({ state }) => state === "running" || state === "paused") ?? [],
  );
  private readonly steersPlayers = computed(() => this.mode.value === "live" && this.obeying.value.length > 0);
  private readonly followsPlayers = computed(() => this.mode.value === "live" && !this.playersAreOver.value);
  readonly speed = computed(
    (): Speed => (this.followsPlayers.value ? (this.obeying.value[0]?.speed ?? 1) : this.replaySpeed.value),
  );
  /** A player that publishes no status keeps its own pace. */
  readonly canSetSpeed = computed(() => this.steersPlayers.value || !this.followsPlayers.value);
  readonly isRunning = computed(() => {
    if (this.steersPlayers.value) return this.obeying.value.some(({ state }) => state === "running");
    return this.mode.value === "live" ? !this.playersAreOver.value : this.mode.value === "playing";
  });
  private readonly playersAreOver = computed(() => {
    const { players = [], recordings = 0 } = this.link.state.value ?? {};
    return players.length + recordings > 0 && players.every(({ state }) => state === "ended" || state === "lost");
  });

  constructor(
    private readonly link: HostLink,
    private readonly redraw: () => void,
  ) {
    this.feed = new SceneFeed((...request) => link.requestScene(...request), fetchScene, redraw);
  }

  /** Starts to fetch scenes. A page that only takes pictures never does. */
  start(): void {
    effect(() => {
      const [state, connections] = [this.link.state.value, this.link.connections.value];
      if (state) untracked(() => this.onState(state, connections));
    });
  }

  private onState(state: HostState, connections: number): void {
    const { seen } = this;
    const isNewConnection = connections !== this.connections;
    this.connections = connections;
    if (isNewConnection) this.feed.forgetRequests();
    if (state.opening !== seen?.opening) {
      // A recording starts to play as soon as its first frames are read. Until then, the scene is empty.
      if (state.recordings > 0 && !state.range) {
        if (this.awaited !== state.opening || isNewConnection) this.go("paused", { at: 0 });
        this.awaited = state.opening;
        return;
      }
      if (state.recordings > 0 && state.opened.at !== undefined) this.pauseOnceRead(state.opened.at);
      else if (state.range && (state.recordings > 0 || state.opened.isStartMissed))
        this.go("playing", { at: state.range.start });
      else this.goLive();
    } else if (Boolean(state.internal.running) !== Boolean(seen.internal.running)) {
      // After a handover, the time that was on screen belongs to the other run.
      this.goLive();
    } else if (this.hasRunOut && state.range && state.range.end > this.feed.time && state.recordings > 0) {
      this.go("playing", { at: this.feed.time });
    } else if (this.mode.value === "live" && (isNewConnection || state.sceneRevision !== seen.sceneRevision)) {
      this.goLive();
    } else if (isNewConnection || (state.sceneRevision !== seen.sceneRevision && this.mode.value === "paused")) {
      if (this.unreadTime.value !== undefined) this.pauseOnceRead(this.unreadTime.value);
      else if (!this.feed.isJumping) this.feed.jump({ at: this.feed.time });
    } else if (this.mode.value === "playing" && !state.live && state.runs.length > seen.runs.length) {
      // The scenes at hand lack the file that has just been read, and the next may be minutes away.
      this.feed.jumpAgain();
    } else if (this.mode.value === "playing") this.redraw();
    this.seen = state;
    const wanted = this.unreadTime.value;
    if (wanted !== undefined && !this.isUnread(wanted)) this.go("paused", { at: wanted });
  }

  /** The recordings are still read, or still written. */
  private get mayGrow(): boolean {
    const { busy, following } = this.link.state.value ?? {};
    return Boolean(busy ?? following);
  }

  private isUnread(time: number): boolean {
    const { range, recordings = 0 } = this.link.state.value ?? {};
    return recordings > 0 && this.mayGrow && !(range && range.end >= time);
  }

  /** Until then, the picture stays at the last time that is read. */
  private pauseOnceRead(time: number): void {
    this.go("paused", { at: time });
    if (this.isUnread(time)) this.unreadTime.value = time;
  }

  private go(mode: Playback["mode"]["value"], request: SceneRequest): void {
    this.unreadTime.value = undefined;
    this.hasRunOut = false;
    this.mode.value = mode;
    this.feed.jump(request);
  }

  private tellPlayers(control: Control): void {
    this.link.send({ kind: "control", control });
  }

  /** While the user drives, the run is live, in real time, and drawn with no delay. */
  setDriving(isDriving: boolean): void {
    this.feed.showsNewest = isDriving;
    if (!isDriving) return;
    this.goLive();
    this.setSpeed(1);
    this.tellPlayers({ command: "resume" });
  }

  want(wanted: Wanted): void {
    this.feed.want(wanted);
  }

  goLive(): void {
    this.go("live", { live: "now" });
  }

  /** After a spell with no frames drawn. A live run has gone on, and the way there is not to be played. */
  catchUp(): void {
    if (this.mode.value === "live") this.goLive();
  }

  seek(time: number): void {
    this.time.value = time;
    this.go(this.mode.value === "playing" ? "playing" : "paused", { at: time });
  }

  /** Has the live players go flat out to this time, and pause there. */
  runUntil(time: number): void {
    this.goLive();
    this.link.send({ kind: "run-until", time });
  }

  /** False if the run neither has that time nor can get there. The picture is then at its nearest end. */
  goTo(time: number): boolean {
    const { range } = this.link.state.value ?? {};
    const isAhead = !range || time > range.end;
    if (isAhead && this.obeying.value.length > 0) this.runUntil(time);
    else if (this.isUnread(time)) this.pauseOnceRead(time);
    else {
      if (range) this.seek(Math.min(range.end, Math.max(range.start, time)));
      return !isAhead && time >= range.start;
    }
    return true;
  }

  pause(): void {
    this.go("paused", { at: this.feed.isJumping ? this.time.value : this.feed.time });
  }

  togglePlay(): void {
    const { range } = this.link.state.value ?? {};
    if (this.steersPlayers.value) this.tellPlayers({ command: this.isRunning.value ? "pause" : "resume" });
    else if (this.isRunning.value) this.pause();
    else if (this.isAtPlayersTime) this.resumePlayers();
    else if (range) {
      const isAtEnd = this.time.value >= range.end && !this.mayGrow && !this.canGoLive;
      this.go("playing", { at: isAtEnd ? range.start : this.time.value });
    }
  }

  /** Back at the newest time of players that wait, so that only they can take the picture further. */
  private get isAtPlayersTime(): boolean {
    const { range } = this.link.state.value ?? {};
    const wait = this.obeying.value.length > 0 && this.obeying.value.every(({ state }) => state === "paused");
    return wait && range !== undefined && !this.feed.isJumping && this.feed.time >= range.end;
  }

  resumePlayers(): void {
    this.goLiveWith({ command: "resume" });
  }

  private goLiveWith(control: Control): void {
    this.goLive();
    this.tellPlayers(control);
  }

  step(direction: 1 | -1): void {
    const time = this.feed.isJumping ? this.time.value : this.feed.time;
    if (direction > 0 && this.steersPlayers.value) this.tellPlayers({ command: "step" });
    else if (direction > 0 && this.isAtPlayersTime) this.goLiveWith({ command: "step" });
    else this.go("paused", direction > 0 ? { after: time } : { before: time });
  }

  setSpeed(factor: Speed): void {
    if (this.followsPlayers.value) this.tellPlayers({ command: "speed", factor });
    else this.replaySpeed.value = factor === "max" ? Math.max(...SPEEDS) : factor;
  }

  /** The scene on hand is still that of the time, or the run, that was left. */
  get isJumping(): boolean {
    return this.feed.isJumping;
  }

  private get canGoLive(): boolean {
    return Boolean(this.link.state.value?.live) && !this.playersAreOver.value;
  }

  /** Moves on by one drawn frame. `moving` tells whether another will differ from it. */
  advance(wallDtS: number): { scene: Scene | undefined; moving: boolean } {
    const { feed } = this;
    const { range } = this.link.state.value ?? {};
    let moving = false;
    if (this.mode.value === "live") moving = feed.followLive(wallDtS);
    else if (this.mode.value === "playing" && range && !feed.isJumping) {
      feed.play(wallDtS, this.replaySpeed.value, range.end);
      moving = feed.time < range.end;
      if (!moving && this.canGoLive) this.goLive();
      else if (!moving && !this.mayGrow) [this.mode.value, this.hasRunOut] = ["paused", true];
    }
    const nowMs = performance.now();
    if (!feed.isJumping && (!moving || nowMs > this.toldAtMs + TELL_EVERY_MS)) {
      this.toldAtMs = nowMs;
      this.time.value = feed.time;
    }
    return { scene: feed.scene, moving };
  }
}
