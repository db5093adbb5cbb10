import { INTERNAL, type InternalState } from "../../api/index.js";
import { packagePath } from "../../files/index.js";
import { readScenarioFile } from "../../formats/index.js";
import { type Frame, InputError, inFile, isOver, messageOf, type PlayerState } from "../../frame/index.js";
import { Notices } from "../notices.js";
import { Run } from "../runs/run.js";
import { lastSceneOf } from "./inheritance.js";
import { jobFor, playInternally } from "./play.js";

/** How long the players on the broker get to send something, before it concludes that there are none. */
const LISTENS_MS = 300;
const WARM_UP_S = 40;
/** A fleet that nobody asked for must not slow the machine down, or fill its disk. */
const [MOST_VEHICLES, DISK_GB] = [3000, 0.25];

interface FallbackHost {
  readonly options: { fallback?: boolean; isUnseen?: boolean };
  readonly notices: Notices;
  /** A page looks at an earlier time of the run. */
  readonly isReplaying: boolean;
  readonly driver: { stop(cause: string): void };
  /** `isElsewhere`: on another road, so that all that a page knew is void. */
  onSceneChanged(isElsewhere: boolean): void;
  emit(event: "change"): unknown;
}

/**
 * Decides when the internal simulator stands in for a run's players. It plays a run of its own, which is shown in
 * place of theirs and thrown away when it gives way, so nothing of it can get into their recording or move their clock.
 */
export class Fallback {
  running: Run | undefined;
  /** Generation counter: a pending start gives up if it has changed. */
  private generation = 0;
  /** The players that were still running when another was lost. They are shown beside it, and it does not give way to them. */
  private beside = new Set<string>();

  constructor(
    private readonly run: Run,
    private readonly host: FallbackHost,
  ) {
    run.on("frame", this.onFrame).on("status", this.onStatus);
  }

  private get isAllowed(): boolean {
    const { fallback, isUnseen } = this.host.options;
    return fallback !== false && !isUnseen && this.run.recordings + this.run.inputs.scenarios.length === 0;
  }

  /** After files were opened. */
  begin(): void {
    const generation = ++this.generation;
    if (!this.isAllowed || this.run.inputs.simulators > 0) return;
    setTimeout(() => this.run.feed.frames === 0 && this.standIn(generation, []), LISTENS_MS).unref();
  }

  private readonly onFrame = (frame: Frame, timed: boolean): void => {
    if (this.beside.has(frame.controller)) this.running?.onFrame({ ...frame, removed: [...frame.removed] }, timed);
    else this.stop(`${frame.controller} has taken over`);
  };

  private readonly onStatus = (controller: string, state: PlayerState): void => {
    const { running, run } = this;
    if (this.beside.has(controller)) running?.onStatus(controller, state);
    const isShown = running ? this.beside.has(controller) : run.feed.players.get(controller)?.clock;
    // Whoever looks at an earlier time is left there, and gets the offer.
    const takesOver = state === "lost" && this.isAllowed && isShown && run.roads.latest.drawn && !this.host.isReplaying;
    if (takesOver) this.standIn(++this.generation, [controller]);
  };

  /** The user's answer to the offer. */
  accept(): void {
    if (this.offer) this.standIn(++this.generation, [...this.run.feed.players.keys()]);
  }

  private standIn(generation: number, adopted: string[]): void {
    if (generation !== this.generation) return;
    this.host.driver.stop("the internal simulator has taken over");
    const others = [...this.run.feed.players.values()].filter(({ clock, state }) => clock && !isOver(state));
    this.beside = new Set(others.map(({ controller }) => controller).filter((name) => !adopted.includes(name)));
    this.start(adopted).catch((error) => {
      const level = error instanceof InputError ? "info" : "error";
      this.host.notices.add(level, `the internal simulator cannot run: ${messageOf(error)}`);
    });
  }

  private async start(adopted: string[]): Promise<void> {
    const { run, host, generation } = this;
    const town = run.roads.latest.drawn
      ? undefined
      : await readScenarioFile(packagePath("scenarios", "town", "scenario.json"));
    const options = { ...run.options, liveCap: DISK_GB };
    const own = new Run(run.manager, options, new Notices(() => {}), town ? undefined : run.roads);
    if (town) own.roads.give([town.road], town.scenery);
    const job = { ...(await jobFor(own)), ...(town && { scenario: town.scenario }), mostByDensity: MOST_VEHICLES };
    if (generation !== this.generation) return;
    if (adopted.length > 0) Object.assign(job, lastSceneOf(this.running ?? run, adopted, job.scenario.step));
    if (job.inheritance) {
      // The vehicles stand where they were while the worker reads the road.
      const { vehicles, signals } = job.inheritance;
      const time = job.startS - job.scenario.step;
      own.onFrame({ ...vehicles, signals, controller: INTERNAL, time, complete: true, removed: [] }, true);
    } else job.warmUpS = WARM_UP_S;
    own.on("change", () => host.emit("change"));
    const role = adopted.length > 0 ? "adopted" : "fallback";
    const done = playInternally(own, job, role, [...(this.running?.internal?.adopted ?? []), ...adopted], host.notices);
    this.replace(own, "the internal simulator has started again");
    await done.catch((error) => {
      if (this.running === own) this.stop();
      throw inFile(own.roads.latest.drawn!.name, error);
    });
  }

  /** `cause` is told to a user who was driving in it. */
  stop(cause?: string): void {
    this.generation++;
    if (this.beside.size > 0) this.beside = new Set();
    if (this.running) this.replace(undefined, cause);
  }

  /** Its run is no longer the one on screen. */
  end(): void {
    this.run.off("frame", this.onFrame).off("status", this.onStatus);
    this.stop("another run is shown");
  }

  private replace(next: Run | undefined, cause: string | undefined): void {
    const [before, { run, host }] = [this.running, this];
    if (cause && before?.internal?.player.status.physics?.driven)
      host.notices.add("info", `your drive has ended, as ${cause}`);
    this.running = next;
    void before?.close();
    host.onSceneChanged((before ?? run).roads !== (next ?? run).roads);
  }

  /** When no player sends frames any more: the last that has left vehicles or a road behind, and why it stopped. */
  get offer(): InternalState["offer"] {
    const { feed, roads } = this.run;
    if (this.running || !this.isAllowed || !roads.latest.drawn || this.run.firstLook.isHolding) return undefined;
    const players = [...feed.players.values()].filter(({ clock }) => clock).sort((a, b) => b.latestTime - a.latestTime);
    const causes = players.map(({ state = "running", isSilent }) =>
      state !== "running" ? state : isSilent ? "silent" : undefined,
    );
    return causes[0] && causes.every(Boolean) ? { controller: players[0]!.controller, cause: causes[0] } : undefined;
  }
}
