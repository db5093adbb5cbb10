import { HALTING } from "../measures/traffic.js";
import type { FoundEvent } from "./found-event.js";
import type { Site } from "./site.js";
import { Field, Pose, type Track } from "./track.js";
import type { Tracks } from "./tracks.js";

export const STUCK_S = 120;
/** A vehicle stands while it stays within so many metres. Where its speed says so, it may creep or change lanes. */
const STANDING_M = { byPosition: 0.2, bySpeed: 8 };

/** SUMO's drivers wait within so many metres of what holds them up. */
const WAITS_WITHIN_M = 12;

interface Standstill {
  since: number;
  x: number;
  y: number;
  /** Null once it has turned out to be parked, or at a stop. */
  event: FoundEvent | null | undefined;
}

/** Finds the vehicles that are stuck. */
export class Standstills {
  private readonly standing = new WeakMap<Track, Standstill>();

  constructor(
    private readonly tracks: Tracks,
    private readonly site: Site,
    private readonly events: FoundEvent[],
  ) {}

  /** For the track's newest sample. `waitS` is SUMO's waiting time, which is 0 at a planned stop, or NaN. */
  see(track: Track, waitS: number): void {
    const speed = Math.abs(track.last(Field.speed));
    if (speed >= HALTING || waitS === 0 || track.last(Field.parked)) {
      this.standing.delete(track);
      return;
    }
    const [time, x, y] = [track.last(Field.time), track.last(Field.x), track.last(Field.y)];
    const still = this.standing.get(track);
    const reach = Number.isNaN(speed) ? STANDING_M.byPosition : STANDING_M.bySpeed;
    if (!still || (x - still.x) ** 2 + (y - still.y) ** 2 > reach ** 2) {
      this.standing.set(track, { since: time, x, y, event: undefined });
      return;
    }
    if (time - still.since <= STUCK_S || still.event === null) return;
    if (!still.event) {
      if (Number.isNaN(waitS) && this.standsByChoice(track)) {
        still.event = null;
        return;
      }
      still.event = { kind: "stuck", time: still.since, vehicles: [track.name], position: track.centreAt(time) };
      this.events.push(still.event);
    }
    still.event.end = time;
    still.event.value = time - still.since;
  }

  private standsByChoice(track: Track): boolean {
    const front = track.poseAlong(track.last(Field.distance) + track.body.toFront, new Pose());
    if (!track.hasMoved || this.site.isPlaceToStand(front)) return true;
    // A log does not tell of a stop in a route. But SUMO's drivers wait only at a junction, or behind someone.
    return (
      this.site.isSumo(track.body) &&
      this.site.metresToJunction(front) > WAITS_WITHIN_M &&
      !this.isInQueue(track, front)
    );
  }

  private isInQueue(track: Track, { x, y, heading }: Pose): boolean {
    const [cos, sin] = [Math.cos(heading), Math.sin(heading)];
    return this.tracks.all.some((other) => {
      const [dx, dy] = [other.last(Field.x) - x, other.last(Field.y) - y];
      const along = dx * cos + dy * sin;
      const isAhead =
        along > 0 && along < other.body.length + WAITS_WITHIN_M && Math.abs(dy * cos - dx * sin) < 2 + along / 4;
      return isAhead && other !== track && !other.isGone && !(Math.abs(other.last(Field.speed)) > 1);
    });
  }
}
