import { type Frame, isOver, LIMITS, type PlayerDetails, type PlayerStatus } from "../../frame/index.js";
import type { PlayerEvents } from "../../mqtt/index.js";
import type { Run } from "./run.js";

/** One player on the broker, from its start to its end. */
interface BrokerPlayer {
  readonly controller: string;
  status?: PlayerStatus;
  /** It was running before we listened, and so was not started for what is open. */
  wasThere?: boolean;
  run?: Run;
  /** The run of the player that had this name before. */
  earlierRun?: Run;
  /** Its frames go to no run, until the user asks for them. */
  isUnwatched?: boolean;
  /** Kept for whichever run it comes to. */
  readonly attachments: Map<"road" | "scenery", Uint8Array>;
}

export interface RouterHost {
  readonly current: Run;
  readonly origin: string;
  /** A run that is set aside, for players that cannot join the one on screen. */
  runForOthers(controller: string): Run;
  show(run: Run): void;
}

/** Gives each player on one broker to exactly one run. */
export class Router implements PlayerEvents {
  private readonly players = new Map<string, BrokerPlayer>();

  constructor(private readonly host: RouterHost) {}

  get unwatched(): string[] {
    const players = [...this.players.values()];
    return players
      .filter((one) => one.isUnwatched && !isOver(one.status?.state) && !this.isOwn(one))
      .map(({ controller }) => controller);
  }

  /** Whether a player of this name is there, and has not ended. */
  has(controller: string): boolean {
    const player = this.players.get(controller);
    return player !== undefined && !isOver(player.status?.state);
  }

  runOf(controller: string): Run | undefined {
    return this.players.get(controller)?.run;
  }

  /** The copy of a simulator that this viewer runs itself. */
  private isOwn({ status }: BrokerPlayer): boolean {
    return status?.origin?.startsWith(`${this.host.origin}/`) === true;
  }

  private player(controller: string): BrokerPlayer {
    let player = this.players.get(controller);
    if (player) return player;
    const ended =
      this.players.size < LIMITS.controllers
        ? []
        : [...this.players.values()].filter(({ status }) => isOver(status?.state));
    if (ended[0]) this.players.delete(ended[0].controller);
    player = { controller, attachments: new Map() };
    this.players.set(controller, player);
    return player;
  }

  /** A replay and a scenario take no player. A simulator of our own takes those that are started beside it. */
  private fitsCurrent({ controller, wasThere, status, earlierRun }: BrokerPlayer): boolean {
    const run = this.host.current;
    if (run.recordings > 0 || run.inputs.scenarios.length > 0 || isTakenIn(run, controller, earlierRun)) return false;
    const belongsElsewhere = wasThere || status?.origin !== undefined || (earlierRun && earlierRun !== run);
    return run.inputs.simulators === 0 || !belongsElsewhere;
  }

  /** With `hasData`, it gets a run of its own if it cannot join the one on screen. */
  private runFor(player: BrokerPlayer, hasData: boolean): Run | undefined {
    const { host } = this;
    if (player.run || player.isUnwatched) return player.run;
    if (player.earlierRun?.closed.aborted) player.earlierRun = undefined;
    if (this.fitsCurrent(player)) this.assign(player, host.current);
    // Another viewer keeps its own simulator's run.
    else if (player.status?.origin !== undefined) player.isUnwatched = true;
    else if (hasData) {
      const takesOver = host.current.inputs.scenarios.length > 0 && !player.wasThere && !player.earlierRun;
      const earlier = player.earlierRun === host.current ? undefined : player.earlierRun;
      this.assign(player, earlier ?? host.runForOthers(player.controller));
      if (takesOver) host.show(player.run!);
    }
    return player.run;
  }

  private assign(player: BrokerPlayer, run: Run): void {
    const { controller, status, attachments } = player;
    Object.assign(player, { run, isUnwatched: false });
    if (status) run.onStatus(controller, status.state, status.speed, status.accepts);
    for (const [kind, bytes] of attachments) run.feed.onAttachment(kind, controller, bytes);
  }

  /** Gives an unwatched player to this run. */
  watch(controller: string, run: Run): void {
    this.assign(this.player(controller), run);
  }

  /** A run goes. If the user closed it, its players are not to come straight back in another. */
  release(run: Run, isClosedByUser: boolean): void {
    for (const player of this.players.values()) {
      if (player.run !== run) continue;
      const isSending = player.status
        ? !isOver(player.status.state)
        : run.feed.players.get(player.controller)?.isFlowing;
      Object.assign(player, { run: undefined, isUnwatched: isClosedByUser && isSending });
      if (!isSending && !player.status) this.players.delete(player.controller);
    }
  }

  /** Offers the run on screen to the players that have none. */
  reassign(): void {
    for (const player of this.players.values()) if (!isOver(player.status?.state)) this.runFor(player, false);
  }

  /** The broker is left, so nothing more will come. */
  end(): void {
    for (const { controller, run, status } of this.players.values())
      if (!isOver(status?.state)) run?.onStatus(controller, "ended");
    this.players.clear();
  }

  ignores(controller: string): boolean {
    return this.players.get(controller)?.isUnwatched === true;
  }

  onStatus(controller: string, status: PlayerStatus, retained: boolean): void {
    const before = this.players.get(controller);
    const isAnother =
      before && !isOver(status.state) && (isOver(before.status?.state) || before.status?.origin !== status.origin);
    if (isAnother) this.players.delete(controller);
    const player = this.player(controller);
    if (player !== before) Object.assign(player, { wasThere: retained && !before, earlierRun: before?.run });
    // A last will names no origin.
    player.status = { ...status, origin: status.origin ?? player.status?.origin };
    if (this.isOwn(player)) player.isUnwatched = true;
    if (player.run) player.run.onStatus(controller, status.state, status.speed, status.accepts);
    else if (!isOver(status.state)) this.runFor(player, false);
  }

  onFrame(frame: Frame, timed: boolean): void {
    // The last of our own frames may still come after another player has taken the name.
    if (frame.run?.startsWith(`${this.host.origin}/`)) return;
    this.runFor(this.player(frame.controller), true)?.onFrame(frame, timed);
  }

  onAttachment(kind: "road" | "scenery", controller: string, bytes: Uint8Array): void {
    const player = this.player(controller);
    if (this.isOwn(player)) return;
    // A copy, or each would keep the whole buffer of the socket that it came in.
    player.attachments.set(kind, new Uint8Array(bytes));
    if (player.run) player.run.feed.onAttachment(kind, controller, player.attachments.get(kind)!);
    else this.runFor(player, false);
  }

  onDetails(controller: string, details: PlayerDetails): void {
    this.runOf(controller)?.feed.players.get(controller)?.onDetails(details);
  }

  onDropped(topic: string, controller: string, cause: string): void {
    const run = this.runFor(this.player(controller), false);
    if (run) run.feed.onDropped(topic, controller, cause);
    else this.host.current.notices.add("warning", `${topic}: dropped a message: ${cause}`, topic);
  }

  onFault(topic: string, cause: string): void {
    this.host.current.notices.add("warning", `${topic}: ${cause}`, topic);
  }
}

/** Whether another source of this run has the name. */
export function isTakenIn(run: Run, controller: string, earlierRun?: Run): boolean {
  const namesake = run.feed.players.get(controller);
  const isLive = namesake !== undefined && !isOver(namesake.state) && earlierRun !== run;
  return isLive || run.sources.some((source) => source.controller === controller);
}
