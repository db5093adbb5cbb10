import { EventEmitter } from "node:events";
import { basename } from "node:path";
import { setImmediate as nextTurn } from "node:timers/promises";
import type { InternalRole, Side } from "../../api/index.js";
import {
  Inputs,
  type ReadOptions,
  type Recording,
  readRoadFile,
  readSumoExtras,
  roadFileOf,
  unpackScenery,
} from "../../formats/index.js";
import {
  type Control,
  type Frame,
  InputError,
  inFile,
  isOver,
  type PlayerState,
  type ReadItem,
  type Speed,
} from "../../frame/index.js";
import { RunContent } from "../../run/index.js";
import type { Roads } from "../../scene/index.js";
import { Timeline } from "../../timeline/index.js";
import type { VehicleManager } from "../../vehicle-manager/index.js";
import { RunBackground } from "../background/run-background.js";
import type { BackgroundOptions } from "../background/user-background.js";
import type { InternalPlayer } from "../internal/internal-player.js";
import type { Notices } from "../notices.js";
import { diskStore } from "./disk-store.js";
import { FirstLook } from "./first-look.js";
import { LiveFeed, type LiveSink } from "./live-feed.js";
import { LivePlacement } from "./live-placement.js";
import { LiveTime } from "./live-time.js";
import { SavedSides } from "./saved-sides.js";
import { type Origin, originsOf } from "./sides.js";
import { spaceWatch } from "./space-watch.js";

/** For whatever may have to run a `.sumocfg` or an `.xosc`. */
export interface SimulatorOptions {
  /** The program, or its folder. */
  esmini?: string;
  /** Lets SUMO write where its configuration says. */
  keepOutputs?: boolean;
  /** What a SUMO is asked for every vehicle, as `--attributes` names it. */
  attributes?: readonly string[];
  /** What followed `--`. */
  simulatorArguments?: readonly string[];
}

export interface RunOptions extends ReadOptions, SimulatorOptions, BackgroundOptions {
  /** Gigabytes of disk for what comes live. */
  liveCap?: number;
  /** Seconds of a player's clock after which a vehicle without an update goes. */
  expire?: number;
  /** The viewer opens at this time of the scene's clock, paused. */
  openAt?: number;
}

/** A recording, or a simulator that the viewer runs. Players on a broker come and go by themselves. */
export interface Source {
  readonly controller?: string;
  /** Settles when it is read, or has ended. It never fails. */
  readonly done: Promise<void>;
  control?(control: Control): void;
}

interface RunEvents {
  change: [];
  frame: [frame: Frame, timed: boolean];
  status: [controller: string, state: PlayerState];
}

let lastId = 0;

/** One thing that can be watched: its sources, its roads and its timeline. Nothing of it is shared with another run. */
export class Run extends RunContent {
  private readonly emitter = new EventEmitter<RunEvents>();
  readonly on = this.emitter.on.bind(this.emitter) as EventEmitter<RunEvents>["on"];
  readonly off = this.emitter.off.bind(this.emitter) as EventEmitter<RunEvents>["off"];
  readonly emit = this.emitter.emit.bind(this.emitter) as EventEmitter<RunEvents>["emit"];
  readonly id = ++lastId;
  readonly feed: LiveFeed;
  readonly liveTime: LiveTime;
  /** Set for a run that was made to compare two others, or two episodes. */
  compared: Origin[] | undefined;
  readonly background = new RunBackground(this);
  readonly firstLook = new FirstLook();
  /** What was opened, as the user named it. */
  files: readonly string[] = [];
  inputs = new Inputs();
  /** What was added to it while it was live. */
  readonly added: Inputs[] = [];
  readonly sources: Source[] = [];
  /** The recordings that are being read. */
  readonly reading = new Set<{ inputs: Inputs; done: Promise<void> }>();
  /** Those that are read as far as they go, and are still being written. */
  readonly following = new Set<Recording>();
  hasFailed = false;
  /** It was left for a comparison, and stays among the other runs until it is closed. */
  isKept = false;
  /** Set where the internal simulator plays it. */
  internal: { player: InternalPlayer; role: InternalRole; adopted: string[] } | undefined;
  /** Takes a copy of all that comes live. */
  journal: (LiveSink & { close(keep: boolean): void }) | undefined;
  /** Set for a run that an earlier viewer left unsaved: its title. */
  recoveredAs: string | undefined;
  private savedFrames = 0;
  private readonly savedSides = new SavedSides();
  private readonly closing = new AbortController();
  private readonly stopping = new AbortController();
  private readonly placement: LivePlacement;
  private readonly watchSpace: () => void;

