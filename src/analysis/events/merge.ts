import { EVENT_KINDS, type Side } from "../../api/index.js";
import type { EpisodeClock } from "../../timeline/index.js";
import type { EventFold } from "./event-fold.js";
import type { FoundEvent } from "./found-event.js";

/** Its times are on this clock, its vehicles are this controller's, and its position is on the drawn road. */
export interface MergedEvent extends FoundEvent {
  clock: EpisodeClock;
}

export type EventSource = Pick<EventFold, "context" | "events" | "hasVehicles" | "span">;

/** The kinds that both a simulator and we may see, and the seconds by which two accounts of one happening may differ. */
const SLACK_S = new Map([
  ["collision", 2],
  ["teleport", 0.5],
  ["braking", 1.5],
  ["ttc", 5],
  ["pet", 5],
  ["stuck", 2],
]);

const RANKS = new Map<string, number>(EVENT_KINDS.map((kind, rank) => [kind, rank]));
/** 0 for the gravest kind. */
export const rankOf = ({ kind }: FoundEvent): number => RANKS.get(kind) ?? RANKS.size;

const endOf = ({ time, end }: FoundEvent) => Math.max(time, end ?? time);

/** The episode whose vehicles are meant by one that has none, such as SUMO's collision file. */
function ownerOf(source: EventSource, all: readonly EventSource[], origins: readonly Side[]): EventSource {
  if (source.hasVehicles) return source;
  const { controller, offset } = source.context.clock;
  const kin = origins.find(({ controllers }) => controllers.includes(controller))?.controllers ?? [];
  const peopled = all.filter(({ hasVehicles }) => hasVehicles);
  const related = peopled.filter(({ context }) => kin.includes(context.clock.controller));
  const candidates = related.length > 0 ? related : peopled;
  const reaches = ({ span, context }: EventSource) => span.to + context.clock.offset >= source.span.from + offset;
  return candidates.find(reaches) ?? candidates[0] ?? source;
}

/** Makes `kept` the account of both. The simulator's word counts, and ours fills it in. */
function absorb(kept: MergedEvent, later: MergedEvent): void {
  const ends = [kept.end, later.end, kept.isReported && later.isReported ? later.time : undefined];
  const end = Math.max(...ends.map((one) => one ?? Number.NEGATIVE_INFINITY));
  const isLess = (later.kind === "ttc" || later.kind === "pet") && later.value! < kept.value!;
  const [winner, other] = later.isReported && (!kept.isReported || isLess) ? [later, kept] : [kept, later];
  // A teleport is reported in the step that has the vehicle at its new place, or nowhere.
  const [placed, unplaced] = other.kind === "teleport" && !other.isReported ? [other, winner] : [winner, other];
  Object.assign(kept, {
    ...winner,
    end: end > winner.time ? end : undefined,
    position: placed.position ?? unplaced.position,
    value: winner.value ?? other.value,
    text: winner.text ?? (other.kind === winner.kind ? other.text : undefined),
  });
}

/** `events` are one episode's, in the order of time. */
function withoutRepeats(events: readonly MergedEvent[]): MergedEvent[] {
  if (!events.some(({ isReported, kind }) => isReported && SLACK_S.has(kind))) return [...events];
  const latest = new Map<string, MergedEvent>();
  return events.filter((event) => {
    const kind = event.kind === "overlap" ? "collision" : event.kind;
    const slackS = SLACK_S.get(kind);
    if (slackS === undefined || !event.vehicles?.length) return true;
    const key = JSON.stringify([kind, event.vehicles.toSorted()]);
    const kept = latest.get(key);
    if (kept && (kept.isReported || event.isReported) && event.time <= endOf(kept) + slackS) {
      absorb(kept, event);
      return false;
    }
    latest.set(key, event);
    return true;
  });
}

/** All episodes' events in the order of the scene's time, with one for each happening. */
export function mergedEvents(sources: readonly EventSource[], origins: readonly Side[]): MergedEvent[] {
  const byOwner = new Map<EventSource, MergedEvent[]>();
  for (const source of sources.filter(({ events }) => events.length > 0)) {
    const owner = ownerOf(source, sources, origins);
    const { clock, stretch } = owner.context;
    const [transform, shift] = [stretch.transformOf(clock.controller), source.context.clock.offset - clock.offset];
    const events = byOwner.get(owner) ?? [];
    byOwner.set(owner, events);
    for (const { kind, time, end, vehicles, position: own, value, text, isReported, note } of source.events) {
      const position =
        own && transform ? [...transform.point(own[0]!, own[1]!), ...own.slice(2).map((z) => z + transform.rise)] : own;
      const until = end === undefined ? undefined : end + shift;
      events.push({ clock, kind, time: time + shift, end: until, vehicles, position, value, text, isReported, note });
    }
  }
  return [...byOwner.values()]
    .flatMap((events) => withoutRepeats(events.sort((a, b) => a.time - b.time)))
    .sort((a, b) => a.time + a.clock.offset - (b.time + b.clock.offset) || rankOf(a) - rankOf(b));
}
