import { appendSlot, createFrame, type Frame } from "../frame/index.js";
import { type Episode, samplesAt } from "../timeline/index.js";

/** SUMO takes a vehicle off the road while it teleports. One that stays away for longer has left. */
const LONGEST_ABSENCE_S = 60;
const BREATH_UPDATES = 500_000;

/** One vehicle's samples from a time on, as its player gave them. It is read on as the run grows. */
export class VehicleTrack {
  /** A slot for each sample. */
  readonly samples: Frame;
  /** On the episode's own clock. */
  readonly times: number[] = [];
  /** Whether it was missing from a frame after its last sample. */
  isAbsent = false;
  private readUntil = Number.POSITIVE_INFINITY;
  private slot = 0;

  /** It has no samples if the vehicle is not there at that time. */
  constructor(
    readonly episode: Episode,
    readonly name: string,
    time: number,
  ) {
    this.samples = createFrame(episode.clock.controller, time, false);
    samplesAt(episode, time, (from, slot) => {
      if (from.names[slot] !== name) return;
      this.add(from, slot);
      this.readUntil = from.time;
    });
  }

  private add(frame: Frame, slot: number): void {
    appendSlot(frame, slot, this.samples);
    this.times.push(frame.time);
    [this.slot, this.isAbsent] = [slot, false];
  }

  private get hasLeft(): boolean {
    return this.isAbsent && this.readUntil > this.times.at(-1)! + LONGEST_ABSENCE_S;
  }

  async readOn(breathe: () => Promise<void>): Promise<void> {
    const { episode, name } = this;
    for (const { end } = episode; this.readUntil < end && !this.hasLeft; await breathe()) {
      let budget = BREATH_UPDATES;
      for (const frame of episode.framesAfter(this.readUntil)) {
        const slot = frame.names[this.slot] === name ? this.slot : frame.names.indexOf(name);
        if (slot >= 0 && slot < frame.count) this.add(frame, slot);
        else this.isAbsent ||= frame.complete;
        this.isAbsent ||= frame.removed.includes(name);
        this.readUntil = frame.time;
        budget -= frame.count + 20;
        if (budget < 0 || this.hasLeft) break;
      }
      if (budget >= 0) return;
    }
  }
}
