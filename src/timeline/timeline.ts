import { type DeferredEpisode, type Frame, type Mark, ShapeState, type SignalStates } from "../frame/index.js";
import { type ByteStore, memoryStore } from "./byte-store.js";
import { ChunkStore, encodeChunk } from "./chunk-store.js";
import { Clocks, type EpisodeClock } from "./clocks.js";
import { DeferredChunks } from "./deferred-chunks.js";
import { Episode, type WriteChunk } from "./episode.js";
import { LiveSpace } from "./live-space.js";
import { StandingTimes } from "./standing-times.js";

export interface TimelineOptions {
  /** By default, memory. */
  store?: ByteStore;
  /** Seconds from a controller's clock to the scene's, where the user gives them. */
  offsets?: ReadonlyMap<string, number>;
  /** The space that a live run may take. Past it, the oldest frames go. */
  liveCapBytes?: number;
  /** About how many updates make a chunk. */
  chunkUpdates?: number;
}

export const DEFAULT_LIVE_CAP_BYTES = 4e9;
/** A live run is dropped a chunk at a time, so its chunks are smaller, and at most about a thirtieth of its cap. */
export const CHUNK_UPDATES = { file: 100_000, live: 25_000, liveCapBytesEach: 1600 };
/** Above a double's step at the size of a Unix time. */
const ROUNDING_S = 1e-6;

/** The time on an episode's own clock. Adding and taking off an offset must not move a time off its sample. */
export function ownTime(episode: Episode, sceneTime: number): number {
  const time = sceneTime - episode.clock.offset;
  if (episode.clock.offset === 0 || time < episode.start - ROUNDING_S || time > episode.end + ROUNDING_S) return time;
  const [near] = episode.framesUpTo(time + ROUNDING_S);
  return near && near.time > time - ROUNDING_S ? near.time : time;
}

const sceneStartOf = (episode: Episode) => episode.start + episode.clock.offset;
const sceneEndOf = (episode: Episode) => episode.end + episode.clock.offset;

/** The players' frames, indexed by time. A live run is a timeline that grows. Times here are the scene's. */
export class Timeline {
  episodes: Episode[] = [];
  readonly clocks: Clocks;
  readonly live: LiveSpace;
  readonly standingTimes = new StandingTimes();
  /** Is told of a deferred chunk that turns out to be damaged, with the scene's times that are lost. */
  onDamage: (text: string, from: number, to: number) => void = () => {};
  private readonly store: ChunkStore;
  private readonly deferred: DeferredChunks[] = [];
  private readonly newest = new Map<string, Episode>();

  constructor(private readonly options: TimelineOptions = {}) {
    this.clocks = new Clocks(options.offsets);
    this.store = new ChunkStore(options.store ?? memoryStore());
    this.live = new LiveSpace(this.store, options.liveCapBytes ?? DEFAULT_LIVE_CAP_BYTES, () => {
      this.episodes = this.episodes.filter((episode) => episode.forgetDropped());
    });
  }

  /** Undefined while it is empty. */
  get range(): { start: number; end: number } | undefined {
    let [start, end] = [Number.POSITIVE_INFINITY, Number.NEGATIVE_INFINITY];
    for (const episode of this.episodes) {
      start = Math.min(start, sceneStartOf(episode));
      end = Math.max(end, sceneEndOf(episode));
    }
    return start <= end ? { start, end } : undefined;
  }

  get mostVehicles(): number {
    return this.episodes.reduce((most, episode) => Math.max(most, episode.mostVehicles), 0);
  }

  /** The frame belongs to the timeline from here on. Only a `live` one counts toward the cap. */
  append(
    frame: Frame,
    live = false,
    clock = this.clocks.clockOf(frame, live ? "joins" : undefined),
    mark?: Mark,
  ): Episode {
    let episode = this.newest.get(frame.controller);
    if (episode?.clock !== clock) {
      episode?.finish(frame.time + clock.offset - episode.clock.offset - ROUNDING_S);
      episode = this.createEpisode(clock, live);
      this.episodes.push(episode);
      this.newest.set(frame.controller, episode);
    }
    if (!mark) episode.append(frame);
    else if (mark.episode) this.defer(episode, mark.episode);
    if (frame.endsEpisode) {
      this.newest.delete(frame.controller);
      episode.finish(frame.time - ROUNDING_S);
    }
    return episode;
  }

