import { isDeepStrictEqual } from "node:util";
import { Worker } from "node:worker_threads";
import { INTERNAL, type SimulatorCommand, type SimulatorStatus } from "../../api/index.js";
import { packagePath } from "../../files/index.js";
import {
  appendSlot,
  type Control,
  createFrame,
  FLAG,
  type Frame,
  FrameDecoder,
  InputError,
  type Speed,
  slotFinder,
} from "../../frame/index.js";
import { Pace } from "../../mqtt/index.js";
import type { KinematicCollider, Report } from "../../simulator/index.js";
import type { LiveFeed } from "../runs/live-feed.js";
import type { FromWorker, Job, ToWorker } from "./messages.js";

const ACCEPTS = ["run-until"];

/** These change neither the vehicles nor a flow field until a step is made. */
const CHANGES_NO_SCENE: readonly SimulatorCommand["command"][] = [
  "camera",
  "watch",
  "controls",
  "shift",
  "settings",
  "flow-view",
];

/**
 * The vehicles of `revised`, at the time of `shown`. The simulation may be one step ahead of the picture, so a vehicle
 * that is in both keeps the pose that was shown, unless it was teleported.
 */
function revisedAsShown(shown: Frame, revised: Frame): Frame {
  const frame = { ...createFrame(INTERNAL, shown.time, true, revised.count), sequence: shown.sequence };
  const shownSlotOf = slotFinder(shown);
  for (let slot = 0; slot < revised.count; slot++) {
    const shownSlot = revised.flags[slot]! & FLAG.teleported ? -1 : shownSlotOf(revised.names[slot]!);
    if (shownSlot < 0) appendSlot(revised, slot, frame);
    else appendSlot(shown, shownSlot, frame);
  }
  return frame;
}

/** The internal simulator in its worker thread, played into a feed at the pace of the wall clock. */
export class InternalPlayer {
  status: SimulatorStatus = {};
  /** Settles when it is stopped, or has failed. */
  readonly done: Promise<void>;
  private readonly worker: Worker;
  private readonly pace: Pace;
  private isStopped = false;
  private isPaused = false;
  private speed: Speed = 1;
  /** Whether commands have changed the scene since a frame was last asked for, and whether the picture lacks any. */
  private hasNewCommands = false;
  private isOutdated = false;
  /** The last frame that went to the feed, and the one that waits until it is due. */
  private shown: Frame | undefined;
  private waiting: Frame | undefined;

  constructor(
    job: Job,
    private readonly feed: Pick<LiveFeed, "onFrame" | "onStatus">,
    report: Report,
  ) {
    this.worker = new Worker(packagePath("dist", "simulator-worker.js"), { workerData: job });
    this.pace = new Pace(1, (state, speed) => {
      this.isPaused = state === "paused";
      this.speed = speed;
      feed.onStatus(INTERNAL, state, speed, ACCEPTS);
    });
    const decoder = new FrameDecoder();
    let isDue = false;
    feed.onStatus(INTERNAL, "running", 1, ACCEPTS);
    this.done = new Promise((resolve, reject) => {
      this.worker.on("error", reject).on("exit", () => resolve());
      this.worker.on("message", async (message: FromWorker) => {
        if (message.kind === "status") this.onStatus(message.status);
        else if (message.kind === "report") report(message.level, message.text);
        else if (message.kind === "fault") reject(new InputError(message.text));
        else if (message.kind === "revision") this.onRevision(decoder.decode(message.bytes)!);
        else {
          this.waiting = decoder.decode(message.bytes)!;
          if (this.isStopped || (!isDue && !(await this.pace.until(this.waiting.time)))) return;
          this.show(this.waiting);
          this.waiting = undefined;
          isDue = message.nextTime !== undefined && (await this.pace.until(message.nextTime));
          // This frame will have the commands so far. If it is then held back by a pause, the picture will not.
          this.isOutdated = this.hasNewCommands;
          this.hasNewCommands = false;
          this.send({ kind: "next" });
        }
      });
    });
    this.send({ kind: "next" });
  }

  private send(message: ToWorker): void {
    this.worker.postMessage(message);
  }

  private show(frame: Frame): void {
    this.shown = frame;
    this.feed.onFrame(frame, true);
  }

  private onStatus(status: SimulatorStatus): void {
    const isNews = this.isPaused && !this.isStopped && !isDeepStrictEqual(status, this.status);
    this.status = status;
    // No frame follows that would make the feed tell the page.
    if (isNews) this.feed.onStatus(INTERNAL, "paused", this.speed, ACCEPTS);
  }

  private onRevision(revised: Frame): void {
    if (this.waiting) this.waiting = { ...revised, signals: this.waiting.signals };
    if (this.shown && !this.isStopped) this.show(revisedAsShown(this.shown, revised));
  }

  private reviseIfPaused(): void {
    if (!this.isPaused || !this.isOutdated) return;
    this.isOutdated = this.hasNewCommands = false;
    this.send({ kind: "revise" });
  }

  command(command: SimulatorCommand): void {
    this.send({ kind: "command", command });
    if (command.command === "controls") this.pace.hurry();
    if (!CHANGES_NO_SCENE.includes(command.command)) this.isOutdated = this.hasNewCommands = true;
    this.reviseIfPaused();
  }

  see(others: KinematicCollider[]): void {
    this.send({ kind: "others", others });
  }

  control(control: Control): void {
    this.pace.obey(control);
    this.reviseIfPaused();
  }

  stop(): void {
    this.isStopped = true;
    this.pace.stop();
    void this.worker.terminate();
  }
}
