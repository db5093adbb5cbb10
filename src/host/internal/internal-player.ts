import { Worker } from "node:worker_threads";
import { INTERNAL, type SimulatorCommand, type SimulatorStatus } from "../../api/index.js";
import { packagePath } from "../../files/index.js";
import { type Control, FrameDecoder, InputError } from "../../frame/index.js";
import { Pace } from "../../mqtt/index.js";
import type { KinematicCollider, Report } from "../../simulator/index.js";
import type { LiveFeed } from "../runs/live-feed.js";
import type { FromWorker, Job, ToWorker } from "./messages.js";

/** The internal simulator in its worker thread, played into a feed at the pace of the wall clock. */
export class InternalPlayer {
  status: SimulatorStatus = {};
  /** Settles when it is stopped, or has failed. */
  readonly done: Promise<void>;
  private readonly worker: Worker;
  private readonly pace: Pace;
  private isStopped = false;

  constructor(job: Job, feed: Pick<LiveFeed, "onFrame" | "onStatus">, report: Report) {
    this.worker = new Worker(packagePath("dist", "simulator-worker.js"), { workerData: job });
    this.pace = new Pace(1, (state) => feed.onStatus(INTERNAL, state));
    const decoder = new FrameDecoder();
    let isDue = false;
    feed.onStatus(INTERNAL, "running");
    this.done = new Promise((resolve, reject) => {
      this.worker.on("error", reject).on("exit", () => resolve());
      this.worker.on("message", async (message: FromWorker) => {
        if (message.kind === "status") this.status = message.status;
        else if (message.kind === "report") report(message.level, message.text);
        else if (message.kind === "fault") reject(new InputError(message.text));
        else {
          const frame = decoder.decode(message.bytes)!;
          if (this.isStopped || (!isDue && !(await this.pace.until(frame.time)))) return;
          feed.onFrame(frame, true);
          isDue = message.nextTime !== undefined && (await this.pace.until(message.nextTime));
          this.send({ kind: "next" });
        }
      });
    });
    this.send({ kind: "next" });
  }

  private send(message: ToWorker): void {
    this.worker.postMessage(message);
  }

  command(command: SimulatorCommand): void {
    this.send({ kind: "command", command });
    if (command.command === "controls") this.pace.hurry();
  }

  see(others: KinematicCollider[]): void {
    this.send({ kind: "others", others });
  }

  control(control: Control): void {
    this.pace.obey(control);
  }

  stop(): void {
    this.isStopped = true;
    this.pace.stop();
    void this.worker.terminate();
  }
}
