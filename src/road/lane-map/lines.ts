import { groupBy } from "../group-by.js";
import type { Marking, Point } from "../network.js";
import { offset, polylineOf, withoutRepeats } from "../polyline.js";
import { keyOf } from "./strip.js";

export const YELLOW = 0xe8c547;

export interface PaintedLine {
  readonly points: readonly Point[];
  /** One, or two side by side: from left to right, looking along the points. */
  readonly strokes: readonly Omit<Marking, "points">[];
}

/** Joins lines end to end, whichever way each runs, as far as they go. Each result keeps its first line's direction. */
export function chained(lines: readonly (readonly Point[])[], mayReverse = true): Point[][] {
  const ends = lines.flatMap((line) => [line[0]!, line.at(-1)!].map((point) => ({ line, key: keyOf(point) })));
  const byEnd = groupBy(ends, ({ key }) => key);
  const unused = new Set(lines);
  const chains: Point[][] = [];
  for (const first of unused) {
    unused.delete(first);
    const chain = [...first];
    for (const isForward of [true, false]) {
      for (;;) {
        const key = keyOf(chain.at(-1)!);
        const runsOn = (line: readonly Point[]) => mayReverse || keyOf(line.at(isForward ? 0 : -1)!) === key;
        const line = byEnd.get(key)?.find((end) => unused.has(end.line) && runsOn(end.line))?.line;
        if (!line) break;
        unused.delete(line);
        for (const point of (keyOf(line[0]!) === key ? line : line.toReversed()).slice(1)) chain.push(point);
      }
      chain.reverse();
    }
    chains.push(chain);
  }
  return chains;
}

/** Maps cut their lines at each lane's end. They are joined again, so that dashes keep their rhythm. */
export function markingsOf(lines: readonly PaintedLine[]): Marking[] {
  return [...groupBy(lines, ({ strokes }) => JSON.stringify(strokes)).values()].flatMap((alike) => {
    const { strokes } = alike[0]!;
    const isSymmetric = JSON.stringify(strokes) === JSON.stringify(strokes.toReversed());
    return chained(
      alike.map(({ points }) => points),
      isSymmetric,
    ).flatMap((chain) => {
      const line = polylineOf(withoutRepeats(chain));
      return strokes.map((stroke, i) => ({
        ...stroke,
        points: offset(line, (strokes.length - 1 - 2 * i) * stroke.width),
      }));
    });
  });
}
