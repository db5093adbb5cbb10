/** Guesses each vehicle's next number from its earlier ones, the same way at both ends. Only the residual is stored. */
export class Predictor {
  private readonly last: number[] = [];
  private readonly change: number[] = [];

  /** A number that `moves`, as a position does, is expected to go on as it did. Any other is expected to stay. */
  guess(index: number, moves: boolean): number {
    return index < this.last.length ? (this.last[index] || 0) + (moves ? this.change[index]! : 0) : 0;
  }

  learn(index: number, value: number): void {
    while (this.last.length <= index) {
      this.last.push(Number.NaN);
      this.change.push(0);
    }
    this.change[index] = value - this.last[index]! || 0;
    this.last[index] = value;
  }
}
