import { EventEmitter } from "node:events";
import { basename } from "node:path";
import { setImmediate as nextTurn } from "node:timers/promises";
import {
  AttributeCatalog,
  EventLog,
  Notes,
  Outlooks,
  Plotter,
  RoadMeasurer,
  RunTotals,
  SignalLog,
  Statistics,
  VehicleIndex,
} from "../../analysis/index.js";
import type { InternalRole, Side, Wanted } from "../../api/index.js";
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
  type Scene,
  type Speed,
} from "../../frame/index.js";
import type { Places } from "../../road/index.js";
import { encodeRibbons } from "../../road/index.js";
import { instantAt, RoadMeshes, Roads, SceneBuilder } from "../../scene/index.js";
import { type EpisodeClock, Timeline } from "../../timeline/index.js";
import type { VehicleManager } from "../../vehicle-manager/index.js";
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

export interface RunOptions extends ReadOptions, SimulatorOptions {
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
export class Run extends EventEmitter<RunEvents> {
  readonly id = ++lastId;
  readonly timeline: Timeline;
  readonly roads: Roads;
  readonly scenes: SceneBuilder;
  readonly signalLog: SignalLog;
  readonly feed: LiveFeed;
  readonly liveTime: LiveTime;
  readonly vehicles: VehicleIndex;
  readonly outlooks: Outlooks;
  readonly events: EventLog;
  readonly notes: Notes;
  readonly measurer = new RoadMeasurer(this, (controller, text) =>
    this.notices.warn(`${this.fileOf(controller)}: ${text}`),
  );
  readonly totals = new RunTotals(this);
  /** Set for a run that was made to compare two others, or two episodes. */
  compared: Origin[] | undefined;
  readonly plotter = new Plotter(this);
  readonly catalog = new AttributeCatalog();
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
  /** Counts up when a time that was already looked at may now look different. */
  revision = 0;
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
  private readonly meshes: RoadMeshes;
  private readonly placement: LivePlacement;
  private readonly watchSpace: () => void;
  private knownStatistics: { revision: number; statistics: Statistics } | undefined;

  constructor(
    readonly manager: VehicleManager,
    readonly options: RunOptions,
    readonly notices: Notices,
    roads?: Roads,
  ) {
    super();
    const warn = (file: string, text: string) => notices.add("warning", text, file);
    // A road is parsed at once, so that its fault is told then, and never in the middle of drawing.
    this.roads =
      roads ?? new Roads(({ name, network }) => network.warnings.map((text) => warn(name, `${name}: ${text}`)));
    this.meshes = new RoadMeshes(warn);
    const liveCapBytes = options.liveCap && options.liveCap * 1e9;
    this.timeline = new Timeline({ store: diskStore(), offsets: options.offset, liveCapBytes });
    this.scenes = new SceneBuilder(this.timeline, manager, this.roads, options.drape);
    this.signalLog = new SignalLog(this.timeline, () => nextTurn());
    this.vehicles = new VehicleIndex(this.timeline, () => nextTurn());
    this.outlooks = new Outlooks(this.timeline, this.roads, () => nextTurn());
    this.notes = new Notes(this.timeline, this.roads);
    this.events = new EventLog(this);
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

  private fileOf(controller: string): string {
    const recordings = [this.inputs, ...this.added].flatMap((inputs) => inputs.recordings);
    return recordings.find(({ controllers }) => controllers?.has(controller))?.source.path ?? controller;
  }

  /** For a table or a message: the episode's file or player, and what tells it from the others of those. */
  labelOf({ controller, label, number }: EpisodeClock): string {
    const origin = this.origins.find(({ controllers }) => controllers.includes(controller));
    const [first] = origin?.controllers ?? [];
    const episode = label ?? (number > 1 ? `episode ${number}` : undefined);
    return [origin?.label ?? controller, first !== undefined && first !== controller && controller, episode]
      .filter(Boolean)
      .join(", ");
  }

  /** The label of the file or player that a controller belongs to. */
  originOf(controller: string): string {
    return this.origins.find(({ controllers }) => controllers.includes(controller))?.label ?? controller;
  }

  get isGrowing(): boolean {
    return this.isLive || this.reading.size + this.following.size > 0;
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

  async loadRoads({ roads, sumoExtras }: Inputs): Promise<void> {
    const files = await Promise.all(roads.map(({ path }) => readRoadFile(path, this.options.origin)));
    this.roads.give(files, await readSumoExtras(sumoExtras, undefined, this.notices.warn));
  }

  /** One step of a recording. The timeline can be looked at while it grows. */
  take(item: ReadItem): void {
    if (item.kind === "frame") {
      const clock = this.timeline.clocks.clockOf(item.frame);
      this.append(this.notes.takeFrom(item.frame, clock), false, clock);
    } else if (item.kind === "edge-data") this.measurer.addEdgeData(item.controller, item.data);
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

  private append(frame: Frame, live: boolean, clock?: EpisodeClock): void {
    const { timeline, roads } = this;
    this.catalog.see(frame);
    roads.onFrame(frame, frame.time + timeline.append(frame, live, clock).clock.offset);
    if (timeline.live.hasDropped && roads.stretches.length > 1) roads.dropBefore(timeline.range!.start);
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

  /** One slot for each vehicle. The object is used again by the next call. */
  sceneAt(time: number, wanted?: Wanted): Scene {
    return this.scenes.build(instantAt(time), false, wanted);
  }

  /** The vehicles of one frame, as they are drawn. */
  sceneOf(frame: Frame): Scene {
    const scene = this.manager.apply(frame);
    this.scenes.placeOnDrawnRoad(frame.controller, scene);
    return scene;
  }

  /** Empty if there is none. By default, of the newest road. */
  roadMesh(detail: "whole" | "sketch", revision = this.roads.latest.revision): Uint8Array {
    const stretch = this.roads.stretches.find((one) => one.revision === revision);
    return (stretch && this.meshes[detail](stretch)) ?? new Uint8Array();
  }

  /** Undefined with no road. By default, of the newest. */
  places(revision = this.roads.latest.revision): Places | undefined {
    return this.roads.stretches.findLast((one) => one.revision === revision)?.places;
  }

  ribbons(revision = this.roads.latest.revision): Uint8Array {
    const drawn = this.roads.stretches.find((one) => one.revision === revision)?.drawn;
    return drawn ? encodeRibbons(drawn.network) : new Uint8Array();
  }

  get statistics(): Statistics {
    // While files are read, a time that seems settled may still get vehicles.
    const revision = this.reading.size > 0 ? Number.NaN : this.revision;
    if (this.knownStatistics?.revision !== revision)
      this.knownStatistics = { revision, statistics: new Statistics(this.timeline, this.manager, () => nextTurn()) };
    return this.knownStatistics.statistics;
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
