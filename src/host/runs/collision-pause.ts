import type { EventSummary, ListedEvent } from "../../api/index.js";
import { messageOf } from "../../frame/index.js";
import type { Run } from "./run.js";

/** Pauses the live players of the run on screen at each new collision. It needs no page, which may be hidden. */
export class CollisionPause {
  isOn = false;
  private run: Run | undefined;
  /** Collisions up to this time of the scene's clock are old. */
  private since = Number.NEGATIVE_INFINITY;
  private pausedAt: ListedEvent | undefined;
  private isLooking = false;
  private hasNews = false;

  constructor(
    private readonly shown: () => Run,
    private readonly pause: () => void,
  ) {}

  get status(): EventSummary["pausing"] {
    return this.isOn ? { at: this.run === this.shown() ? this.pausedAt : undefined } : undefined;
  }

  set(isOn: boolean): void {
    this.isOn = isOn;
    this.begin(this.shown(), this.shown().timeline.range?.end);
  }

  private begin(run: Run, since = Number.NEGATIVE_INFINITY): void {
    [this.run, this.since, this.pausedAt] = [run, since, undefined];
  }

  /** To be called when a run has got a frame. */
  async onFrame(run: Run): Promise<void> {
    if (!this.isOn || run !== this.shown()) return;
    // Of a run that comes back on screen, only the last moments are new.
    if (run !== this.run) this.begin(run, (run.timeline.range?.end ?? Number.NEGATIVE_INFINITY) - 1);
    this.hasNews = true;
    if (this.isLooking) return;
    this.isLooking = true;
    try {
      while (this.hasNews) {
        this.hasNews = false;
        const collision = await run.events.latestCollision();
        if (!collision || collision.time <= this.since || !this.isOn || run !== this.shown()) continue;
        [this.since, this.pausedAt] = [collision.time, collision];
        this.pause();
      }
    } catch (error) {
      run.notices.add("error", `collisions cannot be watched for: ${messageOf(error)}`);
    }
    this.isLooking = false;
  }
}
