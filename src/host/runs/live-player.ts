import type { PlayerSummary } from "../../api/index.js";
import type { Frame, PlayerState } from "../../frame/index.js";
import type { Episode } from "../../timeline/index.js";

/** The longest that the live view waits for a vehicle's next sample, to have something to move it toward. */
const MAX_LAG_S = 1.5;
const SILENT_MS = 3000;

/** What is known of one live player: its state, its rate, and when it last spoke of each vehicle. */
export class LivePlayer {
  state: PlayerState | undefined;
  dropped = 0;
  episode: Episode | undefined;
  private arrivedAtMs = Number.NEGATIVE_INFINITY;
  private intervalMs = 100;
  private lagS = 0;
  private rate = { sinceMs: performance.now(), updates: 0, perSecond: 0 };
  /** The longest unheard comes first. Not kept while the frames are complete. */
  private readonly heardAt = new Map<string, number>();
  private lastComplete: Frame | undefined;

  constructor(readonly controller: string) {}

  /** Notes a frame, and adds to its `removed` the vehicles that have been unheard for `expireS` of the player's time. */
  hear(frame: Frame, expireS: number): void {
    const nowMs = performance.now();
    const waitedMs = nowMs - this.arrivedAtMs;
    if (waitedMs < SILENT_MS) this.intervalMs = Math.max(waitedMs, 0.8 * this.intervalMs);
    this.arrivedAtMs = nowMs;
    this.rate.updates += frame.count;
    const newest = this.episode?.end ?? frame.time;
    if (frame.complete || frame.time < newest - 1) {
      this.heardAt.clear();
      this.lagS = 0;
      this.lastComplete = frame.complete ? frame : undefined;
      if (frame.complete) return;
    }
    for (const name of this.lastComplete?.names ?? []) this.heardAt.set(name, this.lastComplete!.time);
    this.lastComplete = undefined;

    let lagS = 0;
    for (const name of frame.names) {
      // Where vehicles speak in turn, some always wait for their next sample while the newest frame goes by.
      const waitS = newest - (this.heardAt.get(name) ?? newest);
      if (waitS <= MAX_LAG_S) lagS = Math.max(lagS, waitS);
      this.heardAt.delete(name);
      this.heardAt.set(name, frame.time);
    }
    this.lagS = Math.max(lagS, 0.98 * this.lagS);
    for (const name of frame.removed) this.heardAt.delete(name);
    for (const [name, time] of this.heardAt) {
      if (frame.time - time <= expireS) break;
      this.heardAt.delete(name);
      frame.removed.push(name);
    }
  }

  /** Whether its next frame is to be expected in a moment. */
  get isFlowing(): boolean {
    return (
      (this.state ?? "running") === "running" && performance.now() - this.arrivedAtMs < 1.5 * this.intervalMs + 150
    );
  }

  /** The latest time on the scene's clock at which its vehicles can be shown in motion. */
  get edge(): number {
    return this.episode
      ? Math.max(this.episode.start, this.episode.end - this.lagS) + this.episode.clock.offset
      : Number.NaN;
  }

  summary(): PlayerSummary {
    const nowMs = performance.now();
    const { sinceMs, updates } = this.rate;
    if (nowMs - sinceMs >= 2000)
      this.rate = { sinceMs: nowMs, updates: 0, perSecond: Math.round((updates * 1000) / (nowMs - sinceMs)) };
    const { controller, state, dropped } = this;
    return {
      controller,
      state,
      dropped,
      updatesPerSecond: this.rate.perSecond,
      silent: nowMs - this.arrivedAtMs > SILENT_MS,
    };
  }
}
