import {
  CONFLICT_KINDS,
  type ComparedEvents,
  type ComparedEventsRequest,
  DEFAULT_THRESHOLDS,
  type EventCounts,
  type EventFilter,
  type EventOrder,
  type EventSummary,
  type EventWork,
  type ListedEvent,
  type SuppliedSide,
} from "../../api/index.js";
import { vehicleKey } from "../../frame/index.js";
import type { EpisodeClock } from "../../timeline/index.js";
import { Folding, type FoldSource } from "../folding.js";
import { comparedEvents } from "./compared-events.js";
import { EventFold } from "./event-fold.js";
import { EventList, idOf, sceneTimeOf } from "./event-list.js";
import { type EventSource, type MergedEvent, mergedEvents } from "./merge.js";
import type { Notes } from "./notes.js";

interface EventLogSource extends FoldSource {
  readonly origins: readonly SuppliedSide[];
  readonly notes: Notes;
  labelOf(clock: EpisodeClock): string;
}

/** Quiet work rests for so many times as long as it has worked, but for no longer than this. */
const REST = { factor: 5, mostMs: 400 };
/** While the search goes on, putting the list together takes at most this share of the time. */
const LISTING_SHARE = 0.03;
/** The search takes a kilobyte for each vehicle, so in a larger fleet it waits until the user asks. */
const WATCHED_UNASKED = 250_000;
const LIVE_LAG_S = 3;
const TICKS = 200;
const MOST_MARKS = 1500;
const MOST_COLLISION_TIMES = 1000;
/** How long an answer waits for work that is wanted, so that a short run needs no second request. */
const WAIT_MS = 40;

/** The events of a run on screen. Collisions are cheap, and are watched for apart from the conflicts, which are not. */
export class EventLog {
  private readonly watch: Folding<EventFold>;
  private readonly conflicts: Folding<EventFold>;
  private known: { list: EventList; revision: number; basis: string; notes: number; staleAtMs: number } | undefined;
  private urgentUntilMs = 0;
  private wokeAtMs = 0;
  private labels = new Map<EpisodeClock, string>();

  constructor(private readonly source: EventLogSource) {
    const paced: FoldSource = Object.create(source, { breathe: { value: () => this.rest() } });
    this.watch = new Folding(paced, (context) => new EventFold(context, DEFAULT_THRESHOLDS, false));
    this.conflicts = new Folding(source, (context) => new EventFold(context, DEFAULT_THRESHOLDS, true));
  }

  private async rest(): Promise<void> {
    const nowMs = performance.now();
    const restMs = Math.min(REST.mostMs, REST.factor * (nowMs - this.wokeAtMs));
    await (nowMs < this.urgentUntilMs ? this.source.breathe() : new Promise((done) => setTimeout(done, restMs)));
    this.wokeAtMs = performance.now();
  }

  private async hurry(waitMs: number, withConflicts: boolean): Promise<void> {
    this.urgentUntilMs = performance.now() + 1000;
    await Promise.all([this.watch.advance(waitMs), withConflicts && this.conflicts.advance(waitMs)]);
  }

  private async work(work: EventWork): Promise<void> {
    if (work === "all" || work === "others") await this.hurry(WAIT_MS, work === "all");
    else if (work === "quietly" && this.source.timeline.mostVehicles <= WATCHED_UNASKED) {
      if (!this.watch.isWorking) this.wokeAtMs = performance.now();
      await this.watch.advance();
    }
  }

  /** How much of the run has been read, from 0 to 1, whether the work goes on or not. */
  private shareOf(folding: Folding<EventFold>): number {
    const folds = new Map(folding.folds);
    let [done, whole] = [0, 0];
    for (const episode of this.source.timeline.episodes) {
      const fold = folds.get(episode);
      const length = episode.end - episode.start + 1;
      const left = fold && !Number.isNaN(fold.span.to) ? episode.end - fold.span.to + 1 : length;
      // A live run is always a little ahead.
      const isLevel = fold?.hasEnded || (fold && this.source.isGrowing && left < LIVE_LAG_S);
      whole += length;
      done += isLevel ? length : length - left;
    }
    return whole > 0 ? done / whole : 1;
  }

  private get sources(): EventSource[] {
    const deep = new Map(this.conflicts.folds);
    return this.watch.folds.map(([episode, { context, events, hasVehicles, span }]) => {
      const found = deep
        .get(episode)
        ?.events.filter(({ kind, isReported }) => !isReported && CONFLICT_KINDS.includes(kind));
      const notes = this.source.notes.all.filter(({ clock }) => clock === episode.clock);
      const noted = notes.map(({ id, time, event }) => ({ ...event, time, note: id }));
      return { context, hasVehicles, span, events: [...events, ...(found ?? []), ...noted] };
    });
  }

  private get basis(): string {
    return `${this.watch.revision} ${this.conflicts.revision}`;
  }

  /** Unless it `mustBeFresh`, a list that took long to make is kept for a while. */
  private listing(mustBeFresh = false) {
    const { source, known, basis } = this;
    const [startMs, notes] = [performance.now(), source.notes.revision];
    if (known?.notes === notes && (known.basis === basis || (!mustBeFresh && startMs < known.staleAtMs))) return known;
    const episodes = source.timeline.episodes.filter(({ hasVehicles }) => hasVehicles);
    if (this.labels.size !== episodes.length && episodes.length > 1)
      this.labels = new Map(episodes.map(({ clock }) => [clock, source.labelOf(clock)]));
    const list = new EventList(mergedEvents(this.sources, source.origins), ({ clock }) => this.labels.get(clock));
    const staleAtMs = startMs + (performance.now() - startMs) / LISTING_SHARE;
    this.known = { list, basis, notes, revision: (known?.revision ?? 0) + 1, staleAtMs };
    return this.known;
  }

