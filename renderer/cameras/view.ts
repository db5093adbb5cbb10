import { Box3, MathUtils, Vector3 } from "three";
import type { CameraMode, View } from "../../src/api/index.js";
import { wrapAngle } from "../../src/frame/index.js";

export type { CameraMode, View };
export type Angles = Pick<View, "azimuth" | "elevation">;
export type Point = View["target"];

/** Vertical, in degrees. */
export const FIELD_OF_VIEW: Record<CameraMode, number> = { overview: 36, top: 36, chase: 46, driver: 56 };

/** Whether the camera turns with a vehicle. */
export const rides = (mode: CameraMode): boolean => mode === "chase" || mode === "driver";

/** Whether it has no perspective: the top view, once the camera has swung up to it. */
export const isParallel = ({ mode, elevation }: View): boolean => mode === "top" && elevation > Math.PI / 2 - 1e-3;

/** Half the picture's height, one metre from the camera. */
export function halfHeightOf(mode: CameraMode): number {
  return Math.tan(MathUtils.degToRad(FIELD_OF_VIEW[mode] / 2));
}

/** From `from` at 0 to `to` at 1: turns the short way round, and zooms at a steady rate. */
export function blendViews(from: View, to: View, t: number): View {
  const along = (axis: 0 | 1 | 2) => MathUtils.lerp(from.target[axis], to.target[axis], t);
  const between = from.mode === to.mode ? to.mode : "overview";
  return {
    mode: t <= 0 ? from.mode : t >= 1 ? to.mode : between,
    target: [along(0), along(1), along(2)],
    distance: from.distance * (to.distance / from.distance) ** t,
    azimuth: wrapAngle(from.azimuth + wrapAngle(to.azimuth - from.azimuth) * t),
    elevation: MathUtils.lerp(from.elevation, to.elevation, t),
  };
}

export function copyView(view: View): View {
  return { ...view, target: [...view.target] };
}

/** The camera's own axes, as unit vectors in road coordinates. */
export function axesOf({ azimuth, elevation }: View): { forward: Vector3; right: Vector3; up: Vector3 } {
  const level = Math.cos(elevation);
  const forward = new Vector3(Math.cos(azimuth) * level, Math.sin(azimuth) * level, -Math.sin(elevation));
  const right = new Vector3(Math.sin(azimuth), -Math.cos(azimuth), 0);
  return { forward, right, up: new Vector3().crossVectors(right, forward) };
}

/** A part of the picture, which goes from -1 to 1 both ways. It holds the picture's middle. */
export interface Viewport {
  left: number;
  right: number;
  bottom: number;
  top: number;
}

const WHOLE: Viewport = { left: -1, right: 1, bottom: -1, top: 1 };

/** The least distance at which `view` shows all the points. `aspect` is width over height. */
export function distanceToShow(view: View, points: readonly Point[], aspect: number, within = WHOLE): number {
  const { forward, right, up } = axesOf(view);
  const half = halfHeightOf(view.mode);
  const target = new Vector3(...view.target);
  const offset = new Vector3();
  let distance = 0;
  for (const point of points) {
    offset.fromArray(point).sub(target);
    const [x, y] = [offset.dot(right) / aspect, offset.dot(up)];
    const reach = Math.max(x / within.left, x / within.right, y / within.bottom, y / within.top) / half;
    distance = Math.max(distance, reach - offset.dot(forward));
  }
  return distance;
}

/** The view from the same direction that just holds the points, with equal room on opposite sides. */
export function fitView(view: View, points: readonly Point[], aspect: number, within = WHOLE): View {
  const { forward, right, up } = axesOf(view);
  const vectors = points.map((point) => new Vector3(...point));
  const target = new Box3().setFromPoints(vectors).getCenter(new Vector3());
  // The target slides level, so that the camera goes on orbiting a point on the ground.
  const ahead = new Vector3(-right.y, right.x, 0).divideScalar(Math.max(0.3, Math.sin(view.elevation)));
  const fitted = (): View => {
    const aimed: View = { ...view, target: target.toArray() };
    return { ...aimed, distance: distanceToShow(aimed, points, aspect, within) };
  };
  for (let round = 0; round < 16; round++) {
    const { distance } = fitted();
    const offsets = vectors.map((point) => point.clone().sub(target));
    const offCentreM = (axis: Vector3, centre: number) => {
      const seen = offsets.map((offset) => (offset.dot(axis) * distance) / (distance + offset.dot(forward)));
      return (Math.min(...seen) + Math.max(...seen)) / 2 - centre * distance * halfHeightOf(view.mode);
    };
    target
      .addScaledVector(right, offCentreM(right, (aspect * (within.left + within.right)) / 2) * 0.4)
      .addScaledVector(ahead, offCentreM(up, (within.bottom + within.top) / 2) * 0.4);
  }
  return fitted();
}

/** Turns from `view`'s azimuth that are tried, in radians. North stays roughly up. */
const TURNS = [0, -0.25, 0.25, -0.5, -0.75, -1, -1.25, 0.5, 0.75];
/** A district is read from higher up than a junction: from these many metres away, at this elevation. */
const DISTRICT = { fromM: 300, toM: 1500, elevation: 0.92 };

/** The view that lays the points' long side across the picture, where that brings it clearly nearer. */
export function turnedToFit(view: View, points: readonly Point[], aspect: number): View {
  const share = MathUtils.smoothstep(fitView(view, points, aspect).distance, DISTRICT.fromM, DISTRICT.toM);
  const elevation = MathUtils.lerp(view.elevation, DISTRICT.elevation, share);
  const choices = TURNS.map((turn) => {
    const fitted = fitView({ ...view, elevation, azimuth: view.azimuth + turn }, points, aspect);
    return { fitted, cost: fitted.distance * (1 + 0.15 * Math.abs(turn)) };
  });
  return choices.reduce((best, choice) => (choice.cost < best.cost ? choice : best)).fitted;
}
