import { decodeGroundTruth, type EntityTypes, type GroundTruth, OsiFrames } from "../../formats/index.js";
import { type Frame, InputError } from "../../frame/index.js";
import { DatagramJoiner } from "./datagrams.js";

/** A clock that goes back by more than this is a new run. Less is a message that came late. */
const LATE_S = 1;
const SAME_STEP_S = 2e-6;
/** After this many equal steps, esmini is taken to run with a fixed one. */
const STEADY_STEPS = 3;
/** In real time, an idle esmini takes steps of this length or less, all equal until it is delayed. */
const IDLE_STEP_S = 0.01;
/** A run that is this far ahead of the clock has a fixed step. */
const AHEAD_S = 2;

export interface OsiStreamOptions {
  controller: string;
  types?: EntityTypes;
  /** Called with each message that describes the road: a run's first. */
  onLanes(truth: GroundTruth): void;
  onDrop(frames: number, cause: string): void;
  notify(message: string): void;
}

/** Makes frames of esmini's datagrams, numbered so that each dropped one leaves a gap in `sequence`. */
export class OsiStream {
  private readonly joiner = new DatagramJoiner((cause) => this.drop(1, cause));
  private readonly notified = new Set<string>();
  private frames: OsiFrames;
  private runs = 0;
  private sequence = 0;
  private newest: number | undefined;
  private step = { lengthS: 0, repeats: 0, changes: 0 };
  private start = { timeS: 0, atMs: 0 };
  private droppedSinceFrame = 0;
  /** The stretch of time whose missing steps were last counted. */
  private gap = { from: 0, to: 0 };

  constructor(private readonly options: OsiStreamOptions) {
    this.frames = this.newFrames();
  }

  private newFrames(): OsiFrames {
    return new OsiFrames(this.options.controller, this.options.types, (cause) => this.notifyOnce(`OSI: ${cause}`));
  }

  private notifyOnce(message: string): void {
    if (this.notified.size < 10 && !this.notified.has(message)) this.options.notify(message);
    if (this.notified.size < 10) this.notified.add(message);
  }

  private drop(frames: number, cause: string): undefined {
    this.droppedSinceFrame += frames;
    this.sequence += frames;
    this.options.onDrop(frames, cause);
  }

  add(datagram: Uint8Array): Frame | undefined {
    const message = this.joiner.add(datagram);
    if (message === false)
      this.notifyOnce("datagrams that are not esmini's OSI arrive at the UDP port, and are ignored");
    if (!message) return undefined;
    try {
      return this.frameOf(decodeGroundTruth(message));
    } catch (error) {
      if (!(error instanceof InputError)) throw error;
      return this.drop(1, `a message was bad: ${error.message}`);
    }
  }

  private frameOf(truth: GroundTruth): Frame | undefined {
    let frame = this.frames.frameOf(truth);
    const { time } = frame;
    if (
      this.newest !== undefined &&
      time < this.newest &&
      (time < this.newest - LATE_S || (time === 0 && truth.version))
    ) {
      this.runs++;
      this.newest = undefined;
      this.frames = this.newFrames();
      frame = this.frames.frameOf(truth);
    }
    if (truth.laneBoundaries.length > 0) this.options.onLanes(truth);
    if (this.newest !== undefined && time <= this.newest) {
      const isCounted = time === this.newest || (time > this.gap.from && time < this.gap.to);
      return isCounted ? undefined : this.drop(1, "a datagram came out of order");
    }
    if (this.newest !== undefined) this.countMissedSteps(this.newest, time);
    else {
      this.step = { lengthS: 0, repeats: 0, changes: 0 };
      this.start = { timeS: time, atMs: performance.now() };
    }
    this.newest = time;
    this.droppedSinceFrame = 0;
    return Object.assign(frame, { run: String(this.runs), sequence: this.sequence++ });
  }

  /**
   * Most messages are a single datagram, and carry no number. Their loss shows only as a gap between fixed steps. Where
   * esmini runs in real time, such a gap is one long step, and nothing was lost.
   */
  private countMissedSteps(from: number, to: number): void {
    const { lengthS, repeats, changes } = this.step;
    const steps = Math.round((to - from) / lengthS);
    const isWholeSteps = steps >= 1 && Math.abs(to - from - steps * lengthS) < SAME_STEP_S * steps;
    const isAhead = to - this.start.timeS > (performance.now() - this.start.atMs) / 1000 + AHEAD_S;
    // The first step counts as a change, and may itself have spanned a gap.
    const isFixed = isAhead || (changes <= 2 && lengthS > IDLE_STEP_S + SAME_STEP_S);
    if (isWholeSteps && steps === 1) this.step.repeats++;
    else if (isWholeSteps && isFixed && repeats >= STEADY_STEPS && from !== this.gap.to) {
      this.gap = { from, to };
      if (steps - 1 > this.droppedSinceFrame)
        this.drop(steps - 1 - this.droppedSinceFrame, "a datagram was lost or came out of order");
    } else this.step = { lengthS: to - from, repeats: 1, changes: changes + 1 };
  }
}
