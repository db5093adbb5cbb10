import type { Control, Speed } from "../frame/index.js";

/** A player that fell further behind than this goes on from there, and does not race to catch up. */
const MAX_CATCH_UP_MS = 250;

const SAME_TIME_S = 1e-6;

/** Lets a player's frames out in time with the wall clock, and obeys pause, step, speed and run-until. */
export class Pace {
  private paused = false;
  private stopped = false;
  private steps = 0;
  private isHurried = false;
  /** The last frame's time, and when it was due. */
  private last: { timeS: number; dueMs: number } | undefined;
  /** Up to this time, every frame is due at once. */
  private targetS: number | undefined;
  /** How late the frame was that `ready` has let the player make. The making does not count as falling behind. */
  private readyLateMs: number | undefined;
  private wake = () => {};

  constructor(
    private speed: Speed,
    private readonly onState: (state: "running" | "paused", speed: Speed) => void,
  ) {}

  obey(control: Control): void {
    const speedBefore = this.speed;
    if (control.command === "speed") this.speed = control.factor;
    if (control.command === "step") this.steps++;
    if (["pause", "step", "speed"].includes(control.command)) this.targetS = undefined;
    if (control.command === "run-until") this.targetS = control.time;
    const goesOn = control.command === "resume" || control.command === "run-until";
    if (goesOn) this.steps = 0;
    const paused = !goesOn && (this.paused || ["pause", "step"].includes(control.command));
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

  /** Call once a frame is out. If it is the one that `run-until` asked for, the player pauses. */
  pauseAtTarget(): void {
    const { targetS, last } = this;
    if (targetS !== undefined && last && last.timeS >= targetS - SAME_TIME_S) this.obey({ command: "pause" });
  }

  /** Waits until the frame of this time is due. False when the player should stop. */
  async until(timeS: number): Promise<boolean> {
    let isDue = false;
    await this.wait(timeS, (dueMs, nowMs) => {
      const lateMs = this.readyLateMs ?? nowMs - dueMs;
      [isDue, this.isHurried, this.readyLateMs] = [true, false, undefined];
      if (this.paused) this.steps--;
      this.last = { timeS, dueMs: lateMs > MAX_CATCH_UP_MS ? nowMs : dueMs };
    });
    return isDue;
  }

  /** Waits as `until` does, but lets nothing out: for a player that makes a frame only when it is due. */
  ready(timeS: number): Promise<void> {
    return this.wait(timeS, (dueMs, nowMs) => {
      this.readyLateMs = nowMs - dueMs;
    });
  }

  private async wait(timeS: number, onDue: (dueMs: number, nowMs: number) => void): Promise<void> {
    while (!this.stopped) {
      this.pauseAtTarget();
      const nowMs = performance.now();
      const { last, speed } = this;
      const isAtOnce = !last || speed === "max" || this.paused || this.targetS !== undefined;
      const dueMs = isAtOnce ? nowMs : last.dueMs + ((timeS - last.timeS) * 1000) / speed;
      if (this.paused ? this.steps > 0 : dueMs <= nowMs || this.isHurried) return onDue(dueMs, nowMs);
      await new Promise<void>((resolve) => {
        const timer = setTimeout(resolve, this.paused ? 60_000 : Math.min(60_000, dueMs - nowMs));
        this.wake = () => {
          clearTimeout(timer);
          resolve();
        };
      });
    }
  }
}
