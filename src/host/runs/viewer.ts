import { EventEmitter } from "node:events";
import { basename } from "node:path";
import { type HostState, INTERNAL } from "../../api/index.js";
import { Inputs, progressOf } from "../../formats/index.js";
import { type Control, InputError } from "../../frame/index.js";
import { type BrokerAddress, Subscriber, type SubscriberEvents } from "../../mqtt/index.js";
import type { VehicleManager } from "../../vehicle-manager/index.js";
import { demandSimulatorFor, type SimulatorOptions } from "../batch/run-items.js";
import { Fallback, type Live } from "../internal/fallback.js";
import { GuestDriver } from "../internal/guest-driver.js";
import type { Notices } from "../notices.js";
import { TableStore } from "../table/table-store.js";
import { FirstLook } from "./first-look.js";
import { DEFAULT_EXPIRE_S, LiveFeed } from "./live-feed.js";
import { runOwnPlayers } from "./own-players.js";
import { World, type WorldOptions } from "./world.js";

export interface ViewerOptions extends WorldOptions, SimulatorOptions {
  mqtt?: string;
  brokerPort?: number;
  topic?: readonly string[];
  expire?: number;
  /** False: the internal simulator never starts by itself. */
  fallback?: boolean;
}

/** One running viewer, less its page: what is open, and the players that it listens to. */
export class Viewer extends EventEmitter<{ change: [] }> {
  /** The files' and the players' own. What is shown may be the internal simulator's. */
  live: Live;
  readonly fallback: Fallback = new Fallback(this);
  readonly driver: GuestDriver = new GuestDriver(this);
  /** What is open, as the user named it. */
  files: readonly string[] = [];
  /** The paths of files that a browser sent. They are copies, and go when the viewer ends. */
  readonly uploads = new Set<string>();
  subscriber: Subscriber | undefined;
  /** The feed's count of frames when the run was last saved. */
  savedFrames = 0;
  inputs = new Inputs();
  /** How many pages are connected. */
  pages = 0;
  private firstLook = new FirstLook(() => false);
  private openedWith: ViewerOptions = {};
  private isRepeat = false;
  private opening = 0;
  private sceneRevision = 0;
  private loading = false;
  private ownPlayers = { stop: new AbortController(), done: Promise.resolve() as Promise<unknown> };

  private constructor(
    readonly table: TableStore,
    readonly manager: VehicleManager,
    readonly options: ViewerOptions,
    readonly notices: Notices,
  ) {
    super();
    this.setMaxListeners(0);
    table.onChange = () => this.sceneChanged();
    this.live = this.withFeed(new World(manager, options, notices));
  }

  get world(): World {
    return (this.fallback.running ?? this.live).world;
  }

  get feed(): LiveFeed {
    return (this.fallback.running ?? this.live).feed;
  }

  /** Who takes the page's commands to the simulator: the internal one, or else the user's vehicle in another's run. */
  get simulator(): Pick<GuestDriver, "status" | "command"> {
    return this.fallback.running?.player ?? this.driver;
  }

  static async create(options: ViewerOptions, notices: Notices): Promise<Viewer> {
    const table = await TableStore.open(options.definitions, notices);
    return new Viewer(table, table.manager, options, notices);
  }

  private withFeed(world: World): Live {
    const feed = new LiveFeed(world, this.notices, this.options.expire ?? DEFAULT_EXPIRE_S, () => this.emit("change"));
    return { world, feed };
  }

  /** Listens on a broker, in place of the one before. With no URL, on the embedded one. */
  async listen(mqtt: string | BrokerAddress | undefined): Promise<void> {
    const { brokerPort, topic: topics } = this.options;
    // The feed changes when other files are opened, and the connection stays.
    const events: SubscriberEvents = {
      onFrame: (frame, timed) => {
        this.live.feed.onFrame(frame, timed);
        this.fallback.onFrame(frame, timed);
      },
      onStatus: (controller, state) => {
        this.live.feed.onStatus(controller, state);
        this.fallback.onStatus(controller, state);
      },
      onAttachment: (kind, controller, bytes) => this.live.feed.onAttachment(kind, controller, bytes),
      onDropped: (topic, controller, cause) => this.live.feed.onDropped(topic, controller, cause),
      onBroker: (message) => this.live.feed.onBroker(message),
    };
    const before = this.subscriber;
    const onMoved = (message: string) => this.notices.add("warning", message, "broker moved");
    this.subscriber = await Subscriber.start({ mqtt, brokerPort, topics, onMoved }, events);
    if (!this.subscriber.isEmbedded) this.notices.dismiss("broker moved");
    if (before) await this.subscriber.replace(before, this.ownPlayers.done);
    this.emit("change");
  }

