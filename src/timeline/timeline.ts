import type { Frame, SignalStates } from "../frame/index.js";
import { ChunkStore } from "./chunk-store.js";
import { Clocks } from "./clocks.js";
import { Track } from "./track.js";

export interface TimelineOptions {
  /** Seconds from a controller's clock to the scene's, where the user gives them. */
  offsets?: ReadonlyMap<string, number>;
  /** The disk space that a live run may take. Past it, the oldest frames go. */
  liveCapBytes?: number;
  /** About how many updates make a chunk. */
  chunkUpdates?: number;
}

export const DEFAULT_LIVE_CAP_BYTES = 4e9;

/** The time on a track's own clock. Adding and taking off an offset must not move a time off its sample. */
export function ownTime(track: Track, sceneTime: number): number {
  const time = sceneTime - track.run.offset;
  if (track.run.offset === 0) return time;
  const [near] = track.framesUpTo(time + ROUNDING_S);
  return near && near.time > time - ROUNDING_S ? near.time : time;
}
/** Above a double's step at the size of a Unix time. */
const ROUNDING_S = 1e-6;

/** What the players said, indexed by time. A live run is a timeline that grows. Times here are the scene's. */
export class Timeline {
  readonly tracks: Track[] = [];
  readonly clocks: Clocks;
  readonly liveCapBytes: number;
  /** Whether the cap, or a full disk, has cost the oldest frames. */
  hasDropped = false;
  private readonly stores: { files: ChunkStore; live: ChunkStore };
  private readonly newest = new Map<string, Track>();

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
    if (this.tracks.length === 0) return undefined;
    return {
      start: Math.min(...this.tracks.map((track) => track.start + track.run.offset)),
      end: Math.max(...this.tracks.map((track) => track.end + track.run.offset)),
    };
  }

  /** The frame belongs to the timeline from here on. */
  append(frame: Frame, live = false): Track {
    const run = this.clocks.runOf(frame, live);
    let track = this.newest.get(frame.controller);
    if (track?.run !== run) {
      if (track) track.supersededAt = frame.time + run.offset - track.run.offset - ROUNDING_S;
      track = new Track(run, live, this.stores[live ? "live" : "files"], this.options.chunkUpdates ?? 100_000);
      this.tracks.push(track);
      this.newest.set(frame.controller, track);
    }
    track.append(frame);
    try {
      track.seal();
    } catch (error) {
      // With the disk full, a live run gives up its oldest frames sooner than its newest.
      if (!live || !this.dropOldest()) throw error;
    }
    while (this.liveBytes > this.liveCapBytes) this.dropOldest();
    return track;
  }

  private dropOldest(): boolean {
    if (!this.stores.live.dropOldestSegment()) return false;
    for (const track of this.tracks) track.forgetDropped();
    this.hasDropped = true;
    return true;
  }

  /** The first time after this one at which some player said something. */
  nextTime(sceneTime: number): number | undefined {
    const times = this.tracks.flatMap((track) => {
      const [frame] = track.framesAfter(ownTime(track, sceneTime));
      return frame ? frame.time + track.run.offset : [];
    });
    return times.length ? Math.min(...times) : undefined;
  }

  previousTime(sceneTime: number): number | undefined {
    const times = this.tracks.flatMap((track) => {
      const time = ownTime(track, sceneTime);
      for (const frame of track.framesUpTo(time)) if (frame.time < time) return frame.time + track.run.offset;
      return [];
    });
    return times.length ? Math.max(...times) : undefined;
  }

  signalsAt(timeOf: (track: Track) => number): SignalStates {
    const states = this.tracks.map((track) =>
      timeOf(track) < track.supersededAt ? track.signalsAt(timeOf(track)) : undefined,
    );
    return Object.assign({}, ...states);
  }

  /** Every frame that is there now, in the order of the scene's time. The timeline may grow meanwhile. */
  *frames(): Generator<{ frame: Frame; track: Track; sceneTime: number }> {
    const cursors = this.tracks.map((track) => ({ track, end: track.end, frame: track.framesOf(0)[0] }));
    const sceneTimeOf = ({ track, frame }: (typeof cursors)[number]) =>
      frame ? frame.time + track.run.offset : Number.POSITIVE_INFINITY;
    while (cursors.some(({ frame }) => frame)) {
      const cursor = cursors.reduce((earliest, other) =>
        sceneTimeOf(other) < sceneTimeOf(earliest) ? other : earliest,
      );
      const { track, frame, end } = cursor;
      yield { frame: frame!, track, sceneTime: sceneTimeOf(cursor) };
      [cursor.frame] = frame!.time < end ? track.framesAfter(frame!.time) : [];
    }
  }

  close(): void {
    this.stores.files.close();
    this.stores.live.close();
    this.tracks.length = 0;
    this.newest.clear();
  }
}
