import { type Scene, slotFinder, wholeKey } from "../../../src/frame/index.js";
import type { Point, Trails } from "../../scene/index.js";
import { channelsOf } from "./coloring.js";

const STEP_S = 0.5;
const STEPS = 16;
/** In a larger fleet, those nearest to the middle of the picture get a trail. */
const MOST_TRAILS = 1500;
/** Further than this in one step, a vehicle has jumped. */
const LONGEST_STEP_M = 50;

/** Where the vehicles were, at fixed times before the one shown. So a trail is the same after a seek as after playing. */
export class TrailHistory {
  private readonly scenes = new Map<number, { scene: Scene; slotOf(key: string): number }>();
  private fetching: Promise<void> | undefined;

  constructor(private readonly fetchScene: (time: number) => Promise<Scene>) {}

  forget(): void {
    this.scenes.clear();
  }

  /** The latest first. */
  private stepsBefore(time: number): number[] {
    return Array.from({ length: STEPS }, (_, back) => Math.ceil(time / STEP_S) - 1 - back);
  }

  /** Fetches one of the scenes that this time lacks. Undefined once it has them all. */
  fetchNext(time: number): Promise<void> | undefined {
    const steps = this.stepsBefore(time);
    for (const step of this.scenes.keys()) if (!steps.includes(step)) this.scenes.delete(step);
    const lacking = steps.find((step) => !this.scenes.has(step));
    if (lacking === undefined) return undefined;
    this.fetching ??= this.fetchScene(lacking * STEP_S)
      .then((scene) => void this.scenes.set(lacking, { scene, slotOf: slotFinder(scene) }))
      .finally(() => (this.fetching = undefined));
    return this.fetching;
  }

  /** `rgb` colours the slots; without it they have their own colours. */
  trailsOf(
    scene: Scene,
    rgb: Uint8Array | undefined,
    [nearX, nearY]: Point,
    isHidden: (slot: number) => boolean,
  ): Trails {
    const { names, x, y, z } = scene;
    const slots = names
      .slice(0, scene.count)
      .flatMap((key, slot) => (wholeKey(key) === key && !isHidden(slot) ? slot : []));
    if (slots.length > MOST_TRAILS) {
      const gap = (slot: number) => (x[slot]! - nearX) ** 2 + (y[slot]! - nearY) ** 2;
      slots.sort((a, b) => gap(a) - gap(b)).length = MOST_TRAILS;
    }
    const past = this.stepsBefore(scene.time).map((step) => this.scenes.get(step));
    const points = new Float64Array(3 * slots.length * (STEPS + 1));
    const [offsets, colors] = [[0], [] as number[]];
    for (const slot of slots) {
      const way: Point[] = [[x[slot]!, y[slot]!, z[slot]!]];
      let reachM = 0;
      for (const then of past) {
        reachM += LONGEST_STEP_M;
        if (!then) continue;
        const at = then.slotOf(names[slot]!);
        if (at < 0) break;
        const point: Point = [then.scene.x[at]!, then.scene.y[at]!, then.scene.z[at]!];
        const movedM = Math.hypot(point[0] - way[0]![0], point[1] - way[0]![1]);
        if (movedM > reachM) break;
        if (movedM > 0.05) way.unshift(point);
        reachM = 0;
      }
      if (way.length < 2) continue;
      points.set(way.flat(), 3 * offsets.at(-1)!);
      offsets.push(offsets.at(-1)! + way.length);
      colors.push(...(rgb?.subarray(3 * slot, 3 * slot + 3) ?? channelsOf(scene.descriptions[slot]!.color)));
    }
    return { points, offsets, colors: Uint8Array.from(colors) };
  }
}
