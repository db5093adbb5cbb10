import { setTimeout as sleep } from "node:timers/promises";
import {
  type Frame,
  isOver,
  messageOf,
  numberedController,
  type PlayerDetails,
  type PlayerStatus,
  type Speed,
} from "../frame/index.js";
import { Publisher, type PublisherOptions } from "./publisher.js";

export interface MirrorOptions extends PublisherOptions {
  /** Tells its messages from those of any other player of the same name. */
  origin: string;
  /** Whether another player on the broker has this name. */
  isTaken(controller: string): boolean;
}

/** The longest that a slow broker holds the simulator. After that, the copy misses frames until the broker is back. */
const PATIENCE_MS = 1000;

/**
 * Publishes a copy of a simulator that a viewer runs itself, under a name that is free on the broker. It moves to the
 * next name if another player takes that one.
 */
export class Mirror {
  private publisher: Publisher | undefined;
  private claiming = Promise.resolve();
  private readonly abandoned = new Set<string>();
  private readonly attachments = new Map<"road" | "scenery", Uint8Array>();
  private status: Parameters<Publisher["setStatus"]> = ["running"];
  private isBusy = false;
  private missed = 0;
  private missedShapes: Frame["shapes"];

  private constructor(private readonly options: MirrorOptions) {}

  /** It never fails: the simulator can do without its copy. */
  static async connect(options: MirrorOptions): Promise<Mirror> {
    const mirror = new Mirror(options);
    await mirror.claim();
    return mirror;
  }

  private async claim(): Promise<void> {
    const { options, abandoned } = this;
    let controller = options.controller;
    for (let index = 1; abandoned.has(controller) || options.isTaken(controller); index++)
      controller = numberedController(options.controller, index);
    try {
      const publisher = await Publisher.connect({ ...options, controller }, options.origin);
      for (const [kind, bytes] of this.attachments) publisher.attach(kind, bytes);
      if (this.status[0] !== "running" || (this.status[1] ?? 1) !== 1) publisher.setStatus(...this.status);
      this.publisher = publisher;
      publisher.watchStatus((status) => this.onStatus(publisher, controller, status));
      if (controller !== options.controller)
        options.notify?.(`the broker has a player called ${options.controller}, so ours is ${controller} there`);
    } catch (error) {
      options.notify?.(`other programs cannot follow ${options.controller}: ${messageOf(error)}`);
    }
  }

  private onStatus(publisher: Publisher, controller: string, { state, origin }: PlayerStatus): void {
    if (publisher !== this.publisher || origin === this.options.origin || isOver(state)) return;
    // Of two copies that took one name at the same moment, the one with the lesser origin keeps it.
    if (origin !== undefined && origin > this.options.origin) publisher.sendAgain();
    else {
      this.publisher = undefined;
      this.abandoned.add(controller);
      this.claiming = publisher.leave().then(() => this.claim());
    }
  }

  async publish(frame: Frame): Promise<void> {
    const { publisher, missed } = this;
    this.missed++;
    // A shape is sent only when it changes, so a frame that is missed hands its changes on.
    const shapes = this.missedShapes ? { ...this.missedShapes, ...frame.shapes } : frame.shapes;
    this.missedShapes = !publisher || this.isBusy ? shapes : undefined;
    if (!publisher || this.isBusy) return;
    [this.isBusy, this.missed] = [true, 0];
    const patience = new AbortController();
    const sent = publisher.publish({ ...frame, shapes }, missed).finally(() => {
      this.isBusy = false;
    });
    await Promise.race([sent, sleep(PATIENCE_MS, undefined, patience).catch(() => {})]);
    patience.abort();
  }

  attach(kind: "road" | "scenery", bytes: Uint8Array): void {
    if (kind === "road") this.attachments.clear();
    this.attachments.set(kind, bytes);
    this.publisher?.attach(kind, bytes);
  }

  answer(details: PlayerDetails): void {
    this.publisher?.answer(details);
  }

  setStatus(state: "running" | "paused", speed?: Speed): void {
    this.status = [state, speed];
    this.publisher?.setStatus(state, speed);
  }

  async close(state: "ended" | "lost"): Promise<void> {
    await this.claiming;
    await this.publisher?.close(state);
    this.publisher = undefined;
  }
}
