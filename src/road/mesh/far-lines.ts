import type { Point } from "../network.js";
import { distance, headingOf } from "../polyline.js";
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

function drawLine(builder: MeshBuilder, points: readonly Point[], halfWidth: number, rank: number): void {
  const outward = points.flatMap((point, i): Point[] => {
    const [before = point, after = point] = [points[i - 1], points[i + 1]];
    const left = unit(before.y - after.y, after.x - before.x, 0);
    return [left, { x: -left.x, y: -left.y, z: 0 }];
  });
  const halfM = halfWidth * WIDTH_SHARE;
  const corners = outward.map(({ x, y }, i) => {
    const at = points[i >> 1]!;
    return { x: at.x + x * halfM, y: at.y + y * halfM, z: at.z };
  });
  const indices = points.slice(1).flatMap((_, i) => [0, 1, 3, 0, 3, 2].map((corner) => 2 * i + corner));
  const { color } = rank === RANK.rail ? LANE_STYLES.ballast : LANE_STYLES.asphalt;
  builder.sheet(
    { kind: "far", color, layer: rank },
    corners,
    indices,
    (i) => outward[i]!,
    () => [halfM, 0],
  );
}

/** A line along each carriageway and track, which the page draws from afar, as wide and as dark as its rank asks. */
export function drawFarLines(builder: MeshBuilder, ways: readonly Carriageway[]): void {
  for (const { points, halfWidth, rank, next } of ways) {
    drawLine(builder, points, halfWidth, rank);
    const end = points.at(-1)!;
    for (const after of next) {
      const [start, second] = after.points as [Point, Point];
      const bend = headingOf(start, second) - headingOf(points.at(-2)!, end);
      const gapM = distance(end, start);
      if (gapM < 0.1 || gapM > LONGEST_JOINT_M || Math.cos(bend) < STRAIGHT_ON) continue;
      drawLine(builder, [end, start], Math.min(halfWidth, after.halfWidth), Math.max(rank, after.rank));
    }
  }
}
