/** Guesses each vehicle's next number from its earlier ones, the same way at both ends. Only the residual is stored. */
export class Predictor {
  /** For each index, its last number and its last change. NaN and 0 before its first. */
  private known = new Float64Array(0);

  /** A number that `moves`, as a position does, is expected to go on as it did. Any other is expected to stay. */
  guess(index: number, moves: boolean): number {
    const { known } = this;
    return 2 * index < known.length ? (known[2 * index] || 0) + (moves ? known[2 * index + 1]! : 0) : 0;
  }

  learn(index: number, value: number): void {
    if (2 * index >= this.known.length) this.makeRoom(index + 1 + (index >> 1));
    const { known } = this;
    known[2 * index + 1] = value - known[2 * index]! || 0;
    known[2 * index] = value;
  }

  /** Spares growing step by step. */
  makeRoom(indexes: number): this {
    const before = this.known;
    if (2 * indexes <= before.length) return this;
    this.known = new Float64Array(2 * Math.max(indexes, 16 + Math.ceil(0.625 * before.length)));
    this.known.set(before);
    for (let at = before.length; at < this.known.length; at += 2) this.known[at] = Number.NaN;
    return this;
  }
}
