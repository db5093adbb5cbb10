import { INTERNAL, type InternalState } from "../../api/index.js";
import { packagePath } from "../../files/index.js";
import { type Inputs, readScenarioFile, type ScenarioFile } from "../../formats/index.js";
import { type Frame, InputError, inFile, isOver, messageOf, type PlayerState } from "../../frame/index.js";
import { plainScenario } from "../../simulator/index.js";
import { Notices } from "../notices.js";
import { DEFAULT_EXPIRE_S, LiveFeed } from "../runs/live-feed.js";
import { World, type WorldOptions } from "../runs/world.js";
import { loadDefinitions } from "../table/definitions.js";
import { lastSceneOf } from "./inheritance.js";
import { InternalPlayer } from "./internal-player.js";
import type { Job } from "./messages.js";

/** For what the players on the broker have to say, before it concludes that there are none. */
const LISTENS_MS = 300;
const WARM_UP_S = 40;
/** A fleet that nobody asked for must not slow the machine down, or fill its disk. */
const [MOST_VEHICLES, DISK_GB] = [3000, 0.25];

export interface Live {
  world: World;
  feed: LiveFeed;
}

export interface FallbackHost {
  /** The world of the files and the players, into which the internal simulator never plays. */
  readonly live: Live;
  readonly inputs: Inputs;
  readonly options: WorldOptions & { fallback?: boolean; expire?: number };
  readonly notices: Notices;
  /** `isElsewhere`: on another road, so that all the page knew is void. */
  worldChanged(isElsewhere: boolean): void;
  emit(event: "change"): unknown;
}

interface Running extends Live {
  player: InternalPlayer;
  role: NonNullable<InternalState["running"]>["role"];
  adopted: string[];
}

/**
 * Decides when the internal simulator runs. It plays into a world of its own, which is shown in place of the players'
 * and thrown away when it gives way, so nothing of it can get into their recording or move their clock.
 */
export class Fallback {
  running: Running | undefined;
  /** Counts up with each change of mind, so that a start that was overtaken can tell. */
  private turn = 0;
  /** The players that were still running when another was lost. They are shown beside it, and it does not give way to them. */
  private beside = new Set<string>();
  /** A viewer that only takes pictures never begins. */
  private hasBegun = false;

  constructor(private readonly host: FallbackHost) {}

  private get isAllowed(): boolean {
    return this.hasBegun && this.host.options.fallback !== false && this.host.inputs.recordings.length === 0;
  }

  /** After files were opened. For a scenario, it settles when that is stopped or has failed. */
  async begin(): Promise<void> {
    const { inputs, live } = this.host;
    const turn = ++this.turn;
    this.hasBegun = true;
    if (inputs.scenarios[0]) return this.start(turn, "scenario", [], inputs.scenarios[0]);
    if (!this.isAllowed || inputs.simulators > 0) return;
    setTimeout(() => live.feed.frames === 0 && this.standIn(turn, []), LISTENS_MS).unref();
  }

  onFrame(frame: Frame, timed: boolean): void {
    if (this.beside.has(frame.controller)) this.running?.feed.onFrame({ ...frame, removed: [...frame.removed] }, timed);
    else this.stop();
  }

  onStatus(controller: string, state: PlayerState): void {
    const { running } = this;
    if (this.beside.has(controller)) running?.feed.onStatus(controller, state);
    const { feed, world } = this.host.live;
    const isShown = running ? this.beside.has(controller) : feed.players.get(controller)?.episode;
    if (state === "lost" && this.isAllowed && isShown && world.roads.drawn) this.standIn(++this.turn, [controller]);
  }

  /** The user's answer to the offer. */
  goOn(): void {
    if (this.offer()) this.standIn(++this.turn, [...this.host.live.feed.players.keys()]);
  }

