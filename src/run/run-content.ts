import {
  AttributeCatalog,
  EventLog,
  FrameSampler,
  footprintOf,
  Notes,
  Outlooks,
  Plotter,
  RoadMeasurer,
  RunTotals,
  SignalLog,
  Statistics,
  scenesOver,
  VehicleIndex,
} from "../analysis/index.js";
import type { Footprint, Side, SuppliedSide, Wanted } from "../api/index.js";
import { type Frame, type Mark, printed, type Scene } from "../frame/index.js";
import { encodeRibbons, type Places } from "../road/index.js";
import { instantAt, RoadMeshes, Roads, SceneBuilder } from "../scene/index.js";
import type { EpisodeClock, Timeline } from "../timeline/index.js";
import type { VehicleManager } from "../vehicle-manager/index.js";

/** A run of so many is framed by a sample that is taken as it is read, since seeking through it would take long. */
const SAMPLED_FROM_UPDATES = 1e6;
/** Playing never moves so far between two scenes. */
const SEEK_S = 30;
const AFTER_SEEK_MS = 600;

/** What a run holds, and all that can be asked of it. It knows nothing of its sources, so it also works in a page. */
export abstract class RunContent {
  readonly roads: Roads;
  readonly scenes: SceneBuilder;
  readonly signalLog: SignalLog;
  readonly vehicles: VehicleIndex;
  readonly outlooks: Outlooks;
  readonly events: EventLog;
  readonly notes: Notes;
  readonly measurer: RoadMeasurer;
  readonly totals = new RunTotals(this);
  readonly plotter = new Plotter(this);
  readonly catalog = new AttributeCatalog();
  /** Counts up when a time that was already looked at may now look different. */
  revision = 0;
  private readonly meshes: RoadMeshes;
  private readonly look = { time: Number.NaN, soughtAtMs: Number.NEGATIVE_INFINITY };
  private updates = 0;
  /** By controller. */
  private readonly samplers = new Map<string, Pick<FrameSampler, "see" | "sampleOf">>();
  private knownStatistics: { revision: number; statistics: Statistics } | undefined;

  /** `warn` is told a group of warnings, such as a file, and the text. */
  constructor(
    readonly manager: VehicleManager,
    readonly timeline: Timeline,
    warn: (group: string, text: string) => void,
    { roads, drape }: { roads?: Roads; drape?: boolean | string },
  ) {
    const breathe = () => this.breathe();
    // A road is parsed at once, so that its fault is told then, and never in the middle of drawing.
    this.roads = roads ?? new Roads(({ name, facts }) => facts.warnings.map((text) => warn(name, `${name}: ${text}`)));
    this.meshes = new RoadMeshes(warn);
    this.scenes = new SceneBuilder(timeline, manager, this.roads, drape);
    timeline.onDamage = (cause, from, to) => {
      const text = `${cause}; the frames from ${printed(from)} s to ${printed(to)} s are lost`;
      warn(cause, text);
    };
    this.signalLog = new SignalLog(timeline, breathe);
    this.vehicles = new VehicleIndex(timeline, breathe);
    this.outlooks = new Outlooks(timeline, this.roads, breathe);
    this.notes = new Notes(timeline, this.roads);
    this.events = new EventLog(this);
    this.measurer = new RoadMeasurer(this, (controller, text) => {
      const named = `${this.fileOf(controller)}: ${text}`;
      warn(named, named);
    });
  }

  /** Its files and players, each with its controllers. */
  abstract get origins(): readonly SuppliedSide[];
  /** Its origins, if they are alternatives. */
  abstract get sides(): Side[];
  abstract get isGrowing(): boolean;
  /** While files are read, a time that seems settled may still get vehicles. */
  protected abstract get isReading(): boolean;
  /** Lets other work go on. */
  abstract breathe(): Promise<void>;

  protected fileOf(controller: string): string {
    return controller;
  }

  /** For a table or a message: the episode's file or player, and what tells it from the others of those. */
  labelOf({ controller, label, number }: EpisodeClock): string {
    const origin = this.origins.find(({ controllers }) => controllers.includes(controller));
    const [first] = origin?.controllers ?? [];
    const episode = label ?? (number > 1 ? `episode ${number}` : undefined);
    return [origin?.label ?? controller, first !== undefined && first !== controller && controller, episode]
      .filter(Boolean)
      .join(", ");
  }

