import type { Frame, SignalStates } from "../frame/index.js";
import { ChunkStore } from "./chunk-store.js";
import { Clocks } from "./clocks.js";
import { Episode } from "./episode.js";

export interface TimelineOptions {
  /** Seconds from a controller's clock to the scene's, where the user gives them. */
  offsets?: ReadonlyMap<string, number>;
  /** The disk space that a live run may take. Past it, the oldest frames go. */
  liveCapBytes?: number;
  /** About how many updates make a chunk. */
  chunkUpdates?: number;
}

export const DEFAULT_LIVE_CAP_BYTES = 4e9;

/** The time on an episode's own clock. Adding and taking off an offset must not move a time off its sample. */
export function ownTime(episode: Episode, sceneTime: number): number {
  const time = sceneTime - episode.clock.offset;
  if (episode.clock.offset === 0) return time;
  const [near] = episode.framesUpTo(time + ROUNDING_S);
  return near && near.time > time - ROUNDING_S ? near.time : time;
}
/** Above a double's step at the size of a Unix time. */
const ROUNDING_S = 1e-6;

/** What the players said, indexed by time. A live run is a timeline that grows. Times here are the scene's. */
export class Timeline {
  readonly episodes: Episode[] = [];
  readonly clocks: Clocks;
  readonly liveCapBytes: number;
  /** Whether the cap, or a full disk, has cost the oldest frames. */
  hasDropped = false;
  private readonly stores: { files: ChunkStore; live: ChunkStore };
  private readonly newest = new Map<string, Episode>();

  constructor(private readonly options: TimelineOptions = {}) {
    this.clocks = new Clocks(options.offsets);
    this.liveCapBytes = options.liveCapBytes ?? DEFAULT_LIVE_CAP_BYTES;
    this.stores = { files: new ChunkStore(Number.POSITIVE_INFINITY), live: new ChunkStore(this.liveCapBytes / 16) };
  }

  get liveBytes(): number {
    return this.stores.live.bytes;
  }

  /** Undefined while it is empty. */
  get range(): { start: number; end: number } | undefined {
    if (this.episodes.length === 0) return undefined;
    return {
      start: Math.min(...this.episodes.map((episode) => episode.start + episode.clock.offset)),
      end: Math.max(...this.episodes.map((episode) => episode.end + episode.clock.offset)),
    };
  }

  /** The frame belongs to the timeline from here on. */
  append(frame: Frame, live = false): Episode {
    const clock = this.clocks.clockOf(frame, live ? "joins" : undefined);
    let episode = this.newest.get(frame.controller);
    if (episode?.clock !== clock) {
      if (episode) episode.supersededAt = frame.time + clock.offset - episode.clock.offset - ROUNDING_S;
      episode = new Episode(clock, live, this.stores[live ? "live" : "files"], this.options.chunkUpdates ?? 100_000);
      this.episodes.push(episode);
      this.newest.set(frame.controller, episode);
    }
    episode.append(frame);
    try {
      episode.seal();
    } catch (error) {
      // With the disk full, a live run gives up its oldest frames sooner than its newest.
      if (!live || !this.dropOldest()) throw error;
    }
    while (this.liveBytes > this.liveCapBytes) this.dropOldest();
    return episode;
  }

  private dropOldest(): boolean {
    if (!this.stores.live.dropOldestSegment()) return false;
    for (const episode of this.episodes) episode.forgetDropped();
    this.hasDropped = true;
    return true;
  }

  /** The first time after this one at which some player said something. */
  nextTime(sceneTime: number): number | undefined {
    const times = this.episodes.flatMap((episode) => {
      const [frame] = episode.framesAfter(ownTime(episode, sceneTime));
      return frame ? frame.time + episode.clock.offset : [];
    });
    return times.length ? Math.min(...times) : undefined;
  }

  previousTime(sceneTime: number): number | undefined {
    const times = this.episodes.flatMap((episode) => {
      const time = ownTime(episode, sceneTime);
      for (const frame of episode.framesUpTo(time)) if (frame.time < time) return frame.time + episode.clock.offset;
      return [];
    });
    return times.length ? Math.max(...times) : undefined;
  }

  signalsAt(timeOf: (episode: Episode) => number): SignalStates {
    const states = this.episodes.map((episode) =>
      timeOf(episode) < episode.supersededAt ? episode.signalsAt(timeOf(episode)) : undefined,
    );
    return Object.assign({}, ...states);
  }

  /** Every frame that is there now, in the order of the scene's time. The timeline may grow meanwhile. */
  *frames(): Generator<{ frame: Frame; episode: Episode; sceneTime: number }> {
    const cursors = this.episodes.map((episode) => ({ episode, end: episode.end, frame: episode.framesOf(0)[0] }));
    const sceneTimeOf = ({ episode, frame }: (typeof cursors)[number]) =>
      frame ? frame.time + episode.clock.offset : Number.POSITIVE_INFINITY;
    while (cursors.some(({ frame }) => frame)) {
      const cursor = cursors.reduce((earliest, other) =>
        sceneTimeOf(other) < sceneTimeOf(earliest) ? other : earliest,
      );
      const { episode, frame, end } = cursor;
      yield { frame: frame!, episode, sceneTime: sceneTimeOf(cursor) };
      [cursor.frame] = frame!.time < end ? episode.framesAfter(frame!.time) : [];
    }
  }

  close(): void {
    this.stores.files.close();
    this.stores.live.close();
    this.episodes.length = 0;
    this.newest.clear();
  }
}
