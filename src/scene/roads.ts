import type { Frame } from "../frame/index.js";
import type { RoadFile, SceneryFile } from "../road/index.js";
import { type RoadSupply, Stretch, sameScenery } from "./stretch.js";

const NOTHING: RoadSupply = { roads: [], scenery: [] };
/** So many stretches keep their parsed networks. A script may load another net for each of thousands of episodes. */
const PARSED_STRETCHES = 3;

/** The roads of one run over time. Where a controller's road changes or goes, another stretch begins. */
export class Roads {
  stretches: Stretch[] = [];
  /** Counts up when what is drawn at some time changes. */
  revision = 0;
  /** What the next stretch will hold, and the controllers whose next frame begins it. */
  private next: { byController: Map<string, RoadSupply>; changed: Set<string> } | undefined;
  private hasFrames = false;
  private used: Stretch[] = [];

  /** `check` is called with each road that is new, and throws if that cannot be used. */
  constructor(private readonly check: (road: RoadFile) => void) {
    this.stretches = [this.stretchOf(Number.NEGATIVE_INFINITY, NOTHING, new Map())];
  }

  get latest(): Stretch {
    return this.stretches.at(-1)!;
  }

  /** Whether a road has come whose stretch has not begun. */
  get isChanging(): boolean {
    return this.next !== undefined;
  }

  at(sceneTime: number): Stretch {
    const stretch = this.stretches.findLast(({ from }) => from <= sceneTime) ?? this.latest;
    if (this.used[0] !== stretch) this.markUsed(stretch);
    return stretch;
  }

  private markUsed(stretch: Stretch): void {
    this.used = [stretch, ...this.used.filter((other) => other !== stretch)];
    for (const unused of this.used.splice(PARSED_STRETCHES)) {
      const needed = this.used.flatMap(({ roads }) => roads);
      unused.release();
      for (const road of unused.roads) if (!needed.includes(road)) road.release();
    }
  }

  private stretchOf(from: number, given: RoadSupply, byController: ReadonlyMap<string, RoadSupply>): Stretch {
    return new Stretch(from, given, byController, ({ drawn, scenery }) => {
      const alike = this.stretches.findLast((other) => other.drawn === drawn && sameScenery(other.scenery, scenery));
      return alike?.revision ?? (drawn ? ++this.revision : 0);
    });
  }

  /** The object that already stands for these bytes, if there is one. */
  private known(road: RoadFile): RoadFile {
    const pending = [...(this.next?.byController.values() ?? [])];
    for (const { roads } of [...pending, ...this.stretches.toReversed()]) {
      const same = roads.find((other) => other.equals(road));
      if (same) return same;
    }
    this.check(road);
    return road;
  }

  /** The user's own hold for the whole run. Of two roads the first is drawn, and the user means the newer one. */
  give(roads: readonly RoadFile[], scenery: readonly SceneryFile[]): void {
    if (roads.length + scenery.length === 0) return;
    const given = { roads: [...roads.map((road) => this.known(road)), ...this.latest.given.roads], scenery };
    for (const [at, { from, byController }] of this.stretches.entries())
      this.stretches[at] = this.stretchOf(from, given, byController);
  }

  private supplyOf(controller: string): RoadSupply | undefined {
    return (this.next ?? this.latest).byController.get(controller);
  }

  /** With no road, the controller has none any more. */
  setRoad(controller: string, given: RoadFile | undefined): void {
    const [road, before] = [given && this.known(given), this.supplyOf(controller)];
    const replaces = before?.roads[0] !== undefined;
    if (road === before?.roads[0]) return;
    this.supply(controller, road && { roads: [road], scenery: replaces ? [] : (before?.scenery ?? []) }, replaces);
  }

  setScenery(controller: string, scenery: readonly SceneryFile[]): void {
    const before = this.supplyOf(controller) ?? NOTHING;
    if (!sameScenery(before.scenery, scenery))
      this.supply(controller, { ...before, scenery }, before.scenery.length > 0);
  }

  /** What only adds to a stretch holds for all of it: a late listener gets a road after the first frames. */
  private supply(controller: string, supply: RoadSupply | undefined, replaces: boolean): void {
    const { from, given, byController: before } = this.latest;
    if (replaces && this.hasFrames) this.next ??= { byController: new Map(before), changed: new Set() };
    const byController = this.next?.byController ?? new Map(before);
    if (supply) byController.set(controller, supply);
    else byController.delete(controller);
    if (supply) this.next?.changed.add(controller);
    if (!this.next) this.stretches[this.stretches.length - 1] = this.stretchOf(from, given, byController);
  }

  /** To be told of every frame, in the order of its arrival. */
  onFrame({ controller, endsEpisode }: Frame, sceneTime: number): void {
    const { next, latest } = this;
    this.hasFrames = true;
    if (!next || endsEpisode || (next.changed.size > 0 && !next.changed.has(controller))) return;
    this.next = undefined;
    this.stretches.push(this.stretchOf(Math.max(sceneTime, latest.from), latest.given, next.byController));
    this.markUsed(this.latest);
  }

  /** Forgets the stretches that end by this time. */
  dropBefore(sceneTime: number): void {
    while (this.stretches[1] && this.stretches[1].from <= sceneTime) {
      const { given, byController } = this.stretches[1];
      this.stretches.splice(0, 2, this.stretchOf(Number.NEGATIVE_INFINITY, given, byController));
    }
  }
}
