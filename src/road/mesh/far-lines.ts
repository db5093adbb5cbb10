import type { Point, Polyline } from "../network.js";
import { distance, headingOf, pointCount, pointOf, polylineOf } from "../polyline.js";
import { RANK } from "../rank.js";
import { unit } from "../triangles.js";
import type { MeshBuilder } from "./builder.js";
import type { Carriageway } from "./carriageways.js";
import { LANE_STYLES } from "./palette.js";

/** A line goes on through a junction only this far, in metres, and where it bends by less than this cosine. */
const LONGEST_JOINT_M = 60;
const STRAIGHT_ON = 0.6;
/** An OpenDRIVE lane's `width` is its greatest, and a line must not be wider than its road. */
const WIDTH_SHARE = 0.85;

function drawLine(builder: MeshBuilder, line: Polyline, halfWidth: number, rank: number): void {
  const [last, halfM] = [pointCount(line) - 1, halfWidth * WIDTH_SHARE];
  const [outward, corners, indices]: [Point[], Point[], number[]] = [[], [], []];
  for (let i = 0; i <= last; i++) {
    const { x, y, z } = pointOf(line, i);
    const before = pointOf(line, Math.max(0, i - 1));
    const after = pointOf(line, Math.min(last, i + 1));
    const left = unit(before.y - after.y, after.x - before.x, 0);
    outward.push(left, { x: -left.x, y: -left.y, z: 0 });
    corners.push(
      { x: x + left.x * halfM, y: y + left.y * halfM, z },
      { x: x - left.x * halfM, y: y - left.y * halfM, z },
    );
    if (i < last) indices.push(2 * i, 2 * i + 1, 2 * i + 3, 2 * i, 2 * i + 3, 2 * i + 2);
  }
  const { color } = rank === RANK.rail ? LANE_STYLES.ballast : LANE_STYLES.asphalt;
  const uv = [halfM, 0];
  builder.sheet(
    { kind: "far", color, layer: rank },
    corners,
    indices,
    (i) => outward[i]!,
    () => uv,
  );
}

/** A line along each carriageway and track, which the page draws from afar, as wide and as dark as its rank asks. */
export function drawFarLines(builder: MeshBuilder, ways: readonly Carriageway[]): void {
  for (const { points, halfWidth, rank, next } of ways) {
    drawLine(builder, points, halfWidth, rank);
    const [lastButOne, end] = [pointOf(points, pointCount(points) - 2), pointOf(points, pointCount(points) - 1)];
    for (const after of next) {
      const [start, second] = [pointOf(after.points, 0), pointOf(after.points, 1)];
      const bend = headingOf(start, second) - headingOf(lastButOne, end);
      const gapM = distance(end, start);
      if (gapM < 0.1 || gapM > LONGEST_JOINT_M || Math.cos(bend) < STRAIGHT_ON) continue;
      drawLine(builder, polylineOf([end, start]), Math.min(halfWidth, after.halfWidth), Math.max(rank, after.rank));
    }
  }
}
