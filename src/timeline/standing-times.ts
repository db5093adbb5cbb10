import { type Frame, printed } from "../frame/index.js";
import type { Sample } from "./distant-samples.js";
import type { Episode } from "./episode.js";

/** SUMO's own threshold for waiting, in m/s. A float32 of 0.1 is a little more. */
const STANDS_BELOW = Math.fround(0.1);
const MOST_MEMOS = 16;

/** For those that stood at `time`: when each last moved, or else first came. */
interface Memo {
  time: number;
  since: Map<string, number>;
}

const stands = (frame: Frame, slot: number) => Math.abs(frame.speed[slot]!) < STANDS_BELOW;

/** How long vehicles have stood, found by going back from one time. Earlier answers spare most of the way. */
export class StandingTimes {
  private readonly memos = new WeakMap<Episode, Memo[]>();

  /** Seconds for each sample, up to its own time. Undefined where it has no speed. */
  of(episode: Episode, time: number, samples: readonly Sample[]): (number | undefined)[] {
    const standing = samples.filter(({ frame, slot }) => stands(frame, slot));
    const since = this.walkBack(
      episode,
      time,
      new Map(standing.map(({ frame, slot }) => [frame.names[slot]!, frame.time])),
    );
    return samples.map(({ frame, slot }) =>
      Number.isNaN(frame.speed[slot]) ? undefined : printed(frame.time - (since.get(frame.names[slot]!) ?? frame.time)),
    );
  }

  /** `since` comes with each one's latest sample, and is moved back. */
  private walkBack(episode: Episode, time: number, since: Map<string, number>): Map<string, number> {
    const memos = this.memos.get(episode) ?? [];
    const earlier = memos.filter((memo) => memo.time <= time).sort((a, b) => a.time - b.time);
    const open = new Set(since.keys());
    for (const frame of episode.framesUpTo(time)) {
      while (earlier.length > 0 && earlier.at(-1)!.time >= frame.time)
        for (const [name, known] of earlier.pop()!.since) if (open.delete(name)) since.set(name, known);
      if (open.size === 0) break;
      for (const name of frame.removed) open.delete(name);
      for (let slot = 0; slot < frame.count; slot++) {
        const name = frame.names[slot]!;
        if (!open.has(name)) continue;
        since.set(name, frame.time);
        if (!stands(frame, slot)) open.delete(name);
      }
      // One that a complete frame lacks had not come yet.
      if (frame.complete) for (const name of open) if (since.get(name) !== frame.time) open.delete(name);
    }
    if (since.size > 0)
      this.memos.set(episode, [...memos.slice(1 - MOST_MEMOS), { time: Math.min(time, episode.end), since }]);
    return since;
  }
}
