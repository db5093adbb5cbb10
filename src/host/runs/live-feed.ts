import {
  createFrame,
  type Frame,
  InputError,
  isOver,
  LIMITS,
  type PlayerState,
  ShapeState,
  type Speed,
  TravelHeadings,
  tooManyShapes,
  topicOf,
} from "../../frame/index.js";
import { type Clocks, type EpisodeClock, strayText } from "../../timeline/index.js";
import type { Notices } from "../notices.js";
import { LivePlayer } from "./live-player.js";
import { LiveRoads } from "./live-roads.js";

const DEFAULT_EXPIRE_S = 10;
/** The longest wait for the frame that tells whether one is a stray. After it, a likely one passes, and another is reported. */
const DOUBT_MS = 1500;

type AttachmentKind = "road" | "scenery";

/** What a live run consists of, in the order in which a file would hold it. */
export interface LiveSink {
  frame(frame: Frame, clock: EpisodeClock): void;
  /** No bytes: the controller has no road any more. `name` is for messages. It throws if they cannot be used. */
  attach(kind: AttachmentKind, controller: string, bytes: Uint8Array, name: string): void;
}

/**
 * Makes a run of what players send: it places their episodes on the scene's clock, leaves out stray times, removes
 * vehicles that expire, and lets go of players that have ended. The viewer and `record` both use it, so that what
 * one shows is what the other saves.
 */
export class LiveFeed {
  readonly players = new Map<string, LivePlayer>();
  /** Counts the frames, so that it tells whether any came since the run was saved. */
  frames = 0;
  /** Seconds on the wall clock from the first frame to the last. */
  wallS = 0;
  private firstAtMs: number | undefined;
  private readonly headings = new TravelHeadings();
  private readonly roads = new LiveRoads(
    (...attachment) => this.pass(...attachment),
    (controller) => this.players.has(controller),
  );
  /** The doubtful frames that have been reported as strays already. */
  private readonly reported = new WeakSet<Frame>();

  constructor(
    private readonly clocks: Clocks,
    private readonly sink: LiveSink,
    private readonly notices: Notices,
    private readonly expireS = DEFAULT_EXPIRE_S,
  ) {}

  private player(controller: string): LivePlayer {
    let player = this.players.get(controller);
    if (player) return player;
    player = new LivePlayer(controller, (frame, clockS) => this.reportStray(frame, clockS));
    // Those that ended before their first frame have nothing to show.
    for (const other of this.players.values())
      if (isOver(other.state) && !other.clock) this.players.delete(other.controller);
    if (this.players.size < 2 * LIMITS.controllers) this.players.set(controller, player);
    return player;
  }

  private reportStray(frame: Frame, clockS: number): void {
    if (this.reported.has(frame)) return;
    this.reported.add(frame);
    this.onDropped(topicOf(frame.controller, "updates"), frame.controller, strayText(frame, clockS));
  }

  /** `timed` is false when the frame's time is only that of its arrival. */
  onFrame(frame: Frame, timed: boolean): void {
    const player = this.player(frame.controller);
    if (isOver(player.state) && frame.sequence === undefined) player.state = undefined;
    const passed = timed ? player.times.see(frame) : [frame];
    // An untimed player has no clock of its own to run past a vehicle.
    for (const each of passed) this.take(player, each, timed ? this.expireS : Number.POSITIVE_INFINITY);
    if (passed.at(-1) !== frame) setTimeout(() => this.stopWaiting(player, frame), DOUBT_MS).unref();
  }

  private stopWaiting(player: LivePlayer, frame: Frame): void {
    const { times } = player;
    if (times.doubtful.includes(frame)) this.reportStray(frame, times.clockS!);
    else if (times.isLikely(frame)) for (const each of times.release()) this.take(player, each, this.expireS);
  }

