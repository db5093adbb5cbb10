import { type Frame, slotFinder } from "../frame/index.js";
import type { Sample } from "./distant-samples.js";
import type { Episode } from "./episode.js";

/** A vehicle's last sample at or before a time, and its next one if it has one. */
export type VisitSamples = (from: Frame, slot: number, to: Frame | undefined, toSlot: number) => void;

/** The last sample of each vehicle that was not removed by this time. */
function lastSamples(episode: Episode, time: number, chunk: number): Map<string, Sample> {
  const samples = new Map<string, Sample>();
  const removed = new Set<string>();
  const offer = (frame: Frame, slot: number) => {
    const name = frame.names[slot]!;
    if (!samples.has(name) && !removed.has(name)) samples.set(name, { frame, slot });
  };
  for (const frame of episode.framesUpTo(time, chunk - 1)) {
    for (const name of frame.removed) removed.add(name);
    for (let slot = 0; slot < frame.count; slot++) offer(frame, slot);
    if (frame.complete) return samples;
  }
  for (const { from, until } of episode.distant.sampleGaps)
    if (from.frame.time <= time && time < until) offer(from.frame, from.slot);
  for (const { frame, slot } of episode.distant.old.values()) if (frame.time <= time) offer(frame, slot);
  return samples;
}

/** Visits those of `waiting` that these frames update or remove, and takes them off that list. */
function settle(waiting: Map<string, Sample>, frames: Iterable<Frame>, visit: VisitSamples): void {
  const resolve = (name: string, to: Frame | undefined, toSlot: number) => {
    const from = waiting.get(name);
    if (from) visit(from.frame, from.slot, to, toSlot);
    waiting.delete(name);
  };
  for (const frame of frames) {
    for (let slot = 0; slot < frame.count; slot++) resolve(frame.names[slot]!, frame, slot);
    for (const name of frame.complete ? waiting.keys() : frame.removed) resolve(name, undefined, -1);
    if (waiting.size === 0) return;
  }
}

/** Visits every vehicle of the episode that lives at this time on the episode's own clock. */
export function samplesAt(episode: Episode, time: number, visit: VisitSamples): void {
  const chunk = episode.chunkAt(time);
  if (chunk < 0 || time >= episode.supersededAt || (time > episode.end && !episode.clock.held)) return;
  const [last] = episode.framesUpTo(time);
  const [next] = episode.framesAfter(time);
  if (last?.complete && last.removed.length === 0 && (!next || next.complete)) {
    const slotInNext = next && slotFinder(next);
    for (let slot = 0; slot < last.count; slot++) {
      const toSlot = slotInNext?.(last.names[slot]!) ?? -1;
      visit(last, slot, toSlot < 0 ? undefined : next, toSlot);
    }
    return;
  }

  const waiting = lastSamples(episode, time, chunk);
  settle(waiting, episode.framesAfter(time, chunk + 1), visit);
  if (waiting.size === 0) return;
  for (const { from, to, until } of episode.distant.sampleGaps) {
    if (from.frame.time > time || until <= time || !waiting.delete(from.frame.names[0]!)) continue;
    visit(from.frame, from.slot, to?.frame, to?.slot ?? -1);
  }
  if (episode.chunkCount - 1 > chunk + 1) settle(waiting, episode.framesOf(episode.chunkCount - 1), visit);
  for (const { frame, slot } of waiting.values())
    if (episode.clock.held || frame.time === time) visit(frame, slot, undefined, -1);
}
