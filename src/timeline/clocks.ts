import type { EpisodeStart, Frame } from "../frame/index.js";

/** A clock that goes back by more than this begins a new episode. Less is a message that came late. */
export const LATE_S = 1;
/** So does one that leaps ahead by over three years, as from zero to Unix time. */
export const LEAP_S = 1e8;
/** The pause on the scene's clock between an episode and one that follows it. */
const BETWEEN_EPISODES_S = 1;

/** One episode's own clock, and where it lies on the scene's. */
export interface EpisodeClock extends EpisodeStart {
  readonly controller: string;
  /** Among its controller's, from 1. */
  readonly number: number;
  /** The `run` that its frames name. */
  id: string | undefined;
  label?: string;
  newest: number;
  /** Its player has gone, so a further frame begins another episode. */
  isClosed?: boolean;
}

/** Tells episodes apart, and places each on the scene's clock. A controller's later episode follows its earlier one. */
export class Clocks {
  private readonly clocks = new Map<string, EpisodeClock>();
  private readonly recorded = new Map<string, EpisodeStart>();
  private sceneEnd = Number.NEGATIVE_INFINITY;

  /** `overrides` are the user's offsets, by controller. */
  constructor(private readonly overrides: ReadonlyMap<string, number> = new Map()) {}

  /** The controller's next frame begins this episode. */
  record(controller: string, start: EpisodeStart): void {
    this.recorded.set(controller, start);
  }

  /**
   * The same object for all frames of one episode. A live player that `joins` others starts at their present time, and
   * one that `follows` starts a moment after the last has ended.
   */
  clockOf(frame: Frame, live?: "joins" | "follows"): EpisodeClock {
    const { controller, time } = frame;
    let clock = this.clocks.get(controller);
    if (!clock || this.beginsEpisode(frame, clock)) {
      const held = live !== undefined || this.recorded.get(controller)?.held;
      clock = {
        controller,
        number: (clock?.number ?? 0) + 1,
        offset: this.offsetFor(frame, clock, live),
        held,
        id: undefined,
        newest: time,
      };
      this.clocks.set(controller, clock);
      this.recorded.delete(controller);
    }
    clock.isClosed = frame.endsEpisode;
    clock.id ??= frame.run;
    clock.label ??= frame.runLabel;
    clock.newest = Math.max(clock.newest, time);
    this.sceneEnd = Math.max(this.sceneEnd, time + clock.offset);
    return clock;
  }

  private beginsEpisode({ controller, time, run }: Frame, { id, newest, isClosed }: EpisodeClock): boolean {
    const isRenamed = run !== undefined && id !== undefined && run !== id;
    return isClosed || isRenamed || time < newest - LATE_S || time > newest + LEAP_S || this.recorded.has(controller);
  }

  private offsetFor(
    { controller, time }: Frame,
    earlier: EpisodeClock | undefined,
    live?: "joins" | "follows",
  ): number {
    const pauseS = live === "follows" ? BETWEEN_EPISODES_S : 0;
    const joining = live && Number.isFinite(this.sceneEnd) ? this.sceneEnd + pauseS - time : undefined;
    const recorded = this.recorded.get(controller)?.offset;
    if (!earlier) return this.overrides.get(controller) ?? recorded ?? joining ?? 0;
    const following = earlier.newest + earlier.offset + BETWEEN_EPISODES_S - time;
    return Math.max(following, recorded ?? joining ?? following);
  }
}
