import type { Frame, ReadItem } from "../frame/index.js";
import { Faults } from "../text/index.js";
import { LATE_S, LEAP_S } from "./clocks.js";

/** A step forward is in doubt if it is longer than this many seconds, and than so many of the player's last steps. */
const LONG = { seconds: 1000, steps: 100 };
/** A step forward of so many of its last steps is believed, unless the next frame is back on the old clock. */
const UNUSUAL_STEPS = 3;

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
  /** Frames of one time, which are strays unless the next frame bears them out. */
  doubtful: Frame[] = [];
  /** The newest time of the frames that were let through. */
  clockS: number | undefined;
  /** Frames of one time after an unusually long step. They pass unless the next frame contradicts them. */
  private unusual: Frame[] = [];
  /** The very first frames, if their time is zero or a Unix time. They pass unless the clock is then years away. */
  private first: Frame[] = [];
  private hasBegun = false;
  private stepS = 0;
  private last: Pick<Frame, "run" | "sequence"> = {};

  constructor(private readonly onStray: (frame: Frame, clockS: number) => void) {}

  /** The frames that can be handed on now. */
  see(frame: Frame): Frame[] {
    const passed = [...this.settleUnusual(frame), ...this.judge(frame)];
    const isSuspect = !this.hasBegun && isUnnumbered(frame) && (frame.time === 0 || frame.time > LEAP_S);
    const [firstS, nextS] = [this.first[0]?.time, passed[0]?.time];
    this.hasBegun = true;
    if (isSuspect || firstS === nextS) this.first.push(...passed.splice(0));
    else if (firstS !== undefined && nextS !== undefined) {
      const first = this.first.splice(0);
      if (Math.abs(nextS - firstS) <= LEAP_S) return [...first, ...passed];
      for (const stray of first) this.onStray(stray, nextS);
    }
    return passed;
  }

  private settleUnusual({ time }: Frame): Frame[] {
    const [unusualS, { clockS = 0 }] = [this.unusual[0]?.time, this];
    if (unusualS === undefined || time === unusualS) return [];
    const frames = this.unusual.splice(0);
    if (time <= clockS || time >= unusualS - LATE_S) return this.accept(frames);
    for (const stray of frames) this.onStray(stray, clockS);
    return [];
  }

  private judge(frame: Frame): Frame[] {
    const { clockS, last, stepS } = this;
    const { time, run, sequence } = frame;
    const isRenamed = run !== undefined && last.run !== undefined && run !== last.run;
    const isRenumbered = sequence === 0 && (last.sequence ?? 0) > 0;
    if (clockS === undefined || isRenamed || isRenumbered) return [...this.endClock(), ...this.accept([frame])];
    const doubtS = this.doubtful[0]?.time;
    // The new clock has moved on, and not back to where the old one was.
    if (doubtS !== undefined && time > doubtS && time < doubtS + LEAP_S && (doubtS > clockS || time < clockS))
      return this.accept([...this.doubtful.splice(0), frame]);
    if (time !== doubtS) for (const stray of this.doubtful.splice(0)) this.onStray(stray, clockS);
    const fits = time >= clockS - LATE_S && time <= clockS + Math.max(LONG.seconds, LONG.steps * stepS);
    const isUnusual = stepS > 0 && isUnnumbered(frame) && time > clockS + LATE_S + UNUSUAL_STEPS * stepS;
    if (fits && !isUnusual) return this.accept([frame]);
    (fits ? this.unusual : this.doubtful).push(frame);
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

  /** Whether this frame is held back, and will pass if no other comes. */
  isLikely(frame: Frame): boolean {
    return this.first.includes(frame) || this.unusual.includes(frame);
  }

  /** Lets those pass, when the next frame takes too long. */
  release(): Frame[] {
    return [...this.first.splice(0), ...this.accept(this.unusual.splice(0))];
  }

  /** No more frames will come on this clock. */
  end(): Frame[] {
    return [...this.release(), ...this.endClock()];
  }

  /** A long pause before the last frame is believed, and any other jump is not. */
  private endClock(): Frame[] {
    const { clockS = 0 } = this;
    const frames = this.doubtful.splice(0);
    const isBelieved = frames.every(({ time }) => time > clockS && time < clockS + LEAP_S);
    if (!isBelieved) for (const stray of frames) this.onStray(stray, clockS);
    this.clockS = undefined;
    return isBelieved ? frames : [];
  }
}

/** A player that names or numbers its frames has a clock to be trusted. */
const isUnnumbered = ({ run, sequence }: Frame) => run === undefined && sequence === undefined;

/** So many of other controllers' frames wait behind one that is held back, which keeps the file's order. */
const MOST_WAITING = 500;

/** For a file of users' own updates. */
export async function* withoutStrayTimes(items: AsyncIterable<ReadItem>): AsyncIterable<ReadItem> {
  const faults = new Faults("frames");
  const controllers = new Map<string, StrayTimes>();
  /** In the file's order, each with whether it has passed. */
  const waiting = new Map<Frame, boolean>();
  const onStray = (frame: Frame, clockS: number) => {
    waiting.delete(frame);
    faults.add(frame.controller, strayText(frame, clockS));
  };
  function* pass(frames: Frame[]): Generator<ReadItem> {
    for (const frame of frames) waiting.set(frame, true);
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
    const times = controllers.get(frame.controller) ?? new StrayTimes(onStray);
    controllers.set(frame.controller, times);
    waiting.set(frame, false);
    const passed = times.see(frame);
    if (waiting.size > MOST_WAITING) for (const other of controllers.values()) passed.push(...other.release());
    yield* pass(passed);
  }
  yield* pass([...controllers.values()].flatMap((times) => times.end()));
  yield* faults.warnings();
}
