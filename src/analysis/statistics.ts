import { type Series, STANDING_TIME } from "../api/index.js";
import { type AttributeValue, type Frame, meansNone, nameOfKey, valueAt, vehicleKey } from "../frame/index.js";
import { type Episode, LATE_S, ownTime, type Sample, samplesAt, type Timeline } from "../timeline/index.js";
import type { VehicleManager } from "../vehicle-manager/index.js";

const MOST_POINTS = 240;
/** A large fleet gets fewer points, so that about so many updates are read. */
const MOST_UPDATES = 8e6;
const FINEST_STEP_S = 0.25;
const MOST_REMEMBERED = 5000;

interface Reading {
  count: number;
  speed: number | null;
  value: AttributeValue | null;
}

/** The player's own, or else from the distance to the next sample. */
function speedAt(time: number, from: Frame, slot: number, to: Frame | undefined, toSlot: number): number {
  const given = from.speed[slot]!;
  if (!to) return given;
  const spanS = to.time - from.time;
  if (Number.isNaN(given)) return Math.hypot(to.x[toSlot]! - from.x[slot]!, to.y[toSlot]! - from.y[slot]!) / spanS;
  return given + (((to.speed[toSlot]! - given) * (time - from.time)) / spanS || 0);
}

/** Counts and speeds over a run, read at even steps, so that the cost does not grow with its length. */
export class Statistics {
  private readonly known = new Map<string, Reading>();

  /** `breathe` is awaited between two readings, so that a live run goes on meanwhile. */
  constructor(
    private readonly timeline: Timeline,
    private readonly manager: VehicleManager,
    private readonly breathe: () => Promise<void>,
  ) {}

  /** Of the vehicle with this key, or with none of the whole fleet. */
  async series(from: number, to: number, key: string | undefined, attribute?: string): Promise<Series> {
    const series: Series = { times: [], speeds: [], counts: [], values: [] };
    const { start = 0, end = -1 } = this.timeline.range ?? {};
    const [first, last] = [Math.max(from, start), Math.min(to, end)];
    if (!(last >= first)) return series;
    const points = Math.min(MOST_POINTS, MOST_UPDATES / this.timeline.mostVehicles);
    // A power of two, so that a run that grows meets the times that were read before.
    const step = Math.max(FINEST_STEP_S, 2 ** Math.ceil(Math.log2((last - first) / points)));
    if (this.known.size > MOST_REMEMBERED) this.known.clear();
    for (let due = Math.ceil(first / step) * step; due <= last; due += step) {
      const episodes = this.timeline.episodes.filter((episode) => episode.start + episode.clock.offset <= due);
      const { offset = 0 } = episodes.at(-1)?.clock ?? {};
      const quick = episodes.at(-1)?.quickTimeIn(Math.max(first, due - step) - offset, due - offset);
      const time = quick === undefined || quick === due - offset ? due : quick + offset;
      const name = `${time} ${episodes.length} ${key} ${attribute}`;
      let reading = this.known.get(name);
      if (!reading) {
        reading = this.read(time, key, attribute);
        if (time < end - 2 * LATE_S) this.known.set(name, reading);
        await this.breathe();
      }
      series.times.push(time);
      series.counts.push(reading.count);
      series.speeds.push(reading.speed);
      series.values.push(reading.value);
    }
    return series;
  }

  /** People and ghosts are not of the fleet. */
  private isVehicle({ names, descriptions }: Frame, slot: number): boolean {
    const description = descriptions[slot]!;
    return !description.ghost && this.manager.classOf(names[slot]!, description) !== "pedestrian";
  }

  private valueOf(name: string, episode: Episode, time: number, sample: Sample): AttributeValue | undefined {
    const { frame, slot } = sample;
    if (name === "acceleration") return Number.isNaN(frame.acceleration[slot]) ? undefined : frame.acceleration[slot];
    const value = valueAt(frame.attributes?.get(name), slot);
    if (value === undefined && name === STANDING_TIME)
      return this.timeline.standingTimes.of(episode, time, [sample])[0];
    return meansNone(name, value) ? undefined : value;
  }

  private read(sceneTime: number, key: string | undefined, attribute: string | undefined): Reading {
    const name = key === undefined ? undefined : nameOfKey(key);
    let [count, withSpeed, sum] = [0, 0, 0];
    let value: AttributeValue | undefined;
    for (const episode of this.timeline.episodes) {
      if (name !== undefined && vehicleKey(episode.clock.controller, name) !== key) continue;
      const time = ownTime(episode, sceneTime);
      samplesAt(episode, time, (from, slot, to, toSlot) => {
        if (name === undefined ? !this.isVehicle(from, slot) : from.names[slot] !== name) return;
        count++;
        if (name !== undefined && attribute !== undefined)
          value = this.valueOf(attribute, episode, time, { frame: from, slot });
        const speed = Math.abs(speedAt(time, from, slot, to, toSlot));
        if (!Number.isFinite(speed)) return;
        withSpeed++;
        sum += speed;
      });
    }
    return { count, speed: withSpeed > 0 ? sum / withSpeed : null, value: value ?? null };
  }
}
