import { FLAG, type Frame, isJump } from "../../frame/index.js";
import type { Edges } from "../../road/index.js";
import { type LaneSums, Sum } from "./sums.js";
import { HALTING } from "./traffic.js";

/** What changes while a vehicle drives along one lane. x and y are its front's. */
interface State {
  lane: number;
  position: number;
  time: number;
  x: number;
  y: number;
  speed: number;
  stepS: number;
}

enum At {
  LANE = 0,
  /** Metres from the edge's start. */
  FRONT = 1,
  TIME = 2,
  X = 3,
  Y = 4,
  SPEED = 5,
  STEP = 6,
  COUNT = 7,
}

/**
 * Adds up the steps that a vehicle of SUMO makes within one lane and one interval, as `TrafficFold` would. These are
 * nearly all steps, and from one flat array they take far less time.
 */
export class Cruising {
  /** The end of the latest step. */
  reached = Number.NEGATIVE_INFINITY;
  private values = new Float64Array(64 * At.COUNT);
  private used = 0;
  private readonly free: number[] = [];
  /** By lane. */
  private readonly edgeLengths: Float64Array;
  private readonly limits: Float64Array;
  private now!: {
    frame: Frame;
    positions: Float64Array;
    waits: Float64Array | undefined;
    sums: LaneSums;
    intervalEnd: number;
  };

  constructor(private readonly edges: Edges) {
    this.edgeLengths = Float64Array.from(edges.ofLane, (edge) => edges.all[edge]?.length ?? 0);
    this.limits = Float64Array.from(edges.network.lanes, ({ speedLimit }) => speedLimit ?? 0);
  }

  begin(
    frame: Frame,
    positions: Float64Array,
    waits: Float64Array | undefined,
    sums: LaneSums,
    intervalEnd: number,
  ): void {
    this.now = { frame, positions, waits, sums, intervalEnd };
  }

  /** Gives its place. */
  add({ lane, time, x, y, speed, stepS }: State, front: number): number {
    const at = this.free.pop() ?? At.COUNT * this.used++;
    if (at === this.values.length) {
      const before = this.values;
      this.values = new Float64Array(2 * at);
      this.values.set(before);
    }
    this.values.set([lane, front, time, x, y, speed, stepS], at);
    return at;
  }

  /** Brings `state` up to date, and gives its front. */
  remove(at: number, state: State): number {
    const { values } = this;
    state.position = values[at + At.FRONT]! - this.edges.startOfLane[state.lane]!;
    state.time = values[at + At.TIME]!;
    state.x = values[at + At.X]!;
    state.y = values[at + At.Y]!;
    state.speed = values[at + At.SPEED]!;
    state.stepS = values[at + At.STEP]!;
    this.free.push(at);
    return values[at + At.FRONT]!;
  }

  timeOf(at: number): number {
    return this.values[at + At.TIME]!;
  }

  /** False, with nothing done, if the step to this slot is not such a one. */
  drive(at: number, slot: number, callsAtStops: boolean): boolean {
    const { values } = this;
    const { frame, positions, waits, sums, intervalEnd } = this.now;
    const lane = values[at + At.LANE]! | 0;
    const front = this.edges.startOfLane[lane]! + positions[slot]!;
    const metres = front - values[at + At.FRONT]!;
    const stepS = frame.time - values[at + At.TIME]!;
    const speed = Math.abs(frame.speed[slot]!);
    const chord = Math.sqrt((frame.x[slot]! - values[at + At.X]!) ** 2 + (frame.y[slot]! - values[at + At.Y]!) ** 2);
    const isWithin = metres >= 0 && front <= this.edgeLengths[lane]! && stepS > 0 && frame.time + stepS <= intervalEnd;
    // One that has moved to a stand may have parked, and a bus that stands may be at a stop.
    const isPlain =
      speed >= HALTING || (speed >= 0 && (speed > 0 || chord === 0) && (waits !== undefined || !callsAtStops));
    if (
      !isWithin ||
      !isPlain ||
      frame.flags[slot]! & FLAG.teleported ||
      isJump(chord, values[at + At.SPEED]!, speed, stepS)
    )
      return false;
    values[at + At.FRONT] = front;
    values[at + At.TIME] = frame.time;
    values[at + At.X] = frame.x[slot]!;
    values[at + At.Y] = frame.y[slot]!;
    values[at + At.SPEED] = speed;
    values[at + At.STEP] = stepS;
    if (frame.time + stepS > this.reached) this.reached = frame.time + stepS;
    const to = sums.at(lane);
    const limit = this.limits[lane]!;
    sums.values[to + Sum.seconds]! += stepS;
    sums.values[to + Sum.metres]! += metres;
    sums.values[to + Sum.frontMetres]! += metres;
    if (speed < HALTING && waits?.[slot] !== 0) sums.values[to + Sum.waiting]! += stepS;
    if (limit) sums.values[to + Sum.lostSeconds]! += Math.max(0, stepS - metres / limit);
    return true;
  }
}
