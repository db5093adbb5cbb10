import { MathUtils, Vector3 } from "three";
import { type BoundingBox, wrapAngle } from "../../src/frame/index.js";
import {
  type Angles,
  axesOf,
  blendViews,
  type CameraMode,
  copyView,
  distanceToShow,
  fitView,
  halfHeightOf,
  type Point,
  rides,
  turnedToFit,
  type View,
  type Viewport,
} from "./view.js";

/** The followed vehicle, in road coordinates. */
export interface FollowedVehicle {
  readonly position: Vector3;
  readonly eye: Vector3;
  readonly heading: number;
  readonly pitch: number;
  readonly box: BoundingBox;
  /** With its trailers or carriages, in metres. */
  readonly wholeLength?: number;
}

export const OVERVIEW = { azimuth: 1.95, elevation: 0.62 };
const TOP = { azimuth: Math.PI / 2, elevation: Math.PI / 2 };
const CHASE_ELEVATION = 0.19;
/** In radians. */
const CHASE_OF_LARGE = { aside: 0.36, rise: 0.17 };
/** Of a longer train, the camera flies beside the front part. */
const LONGEST_CHASED_M = 45;
const DRIVER = { distance: 12, elevation: 0.06 };
const MIN_ELEVATION = 0.03;
const MIN_DISTANCE_M = 2;
const MAX_DISTANCE_M = 400_000;
const EASING_S = 0.1;
/** The margin around the framed points, as a factor on the distance. */
const MARGIN = 1.06;

/** The camera's state: input moves `goal`, and `shown` eases after it. Knows nothing of the DOM. */
export class CameraRig {
  shown: View = { mode: "overview", target: [0, 0, 0], distance: 40, ...OVERVIEW };
  /** The key of the followed vehicle. */
  follow: string | undefined;
  /** True until someone places the camera; until then the stage may frame what it likes. */
  automatic = true;
  private goal = copyView(this.shown);
  private subject: FollowedVehicle | undefined;
  /** Whether the distance and angles are still to be chosen, once the followed vehicle is seen. */
  private approaching = false;

  private get riding(): boolean {
    return rides(this.goal.mode);
  }

  setMode(mode: CameraMode, follow: string | undefined): void {
    const { goal } = this;
    const changed = mode !== goal.mode;
    if (!changed && follow === this.follow) return;
    if (mode === "top") Object.assign(goal, TOP);
    if (mode === "overview" && changed) goal.elevation = OVERVIEW.elevation;
    if (mode === "overview" && goal.mode === "top") goal.azimuth = OVERVIEW.azimuth;
    if (changed && this.riding) goal.distance = Math.max(goal.distance, 70);
    goal.mode = this.shown.mode = mode;
    this.follow = follow;
    this.subject = undefined;
    this.approaching = follow !== undefined;
    if (follow !== undefined) this.automatic = false;
  }

  /** The camera goes on following from there, if it follows a vehicle. */
  setView(view: View): void {
    this.goal = { ...copyView(view), ...(view.mode === "top" ? TOP : {}) };
    this.subject = undefined;
    this.approaching = this.automatic = false;
    this.settle();
  }

  /** A slanted view takes the angles near `from`, if given, at which the points fill it best. */
  frame(points: readonly Point[], aspect: number, within?: Viewport, from?: Angles): void {
    if (this.riding) Object.assign(this.goal, OVERVIEW, { mode: "overview" });
    if (from && this.goal.mode === "overview") this.goal = turnedToFit({ ...this.goal, ...from }, points, aspect);
    this.follow = this.subject = undefined;
    this.automatic = true;
    this.goal = fitView(this.goal, points, aspect, within);
    this.goal.distance = Math.max(MIN_DISTANCE_M, this.goal.distance * MARGIN);
  }

  shows(points: readonly Point[], aspect: number): boolean {
    return distanceToShow(this.goal, points, aspect) <= this.goal.distance * 1.25;
  }

