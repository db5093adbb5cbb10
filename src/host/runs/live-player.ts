import type { PlayerSummary } from "../../api/index.js";
import type { Frame, PlayerDetails, PlayerState, ShapeState, Speed } from "../../frame/index.js";
import { type EpisodeClock, StrayTimes } from "../../timeline/index.js";
import type { Attachments } from "./live-roads.js";

/** The longest that the live view waits for a vehicle's next sample, to have something to move it toward. */
const MAX_LAG_S = 1.5;
const SILENT_MS = 3000;
/** A player that runs ahead has answered for two steps that a pause holds back. */
const KEPT_DETAILS = 3;

/** What is known of one live player: its state, its rate, and the time of each vehicle's last update. */
export class LivePlayer {
  state: PlayerState | undefined;
  speed: Speed = 1;
  /** The further commands that its status names. */
  accepts: readonly string[] = [];
  dropped = 0;
  /** Of its newest episode. Undefined until its first frame. */
  clock: EpisodeClock | undefined;
  /** It has ended and started again, and sent no frame since. */
  isRestarting = false;
  /** What it has sent for an episode that has not begun. */
  readonly deferred: Attachments = new Map();
  readonly times: StrayTimes;
  /** Of its newest episode, once that has had one. */
  shapes: ShapeState | undefined;
  /** Its last few answers to `inspect`, for each of this viewer's askers. */
  readonly details = new Map<string, PlayerDetails[]>();
  private startS = 0;
  private arrivedAtMs = performance.now();
  private intervalMs = 100;
  private lagS = 0;
  private rate = { sinceMs: performance.now(), updates: 0, perSecond: 0 };
  /** The longest without an update comes first. Not kept while the frames are complete. */
  private readonly updatedAt = new Map<string, number>();
  private lastComplete: Frame | undefined;

  constructor(
    readonly controller: string,
    onStray: (frame: Frame, clockS: number) => void,
  ) {
    this.times = new StrayTimes(onStray);
  }

  beginEpisode(clock: EpisodeClock, timeS: number): void {
    [this.clock, this.startS, this.isRestarting, this.lagS] = [clock, timeS, false, 0];
    this.updatedAt.clear();
    this.lastComplete = this.shapes = undefined;
  }

  /**
   * Notes a frame, and adds to its `removed` the vehicles that have had no update for `expireS` of the player's time.
   * `newestS` is where its clock was before this frame.
   */
  track(frame: Frame, newestS: number, expireS: number): void {
    const nowMs = performance.now();
    const waitedMs = nowMs - this.arrivedAtMs;
    if (waitedMs < SILENT_MS) this.intervalMs = Math.max(waitedMs, 0.8 * this.intervalMs);
    this.arrivedAtMs = nowMs;
    this.rate.updates += frame.count;
    if (frame.complete) {
      this.updatedAt.clear();
      [this.lagS, this.lastComplete] = [0, frame];
      return;
    }
    for (const name of this.lastComplete?.names ?? []) this.updatedAt.set(name, this.lastComplete!.time);
    this.lastComplete = undefined;

    let lagS = 0;
    for (const name of frame.names) {
      // Where vehicles are updated in turn, some always wait for their next sample while the newest frame goes by.
      const waitS = newestS - (this.updatedAt.get(name) ?? newestS);
      if (waitS <= MAX_LAG_S) lagS = Math.max(lagS, waitS);
      this.updatedAt.delete(name);
      this.updatedAt.set(name, frame.time);
    }
    this.lagS = Math.max(lagS, 0.98 * this.lagS);
    for (const name of frame.removed) this.updatedAt.delete(name);
    for (const [name, time] of this.updatedAt) {
      if (frame.time - time <= expireS) break;
      this.updatedAt.delete(name);
      frame.removed.push(name);
    }
  }

  /** False if the asker is not one of this viewer's. */
  onDetails(details: PlayerDetails): boolean {
    const earlier = this.details.get(details.asker)?.filter(({ time }) => time !== details.time);
    if (earlier) this.details.set(details.asker, [...earlier, details].slice(-KEPT_DETAILS));
    return earlier !== undefined;
  }

  /** Whether its next frame is to be expected in a moment. */
  get isFlowing(): boolean {
    const isRunning = this.clock !== undefined && (this.state ?? "running") === "running";
    return isRunning && performance.now() - this.arrivedAtMs < 1.5 * this.intervalMs + 150;
  }

  get isSilent(): boolean {
    return performance.now() - this.arrivedAtMs > SILENT_MS;
  }

  /** Its newest frame's time on the scene's clock. */
  get endTime(): number {
    return this.clock ? this.clock.newest + this.clock.offset : Number.NaN;
  }

  /** The latest time on the scene's clock at which its vehicles can be shown in motion. */
  get latestTime(): number {
    return this.clock ? Math.max(this.startS + this.clock.offset, this.endTime - this.lagS) : Number.NaN;
  }

  summary(): PlayerSummary {
    const nowMs = performance.now();
    const { sinceMs, updates } = this.rate;
    if (nowMs - sinceMs >= 2000)
      this.rate = { sinceMs: nowMs, updates: 0, perSecond: Math.round((updates * 1000) / (nowMs - sinceMs)) };
    const { controller, state, speed, dropped } = this;
    return { controller, state, speed, dropped, updatesPerSecond: this.rate.perSecond, silent: this.isSilent };
  }
}
