import type { FoundVehicle } from "../api/index.js";
import { vehicleKey } from "../frame/index.js";
import { type Episode, LATE_S, type Timeline } from "../timeline/index.js";

const MOST_FOUND = 20;
/** So many updates are read between two breaths. */
const BREATH_UPDATES = 200_000;

/** On the episode's own clock. */
interface Stay {
  type: string | undefined;
  from: number;
  to: number;
}

/** 0 for the very name, then for it in another case, for a name that starts so, and for one that holds it. Else -1. */
export function rankOf(name: string, text: string): number {
  if (name === text) return 0;
  const at = name.toLowerCase().indexOf(text.toLowerCase());
  return at < 0 ? -1 : at > 0 ? 3 : name.length > text.length ? 2 : 1;
}

/** When each vehicle of a run is on the road. The run is read at the first search, and from then on only what is new. */
export class VehicleIndex {
  private readonly known = new WeakMap<Episode, { readUntil: number; stays: Map<string, Stay> }>();

  constructor(
    private readonly timeline: Timeline,
    private readonly breathe: () => Promise<void>,
  ) {}

  private async staysOf(episode: Episode): Promise<Map<string, Stay>> {
    const known = this.known.get(episode) ?? { readUntil: Number.NEGATIVE_INFINITY, stays: new Map<string, Stay>() };
    this.known.set(episode, known);
    // The newest frames are read again, as a late update may have joined them.
    known.readUntil = Math.min(known.readUntil, episode.end - LATE_S);
    for (const { end } = episode; known.readUntil < end; await this.breathe()) {
      let budget = BREATH_UPDATES;
      for (const { time, count, names, descriptions } of episode.framesAfter(known.readUntil)) {
        for (let slot = 0; slot < count; slot++) {
          const stay = known.stays.get(names[slot]!);
          if (stay) stay.to = Math.max(stay.to, time);
          else known.stays.set(names[slot]!, { type: descriptions[slot]!.type, from: time, to: time });
        }
        known.readUntil = time;
        budget -= count + 20;
        if (budget < 0) break;
      }
      if (budget >= 0) break;
    }
    return known.stays;
  }

  /** An exact name comes first, and of others alike those that are on the road at `at`. */
  async find(text: string, at: number): Promise<FoundVehicle[]> {
    const found = new Map<string, FoundVehicle & { rank: number; away: number }>();
    for (const episode of [...this.timeline.episodes]) {
      const { controller, offset } = episode.clock;
      for (const [name, stay] of await this.staysOf(episode)) {
        const rank = rankOf(name, text);
        // A live run may have given up its oldest frames.
        if (rank < 0 || stay.to < episode.start) continue;
        const [key, from, to] = [
          vehicleKey(controller, name),
          Math.max(stay.from, episode.start) + offset,
          stay.to + offset,
        ];
        const away = Math.max(0, from - at, at - to);
        if (away < (found.get(key)?.away ?? Number.POSITIVE_INFINITY))
          found.set(key, { key, type: stay.type, from, to, rank, away });
      }
    }
    return [...found.values()]
      .sort(
        (a, b) =>
          a.rank - b.rank || Math.sign(a.away) - Math.sign(b.away) || a.key.length - b.key.length || a.from - b.from,
      )
      .slice(0, MOST_FOUND)
      .map(({ key, type, from, to }) => ({ key, type, from, to }));
  }
}
