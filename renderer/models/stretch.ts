import { MathUtils } from "three";

type Range = readonly [from: number, to: number];

/** At least this share of a model must be free to stretch, or all of it is stretched. */
const LEAST_FREE = 0.3;

/** Along one axis, spreads the stretch into a box over all of a model but some zones, which keep the wheels' scale. */
export class Stretch {
  private readonly zones: [number, number][] = [];

  constructor(
    private readonly extent: Range,
    zones: readonly Range[],
  ) {
    for (const zone of zones.toSorted((a, b) => a[0] - b[0])) {
      const [from, to] = [MathUtils.clamp(zone[0], ...extent), MathUtils.clamp(zone[1], ...extent)];
      const last = this.zones.at(-1);
      if (last && from <= last[1]) last[1] = Math.max(last[1], to);
      else this.zones.push([from, to]);
    }
    if (this.freeUpTo(extent[1]) < LEAST_FREE * (extent[1] - extent[0])) this.zones.length = 0;
  }

  /** Where the scale changes. */
  get knees(): number[] {
    return this.zones.flat();
  }

  /** The part of a coordinate that keeps the wheels' scale. It is zero at both ends, which so stay on the box. */
  unstretched(at: number): number {
    const [from, to] = this.extent;
    return at - MathUtils.lerp(from, to, this.freeUpTo(at) / this.freeUpTo(to));
  }

  private freeUpTo(at: number): number {
    return this.zones.reduce(
      (free, [from, to]) => free - MathUtils.clamp(at - from, 0, to - from),
      at - this.extent[0],
    );
  }
}
