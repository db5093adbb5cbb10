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

/** For a file of hand-made updates. There the very first frame can be found stray too, since it can be held back. */
export async function* withoutStrayTimes(items: AsyncIterable<ReadItem>): AsyncIterable<ReadItem> {
  const faults = new Faults("frames");
  const onStray = (frame: Frame, clockS: number) => faults.add(frame.controller, strayText(frame, clockS));
  const controllers = new Map<string, { times: StrayTimes; first?: Frame; hasBegun?: true }>();
  const itemsOf = (frames: Frame[]) => frames.map((frame) => ({ kind: "frame", frame }) as const);
  for await (const item of items) {
    if (item.kind !== "frame") {
      yield item;
      continue;
    }
    const { frame } = item;
    const own = controllers.get(frame.controller) ?? { times: new StrayTimes(onStray) };
    controllers.set(frame.controller, own);
    const passed = own.times.see(frame);
    if (!own.hasBegun && (frame.time === 0 || frame.time > LEAP_S) && frame.run === undefined) own.first = passed.pop();
    own.hasBegun = true;
    const [next] = passed;
    if (own.first && next) {
      if (Math.abs(next.time - own.first.time) > LEAP_S) onStray(own.first, next.time);
      else passed.unshift(own.first);
      own.first = undefined;
    }
    yield* itemsOf(passed);
  }
  for (const { times, first } of controllers.values()) yield* itemsOf([...(first ? [first] : []), ...times.end()]);
  yield* faults.warnings();
}