  /** Moves with the followed vehicle. With none, the camera stays where it is. */
  track(subject: FollowedVehicle | undefined): void {
    if (!subject) return;
    const { goal, shown } = this;
    const last = this.subject;
    if (this.approaching) this.approach(subject);
    else if (last && this.riding) {
      const turn = wrapAngle(subject.heading - last.heading);
      const tilt = subject.pitch - last.pitch;
      // The chase camera swings after its vehicle; the driver's head is fixed to it.
      for (const view of goal.mode === "driver" ? [goal, shown] : [goal]) {
        view.azimuth = wrapAngle(view.azimuth + turn);
        view.elevation += tilt;
      }
    }
    this.subject = subject;
    const before = goal.target;
    goal.target = this.targetOn(subject, goal);
    if (goal.mode === "driver") {
      if (!last) this.settle();
      this.shown.target = this.targetOn(subject, this.shown);
    } else if (last) {
      for (const axis of [0, 1, 2] as const) shown.target[axis] += goal.target[axis] - before[axis];
    }
  }

  private approach({ heading, pitch, box, wholeLength = box.length }: FollowedVehicle): void {
    const { goal } = this;
    this.approaching = false;
    if (goal.mode === "driver") Object.assign(goal, DRIVER, { azimuth: heading, elevation: DRIVER.elevation + pitch });
    else if (goal.mode === "chase") {
      // Straight behind, a lorry or a tram would fill the picture with its back. So the camera rises and steps aside.
      const bulk = MathUtils.smoothstep(wholeLength * box.height, 12, 45);
      const behindM = Math.min(wholeLength, LONGEST_CHASED_M) - box.length / 2;
      Object.assign(goal, {
        distance: 3.5 + behindM + box.length * 0.4 + box.height * (2.6 + bulk),
        azimuth: heading - CHASE_OF_LARGE.aside * bulk,
        elevation: CHASE_ELEVATION + CHASE_OF_LARGE.rise * bulk + pitch,
      });
    } else goal.distance = Math.min(goal.distance, 60 + box.length * 3);
  }

  private targetOn({ position, eye, box }: FollowedVehicle, view: View): Point {
    if (view.mode === "driver") return axesOf(view).forward.multiplyScalar(view.distance).add(eye).toArray();
    return [position.x, position.y, position.z + (view.mode === "chase" ? box.height * 1.1 : 0)];
  }

  orbit(azimuthBy: number, elevationBy: number): void {
    const { goal } = this;
    if (goal.mode === "top") return;
    this.automatic = false;
    goal.azimuth = wrapAngle(goal.azimuth + azimuthBy);
    const lowest = goal.mode === "driver" ? -0.8 : MIN_ELEVATION;
    goal.elevation = MathUtils.clamp(goal.elevation + elevationBy, lowest, Math.PI / 2);
  }

  /** Slides over the ground, by fractions of the picture's height, and lets go of a followed vehicle. */
  pan(right: number, up: number): void {
    if (this.riding) return;
    const { goal } = this;
    this.follow = this.subject = undefined;
    this.automatic = false;
    const heightM = 2 * goal.distance * halfHeightOf(goal.mode);
    const ahead = (up * heightM) / Math.max(0.3, Math.sin(goal.elevation));
    goal.target[0] += ahead * Math.cos(goal.azimuth) + right * heightM * Math.sin(goal.azimuth);
    goal.target[1] += ahead * Math.sin(goal.azimuth) - right * heightM * Math.cos(goal.azimuth);
  }

  /** Multiplies the distance. `toward` keeps its place in the picture, unless a vehicle is followed. */
  zoom(factor: number, toward?: Point): void {
    const { goal } = this;
    if (goal.mode === "driver") return;
    this.automatic = false;
    const distance = MathUtils.clamp(goal.distance * factor, MIN_DISTANCE_M, MAX_DISTANCE_M);
    if (toward && !this.subject) {
      const target = new Vector3(...goal.target);
      const pull = new Vector3(...toward).sub(target).clampLength(0, goal.distance * 3);
      goal.target = target.addScaledVector(pull, 1 - distance / goal.distance).toArray();
    }
    goal.distance = distance;
  }

  /** Returns true while there is still some way to go. */
  ease(wallDtS: number): boolean {
    const { goal } = this;
    const shown = blendViews(this.shown, goal, 1 - Math.exp(-Math.max(0, wallDtS) / EASING_S));
    this.shown = { ...shown, mode: goal.mode };
    const left =
      new Vector3(...shown.target).distanceTo(new Vector3(...goal.target)) / goal.distance +
      Math.abs(Math.log(shown.distance / goal.distance)) +
      Math.abs(wrapAngle(shown.azimuth - goal.azimuth)) +
      Math.abs(shown.elevation - goal.elevation);
    if (left > 5e-4) return true;
    this.settle();
    return false;
  }

  settle(): void {
    this.shown = copyView(this.goal);
  }
}
