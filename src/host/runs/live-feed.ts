import {
  type Frame,
  InputError,
  isOver,
  LIMITS,
  type PlayerState,
  TravelHeadings,
  topicOf,
} from "../../frame/index.js";
import type { SubscriberEvents } from "../../mqtt/index.js";
import type { Instant } from "../../scene/index.js";
import { type Episode, ownTime } from "../../timeline/index.js";
import type { Notices } from "../notices.js";
import { LivePlayer } from "./live-player.js";
import type { World } from "./world.js";

export const DEFAULT_EXPIRE_S = 10;
/** Players whose clocks are this close are shown at one time. One that is further behind is shown at its own newest. */
const IN_STEP_S = 3;
const CAP_WARNING_SHARE = 0.75;

export const lostText = (controller: string) => `${controller} was lost: it broke off without ending its run`;

/** Puts what the players say into a world's timeline, and knows where "now" is on it. */
export class LiveFeed implements SubscriberEvents {
  readonly players = new Map<string, LivePlayer>();
  /** Counts the frames, so that it tells whether any came since the run was saved. */
  frames = 0;
  /** Seconds on the wall clock from the first frame to the last. */
  wallS = 0;
  private firstAtMs: number | undefined;
  private readonly headings = new TravelHeadings();
  private capStage: "below" | "near" | "dropping" = "below";
  private shownTime = Number.NEGATIVE_INFINITY;

  constructor(
    private readonly world: World,
    private readonly notices: Notices,
    private readonly expireS: number,
    private readonly onChange: () => void,
  ) {}

  private player(controller: string): LivePlayer {
    const player = this.players.get(controller) ?? new LivePlayer(controller);
    if (this.players.size < LIMITS.controllers) this.players.set(controller, player);
    return player;
  }

  onFrame(frame: Frame, timed: boolean): void {
    const player = this.player(frame.controller);
    if (isOver(player.state) && frame.sequence === undefined) player.state = undefined;
    // An untimed player has no clock of its own to run past a vehicle.
    player.hear(frame, timed ? this.expireS : Number.POSITIVE_INFINITY);
    this.headings.fill(frame);
    try {
      player.episode = this.world.timeline.append(frame, true);
    } catch (error) {
      if (!(error instanceof InputError)) throw error;
      this.notices.add("error", `${error.message}; the run is kept in memory for now, so save it to another disk`);
    }
    this.frames++;
    this.firstAtMs ??= performance.now();
    this.wallS = (performance.now() - this.firstAtMs) / 1000;
    this.watchCap();
    this.onChange();
  }

  private watchCap(): void {
    const { liveBytes, liveCapBytes, hasDropped } = this.world.timeline;
    const stage = hasDropped ? "dropping" : liveBytes > CAP_WARNING_SHARE * liveCapBytes ? "near" : "below";
    if (stage === this.capStage) return;
    this.capStage = stage;
    const cap = `${liveCapBytes / 1e9} GB`;
    const text =
      stage === "near"
        ? `the live run is nearing its ${cap} of disk space, and will then lose its oldest frames. Save it to keep them; --live-cap sets the space`
        : `the live run has filled its disk space (at most ${cap}), and its oldest frames are being dropped`;
    this.notices.add("warning", text, "live cap");
  }

  onStatus(controller: string, state: PlayerState): void {
    this.player(controller).state = state;
    if (state === "lost") this.notices.add("warning", lostText(controller), `lost ${controller}`);
    else this.notices.dismiss(`lost ${controller}`);
    this.onChange();
  }

  onAttachment(kind: "road" | "scenery", controller: string, bytes: Uint8Array): void {
    const topic = topicOf(controller, kind === "road" ? "network" : kind);
    try {
      this.world.roads.attach(kind, controller, bytes, topic);
    } catch (error) {
      throw error instanceof InputError ? new InputError(error.message.replace(`${topic}: `, "")) : error;
    }
    // A newcomer's road takes the place of those whose players are over.
    for (const other of kind === "road" ? this.players.values() : []) {
      if (other.controller !== controller && isOver(other.state)) this.world.roads.forget(other.controller);
    }
    this.onChange();
  }

  onDropped(topic: string, controller: string, cause: string): void {
    this.player(controller).dropped++;
    this.notices.add("warning", `${topic}: dropped a message: ${cause}`, topic);
    this.onChange();
  }

  onBroker(message: string): void {
    this.notices.add(message.startsWith("lost") ? "warning" : "info", message, "broker");
    this.onChange();
  }

  /** The newest scene in which every flowing player's vehicles lie between two samples. */
  now(): Instant {
    const flowing = [...this.players.values()].filter((player) => player.episode && player.isFlowing);
    const front = Math.max(...flowing.map(({ edge }) => edge));
    const inStep = flowing.filter(({ edge }) => edge >= front - IN_STEP_S);
    const edge =
      inStep.length > 0 ? Math.min(...inStep.map((player) => player.edge)) : (this.world.timeline.range?.end ?? 0);
    // A player that joins or resumes must not pull the others back.
    const time = edge < this.shownTime && edge > this.shownTime - IN_STEP_S ? this.shownTime : edge;
    this.shownTime = time;
    const ownTimeOf = (episode: Episode) => {
      if (episode.supersededAt !== Number.POSITIVE_INFINITY) return episode.supersededAt;
      if (!episode.live) return ownTime(episode, time);
      return inStep.some((player) => player.episode === episode)
        ? Math.max(episode.start, ownTime(episode, time))
        : episode.end;
    };
    return { time, ownTimeOf };
  }
}
