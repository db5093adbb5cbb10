import { randomBytes } from "node:crypto";
import { EventEmitter } from "node:events";
import type { Notes } from "../../analysis/index.js";
import { INTERNAL, type RecoverableRun } from "../../api/index.js";
import { addCollisionOutputs, Inputs } from "../../formats/index.js";
import { type Control, InputError } from "../../frame/index.js";
import type { BrokerAddress } from "../../mqtt/index.js";
import { UserBackground } from "../background/user-background.js";
import { demandSimulatorFor } from "../batch/run-items.js";
import { Fallback } from "../internal/fallback.js";
import { GuestDriver } from "../internal/guest-driver.js";
import type { Notices } from "../notices.js";
import { TableStore } from "../table/table-store.js";
import { type BrokerOptions, Brokers } from "./brokers.js";
import { CollisionPause } from "./collision-pause.js";
import { Journal } from "./journal.js";
import { isTakenIn } from "./router.js";
import { Run, type RunOptions } from "./run.js";
import { RunUntil } from "./run-until.js";
import { startSources } from "./sources.js";
import { Uploads } from "./uploads.js";

export interface ViewerOptions extends RunOptions, BrokerOptions {
  /** False: the internal simulator never starts by itself. */
  fallback?: boolean;
  /** For a viewer that only takes pictures: it keeps no journal, and runs no fallback. */
  isUnseen?: boolean;
}

/** Holds runs and shows one. All that belongs to a run is in that run. */
export class Viewer extends EventEmitter<{ change: [] }> {
  readonly origin = randomBytes(4).toString("hex");
  readonly uploads = new Uploads();
  readonly brokers: Brokers;
  readonly background: UserBackground;
  readonly collisionPause = new CollisionPause(
    () => this.shown,
    () => this.control(undefined, { command: "pause" }),
  );
  readonly runUntil = new RunUntil((run, controller, control) => this.tellPlayer(run, controller, control));
  /** Those that are set aside, and the current one. */
  runs: Run[] = [];
  /** The run that the user has chosen. The internal simulator may be shown in its place. */
  current: Run;
  fallback: Fallback;
  driver: GuestDriver;
  recoverable: RecoverableRun[] = [];
  /** The pages that are connected, and whether each looks at an earlier time. */
  readonly pages = new Set<{ isReplaying: boolean }>();
  pageClosedAtMs: number | undefined;
  /** Counts up when another run is shown, and all that a page knew is void. */
  opening = 0;
  isRepeat = false;
  /** Counts up when the scene at a time may have changed, though the run has not. */
  sceneRevision = 0;
  private readonly closing = new Set<Promise<void>>();
  private turn: Promise<unknown> = Promise.resolve();
  /** The players that this viewer has paused. */
  private readonly paused = new Map<string, Run>();

  private constructor(
    readonly table: TableStore,
    readonly options: ViewerOptions,
    readonly notices: Notices,
  ) {
    super();
    this.setMaxListeners(0);
    notices.shorten = (text) => this.uploads.shorten(text);
    table.onChange = () => this.onSceneChanged(false);
    this.background = new UserBackground(options, notices.warn);
    this.brokers = new Brokers(this, options, notices);
    this.current = this.createRun(options);
    this.driver = new GuestDriver(this.current, this);
    this.fallback = new Fallback(this.current, this);
    this.on("change", () => this.runUntil.update(this.shown));
  }

  static async create(options: ViewerOptions, notices: Notices): Promise<Viewer> {
    return new Viewer(await TableStore.open(options.definitions, notices), options, notices);
  }

  get shown(): Run {
    return this.fallback.running ?? this.current;
  }

  /** Who takes the page's commands to the simulator: the internal one, or else the user's vehicle in another's run. */
  get simulator(): Pick<GuestDriver, "status" | "command"> {
    return this.shown.internal?.player ?? this.driver;
  }

  get isReplaying(): boolean {
    return [...this.pages].some(({ isReplaying }) => isReplaying);
  }

  readonly tellOfWait = (text: string): void => this.notices.add("info", text);

  isWatched(run: Run): boolean {
    return run === this.current && this.pages.size > 0;
  }

