import type { Cut } from "../api/index.js";
import { appendSlot, createFrame, FLAG, type Frame } from "../frame/index.js";
import { type Episode, ownTime, samplesAt } from "../timeline/index.js";
import type { RunContent } from "./run-content.js";

/** A vehicle whose last sample is older than this when a cut begins has stood since, and is given a later one. */
const LONGEST_LEAD_S = 10;
const ROUNDING_S = 1e-6;

/** The frames that bring a reader to where the episode is at this time: each vehicle's last sample, the signals and the shapes. */
function openingOf(episode: Episode, time: number): Frame[] {
  const [last] = episode.framesUpTo(time);
  if (!last) return [];
  const { controller, id, label } = episode.clock;
  const frames = new Map<number, Frame>();
  const frameAt = (at: number) => {
    if (!frames.has(at)) frames.set(at, { ...createFrame(controller, at, false), run: id, runLabel: label });
    return frames.get(at)!;
  };
  samplesAt(
    episode,
    time,
    (from, slot) =>
      void appendSlot(from, slot, frameAt(Math.min(last.time, Math.max(from.time, time - LONGEST_LEAD_S)))),
  );
  const shapes = episode.shapesAt(time);
  Object.assign(frameAt(last.time), {
    complete: last.complete && frames.size === 1,
    events: last.time >= time - ROUNDING_S ? last.events : undefined,
    signals: episode.signalsAt(time),
    shapes: shapes.size > 0 ? Object.fromEntries(shapes) : undefined,
  });
  return [...frames.values()].sort((a, b) => a.time - b.time);
}

/** An episode's frames from the last at or before the cut's start to the first at or after its end. `isLast` marks that one. */
function* framesWithin(episode: Episode, { from, to }: Cut): Generator<{ frame: Frame; isLast: boolean }> {
  const start = from === undefined ? Number.NEGATIVE_INFINITY : ownTime(episode, from);
  const end = Math.min(episode.end, to === undefined ? Number.POSITIVE_INFINITY : ownTime(episode, to));
  const isOver = start > episode.end && (!episode.clock.held || start >= episode.supersededAt);
  if (isOver || episode.start > end) return;
  for (const frame of openingOf(episode, start)) yield { frame, isLast: false };
  // A live run may grow meanwhile, so each frame is looked up anew.
  for (let time = start; time < end; ) {
    const [frame] = episode.framesAfter(time);
    if (!frame) return;
    time = frame.time;
    yield { frame, isLast: time >= end };
  }
}

/** Leaves out the samples that are too soon after the last, and those outside the area. All else keeps its own time. */
class Thinner {
  private completeAt = Number.NEGATIVE_INFINITY;
  /** Of each vehicle that the reader has, the time of its last sample. */
  private sampledAt = new Map<string, number>();
  /** A leap in a sample that is left out is told with the next, or the vehicle would glide across the town. */
  private readonly teleported = new Set<string>();

  constructor(
    private readonly stepS: number,
    private readonly isInside: (x: number, y: number) => boolean,
  ) {}

  thin(frame: Frame, isLast: boolean): Frame | undefined {
    const { count, names, time } = frame;
    const isDue = (since = Number.NEGATIVE_INFINITY) => isLast || time - since >= this.stepS - ROUNDING_S;
    const complete = frame.complete && isDue(this.completeAt);
    const kept = {
      ...frame,
      ...createFrame(frame.controller, time, complete, count),
      removed: [...frame.removed],
      sequence: undefined,
    };
    const before = this.sampledAt;
    if (complete) [this.completeAt, this.sampledAt] = [time, new Map()];
    for (let slot = 0; slot < count; slot++) {
      const name = names[slot]!;
      if (frame.flags[slot]! & FLAG.teleported) this.teleported.add(name);
      if (frame.complete ? !complete : !isDue(before.get(name))) continue;
      if (!this.isInside(frame.x[slot]!, frame.y[slot]!)) {
        if (!complete && this.sampledAt.delete(name)) kept.removed.push(name);
        continue;
      }
      const own = appendSlot(frame, slot, kept);
      if (this.teleported.delete(name)) kept.flags[own]! |= FLAG.teleported;
      this.sampledAt.set(name, time);
    }
    for (const name of frame.removed) this.sampledAt.delete(name);
    const { signals, events, shapes, endsEpisode, followsGap } = frame;
    return complete || kept.count + kept.removed.length > 0 || signals || events || shapes || endsEpisode || followsGap
      ? kept
      : undefined;
  }
}

/** What a cut leaves of one episode, with the user's notes. */
export function* cutFrames({ roads, notes }: RunContent, episode: Episode, cut: Cut): Generator<Frame> {
  const { clock } = episode;
  const transform = roads.at(episode.start + clock.offset).transformOf(clock.controller);
  const [west, south, east, north] = cut.area ?? [];
  const isInside = (ownX: number, ownY: number) => {
    const [x, y] = transform?.point(ownX, ownY) ?? [ownX, ownY];
    return !cut.area || (x >= west! && x <= east! && y >= south! && y <= north!);
  };
  const thinner = cut.step || cut.area ? new Thinner(cut.step ?? 0, isInside) : undefined;
  const withNotes = notes.restorer();
  // The notes before the cut go into a frame that nobody gets.
  if (cut.from !== undefined)
    withNotes(createFrame(clock.controller, ownTime(episode, cut.from) - ROUNDING_S, false), clock);
  for (const { frame, isLast } of framesWithin(episode, cut)) {
    const whole = withNotes(frame, clock);
    const kept = thinner ? thinner.thin(whole, isLast) : whole;
    if (kept) yield kept;
  }
}
