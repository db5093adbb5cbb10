import type { Frame } from "../frame/index.js";

/** Counts one controller's distinct vehicles. */
export class VehicleCount {
  private readonly all = new Set<string>();
  private last: readonly string[] = [];

  get size(): number {
    return this.all.size;
  }

  see({ count, names }: Frame): void {
    const { last } = this;
    // Names keep their order from one frame to the next, so only those at an arrival or a departure need a look-up.
    for (let slot = 0, expected = 0; slot < count; slot++, expected++) {
      const name = names[slot]!;
      if (name === last[expected]) continue;
      if (name === last[expected + 1]) expected++;
      else if (name === last[expected - 1]) expected--;
      else this.all.add(name);
    }
    this.last = names.length === count ? names : names.slice(0, count);
  }
}
