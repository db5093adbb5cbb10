import { type Control, printed, type Speed } from "../../frame/index.js";
import type { EpisodeClock } from "../../timeline/index.js";
import type { LivePlayer } from "./live-player.js";
import type { Run } from "./run.js";

const SAME_TIME_S = 1e-6;

/** A player that has been told to hurry. */
interface Hurried {
  /** The episode for which it was told: in the next one, the target is another time on its clock. */
  clock: EpisodeClock;
  /** What it had before, and gets back. */
  speed: Speed;
  /** Its status has shown that it obeys. Until then, that status is from before the command. */
  hasStarted: boolean;
}

/** Whether it pauses at the very step by itself, and keeps its own speed meanwhile. */
const stopsItself = (player: LivePlayer) => player.accepts.includes("run-until");

/** Has a run's live players go flat out to a time, and pause there. */
export class RunUntil {
  /** On the scene's clock. Undefined when nothing is under way. */
  target: number | undefined;
  private run: Run | undefined;
  private readonly hurried = new Map<LivePlayer, Hurried>();
  private readonly arrived = new Set<LivePlayer>();
  /** They were hurrying to an earlier target, and the news that they have paused there may be on its way. */
  private mayPause = new Set<LivePlayer>();
  /** A player in this process answers a command with a status at once, which calls `update` again. */
  private isTelling = false;

  constructor(private readonly send: (run: Run, controller: string, control: Control) => void) {}

  start(run: Run, time: number): void {
    const underWay = [...this.hurried.keys()].filter(stopsItself);
    this.cancel();
    this.mayPause = new Set(underWay);
    this.target = time;
    this.update(run);
  }

  /** The players go on at the speed that they had. */
  cancel(): void {
    for (const [player, { speed }] of this.hurried) this.tell(player, { command: "speed", factor: speed });
    this.hurried.clear();
    this.arrived.clear();
    this.target = this.run = undefined;
  }

  /** Call after each frame and status, with the run that is shown. */
  update(run: Run): void {
    const { target } = this;
    if (target === undefined || this.isTelling) return;
    const obeying = [...run.feed.players.values()].filter(({ state }) => state === "running" || state === "paused");
    const isOverruled = obeying.some((player) => this.isOverruled(player, target));
    if (isOverruled || (this.run && this.run !== run)) {
      this.cancel();
      return;
    }
    // No player has come yet.
    if (!this.run && obeying.length === 0 && !run.hasFailed) return;
    this.run = run;
    for (const player of obeying) if (!this.arrived.has(player)) this.steer(player, target);
    if (obeying.some((player) => !this.arrived.has(player))) return;
    const end = run.timeline.range?.end;
    if (end !== undefined && end < target - SAME_TIME_S)
      run.notices.add("info", `the run has ended at ${printed(end)} s, before ${printed(target)} s`);
    this.hurried.clear();
    this.cancel();
  }

  /** Whether another program has paused it or set its speed. It then keeps that speed. */
  private isOverruled(player: LivePlayer, target: number): boolean {
    const hurried = this.hurried.get(player);
    if (!hurried || player.endTime >= target - SAME_TIME_S) return false;
    if (player.state === "paused" && hurried.hasStarted && this.mayPause.delete(player)) hurried.hasStarted = false;
    const hasOurSpeed = player.speed === (stopsItself(player) ? hurried.speed : "max");
    const obeys = player.state === "running" && hasOurSpeed;
    if (hurried.hasStarted && !hasOurSpeed) hurried.speed = player.speed;
    hurried.hasStarted ||= obeys;
    return hurried.hasStarted && !obeys;
  }

  private steer(player: LivePlayer, target: number): void {
    const { clock } = player;
    const hurried = this.hurried.get(player);
    if (!clock) return;
    if (player.endTime >= target - SAME_TIME_S) {
      this.arrived.add(player);
      this.hurried.delete(player);
      if (!hurried || !stopsItself(player)) this.tell(player, { command: "pause" });
      if (hurried && !stopsItself(player)) this.tell(player, { command: "speed", factor: hurried.speed });
    } else if (hurried?.clock !== clock) {
      this.hurried.set(player, { speed: player.speed, hasStarted: false, ...hurried, clock });
      if (stopsItself(player)) this.tell(player, { command: "run-until", time: target - clock.offset });
      else this.tell(player, { command: "speed", factor: "max" }, { command: "resume" });
    }
  }

  private tell({ controller }: LivePlayer, ...controls: Control[]): void {
    this.isTelling = true;
    for (const control of controls) this.send(this.run!, controller, control);
    this.isTelling = false;
  }
}
