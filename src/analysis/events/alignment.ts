import type { Pose, Track } from "./track.js";

/** The longest gap between a trailer's box and its tractor's. */
const DRAWBAR_M = 2;

/** Where another vehicle's centre lies from this one's, in metres along its heading and to its left. */
export function offsetOf(from: Track, fromPose: Pose, to: Track, toPose: Pose): { along: number; aside: number } {
  const [cos, sin] = [Math.cos(fromPose.heading), Math.sin(fromPose.heading)];
  const toCentre = to.body.toFront - to.body.length / 2;
  const dx = toPose.x + toCentre * Math.cos(toPose.heading) - fromPose.x;
  const dy = toPose.y + toCentre * Math.sin(toPose.heading) - fromPose.y;
  return { along: dx * cos + dy * sin - (from.body.toFront - from.body.length / 2), aside: dy * cos - dx * sin };
}

/** Metres between two vehicles' centre lines, where both run along one arc. */
export const lateralOffsetOf = (a: Track, poseA: Pose, b: Track, poseB: Pose): number =>
  Math.abs(offsetOf(a, poseA, b, poseB).aside - offsetOf(b, poseB, a, poseA).aside) / 2;

/** Whether the second is a trailer, with the first at its drawbar or reversing up to it. */
export function tows(tractor: Track, tractorPose: Pose, trailer: Track, trailerPose: Pose, time: number): boolean {
  if (trailer.body.class !== "trailer" || tractor.body.class === "pedestrian") return false;
  if (Math.cos(tractorPose.heading - trailerPose.heading) < 0) return false;
  const { along, aside } = offsetOf(trailer, trailerPose, tractor, tractorPose);
  const reach = (tractor.body.length + trailer.body.length) / 2;
  const isNear = Math.hypot(along, aside) < reach + DRAWBAR_M || tractor.speedAt(time, tractorPose.index) < 0;
  return along > trailer.body.length / 4 && Math.abs(aside) < reach / 2 && isNear;
}
