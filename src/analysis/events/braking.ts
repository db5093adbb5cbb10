import type { FoundEvent } from "./found-event.js";
import { Field, type Track } from "./track.js";

/** m/s². It is the most that SUMO's cars brake by choice. */
const HARD = 4.5;
/** Logs round speeds and positions to a hundredth, which must not make 4.5 look like more. */
const ROUNDING = 0.0101;
/** The least seconds between the samples that are compared: of speeds, and of positions, which are noisier. */
const SPAN_S = { speeds: 0.095, positions: 0.395 };
/** Hard braking again within so long is the same manoeuvre. */
const SAME_BRAKING_S = 1.5;

/** The latest sample that is at least so long before this one, with no jump between, or -1. */
function sampleBefore(track: Track, index: number, seconds: number): number {
  for (let at = index - 1; track.leadsOn(at); at--)
    if (track.get(index, Field.time) - track.get(at, Field.time) >= seconds) return at;
  return -1;
}

function meanSpeed(track: Track, from: number, to: number): number {
  const [dx, dy] = [
    track.get(to, Field.x) - track.get(from, Field.x),
    track.get(to, Field.y) - track.get(from, Field.y),
  ];
  const turn = track.get(to, Field.heading) - track.get(from, Field.heading);
  // An arc is longer than its chord.
  const metres = Math.hypot(dx, dy) * (1 + Math.min(1, turn * turn) / 24);
  return metres / (track.get(to, Field.time) - track.get(from, Field.time));
}

/** The hard braking that ends at this sample, if there is any. */
function hardBrakingAt(track: Track, index: number): { time: number; value: number } | undefined {
  const [time, speed] = [track.get(index, Field.time), Math.abs(track.get(index, Field.speed))];
  if (!Number.isNaN(speed)) {
    const before = sampleBefore(track, index, SPAN_S.speeds);
    if (before < 0) return undefined;
    const [seconds, lost] = [time - track.get(before, Field.time), Math.abs(track.get(before, Field.speed)) - speed];
    return lost - ROUNDING > HARD * seconds ? { time, value: lost / seconds } : undefined;
  }
  const middle = sampleBefore(track, index, SPAN_S.positions);
  const first = middle < 0 ? -1 : sampleBefore(track, middle, SPAN_S.positions);
  if (first < 0) return undefined;
  const seconds = (time - track.get(first, Field.time)) / 2;
  const lost = meanSpeed(track, first, middle) - meanSpeed(track, middle, index);
  const isHard = lost - (3 * ROUNDING) / seconds > HARD * seconds;
  return isHard ? { time: track.get(middle, Field.time), value: lost / seconds } : undefined;
}

export function brakesHard(track: Track, from: number, to: number): boolean {
  if (track.body.class === "pedestrian") return false;
  for (let index = track.search(Field.time, to); index >= 0 && track.get(index, Field.time) >= from; index--)
    if (hardBrakingAt(track, index)) return true;
  return false;
}

/** Whether it is braking at this time, not hard, and would so come to a halt within these metres. */
export function stopsWithin(track: Track, time: number, metres: number): boolean {
  const speedAt = (when: number) => Math.abs(track.speedAt(when, Math.max(0, track.search(Field.time, when))));
  const speed = speedAt(time);
  const deceleration = (speedAt(time - SPAN_S.positions) - speed) / SPAN_S.positions;
  return (
    deceleration > 0 &&
    speed ** 2 / (2 * deceleration) < metres &&
    !brakesHard(track, time - SPAN_S.positions, time + 1)
  );
}

/** Finds the hardest moment of each hard braking. */
export class Braking {
  private readonly latest = new WeakMap<Track, FoundEvent>();

  constructor(private readonly events: FoundEvent[]) {}

  /** For the track's newest sample. `acceleration` is the player's, or NaN. */
  see(track: Track, acceleration: number): void {
    const along = track.last(Field.speed) < 0 ? -acceleration : acceleration;
    if (along >= -HARD - ROUNDING) return;
    const hard = Number.isNaN(along)
      ? hardBrakingAt(track, track.count - 1)
      : { time: track.last(Field.time), value: -along };
    if (!hard) return;
    let event = this.latest.get(track);
    if (!event || hard.time > event.end! + SAME_BRAKING_S) {
      event = { kind: "braking", time: hard.time, vehicles: [track.name], value: 0 };
      this.latest.set(track, event);
      this.events.push(event);
    }
    event.end = hard.time;
    // Of a steady braking, the first moment counts, whatever its rounding.
    if (hard.value > event.value! + ROUNDING) Object.assign(event, hard, { position: track.centreAt(hard.time) });
  }
}
