import { type Frame, slotFinder } from "../frame/index.js";
import type { Sample } from "./distant-samples.js";
import type { Track } from "./track.js";

/** A vehicle's last sample at or before a time, and its next one if it has one. */
export type VisitSamples = (from: Frame, slot: number, to: Frame | undefined, toSlot: number) => void;

/** The last sample of each vehicle that was not removed by this time. */
function lastSamples(track: Track, time: number, chunk: number): Map<string, Sample> {
  const samples = new Map<string, Sample>();
  const removed = new Set<string>();
  const offer = (frame: Frame, slot: number) => {
    const name = frame.names[slot]!;
    if (!samples.has(name) && !removed.has(name)) samples.set(name, { frame, slot });
  };
  for (const frame of track.framesUpTo(time, chunk - 1)) {
    for (const name of frame.removed) removed.add(name);
    for (let slot = 0; slot < frame.count; slot++) offer(frame, slot);
    if (frame.complete) return samples;
  }
  for (const { from, until } of track.distant.silences)
    if (from.frame.time <= time && time < until) offer(from.frame, from.slot);
  for (const { frame, slot } of track.distant.old.values()) if (frame.time <= time) offer(frame, slot);
  return samples;
}

/** Visits those of `waiting` about which these frames say something, and takes them out. */
function settle(waiting: Map<string, Sample>, frames: Iterable<Frame>, visit: VisitSamples): void {
  const hear = (name: string, to: Frame | undefined, toSlot: number) => {
    const from = waiting.get(name);
    if (from) visit(from.frame, from.slot, to, toSlot);
    waiting.delete(name);
  };
  for (const frame of frames) {
    for (let slot = 0; slot < frame.count; slot++) hear(frame.names[slot]!, frame, slot);
    for (const name of frame.complete ? waiting.keys() : frame.removed) hear(name, undefined, -1);
    if (waiting.size === 0) return;
  }
}

/** Visits every vehicle of the track that lives at this time on the track's own clock. */
export function samplesAt(track: Track, time: number, visit: VisitSamples): void {
  const chunk = track.chunkAt(time);
  if (chunk < 0 || time >= track.supersededAt || (time > track.end && !track.live)) return;
  const [last] = track.framesUpTo(time);
  const [next] = track.framesAfter(time);
  if (last?.complete && last.removed.length === 0 && (!next || next.complete)) {
    const slotInNext = next && slotFinder(next);
    for (let slot = 0; slot < last.count; slot++) {
      const toSlot = slotInNext?.(last.names[slot]!) ?? -1;
      visit(last, slot, toSlot < 0 ? undefined : next, toSlot);
    }
    return;
  }

  const waiting = lastSamples(track, time, chunk);
  settle(waiting, track.framesAfter(time, chunk + 1), visit);
  if (waiting.size === 0) return;
  for (const { from, to, until } of track.distant.silences) {
    if (from.frame.time > time || until <= time || !waiting.delete(from.frame.names[0]!)) continue;
    visit(from.frame, from.slot, to?.frame, to?.slot ?? -1);
  }
  if (track.chunkCount - 1 > chunk + 1) settle(waiting, track.framesOf(track.chunkCount - 1), visit);
  for (const { frame, slot } of waiting.values())
    if (track.live || frame.time === time) visit(frame, slot, undefined, -1);
}