  mirrorAddress(): BrokerAddress | undefined {
    const { subscriber } = this.brokers;
    return subscriber?.connected ? subscriber.address : undefined;
  }

  isOnBroker(controller: string): boolean {
    return this.brokers.routers.at(-1)?.has(controller) === true;
  }

  /** Has changes to the runs take place one after another. */
  inTurn<Result>(work: () => Promise<Result>): Promise<Result> {
    const result = this.turn.then(work);
    this.turn = result.catch(() => {});
    return result;
  }

  createRun(options: RunOptions): Run {
    const run = new Run(this.table.manager, options, this.notices);
    if (!this.options.isUnseen) run.journal = new Journal(run);
    run.on("change", () => this.emit("change"));
    run.on("frame", () => void this.collisionPause.onFrame(run));
    this.runs.push(run);
    return run;
  }

  runOf(id: number): Run {
    const run = this.runs.find((one) => one.id === id);
    if (!run) throw new InputError("this run has been closed");
    return run;
  }

  private emptyRun(): Run {
    const { liveCap, expire, offset, drape, definitions } = this.options;
    return this.createRun({ liveCap, expire, offset, drape, definitions });
  }

  runForOthers(controller: string): Run {
    const takes = (run: Run) => run !== this.current && run.title === "" && !isTakenIn(run, controller);
    return this.runs.findLast(takes) ?? this.emptyRun();
  }

  /** Shows a player that is not watched, in a run of its own. */
  watch(controller: string): void {
    const router = this.brokers.routers.find(({ unwatched }) => unwatched.includes(controller));
    if (!router) throw new InputError(`${controller} is not on the broker any more`);
    const run = this.emptyRun();
    router.watch(controller, run);
    this.show(run);
    this.brokers.control(run, controller, { command: "keyframe" });
  }

  /**
   * Shows these files in place of the current run. It throws, and changes nothing, if one is of no known kind or a road
   * is faulty. Recordings are then read, and simulators run, in the background: `done` tells when and how that ends.
   * `beforeRunning` is awaited in between, when the new run is ready for what players have retained.
   */
  async open(
    files: readonly string[],
    options: RunOptions,
    how: { closesCurrent?: boolean; isRepeat?: boolean; beforeRunning?(): Promise<void> } = {},
  ): Promise<{ done: Promise<void> }> {
    const warnings: string[] = [];
    const inputs = await Inputs.of(files, options, (text) => warnings.push(text), this.tellOfWait);
    await addCollisionOutputs(inputs, (text) => warnings.push(text));
    demandSimulatorFor(options, inputs);
    const earlierNotices = this.opening > 0 ? this.notices.open : [];
    const run = Object.assign(this.createRun(options), { files, inputs });
    await run.loadRoads(inputs).catch(async (error) => {
      await this.discard(run);
      throw error;
    });
    this.notices.dismissThese(earlierNotices);
    warnings.forEach(this.notices.warn);
    // A simulator that runs again writes the same outputs, so the one before must have ended.
    if (how.closesCurrent) await this.discard(this.current);
    this.show(run);
    this.isRepeat = how.isRepeat === true;
    if (options.openAt !== undefined && run.recordings === 0) this.runTo(options.openAt);
    await how.beforeRunning?.();
    const done = startSources(run, inputs, this);
    this.fallback.begin();
    return { done };
  }

  /** The run that was shown goes on aside if it is live or unsaved, or with `keepsBefore`. */
  show(run: Run, keepsBefore = false): void {
    const before = this.current;
    if (run === before) return;
    this.runUntil.cancel();
    this.fallback.end();
    this.driver.stop("another run is shown");
    [this.current, this.isRepeat] = [run, false];
    this.driver = new GuestDriver(run, this);
    this.fallback = new Fallback(run, this);
    const goesOn = before.isLive && (before.feed.frames > 0 || before.sources.length > 0) && !before.internal;
    before.isKept ||= keepsBefore;
    if (goesOn || before.isUnsaved || before.isKept) before.firstLook.onSeen();
    else void this.discard(before, false);
    for (const router of this.brokers.routers) router.reassign();
    this.onSceneChanged(true);
  }

