import { basename, resolve } from "node:path";
import type { Background, BackgroundPicture } from "../../api/index.js";
import { readWhole } from "../../files/index.js";
import {
  type FoundBackground,
  findBackground,
  type Ground,
  gridOf,
  type Inputs,
  placeViewport,
  type ReadOptions,
  type Underlay,
  withBackdrops,
} from "../../formats/index.js";
import { InputError } from "../../frame/index.js";
import { localPlane, lonLatToRoad, NO_PROJECTION } from "../../road/index.js";
import type { RunContent } from "../../run/index.js";
import type { Notices } from "../notices.js";
import type { TileSource } from "./tile-source.js";
import { isAddress } from "./tile-template.js";

type Run = Pick<RunContent, "roads" | "timeline"> & { options: ReadOptions; inputs: Inputs; notices: Notices };

/** A picture's id is never used again, so that a page may keep what it has decoded. */
let lastId = 0;

/** One notice, however many tiles of a folder are missing. */
function noticeOf([first, ...others]: readonly string[]): string {
  return others.length === 0
    ? `not drawn: ${first}`
    : `${others.length + 1} background pictures are not drawn, first ${first}`;
}

/** The pictures under one run. Each is placed when it is asked for, since its road may come after it. */
export class RunBackground {
  /** Counts up when pictures are added. */
  revision = 0;
  /** The files that named its decals. */
  readonly viewSettings: string[] = [];
  private readonly underlays = new Map<number, Underlay>();
  private found: Pick<FoundBackground, "viewport" | "projection"> = {};
  private readonly told = new Set<string>();

  constructor(private readonly run: Run) {}

  /** `given` is what `--background` named. */
  async add(inputs: Inputs, given: readonly string[] = []): Promise<void> {
    const files = given.filter((one) => !isAddress(one));
    const { underlays, faults, viewport, projection, viewSettings } = await findBackground(inputs, files);
    if (faults.length > 0) this.run.notices.warn(noticeOf(faults));
    // A file that is opened again takes its own place.
    const paths = new Set(underlays.map(({ path }) => resolve(path)));
    for (const [id, { path }] of this.underlays) if (paths.has(resolve(path))) this.underlays.delete(id);
    for (const underlay of underlays) this.underlays.set(++lastId, underlay);
    this.found = { viewport: viewport ?? this.found.viewport, projection: this.found.projection ?? projection };
    this.viewSettings.push(...viewSettings);
    this.revision++;
  }

  /** For a run that is made of another's vehicles. */
  copyFrom(other: RunBackground): void {
    for (const [id, underlay] of other.underlays) this.underlays.set(id, underlay);
    this.found = other.found;
    this.viewSettings.push(...other.viewSettings);
  }

  get paths(): string[] {
    return [...this.underlays.values()].map(({ path }) => path);
  }

  bytesOf(id: number): Promise<Uint8Array> {
    const underlay = this.underlays.get(id);
    if (!underlay) throw new InputError("this picture is not of the run on screen");
    return readWhole(underlay.path);
  }

  private groundOf(revision: number | undefined): Ground {
    const { roads, options, inputs } = this.run;
    const stretch = roads.stretches.findLast((one) => one.revision === revision) ?? roads.latest;
    const origin = options.origin ?? inputs.plane.origin;
    return {
      // A large net from the cache is unpacked only for a picture that has to be placed on it.
      get road() {
        return stretch.drawn?.network;
      },
      get sumoNet() {
        return [stretch.drawn, ...stretch.roads].find((one) => one?.format === "sumo-net")?.network;
      },
      projection:
        stretch.drawn?.facts.projection ?? this.found.projection ?? (origin ? localPlane(...origin) : NO_PROJECTION),
    };
  }

  /** On the road of this revision, by default the newest. */
  place(revision?: number, source?: TileSource, credit?: string): Background {
    const ground = this.groundOf(revision);
    const faults: string[] = [];
    const pictures = [...this.underlays]
      .sort(([, a], [, b]) => a.layer - b.layer)
      .flatMap(([id, underlay]): BackgroundPicture[] => {
        const { path, width, height, isMasked } = underlay;
        try {
          return [
            { id, name: basename(path), width, height, isMasked, grid: gridOf(underlay, underlay.mapOn(ground)) },
          ];
        } catch (error) {
          if (!(error instanceof InputError)) throw error;
          faults.push(`${path}: ${error.message}`);
          return [];
        }
      });
    const tiles = source && lonLatToRoad(ground) && { source: source.id, projection: ground.projection };
    if (faults.length > 0) this.tell(noticeOf(faults), ground);
    if (source && !tiles)
      this.tell("map tiles are not drawn: the run has no projection that says where it lies", ground);
    return {
      pictures: withBackdrops(pictures),
      tiles,
      credit: tiles ? credit || source.template.credit : pictures.length > 0 ? credit : undefined,
      viewport: this.found.viewport && placeViewport(this.found.viewport, ground),
    };
  }

  /** Until there is a road or a vehicle, the road may yet come. */
  private tell(text: string, { road }: Ground): void {
    if (this.told.has(text) || !(road || this.run.timeline.range)) return;
    this.told.add(text);
    this.run.notices.warn(text);
  }
}
