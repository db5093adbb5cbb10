import type { Wanted } from "../api/index.js";
import {
  type Appearance,
  addSlot,
  type Columns,
  createColumns,
  type Frame,
  Motion,
  type Scene,
} from "../frame/index.js";
import type { RoadTransform } from "../road/index.js";
import { type Episode, ownTime, type Sample, samplesAt, type Timeline } from "../timeline/index.js";
import { placeCentre, type SpawnedVehicle, type VehicleManager } from "../vehicle-manager/index.js";
import { Articulation } from "./articulation.js";
import { drape, keepsToRoads, suppliesHeights } from "./drape.js";
import type { Roads } from "./roads.js";
import { addAttributes } from "./scene-attributes.js";
import { SceneShapes } from "./scene-shapes.js";
import type { Stretch } from "./stretch.js";

/** A time on the scene's clock, and what each episode's own clock reads then. */
export interface Instant {
  time: number;
  ownTimeOf(episode: Episode): number;
}

export function instantAt(time: number): Instant {
  return { time, ownTimeOf: (episode) => ownTime(episode, time) };
}

function moveToRoad(transform: RoadTransform, columns: Columns<unknown>, slot: number): void {
  [columns.x[slot], columns.y[slot]] = transform.point(columns.x[slot]!, columns.y[slot]!);
  columns.z[slot]! += transform.rise;
  columns.heading[slot]! += transform.turn;
}

/** Makes the scene of one instant: the timeline's samples, resolved by the vehicle manager and interpolated. */
export class SceneBuilder {
  private readonly articulation = new Articulation();
  private readonly scene: Scene = Object.assign(createColumns<Appearance>(), { time: 0, signals: {} });
  private readonly pair = createColumns<unknown>(2);
  private readonly motion = new Motion();
  private readonly shapes = new SceneShapes();

  /** `draped` sets vehicles on the drawn road's surface: one controller's, or with `true` all. */
  constructor(
    private readonly timeline: Timeline,
    private readonly manager: VehicleManager,
    private readonly roads: Roads,
    private readonly draped?: boolean | string,
  ) {}

  /** The same object each time. With `inParts`, trailers and carriages get slots of their own. */
  build({ time, ownTimeOf }: Instant, inParts: boolean, wanted: Wanted = {}): Scene {
    const { scene, motion } = this;
    const stretch = this.roads.at(time);
    const needsSamples = Boolean(wanted.attributes?.length || wanted.vehicle);
    scene.count = 0;
    scene.attributes = undefined;
    motion.clear();
    const groups = this.timeline.episodes.map((episode) => {
      const [time, first, samples] = [ownTimeOf(episode), scene.count, [] as Sample[]];
      return {
        episode,
        time,
        first,
        samples,
        vehicles: this.addEpisode(episode, time, stretch, needsSamples ? samples : undefined),
      };
    });
    motion.evaluate(0, scene);
    for (const { episode, first, vehicles } of groups) {
      if (vehicles.length === 0) continue;
      const transform = stretch.transformOf(episode.clock.controller);
      const firstPart = scene.count;
      if (inParts) {
        this.articulation.split(
          scene,
          first,
          vehicles,
          episode,
          ownTimeOf(episode),
          (front) => transform && moveToRoad(transform, front, 0),
        );
      }
      this.drapeSlots(episode.clock.controller, stretch, scene, first, first + vehicles.length);
      this.drapeSlots(episode.clock.controller, stretch, scene, firstPart, scene.count);
    }
    this.manager.removeUnseen();
    scene.names.length = scene.descriptions.length = scene.count;
    addAttributes(scene, groups, wanted, this.timeline.standingTimes);
    scene.time = time;
    const signals = this.timeline.signalsAt(ownTimeOf);
    scene.signals = Object.assign({}, ...signals.map(([, states]) => states));
    scene.signalsOf = signals.length > 0 && this.timeline.episodes.length > 1 ? Object.fromEntries(signals) : undefined;
    scene.shapes = this.shapes.at(this.timeline.episodes, ownTimeOf, stretch);
    return scene;
  }

  /** Moves one controller's vehicles from its own road to the drawn one. */
  placeOnDrawnRoad(controller: string, vehicles: Columns<Appearance>): void {
    const transform = this.roads.latest.transformOf(controller);
    for (let slot = 0; transform && slot < vehicles.count; slot++) moveToRoad(transform, vehicles, slot);
    this.drapeSlots(controller, this.roads.latest, vehicles, 0, vehicles.count);
  }

  private drapeSlots(
    controller: string,
    stretch: Stretch,
    vehicles: Columns<Appearance>,
    first: number,
    end: number,
  ): void {
    const isAsked = this.draped === true || this.draped === controller;
    if (!stretch.drawn || !(isAsked || suppliesHeights(stretch.drawn.format))) return;
    const mayBeExact = this.draped === true && stretch.roadOf(controller) === stretch.drawn;
    for (let slot = first; slot < end; slot++) {
      const isDraped = (isAsked || vehicles.z[slot] === 0) && keepsToRoads(vehicles.descriptions[slot]!.class);
      if (isDraped) drape(stretch.surface!, vehicles, slot, mayBeExact);
    }
  }

  private addEpisode(episode: Episode, timeS: number, stretch: Stretch, samples?: Sample[]): SpawnedVehicle[] {
    const vehicles: SpawnedVehicle[] = [];
    const { scene, motion, pair } = this;
    const { controller } = episode.clock;
    const transform = stretch.transformOf(controller);
    const place = (vehicle: SpawnedVehicle, frame: Frame, slot: number, pairSlot: number) => {
      placeCentre(vehicle, frame, slot, pair, pairSlot);
      if (transform) moveToRoad(transform, pair, pairSlot);
    };
    samplesAt(episode, timeS, (from, slot, to, toSlot) => {
      const vehicle = this.manager.update(controller, from.names[slot]!, from.descriptions[slot]!);
      vehicles.push(vehicle);
      samples?.push({ frame: from, slot });
      addSlot(scene, vehicle.key, vehicle.appearance);
      place(vehicle, from, slot, 0);
      if (!to) return motion.hold(pair, 0);
      place(vehicle, to, toSlot, 1);
      // Times count from the instant, since each episode has its own clock.
      motion.move(pair, 0, from.time - timeS, pair, 1, to.time - timeS);
    });
    return vehicles;
  }
}
