import type { Frame, ReadItem } from "../frame/index.js";
import { Faults } from "../text/index.js";
import { LATE_S, LEAP_S } from "./clocks.js";

/** A step forward is in doubt if it is longer than this many seconds, and than so many of the player's last steps. */
const LONG = { seconds: 1000, steps: 100 };

/** Why a frame was left out. */
export function strayText({ names, count, time }: Frame, clockS: number): string {
  const whose = count === 0 ? "a frame" : count === 1 ? `"${names[0]}"` : `a frame with "${names[0]}"`;
  return `${whose} has the time ${time} s, while its player's clock is at ${clockS} s`;
}

/**
 * Tells one controller's stray times from a true restart of its clock. A frame that jumps is held back until the next
 * one shows which it was.
 */
export class StrayTimes {
  /** Frames of one time, which wait for that. */
  doubtful: Frame[] = [];
  /** The newest time of the frames that were let through. */
  clockS: number | undefined;
  private stepS = 0;
  private last: Pick<Frame, "run" | "sequence"> = {};

  constructor(private readonly onStray: (frame: Frame, clockS: number) => void) {}

  /** The frames that can be handed on now. */
  see(frame: Frame): Frame[] {
    const { clockS, last } = this;
    const { time, run, sequence } = frame;
    const isRenamed = run !== undefined && last.run !== undefined && run !== last.run;
    const isRenumbered = sequence === 0 && (last.sequence ?? 0) > 0;
    if (clockS === undefined || isRenamed || isRenumbered) return [...this.end(), ...this.accept([frame])];
    const doubtS = this.doubtful[0]?.time;
    // The new clock has moved on, and not back to where the old one was.
    if (doubtS !== undefined && time > doubtS && time < doubtS + LEAP_S && (doubtS > clockS || time < clockS))
      return this.accept([...this.doubtful.splice(0), frame]);
    const fits = time >= clockS - LATE_S && time <= clockS + Math.max(LONG.seconds, LONG.steps * this.stepS);
    if (time !== doubtS) for (const stray of this.doubtful.splice(0)) this.onStray(stray, clockS);
    if (fits) return this.accept([frame]);
    this.doubtful.push(frame);
    return [];
  }

  private accept(frames: Frame[]): Frame[] {
    for (const { time, run, sequence } of frames) {
      const stepS = time - (this.clockS ?? time);
      if (stepS > 0 && stepS < LEAP_S) this.stepS = stepS;
      if (this.clockS === undefined || stepS > 0 || stepS < -LATE_S) this.clockS = time;
      this.last = { run: run ?? this.last.run, sequence };
    }
    return frames;
  }

  /** No more will come on this clock. A long pause before the last frame is believed, and any other jump is not. */
  end(): Frame[] {
    const { clockS = 0 } = this;
    const frames = this.doubtful.splice(0);
    const isBelieved = frames.every(({ time }) => time > clockS && time < clockS + LEAP_S);
    if (!isBelieved) for (const stray of frames) this.onStray(stray, clockS);
    this.clockS = undefined;
    return isBelieved ? frames : [];
  }
}

/** So many of other controllers' frames wait behind one in doubt, which keeps the file's order. */
const MOST_WAITING = 500;

/** For a file of users' own updates. There the very first frame can be found stray too, since it can be held back. */
export async function* withoutStrayTimes(items: AsyncIterable<ReadItem>): AsyncIterable<ReadItem> {
  const faults = new Faults("frames");
  const controllers = new Map<string, { times: StrayTimes; first?: Frame }>();
  /** In the file's order, each with whether it has passed. */
  const waiting = new Map<Frame, boolean>();
  const onStray = (frame: Frame, clockS: number) => {
    waiting.delete(frame);
    faults.add(frame.controller, strayText(frame, clockS));
  };
  function* ready(): Generator<ReadItem> {
    for (const [frame, hasPassed] of waiting) {
      if (!hasPassed && waiting.size <= MOST_WAITING) return;
      waiting.delete(frame);
      if (hasPassed) yield { kind: "frame", frame };
    }
  }
  for await (const item of items) {
    if (item.kind !== "frame") {
      yield item;
      continue;
    }
    const { frame } = item;
    const known = controllers.get(frame.controller);
    const own = known ?? { times: new StrayTimes(onStray) };
    controllers.set(frame.controller, own);
    waiting.set(frame, false);
    const passed = own.times.see(frame);
    if (!known && (frame.time === 0 || frame.time > LEAP_S) && frame.run === undefined) own.first = passed.pop();
    const [next] = passed;
    if (own.first && next) {
      if (Math.abs(next.time - own.first.time) > LEAP_S) onStray(own.first, next.time);
      else passed.unshift(own.first);
      own.first = undefined;
    }
    for (const each of passed) waiting.set(each, true);
    if (waiting.size > MOST_WAITING) passFirstFrames();
    yield* ready();
  }
  passFirstFrames();
  for (const { times } of controllers.values()) for (const each of times.end()) waiting.set(each, true);
  yield* ready();
  yield* faults.warnings();

  function passFirstFrames(): void {
    for (const own of controllers.values()) {
      if (own.first) waiting.set(own.first, true);
      own.first = undefined;
    }
  }
}
