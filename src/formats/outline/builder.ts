import { toBase64 } from "@exodus/bytes/base64.js";
import { AttributeCatalog, FrameSampler } from "../../analysis/index.js";
import { type Frame, PackedFrameEncoder } from "../../frame/index.js";
import { CHUNK_UPDATES, Clocks, Episode, type EpisodeClock, LEAP_S } from "../../timeline/index.js";
import { VehicleCount } from "../vehicle-count.js";
import {
  OUTLINE_VERSION,
  type Outline,
  type OutlineEpisode,
  type OutlineItem,
  type OutlineMark,
  type Place,
} from "./schema.js";

/** Past these, keeping an outline would take a recorder more memory than it is worth. */
const MOST = { vehicles: 5e6, distantSamples: 200_000, items: 200_000 };

/** Puts a chunk of one controller's frames into the file, or finds it there, and tells where it is. */
export type PlaceChunk = (frames: readonly Frame[], controller: string) => Place;

interface Player {
  clock?: EpisodeClock;
  episode?: { frames: Episode; chunks: OutlineEpisode["chunks"]; mark: OutlineMark };
  /** Of its latest frame, and whether that is among the items. */
  last?: { mark: OutlineMark; isListed: boolean };
  /** A road has come, whose stretch its next frame may begin. */
  followsAttachment: boolean;
  frames: number;
  updates: number;
  readonly vehicles: VehicleCount;
  readonly catalog: AttributeCatalog;
  readonly sampler: FrameSampler;
}

function markOf({ controller, time, run, runLabel, endsEpisode, events }: Frame): OutlineMark {
  const notes = events?.filter(({ byUser }) => byUser);
  const header = { controller, time, complete: false, removed: [], run, runLabel, endsEpisode };
  return { kind: "mark", header: notes?.length ? { ...header, events: notes } : header };
}

/** Follows a recording's items, and cuts its frames into the chunks that a timeline would. */
export class OutlineBuilder {
  /** Undefined once the recording has shown that it can have no outline. */
  private items: OutlineItem[] | undefined = [];
  private readonly players = new Map<string, Player>();
  private readonly clocks = new Clocks();

  constructor(
    private readonly placeChunk: PlaceChunk,
    private readonly chunkUpdates: number = CHUNK_UPDATES.file,
  ) {}

  get hasGivenUp(): boolean {
    return this.items === undefined;
  }

  giveUp(): void {
    this.items = undefined;
    this.players.clear();
  }

  add(item: Exclude<OutlineItem, OutlineMark>): void {
    if (item.kind === "offset") {
      // The episode's last mark must come before what begins the next.
      this.endEpisode(this.players.get(item.controller));
      this.clocks.record(item.controller, { offset: item.seconds, held: item.held });
    }
    for (const player of "place" in item ? this.players.values() : []) {
      this.listLast(player);
      player.followsAttachment = true;
    }
    this.items?.push(item);
  }

  private listLast({ last }: Player): void {
    if (last?.isListed === false) this.items?.push(last.mark);
    if (last) last.isListed = true;
  }

  /** `onTaken` is called once the chunks of earlier episodes are placed, and before any that holds this frame is. */
  frame(frame: Frame, onTaken?: () => void): void {
    if (!this.items) return;
    const player = this.playerOf(frame.controller);
    const [runBefore, labelBefore] = [player.clock?.id, player.clock?.label];
    const clock = this.clocks.clockOf(frame);
    const mark = markOf(frame);
    const begins = clock !== player.clock;
    if (begins) this.beginEpisode(player, clock, mark);
    if (!this.items || !player.episode) return;
    const { frames } = player.episode;
    // A late frame may belong to another chunk than its neighbours in the file, and sparse marks must not look like a leap.
    if (frame.time < frames.end || frame.time > player.episode.mark.header.time + LEAP_S) {
      this.giveUp();
      return;
    }
    const isNamed = runBefore !== clock.id || labelBefore !== clock.label;
    const isListed = Boolean(begins || isNamed || player.followsAttachment || frame.endsEpisode || mark.header.events);
    if (isListed) this.items.push(mark);
    player.last = { mark, isListed };
    player.followsAttachment &&= frame.endsEpisode === true;
    player.frames++;
    player.updates += frame.count;
    for (const counter of [player.vehicles, player.catalog, player.sampler]) counter.see(frame);
    onTaken?.();
    frames.append(frame);
    const isTooMuch =
      player.vehicles.size > MOST.vehicles ||
      frames.distant.size > MOST.distantSamples ||
      this.items.length > MOST.items;
    if (isTooMuch) this.giveUp();
    else if (frame.endsEpisode) this.endEpisode(player);
  }

  private playerOf(controller: string): Player {
    if (!this.players.has(controller)) {
      const counters = { vehicles: new VehicleCount(), catalog: new AttributeCatalog(), sampler: new FrameSampler() };
      this.players.set(controller, { followsAttachment: false, frames: 0, updates: 0, ...counters });
    }
    return this.players.get(controller)!;
  }

  private beginEpisode(player: Player, clock: EpisodeClock, mark: OutlineMark): void {
    this.endEpisode(player);
    const chunks: OutlineEpisode["chunks"] = [];
    const write = (frames: readonly Frame[]) => {
      chunks.push({ time: frames[0]!.time, place: this.placeChunk(frames, clock.controller) });
      return { extents: [], sizes: new Uint32Array(), bytes: 0, isDropped: false };
    };
    player.clock = clock;
    player.episode = { frames: new Episode(clock, this.chunkUpdates, write, () => []), chunks, mark };
  }

  private endEpisode(player: Player | undefined): void {
    if (!player?.episode) return;
    const { frames, chunks, mark } = player.episode;
    this.listLast(player);
    frames.writeRest();
    const { end, gaps, mostVehicles, hasShapes, distant } = frames;
    mark.episode = { chunks, end, gaps, mostVehicles, hasShapes };
    if (distant.size > 0) mark.episode.distant = toBase64(distant.pack());
    player.episode = undefined;
  }

  /** Undefined if it has none, or if its updates are fewer than `leastUpdates`, with ten more for each frame. */
  finish(leastUpdates = this.chunkUpdates): Outline | undefined {
    let weight = 0;
    for (const [controller, player] of this.players) {
      this.endEpisode(player);
      const { frames, updates, vehicles, catalog, sampler, last } = player;
      const sample = toBase64(new PackedFrameEncoder().encode(sampler.sampleOf(controller), true, {}));
      last!.mark.totals = { frames, updates, vehicles: vehicles.size, ...catalog.totals, sample };
      weight += updates + 10 * frames;
    }
    return this.items && weight >= leastUpdates ? { version: OUTLINE_VERSION, items: this.items } : undefined;
  }
}