  private standIn(turn: number, adopted: string[]): void {
    if (turn !== this.turn) return;
    const others = [...this.host.live.feed.players.values()].filter(({ episode, state }) => episode && !isOver(state));
    this.beside = new Set(others.map(({ controller }) => controller).filter((name) => !adopted.includes(name)));
    this.start(turn, adopted.length > 0 ? "adopted" : "fallback", adopted).catch((error) => {
      this.host.notices.add(
        error instanceof InputError ? "info" : "error",
        `the internal simulator cannot run: ${messageOf(error)}`,
      );
    });
  }

  private async start(turn: number, role: Running["role"], adopted: string[], given?: ScenarioFile): Promise<void> {
    const { live, options, notices } = this.host;
    const quiet = new Notices(() => {});
    const definitions = await loadDefinitions(options.definitions, quiet);
    const file =
      given ??
      (live.world.roads.drawn ? undefined : await readScenarioFile(packagePath("scenarios", "town", "scenario.json")));
    if (turn !== this.turn) return;
    const world = new World(
      live.world.manager,
      given ? options : { ...options, liveCap: DISK_GB },
      notices,
      file ? undefined : live.world.roads,
    );
    if (file) world.roads.give([file.road], file.scenery);
    const road = world.roads.drawn!;
    const job: Job = {
      road: road.bytes,
      scenario: file?.scenario ?? plainScenario(),
      scenery: world.roads.sceneryFiles.map(({ xml }) => xml),
      definitions,
      table: options.definitions,
      warmUpS: 0,
      startS: 0,
    };
    if (role === "adopted") Object.assign(job, lastSceneOf((this.running ?? live).world, adopted, job.scenario.step));
    if (!given) Object.assign(job, { mostByDensity: MOST_VEHICLES, warmUpS: job.inheritance ? 0 : WARM_UP_S });

    const feed = new LiveFeed(world, given ? notices : quiet, options.expire ?? DEFAULT_EXPIRE_S, () =>
      this.host.emit("change"),
    );
    // The vehicles stand where they were while the worker reads the road.
    if (job.inheritance) {
      const { vehicles, signals } = job.inheritance;
      feed.onFrame(
        {
          ...vehicles,
          signals,
          controller: INTERNAL,
          time: job.startS - job.scenario.step,
          complete: true,
          removed: [],
        },
        true,
      );
    }
    const player = new InternalPlayer(job, feed, (level, text) => notices.add(level, text, "internal simulator"));

    this.replace({ world, feed, player, role, adopted: [...(this.running?.adopted ?? []), ...adopted] });
    await player.done.catch((error) => {
      if (this.running?.player === player) this.stop();
      throw inFile(given?.path ?? road.name, error);
    });
  }

  stop(): void {
    this.turn++;
    if (this.beside.size > 0) this.beside = new Set();
    if (this.running) this.replace(undefined);
  }

  private replace(next: Running | undefined): void {
    const [before, { live }] = [this.running, this.host];
    this.running = next;
    before?.player.stop();
    before?.world.close();
    this.host.worldChanged((before ?? live).world.roads !== (next ?? live).world.roads);
  }

  /** When no player sends frames any more, the last that has left vehicles or a road behind, and why it stopped. */
  private offer(): InternalState["offer"] {
    const { feed, world } = this.host.live;
    if (this.running || !this.isAllowed || !world.roads.drawn) return undefined;
    const players = [...feed.players.values()]
      .filter(({ episode }) => episode)
      .sort((a, b) => b.edge - a.edge)
      .map((player) => player.summary());
    const causes = players.map(({ state = "running", silent }) =>
      state !== "running" ? state : silent ? "silent" : undefined,
    );
    return causes[0] && causes.every(Boolean) ? { controller: players[0]!.controller, cause: causes[0] } : undefined;
  }

  state(): InternalState {
    const { running } = this;
    return {
      running: running && { role: running.role, adopted: running.adopted, status: running.player.status },
      offer: this.offer(),
    };
  }
}
