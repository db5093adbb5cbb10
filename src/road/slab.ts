import type { Polyline } from "./network.js";

/** In numbers. */
const SLAB_LENGTH = { first: 2 ** 10, most: 2 ** 17 };

/** Keeps lines as views of a few large buffers. A buffer for each would cost more than its points, in time and memory. */
export class Slab {
  private numbers = new Float64Array(SLAB_LENGTH.first);
  private buffer = this.numbers.buffer;
  private used = 0;

  /** A copy of the first `length` numbers. */
  keep(line: Polyline, length: number): Polyline {
    if (this.used + length > this.numbers.length) {
      this.numbers = new Float64Array(Math.max(length, Math.min(2 * this.numbers.length, SLAB_LENGTH.most)));
      this.buffer = this.numbers.buffer;
      this.used = 0;
    }
    const { numbers, used } = this;
    for (let at = 0; at < length; at++) numbers[used + at] = line[at]!;
    this.used += length;
    return new Float64Array(this.buffer, used * Float64Array.BYTES_PER_ELEMENT, length);
  }
}
