import type { EventFilter, EventOrder, Thresholds } from "../../api/index.js";
import { type MergedEvent, rankOf } from "./merge.js";

export const sceneTimeOf = ({ time, clock }: MergedEvent): number => time + clock.offset;

export const idOf = ({ clock, kind, time, vehicles, text, note }: MergedEvent): string =>
  JSON.stringify(note ?? [clock.controller, clock.number, kind, time, vehicles ?? text]);

/** False for a conflict that is too mild. */
export const isUnder = ({ kind, value = 0 }: MergedEvent, thresholds: Thresholds | undefined): boolean =>
  !thresholds || (kind !== "ttc" && kind !== "pet") || value < thresholds[kind];

function countsOf(events: readonly MergedEvent[]): [string, number][] {
  const counts = new Map<string, number>();
  for (const { kind } of events) counts.set(kind, (counts.get(kind) ?? 0) + 1);
  return [...counts];
}

/** The worse first: the shorter time of a conflict, and the greater value of the rest. */
function byGravity(a: MergedEvent, b: MergedEvent): number {
  const sign = a.kind === "ttc" || a.kind === "pet" ? 1 : -1;
  return rankOf(a) - rankOf(b) || sign * ((a.value ?? 0) - (b.value ?? 0));
}

/** A run's events at one moment, and the questions that a page has about them. */
export class EventList {
  private last: { key: string; matching: MergedEvent[]; time: MergedEvent[]; gravity?: MergedEvent[] } | undefined;

  /** `all` are in the order of the scene's time. */
  constructor(
    readonly all: readonly MergedEvent[],
    private readonly runOf: (event: MergedEvent) => string | undefined,
  ) {}

  private filtered({ hidden, text, thresholds }: EventFilter) {
    const key = JSON.stringify([hidden, text, thresholds]);
    if (this.last?.key === key) return this.last;
    const words = text.toLowerCase().split(/\s+/).filter(Boolean);
    const matching = this.all.filter((event) => {
      if (!isUnder(event, thresholds)) return false;
      if (words.length === 0) return true;
      const whole = [event.kind, event.text, this.runOf(event), ...(event.vehicles ?? [])].join("\n").toLowerCase();
      return words.every((word) => whole.includes(word));
    });
    this.last = { key, matching, time: matching.filter(({ kind }) => !hidden.includes(kind)) };
    return this.last;
  }

  ordered(filter: EventFilter, order: EventOrder): readonly MergedEvent[] {
    const filtered = this.filtered(filter);
    if (order === "gravity") filtered.gravity ??= filtered.time.toSorted(byGravity);
    return filtered[order]!;
  }

  countsByKind(filter: EventFilter): [string, number][] {
    return countsOf(this.filtered(filter).matching);
  }

  overallCounts({ thresholds }: EventFilter): [string, number][] {
    return countsOf(this.all.filter((event) => isUnder(event, thresholds)));
  }

  /** The gravest of each span of so many seconds. What a user or a scenario has marked is not hidden by a conflict. */
  ticks(filter: EventFilter, spanS: number): { event: MergedEvent; count: number }[] {
    const ticks = new Map<number, { event: MergedEvent; count: number }>();
    for (const event of this.filtered(filter).time) {
      const key = 2 * Math.floor(sceneTimeOf(event) / spanS) + Number(event.kind === "ttc" || event.kind === "pet");
      const tick = ticks.get(key) ?? { event, count: 0 };
      if (byGravity(event, tick.event) < 0 || (event.kind === "note" && tick.event.kind !== "collision"))
        tick.event = event;
      tick.count++;
      ticks.set(key, tick);
    }
    return [...ticks.values()];
  }

  /** Those that last into this span, the gravest first. */
  during(filter: EventFilter, from: number, to: number): MergedEvent[] {
    const lasts = (event: MergedEvent) => Math.max(event.time, event.end ?? event.time) + event.clock.offset >= from;
    return this.filtered(filter)
      .time.filter((event) => sceneTimeOf(event) <= to && lasts(event))
      .sort(byGravity);
  }

  /** The index of the event after or before the one with this id, or else after or before this time. It may be out of range. */
  neighbour(filter: EventFilter, order: EventOrder, by: 1 | -1, time: number, id: string | undefined): number {
    const events = this.ordered(filter, order);
    const at = id === undefined ? -1 : events.findIndex((event) => idOf(event) === id);
    if (at >= 0 || order === "gravity") return at < 0 ? 0 : at + by;
    return by > 0
      ? events.findIndex((event) => sceneTimeOf(event) >= time)
      : events.findLastIndex((event) => sceneTimeOf(event) < time);
  }
}