  constructor(
    manager: VehicleManager,
    public options: RunOptions,
    readonly notices: Notices,
    roads?: Roads,
  ) {
    const liveCapBytes = options.liveCap && options.liveCap * 1e9;
    const timeline = new Timeline({ store: diskStore(), offsets: options.offset, liveCapBytes });
    super(manager, timeline, (file, text) => notices.add("warning", text, file), { roads, drape: options.drape });
    this.watchSpace = spaceWatch(this.timeline, notices);
    this.placement = new LivePlacement(this.roads, options.drape, notices.warn);
    const sink: LiveSink = {
      frame: (frame, clock) => {
        this.append(frame, true, clock);
        this.journal?.frame(frame, clock);
        if (!this.internal) this.placement.onFrame(frame);
        this.watchSpace();
      },
      attach: (...attachment) => {
        this.attach(...attachment);
        this.journal?.attach(...attachment);
      },
    };
    this.feed = new LiveFeed(this.timeline.clocks, sink, notices, options.expire);
    this.liveTime = new LiveTime(
      this.timeline,
      this.feed.players,
      () => this.inputs.started.length > 1 && this.sides.length > 0,
    );
  }

  /** Empty for a run of players on the broker alone. */
  get title(): string {
    return (
      this.recoveredAs ??
      this.compared?.map(({ label }) => label).join(" and ") ??
      this.files.map((path) => basename(path)).join(", ")
    );
  }

  /** Something to call it by, even then. */
  get name(): string {
    const controllers = [
      ...this.timeline.episodes.slice(-3).map(({ clock }) => clock.controller),
      ...this.feed.players.keys(),
    ];
    return this.title || [...new Set(controllers)].slice(0, 3).join(", ");
  }

  /** An OpenSCENARIO file, or a recording of one. */
  get isScenario(): boolean {
    const { openScenarios, recordings } = this.inputs;
    return openScenarios.length > 0 || recordings.some(({ reader }) => reader.roadFormat === "opendrive");
  }

  get closed(): AbortSignal {
    return this.closing.signal;
  }

  /** How many recordings with vehicles it holds. */
  get recordings(): number {
    if (this.recoveredAs !== undefined || this.compared) return this.compared?.length ?? 1;
    // Beside a log, edgeData only adds to it. Alone, it is something to play.
    const count = (format?: string) =>
      this.inputs.recordings.filter(({ reader }) => (format ? reader.format === format : !reader.isSupplement)).length;
    return count() || count("edge-data");
  }

  /** Aborted when its simulators are to end. Their last frames and statuses are still taken. */
  get stopped(): AbortSignal {
    return this.stopping.signal;
  }

  get isLive(): boolean {
    return [...this.feed.players.values()].some(({ state, isSilent }) => (state ? !isOver(state) : !isSilent));
  }

  private get controllersWithVehicles(): string[] {
    return this.timeline.episodes.filter(({ hasVehicles }) => hasVehicles).map(({ clock }) => clock.controller);
  }

  /** Its files and players, each with its controllers. */
  get origins(): Origin[] {
    return this.compared ?? this.reopened ?? originsOf([this.inputs, ...this.added], this.controllersWithVehicles);
  }

  /** The sides of a saved comparison that is open alone. */
  private get reopened(): Origin[] | undefined {
    const files = [this.inputs, ...this.added].flatMap(({ recordings }) => recordings).length;
    return files > 1 ? undefined : this.savedSides.of(this.controllersWithVehicles);
  }

  /** Whether its sides were opened as alternatives. Players that merely share a broker may well be one scene. */
  get isComparison(): boolean {
    return this.sides.length > 1 && (this.recordings + this.inputs.started.length > 1 || this.reopened !== undefined);
  }

  /** What a comparison calls it: its recordings or configurations, without the roads and types that came with them. */
  get label(): string {
    const { origins, files } = this;
    return (files.length > 1 && origins.map(({ label }) => label).join(" and ")) || this.name;
  }