  private listed(event: MergedEvent): ListedEvent {
    const { clock, kind, end, vehicles = [], value, text, note } = event;
    const [time, [x, y, z] = []] = [sceneTimeOf(event), event.position];
    const heightAt = (atX: number, atY: number) => this.source.roads.at(time).surface?.sample(atX, atY)?.z ?? 0;
    return {
      ...{
        id: idOf(event),
        controller: clock.controller,
        kind,
        time,
        end: end === undefined ? undefined : end + clock.offset,
      },
      ...{ value, text, note, run: this.labels.get(clock) },
      vehicles: vehicles.map((name) => vehicleKey(clock.controller, name)),
      position: x === undefined || y === undefined ? undefined : [x, y, z ?? heightAt(x, y)],
    };
  }

  async summary(filter: EventFilter, work: EventWork): Promise<EventSummary> {
    await this.work(work);
    const { list, revision, basis } = this.listing();
    const { start = 0, end = 0 } = this.source.timeline.range ?? {};
    // A power of two, so that the ticks stay put while a run grows.
    const spanS = 2 ** Math.ceil(Math.log2(Math.max(end - start, 1) / TICKS));
    const collisions = list.all.filter(({ kind }) => kind === "collision");
    const [first, latest] = [collisions[0], collisions.at(-1)].map((event) => event && this.listed(event));
    return {
      revision,
      isStale: basis !== this.basis,
      progress: { conflicts: this.shareOf(this.conflicts), others: this.shareOf(this.watch) },
      byKind: list.countsByKind(filter),
      overall: list.overallCounts(filter),
      total: list.ordered(filter, "time").length,
      ticks: list.ticks(filter, spanS).map(({ event, count }) => ({ event: this.listed(event), count })),
      collisions: {
        count: collisions.length,
        times: collisions.slice(0, MOST_COLLISION_TIMES).map(sceneTimeOf),
        first,
        latest,
      },
    };
  }

  rows(filter: EventFilter, order: EventOrder, first: number, count: number): ListedEvent[] {
    const events = this.listing().list.ordered(filter, order);
    return events.slice(first, first + count).map((event) => this.listed(event));
  }

  neighbour(filter: EventFilter, order: EventOrder, by: 1 | -1, time: number, id: string | undefined) {
    const { list } = this.listing();
    const index = list.neighbour(filter, order, by, time, id);
    const event = list.ordered(filter, order)[index];
    return { index, event: event && this.listed(event) };
  }

  /** The events of a span. With `waits` it works on them for a while, and answers none until it has them all. */
  async marks(filter: EventFilter, from: number, to: number, waits: boolean): Promise<{ events?: ListedEvent[] }> {
    if (waits) {
      const withConflicts = CONFLICT_KINDS.some((kind) => !filter.hidden.includes(kind));
      await this.hurry(10 * WAIT_MS, withConflicts);
      if (!this.hasReached(this.watch, to) || (withConflicts && !this.hasReached(this.conflicts, to))) return {};
    }
    const events = this.listing(waits).list.during(filter, from, to);
    return { events: events.slice(0, MOST_MARKS).map((event) => this.listed(event)) };
  }

  /** Whether nothing more can be learnt now about the events up to this time. */
  private hasReached(folding: Folding<EventFold>, time: number): boolean {
    const folds = new Map(folding.folds);
    const isPast = (episode: { clock: EpisodeClock }, fold?: EventFold) =>
      fold !== undefined && (fold.hasEnded || fold.settledUntil + episode.clock.offset > time);
    return folding.progress === 1 || this.source.timeline.episodes.every((one) => isPast(one, folds.get(one)));
  }

  /** Reads what has come, at once, and gives the newest collision. */
  async latestCollision(): Promise<ListedEvent | undefined> {
    await this.hurry(0, false);
    const sources = this.watch.folds.map(([, { context, events, hasVehicles, span }]) => ({
      ...{ context, hasVehicles, span },
      events: events.filter(({ kind }) => kind === "collision"),
    }));
    const latest = mergedEvents(sources, this.source.origins).at(-1);
    return latest && this.listed(latest);
  }

  async compared(request: ComparedEventsRequest): Promise<ComparedEvents> {
    await this.work("all");
    const { origins, isGrowing } = this.source;
    const progress = Math.min(this.watch.progress, this.conflicts.progress);
    const { all } = this.listing(progress === 1 && !isGrowing).list;
    // The figures are not shown until the work is done.
    const ofLogs = () =>
      mergedEvents(progress < 1 ? [] : this.sources.filter(({ hasVehicles }) => hasVehicles), origins);
    return { progress, ...comparedEvents({ all, ofLogs }, origins, request) };
  }

  async counts(): Promise<EventCounts> {
    await this.work("all");
    const progress = Math.min(this.watch.progress, this.conflicts.progress);
    const counts = new Map<string, Map<string, number>>();
    for (const { clock, hasVehicles } of this.source.timeline.episodes)
      if (hasVehicles) counts.set(clock.controller, new Map());
    for (const { clock, kind } of this.listing(progress === 1 && !this.source.isGrowing).list.all) {
      const byKind = counts.get(clock.controller) ?? new Map<string, number>();
      counts.set(clock.controller, byKind.set(kind, (byKind.get(kind) ?? 0) + 1));
    }
    return {
      progress,
      counts: Object.fromEntries([...counts].map(([controller, byKind]) => [controller, Object.fromEntries(byKind)])),
    };
  }
}
