/** Points with rising x, joined by straight lines, and level beyond its ends. */
export type Curve = readonly (readonly [number, number])[];

export function valueAt(curve: Curve, x: number): number {
  let at = 1;
  while (at < curve.length - 1 && curve[at]![0] < x) at++;
  const from = curve[at - 1]!;
  const to = curve[at]!;
  return from[1] + (to[1] - from[1]) * Math.max(0, Math.min(1, (x - from[0]) / (to[0] - from[0])));
}

export const peakOf = (curve: Curve) => curve.reduce((best, point) => (point[1] > best[1] ? point : best));
