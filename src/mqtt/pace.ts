import type { Control, Speed } from "../frame/index.js";

/** A player that fell further behind than this goes on from there, and does not race to catch up. */
const MAX_CATCH_UP_MS = 250;

/** Lets a player's frames out in time with the wall clock, and obeys pause, step and speed. */
export class Pace {
  private paused = false;
  private stopped = false;
  private steps = 0;
  private isHurried = false;
  /** The last frame's time, and when it was due. */
  private last: { timeS: number; dueMs: number } | undefined;
  private wake = () => {};

  constructor(
    private speed: Speed,
    private readonly onState: (state: "running" | "paused", speed: Speed) => void,
  ) {}

  obey(control: Control): void {
    const speedBefore = this.speed;
    if (control.command === "speed") this.speed = control.factor;
    if (control.command === "step") this.steps++;
    if (control.command === "resume") this.steps = 0;
    const paused = control.command === "resume" ? false : this.paused || ["pause", "step"].includes(control.command);
    const hasChanged = paused !== this.paused || this.speed !== speedBefore;
    this.paused = paused;
    if (hasChanged) this.onState(paused ? "paused" : "running", this.speed);
    this.wake();
  }

  /** The next frame is due at once, whatever its time. */
  restart(): void {
    this.last = undefined;
  }

  /** The frame of this time counts as let out just now. */
  restartFrom(timeS: number): void {
    this.last = { timeS, dueMs: performance.now() };
  }

  /** Lets the next frame out early, unless the last one was. The one after it is due when it would have been. */
  hurry(): void {
    this.isHurried = (this.last?.dueMs ?? 0) <= performance.now();
    this.wake();
  }

  stop(): void {
    this.stopped = true;
    this.wake();
  }

  /** Waits until the frame of this time is due. False when the player should stop. */
  async until(timeS: number): Promise<boolean> {
    while (!this.stopped) {
      const nowMs = performance.now();
      const { last, speed } = this;
      const dueMs =
        !last || speed === "max" || this.paused ? nowMs : last.dueMs + ((timeS - last.timeS) * 1000) / speed;
      if (this.paused ? this.steps > 0 : dueMs <= nowMs || this.isHurried) {
        this.isHurried = false;
        if (this.paused) this.steps--;
        this.last = { timeS, dueMs: nowMs - dueMs > MAX_CATCH_UP_MS ? nowMs : dueMs };
        return true;
      }
      await new Promise<void>((resolve) => {
        const timer = setTimeout(resolve, this.paused ? 60_000 : Math.min(60_000, dueMs - nowMs));
        this.wake = () => {
          clearTimeout(timer);
          resolve();
        };
      });
    }
    return false;
  }
}