  /** The label of the file or player that a controller belongs to. */
  originOf(controller: string): string {
    return this.origins.find(({ controllers }) => controllers.includes(controller))?.label ?? controller;
  }

  /** A recording's frame, with the notes that it holds. */
  takeFrame(frame: Frame, mark?: Mark): void {
    const clock = this.timeline.clocks.clockOf(frame);
    this.append(this.notes.takeFrom(frame, clock), false, clock, mark);
  }

  protected append(frame: Frame, live: boolean, clock?: EpisodeClock, mark?: Mark): void {
    const { timeline, roads } = this;
    this.count(frame, mark);
    roads.onFrame(frame, frame.time + timeline.append(frame, live, clock, mark).clock.offset);
    if (timeline.live.hasDropped && roads.stretches.length > 1) roads.dropBefore(timeline.range!.start);
  }

  private count(frame: Frame, { totals }: Mark = {}): void {
    const { catalog, samplers } = this;
    const { controller } = frame;
    this.updates += totals?.updates ?? frame.count;
    if (totals) {
      catalog.add(controller, totals);
      samplers.set(controller, { see() {}, sampleOf: () => ({ ...totals.sample, controller }) });
    } else if (!samplers.has(controller)) samplers.set(controller, new FrameSampler());
    catalog.see(frame);
    samplers.get(controller)!.see(frame);
  }

  get footprint(): Footprint {
    const { range } = this.timeline;
    // Episodes on different roads have no footprint in common.
    if (!range || new Set(this.roads.stretches.map(({ revision }) => revision)).size > 1) return footprintOf([]);
    if (this.updates < SAMPLED_FROM_UPDATES) return footprintOf(scenesOver(range, (time) => this.sceneAt(time)));
    return footprintOf([...this.samplers].map(([controller, sampler]) => this.sceneOf(sampler.sampleOf(controller))));
  }

  /** One slot for each vehicle. The object is used again by the next call. */
  sceneAt(time: number, wanted?: Wanted): Scene {
    return this.scenes.build(instantAt(time), false, wanted);
  }

  /** The vehicles of one frame, as they are drawn. */
  sceneOf(frame: Frame): Scene {
    const scene = this.manager.apply(frame);
    this.scenes.placeOnDrawnRoad(frame.controller, scene);
    return scene;
  }

  /** Empty if there is none. By default, of the newest road. */
  roadMesh(detail: "whole" | "sketch" | "overview", revision = this.roads.latest.revision): Uint8Array {
    const stretch = this.roads.stretches.find((one) => one.revision === revision);
    return (stretch && this.meshes[detail](stretch)) ?? new Uint8Array();
  }

  /** Empty if the road has no such part. */
  roadPart(index: number, revision = this.roads.latest.revision): Uint8Array {
    const stretch = this.roads.stretches.find((one) => one.revision === revision);
    return (stretch && this.meshes.part(stretch, index)) ?? new Uint8Array();
  }

  /** Undefined with no road. By default, of the newest. */
  places(revision = this.roads.latest.revision): Places | undefined {
    return this.roads.stretches.findLast((one) => one.revision === revision)?.places;
  }

  ribbons(revision = this.roads.latest.revision): Uint8Array {
    const drawn = this.roads.stretches.find((one) => one.revision === revision)?.drawn;
    return drawn ? encodeRibbons(drawn.network) : new Uint8Array();
  }

  /** To be told of each scene that a page asks for. */
  onLookedAt(time: number): void {
    if (Math.abs(time - this.look.time) > SEEK_S) this.look.soughtAtMs = performance.now();
    this.look.time = time;
  }

  /** Reading for the time bar goes all over the run, and would hold up the scenes that follow a seek. */
  private async giveWayToSeeks(): Promise<void> {
    const restMs = this.look.soughtAtMs + AFTER_SEEK_MS - performance.now();
    await (restMs > 0 ? new Promise((done) => setTimeout(done, restMs)) : this.breathe());
  }

  get statistics(): Statistics {
    const revision = this.isReading ? Number.NaN : this.revision;
    if (this.knownStatistics?.revision !== revision)
      this.knownStatistics = {
        revision,
        statistics: new Statistics(this.timeline, this.manager, () => this.giveWayToSeeks()),
      };
    return this.knownStatistics.statistics;
  }
}