  /**
   * Shows these files in place of what was open. It throws, and changes nothing, if one is of no known kind or a road
   * is faulty. Recordings are then read, and simulators run, in the background: `done` tells when and how that ends.
   * `beforeRunning` is awaited in between, when the new world is ready for what the players have retained.
   */
  async open(
    files: readonly string[],
    options: ViewerOptions = this.options,
    beforeRunning?: () => Promise<void>,
  ): Promise<{ done: Promise<void> }> {
    const warnings: string[] = [];
    const inputs = await Inputs.of(files, options, (text) => warnings.push(text));
    demandSimulatorFor(options, inputs);
    if (this.opening > 0) this.notices.clear();
    const world = new World(this.manager, options, this.notices);
    await world.loadRoads(inputs);
    await this.stopOwnPlayers();
    this.world.close();
    for (const warning of warnings) this.notices.warn(warning);
    Object.assign(this, {
      live: this.withFeed(world),
      inputs,
      files,
      isRepeat: files === this.files,
      openedWith: options,
      firstLook: new FirstLook(() => this.pages > 0),
      savedFrames: 0,
      loading: inputs.recordings.length > 0,
    });

    this.opening++;
    this.emit("change");
    await beforeRunning?.();

    const work = inputs.recordings.length > 0 ? this.load(world, inputs) : this.runSimulators(inputs);
    const done = work.catch((error) => {
      if (error instanceof InputError && !world.closed) this.notices.add("error", error.message, "opening");
      this.emit("change");
      throw error;
    });
    this.ownPlayers.done = inputs.recordings.length > 0 ? Promise.resolve() : work.catch(() => {});
    return { done };
  }

  /** Starts the simulators afresh, on their files as they are now. */
  runAgain(): ReturnType<Viewer["open"]> {
    if (this.inputs.simulators === 0) throw new InputError("no simulator was started here, so none can run again");
    return this.open(this.files, this.openedWith);
  }

  /** A page has drawn the start of what was opened. */
  onShown(opening: number): void {
    if (opening === this.opening) this.firstLook.onSeen();
  }

  private async load(world: World, inputs: Inputs): Promise<void> {
    try {
      await world.loadRecordings(inputs, true, () => this.emit("change"));
    } finally {
      if (world === this.world) this.loading = false;
      this.sceneChanged();
    }
  }

  private async runSimulators(inputs: Inputs): Promise<void> {
    const { openedWith, subscriber, notices, ownPlayers, firstLook } = this;
    const shared = { mqtt: subscriber?.address, afterFirstFrame: () => firstLook.wait() };
    await Promise.all([
      runOwnPlayers(inputs, openedWith, shared, notices, ownPlayers.stop.signal),
      this.fallback.begin(),
    ]);
  }

  private async stopOwnPlayers(): Promise<void> {
    this.fallback.stop();
    this.driver.stop();
    this.ownPlayers.stop.abort();
    await this.ownPlayers.done;
    this.ownPlayers = { stop: new AbortController(), done: Promise.resolve() };
  }

  /** Has the page ask again for the time that it shows. */
  sceneChanged(): void {
    this.sceneRevision++;
    this.emit("change");
  }

  worldChanged(isElsewhere: boolean): void {
    if (isElsewhere) this.opening++;
    this.sceneChanged();
  }

  /** With no controller, to every player. */
  control(controller: string | undefined, control: Control): void {
    for (const name of controller === undefined ? this.feed.players.keys() : [controller]) {
      if (name === INTERNAL && this.fallback.running) this.fallback.running.player.control(control);
      else this.subscriber?.control(name, control);
    }
  }

  state(): HostState {
    const { timeline, roads } = this.world;
    const { subscriber, feed, inputs } = this;
    const title = this.files.map((path) => basename(path)).join(", ");
    const isStarting =
      inputs.simulators > 0 && feed.frames === 0 && !this.notices.all.some(({ level }) => level === "error");
    const reading = { what: `Reading ${title}`, progress: Math.round(progressOf(inputs) * 100) / 100 };
    return {
      opening: this.opening,
      sceneRevision: this.sceneRevision + roads.revision,
      roadRevision: roads.drawn ? roads.revision : 0,
      title,
      opened: {
        isScenario:
          inputs.openScenarios.length > 0 || inputs.recordings.some(({ reader }) => reader.roadFormat === "opendrive"),
        canRunAgain: inputs.simulators > 0,
        isRepeat: this.isRepeat,
        isStartMissed: this.firstLook.isMissed,
      },
      range: timeline.range,
      runs: timeline.episodes
        .filter((episode) => episode.hasVehicles)
        .map(({ clock: { controller, offset, label }, start, end, gaps }) => ({
          ...{ controller, label, offset, start: start + offset, end: end + offset },
          gaps: gaps.slice(-100).map(({ from, to }) => ({ from: from + offset, to: to + offset })),
        })),
      recordings: inputs.recordings.filter(({ reader }) => !reader.isSupplement).length,
      busy: this.loading ? reading : isStarting ? { what: `Starting ${title}`, progress: undefined } : undefined,
      broker: subscriber && {
        url: subscriber.address.url,
        embedded: subscriber.isEmbedded,
        connected: subscriber.connected,
      },
      players: [...new Map([...this.live.feed.players, ...feed.players]).values()].map((player) => player.summary()),
      live:
        feed.frames > 0
          ? {
              bytes: timeline.liveBytes,
              capBytes: timeline.liveCapBytes,
              unsaved: this.live.feed.frames > this.savedFrames,
            }
          : undefined,
      internal: { ...this.fallback.state(), driver: this.driver.status },
      notices: this.notices.all,
      table: this.table.summary(),
    };
  }

  async close(): Promise<void> {
    this.table.close();
    await this.stopOwnPlayers();
    await this.subscriber?.close();
    this.world.close();
  }
}
