import type { Material, Point } from "../network.js";
import { distance, pointsOf } from "../polyline.js";
import { unit } from "../triangles.js";
import type { Style } from "./palette.js";
import type { Site } from "./site.js";

/** Beneath the roads, and above the ground's covers. */
const far = (color: number): Style => ({ kind: "far", color, layer: 6 });
const STYLES: Partial<Record<Material, Style>> = { asphalt: far(0x55565a), ballast: far(0x776e64) };
const HALF_WIDTH_M = 0.05;
/** Closer points add nothing that shows from afar. */
const LEAST_STEP_M = 12;

/** A thin line along each carriageway and track, which the page widens to a pixel or two when the road is less. */
export function drawFarLines({ network, builder }: Site): void {
  for (const lane of network.lanes) {
    const style = STYLES[lane.material];
    if (!style || lane.left !== undefined || lane.junction !== undefined) continue;
    const all = pointsOf(lane.points);
    const points = all.slice(0, 1);
    for (const point of all)
      if (point === all.at(-1) || distance(points.at(-1)!, point) > LEAST_STEP_M) points.push(point);
    if (distance(points[0]!, points[1] ?? points[0]!) === 0) continue;
    const outward = points.flatMap((point, i): Point[] => {
      const [before = point, after = point] = [points[i - 1], points[i + 1]];
      const left = unit(before.y - after.y, after.x - before.x, 0);
      return [left, { x: -left.x, y: -left.y, z: 0 }];
    });
    const corners = outward.map(({ x, y }, i) => {
      const at = points[i >> 1]!;
      return { x: at.x + x * HALF_WIDTH_M, y: at.y + y * HALF_WIDTH_M, z: at.z };
    });
    const indices = points.slice(1).flatMap((_, i) => [0, 1, 3, 0, 3, 2].map((corner) => 2 * i + corner));
    builder.sheet(style, corners, indices, (i) => outward[i]!);
  }
}
