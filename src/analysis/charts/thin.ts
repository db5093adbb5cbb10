/** The first index whose time is at least this. */
export function indexFrom(times: readonly number[], time: number): number {
  let [low, high] = [0, times.length];
  while (low < high) {
    const middle = (low + high) >> 1;
    if (times[middle]! < time) low = middle + 1;
    else high = middle;
  }
  return low;
}

export interface Thinning {
  /** The part of the x axis that is shown. */
  from: number;
  to: number;
  /** How far the thinned line may lie above or below the whole one. */
  tolerance: number;
  /** Whether the piece that ends at this point has another colour than the next, which counts only after `leastStep` of x. */
  changesColor?(index: number): boolean;
  leastStep?: number;
}

/**
 * The indexes of the points of a line that show it, with one beyond each end of the axis. `x` must
 * rise. It keeps the range of slopes from the last kept point that pass near all points since, so it takes one pass.
 */
export function thinned(x: readonly number[], y: readonly number[], thinning: Thinning): number[] {
  const { from, to, tolerance, changesColor, leastStep = 0 } = thinning;
  const count = x.length;
  if (count === 0 || x[0]! > to || x[count - 1]! < from) return [];
  const [first, last] = [Math.max(0, indexFrom(x, from) - 1), Math.min(count - 1, indexFrom(x, to))];
  const kept = [first];
  let [anchor, lowest, highest] = [first, Number.NEGATIVE_INFINITY, Number.POSITIVE_INFINITY];
  for (let at = first + 1; at < last; at++) {
    const [run, rise] = [x[at]! - x[anchor]!, y[at]! - y[anchor]!];
    lowest = Math.max(lowest, (rise - tolerance) / run);
    highest = Math.min(highest, (rise + tolerance) / run);
    const next = (y[at + 1]! - y[anchor]!) / (x[at + 1]! - x[anchor]!);
    if (next >= lowest && next <= highest && !(run >= leastStep && changesColor?.(at))) continue;
    kept.push(at);
    [anchor, lowest, highest] = [at, Number.NEGATIVE_INFINITY, Number.POSITIVE_INFINITY];
  }
  return last > first ? [...kept, last] : kept;
}
