import {
  type Inputs,
  packScenery,
  type ReadOptions,
  type RecordingWriter,
  readRecordings,
  readRoadFile,
  readSumoExtras,
} from "../../formats/index.js";
import { type Frame, InputError, inFile, type ReadItem, type Scene } from "../../frame/index.js";
import { type Instant, SceneBuilder } from "../../scene/index.js";
import { ownTime, Timeline } from "../../timeline/index.js";
import type { VehicleManager } from "../../vehicle-manager/index.js";
import type { Notices } from "../notices.js";
import { Roads } from "./roads.js";

export interface WorldOptions extends ReadOptions {
  /** Gigabytes of disk for a live run. */
  liveCap?: number;
}

export function instantAt(time: number): Instant {
  return { time, ownTimeOf: (episode) => ownTime(episode, time) };
}

/** All that one scene is made of: a timeline and its roads. */
export class World {
  readonly timeline: Timeline;
  private readonly builder: SceneBuilder;
  closed = false;

  constructor(
    readonly manager: VehicleManager,
    readonly options: WorldOptions,
    private readonly notices: Notices,
    readonly roads = new Roads(notices),
  ) {
    this.timeline = new Timeline({ offsets: options.offset, liveCapBytes: options.liveCap && options.liveCap * 1e9 });
    const isDraped = (controller: string) =>
      options.drape === true ? this.roads.of(controller) !== this.roads.drawn : options.drape === controller;
    this.builder = new SceneBuilder(this.timeline, manager, this.roads, isDraped);
  }

  async loadRoads({ roads, sumoExtras }: Inputs): Promise<void> {
    const files = await Promise.all(roads.map(({ path }) => readRoadFile(path)));
    this.roads.give(files, await readSumoExtras(sumoExtras, undefined, this.notices.warn));
  }

  /** `onItem` is called after each step of the reading: the timeline can be looked at while it grows. */
  async loadRecordings(inputs: Inputs, withRoad: boolean, onItem?: () => void): Promise<void> {
    for await (const item of readRecordings(inputs, this.options, withRoad)) {
      if (this.closed) return;
      this.take(item);
      onItem?.();
    }
  }

  take(item: ReadItem): void {
    if (item.kind === "frame") this.timeline.append(item.frame);
    else if (item.kind === "warning") this.notices.warn(item.message);
    else if (item.kind === "offset")
      this.timeline.clocks.record(item.controller, { offset: item.seconds, held: item.held });
    else {
      const name = `the ${item.kind} of ${item.controller}`;
      try {
        this.roads.attach(item.kind, item.controller, item.bytes, name);
      } catch (error) {
        // The vehicles are still worth seeing.
        const named = inFile(name, error);
        if (!(named instanceof InputError)) throw error;
        this.notices.add("error", named.message);
      }
    }
  }

  /** One slot for each vehicle. The object is used again by the next call. */
  sceneAt(time: number): Scene {
    return this.builder.build(instantAt(time), false);
  }

  /** The vehicles of one frame, as they are drawn. */
  sceneOf(frame: Frame): Scene {
    const scene = this.manager.apply(frame);
    this.builder.placeOnDrawnRoad(frame.controller, scene);
    return scene;
  }

  /** The same, where each episode is at a time of its own. */
  wholeScene(instant: Instant): Scene {
    return this.builder.build(instant, false);
  }

  /** For the page: long vehicles come in parts. */
  drawnScene(instant: Instant): Scene {
    return this.builder.build(instant, true);
  }

  /** Writes the roads and every frame so far. `breathe` is awaited between frames, so that a live run can go on. */
  async save(writer: RecordingWriter, breathe: () => Promise<void>): Promise<void> {
    const controllers = [...new Set(this.timeline.episodes.map(({ clock }) => clock.controller))];
    const { drawn, sceneryFiles } = this.roads;
    // A reader draws the first road of the better kind, so the drawn one goes first.
    const owner = controllers.find((controller) => (this.roads.of(controller) ?? drawn) === drawn) ?? "road";
    if (drawn) await writer.attach?.("road", owner, drawn.bytes);
    if (sceneryFiles.length > 0) await writer.attach?.("scenery", owner, packScenery(sceneryFiles));
    for (const controller of controllers) {
      const road = this.roads.of(controller);
      if (road && controller !== owner) await writer.attach?.("road", controller, road.bytes);
    }
    for (const { frame, episode } of this.timeline.frames()) {
      await writer.frame(frame, episode.clock);
      await breathe();
      if (this.closed) throw new InputError("the run was closed while it was being saved");
    }
    await writer.end();
  }

  close(): void {
    this.closed = true;
    this.timeline.close();
  }
}
