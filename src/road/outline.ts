/** x, y and z in road coordinates. */
export type Spot = [x: number, y: number, z: number];

const DIRECTIONS = 24;

/**
 * The corners of a convex outline around the spots, `marginM` further out. In each direction the furthest `trimmed`
 * share of them is left out, and a spot that is left out in one direction counts in none.
 */
export function outlineOfSpots(spots: readonly Spot[], marginM: number, trimmed = 0): Spot[] {
  const directions = Array.from({ length: DIRECTIONS }, (_, index) => {
    const [east, north] = [Math.cos((2 * Math.PI * index) / DIRECTIONS), Math.sin((2 * Math.PI * index) / DIRECTIONS)];
    const reach = (spot: Spot) => spot[0] * east + spot[1] * north;
    const skipped = Math.floor(spots.length * trimmed);
    const limit = skipped
      ? Float64Array.from(spots, reach)
          .sort()
          .at(-1 - skipped)!
      : Number.POSITIVE_INFINITY;
    return { east, north, reach, limit };
  });
  const inner = spots.filter((spot) => directions.every(({ reach, limit }) => reach(spot) <= limit));
  const kept = inner.length > 0 ? inner : spots;
  return (kept.length > 0 ? directions : []).map(({ east, north, reach }) => {
    const [x, y, z] = kept.reduce((best, spot) => (reach(spot) > reach(best) ? spot : best));
    return [x + east * marginM, y + north * marginM, z];
  });
}
