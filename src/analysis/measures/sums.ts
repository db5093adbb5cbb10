/** What is added up for each lane, in seconds, metres and vehicles. */
export enum Sum {
  /** While any part of a vehicle is on the edge. */
  seconds = 0,
  metres = 1,
  /** Driven with the front on the edge. */
  frontMetres = 2,
  waiting = 3,
  entered = 4,
  departed = 5,
  /** Against the lane's speed limit. */
  lostSeconds = 6,
  COUNT = 7,
}

/** The sums of one span of time, for the lanes that had a vehicle. */
export interface Interval {
  /** On the episode's own clock. `end` is exclusive. */
  begin: number;
  end: number;
  lanes: Int32Array;
  /** `Sum.COUNT` for each of `lanes`. */
  sums: Float64Array | Float32Array;
}

/** Sums for every lane of a network, of which only those that were touched are handed on. */
export class LaneSums {
  readonly values: Float64Array;
  private readonly isTouched: Uint8Array;
  private touched: number[] = [];

  constructor(laneCount: number) {
    this.values = new Float64Array(laneCount * Sum.COUNT);
    this.isTouched = new Uint8Array(laneCount);
  }

  /** Where the lane's sums begin in `values`. */
  at(lane: number): number {
    if (!this.isTouched[lane]) this.touched.push(lane);
    this.isTouched[lane] = 1;
    return lane * Sum.COUNT;
  }

  add({ lanes, sums }: Interval, share = 1): void {
    for (let index = 0; index < lanes.length; index++) {
      const at = this.at(lanes[index]!);
      for (let sum = 0; sum < Sum.COUNT; sum++) this.values[at + sum]! += share * sums[index * Sum.COUNT + sum]!;
    }
  }

  toInterval(begin: number, end: number): Interval {
    const lanes = Int32Array.from(this.touched).sort();
    const sums = new Float64Array(lanes.length * Sum.COUNT);
    for (const [index, lane] of lanes.entries())
      sums.set(this.values.subarray(lane * Sum.COUNT, (lane + 1) * Sum.COUNT), index * Sum.COUNT);
    return { begin, end, lanes, sums };
  }

  clear(): void {
    for (const lane of this.touched) {
      this.values.fill(0, lane * Sum.COUNT, (lane + 1) * Sum.COUNT);
      this.isTouched[lane] = 0;
    }
    this.touched = [];
  }
}
