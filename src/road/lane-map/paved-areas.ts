import type { Lane, PavedArea, Point, Polyline } from "../network.js";
import {
  areaOf,
  between,
  bordersOf,
  boundsOf,
  distance,
  polylineOf,
  rectangle,
  ringOf,
  subdivided,
  withoutRepeats,
} from "../polyline.js";
import { BoxIndex, boxOf, clip, trianglesOf } from "../triangles.js";

// All in metres.
const LEVEL = 0.03;
const SMALLEST_CELL = 4;
const MOST_CELLS_ACROSS = 150;
const SAMPLE_STEP = 2;
/** An area lies this far under the lanes around it, or it would cut through their paint. */
const DROP = 0.04;
/** Heights that differ by more are of two levels of road. */
const OTHER_LEVEL = 2.5;
const SAMPLES = 6;

/** The height of the road at any point, from the nearest of these. Under a bridge, it is that of the lower road. */
function heightField(lines: readonly Polyline[]): (at: Point) => number {
  const samples = lines.flatMap((line) => subdivided(line, SAMPLE_STEP));
  const index = new BoxIndex(samples, ({ x, y }) => [x, y, x, y]);
  return (at) => {
    const near = index.nearest(at.x, at.y, SAMPLES);
    const lowest = Math.min(...near.map(({ z }) => z));
    let [sum, weights] = [0, 0];
    for (const sample of near.filter(({ z }) => z - lowest < OTHER_LEVEL)) {
      const weight = 1 / (0.25 + distance(sample, at) ** 2);
      [sum, weights] = [sum + weight * sample.z, weights + weight];
    }
    return sum / weights;
  };
}

/**
 * An outline says nothing of the heights inside it, and may hold a whole hill. So unless the map is level, each area is
 * cut into small pieces that follow the lanes.
 */
export function followingLanes(areas: readonly PavedArea[], lanes: readonly Lane[]): PavedArea[] {
  const lines = [...lanes.flatMap((lane) => Object.values(bordersOf(lane))), ...areas.map(({ outline }) => outline)];
  const { minZ, maxZ } = boundsOf(lines);
  if (areas.length === 0 || maxZ - minZ < LEVEL) return [...areas];
  const heightAt = heightField(lines);
  return areas.flatMap(({ outline, material }) => {
    const ring = ringOf(outline);
    if (ring.length < 3) return [];
    const [minX, minY, maxX, maxY] = boxOf(ring);
    const cell = Math.max(SMALLEST_CELL, Math.max(maxX - minX, maxY - minY) / MOST_CELLS_ACROSS);
    const triangles = new BoxIndex(trianglesOf(ring), boxOf);
    const pieces: (readonly Point[])[] = [];
    for (let x = minX + cell / 2; x < maxX + cell / 2; x += cell) {
      for (let y = minY + cell / 2; y < maxY + cell / 2; y += cell) {
        const square = rectangle({ x, y, z: 0, heading: 0 }, cell, cell);
        const parts = triangles.near(x, y, cell / 2).map((triangle) => withoutRepeats(clip(triangle, square)));
        const covered = parts.reduce((sum, part) => sum + Math.abs(areaOf(part)), 0);
        const [a, b, c, d] = square.map((corner) => ({ ...corner, z: heightAt(corner) - DROP })) as [
          Point,
          Point,
          Point,
          Point,
        ];
        if (covered > cell ** 2 - 1e-4) pieces.push([a, b, c, d]);
        else {
          // Bilinear in the cell, so that pieces meet along its sides without a crack.
          const onCell = (at: Point) => {
            const [east, north] = [(at.x - a.x) / cell, (at.y - a.y) / cell];
            return { ...at, z: between(between(a, b, east), between(d, c, east), north).z };
          };
          for (const part of parts) if (Math.abs(areaOf(part)) > 1e-6) pieces.push(part.map(onCell));
        }
      }
    }
    return pieces.map((piece) => ({ outline: polylineOf(piece), material }));
  });
}