  private take(player: LivePlayer, frame: Frame, expireS: number): void {
    if (this.reported.has(frame)) player.dropped--;
    const [before, newestS] = [player.clock, player.clock?.newest];
    const clock = this.clocks.clockOf(frame, this.followsOthers(player) ? "follows" : "joins");
    if (clock !== before) {
      player.beginEpisode(clock, frame.time);
      this.retireEnded(frame.time + clock.offset);
      if (before && !clock.label) {
        const text = `${frame.controller} began a new episode at ${frame.time} s; the one before had reached ${newestS} s`;
        this.notices.add("info", text, `episodes of ${frame.controller}`);
      }
    }
    if (player.deferred.size > 0) this.roads.takeOver(player.controller, player.deferred);
    player.deferred.clear();
    player.track(frame, clock === before ? newestS! : frame.time, expireS);
    this.headings.fill(frame);
    if (frame.shapes) {
      const topic = topicOf(frame.controller, "updates");
      player.shapes ??= new ShapeState((id) => this.notices.add("warning", `${topic}: ${tooManyShapes(id)}`, topic));
      // Each key frame repeats them.
      frame.shapes = player.shapes.apply(frame.shapes);
    }
    this.frames++;
    this.firstAtMs ??= performance.now();
    this.wallS = (performance.now() - this.firstAtMs) / 1000;
    this.sink.frame(frame, clock);
  }

  /** Whether the scene's newest time is that of a player that has ended, and of none that goes on. */
  private followsOthers(player: LivePlayer): boolean {
    if (player.clock && !player.isRestarting) return false;
    const others = [...this.players.values()].filter((other) => other !== player && other.clock);
    const endOf = (ended: boolean) =>
      Math.max(...others.filter(({ state }) => isOver(state) === ended).map(({ endTime }) => endTime));
    return endOf(true) > endOf(false);
  }

  /** An ended player's vehicles stay on screen until a later episode begins. Then it gives up its place. */
  private retireEnded(sceneTime: number): void {
    for (const { controller, state, clock, endTime } of this.players.values()) {
      if (!clock || !isOver(state) || endTime > sceneTime) continue;
      // A millisecond later at least, or the empty frame would replace the last one.
      const time = Math.max(sceneTime, endTime + 0.001) - clock.offset;
      const last = Object.assign(createFrame(controller, time, true), { endsEpisode: true });
      this.players.delete(controller);
      this.headings.forget(controller);
      this.sink.frame(last, this.clocks.clockOf(last));
    }
  }

  onStatus(controller: string, state: PlayerState, speed: Speed = 1, accepts: readonly string[] = []): void {
    const player = this.player(controller);
    if (isOver(state)) this.flush(player);
    else if (isOver(player.state)) player.isRestarting = true;
    Object.assign(player, { state, speed, accepts });
    const group = `lost ${controller}`;
    if (state === "lost")
      this.notices.add("warning", `${controller} was lost: it broke off without ending its run`, group);
    else if (player.isRestarting) this.notices.dismiss(group);
  }

  /** Settles the frames whose time is in doubt, as no more will come: of one player, or of all. */
  flush(only?: LivePlayer): void {
    for (const player of only ? [only] : [...this.players.values()])
      for (const frame of player.times.end()) this.take(player, frame, this.expireS);
  }

  /** `name` is the file's, where the bytes did not come over a broker. */
  onAttachment(kind: AttachmentKind, controller: string, bytes: Uint8Array, name?: string): void {
    const player = this.player(controller);
    name ??= topicOf(controller, kind === "road" ? "network" : kind);
    // Only its first frame tells whether a newcomer takes over from those that have ended, or joins them.
    const isNew = !player.clock || player.isRestarting;
    const others = [...this.players.values()].filter((other) => other !== player);
    const hasEnded = (one: string) =>
      one !== controller && !others.some((other) => other.controller === one && !isOver(other.state));
    if (isNew && this.frames > 0 && this.roads.suppliers.some(hasEnded)) player.deferred.set(kind, { bytes, name });
    else this.roads.attach(kind, controller, bytes, name);
  }

  private pass(kind: AttachmentKind, controller: string, bytes: Uint8Array, name: string): boolean {
    try {
      this.sink.attach(kind, controller, bytes, name);
      return true;
    } catch (error) {
      if (!(error instanceof InputError)) throw error;
      this.onDropped(name, controller, error.message.replace(`${name}: `, ""));
      return false;
    }
  }

  /** A malformed message. */
  onDropped(topic: string, controller: string, cause: string): void {
    this.player(controller).dropped++;
    this.notices.add("warning", `${topic}: dropped a message: ${cause}`, topic);
  }
}
