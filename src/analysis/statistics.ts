import { setImmediate as nextTurn } from "node:timers/promises";
import type { Series } from "../api/index.js";
import { type Frame, nameOfKey, vehicleKey } from "../frame/index.js";
import { LATE_S, ownTime, samplesAt, type Timeline } from "../timeline/index.js";

const MOST_POINTS = 240;
const FINEST_STEP_S = 0.25;
const MOST_REMEMBERED = 5000;

interface Reading {
  count: number;
  speed: number | null;
}

/** What the player said, or else what the way to the next sample tells. */
function speedAt(time: number, from: Frame, slot: number, to: Frame | undefined, toSlot: number): number {
  const said = from.speed[slot]!;
  if (!to) return said;
  const spanS = to.time - from.time;
  if (Number.isNaN(said)) return Math.hypot(to.x[toSlot]! - from.x[slot]!, to.y[toSlot]! - from.y[slot]!) / spanS;
  return said + (((to.speed[toSlot]! - said) * (time - from.time)) / spanS || 0);
}

/** Counts and speeds over a run, read at even steps, so that the cost does not grow with its length. */
export class Statistics {
  private readonly known = new Map<string, Reading>();

  constructor(private readonly timeline: Timeline) {}

  /** Of the vehicle with this key, or with none of the whole fleet. */
  async series(from: number, to: number, key: string | undefined): Promise<Series> {
    const series: Series = { times: [], speeds: [], counts: [] };
    const { start = 0, end = -1 } = this.timeline.range ?? {};
    const [first, last] = [Math.max(from, start), Math.min(to, end)];
    if (!(last >= first)) return series;
    // A power of two, so that a run that grows meets the times that were read before.
    const step = Math.max(FINEST_STEP_S, 2 ** Math.ceil(Math.log2((last - first) / MOST_POINTS)));
    if (this.known.size > MOST_REMEMBERED) this.known.clear();
    for (let time = Math.ceil(first / step) * step; time <= last; time += step) {
      const episodes = this.timeline.episodes.filter((episode) => episode.start + episode.clock.offset <= time);
      const name = `${time} ${episodes.length} ${key}`;
      let reading = this.known.get(name);
      if (!reading) {
        reading = this.read(time, key);
        if (time < end - 2 * LATE_S) this.known.set(name, reading);
        // A live run goes on meanwhile.
        await nextTurn();
      }
      series.times.push(time);
      series.counts.push(reading.count);
      series.speeds.push(reading.speed);
    }
    return series;
  }

  private read(sceneTime: number, key: string | undefined): Reading {
    const name = key === undefined ? undefined : nameOfKey(key);
    let [count, withSpeed, sum] = [0, 0, 0];
    for (const episode of this.timeline.episodes) {
      if (name !== undefined && vehicleKey(episode.clock.controller, name) !== key) continue;
      const time = ownTime(episode, sceneTime);
      samplesAt(episode, time, (from, slot, to, toSlot) => {
        if (name === undefined ? from.descriptions[slot]!.ghost : from.names[slot] !== name) return;
        count++;
        const speed = Math.abs(speedAt(time, from, slot, to, toSlot));
        if (!Number.isFinite(speed)) return;
        withSpeed++;
        sum += speed;
      });
    }
    return { count, speed: withSpeed > 0 ? sum / withSpeed : null };
  }
}