  /** Its origins, if they are alternatives. SUMO beside esmini is one scene, and not two plans for it. */
  get sides(): Side[] {
    const { origins } = this;
    // One file may hold several players.
    const alone = origins.length === 1 ? originsOf([], this.controllersWithVehicles) : [];
    if (alone.length > 1) return alone;
    const isCoSimulation = new Set(origins.flatMap(({ roadFormat }) => roadFormat ?? [])).size > 1;
    return origins.length < 2 || isCoSimulation
      ? []
      : origins.map(({ label, controllers }) => ({ label, controllers }));
  }

  protected override fileOf(controller: string): string {
    const recordings = [this.inputs, ...this.added].flatMap((inputs) => inputs.recordings);
    return recordings.find(({ controllers }) => controllers?.has(controller))?.source.path ?? controller;
  }

  get isGrowing(): boolean {
    return this.isLive || this.reading.size + this.following.size > 0;
  }

  protected get isReading(): boolean {
    return this.reading.size > 0;
  }

  breathe(): Promise<void> {
    return nextTurn();
  }

  /** What the internal simulator makes can be made again, and does not count. */
  get hasUnsavedFrames(): boolean {
    return !this.internal && this.version > this.savedFrames;
  }

  get isUnsaved(): boolean {
    return this.hasUnsavedFrames || this.notes.isUnsaved;
  }

  /** Grows with what only this run holds. */
  get version(): number {
    return this.feed.frames + Number(this.recoveredAs !== undefined);
  }

  markSaved(version: number): void {
    this.savedFrames = version;
  }

  markUnsaved(): void {
    this.savedFrames = this.notes.savedEdits = 0;
  }

  /** With their scenery and their background. */
  async loadRoads(inputs: Inputs): Promise<void> {
    const { roads, sumoExtras } = inputs;
    const files = await Promise.all(roads.map(({ path }) => readRoadFile(path, this.options.origin)));
    this.roads.give(files, await readSumoExtras(sumoExtras, undefined, this.notices.warn));
    await this.background.add(inputs, inputs === this.inputs ? this.options.background : []);
  }

  /** One step of a recording. The timeline can be looked at while it grows. */
  take(item: ReadItem): void {
    if (item.kind === "frame") this.takeFrame(item.frame, item.mark);
    else if (item.kind === "edge-data") this.measurer.addEdgeData(item.controller, item.data);
    else if (item.kind === "warning") this.notices.warn(item.message);
    else if (item.kind === "offset")
      this.timeline.clocks.record(item.controller, { offset: item.seconds, held: item.held });
    else {
      const name = `the ${item.kind} of ${item.controller}`;
      try {
        if (item.kind === "side") this.savedSides.take(item.controller, item.bytes);
        else this.attach(item.kind, item.controller, item.bytes, name);
      } catch (error) {
        // The vehicles are still worth seeing.
        const named = inFile(name, error);
        if (!(named instanceof InputError)) throw error;
        this.notices.add("error", named.message);
      }
    }
  }

  private attach(kind: "road" | "scenery", controller: string, bytes: Uint8Array, name: string): void {
    if (kind === "road") this.roads.setRoad(controller, bytes.length > 0 ? roadFileOf(name, bytes) : undefined);
    else this.roads.setScenery(controller, unpackScenery(name, bytes));
  }

  onFrame(frame: Frame, timed: boolean): void {
    if (this.closed.aborted) return;
    this.feed.onFrame(frame, timed);
    this.emit("frame", frame, timed);
    this.emit("change");
  }

  onStatus(controller: string, state: PlayerState, speed?: Speed, accepts?: readonly string[]): void {
    if (this.closed.aborted) return;
    this.feed.onStatus(controller, state, speed, accepts);
    if (isOver(state)) this.placement.onEnd(controller);
    this.emit("status", controller, state);
    this.emit("change");
  }

  async stopSources(): Promise<void> {
    this.stopping.abort();
    await Promise.all(this.sources.map(({ done }) => done));
  }

  /** Ends its sources. `keepsJournal` leaves what is unsaved for the next viewer to offer. */
  async close(keepsJournal = false): Promise<void> {
    this.feed.flush();
    this.closing.abort();
    this.internal?.player.stop();
    this.timeline.close();
    this.journal?.close(keepsJournal && this.hasUnsavedFrames);
    await this.stopSources();
  }
}
