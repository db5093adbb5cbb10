import { Box3, Vector3 } from "three";
import type { Scene } from "../../src/protocol/index.js";
import type { Point } from "./view.js";

/** The points that a picture of a road must hold. Its box's corners are mostly empty, so they are trimmed. */
export function outlineOfRoad(bounds: Box3, trimmed: boolean): Point[] {
  const centre = bounds.getCenter(new Vector3());
  const half = bounds.getSize(new Vector3()).multiplyScalar(0.5).addScalar(5);
  const cut = trimmed ? 0.6 : 1;
  return [-1, 1].flatMap((east) =>
    [-1, 1].flatMap((north): Point[] => [
      [centre.x + east * half.x, centre.y + north * half.y * cut, centre.z],
      [centre.x + east * half.x * cut, centre.y + north * half.y, centre.z],
    ]),
  );
}

/** The corners of the ground that the vehicles stand on, with room round each. There must be one at least. */
export function outlineOfVehicles(scene: Scene): Point[] {
  const bounds = new Box3();
  const point = new Vector3();
  let roomM = 0;
  for (let slot = 0; slot < scene.count; slot++) {
    bounds.expandByPoint(point.set(scene.x[slot]!, scene.y[slot]!, scene.z[slot]!));
    const { length, height } = scene.descriptions[slot]!.boundingBox;
    roomM = Math.max(roomM, 2 + length * 0.7, height * 1.5);
  }
  const { min, max } = bounds.expandByVector(point.set(roomM, roomM, 0));
  return [min.x, max.x].flatMap((x) => [min.y, max.y].flatMap((y) => [min.z, max.z].map((z): Point => [x, y, z])));
}
