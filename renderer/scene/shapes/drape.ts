import { type BufferGeometry, Euler, Matrix4, Vector3 } from "three";
import type { Scene } from "../../../src/frame/index.js";
import { CLEARANCE_M, type Ground } from "./tessellate.js";

/** The vertices of a shape that moves with a vehicle and lies on the ground. */
export interface DrapedRange {
  readonly follow: string;
  readonly first: number;
  readonly count: number;
}

/** Each is looked up in every frame. Shapes past this many stay in the plane of their vehicle's underside. */
export const MOST_DRAPED_VERTICES = 6000;
/** What stands higher over a vehicle's plane than this, in metres plus a share of the distance, is a bridge. */
const STEEPEST = { metres: 1.5, grade: 0.2 };

const [point, attitude, pose] = [new Vector3(), new Euler(), new Matrix4()];

/** Writes how far each vertex must rise to meet the ground, into the third number of `mount`. */
export function drape(
  { attributes }: BufferGeometry,
  { first, count }: DrapedRange,
  scene: Scene,
  slot: number,
  ground: Ground,
): void {
  const [position, mount] = [attributes.position!, attributes.mount!];
  attitude.set(scene.roll[slot]!, scene.pitch[slot]!, scene.heading[slot]!, "ZYX");
  pose.makeRotationFromEuler(attitude).setPosition(scene.x[slot]!, scene.y[slot]!, scene.z[slot]!);
  for (let vertex = first; vertex < first + count; vertex++) {
    const reach = point.fromBufferAttribute(position, vertex).length();
    point.applyMatrix4(pose);
    const rise = ground.heightAt(point.x, point.y) + (ground.isLevel ? 0 : CLEARANCE_M) - point.z;
    mount.setZ(vertex, rise < STEEPEST.metres + STEEPEST.grade * reach ? rise : 0);
  }
  mount.needsUpdate = true;
}