  async discard(run: Run, isClosedByUser = true): Promise<void> {
    if (!this.runs.includes(run)) return;
    this.runs = this.runs.filter((other) => other !== run);
    if (run === this.current) this.runUntil.cancel();
    this.resumePlayers(run);
    for (const router of this.brokers.routers) router.release(run, isClosedByUser);
    const closed = run.close().finally(() => this.closing.delete(closed));
    this.closing.add(closed);
    await closed;
  }

  editNotes(edit: (notes: Notes) => void): void {
    if (this.shown !== this.current)
      throw new InputError("the internal simulator's stand-in traffic is not saved, and takes no notes");
    edit(this.current.notes);
    this.current.emit("change");
  }

  /** A page has drawn the first scene of that opening. */
  onShown(opening: number): void {
    if (opening === this.opening) this.current.firstLook.onSeen();
  }

  onSourcesAdded(): void {
    this.fallback.stop();
    this.onSceneChanged(false);
  }

  /** Has the pages ask again for the time that they show. `isElsewhere`: all that they knew is void. */
  onSceneChanged(isElsewhere: boolean): void {
    if (isElsewhere) this.opening++;
    this.sceneRevision++;
    this.emit("change");
  }

  /** Has the live players go flat out to a time of the scene's clock, and pause there. */
  runTo(time: number): void {
    this.current.firstLook.onSeen();
    this.runUntil.start(this.shown, time);
  }

  /** To one player of the run on screen, or with no controller to all. */
  control(controller: string | undefined, control: Control): void {
    const { shown } = this;
    if (["pause", "step", "speed"].includes(control.command)) this.runUntil.cancel();
    const players = [...shown.feed.players.values()].filter((one) => (controller ?? one.controller) === one.controller);
    const obeying = players.filter(({ state }) => state === "running" || state === "paused");
    // Players with steps of different lengths stay together if only those that are furthest behind take one.
    const earliest = Math.min(...obeying.map(({ endTime }) => endTime || 0));
    for (const player of players) {
      const waits = control.command === "step" && obeying.includes(player) && player.endTime > earliest + 1e-6;
      const own: Control = waits ? { command: "pause" } : control;
      if (own.command === "speed") player.speed = own.factor;
      this.tellPlayer(shown, player.controller, own);
    }
  }

  private tellPlayer(shown: Run, controller: string, control: Control): void {
    if (["pause", "step", "run-until"].includes(control.command)) this.paused.set(controller, this.current);
    if (controller === INTERNAL && shown.internal) shown.internal.player.control(control);
    else this.tell(this.current, controller, control);
  }

  tell(run: Run, controller: string, control: Control): void {
    const source = run.sources.find((one) => one.controller === controller);
    if (source) source.control?.(control);
    else this.brokers.control(run, controller, control);
  }

  /** A paused bridge holds its user's script, and nobody would be left to release it. */
  private resumePlayers(run: Run): void {
    for (const [controller, pausedIn] of this.paused) {
      if (pausedIn !== run) continue;
      this.paused.delete(controller);
      if (
        run.feed.players.get(controller)?.state !== "paused" ||
        run.sources.some((own) => own.controller === controller)
      )
        continue;
      this.brokers.control(run, controller, { command: "resume" });
      this.notices.add(
        "info",
        `${controller} was paused from here, and has been resumed so that it does not wait for ever`,
      );
    }
  }

  async close(): Promise<void> {
    this.table.close();
    this.runUntil.cancel();
    this.fallback.end();
    this.driver.stop();
    for (const run of this.runs) this.resumePlayers(run);
    // Our own simulators say their last word on the broker, and then the broker hands on what it has taken.
    await Promise.all(this.runs.map((run) => run.stopSources()));
    await this.brokers.close();
    for (const { notes, name } of this.runs)
      if (notes.isUnsaved) this.notices.print("warning", `the notes on ${name} were not saved`);
    const unsaved = this.runs
      .filter(({ hasUnsavedFrames, journal }) => hasUnsavedFrames && journal)
      .map(({ name }) => name);
    if (unsaved.length > 0) this.notices.print("info", `not saved, and kept for the next start: ${unsaved.join("; ")}`);
    await Promise.all([...this.closing, ...this.runs.splice(0).map((run) => run.close(true))]);
  }
}
