import { isOver } from "../../frame/index.js";
import { type Instant, instantAt } from "../../scene/index.js";
import { type Episode, ownTime, type Timeline } from "../../timeline/index.js";
import type { LivePlayer } from "./live-player.js";

/** Players whose clocks are this close are shown at one time. One that is further behind is shown at its own newest. */
const IN_STEP_S = 3;

/** Where "now" is on a live run's timeline. */
export class LiveTime {
  private shownTime = Number.NEGATIVE_INFINITY;

  constructor(
    private readonly timeline: Timeline,
    private readonly players: ReadonlyMap<string, LivePlayer>,
    /** Whether they are plans that are compared, and so must never be shown at different times. */
    private readonly areCompared: () => boolean,
  ) {}

  /** The newest scene in which every flowing player's vehicles lie between two samples. */
  now(): Instant {
    if (this.areCompared()) {
      const ends = [...this.players.values()]
        .filter(({ clock, state }) => clock && !isOver(state))
        .map(({ latestTime }) => latestTime);
      return instantAt(ends.length > 0 ? Math.min(...ends) : (this.timeline.range?.end ?? 0));
    }
    const flowing = [...this.players.values()].filter(({ isFlowing }) => isFlowing);
    const front = Math.max(...flowing.map(({ latestTime }) => latestTime));
    const inStep = flowing.filter(({ latestTime }) => latestTime >= front - IN_STEP_S);
    const latest =
      inStep.length > 0 ? Math.min(...inStep.map(({ latestTime }) => latestTime)) : (this.timeline.range?.end ?? 0);
    // A player that joins or resumes must not pull the others back.
    const time = latest < this.shownTime && latest > this.shownTime - IN_STEP_S ? this.shownTime : latest;
    this.shownTime = time;
    const ownTimeOf = (episode: Episode) => {
      if (episode.supersededAt !== Number.POSITIVE_INFINITY) return episode.supersededAt;
      if (this.players.get(episode.clock.controller)?.clock !== episode.clock) return ownTime(episode, time);
      const isInStep = inStep.some(({ clock }) => clock === episode.clock);
      return isInStep ? Math.max(episode.start, ownTime(episode, time)) : episode.end;
    };
    return { time, ownTimeOf };
  }
}