  private defer(episode: Episode, deferred: DeferredEpisode): void {
    const { controller, offset } = episode.clock;
    const chunks = new DeferredChunks(deferred, controller, this.store, (text, lost) => {
      episode.gaps.push(lost);
      this.onDamage(text, lost.from + offset, lost.to + offset);
    });
    this.deferred.push(chunks);
    episode.defer(deferred, chunks);
  }

  private createEpisode(clock: EpisodeClock, live: boolean): Episode {
    const ofLive = Math.min(CHUNK_UPDATES.live, this.live.capBytes / CHUNK_UPDATES.liveCapBytesEach);
    const write: WriteChunk = (frames, mayDrop) =>
      live ? this.live.write(encodeChunk(frames), mayDrop) : this.store.write(encodeChunk(frames));
    const updates = this.options.chunkUpdates ?? (live ? ofLive : CHUNK_UPDATES.file);
    return new Episode(clock, updates, write, (chunk) => this.store.read(chunk));
  }

  /** The first time after this one at which some player has a frame. */
  nextTime(sceneTime: number): number | undefined {
    let next = Number.POSITIVE_INFINITY;
    for (const episode of this.episodes) {
      const time = ownTime(episode, sceneTime);
      if (time >= episode.end) continue;
      const [frame] = time < episode.start ? [{ time: episode.start }] : episode.framesAfter(time);
      next = Math.min(next, frame!.time + episode.clock.offset);
    }
    return Number.isFinite(next) ? next : undefined;
  }

  previousTime(sceneTime: number): number | undefined {
    let previous = Number.NEGATIVE_INFINITY;
    for (const episode of this.episodes) {
      const time = ownTime(episode, sceneTime);
      for (const frame of time > episode.end ? [{ time: episode.end }] : episode.framesUpTo(time)) {
        if (frame.time >= time) continue;
        previous = Math.max(previous, frame.time + episode.clock.offset);
        break;
      }
    }
    return Number.isFinite(previous) ? previous : undefined;
  }

  /** By controller, of those that give any. */
  signalsAt(timeOf: (episode: Episode) => number): [string, SignalStates][] {
    return this.episodes.flatMap((episode): [string, SignalStates][] => {
      const states = timeOf(episode) < episode.supersededAt ? episode.signalsAt(timeOf(episode)) : undefined;
      return states ? [[episode.clock.controller, states]] : [];
    });
  }

  /** Every frame that is there now, in the order of the scene's time. The timeline may grow meanwhile. */
  *frames(): Generator<{ frame: Frame; episode: Episode; sceneTime: number }> {
    type Cursor = { episode: Episode; end: number; frame: Frame; sceneTime: number };
    // An episode is read only from when it begins, as there may be thousands.
    const coming = this.episodes
      .map((episode) => ({ episode, end: episode.end }))
      .sort((a, b) => sceneStartOf(a.episode) - sceneStartOf(b.episode))
      .reverse();
    const open: Cursor[] = [];
    const shapes = new Map<Episode, ShapeState>();
    const advance = (episode: Episode, end: number, after: number) => {
      const [frame] = after < end ? episode.framesAfter(after) : [];
      if (!frame) return;
      const sceneTime = frame.time + episode.clock.offset;
      open.splice(open.findLastIndex((other) => other.sceneTime <= sceneTime) + 1, 0, {
        episode,
        end,
        frame,
        sceneTime,
      });
    };
    for (;;) {
      while (coming.length > 0 && !(open[0] && open[0].sceneTime < sceneStartOf(coming.at(-1)!.episode))) {
        const { episode, end } = coming.pop()!;
        advance(episode, end, Number.NEGATIVE_INFINITY);
      }
      const cursor = open.shift();
      if (!cursor) return;
      // Each chunk repeats the shapes that hold.
      const { episode, frame } = cursor;
      if (frame.shapes && !shapes.has(episode)) shapes.set(episode, new ShapeState());
      yield frame.shapes
        ? { ...cursor, frame: { ...frame, shapes: shapes.get(episode)!.apply(frame.shapes) } }
        : cursor;
      advance(cursor.episode, cursor.end, cursor.frame.time);
    }
  }

  close(): void {
    this.store.close();
    for (const chunks of this.deferred.splice(0)) chunks.close();
    this.episodes = [];
    this.newest.clear();
  }
}
