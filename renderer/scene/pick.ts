import { Box3, Euler, Matrix4, Plane, type Ray, Vector3 } from "three";
import type { Scene } from "../../src/frame/index.js";
import type { SignalHead } from "../../src/road/index.js";
import type { Point } from "../cameras/index.js";

/** Beside a vehicle that looks longer than so many tolerances, a click means the road. */
const SMALL = 3;

/**
 * The key of the first vehicle whose box the ray meets, or else of the small one that it passes closest, within
 * `toleranceRad`. The ray is in road coordinates.
 */
export function pickVehicle(
  scene: Scene,
  ray: Ray,
  toleranceRad: number,
  isHidden?: (slot: number) => boolean,
): string | undefined {
  const point = new Vector3();
  const hit = { slot: -1, distance: Number.POSITIVE_INFINITY };
  const miss = { slot: -1, angle: toleranceRad };
  for (let slot = 0; slot < scene.count; slot++) {
    if (isHidden?.(slot)) continue;
    const { length, width, height } = scene.descriptions[slot]!.boundingBox;
    point.set(scene.x[slot]!, scene.y[slot]!, scene.z[slot]!);
    const distance = point.distanceTo(ray.origin);
    if (ray.distanceToPoint(point) > length + width + height + distance * toleranceRad) continue;
    const attitude = new Euler(scene.roll[slot], scene.pitch[slot], scene.heading[slot], "ZYX");
    const local = ray.clone().applyMatrix4(new Matrix4().makeRotationFromEuler(attitude).setPosition(point).invert());
    const box = new Box3(new Vector3(-length / 2, -width / 2, 0), new Vector3(length / 2, width / 2, height));
    // From the driver's seat, every ray starts in the driver's own vehicle.
    if (box.distanceToPoint(local.origin) < 0.05) continue;
    if (local.intersectBox(box, point)) {
      const entry = point.distanceTo(local.origin);
      if (entry < hit.distance) Object.assign(hit, { slot, distance: entry });
    } else if (length < SMALL * distance * toleranceRad) {
      const angle = box.distanceToPoint(local.closestPointToPoint(box.getCenter(new Vector3()), point)) / distance;
      if (angle < miss.angle) Object.assign(miss, { slot, angle });
    }
  }
  return scene.names[hit.slot >= 0 ? hit.slot : miss.slot];
}

/** Of a ball around a signal head. */
const HEAD_RADIUS_M = 0.7;

/** The nearest of the heads that the ray meets. The ray is in road coordinates. */
export function pickSignalHead(heads: readonly SignalHead[], ray: Ray): SignalHead | undefined {
  const point = new Vector3();
  const distanceTo = (head: SignalHead) => ray.origin.distanceTo(point.copy(head));
  return heads
    .filter((head) => ray.distanceToPoint(point.copy(head)) < HEAD_RADIUS_M)
    .sort((a, b) => distanceTo(a) - distanceTo(b))[0];
}

/** Where a ray meets the ground, found by meeting level planes, each at the height under the last. In road coordinates. */
export function pickGround(ray: Ray, guessZ: number, heightAt?: (x: number, y: number) => number): Point | undefined {
  const point = new Vector3();
  for (let step = 0, z = guessZ; step < 4; step++) {
    if (!ray.intersectPlane(new Plane(new Vector3(0, 0, 1), -z), point)) return step ? point.toArray() : undefined;
    z = heightAt?.(point.x, point.y) ?? z;
  }
  return point.toArray();
}
